//! Reads Java enums for the derive of `java-enum`. Nothing here is stable API.

#![allow(missing_docs)]

mod class_name;
mod description;
pub mod failure;
mod file;
mod source;

use std::path::Path;

pub use class_name::ClassName;
pub use description::{Constant, Description};
pub use failure::Failure;

/// A class file counts its fields in 16 bits.
pub const MAX_CONSTANTS: usize = 65_535;

#[derive(Clone, Copy)]
pub enum Wanted<'a> {
    Class(&'a ClassName),
    /// At any depth.
    SimpleName(&'a str),
}

pub fn read(path: &Path, wanted: Wanted<'_>) -> Result<Description, Failure> {
    let file_stem = path.file_stem().unwrap_or_default().to_string_lossy();
    source::describe(&file::read(path)?, &file_stem, wanted)
}
