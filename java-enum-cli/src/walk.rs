//! Finds the files under a folder.

use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use crate::log::{Log, quoted};

pub(crate) struct FileSearch {
    pub follows_links: bool,
    /// Whether to skip a file, or a folder with everything in it.
    pub is_ignored: fn(&DirEntry) -> bool,
    pub is_wanted: fn(&Path) -> bool,
}

impl FileSearch {
    /// In sorted order. A path that is no folder is taken as it is.
    pub(crate) fn files_at(&self, path: &Path, log: &mut Log) -> Vec<PathBuf> {
        if !path.is_dir() {
            return vec![path.to_owned()];
        }

        let walk =
            WalkDir::new(path).follow_links(self.follows_links).sort_by_file_name().min_depth(1);
        let mut files = Vec::new();
        for entry in walk.into_iter().filter_entry(|entry| !(self.is_ignored)(entry)) {
            match entry {
                Ok(entry) => {
                    if (self.is_wanted)(entry.path()) && !entry.path().is_dir() {
                        files.push(entry.into_path());
                    }
                }
                Err(error) => {
                    // A loop of links is no I/O error, and hides nothing.
                    let Some(cause) = error.io_error() else { continue };
                    let path = error.path().unwrap_or(path);
                    if path.is_dir() || (self.is_wanted)(path) {
                        log.error(format_args!("{} can't be read: {cause}", quoted(path)));
                    }
                }
            }
        }
        files
    }
}

/// The user's own Rust files.
pub(crate) const RUST_FILES: FileSearch = FileSearch {
    follows_links: false,
    is_ignored: |entry| {
        is_hidden(entry) || (entry.file_type().is_dir() && belongs_to_cargo(entry.path()))
    },
    is_wanted: |path| path.extension().is_some_and(|extension| extension == "rs"),
};

pub(crate) fn is_hidden(entry: &DirEntry) -> bool {
    entry.file_name().as_encoded_bytes().starts_with(b".")
}

/// The folder of the nearest `Cargo.toml` at or above an absolute path.
pub(crate) fn crate_folder(path: &Path) -> Option<PathBuf> {
    path.ancestors().find(|folder| folder.join("Cargo.toml").is_file()).map(Path::to_owned)
}

/// Whether a folder holds builds or a vendored crate.
fn belongs_to_cargo(folder: &Path) -> bool {
    let is_target = folder.ends_with("target") && folder.with_file_name("Cargo.toml").exists();
    is_target
        || folder.join("CACHEDIR.TAG").exists()
        || folder.join(".cargo-checksum.json").exists()
}
