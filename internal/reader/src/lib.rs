//! Reads Java enums for the derive and the command of `java-enum`. Nothing here is stable API.
//!
//! The modules are a pipeline. `files` gets from a path to bytes, and `class_path` from a class's name
//! to its file. `source` and `compiled` turn those into a [`Description`]. `java` says what Java's
//! values are and what its library does.
//!
//! Nothing that is read is run, and what can't be known for sure is [`Unknown`].

#[cfg(feature = "jar")]
mod among_inputs;
mod class_path;
#[cfg(feature = "jar")]
mod compiled;
mod describer;
mod enum_search;
mod failure;
mod files;
mod java;
mod reader;
#[cfg(feature = "jar")]
mod sample;
mod source;

#[cfg(feature = "jar")]
pub use class_path::inputs::{Input, Inputs};
pub use failure::{ConstantsFailure, EntryFailure, Failure, Listing, printable};
#[cfg(feature = "jar")]
pub use files::archive::Archive;
pub use files::location::Location;
pub use java::binary_name::{class_file_path, package, simple_name, source_path};
pub use java::constants::matched;
pub use java::description::{
    Column, Description, Detail, Field, Finder, JavaConstant, Method, Origin, OtherMember,
    Property, Run, Summary, Wanted, identity, loosely,
};
pub use java::json::{Creator, Json, JsonForm, Library};
pub use java::table::{FinderKey, FinderTable, KeyType};
pub use java::value::{ClassRef, ConstantRef, Known, Primitive, Type, Unknown, UnknownKind, Value};
pub use reader::{Reader, read_all};
#[cfg(feature = "jar")]
pub use sample::Sample;

/// A class file counts its fields in 16 bits.
const MAX_CONSTANTS: usize = 65_535;
