//! What a name means in a class, by chapter 6 of the Java Language Specification.

use super::outline::ClassId;
use super::supertypes::{FoundClass, MAX_ANCESTORS};
use super::syntax::{ElementName, TypeName};
use super::unit::{Ancestry, Unit};
use crate::java::value::{ClassRef, Type};

/// Interfaces of the JDK that enums often implement, and that have no constants.
const WITHOUT_CONSTANTS: [&str; 6] = [
    "java.io.Serializable",
    "java.lang.CharSequence",
    "java.lang.Cloneable",
    "java.lang.Object",
    "java.lang.Runnable",
    "java.util.Comparator",
];

/// What the name of a class means.
pub(super) enum ResolvedClass {
    /// Declared in this file.
    Here(ClassId),
    /// Declared in another file, which may have any of several canonical names.
    Elsewhere(ClassRef),
}

pub(super) enum Variable {
    /// A class, and a position among its fields.
    Field(ClassId, usize),
    /// An enum, and an ordinal.
    Constant(ClassId, usize),
    /// A static field of a class in another file.
    Elsewhere(ClassRef),
}

impl<'a> Unit<'a> {
    pub(super) fn resolve_type(self, scope: ClassId, name: &TypeName) -> Type {
        let element = match name.element {
            ElementName::Primitive(primitive) => Type::Primitive(primitive),
            ElementName::Class { ref path, is_generic } => match self.class(scope, path) {
                Some(ResolvedClass::Here(class)) => {
                    Type::Class(ClassRef { is_generic, ..self.class_ref(class) }.into())
                }
                Some(ResolvedClass::Elsewhere(class)) => {
                    Type::of_class(ClassRef { is_generic, ..class })
                }
                None => Type::Class(ClassRef::default().into()),
            },
        };
        element.with_dimensions(name.dimensions)
    }

    pub(super) fn class_ref(self, class: ClassId) -> ClassRef {
        ClassRef::exactly(&self.outline.binary_name(class))
    }

    /// The class that `path` names in `scope`. `None` if it names no class, or if that is not sure.
    pub(super) fn class(self, scope: ClassId, path: &[String]) -> Option<ResolvedClass> {
        let mut is_unsure = false;
        let mut inherited = None;
        let found = self.resolve_class(Some(scope), path, |class, name| {
            let mut members = self.member_classes(class, name);
            if let Some((owner, member)) = members.next() {
                if owner == class || !self.is_private(member) {
                    return Some(member);
                }
                // A private class is not inherited, but may or may not hide the next of its name.
                is_unsure |= members.next().is_some();
            }

            if inherited.is_none() && name == path[0] {
                let mut supertypes = self.other_supertypes(class).found.into_iter();
                inherited = supertypes.find_map(|FoundClass { unit, id }| {
                    Some(FoundClass { unit, id: unit.nested(Some(id), name)? })
                });
            }
            None
        });

        match inherited {
            _ if is_unsure => None,
            None => found,
            Some(member) if member.unit.is_private(member.id) => None,
            Some(member) => {
                let name = [&member.class_ref().candidates, &path[1..]].concat().join(".");
                Some(ResolvedClass::Elsewhere(ClassRef::exactly(&name)))
            }
        }
    }

    /// Each ancestor that has a member class of this name, with that class. The nearest is first.
    fn member_classes(
        self,
        class: ClassId,
        name: &str,
    ) -> impl Iterator<Item = (ClassId, ClassId)> {
        let ancestors = self.ancestry(class).classes.iter();
        ancestors.filter_map(move |&owner| Some((owner, self.nested(Some(owner), name)?)))
    }

    fn is_private(self, class: ClassId) -> bool {
        self.members(class).header.modifiers.is_private
    }

