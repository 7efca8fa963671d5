//! How Java's names, types and values are spelled in Rust.

mod attributes;
mod keys;
mod literal;
mod names;
mod parse;
mod types;

pub use self::attributes::{
    EntryText, INDENT, attribute, attributes, indented, lines, mirrors_value,
};
pub use self::keys::{is_same_kind, java_key, key_literal, type_for_keys};
pub use self::literal::{Radix, spell, string};
pub use self::names::{
    Namespace, class_key, escaped, is_keyword, is_valid_name, pascal_case, snake_case, variant_stem,
};
pub use self::parse::parse_value;
pub use self::types::{Misfit, to_literal, type_for};
