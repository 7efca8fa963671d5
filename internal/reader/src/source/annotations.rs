//! Tells which annotation a name means, and works out its elements.

use super::class_names::ResolvedClass;
use super::eval::Constants;
use super::outline::ClassId;
use super::syntax::{self, Expr, Modifiers, Parser};
use super::unit::{FoundClass, Unit};
use crate::java::annotation::{
    Annotation, BUNDLE_MARK, GSON, GSON_PACKAGE, JACKSON_PACKAGE, PACKAGES, Target,
};
use crate::java::binary_name::package;
use crate::java::value::{ClassRef, Known, Value};

/// The elements whose value is a constant of one of Jackson's enums.
const ENUM_ELEMENTS: [&str; 2] = ["mode", "shape"];

/// Reads the annotations in one class.
pub(super) struct Annotations<'a> {
    unit: Unit<'a>,
    scope: ClassId,
    constants: Constants<'a>,
    /// The annotations seen so far that another file declares. Any could stand for some of
    /// Jackson's.
    pub foreign: Vec<ClassRef>,
}

impl<'a> Annotations<'a> {
    pub(super) fn new(unit: Unit<'a>, scope: ClassId) -> Self {
        Self { unit, scope, constants: Constants::new(unit, scope), foreign: Vec::new() }
    }

    /// The annotations among `modifiers` that affect JSON or mark something as deprecated.
    pub(super) fn of(&mut self, modifiers: &Modifiers) -> Vec<Annotation> {
        let mut annotations = Vec::new();
        for written in &modifiers.annotations {
            annotations.extend(self.read(written));
        }
        for stored in &modifiers.stored_annotations {
            if Annotation::matters(&stored.name) {
                annotations.push(stored.clone());
            } else {
                let name = format!("{}.{}", stored.package, stored.name);
                self.foreign.push(ClassRef::exactly(name.trim_start_matches('.')));
            }
        }
        annotations
    }

    fn read(&mut self, written: &syntax::AnnotationSyntax) -> Option<Annotation> {
        let name = written.path.last()?;
        let class = match self.unit.class(self.scope, &written.path)? {
            ResolvedClass::Here(declared) if is_bundle(self.unit.found(declared)) => {
                return Some(Annotation::bundle(name));
            }
            ResolvedClass::Here(_) => return None,
            ResolvedClass::Elsewhere(class) => class,
        };

        if !Annotation::matters(name) || self.is_hidden(&class) {
            if !self.foreign.contains(&class) {
                self.foreign.push(class);
            }
            return None;
        }

        let (package, target) = self.package_of(&class)?;
        let arguments = Parser::new(self.unit.code).expressions(written.arguments.clone());
        let elements = arguments.iter().map(|argument| self.element(argument)).collect();
        Some(Annotation { package, name: name.clone(), elements, target })
    }

    /// Whether the project has an annotation of the library's name, imported with `*`.
    fn is_hidden(&self, class: &ClassRef) -> bool {
        let found = if class.candidates.len() > 1 { self.unit.find(class) } else { None };
        found.is_some_and(|found| self.package_of(&found.class_ref()).is_none())
    }

    /// Of the packages that the imports allow, the one that has such an annotation.
    fn package_of(&self, class: &ClassRef) -> Option<(String, Target)> {
        let packages: Vec<&str> = class.candidates.iter().map(|name| package(name)).collect();
        if class.simple_name() == "Deprecated" {
            let package = packages.into_iter().find(|&package| package == "java.lang")?;
            return Some((package.to_owned(), Target::Direct));
        }
        let (vendor, home) = if GSON.contains(&class.simple_name()) {
            ("gson", GSON_PACKAGE)
        } else {
            ("jackson", JACKSON_PACKAGE)
        };

        // The library's real packages come before those of a shaded copy.
        let likely = packages.iter().filter(|package| package.contains(vendor));
        match likely.min_by_key(|package| !PACKAGES.contains(package)) {
            Some(package) if self.imports_module(package) => {
                Some((home.to_owned(), Target::Direct))
            }
            Some(package) => Some(((*package).to_owned(), Target::Direct)),
            // Any module may pass on the library's, or have an annotation of the same name.
            None if packages.iter().any(|package| self.imports_module(package)) => {
                Some((home.to_owned(), Target::Elsewhere))
            }
            None => None,
        }
    }

    fn imports_module(&self, name: &str) -> bool {
        let mut imports = self.unit.outline.imports.iter();
        imports.any(|import| import.is_module && import.path.join(".") == name)
    }

    fn element(&mut self, argument: &Expr) -> (String, Known) {
        let (name, expr) = match argument {
            Expr::Assignment(pair) => match &pair.target {
                Expr::Name(name) => (name[0].as_str(), &pair.value),
                _ => ("", argument),
            },
            _ => ("value", argument),
        };

        let value = match expr {
            Expr::Name(path) if ENUM_ELEMENTS.contains(&name) => {
                Ok(Value::text(&path[path.len() - 1]))
            }
            Expr::Array(None, elements) => {
                Value::array(elements.iter().map(|element| self.constants.evaluate(element)))
            }
            _ => self.constants.evaluate(expr),
        };
        (name.to_owned(), value)
    }
}

pub(super) fn is_bundle(annotation: FoundClass<'_>) -> bool {
    let modifiers = &annotation.members().header.modifiers;
    modifiers.annotation(BUNDLE_MARK).is_some()
        || modifiers.stored_annotations.iter().any(|mark| mark.name == BUNDLE_MARK)
}