    /// Resolves `path`, given how to find a class's member class by its name.
    fn resolve_class(
        self,
        scope: Option<ClassId>,
        path: &[String],
        mut member_class: impl FnMut(ClassId, &str) -> Option<ClassId>,
    ) -> Option<ResolvedClass> {
        let (first, rest) = path.split_first()?;

        // The classes around the scope come first, from the inside out.
        let mut outermost = None;
        for id in self.enclosing(scope) {
            let class = &self.outline.classes[id];
            outermost = member_class(id, first);
            if outermost.is_none() && class.simple_name() == first {
                outermost = Some(id);
            }
            if outermost.is_some() {
                break;
            }
            if !class.is_member() && self.indexes.local_class_names.contains(first) {
                return None;
            }
        }

        // Then come the file's top-level classes, and then the imports.
        let Some(mut class) = outermost.or_else(|| self.nested(None, first)) else {
            return match self.by_canonical_name(self.candidates(first, &path.join("."))) {
                // No import brings in a private class, so the name may be that of one in another
                // file.
                ResolvedClass::Here(class) if rest.is_empty() && self.is_private(class) => None,
                class => Some(class),
            };
        };
        for name in rest {
            class = member_class(class, name)?;
        }
        Some(ResolvedClass::Here(class))
    }

    /// The scope and each class around it. The top level of the file is `None`, and has none.
    fn enclosing(self, scope: Option<ClassId>) -> impl Iterator<Item = ClassId> {
        scope.into_iter().flat_map(move |scope| self.outline.outwards(scope))
    }

    fn nested(self, outer: Option<ClassId>, name: &str) -> Option<ClassId> {
        self.indexes.nested.get(&outer)?.get(name).copied()
    }

    /// The canonical names that a class could have, if this file doesn't declare it.
    ///
    /// `dotted` is the name as it is written, and `first` is its first segment.
    fn candidates(self, first: &str, dotted: &str) -> Vec<String> {
        let mut candidates =
            vec![qualify(&self.outline.package, dotted), qualify("java.lang", dotted)];
        for import in &self.outline.imports {
            if import.is_on_demand {
                candidates.push(qualify(&import.path.join("."), dotted));
            } else if let Some(prefix) = import.prefix_of(first) {
                // An import by name hides all the others.
                return vec![qualify(&prefix.join("."), dotted)];
            }
        }
        candidates.push(dotted.to_owned());
        candidates
    }

    fn by_canonical_name(self, candidates: Vec<String>) -> ResolvedClass {
        match candidates.iter().find_map(|name| self.declared_class(name)) {
            Some(class) => ResolvedClass::Here(class),
            None => ResolvedClass::Elsewhere(ClassRef { candidates, is_generic: false }),
        }
    }

    pub(super) fn declared_class(self, canonical_name: &str) -> Option<ClassId> {
        let path = match self.outline.package.as_str() {
            "" => canonical_name,
            package => canonical_name.strip_prefix(package)?.strip_prefix('.')?,
        };
        let mut class = None;
        for name in path.split('.') {
            class = Some(self.nested(class, name)?);
        }
        class
    }

