//! Finds the files that one enum needs, and notes them.

use std::cell::RefCell;

use super::{ClassPath, Declares, FoundFile, sole_copy};
use crate::java::binary_name::{outermost, package};
use crate::java::value::Known;
use crate::{Location, Origin};

/// An enum's file, and its place on a class path.
#[derive(Clone, Copy)]
pub(crate) struct Home<'a> {
    pub location: &'a Location,
    pub class_path: &'a dyn ClassPath,
    pub rank: usize,
}

pub(crate) struct ClassLoader<'a> {
    home: Home<'a>,
    /// The top-level class that the enum is or lies in, with `/` between packages.
    outermost: String,
    taken: RefCell<Vec<FoundFile>>,
}

impl<'a> ClassLoader<'a> {
    /// `class` is the enum's binary name.
    pub(crate) fn new(home: Home<'a>, class: &str) -> Self {
        Self { home, outermost: outermost(class).replace('.', "/"), taken: RefCell::default() }
    }

    /// Looks for the class of this binary name, in a file with this extension. Among the entries
    /// of the enum's own rank, its own root wins.
    pub(crate) fn find(
        &self,
        class: &str,
        extension: &str,
        declares: Declares<'_>,
    ) -> Known<Option<FoundFile>> {
        // The name comes from a file's contents, and must not lead out of a root.
        let class = class.replace('.', "/");
        if class.contains(['\\', ':', '[']) || class.split('/').any(str::is_empty) {
            return Ok(None);
        }
        let path = format!("{class}.{extension}");
        let Home { location, class_path, rank } = self.home;

        // Nested classes are compiled together, so another copy's would not fit.
        let is_nest_mate = outermost(&class) == self.outermost;
        if !is_nest_mate {
            if let Some(found) = class_path.find(&path, 0..rank, declares)? {
                return Ok(Some(found));
            }
        }

        let neighbours = location.neighbours(package(&self.outermost), &path);
        match sole_copy(neighbours, declares)? {
            Some(location) => Ok(Some(FoundFile { location, rank, entry: None })),
            None => class_path.find(&path, rank..usize::MAX, declares),
        }
    }

    /// Notes that the enum's description depends on a file.
    pub(crate) fn take(&self, file: FoundFile) -> Location {
        let location = file.location.clone();
        self.taken.borrow_mut().push(file);
        location
    }

    /// That of a description which has been read from the enum's file and those that were taken.
    pub(crate) fn origin(&self) -> Origin {
        let mut origin = self.home.location.origin();
        for FoundFile { location, rank, entry } in self.taken.borrow().iter() {
            origin.needs_jar |= location.needs_jar();
            if !origin.files.iter().any(|file| file == location.on_disk()) {
                origin.files.push(location.on_disk().to_owned());
            }
            if let Some(entry) = entry {
                let entry = (*rank, entry.clone());
                if !origin.other_entries.contains(&entry) {
                    origin.other_entries.push(entry);
                }
            }
        }
        origin
    }
}
