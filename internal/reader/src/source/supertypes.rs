//! The classes of other files, and what a class inherits from them.

use super::other_files::Search;
use super::outline::ClassId;
use super::syntax::ClassBody;
use super::unit::Unit;
use crate::java::binary_name::package;
use crate::java::value::ClassRef;

pub(super) const MAX_ANCESTORS: usize = 64;

/// A class, with the file that declares it.
#[derive(Clone, Copy)]
pub(super) struct FoundClass<'a> {
    pub unit: Unit<'a>,
    pub id: ClassId,
}

/// The supertypes of a class, besides its [ancestry](Unit::ancestry) in its own file.
#[derive(Default)]
pub(super) struct OtherSupertypes<'a> {
    /// The nearest come first.
    pub found: Vec<FoundClass<'a>>,
    pub missing: Vec<ClassRef>,
    /// Whether there may be more, of which not even the name is sure.
    pub has_unresolved: bool,
}

impl<'a> FoundClass<'a> {
    pub(super) fn members(self) -> &'a ClassBody {
        self.unit.members(self.id)
    }

    pub(super) fn class_ref(self) -> ClassRef {
        self.unit.class_ref(self.id)
    }

    fn is(self, other: Self) -> bool {
        self.id == other.id && std::ptr::eq(self.unit.outline, other.unit.outline)
    }
}

impl<'a> Unit<'a> {
    /// Looks in the other files for the first of the names that a class may have.
    pub(super) fn find(self, class: &ClassRef) -> Option<FoundClass<'a>> {
        for name in &class.candidates {
            let unit = match self.other_files.declaring(name) {
                Search::Found(file) => file.unit(self.other_files),
                Search::Absent => continue,
                Search::Unreadable => return None,
            };
            let Some(id) = unit.declared_class(name) else { continue };

            // An import with `*` brings in only what is accessible.
            let modifiers = &unit.members(id).header.modifiers;
            let is_accessible = modifiers.is_public
                || !modifiers.is_private && package(name).starts_with(&self.outline.package);
            if is_accessible || class.candidates.len() == 1 || unit.is_in_interface(id) {
                return Some(FoundClass { unit, id });
            }
        }
        None
    }

    fn is_in_interface(self, class: ClassId) -> bool {
        let parent = self.outline.classes[class].parent;
        parent.is_some_and(|parent| self.members(parent).header.is_interface)
    }

    /// Goes through them breadth first.
    pub(super) fn other_supertypes(self, class: ClassId) -> OtherSupertypes<'a> {
        let mut supertypes = OtherSupertypes::default();
        let mut subclasses = vec![FoundClass { unit: self, id: class }];
        let mut next = 0;
        while let Some(&FoundClass { unit, id }) = subclasses.get(next) {
            next += 1;
            let ancestry = unit.ancestry(id);
            supertypes.has_unresolved |= ancestry.has_unresolved;
            for name in &ancestry.elsewhere {
                match unit.find(name) {
                    None => supertypes.missing.push(name.clone()),
                    Some(found) if subclasses.iter().any(|known| known.is(found)) => {}
                    Some(_) if subclasses.len() > MAX_ANCESTORS => supertypes.has_unresolved = true,
                    Some(found) => subclasses.push(found),
                }
            }
        }

        for &FoundClass { unit, id } in &subclasses[1..] {
            for &id in &unit.ancestry(id).classes {
                supertypes.found.push(FoundClass { unit, id });
            }
        }
        supertypes
    }

    /// The class and all its supertypes that can be found, the nearest first.
    pub(super) fn hierarchy(self, class: ClassId) -> Vec<FoundClass<'a>> {
        let mut hierarchy = Vec::new();
        for &id in &self.ancestry(class).classes {
            hierarchy.push(FoundClass { unit: self, id });
        }
        hierarchy.extend(self.other_supertypes(class).found);
        hierarchy
    }

    pub(super) fn has_unseen_supertype(self, class: ClassId) -> bool {
        let others = self.other_supertypes(class);
        others.has_unresolved || !others.missing.is_empty()
    }
}
