//! The derive and the runtime, as a program uses them.

#[macro_use]
mod sized;

mod both_ends;
mod clap;
mod conversions;
mod defaults;
mod discriminants;
mod documented;
mod enum_map;
mod enum_set;
mod fields;
mod hygiene;
mod java_mirror;
pub mod lints;
mod lookups;
mod methods;
mod mirror_fields;
mod mirror_methods;
mod no_such_constant;
mod nullable;
mod object_stream;
mod parsing;
mod serde;
mod serde_names;
mod tables;