    pub(super) fn ancestry(self, class: ClassId) -> &'a Ancestry {
        self.indexes.classes[class].ancestry.get_or_init(|| self.find_ancestry(class))
    }

    /// Goes through the supertypes breadth first, so that the nearest come first.
    fn find_ancestry(self, class: ClassId) -> Ancestry {
        let mut ancestry =
            Ancestry { classes: vec![class], elsewhere: Vec::new(), has_unresolved: false };
        let mut next = 0;
        while let Some(&subclass) = ancestry.classes.get(next) {
            next += 1;
            for path in &self.members(subclass).header.supertypes {
                match self.supertype(subclass, path) {
                    Some(ResolvedClass::Here(ancestor)) if ancestry.classes.contains(&ancestor) => {
                    }
                    Some(ResolvedClass::Here(ancestor))
                        if ancestry.classes.len() < MAX_ANCESTORS =>
                    {
                        ancestry.classes.push(ancestor);
                    }
                    Some(ResolvedClass::Elsewhere(class)) if has_no_constants(&class) => {}
                    Some(ResolvedClass::Elsewhere(class)) => ancestry.elsewhere.push(class),
                    _ => ancestry.has_unresolved = true,
                }
            }
        }
        ancestry
    }

    /// The class that `path` names after `extends` or `implements`, if that is sure.
    fn supertype(self, subclass: ClassId, path: &[String]) -> Option<ResolvedClass> {
        // Inherited classes are not searched, since that would need the ancestry that is being
        // found.
        let scope = self.outline.classes[subclass].parent;
        if self.may_be_inherited(scope, path) {
            return None;
        }
        self.resolve_class(scope, path, |outer, name| self.nested(Some(outer), name))
    }

    /// Whether `path` could start with a member class that a class around `scope` inherits.
    fn may_be_inherited(self, scope: Option<ClassId>, path: &[String]) -> bool {
        if self.enclosing(scope).all(|outer| self.members(outer).header.supertypes.is_empty()) {
            return false;
        }
        let Some(same_named) = path.first().and_then(|first| self.indexes.classes_named.get(first))
        else {
            return false;
        };

        // Only inheritance can bring the member of a class that is not around `scope` into sight.
        let mut parents = same_named.iter().filter_map(|&class| self.outline.classes[class].parent);
        parents.any(|parent| self.enclosing(scope).all(|outer| outer != parent))
    }

    /// The field or constant that `path` names, if that is sure. Local variables are the caller's
    /// job.
    pub(super) fn variable(self, scope: ClassId, path: &[String]) -> Option<Variable> {
        let (name, qualifier) = path.split_last()?;
        let Some(first) = qualifier.first() else {
            return self.unqualified(scope, name);
        };
        if self.is_variable(scope, first) {
            return None;
        }
        self.static_member(self.class(scope, qualifier)?, name)
    }

    /// Whether a field of this name is in sight, which comes before any class.
    pub(super) fn is_variable(self, scope: ClassId, name: &str) -> bool {
        self.outline.outwards(scope).any(|class| self.may_have_field(class, name))
            || matches!(self.imported(name), Some(Variable::Field(..) | Variable::Constant(..)))
    }

    /// Whether a method of this name is in sight, which comes before any import.
    pub(super) fn has_method_in_sight(self, scope: ClassId, name: &str) -> bool {
        let mut classes = self.outline.outwards(scope).flat_map(|class| self.hierarchy(class));
        classes.any(|class| class.members().method_names.contains(name))
    }

    /// What a simple name means, unless something that can't be seen from here could hide that.
    fn unqualified(self, scope: ClassId, name: &str) -> Option<Variable> {
        let mut has_unseen_supertype = false;
        for class in self.outline.outwards(scope) {
            if let Some(variable) = self.member(class, name) {
                return if has_unseen_supertype { None } else { Some(variable) };
            }

            let members = self.members(class);
            // A local class sees the variables of the method around it.
            let is_local = !self.outline.classes[class].is_member();
            if is_local
                || self.may_have_field(class, name)
                || members.unreadable.is_some()
                || members.header.components.iter().any(|component| component == name)
            {
                return None;
            }
            has_unseen_supertype |= self.has_unseen_supertype(class);
        }

        // A supertype whose file is missing is trusted not to hide what another file declares.
        match self.imported(name)? {
            _ if self.outline.implicit_class.is_some() => None,
            Variable::Field(..) | Variable::Constant(..) if has_unseen_supertype => None,
            variable => Some(variable),
        }
    }

    /// The enum of this file whose constant `path` means, and the constant's ordinal.
    pub(super) fn constant(self, scope: ClassId, path: &[String]) -> Option<(ClassId, usize)> {
        match self.variable(scope, path)? {
            Variable::Constant(class, ordinal) => Some((class, ordinal)),
            Variable::Field(..) | Variable::Elsewhere(_) => None,
        }
    }

    /// What the static imports make of a simple name.
    pub(super) fn imported(self, name: &str) -> Option<Variable> {
        let mut on_demand = Vec::new();
        for import in self.outline.imports.iter().filter(|import| import.is_static) {
            if import.is_on_demand {
                on_demand.extend(self.imported_from(&import.path, name));
            } else if let Some(class) = import.prefix_of(name) {
                return self.imported_from(class, name);
            }
        }

        let mut candidates = Vec::new();
        for variable in on_demand {
            match variable {
                Variable::Elsewhere(class) => match self.find(&class) {
                    Some(found) if self.can_import(found, name) => {
                        return Some(Variable::Elsewhere(class));
                    }
                    Some(found) if !found.unit.has_unseen_supertype(found.id) => {}
                    _ => candidates.extend(class.candidates),
                },
                Variable::Field(class, field) if !self.is_importable(class, field) => {}
                here => return Some(here),
            }
        }
        // Among several classes whose files are missing, there is no telling which has the field.
        if candidates.len() != 1 {
            return None;
        }
        Some(Variable::Elsewhere(ClassRef { candidates, is_generic: false }))
    }

    fn imported_from(self, class: &[String], name: &str) -> Option<Variable> {
        self.static_member(self.by_canonical_name(vec![class.join(".")]), name)
    }

    fn can_import(self, FoundClass { unit, id }: FoundClass<'_>, name: &str) -> bool {
        match unit.member(id, name) {
            Some(Variable::Field(owner, field)) => {
                let is_accessible = unit.members(owner).fields[field].modifiers.is_public
                    || unit.outline.package == self.outline.package;
                is_accessible && unit.is_importable(owner, field)
            }
            other => other.is_some(),
        }
    }

    fn is_importable(self, class: ClassId, field: usize) -> bool {
        let modifiers = &self.members(class).fields[field].modifiers;
        modifiers.is_static && !modifiers.is_private
    }

    fn static_member(self, class: ResolvedClass, name: &str) -> Option<Variable> {
        match class {
            ResolvedClass::Here(class) => self.member(class, name),
            ResolvedClass::Elsewhere(class) => Some(Variable::Elsewhere(class)),
        }
    }

    /// The field or constant that a class declares or inherits, if that is sure.
    ///
    /// Only the nearest counts: it hides the others, or else javac would refuse the name.
    pub(super) fn member(self, class: ClassId, name: &str) -> Option<Variable> {
        if let Some(member) = self.declared(class, name).next() {
            return if self.is_inherited(class, &member) { Some(member) } else { None };
        }

        let mut is_in_package = true;
        for supertype in self.other_supertypes(class).found {
            is_in_package &= supertype.unit.outline.package == self.outline.package;
            let members = supertype.members();
            let Some(&field) = members.field_named.get(name) else { continue };
            let modifiers = &members.fields[field].modifiers;
            let is_inherited = modifiers.is_public || is_in_package && !modifiers.is_private;
            return if is_inherited {
                Some(Variable::Elsewhere(supertype.class_ref()))
            } else {
                None
            };
        }
        None
    }

    /// Whether a class could have a field of this name, even if a private one stands in its way.
    fn may_have_field(self, class: ClassId, name: &str) -> bool {
        if self.declared(class, name).any(|member| self.is_inherited(class, &member)) {
            return true;
        }
        self.other_supertypes(class).found.iter().any(|supertype| {
            let members = supertype.members();
            let field = members.field_named.get(name).map(|&field| &members.fields[field]);
            members.unreadable.is_some() || field.is_some_and(|field| !field.modifiers.is_private)
        })
    }

    /// What the class and its ancestors declare under this name. The nearest is first.
    fn declared(self, class: ClassId, name: &str) -> impl Iterator<Item = Variable> {
        self.ancestry(class).classes.iter().filter_map(move |&owner| {
            let members = self.members(owner);
            match members.field_named.get(name) {
                Some(&field) => Some(Variable::Field(owner, field)),
                None => Some(Variable::Constant(owner, *members.constant_named.get(name)?)),
            }
        })
    }

    fn is_inherited(self, class: ClassId, variable: &Variable) -> bool {
        match *variable {
            Variable::Field(owner, field) => {
                owner == class || !self.members(owner).fields[field].modifiers.is_private
            }
            _ => true,
        }
    }
}

fn qualify(prefix: &str, name: &str) -> String {
    if prefix.is_empty() { name.to_owned() } else { format!("{prefix}.{name}") }
}

fn has_no_constants(class: &ClassRef) -> bool {
    WITHOUT_CONSTANTS.iter().any(|name| class.is(name))
        || matches!(&class.candidates[..], [only] if only.starts_with("java.util.function."))
}
