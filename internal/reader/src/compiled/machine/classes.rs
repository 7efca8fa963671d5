//! The classes that the machine has loaded, and how far it follows each.

use std::collections::HashMap;
use std::ops::{Index, IndexMut};
use std::rc::Rc;

use super::uses::Uses;
use crate::compiled::file::class::{ClassFile, is_platform};
use crate::compiled::file::member::{MemberRef, Signature};
use crate::compiled::file::parse::File;
use crate::java::binary_name::package;
use crate::java::heap::{FieldId, LoadedClassId};
use crate::java::unfollowed::Reach;
use crate::java::value::Unknown;

/// An enum and the classes that it uses.
const MAX_CLASSES: usize = 4096;
/// A larger nest is not searched, so that its private fields count as open to any code.
const MAX_NEST: usize = 256;

/// Gives the class file for a name.
pub(crate) type Loader<'a> = &'a mut dyn FnMut(&str) -> Option<Vec<u8>>;

pub(crate) struct Classes<'a> {
    loader: Loader<'a>,
    all: Vec<Loaded>,
    named: HashMap<String, LoadState>,
}

#[derive(Clone, Copy)]
enum LoadState {
    Found(LoadedClassId),
    /// A [`Role::Library`] class that has not been needed.
    Skipped,
    Missing,
}

