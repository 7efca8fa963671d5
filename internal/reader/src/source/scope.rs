//! What a name means in a class, by chapter 6 of the Java Language Specification.

use std::cell::Cell;

use super::outline::ClassId;
use super::syntax::{ElementName, TypeName};
use super::unit::{Ancestry, Digest, Unit};
use crate::java::value::{ClassRef, Type};

const MAX_ANCESTORS: usize = 64;

/// Interfaces of the JDK that enums often implement, and that have no constants.
const WITHOUT_CONSTANTS: [&str; 6] = [
    "java.io.Serializable",
    "java.lang.CharSequence",
    "java.lang.Cloneable",
    "java.lang.Object",
    "java.lang.Runnable",
    "java.util.Comparator",
];

pub(super) enum Class {
    Here(ClassId),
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
                Some(Class::Here(class)) => {
                    Type::Class(ClassRef { is_generic, ..self.class_ref(class) }.into())
                }
                Some(Class::Elsewhere(class)) => Type::of_class(ClassRef { is_generic, ..class }),
                None => Type::Class(ClassRef::default().into()),
            },
        };
        element.with_dimensions(name.dimensions)
    }

    pub(super) fn class_ref(self, class: ClassId) -> ClassRef {
        ClassRef::exactly(&self.outline.binary_name(class))
    }

    /// `None` if `path` is no class, or if what it means is not sure.
    pub(super) fn class(self, scope: ClassId, path: &[String]) -> Option<Class> {
        let is_unsure = Cell::new(false);
        let is_declared_here = self.indexes.classes_named.contains_key(path.first()?);
        let found = self.class_by(Some(scope), path, |class, name| {
            let ancestors = self.ancestry(class).classes.iter();
            let mut members =
                ancestors.filter_map(|&owner| Some((owner, self.nested(Some(owner), name)?)));
            match members.next() {
                Some((owner, member)) if owner == class || !self.is_private(member) => {
                    return Some(member);
                }
                // It is not inherited, but may or may not hide the next.
                Some(_) if members.next().is_some() => is_unsure.set(true),
                _ => {}
            }
            if is_declared_here
                && self.inherits_from_beside(class, |digest| digest.class_names.contains(name))
            {
                is_unsure.set(true);
            }
            None
        });
        found.filter(|_| !is_unsure.get())
    }

    fn is_private(self, class: ClassId) -> bool {
        self.members(class).header.modifiers.is_private
    }

    fn class_by(
        self,
        scope: Option<ClassId>,
        path: &[String],
        member: impl Fn(ClassId, &str) -> Option<ClassId>,
    ) -> Option<Class> {
        let (first, rest) = path.split_first()?;
        let descend = |outer| rest.iter().try_fold(outer, |outer, name| member(outer, name));
        for id in scope.into_iter().flat_map(|scope| self.outline.outwards(scope)) {
            let class = &self.outline.classes[id];
            if let Some(outer) = member(id, first).or((class.simple_name() == first).then_some(id))
            {
                return descend(outer).map(Class::Here);
            }
            if !class.is_member() && self.indexes.local_class_names.contains(first) {
                return None;
            }
        }

        match self.nested(None, first) {
            Some(outer) => descend(outer).map(Class::Here),
            None => match self.by_canonical_name(self.candidates(first, &path.join("."))) {
                // No import brings in a private class, so the name may be that of one in another file.
                Class::Here(class) if rest.is_empty() && self.is_private(class) => None,
                class => Some(class),
            },
        }
    }

    fn nested(self, outer: Option<ClassId>, name: &str) -> Option<ClassId> {
        self.indexes.nested.get(&outer)?.get(name).copied()
    }

    /// What the imports make of a name that this file doesn't declare.
    fn candidates(self, first: &str, dotted: &str) -> Vec<String> {
        let (on_demand, single): (Vec<_>, Vec<_>) =
            self.indexes.imports.iter().partition(|import| import.is_on_demand);
        let qualify =
            |prefix: &str| format!("{prefix}.{dotted}").trim_start_matches('.').to_owned();
        let imported = single.iter().filter_map(|import| import.path.split_last());
        if let Some((_, prefix)) = imported.into_iter().find(|(last, _)| *last == first) {
            return vec![qualify(&prefix.join("."))];
        }
        let mut candidates = vec![qualify(&self.outline.package), qualify("java.lang")];
        candidates.extend(on_demand.iter().map(|import| qualify(&import.path.join("."))));
        candidates.push(dotted.to_owned());
        candidates
    }

    pub(super) fn by_canonical_name(self, candidates: Vec<String>) -> Class {
        let here = candidates.iter().find_map(|name| {
            let path = match self.outline.package.as_str() {
                "" => name,
                package => name.strip_prefix(package)?.strip_prefix('.')?,
            };
            path.split('.').try_fold(None, |outer, name| self.nested(outer, name).map(Some))?
        });
        here.map_or(Class::Elsewhere(ClassRef { candidates, is_generic: false }), Class::Here)
    }

    pub(super) fn ancestry(self, class: ClassId) -> &'a Ancestry {
        self.indexes.classes[class].ancestry.get_or_init(|| {
            let mut ancestry =
                Ancestry { classes: vec![class], elsewhere: Vec::new(), is_open: false };
            let mut next = 0;
            while let Some(&heir) = ancestry.classes.get(next) {
                next += 1;
                let scope = self.outline.classes[heir].parent;
                for path in &self.members(heir).header.supertypes {
                    // Not through inherited classes, which would ask for this very ancestry.
                    let found =
                        self.class_by(scope, path, |outer, name| self.nested(Some(outer), name));
                    match found.filter(|_| !self.may_be_inherited(scope, path)) {
                        Some(Class::Here(ancestor)) if ancestry.classes.contains(&ancestor) => {}
                        Some(Class::Here(ancestor)) if ancestry.classes.len() < MAX_ANCESTORS => {
                            ancestry.classes.push(ancestor);
                        }
                        Some(Class::Elsewhere(class)) if has_no_constants(&class) => {}
                        Some(Class::Elsewhere(class)) => {
                            ancestry.is_open = true;
                            ancestry.elsewhere.push(class);
                        }
                        _ => ancestry.is_open = true,
                    }
                }
            }
            ancestry
        })
    }

    /// Whether a class's name could mean a member of a class that one around `scope` extends.
    fn may_be_inherited(self, scope: Option<ClassId>, path: &[String]) -> bool {
        let around = || scope.into_iter().flat_map(|scope| self.outline.outwards(scope));
        let supertypes = around().flat_map(|outer| &self.members(outer).header.supertypes);
        let namesakes = path.first().and_then(|first| self.indexes.classes_named.get(first));
        let is_out_of_sight = |&namesake: &ClassId| {
            let parent = self.outline.classes[namesake].parent;
            parent.is_some_and(|parent| around().all(|outer| outer != parent))
        };
        supertypes.count() > 0 && namesakes.is_some_and(|all| all.iter().any(is_out_of_sight))
    }

    /// The field or constant that `path` names, if that is sure. It knows of no local variables.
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
        self.outline.outwards(scope).any(|class| self.inheritable(class, name).next().is_some())
            || matches!(self.imported(name), Some(Variable::Field(..) | Variable::Constant(..)))
    }

    /// Whether a method of this name is in sight, which comes before any import.
    pub(super) fn has_method_in_sight(self, scope: ClassId, name: &str) -> bool {
        self.outline.outwards(scope).any(|class| {
            self.members(class).method_names.contains(name) || self.inherits_method(class, name)
        })
    }

    pub(super) fn inherits_method(self, class: ClassId, name: &str) -> bool {
        let mut ancestors = self.ancestry(class).classes[1..].iter();
        ancestors.any(|&ancestor| self.members(ancestor).method_names.contains(name))
            || self.inherits_from_beside(class, |digest| digest.method_names.contains(name))
    }

    fn inherits_from_beside(self, class: ClassId, has: impl Fn(&Digest) -> bool) -> bool {
        self.digests(&self.ancestry(class).elsewhere).0.iter().any(|digest| has(digest))
    }

    fn unqualified(self, scope: ClassId, name: &str) -> Option<Variable> {
        let mut could_be_hidden = false;
        for class in self.outline.outwards(scope) {
            if let Some(variable) = self.member(class, name) {
                return (!could_be_hidden).then_some(variable);
            }
            let members = self.members(class);
            could_be_hidden |= self.ancestry(class).is_open
                || self.inheritable(class, name).next().is_some()
                || members.unreadable.is_some()
                || members.header.components.iter().any(|component| component == name)
                // By a local variable of the method around it.
                || !self.outline.classes[class].is_member();
        }
        could_be_hidden |= self.outline.implicit_class.is_some();

        let variable = self.imported(name)?;
        let is_hidden = match &variable {
            // The files that could hide it are asked, and those that are not at hand are trusted.
            Variable::Elsewhere(class) if could_be_hidden => {
                matches!(Type::of_class(class.clone()), Type::Boxed(_))
                    || self.outline.outwards(scope).any(|outer| self.may_inherit_field(outer, name))
            }
            _ => could_be_hidden,
        };
        if is_hidden { None } else { Some(variable) }
    }

    fn may_inherit_field(self, class: ClassId, name: &str) -> bool {
        self.inheritable(class, name).next().is_some()
            || self.inherits_from_beside(class, |digest| digest.field_names.contains(name))
    }

    /// The enum of this file whose constant `path` means, and the constant's ordinal.
    pub(super) fn constant(self, scope: ClassId, path: &[String]) -> Option<(ClassId, usize)> {
        match self.variable(scope, path)? {
            Variable::Constant(class, ordinal) => Some((class, ordinal)),
            Variable::Field(..) | Variable::Elsewhere(_) => None,
        }
    }

    pub(super) fn imported(self, name: &str) -> Option<Variable> {
        let owner = |path: &[String]| self.by_canonical_name(vec![path.join(".")]);
        let mut on_demand = Vec::new();
        for import in self.indexes.imports.iter().filter(|import| import.is_static) {
            match import.path.split_last() {
                _ if import.is_on_demand => {
                    on_demand.push(self.static_member(owner(&import.path), name))
                }
                Some((last, path)) if last == name => return self.static_member(owner(path), name),
                _ => {}
            }
        }

        let mut candidates = Vec::new();
        for variable in on_demand.into_iter().flatten() {
            match variable {
                Variable::Elsewhere(class) => candidates.extend(class.candidates),
                Variable::Field(class, field) if !self.is_importable(class, field) => {}
                here => return Some(here),
            }
        }
        (candidates.len() == 1)
            .then_some(Variable::Elsewhere(ClassRef { candidates, is_generic: false }))
    }

    fn is_importable(self, class: ClassId, field: usize) -> bool {
        let modifiers = &self.members(class).fields[field].modifiers;
        modifiers.is_static && !modifiers.is_private
    }

    fn static_member(self, class: Class, name: &str) -> Option<Variable> {
        match class {
            Class::Here(class) => self.member(class, name),
            Class::Elsewhere(class) => Some(Variable::Elsewhere(class)),
        }
    }

    /// Declared or inherited, if that is sure. Where two are inherited, a nearer one hides the
    /// other, or javac refuses the name.
    fn member(self, class: ClassId, name: &str) -> Option<Variable> {
        self.declared(class, name).next().filter(|member| self.is_inherited(class, member))
    }

    /// All that a class could have under a name, though a private field may stand in their way.
    fn inheritable(self, class: ClassId, name: &str) -> impl Iterator<Item = Variable> {
        self.declared(class, name).filter(move |member| self.is_inherited(class, member))
    }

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

fn has_no_constants(class: &ClassRef) -> bool {
    WITHOUT_CONSTANTS.iter().any(|name| class.is(name))
        || matches!(&class.candidates[..], [only] if only.starts_with("java.util.function."))
}
