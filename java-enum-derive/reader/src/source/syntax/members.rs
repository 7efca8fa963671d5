//! The members of a class. Their bodies and initialisers stay spans until they are needed.

use std::collections::{HashMap, HashSet};

use super::types::{Declarator, Modifiers};
use super::{Header, Import, Parser, TypeName, lombok};
use crate::source::outline::Class;
use crate::source::tokens::{Code, Span};

#[derive(Default)]
pub(in crate::source) struct Members {
    pub(in crate::source) header: Header,
    pub(in crate::source) fields: Vec<FieldDeclaration>,
    /// Positions in `fields`.
    pub(in crate::source) field_named: HashMap<String, usize>,
    /// The ordinals of an enum's constants.
    pub(in crate::source) constant_named: HashMap<String, usize>,
    pub(in crate::source) constructors: Vec<Constructor>,
    pub(in crate::source) methods: Vec<Method>,
    pub(in crate::source) method_names: HashSet<String>,
    /// What runs before a constructor's body, in order.
    pub(in crate::source) initialisers: Vec<Initialiser>,
    /// Static blocks, and the initialisers of static fields.
    pub(in crate::source) static_code: Vec<Span>,
    /// The first member that was not understood.
    pub(in crate::source) unreadable: Option<Span>,
    pub(in crate::source) has_lombok_to_string: bool,
}

pub(in crate::source) struct FieldDeclaration {
    pub(in crate::source) name: String,
    pub(in crate::source) ty: TypeName,
    pub(in crate::source) modifiers: Modifiers,
    pub(in crate::source) initialiser: Option<Span>,
    /// The position of its declaration's first token.
    pub(in crate::source) start: usize,
    pub(in crate::source) has_lombok_setter: bool,
}

pub(in crate::source) struct Constructor {
    pub(in crate::source) parameters: Vec<(String, TypeName)>,
    pub(in crate::source) is_variadic: bool,
    pub(in crate::source) is_generic: bool,
    /// `None` for one of Lombok's, which assigns each parameter to the field of its name.
    pub(in crate::source) body: Option<Span>,
}

pub(in crate::source) struct Method {
    pub(in crate::source) name: String,
    pub(in crate::source) has_parameters: bool,
    /// Empty if it has none.
    pub(in crate::source) body: Span,
}

pub(in crate::source) enum Initialiser {
    /// A position in [`Members::fields`].
    Field(usize),
    Block(Span),
}

impl Members {
    pub(in crate::source) fn of(code: Code<'_>, class: &Class, imports: &[Import]) -> Self {
        let mut members = Self { header: Header::of(code, class), ..Self::default() };
        Parser::new(code).within(code.inside(class.body), |parser| {
            if class.constants.is_some() {
                parser.until(&[";"]);
            }
            while !parser.rest.is_empty() {
                let start = parser.rest.start;
                if !parser.eat(";") && members.add_next(parser).is_none() {
                    parser.until(&[";", "{"]);
                    parser.pass();
                    members.unreadable.get_or_insert(start..parser.rest.start);
                }
            }
        });
        let constants = class.constants().iter().map(|constant| constant.name.clone());
        members.constant_named = constants.zip(0..).collect();
        members.method_names = members.methods.iter().map(|method| method.name.clone()).collect();
        lombok::apply(&mut members, code, imports);
        members
    }

    fn add_next(&mut self, parser: &mut Parser<'_>) -> Option<()> {
        let start = parser.rest.start;
        let mut modifiers = parser.modifiers();
        if let Some(block) = parser.bracketed("{") {
            match modifiers.is_static {
                true => self.static_code.push(block),
                false => self.initialisers.push(Initialiser::Block(block)),
            }
            return Some(());
        }
        let is_generic = parser.pass_type_arguments();
        // A nested class, or a record's compact constructor.
        if parser.is_at_class() || parser.peek_at(1) == "{" {
            parser.until(&["{"]);
            return parser.bracketed("{").map(drop);
        }
        if parser.peek_at(1) == "(" {
            parser.pass();
            let constructor = parser.constructor(is_generic)?;
            self.constructors.push(constructor);
            return Some(());
        }
        parser.modifiers();
        let ty = if parser.eat("void") { None } else { Some(parser.type_name()?) };
        if parser.peek_at(1) == "(" {
            self.methods.push(parser.method()?);
            return Some(());
        }
        modifiers.is_static |= self.header.is_interface;
        modifiers.is_final |= self.header.is_interface;
        for declarator in parser.declarators(&ty?)? {
            self.add_field(declarator, modifiers.clone(), start);
        }
        parser.eat(";").then_some(())
    }

    fn add_field(&mut self, declarator: Declarator, modifiers: Modifiers, start: usize) {
        let Declarator { name, ty, initialiser } = declarator;
        match &initialiser {
            Some(span) if modifiers.is_static => self.static_code.push(span.clone()),
            Some(_) => self.initialisers.push(Initialiser::Field(self.fields.len())),
            None => {}
        }
        self.field_named.insert(name.clone(), self.fields.len());
        let has_lombok_setter = false;
        self.fields.push(FieldDeclaration {
            name,
            ty,
            modifiers,
            initialiser,
            start,
            has_lombok_setter,
        });
    }

    /// The instance fields, with their positions among all fields.
    pub(in crate::source) fn instance_fields(
        &self,
    ) -> impl Iterator<Item = (usize, &FieldDeclaration)> {
        self.fields.iter().enumerate().filter(|(_, field)| !field.modifiers.is_static)
    }
}

impl Parser<'_> {
    pub(super) fn is_at_class(&self) -> bool {
        match self.peek() {
            "class" | "enum" | "interface" | "@" => true,
            "record" => matches!(self.peek_at(2), "(" | "<"),
            _ => false,
        }
    }

    fn constructor(&mut self, is_generic: bool) -> Option<Constructor> {
        let (mut parameters, mut is_variadic) = (Vec::new(), false);
        let list = self.bracketed("(")?;
        self.exactly(list, |parser| {
            while !parser.rest.is_empty() {
                parser.modifiers();
                let mut ty = parser.type_name()?;
                is_variadic = parser.eat("...");
                ty.dimensions = ty.dimensions.checked_add(is_variadic.into())?;
                parameters.push((parser.identifier()?, parser.dimensions(ty)?));
                parser.eat(",");
            }
            Some(())
        })?;
        self.until(&["{", ";"]);
        Some(Constructor { parameters, is_variadic, is_generic, body: Some(self.bracketed("{")?) })
    }

    fn method(&mut self) -> Option<Method> {
        let name = self.identifier()?;
        let has_parameters = !self.bracketed("(")?.is_empty();
        self.until(&["{", ";"]);
        let end = self.rest.start;
        Some(Method { name, has_parameters, body: self.bracketed("{").unwrap_or(end..end) })
    }
}
