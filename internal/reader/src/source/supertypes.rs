//! A class's supertypes, and what it inherits from them, by section 8.2 of the Java Language
//! Specification.

use std::rc::Rc;

use super::class_names::Named;
use super::syntax::Access;
use super::unit::{FoundClass, Supertype};
use crate::java::platform_types;
use crate::java::value::{ClassRef, Known, Unknown};

const MAX_SUPERTYPES: usize = 256;
/// Naming one class's supertypes can need those of the classes around it, and so on.
const MAX_DEPTH: usize = 16;

/// All the supertypes of a class, direct or not.
#[derive(Default)]
pub(super) struct Hierarchy<'a> {
    /// Depth first, which is the order in which Jackson lets annotations hide each other.
    pub found: Vec<FoundClass<'a>>,
    pub missing: Vec<ClassRef>,
    /// Why there may be more.
    pub doubt: Option<Unknown>,
}

/// Tells who may use the member that a class itself declares under some name, if it has one.
pub(super) type Declared<'d, 'a> = &'d dyn Fn(FoundClass<'a>) -> Known<Option<Access>>;

impl<'a> Hierarchy<'a> {
    pub(super) fn is_complete(&self) -> bool {
        self.missing.is_empty() && self.doubt.is_none()
    }

    fn add_supertypes_of(&mut self, class: FoundClass<'a>) {
        for supertype in class.supertypes().iter() {
            match *supertype {
                Supertype::Missing(ref name) => self.missing.push(name.clone()),
                Supertype::Unclear(ref reason) => self.doubt = Some(reason.clone()),
                Supertype::Found((file, id)) => {
                    let found = class.unit.compilation.unit(file).found(id);
                    if self.found.contains(&found) {
                        continue;
                    }
                    if self.found.len() == MAX_SUPERTYPES {
                        self.doubt = Some(too_many());
                        return;
                    }
                    self.found.push(found);
                    self.add_supertypes_of(found);
                }
            }
        }
    }
}

impl<'a> FoundClass<'a> {
    pub(super) fn hierarchy(self) -> Hierarchy<'a> {
        let mut hierarchy = Hierarchy::default();
        hierarchy.add_supertypes_of(self);
        hierarchy.found.retain(|&class| class != self);
        hierarchy
    }

    /// The classes that declare what this one has under some name: itself, or else supertypes. A
    /// declaration hides those above it, even if it is not inherited.
    pub(super) fn owners(self, declared: Declared<'_, 'a>) -> Known<Vec<Self>> {
        let mut owners = Vec::new();
        // Each with whether the way to it stays in this package.
        let mut reached = vec![(self, true)];
        let mut next = 0;
        while let Some(&(class, is_in_package)) = reached.get(next) {
            next += 1;
            if let Some(access) = declared(class)? {
                let least = if is_in_package { Access::Package } else { Access::Protected };
                if class == self || access >= least {
                    owners.push(class);
                }
                continue;
            }

            for supertype in class.supertypes().iter() {
                let found = match supertype {
                    &Supertype::Found((file, id)) => self.unit.compilation.unit(file).found(id),
                    Supertype::Missing(_) => continue,
                    Supertype::Unclear(reason) => return Err(reason.clone()),
                };
                if reached.iter().all(|&(other, _)| other != found) {
                    reached.push((found, is_in_package && found.package() == self.package()));
                }
            }
            if reached.len() > 1 + MAX_SUPERTYPES {
                return Err(too_many());
            }
        }
        Ok(owners)
    }

    /// Like [`owners`](Self::owners), for a name that is in use. javac refuses one that has two.
    pub(super) fn owner(self, declared: Declared<'_, 'a>) -> Known<Option<Self>> {
        match self.owners(declared)?[..] {
            [] => Ok(None),
            [only] => Ok(Some(only)),
            _ => Err(Unknown::new("two supertypes declare it")),
        }
    }

    fn supertypes(self) -> Rc<[Supertype]> {
        let compilation = self.unit.compilation;
        let unclear = |reason| Rc::from([Supertype::Unclear(Unknown::new(reason))]);
        match compilation.supertypes.borrow().get(&self.key()) {
            Some(Some(known)) => return Rc::clone(known),
            Some(None) => return unclear("a class depends on itself"),
            None if compilation.depth.get() == MAX_DEPTH => {
                return unclear("its supertypes are nested too deeply to follow");
            }
            None => {}
        }

        compilation.supertypes.borrow_mut().insert(self.key(), None);
        compilation.depth.set(compilation.depth.get() + 1);
        let mut supertypes = Vec::new();
        for path in &self.members().header.supertypes {
            supertypes.extend(self.supertype(path));
        }
        compilation.depth.set(compilation.depth.get() - 1);

        let supertypes = Rc::from(supertypes);
        compilation.supertypes.borrow_mut().insert(self.key(), Some(Rc::clone(&supertypes)));
        supertypes
    }

    /// What `path` names after `extends` or `implements`. `None` if that adds nothing.
    fn supertype(self, path: &[String]) -> Option<Supertype> {
        if path.is_empty() {
            return Some(Supertype::Missing(ClassRef::default()));
        }
        let name = match self.unit.resolve(self.unit.outline.classes[self.id].parent, path) {
            Ok(Named::Found(class)) => return Some(Supertype::Found(class.key())),
            Ok(Named::OneOf(name)) if platform_types::has_no_constants(&name) => return None,
            Ok(Named::OneOf(name)) => name,
            Err(reason) => return Some(Supertype::Unclear(reason)),
        };
        Some(match self.unit.search(&name) {
            Ok(Some(class)) => Supertype::Found(class.key()),
            Ok(None) => Supertype::Missing(name),
            Err(reason) => Supertype::Unclear(reason),
        })
    }
}

fn too_many() -> Unknown {
    Unknown::new("a class has more supertypes than the limit of 256")
}
