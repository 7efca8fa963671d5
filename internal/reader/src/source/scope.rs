//! What the name of a variable means, by sections 6.4 to 6.6 and 7.5 of the Java Language
//! Specification.

use super::class_names::ResolvedClass;
use super::outline::ClassId;
use super::syntax::Access;
use super::unit::{FoundClass, Unit};
use crate::java::value::{ClassRef, Known, Unknown};

pub(super) enum Variable {
    /// A class, and a position among its fields.
    Field(ClassId, usize),
    /// An enum, and an ordinal.
    Constant(ClassId, usize),
    /// A static field of a class in another file.
    Elsewhere(ClassRef),
}

/// Where the static imports get a simple name from.
enum Imported<'a> {
    /// This class declares it.
    Found(FoundClass<'a>),
    /// Any of these classes may have it, since some file is missing.
    Unseen(Vec<String>),
}

impl<'a> Unit<'a> {
    /// The field or constant that `path` names, if that is sure. Local variables are the caller's
    /// job.
    pub(super) fn variable(self, scope: ClassId, path: &[String]) -> Option<Variable> {
        let (name, qualifier) = path.split_last()?;
        if qualifier.is_empty() {
            return self.unqualified(scope, name);
        }
        if self.has_variable_in(scope, qualifier) {
            return None;
        }
        match self.class(scope, qualifier)? {
            ResolvedClass::Here(class) => self.member(class, name),
            ResolvedClass::Elsewhere(class) => Some(Variable::Elsewhere(class)),
        }
    }

    /// Whether any name in `path` could be a field's, which comes before a class of that name.
    pub(super) fn has_variable_in(self, scope: ClassId, path: &[String]) -> bool {
        if self.is_variable(scope, &path[0]) {
            return true;
        }
        for position in 1..path.len() {
            if let Ok(Some(class)) = self.locate(scope, &path[..position]) {
                if class.may_have_field(&path[position]) {
                    return true;
                }
            }
        }
        false
    }

    /// Whether a field of this name is in sight.
    pub(super) fn is_variable(self, scope: ClassId, name: &str) -> bool {
        self.outline.outwards(scope).any(|class| self.found(class).may_have_field(name))
            || !matches!(self.imported(name), Ok(Imported::Unseen(_)))
    }

    /// Whether a method of this name is in sight, which comes before any import.
    pub(super) fn has_method_in_sight(self, scope: ClassId, name: &str) -> bool {
        for class in self.outline.outwards(scope) {
            let class = self.found(class);
            let hierarchy = class.hierarchy();
            let mut classes = hierarchy.found.iter().chain([&class]);
            if hierarchy.doubt.is_some()
                || classes.any(|class| class.members().method_names.contains(name))
            {
                return true;
            }
        }
        false
    }

    /// The enum of this file whose constant `path` means, and the constant's ordinal.
    pub(super) fn constant(self, scope: ClassId, path: &[String]) -> Option<(ClassId, usize)> {
        match self.variable(scope, path)? {
            Variable::Constant(class, ordinal) => Some((class, ordinal)),
            Variable::Field(..) | Variable::Elsewhere(_) => None,
        }
    }

    /// The field or constant that a class declares or inherits, if that is sure.
    pub(super) fn member(self, class: ClassId, name: &str) -> Option<Variable> {
        self.variable_of(self.found(class).field_owner(name).ok()??, name)
    }

    /// What a simple name means, unless something that can't be seen from here could hide that.
    fn unqualified(self, scope: ClassId, name: &str) -> Option<Variable> {
        let mut has_unseen_supertype = false;
        for class in self.outline.outwards(scope) {
            if let Some(owner) = self.found(class).field_owner(name).ok()? {
                return if has_unseen_supertype { None } else { self.variable_of(owner, name) };
            }
            // A local class sees the variables of the method around it.
            if !self.outline.classes[class].is_member() {
                return None;
            }
            has_unseen_supertype |= !self.found(class).hierarchy().is_complete();
        }
        if self.outline.implicit_class.is_some() {
            return None;
        }

        // A supertype whose file is missing is trusted not to hide what another file declares.
        match self.imported(name).ok()? {
            Imported::Found(owner) if owner.unit.file == self.file && has_unseen_supertype => None,
            Imported::Found(owner) => self.variable_of(owner, name),
            Imported::Unseen(candidates) if candidates.len() == 1 => {
                Some(Variable::Elsewhere(ClassRef { candidates, is_generic: false }))
            }
            Imported::Unseen(_) => None,
        }
    }

    /// The imports by name come first. One of those may bring in only a method.
    fn imported(self, name: &str) -> Known<Imported<'a>> {
        let mut unseen = Vec::new();
        for is_on_demand in [false, true] {
            for import in &self.outline.imports {
                let path = match import.prefix_of(name) {
                    _ if !import.is_static || import.is_on_demand != is_on_demand => continue,
                    _ if is_on_demand => &import.path[..],
                    Some(prefix) => prefix,
                    None => continue,
                };

                let path = path.join(".");
                let Some(class) = self.search(&ClassRef::exactly(&path))? else {
                    unseen.push(path);
                    continue;
                };
                match class.field_owner(name)? {
                    Some(owner) if self.can_import(owner, name) => {
                        return Ok(Imported::Found(owner));
                    }
                    None if !class.hierarchy().is_complete() => unseen.push(path),
                    _ => {}
                }
            }
            if !unseen.is_empty() {
                break;
            }
        }
        Ok(Imported::Unseen(unseen))
    }

    fn can_import(self, owner: FoundClass<'_>, name: &str) -> bool {
        let members = owner.members();
        let Some(&field) = members.field_named.get(name) else { return true };
        let modifiers = &members.fields[field].modifiers;
        let is_in_package = owner.package() == self.outline.package;
        let least = if is_in_package { Access::Package } else { Access::Public };
        modifiers.is_static && modifiers.access() >= least
    }

    /// What `owner` itself declares under this name.
    fn variable_of(self, owner: FoundClass<'_>, name: &str) -> Option<Variable> {
        if owner.unit.file != self.file {
            return Some(Variable::Elsewhere(owner.class_ref()));
        }
        let members = owner.members();
        match members.field_named.get(name) {
            Some(&field) => Some(Variable::Field(owner.id, field)),
            None => Some(Variable::Constant(owner.id, *members.constant_named.get(name)?)),
        }
    }
}

impl FoundClass<'_> {
    /// The class that declares the field or constant which this one has under that name.
    pub(super) fn field_owner(self, name: &str) -> Known<Option<Self>> {
        self.owner(&|class| class.declared_field(name))
    }

    fn may_have_field(self, name: &str) -> bool {
        !matches!(self.field_owner(name), Ok(None))
    }

    pub(super) fn declared_field(self, name: &str) -> Known<Option<Access>> {
        let members = self.members();
        if let Some(&field) = members.field_named.get(name) {
            Ok(Some(members.fields[field].modifiers.access()))
        } else if members.constant_named.contains_key(name) {
            Ok(Some(Access::Public))
        } else if members.unreadable.is_some()
            || members.header.components.iter().any(|c| c == name)
        {
            Err(Unknown::new("a member that is not understood could have that name"))
        } else {
            Ok(None)
        }
    }
}
