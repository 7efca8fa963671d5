//! What is already in the folder of `--out`.

use std::io::{self, ErrorKind};
use std::path::{Component, Path, PathBuf};

use walkdir::WalkDir;

use super::files::{at, is_left_over};
use crate::log::quoted;

/// `a/missing/..` is `a` as soon as `missing` has been created, so it is taken for that at once.
pub(crate) fn without_detours(folder: &Path) -> PathBuf {
    let mut direct = PathBuf::from(if folder.is_relative() { "." } else { "" });
    for component in folder.components() {
        if component == Component::ParentDir && !direct.exists() {
            direct.pop();
        } else {
            direct.push(component);
        }
    }
    direct
        .strip_prefix(".")
        .ok()
        .filter(|rest| rest.iter().next().is_some())
        .map_or(direct.clone(), Path::to_owned)
}

pub(crate) fn check_empty(folder: &Path) -> io::Result<()> {
    if folder.exists() && !folder.is_dir() {
        return Err(at(folder)(ErrorKind::NotADirectory.into()));
    }
    match files_in(folder).next() {
        Some(_) => Err(io::Error::other(format!(
            "{} has files in it; pass --force to replace those that the port writes",
            quoted(folder)
        ))),
        None => Ok(()),
    }
}

/// At any depth, less what an interrupted run left.
pub(super) fn files_in(folder: &Path) -> impl Iterator<Item = PathBuf> {
    let entries = WalkDir::new(folder).min_depth(1).sort_by_file_name().into_iter().flatten();
    entries
        .filter(|entry| !entry.file_type().is_dir())
        .map(|entry| entry.into_path())
        .filter(|path| !is_left_over(path))
}
