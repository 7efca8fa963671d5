//! The members of a class. Their bodies and initialisers stay spans until they are needed.

use std::collections::{HashMap, HashSet};

use super::types::{FieldDeclaration, Modifiers};
use super::{ClassHeader, ElementName, Parser, TypeName, lombok};
use crate::source::outline::{Import, SourceClass};
use crate::source::tokens::{Code, Span};

#[derive(Default)]
pub(crate) struct ClassBody {
    pub header: ClassHeader,
    pub fields: Vec<FieldDeclaration>,
    /// Positions in `fields`.
    pub field_named: HashMap<String, usize>,
    /// The ordinals of an enum's constants.
    pub constant_named: HashMap<String, usize>,
    /// Each constant's annotations.
    pub constant_modifiers: Vec<Modifiers>,
    /// Each constant's body, if it has one.
    pub bodies: Vec<Option<Box<ClassBody>>>,
    /// One of Lombok's has no body, and assigns each parameter to the field of its name.
    pub constructors: Vec<MethodDeclaration>,
    pub methods: Vec<MethodDeclaration>,
    pub method_names: HashSet<String>,
    /// Positions in `methods`.
    getter_named: HashMap<String, usize>,
    /// What runs before a constructor's body, in order.
    pub initialisers: Vec<Initialiser>,
    /// Static blocks, and the initialisers of static fields.
    pub static_initialisers: Vec<Initialiser>,
    /// The first member that was not understood.
    pub unreadable: Option<Span>,
    pub has_classes: bool,
}

#[derive(Default)]
pub(crate) struct MethodDeclaration {
    pub name: String,
    pub modifiers: Modifiers,
    pub parameters: Vec<(String, TypeName)>,
    /// Those of each parameter that has annotations.
    pub parameter_modifiers: Vec<Modifiers>,
    pub is_variadic: bool,
    pub is_generic: bool,
    /// `None` for `void`, and for a constructor.
    pub result: Option<TypeName>,
    /// `None` if it is abstract or native, or Lombok writes it.
    pub body: Option<Span>,
    /// The position of the field that it returns, if it is a plain getter of Lombok's.
    pub lombok_field: Option<usize>,
}

impl MethodDeclaration {
    /// Whether it is an instance method that takes nothing and returns something.
    pub(crate) fn is_getter(&self) -> bool {
        self.parameters.is_empty() && self.result.is_some() && !self.modifiers.is_static
    }

    pub(crate) fn has_plain_signature(&self) -> bool {
        !self.is_variadic && !self.is_generic
    }
}

/// A block, or the value of a field.
pub(crate) struct Initialiser {
    /// A position in [`ClassBody::fields`].
    pub field: Option<usize>,
    pub code: Span,
}

impl ClassBody {
    pub(crate) fn of(code: &Code, class: &SourceClass, imports: &[Import]) -> Self {
        let mut members = Self { header: ClassHeader::of(code, class), ..Self::default() };
        for (ordinal, constant) in class.constants().iter().enumerate() {
            members.constant_named.insert(constant.name.clone(), ordinal);
            members
                .constant_modifiers
                .push(Parser::at(code, constant.annotations.clone()).modifiers());
            let body =
                constant.body.map(|body| Self::default().with(code, code.inside(body), imports));
            members.bodies.push(body.map(Box::new));
        }
        members.with(code, class.members.clone(), imports)
    }

    /// Adds the members in `span`.
    fn with(mut self, code: &Code, span: Span, imports: &[Import]) -> Self {
        let parser = &mut Parser::at(code, span);
        while !parser.rest.is_empty() {
            let start = parser.rest.start;
            if !parser.eat(";") && self.add_next(parser).is_none() {
                parser.until(&[";", "{"]);
                parser.skip();
                self.unreadable.get_or_insert(start..parser.rest.start);
            }
        }
        lombok::apply(&mut self, code, imports);
        self
    }

    pub(crate) fn add_method(&mut self, method: MethodDeclaration) {
        if method.is_getter() {
            self.getter_named.insert(method.name.clone(), self.methods.len());
        }
        self.method_names.insert(method.name.clone());
        self.methods.push(method);
    }

    pub(crate) fn getter(&self, name: &str) -> Option<&MethodDeclaration> {
        self.getter_named.get(name).map(|&position| &self.methods[position])
    }

