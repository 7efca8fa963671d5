//! What the name of a class means, by sections 6.4 to 6.6 and 7.5 of the Java Language
//! Specification.

use super::outline::ClassId;
use super::syntax::{Access, ElementName, TypeName};
use super::unit::{FoundClass, Unit};
use crate::java::value::{ClassRef, Known, Type, Unknown};
use crate::printable;

/// A class as an evaluator sees it.
pub(super) enum ResolvedClass {
    /// Declared in this file.
    Here(ClassId),
    /// Declared in another file, which may have any of several canonical names.
    Elsewhere(ClassRef),
}

/// What a name means, as far as that takes no search of the imports.
pub(super) enum Named<'a> {
    Found(FoundClass<'a>),
    /// [`Unit::search`] tells which of these it is.
    OneOf(ClassRef),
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

    /// The class that `path` names in `scope`. `None` if it names no class, or if that is not sure.
    pub(super) fn class(self, scope: ClassId, path: &[String]) -> Option<ResolvedClass> {
        Some(match self.resolve(Some(scope), path).ok()? {
            Named::Found(class) if class.unit.file == self.file => ResolvedClass::Here(class.id),
            Named::Found(class) => ResolvedClass::Elsewhere(class.class_ref()),
            Named::OneOf(class) => ResolvedClass::Elsewhere(class),
        })
    }

    /// The same class, if its file is on the class path.
    pub(super) fn locate(self, scope: ClassId, path: &[String]) -> Known<Option<FoundClass<'a>>> {
        match self.resolve(Some(scope), path)? {
            Named::Found(class) => Ok(Some(class)),
            Named::OneOf(class) => self.search(&class),
        }
    }

    /// The top level of the file is the scope `None`.
    pub(super) fn resolve(self, scope: Option<ClassId>, path: &[String]) -> Known<Named<'a>> {
        let Some((first, rest)) = path.split_first() else { return Err(unclear("")) };
        if self.outline.is_compiled {
            return Ok(Named::OneOf(ClassRef::exactly(&path.join("."))));
        }
        if let Some(outermost) = self.in_scope(scope, first)? {
            return outermost.walk(rest)?.map(Named::Found).ok_or_else(|| unclear(&path.join(".")));
        }

        let candidates = self.candidates(path);
        for name in &candidates {
            match self.declared_class(name) {
                // No import brings in a private class.
                Some(class) if rest.is_empty() && class.access() == Access::Private => {}
                Some(class) => return Ok(Named::Found(class)),
                None => {}
            }
        }
        Ok(Named::OneOf(ClassRef { candidates, is_generic: false }))
    }

    /// Searches the classes around the scope from the inside out, and then the file's top level.
    fn in_scope(self, scope: Option<ClassId>, name: &str) -> Known<Option<FoundClass<'a>>> {
        let mut enclosing = scope;
        while let Some(id) = enclosing {
            let class = &self.outline.classes[id];
            if let Some(member) = self.found(id).member_class(name)? {
                return Ok(Some(member));
            }
            if class.simple_name() == name {
                return Ok(Some(self.found(id)));
            }
            if !class.is_member() && self.indexes.local_class_names.contains(name) {
                return Err(Unknown::new(format!("`{}` may be a local class", printable(name))));
            }
            enclosing = class.parent;
        }
        Ok(self.nested(None, name).map(|id| self.found(id)))
    }

    /// The canonical names that a class could have, if this file doesn't declare it.
    fn candidates(self, path: &[String]) -> Vec<String> {
        let dotted = path.join(".");
        let package = &self.outline.package;
        let mut candidates = vec![qualify(package, &dotted), qualify("java.lang", &dotted)];
        for import in &self.outline.imports {
            if import.is_on_demand {
                candidates.push(qualify(&import.path.join("."), &dotted));
            } else if let Some(prefix) = import.prefix_of(&path[0]) {
                // An import by name hides all the others.
                return vec![qualify(&prefix.join("."), &dotted)];
            }
        }

        // Next comes a class of the package, which hides even `java.lang`'s.
        if self.compilation.files.may_have(&qualify(package, &path[0])) {
            candidates.truncate(1);
        } else if path.len() > 1 {
            candidates.push(dotted);
        }
        candidates
    }

    /// Like [`search`](Self::search), for when it doesn't matter why there is no class.
    pub(super) fn find(self, class: &ClassRef) -> Option<FoundClass<'a>> {
        self.search(class).ok()?
    }

    /// Looks on the class path for the names that a class may have.
    pub(super) fn search(self, class: &ClassRef) -> Known<Option<FoundClass<'a>>> {
        if let [name] = &class.candidates[..] {
            return self.by_canonical_name(name);
        }

        // An import with `*` brings in only what is accessible. If that leaves two, javac has a
        // finer rule by which it takes one, or it would have refused the name.
        let mut only = None;
        for name in &class.candidates {
            let Some(found) = self.by_canonical_name(name)? else { continue };
            if !found.is_accessible_in(&self.outline.package) {
                continue;
            }
            if only.replace(found).is_some_and(|other| other != found) {
                return Err(unclear(class.sure_name()));
            }
        }
        Ok(only)
    }

    fn by_canonical_name(self, name: &str) -> Known<Option<FoundClass<'a>>> {
        for unit in [self, self.compilation.own()] {
            if let Some(class) = unit.declared_class(name) {
                return Ok(Some(class));
            }
        }

        // By convention a class starts with a capital, unless it is obfuscated.
        let segments: Vec<String> = name.split('.').map(str::to_owned).collect();
        let has_capital = |segment: &String| segment.starts_with(char::is_uppercase);
        let follows_convention = segments.iter().any(has_capital);
        for (position, segment) in segments.iter().enumerate() {
            if follows_convention && !has_capital(segment) {
                continue;
            }
            let (outermost, rest) = segments.split_at(position + 1);
            let Some(file) = self.compilation.files.open(&outermost.join("."))? else { continue };
            let unit = self.compilation.unit(file);
            if let Some(id) = unit.nested(None, segment) {
                return unit.found(id).walk(rest);
            }
        }
        Ok(None)
    }

    fn declared_class(self, canonical_name: &str) -> Option<FoundClass<'a>> {
        let path = match self.outline.package.as_str() {
            "" => canonical_name,
            package => canonical_name.strip_prefix(package)?.strip_prefix('.')?,
        };
        let mut class = None;
        for name in path.split('.') {
            class = Some(self.nested(class, name)?);
        }
        Some(self.found(class?))
    }
}

