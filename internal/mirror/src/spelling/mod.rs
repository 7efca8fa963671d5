//! Spells Java's names and values in Rust, for the macro's help and the command alike.

mod keys;
mod literal;
mod names;
mod rename;
mod types;

pub use self::literal::{Literal, Radix, string};
pub use self::names::{
    METHODS, Namespace, Variant, escaped, identifier, is_keyword, pascal_case, substitute,
};
pub use self::rename::RenameRule;
pub use self::types::{IntegerType, Misfit, RustType};