    /// Parses one member. `None` if it is not understood.
    fn add_next(&mut self, parser: &mut Parser<'_>) -> Option<()> {
        let mut modifiers = parser.modifiers();
        if let Some(code) = parser.bracketed("{") {
            self.add_initialiser(&modifiers, Initialiser { field: None, code });
            return Some(());
        }

        let variables = parser.type_variables();
        // A nested class, or a record's compact constructor.
        if parser.is_at_class() || parser.peek_at(1) == "{" {
            self.has_classes = true;
            parser.until(&["{"]);
            return parser.bracketed("{").map(drop);
        }

        if parser.peek_at(1) == "(" {
            let constructor = parser.method(modifiers, None, &variables)?;
            constructor.body.as_ref()?;
            self.constructors.push(constructor);
            return Some(());
        }

        modifiers.annotations.extend(parser.modifiers().annotations);
        let ty = if parser.eat("void") { None } else { Some(parser.type_name()?) };
        if parser.peek_at(1) == "(" {
            self.add_method(parser.method(modifiers, ty, &variables)?);
            return Some(());
        }

        modifiers.is_static |= self.header.is_interface;
        modifiers.is_final |= self.header.is_interface;
        modifiers.is_public |= self.header.is_interface;
        for field in parser.declarators(&modifiers, &ty?)? {
            if let Some(code) = field.initialiser.clone() {
                self.add_initialiser(
                    &modifiers,
                    Initialiser { field: Some(self.fields.len()), code },
                );
            }
            self.field_named.insert(field.name.clone(), self.fields.len());
            self.fields.push(field);
        }
        if parser.eat(";") { Some(()) } else { None }
    }

    fn add_initialiser(&mut self, modifiers: &Modifiers, initialiser: Initialiser) {
        if modifiers.is_static {
            self.static_initialisers.push(initialiser);
        } else {
            self.initialisers.push(initialiser);
        }
    }

    /// The tokens of each static initialiser.
    pub(crate) fn static_code(&self) -> impl Iterator<Item = Span> {
        self.static_initialisers.iter().map(|initialiser| initialiser.code.clone())
    }

    /// The instance fields, with their positions among all fields.
    pub(crate) fn instance_fields(&self) -> impl Iterator<Item = (usize, &FieldDeclaration)> {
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

    /// Skips `<A, B extends C>`, and returns the names that it declares.
    fn type_variables(&mut self) -> Vec<String> {
        let code = self.code;
        let start = self.rest.start;
        self.skip_type_arguments();
        let firsts = (start..self.rest.start)
            .filter(|&position| position == start + 1 || code.before(position) == ",");
        firsts.filter_map(|position| code.identifier(position)).collect()
    }

    /// From its name on. `variables` are its type variables.
    fn method(
        &mut self,
        modifiers: Modifiers,
        result: Option<TypeName>,
        variables: &[String],
    ) -> Option<MethodDeclaration> {
        let name = self.identifier()?;
        let is_generic = !variables.is_empty();
        let mut method = MethodDeclaration { name, modifiers, is_generic, ..Default::default() };

        let list = self.bracketed("(")?;
        self.exactly(list, |parser| {
            while !parser.rest.is_empty() {
                let modifiers = parser.modifiers();
                if !modifiers.annotations.is_empty() {
                    method.parameter_modifiers.push(modifiers);
                }
                let mut ty = unless_variable(parser.type_name()?, variables);
                method.is_variadic = parser.eat("...");
                ty.dimensions = ty.dimensions.checked_add(method.is_variadic.into())?;
                // A receiver parameter, `Outer.this` or `this`, takes no argument.
                let name = parser.identifier().filter(|_| !parser.eat("."));
                if !parser.eat("this") {
                    method.parameters.push((name?, parser.dimensions(ty)?));
                }
                parser.eat(",");
            }
            Some(())
        })?;
        method.result = result.and_then(|ty| self.dimensions(unless_variable(ty, variables)));

        // An annotation's element can have an array as its default.
        self.until(&["{", ";", "default"]);
        if self.eat("default") {
            self.until(&[";"]);
        }
        method.body = self.bracketed("{");
        Some(method)
    }
}

/// A type variable may have the name of any class, so it is made a class of which nothing is known.
fn unless_variable(mut ty: TypeName, variables: &[String]) -> TypeName {
    if let ElementName::Class { path, .. } = &mut ty.element {
        path.retain(|name| !variables.contains(name));
    }
    ty
}
