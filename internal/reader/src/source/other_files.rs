//! Looks into the files beside an enum's own, for what its supertypes and annotations declare.
//!
//! No code of theirs is followed. They can only hide a name, or add an annotation.

use std::cell::RefCell;
use std::collections::HashMap;
use std::path::PathBuf;
use std::rc::Rc;

use super::annotations::{Annotations, is_bundle};
use super::outline::ClassId;
use super::parsed::Parsed;
use super::scope::Class;
use super::unit::{Digest, Unit};
use crate::Location;
use crate::java::value::ClassRef;

/// For one file, so that a cycle or a crowd of supertypes costs little.
const MAX_OTHER_FILES: usize = 256;

pub(super) struct OtherFiles<'a> {
    location: &'a Location,
    /// With `/` between its parts.
    package: String,
    /// By canonical name.
    digests: RefCell<HashMap<String, Option<Rc<Digest>>>>,
    files: RefCell<Vec<PathBuf>>,
}

impl<'a> OtherFiles<'a> {
    pub(super) fn new(location: &'a Location, package: &str) -> Self {
        let (digests, files) = Default::default();
        Self { location, package: package.replace('.', "/"), digests, files }
    }

    /// The other files on disk that have been read.
    pub(super) fn files(&self) -> Vec<PathBuf> {
        self.files.borrow().clone()
    }

    pub(super) fn find(&self, class: &ClassRef) -> Option<Rc<Digest>> {
        class.candidates.iter().find_map(|name| {
            let mut digests = self.digests.borrow_mut();
            if !digests.contains_key(name) && digests.len() < MAX_OTHER_FILES {
                digests.insert(name.clone(), self.read(name).map(Rc::new));
            }
            digests.get(name)?.clone()
        })
    }

    /// By convention, the first segment with a capital is the class that names the file.
    fn read(&self, canonical: &str) -> Option<Digest> {
        let segments: Vec<&str> = canonical.split('.').collect();
        let outermost =
            segments.iter().position(|segment| segment.starts_with(char::is_uppercase))?;
        let path = format!("{}.java", segments[..=outermost].join("/"));
        let location = self.location.sibling(&self.package, &path)?;
        let parsed = Parsed::new(&location.bytes().ok()?, segments[outermost]).ok()?;
        if location.on_disk() != self.location.on_disk() {
            self.files.borrow_mut().push(location.on_disk().to_owned());
        }
        let unit = parsed.unit(&|_| None);
        match unit.by_canonical_name(vec![canonical.to_owned()]) {
            Class::Here(class) => Some(digest(unit, class)),
            Class::Elsewhere(_) => None,
        }
    }
}

/// What a class and its ancestors in the same file pass on to their heirs.
pub(super) fn digest(unit: Unit<'_>, class: ClassId) -> Digest {
    digest_of(unit, class, &unit.ancestry(class).classes)
}

/// The same, of just these among the ancestors.
pub(super) fn digest_of(unit: Unit<'_>, class: ClassId, ancestors: &[ClassId]) -> Digest {
    let supertypes = unit.ancestry(class).elsewhere.clone();
    let mut digest = Digest { supertypes, is_bundle: is_bundle(unit, class), ..Digest::default() };
    for &ancestor in ancestors {
        let members = unit.members(ancestor);
        let mut annotations = Annotations::new(unit, ancestor);
        let fields = members.fields.iter().filter(|field| !field.modifiers.is_private);
        digest.field_names.extend(fields.map(|field| field.name.clone()));
        let classes = unit.indexes.nested.get(&Some(ancestor)).into_iter().flat_map(HashMap::keys);
        digest.class_names.extend(classes.cloned());
        digest.annotations.extend(annotations.of(&members.header.modifiers));
        for method in members.methods.iter().filter(|method| !method.modifiers.is_private) {
            digest.method_names.insert(method.name.clone());
            if method.is_getter() {
                let found = annotations.of(&method.modifiers).into_iter();
                digest.getter_annotations.extend(found.map(|found| (method.name.clone(), found)));
            }
        }
        digest.foreign_annotations.extend(annotations.foreign);
    }
    digest
}
