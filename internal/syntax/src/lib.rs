//! Turns `#[java(...)]` into a checked model. Nothing here is stable API.
//!
//! `attr` parses the attributes, `model` resolves them into an enum, and `check` looks for
//! conflicts. Each stage reports what is wrong and carries on, so independent mistakes show up
//! together. None reads a file or the environment.

#![allow(missing_docs, reason = "most items are named after the key that they stand for")]

pub mod attr;
pub mod check;
mod class_name;
pub mod errors;
mod json_library;
mod literal;
pub mod model;
mod rename_rule;
mod reserved;
mod rust_type;

pub use self::class_name::{ClassName, constants_pattern};
pub use self::json_library::JsonLibrary;
pub use self::literal::Literal;
pub use self::rename_rule::RenameRule;
pub use self::reserved::{METHODS, substitute};
pub use self::rust_type::{IntegerType, RustType};
