//! Reads the other source files that an enum refers to, each at most once and within limits.

use std::cell::{Cell, OnceCell, RefCell};
use std::collections::HashMap;

use super::parsed::Parsed;
use crate::files::location::FindSource;
use crate::{Failure, Location, Origin};

/// For one enum's file.
const MAX_FILES: usize = 256;
const MAX_BYTES: usize = 64 << 20;
const MAX_SEARCHES: usize = 8192;

pub(super) struct OtherFiles<'a> {
    location: &'a Location,
    /// With `/` between its parts.
    package: String,
    /// Looks beyond the source root of `location`.
    elsewhere: FindSource<'a>,
    /// Each is filled once, so that its readers can borrow it while others are read.
    slots: Vec<OnceCell<Box<Parsed>>>,
    /// By the path in the source root.
    searched: RefCell<HashMap<String, Search<usize>>>,
    read: RefCell<Vec<Location>>,
    bytes: Cell<usize>,
}

#[derive(Clone, Copy)]
pub(super) enum Search<T> {
    Found(T),
    Absent,
    /// It is damaged, or beyond a limit.
    Unreadable,
}

impl<'a> OtherFiles<'a> {
    pub(super) fn new(location: &'a Location, package: &str, elsewhere: FindSource<'a>) -> Self {
        Self {
            location,
            package: package.replace('.', "/"),
            elsewhere,
            slots: (0..MAX_FILES).map(|_| OnceCell::new()).collect(),
            searched: RefCell::default(),
            read: RefCell::default(),
            bytes: Cell::new(0),
        }
    }

    /// Adds the files that have been read, and those that were not there.
    pub(super) fn add_to(&self, origin: &mut Origin) {
        for location in self.read.borrow().iter() {
            if location.on_disk() != self.location.on_disk() {
                origin.files.push(location.on_disk().to_owned());
            }
        }
        for (path, search) in self.searched.borrow().iter() {
            if let Search::Absent = search {
                origin.missing_sources.push(path.clone());
            }
        }
    }

    /// Fails if a file that was looked for is there, and could not be read.
    pub(super) fn check_readable(&self) -> Result<(), Failure> {
        let searched = self.searched.borrow();
        let unreadable = searched.iter().filter(|(_, search)| matches!(search, Search::Unreadable));
        let Some(path) = unreadable.map(|(path, _)| path).min() else { return Ok(()) };
        Err(Failure::UnreadableSupertype { path: path.clone() })
    }

    /// By convention, the first segment with a capital is the class that names the file.
    pub(super) fn declaring(&self, canonical_name: &str) -> Search<&Parsed> {
        let segments: Vec<&str> = canonical_name.split('.').collect();
        let Some(outermost) = segments.iter().position(|name| name.starts_with(char::is_uppercase))
        else {
            return Search::Absent;
        };

        let path = format!("{}.java", segments[..=outermost].join("/"));
        let mut searched = self.searched.borrow_mut();
        if searched.len() == MAX_SEARCHES && !searched.contains_key(&path) {
            return Search::Unreadable;
        }
        match *searched.entry(path).or_insert_with_key(|path| self.open(path, segments[outermost]))
        {
            Search::Found(slot) => {
                self.slots[slot].get().map_or(Search::Absent, |file| Search::Found(file))
            }
            Search::Absent => Search::Absent,
            Search::Unreadable => Search::Unreadable,
        }
    }

    fn open(&self, path: &str, file_stem: &str) -> Search<usize> {
        let found = self.location.source_beside(&self.package, path);
        let Some(location) = found.or_else(|| (self.elsewhere)(path)) else {
            return Search::Absent;
        };
        let slot = self.read.borrow().len();
        if slot == MAX_FILES || self.bytes.get() > MAX_BYTES {
            return Search::Unreadable;
        }
        let Ok(bytes) = location.bytes() else { return Search::Unreadable };

        self.bytes.set(self.bytes.get() + bytes.len());
        self.read.borrow_mut().push(location);
        let Ok(parsed) = Parsed::new(&bytes, file_stem) else { return Search::Unreadable };
        self.slots[slot].get_or_init(|| parsed.into());
        Search::Found(slot)
    }
}
