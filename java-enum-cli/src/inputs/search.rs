//! Finds the files under a path.

use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use crate::log::{Log, quoted};

const EXTENSIONS: [&str; 7] = ["aar", "class", "jar", "java", "jmod", "war", "zip"];

pub(super) fn files_at(path: &Path, log: &mut Log) -> Vec<PathBuf> {
    if !path.is_dir() {
        return vec![path.to_owned()];
    }
    // `._` starts the companions that macOS leaves on other systems' disks.
    let is_wanted = |entry: &DirEntry| {
        entry.depth() == 0
            || entry.file_name() != "META-INF"
                && !entry.file_name().as_encoded_bytes().starts_with(b"._")
    };
    let walk = WalkDir::new(path).follow_links(true).sort_by_file_name();
    let mut files = Vec::new();
    for entry in walk.into_iter().filter_entry(is_wanted) {
        match entry {
            Ok(entry) if !entry.file_type().is_dir() && has_java_extension(entry.path()) => {
                files.push(entry.into_path())
            }
            Err(error)
                if error.loop_ancestor().is_none()
                    && error
                        .path()
                        .is_none_or(|path| path.is_dir() || has_java_extension(path)) =>
            {
                let cause = error.io_error().map_or_else(|| error.to_string(), ToString::to_string);
                log.error(format_args!(
                    "{} can't be read: {cause}",
                    quoted(error.path().unwrap_or(path))
                ));
            }
            _ => {}
        }
    }
    files
}

pub(super) fn has_java_extension(path: &Path) -> bool {
    path.extension().is_some_and(|own| EXTENSIONS.iter().any(|known| own == *known))
}
