//! The package, the imports, and what comes before a class's body.

use super::types::Modifiers;
use super::{ElementName, Parser};
use crate::source::outline::{Import, Outline, SourceClass};
use crate::source::scan::name_of;
use crate::source::tokens::Code;

impl Parser<'_> {
    /// Adds the package or an import, and takes a class as far as its name.
    pub(super) fn top_level_declaration(&mut self, outline: &mut Outline) -> Option<()> {
        self.modifiers();
        if self.eat("package") {
            outline.package = self.full_name()?.join(".");
        } else if self.eat("import") {
            let is_static = self.eat("static");
            let is_module = self.peek_at(1) != "." && self.eat("module");
            let mut path = self.full_name()?;
            let is_on_demand = is_module || path[path.len() - 1] == "*";
            path.retain(|name| name != "*");
            outline.imports.push(Import { path, is_static, is_on_demand, is_module });
        } else if self.is_at_class() {
            self.eat("@");
            self.skip();
            // Kotlin's `enum class` has a message of its own.
            return if self.eat("class") { Some(()) } else { self.identifier().map(drop) };
        }
        if self.eat(";") { Some(()) } else { None }
    }

    /// Old code may have a newer keyword in it, as in `org.apache.commons.lang.enum`.
    fn full_name(&mut self) -> Option<Vec<String>> {
        let mut path = vec![self.identifier()?];
        while self.eat(".") {
            path.push(name_of(self.code.at(self.skip())));
        }
        Some(path)
    }
}

#[derive(Default)]
pub(crate) struct ClassHeader {
    /// An empty path is a supertype that nothing is known of.
    pub supertypes: Vec<Vec<String>>,
    /// The names of a record's components.
    pub components: Vec<String>,
    pub modifiers: Modifiers,
    pub is_interface: bool,
}

impl ClassHeader {
    pub(super) fn of(code: &Code, class: &SourceClass) -> Self {
        if class.simple_name().is_empty() {
            let modifiers = Modifiers { start: class.body, ..Modifiers::default() };
            return Self { modifiers, supertypes: vec![Vec::new()], ..Self::default() };
        }

        let mut parser = Parser::at(code, code.declaration_start(class.body)..class.body);
        let mut header = Self { modifiers: parser.modifiers(), ..Self::default() };
        parser.eat("@");
        header.is_interface = code.at(parser.skip()) == "interface";
        parser.skip(); // The name
        parser.skip_type_arguments();
        if let Some(components) = parser.bracketed("(") {
            header.components = components.filter_map(|name| code.identifier(name)).collect();
        }
        while matches!(code.at(parser.skip()), "extends" | "implements" | ",") {
            header.supertypes.push(match parser.type_name().map(|ty| ty.element) {
                Some(ElementName::Class { path, .. }) => path,
                _ => Vec::new(),
            });
        }
        header
    }
}
