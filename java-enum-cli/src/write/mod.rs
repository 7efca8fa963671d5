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

use std::io::{self, Write};
use std::path::Path;

pub(crate) use self::enumeration::{
    REPR, finder_checks, lookup_entry, method_checks, method_entry, needs_repr,
};
pub(crate) use self::field::FieldText;
pub(crate) use self::files::{Output, Replaces, write_all};
pub(crate) use self::folder::{files_in, to_folder};
pub(crate) use self::mirror_paths::{Mirrors, mirror_path};
pub(crate) use self::module::ModuleWriter;
pub(crate) use self::variant::{DEPRECATED, variant};
use crate::existing::ROOT;

/// rustfmt's default.
pub(crate) const WIDTH: usize = 100;

pub(crate) fn to_stdout(writer: &ModuleWriter<'_>) -> io::Result<()> {
    let mut stdout = io::stdout().lock();
    stdout.write_all(rustfmt::format(writer.module(ROOT, WIDTH), Path::new(".")).as_bytes())?;
    stdout.flush()
}