impl FoundClass<'_> {
    /// Goes from each class to its member class of the next name.
    fn walk(self, path: &[String]) -> Known<Option<Self>> {
        let mut class = self;
        for name in path {
            let Some(member) = class.member_class(name)? else { return Ok(None) };
            class = member;
        }
        Ok(Some(class))
    }

    /// The class of this name that it declares or inherits.
    fn member_class(self, name: &str) -> Known<Option<Self>> {
        match self.owner(&|class| Ok(class.declared_member_class(name)?.map(Self::access)))? {
            Some(owner) => owner.declared_member_class(name),
            None => Ok(None),
        }
    }

    fn declared_member_class(self, name: &str) -> Known<Option<Self>> {
        let unit = self.unit;
        if !unit.outline.is_compiled {
            return Ok(unit.nested(Some(self.id), name).map(|id| unit.found(id)));
        }
        let file = unit.compilation.files.open(&format!("{}${name}", self.binary_name()))?;
        let nested = file.map(|file| unit.compilation.unit(file));
        Ok(nested.filter(|nested| nested.outline.is_compiled).map(|nested| nested.found(0)))
    }

    fn access(self) -> Access {
        match self.unit.outline.classes[self.id].parent {
            Some(parent) if self.unit.members(parent).header.is_interface => Access::Public,
            _ => self.members().header.modifiers.access(),
        }
    }

    /// Whether code outside its hierarchy can name it, and each class around it.
    fn is_accessible_in(self, package: &str) -> bool {
        let least = if self.package() == package { Access::Package } else { Access::Public };
        self.unit.outline.outwards(self.id).all(|id| self.unit.found(id).access() >= least)
    }
}

fn qualify(prefix: &str, name: &str) -> String {
    if prefix.is_empty() { name.to_owned() } else { format!("{prefix}.{name}") }
}

fn unclear(name: &str) -> Unknown {
    Unknown::new(format!("it is not clear which class `{}` is", printable(name)))
}
