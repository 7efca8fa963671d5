//! What is already in the folder of `--out`.

use std::io::{self};
use std::path::{Path, PathBuf};

use crate::Log;
use crate::log::quoted;
use crate::walk::{Search, is_hidden};

pub(crate) fn check_empty(folder: &Path) -> io::Result<()> {
    match files_in(folder).first() {
        Some(_) => Err(io::Error::other(format!(
            "{} has files in it; pass --force to replace those that the port writes",
            quoted(folder)
        ))),
        None => Ok(()),
    }
}

/// At any depth, but for hidden ones.
pub(super) fn files_in(folder: &Path) -> Vec<PathBuf> {
    let search = Search { follows_links: false, is_ignored: is_hidden, is_wanted: |_| true };
    search.files_at(folder, &mut Log::default())
}
