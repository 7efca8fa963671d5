//! Reads Java enums for the derive and the command of `java-enum`. Nothing here is stable API.
//!
//! Source, class files and archives all give one [`Description`]. Nothing that is read is run, and
//! a value that can't be known for sure is [`Unknown`]. The module [`rust`] spells the result.

#[cfg(feature = "jar")]
mod archive;
mod arithmetic;
mod class_name;
#[cfg(feature = "jar")]
mod compiled;
mod description;
mod failure;
mod file;
mod location;
mod reader;
pub mod rust;
mod search;
mod source;
mod value;

#[cfg(feature = "jar")]
pub use archive::Archive;
pub use class_name::{ClassName, simple_name};
pub use description::{Constant, Description, Field, Origin, Run, Shown, Summary};
pub use failure::{Failure, Listing, printable};
pub use location::Location;
pub use reader::{Detail, Reader, Wanted};
pub use value::{ClassRef, ConstantRef, Known, Primitive, Type, Unknown, Value};

/// A class file counts its fields in 16 bits.
pub const MAX_CONSTANTS: usize = 65_535;
