//! Reads the user's Rust.
//!
//! A file is only lexed, for its `outline`. Just the enums in it are parsed, each as an `item`, so
//! the size and the shape of all other code don't matter.

mod item;
mod lexer;
mod outline;
mod patch;

pub(crate) use self::item::{
    Item, STACK_BYTES, attribute_range, has_attribute, parse_within_limits, range,
};
pub(crate) use self::lexer::{has_comment, line_end};
pub(crate) use self::outline::{EnumText, Problem, RustOutline, UserFunction};
pub(crate) use self::patch::{Patch, indentation, newline, skip_whitespace, splice};
