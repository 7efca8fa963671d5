//! Types, modifiers and the names that follow them.

use super::{ElementName, Parser, TypeName};
use crate::java::annotation::Annotation;
use crate::java::value::{Primitive, Value};
use crate::source::tokens::Span;

#[derive(Clone, Default)]
pub(crate) struct Modifiers {
    /// The position of the declaration's first token.
    pub start: usize,
    pub is_static: bool,
    pub is_final: bool,
    pub is_private: bool,
    pub is_public: bool,
    pub is_protected: bool,
    pub annotations: Vec<AnnotationSyntax>,
    /// What a class file has in place of those.
    pub stored_annotations: Vec<Annotation>,
}

/// Who may use a declaration. The later allow more.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(crate) enum Access {
    Private,
    Package,
    Protected,
    Public,
}

#[derive(Clone)]
pub(crate) struct AnnotationSyntax {
    pub path: Vec<String>,
    pub arguments: Span,
}

/// One variable of a declaration that may have several. A local one is parsed as such too.
pub(crate) struct FieldDeclaration {
    pub name: String,
    pub ty: TypeName,
    pub modifiers: Modifiers,
    pub initialiser: Option<Span>,
    /// The constant that a class file has in place of that.
    pub stored: Option<Value>,
    pub has_lombok_setter: bool,
}

impl Modifiers {
    pub(crate) fn access(&self) -> Access {
        match self {
            Self { is_private: true, .. } => Access::Private,
            Self { is_protected: true, .. } => Access::Protected,
            Self { is_public: true, .. } => Access::Public,
            _ => Access::Package,
        }
    }

    pub(crate) fn annotation(&self, simple_name: &str) -> Option<&AnnotationSyntax> {
        let mut annotations = self.annotations.iter();
        annotations
            .find(|annotation| annotation.path.last().is_some_and(|last| last == simple_name))
    }
}

impl Parser<'_> {
    pub(super) fn modifiers(&mut self) -> Modifiers {
        let mut modifiers = Modifiers { start: self.rest.start, ..Modifiers::default() };
        loop {
            match self.peek() {
                "@" if self.peek_at(1) != "interface" => {
                    modifiers.annotations.extend(self.annotation());
                    continue;
                }
                "static" => modifiers.is_static = true,
                "final" => modifiers.is_final = true,
                "private" => modifiers.is_private = true,
                "non" if self.peek_at(1) == "-" => self.rest.start += 1,
                "protected" => modifiers.is_protected = true,
                "public" => modifiers.is_public = true,
                "abstract" | "default" | "native" | "sealed" | "strictfp" | "synchronized"
                | "transient" | "volatile" => {}
                _ => return modifiers,
            }
            self.skip();
        }
    }

    pub(super) fn annotation(&mut self) -> Option<AnnotationSyntax> {
        self.skip();
        Some(AnnotationSyntax {
            path: self.path()?,
            arguments: self.bracketed("(").unwrap_or_default(),
        })
    }

    pub(super) fn skip_annotations(&mut self) {
        while self.peek() == "@" {
            self.annotation();
        }
    }

    /// `a.b.c`
    pub(super) fn path(&mut self) -> Option<Vec<String>> {
        let mut path = vec![self.identifier()?];
        while self.peek() == "." && self.code.identifier(self.rest.start + 1).is_some() {
            self.skip();
            path.push(self.identifier()?);
        }
        Some(path)
    }

    pub(super) fn type_name(&mut self) -> Option<TypeName> {
        self.skip_annotations();
        let element = match Primitive::from_keyword(self.peek()) {
            Some(primitive) => {
                self.skip();
                ElementName::Primitive(primitive)
            }
            None => self.class_name()?,
        };
        self.dimensions(TypeName { element, dimensions: 0 })
    }

    fn class_name(&mut self) -> Option<ElementName> {
        let mut path = Vec::new();
        let mut is_generic = false;
        loop {
            path.push(self.identifier()?);
            is_generic |= self.skip_type_arguments();
            if !self.eat(".") {
                return Some(ElementName::Class { path, is_generic });
            }
            self.skip_annotations();
        }
    }

    /// Returns whether there were any.
    pub(super) fn skip_type_arguments(&mut self) -> bool {
        match self.code.after_type_arguments(self.rest.start) {
            Some(end) if end <= self.rest.end => {
                self.rest.start = end;
                true
            }
            _ => false,
        }
    }

    /// Adds each `[]` that comes next.
    pub(super) fn dimensions(&mut self, mut ty: TypeName) -> Option<TypeName> {
        self.skip_annotations();
        while (self.peek(), self.peek_at(1)) == ("[", "]") {
            ty.dimensions = ty.dimensions.checked_add(1)?;
            self.skip();
            self.skip_annotations();
        }
        Some(ty)
    }

    /// `a = 1, b[]`, to the end of the tokens or a `;`.
    pub(super) fn declarators(
        &mut self,
        modifiers: &Modifiers,
        ty: &TypeName,
    ) -> Option<Vec<FieldDeclaration>> {
        let mut declarators = Vec::new();
        loop {
            declarators.push(FieldDeclaration {
                name: self.identifier()?,
                ty: self.dimensions(ty.clone())?,
                initialiser: if self.eat("=") { Some(self.skip_expression()) } else { None },
                modifiers: modifiers.clone(),
                stored: None,
                has_lombok_setter: false,
            });
            if !self.eat(",") {
                return Some(declarators);
            }
        }
    }
}
