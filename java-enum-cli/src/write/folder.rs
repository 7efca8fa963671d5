//! What is already in the folder of `--out`.

use std::io::{self};
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use crate::log::quoted;

pub(crate) fn check_empty(folder: &Path) -> io::Result<()> {
    match files_in(folder).next() {
        Some(_) => Err(io::Error::other(format!(
            "{} has files in it; pass --force to replace those that the port writes",
            quoted(folder)
        ))),
        None => Ok(()),
    }
}

/// At any depth, but for hidden ones.
pub(super) fn files_in(folder: &Path) -> impl Iterator<Item = PathBuf> {
    let entries = WalkDir::new(folder)
        .min_depth(1)
        .sort_by_file_name()
        .into_iter()
        .filter_entry(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."))
        .flatten();
    entries.filter(|entry| !entry.file_type().is_dir()).map(|entry| entry.into_path())
}
