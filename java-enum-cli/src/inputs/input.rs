//! What is remembered of a file once its enums are read.
//!
//! There can be thousands of archives, so none stays open, and their directories are kept as
//! hashes.

use std::cell::RefCell;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use java_enum_reader::{Archive, Location, Reader};

thread_local! {
    /// Keeps the few archives that are needed again.
    static READER: RefCell<Reader> = RefCell::default();
}

pub(super) struct Input {
    pub path: PathBuf,
    /// If it is an archive, the sorted [`fingerprint`]s of its entries.
    directory: Option<Vec<u64>>,
}

impl Input {
    pub(super) fn new(path: &Path, archive: Option<&Archive>) -> Self {
        let directory = archive.map(|archive| {
            let mut fingerprints: Vec<u64> = archive.names().map(fingerprint).collect();
            fingerprints.sort_unstable();
            fingerprints
        });
        Self { path: path.to_owned(), directory }
    }

    pub(super) fn is_archive(&self) -> bool {
        self.directory.is_some()
    }

    /// Whether it is worth asking [`locate`](Self::locate), which reads an archive's directory.
    pub(super) fn may_have(&self, path: &str) -> bool {
        match &self.directory {
            Some(directory) => directory.binary_search(&fingerprint(path)).is_ok(),
            None => self.path.ends_with(path),
        }
    }

    pub(super) fn locate(&self, path: &str) -> Option<Location> {
        if !self.is_archive() {
            return Some(Location::File(self.path.clone()));
        }

        let archive = self.reopen()?;
        let name = archive.find(path).into_iter().find(|name| key(name) == key(path))?.to_owned();
        Some(Location::Entry(archive, name))
    }

    pub(super) fn read(&self, path: &str) -> Option<Vec<u8>> {
        self.locate(path)?.bytes().ok()
    }

    pub(super) fn reopen(&self) -> Option<Arc<Archive>> {
        READER.with_borrow_mut(|reader| reader.archive(&self.path)).ok()
    }
}

/// The part of an entry's name by which it is found. Source may lie under any prefix, while a class
/// under any but `classes/` is a relocated copy, which has another name.
fn key(entry: &str) -> &str {
    let prefix_end = if entry.ends_with(".java") { "/" } else { "classes/" };
    entry.rsplit_once(prefix_end).map_or(entry, |(_, rest)| rest)
}

fn fingerprint(entry: &str) -> u64 {
    let mut hasher = DefaultHasher::new();
    key(entry).hash(&mut hasher);
    hasher.finish()
}
