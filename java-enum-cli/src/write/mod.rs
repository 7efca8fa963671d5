//! Turns a plan into Rust source, and writes it.

mod comments;
mod enumeration;
mod field;
mod files;
mod folder;
mod lints;
mod mirror_paths;
mod module;
mod rustfmt;
mod variant;

pub(crate) use self::enumeration::{
    REPR, finder_checks, lookup_entry, method_checks, method_entry, needs_repr,
};
pub(crate) use self::field::FieldText;
pub(crate) use self::files::{Output, Replaces, write_all};
pub(crate) use self::folder::{files_in, to_folder, to_stdout};
pub(crate) use self::mirror_paths::mirror_path;
pub(crate) use self::module::{ModuleWriter, WIDTH};
pub(crate) use self::rustfmt::keep_formatted;
pub(crate) use self::variant::{DEPRECATED, variant};
