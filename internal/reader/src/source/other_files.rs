//! Opens the files that one enum refers to, each at most once and within limits.

use std::cell::{Cell, OnceCell, RefCell};
use std::collections::HashMap;
use std::sync::Arc;

use super::parsed::{Parsed, ParsedFiles};
use crate::Location;
use crate::class_path::{ClassLoader, FoundFile};
use crate::java::binary_name::{outermost, package};
use crate::java::value::{Known, Unknown, Value};

/// For one enum.
const MAX_FILES: usize = 1024;
const MAX_WEIGHT: usize = 16 << 20;
const MAX_SEARCHES: usize = 16_384;

/// Tells the files of one enum apart.
pub(super) type FileId = usize;

/// The one that declares the enum.
pub(super) const OWN_FILE: FileId = 0;

pub(super) struct OtherFiles<'a> {
    loader: &'a ClassLoader<'a>,
    cache: &'a ParsedFiles,
    /// Each is filled once, so that its readers can borrow it while others are opened.
    slots: Vec<OnceCell<Arc<Parsed>>>,
    /// These two are by the binary name of the class that names the file.
    searched: RefCell<HashMap<String, Known<Option<FoundFile>>>>,
    opened: RefCell<HashMap<String, Known<Option<FileId>>>>,
    files: Cell<usize>,
    weight: Cell<usize>,
}

impl<'a> OtherFiles<'a> {
    pub(super) fn new(
        own: &Arc<Parsed>,
        loader: &'a ClassLoader<'a>,
        cache: &'a ParsedFiles,
    ) -> Self {
        let mut slots = vec![OnceCell::from(Arc::clone(own))];
        slots.resize_with(1 + MAX_FILES, OnceCell::new);
        Self {
            loader,
            cache,
            slots,
            searched: RefCell::default(),
            opened: RefCell::default(),
            files: Cell::new(0),
            weight: Cell::new(0),
        }
    }

    pub(super) fn get(&self, file: FileId) -> &Parsed {
        self.slots[file].get().expect("a file has an id once it is open")
    }

    /// Whether the class of this binary name may have a file. That file is not kept.
    pub(super) fn may_have(&self, class: &str) -> bool {
        !matches!(self.search(class), Ok(None))
    }

    /// The source or else the class file that is named after the class of this binary name.
    pub(super) fn open(&self, class: &str) -> Known<Option<FileId>> {
        if let Some(file) = self.opened.borrow().get(class) {
            return file.clone();
        }
        let Some(found) = self.search(class)? else { return Ok(None) };
        let file = self.keep(&found.location).map(Some);
        self.opened.borrow_mut().insert(class.to_owned(), file.clone());
        file
    }

    fn keep(&self, location: &Location) -> Known<FileId> {
        let too_much = || Unknown::new("its other files exceed the limit of 1,024, or of 16 MiB");
        if self.files.get() == MAX_FILES || self.weight.get() > MAX_WEIGHT {
            return Err(too_much());
        }
        let parsed = self.cache.get(location);
        let parsed = parsed.map_err(|failure| Unknown::new(format!("{location} {failure}")))?;
        self.weight.set(self.weight.get() + parsed.weight);
        if self.weight.get() > MAX_WEIGHT {
            return Err(too_much());
        }

        self.files.set(self.files.get() + 1);
        self.slots[self.files.get()].get_or_init(|| parsed);
        Ok(self.files.get())
    }

    /// Whether a class that was read from another module's source has a class file of the same
    /// rank, in which this field has another value. That is then a differing copy.
    pub(super) fn is_contradicted(&self, class: &str, field: &str, value: &Value) -> bool {
        let Ok(Some(source)) = self.search(outermost(class)) else { return false };
        if source.entry.is_none() {
            return false;
        }
        let Ok(Some(compiled)) = self.find(class, "class") else { return false };
        if compiled.rank != source.rank || compiled.entry == source.entry {
            return false;
        }

        let Ok(parsed) = self.cache.get(&compiled.location) else { return false };
        let Some(members) = parsed.indexes().classes[0].members.get() else { return false };
        let stored = members.field_named.get(field).map(|&field| &members.fields[field].stored);
        matches!(stored, Some(Some(stored)) if !stored.is_alike(value))
    }

    fn search(&self, class: &str) -> Known<Option<FoundFile>> {
        let mut searched = self.searched.borrow_mut();
        if let Some(file) = searched.get(class) {
            return file.clone();
        }
        if searched.len() == MAX_SEARCHES {
            return Err(Unknown::new("it names more classes than the limit of 16,384"));
        }

        let file = self.first_of_either_kind(class);
        if let Ok(Some(file)) = &file {
            self.loader.take(file.clone());
        }
        searched.insert(class.to_owned(), file.clone());
        file
    }

    /// Source wins a tie.
    fn first_of_either_kind(&self, class: &str) -> Known<Option<FoundFile>> {
        let order = |file: &FoundFile| (file.rank, file.entry.is_some());
        let source = self.find(class, "java")?;
        if source.as_ref().map(order) == Some((0, false)) {
            return Ok(source);
        }
        Ok(match (source, self.find(class, "class")?) {
            (Some(source), Some(compiled)) if order(&compiled) < order(&source) => Some(compiled),
            (source, compiled) => source.or(compiled),
        })
    }

    fn find(&self, class: &str, extension: &str) -> Known<Option<FoundFile>> {
        // A damaged file may well be the one.
        self.loader.find(class, extension, &|location| match self.cache.get(location) {
            Ok(parsed) => parsed.package() == package(class),
            Err(_) => true,
        })
    }
}
