//! Reads Java enums for the derive and the command of `java-enum`. Nothing here is stable API.
//!
//! The modules are a pipeline. `files` gets from a path and a class name to bytes. `source` and
//! `compiled` turn those into a [`Description`], and share only `java`, which says what Java's
//! values are and what its library does.
//!
//! Nothing that is read is run, and what can't be known for sure is [`Unknown`].

#[cfg(feature = "jar")]
mod compiled;
mod failure;
mod files;
mod java;
mod reader;
mod source;

pub use failure::{Failure, Listing, printable};
#[cfg(feature = "jar")]
pub use files::archive::Archive;
pub use files::location::{Extras, Location};
pub use java::binary_name::{class_file_path, package, simple_name, source_path};
pub use java::description::{
    Column, Description, Detail, Field, Finder, JavaConstant, Method, Origin, OtherMember,
    Property, Run, Summary, Wanted, identity, loosely,
};
pub use java::json::{Creator, Json, JsonForm, Library};
pub use java::table::{FinderKey, FinderTable, KeyType};
pub use java::value::{ClassRef, ConstantRef, Known, Primitive, Type, Unknown, UnknownKind, Value};
pub use reader::{Reader, read_all, read_all_with};

/// A class file counts its fields in 16 bits.
const MAX_CONSTANTS: usize = 65_535;
