//! Reads the source files of an enum's supertypes and annotations.
//!
//! The code in those files is never followed. They matter because they can hide a name, or add an
//! annotation.

use std::cell::RefCell;
use std::collections::HashMap;
use std::path::PathBuf;
use std::rc::Rc;

use super::annotations::{Annotations, is_bundle};
use super::outline::ClassId;
use super::parsed::Parsed;
use super::scope::ResolvedClass;
use super::unit::{ClassSummary, Unit};
use crate::Location;
use crate::java::value::ClassRef;

/// How many files are read for one enum's file, so that a crowd of supertypes costs little.
const MAX_OTHER_FILES: usize = 256;

pub(super) struct OtherFiles<'a> {
    location: &'a Location,
    /// With `/` between its parts.
    package: String,
    /// By canonical name.
    summaries: RefCell<HashMap<String, Option<Rc<ClassSummary>>>>,
    files: RefCell<Vec<PathBuf>>,
}

impl<'a> OtherFiles<'a> {
    pub(super) fn new(location: &'a Location, package: &str) -> Self {
        Self {
            location,
            package: package.replace('.', "/"),
            summaries: RefCell::default(),
            files: RefCell::default(),
        }
    }

    /// The other files on disk that have been read.
    pub(super) fn files(&self) -> Vec<PathBuf> {
        self.files.borrow().clone()
    }

    pub(super) fn find(&self, class: &ClassRef) -> Option<Rc<ClassSummary>> {
        class.candidates.iter().find_map(|name| {
            let mut summaries = self.summaries.borrow_mut();
            if !summaries.contains_key(name) && summaries.len() < MAX_OTHER_FILES {
                summaries.insert(name.clone(), self.read(name).map(Rc::new));
            }
            summaries.get(name)?.clone()
        })
    }

    /// By convention, the first segment with a capital is the class that names the file.
    fn read(&self, canonical: &str) -> Option<ClassSummary> {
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
            ResolvedClass::Here(class) => {
                Some(summarize_ancestors(unit, class, &unit.ancestry(class).classes))
            }
            ResolvedClass::Elsewhere(_) => None,
        }
    }
}

/// What a subclass inherits from `ancestors`, which are some of those of `class` in this file.
pub(super) fn summarize_ancestors(
    unit: Unit<'_>,
    class: ClassId,
    ancestors: &[ClassId],
) -> ClassSummary {
    let supertypes = unit.ancestry(class).elsewhere.clone();
    let mut summary =
        ClassSummary { supertypes, is_bundle: is_bundle(unit, class), ..ClassSummary::default() };

    for &ancestor in ancestors {
        let members = unit.members(ancestor);
        let mut annotations = Annotations::new(unit, ancestor);
        let fields = members.fields.iter().filter(|field| !field.modifiers.is_private);
        summary.field_names.extend(fields.map(|field| field.name.clone()));
        let classes = unit.indexes.nested.get(&Some(ancestor)).into_iter().flat_map(HashMap::keys);
        summary.class_names.extend(classes.cloned());
        summary.annotations.extend(annotations.of(&members.header.modifiers));

        for method in members.methods.iter().filter(|method| !method.modifiers.is_private) {
            summary.method_names.insert(method.name.clone());
            if method.is_getter() {
                for annotation in annotations.of(&method.modifiers) {
                    summary.getter_annotations.push((method.name.clone(), annotation));
                }
            }
        }
        summary.foreign_annotations.extend(annotations.foreign);
    }
    summary
}
