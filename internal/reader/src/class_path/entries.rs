//! The entries of `mirrors` as a class path. An entry's rank is its position.

use std::ops::Range;
use std::path::{Path, PathBuf};

use super::{ClassPath, Declares, FoundFile, sole_copy};
use crate::Location;
use crate::files::search::Root;
use crate::java::value::Known;

#[derive(Default)]
pub(crate) struct Entries(pub Vec<Entry>);

pub(crate) enum Entry {
    Root(Root),
    /// A source or class file of this package. It stands for the root that it lies in.
    File {
        path: PathBuf,
        package: String,
    },
}

impl Entry {
    fn path(&self) -> &Path {
        match self {
            Self::Root(root) => root.path(),
            Self::File { path, .. } => path,
        }
    }
}

impl Entries {
    /// Each that is a file was read, and a change to it could bring in a class.
    pub(crate) fn add_files_to(&self, files: &mut Vec<PathBuf>) {
        for entry in &self.0 {
            let is_folder = matches!(entry, Entry::Root(Root::Folder(_)));
            if !is_folder && !files.iter().any(|file| file == entry.path()) {
                files.push(entry.path().to_owned());
            }
        }
    }
}

impl ClassPath for Entries {
    fn find(
        &self,
        path: &str,
        ranks: Range<usize>,
        declares: Declares<'_>,
    ) -> Known<Option<FoundFile>> {
        for (rank, entry) in self.0.iter().enumerate() {
            let files = match entry {
                _ if !ranks.contains(&rank) => continue,
                Entry::Root(root) => root.find(path),
                Entry::File { path: file, package } => {
                    Location::File(file.clone()).neighbours(package, path)
                }
            };
            if let Some(location) = sole_copy(files, declares)? {
                return Ok(Some(FoundFile {
                    location,
                    rank,
                    entry: Some(entry.path().to_owned()),
                }));
            }
        }
        Ok(None)
    }
}