pub(crate) struct Loaded {
    pub class: Rc<ClassFile>,
    pub role: Role,
    /// The enum, if this class is a constant's body. Otherwise the class itself.
    pub owner: LoadedClassId,
    pub(super) stage: Stage,
    /// Why its static members can't be used.
    pub(super) failure: Option<Unknown>,
    /// An interface's initialiser may have run before this class's.
    pub(super) may_run_interface_first: bool,
    pub(super) uses: Uses,
    /// Whether `uses` covers its whole nest. `None` until that is needed.
    has_nest: Option<bool>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Role {
    /// An enum, or a constant's body.
    Enum,
    /// A class that is nested in the enum being read, or synthetic like the tables of a `switch`.
    Helper,
    /// Any other class. Its methods can be followed, but its initialiser never is.
    Library,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Stage {
    Unused,
    Initialising,
    /// Initialised. Any code with this reach may have run since.
    Settled(Reach),
}

pub(crate) struct Interface {
    pub name: String,
    /// `None` if it is the platform's, or missing.
    pub id: Option<LoadedClassId>,
}

impl Interface {
    pub(crate) fn is_missing(&self) -> bool {
        self.id.is_none() && !is_platform(&self.name)
    }
}

impl<'a> Classes<'a> {
    pub(super) fn new(main_enum: ClassFile, loader: Loader<'a>) -> Self {
        let mut classes = Self { loader, all: Vec::new(), named: HashMap::new() };
        classes.add(main_enum, Role::Enum, super::MAIN_ENUM);
        classes
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = &Loaded> {
        self.all.iter()
    }

    pub(crate) fn class(&self, id: LoadedClassId) -> Rc<ClassFile> {
        Rc::clone(&self[id].class)
    }

    /// Whether it is the enum that is being read, or one of its bodies.
    pub(crate) fn is_main_enum(&self, id: LoadedClassId) -> bool {
        self[id].owner == super::MAIN_ENUM
    }

    pub(crate) fn loaded(&self, name: &str) -> Option<LoadedClassId> {
        match self.named.get(name) {
            Some(&LoadState::Found(id)) => Some(id),
            _ => None,
        }
    }

    /// Whether the class was looked for, and has no sound file.
    pub(crate) fn is_missing(&self, name: &str) -> bool {
        matches!(self.named.get(name), Some(LoadState::Missing))
    }

    /// Loads a class whose initialiser is followed.
    pub(super) fn load_followed(&mut self, name: &str) -> Option<LoadedClassId> {
        self.find(name, false).filter(|&id| self[id].role != Role::Library)
    }

    /// Loads any class but the platform's, whose code differs between versions.
    pub(crate) fn load(&mut self, name: &str) -> Option<LoadedClassId> {
        self.find(name, !is_platform(name) || self.is_in_main_package(name))
    }

    pub(super) fn is_in_main_package(&self, name: &str) -> bool {
        package(name) == package(&self[super::MAIN_ENUM].class.name)
    }

    fn find(&mut self, name: &str, takes_library: bool) -> Option<LoadedClassId> {
        match self.named.get(name) {
            Some(LoadState::Skipped) if takes_library => {}
            None if self.named.len() < MAX_CLASSES => {}
            _ => return self.loaded(name),
        }

        // It stays missing if any of these steps fails.
        self.named.insert(name.to_owned(), LoadState::Missing);
        let bytes = (self.loader)(name)?;
        let file = File::open(&bytes).ok().filter(|file| file.name == name)?;
        let (role, owner) = self.role_of(&file);
        if role == Role::Library && !takes_library {
            self.named.insert(name.to_owned(), LoadState::Skipped);
            return None;
        }
        Some(self.add(file.decode().ok()?, role, owner))
    }

    fn role_of(&self, file: &File<'_>) -> (Role, LoadedClassId) {
        let main_enum = &self[super::MAIN_ENUM].class.name;
        let is_nested = file.name.strip_prefix(main_enum).is_some_and(|rest| rest.starts_with('$'));
        match self.loaded(&file.superclass).filter(|&id| self[id].class.is_enum) {
            Some(owner) => (Role::Enum, owner),
            None if file.is_enum => (Role::Enum, self.all.len()),
            None if !file.is_interface && (file.is_synthetic || is_nested) => {
                (Role::Helper, self.all.len())
            }
            None => (Role::Library, self.all.len()),
        }
    }

    fn add(&mut self, class: ClassFile, role: Role, owner: LoadedClassId) -> LoadedClassId {
        let id = self.all.len();
        let class = Rc::new(class);
        self.named.insert(class.name.clone(), LoadState::Found(id));
        let uses = if role == Role::Library { Uses::default() } else { Uses::within(&class) };
        if owner != id {
            let owner = &mut self.all[owner];
            owner.uses.add(&owner.class, &class);
        }

        self.all.push(Loaded {
            class,
            role,
            owner,
            stage: Stage::Unused,
            failure: None,
            may_run_interface_first: false,
            uses,
            has_nest: None,
        });
        id
    }

    /// Adds the code of a class's nest, which may use its private members, to its `uses`. Returns
    /// false if some of that code is missing.
    pub(super) fn search_nest(&mut self, id: LoadedClassId) -> bool {
        if self[id].has_nest.is_none() {
            self[id].has_nest = Some(self.try_search_nest(id).is_some());
        }
        self[id].has_nest == Some(true)
    }

    fn try_search_nest(&mut self, id: LoadedClassId) -> Option<()> {
        let class = self.class(id);
        let mut nest = match &class.nest_host {
            Some(host) => File::open(&(self.loader)(host)?).ok()?.nest_members().ok()?,
            None => class.nest_members.clone(),
        };

        nest.extend(class.nest_host.clone());
        if class.methods.iter().any(|method| method.companion_field().is_some()) {
            nest.extend(self.nested_in(&class.name)?);
        }
        nest.retain(|mate| {
            *mate != class.name && self.loaded(mate).is_none_or(|mate| self[mate].owner != id)
        });

        if nest.len() > MAX_NEST {
            return None;
        }
        for mate in nest {
            let bytes = (self.loader)(&mate)?;
            let file = File::open(&bytes).ok()?;
            if file.mentions(&class.name) {
                self[id].uses.add(&class, &file.decode().ok()?);
            }
        }
        Some(())
    }

    /// The classes inside this one, at any depth.
    fn nested_in(&mut self, outer: &str) -> Option<Vec<String>> {
        let prefix = format!("{outer}$");
        let mut found = vec![outer.to_owned()];
        let mut next = 0;
        while next < found.len() && found.len() <= MAX_NEST {
            for inner in File::open(&(self.loader)(&found[next])?).ok()?.inner_classes().ok()? {
                if inner.starts_with(&prefix) && !found.contains(&inner) {
                    found.push(inner);
                }
            }
            next += 1;
        }
        if next == found.len() { Some(found) } else { None }
    }

    /// The classes in which a member is looked for: a body's, and then its enum's.
    pub(crate) fn lineage(&self, id: LoadedClassId) -> [LoadedClassId; 2] {
        [id, self[id].owner]
    }

    /// Every interface that a class has, directly or not. They come depth first, as for Jackson.
    pub(crate) fn interfaces(&mut self, id: LoadedClassId) -> Vec<Interface> {
        let mut found = Vec::new();
        self.add_interfaces(self[id].owner, &mut found);
        found
    }

    fn add_interfaces(&mut self, id: LoadedClassId, found: &mut Vec<Interface>) {
        for name in &self.class(id).interfaces {
            if found.len() > MAX_NEST || found.iter().any(|known| known.name == *name) {
                continue;
            }
            // One that counts as missing stands for all those beyond the limit.
            let id = if found.len() < MAX_NEST { self.load(name) } else { None };
            found.push(Interface { name: name.clone(), id });
            if let Some(id) = id {
                self.add_interfaces(id, found);
            }
        }
    }

    /// The interface whose default method a class inherits.
    pub(super) fn default_method(
        &mut self,
        id: LoadedClassId,
        method: &Signature,
    ) -> Option<LoadedClassId> {
        let interfaces = self.interfaces(id);
        // A missing interface could override the method.
        if interfaces.iter().any(Interface::is_missing) {
            return None;
        }

        let mut declaring = Vec::new();
        for id in interfaces.iter().filter_map(|interface| interface.id) {
            let Some(declared) = self[id].class.method(method) else { continue };
            if !declared.modifiers.is_static && !declared.modifiers.is_private {
                declaring.push(id);
            }
        }

        // An interface's method overrides those of the interfaces that it extends.
        let overridden: Vec<_> = declaring.iter().flat_map(|&id| self.interfaces(id)).collect();
        declaring.retain(|&id| overridden.iter().all(|other| other.id != Some(id)));
        if let [only] = declaring[..] { Some(only) } else { None }
    }

    pub(super) fn field_id(&self, class: LoadedClassId, member: &MemberRef) -> Option<FieldId> {
        self.lineage(class).into_iter().find_map(|class| {
            let position = self[class].class.field_position(&member.signature)?;
            Some(FieldId { class, position })
        })
    }
}

impl Index<LoadedClassId> for Classes<'_> {
    type Output = Loaded;

    fn index(&self, id: LoadedClassId) -> &Loaded {
        &self.all[id]
    }
}

impl IndexMut<LoadedClassId> for Classes<'_> {
    fn index_mut(&mut self, id: LoadedClassId) -> &mut Loaded {
        &mut self.all[id]
    }
}
