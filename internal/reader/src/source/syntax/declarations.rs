//! Imports, and what comes before a class's body.

use super::types::Modifiers;
use super::{ElementName, Parser};
use crate::source::outline::SourceClass;
use crate::source::tokens::Code;

pub(crate) struct Import {
    pub path: Vec<String>,
    pub is_static: bool,
    /// It ends in `.*`, or is of a module, which usually has a package of its own name.
    pub is_on_demand: bool,
    pub is_module: bool,
}

impl Import {
    /// What comes before `name`, if the import ends in that.
    pub(crate) fn prefix_of(&self, name: &str) -> Option<&[String]> {
        let (last, prefix) = self.path.split_last()?;
        if last == name { Some(prefix) } else { None }
    }
}

pub(crate) fn imports(code: Code<'_>) -> Vec<Import> {
    Parser::new(code).within(0..code.len(), |parser| {
        let mut imports = Vec::new();
        loop {
            parser.until(&["import", "{"]);
            if !parser.eat("import") {
                return imports;
            }
            let is_static = parser.eat("static");
            let is_module = parser.peek_at(1) != "." && parser.eat("module");
            if let Some(path) = parser.path() {
                let is_on_demand = is_module || parser.peek() == ".";
                imports.push(Import { path, is_static, is_on_demand, is_module });
            }
        }
    })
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
    pub(super) fn of(code: Code<'_>, class: &SourceClass) -> Self {
        let mut start = class.body;
        if class.simple_name().is_empty() {
            let modifiers = Modifiers { start, ..Modifiers::default() };
            return Self { modifiers, supertypes: vec![Vec::new()], ..Self::default() };
        }

        // Walk back to the end of what comes before the class, over its annotations' arguments.
        while !matches!(code.before(start), "" | ";" | "{" | "}" | ":" | "(" | "[") {
            start = code.partner(start - 1);
        }
        Parser::new(code).within(start..class.body, |parser| {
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
        })
    }
}
