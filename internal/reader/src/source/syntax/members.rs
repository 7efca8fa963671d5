//! The members of a class. Their bodies and initialisers stay spans until they are needed.

use std::collections::{HashMap, HashSet};

use super::types::{Declarator, Modifiers};
use super::{ClassHeader, ElementName, Import, Parser, TypeName, lombok};
use crate::source::outline::SourceClass;
use crate::source::tokens::{Code, Span};

#[derive(Default)]
pub(crate) struct ClassBody {
    pub header: ClassHeader,
    pub fields: Vec<FieldDeclaration>,
    /// Positions in `fields`.
    pub field_named: HashMap<String, usize>,
    /// The ordinals of an enum's constants.
    pub constant_named: HashMap<String, usize>,
    /// The position of each constant's first token.
    pub constant_starts: Vec<usize>,
    /// Each constant's annotations.
    pub constant_modifiers: Vec<Modifiers>,
    /// Each constant's body, if it has one.
    pub bodies: Vec<Option<Box<ClassBody>>>,
    pub constructors: Vec<ConstructorDeclaration>,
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

pub(crate) struct FieldDeclaration {
    pub name: String,
    pub ty: TypeName,
    pub modifiers: Modifiers,
    pub initialiser: Option<Span>,
    /// The position of its declaration's first token.
    pub start: usize,
    pub has_lombok_setter: bool,
}

pub(crate) struct ConstructorDeclaration {
    pub parameters: Vec<(String, TypeName)>,
    pub modifiers: Modifiers,
    pub is_variadic: bool,
    pub is_generic: bool,
    /// `None` for one of Lombok's, which assigns each parameter to the field of its name.
    pub body: Option<Span>,
}

pub(crate) struct MethodDeclaration {
    pub name: String,
    pub modifiers: Modifiers,
    pub parameters: Vec<(String, TypeName)>,
    /// False if it is generic or variadic.
    pub has_plain_signature: bool,
    /// `None` for `void`.
    pub result: Option<TypeName>,
    pub body: MethodBody,
    /// The position of its declaration's first token.
    pub start: usize,
}

pub(crate) enum MethodBody {
    Code(Span),
    /// Lombok's getter of the field at this position.
    Field(usize),
    /// It is abstract or native, or else Lombok writes it in a way that is not followed.
    None,
}

impl MethodDeclaration {
    /// Whether it is an instance method that takes nothing and returns something.
    pub(crate) fn is_getter(&self) -> bool {
        self.parameters.is_empty() && self.result.is_some() && !self.modifiers.is_static
    }

    pub(crate) fn code(&self) -> Option<&Span> {
        match &self.body {
            MethodBody::Code(span) => Some(span),
            MethodBody::Field(_) | MethodBody::None => None,
        }
    }
}

pub(crate) enum Initialiser {
    /// A position in [`ClassBody::fields`].
    Field(usize),
    Block(Span),
}

impl ClassBody {
    pub(crate) fn of(code: Code<'_>, class: &SourceClass, imports: &[Import]) -> Self {
        let mut members = Self { header: ClassHeader::of(code, class), ..Self::default() };
        let mut inside = code.inside(class.body);
        let mut start = class.body + 1;
        for (ordinal, constant) in class.constants().iter().enumerate() {
            let modifiers = Parser::new(code).within(start..constant.position, Parser::modifiers);
            let (_, body) = code.constant_parts(constant.position);
            members.constant_named.insert(constant.name.clone(), ordinal);
            members.constant_starts.push(start);
            members.constant_modifiers.push(modifiers);
            members.bodies.push(body.map(|body| Self::default().with(code, body, imports).into()));
            start = code.seek(constant.position..inside.end, &[",", ";"]) + 1;
        }

        // An enum's other members come after the `;`.
        if class.constants.is_some() {
            inside.start = code.seek(inside.clone(), &[";"]);
        }
        members.with(code, inside, imports)
    }

    /// Adds the members in `span`.
    fn with(mut self, code: Code<'_>, span: Span, imports: &[Import]) -> Self {
        Parser::new(code).within(span, |parser| {
            while !parser.rest.is_empty() {
                let start = parser.rest.start;
                if !parser.eat(";") && self.add_next(parser).is_none() {
                    parser.until(&[";", "{"]);
                    parser.skip();
                    self.unreadable.get_or_insert(start..parser.rest.start);
                }
            }
        });
        lombok::apply(&mut self, code, imports);
        self
    }

    pub(super) fn add_method(&mut self, method: MethodDeclaration) {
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
        let start = parser.rest.start;
        let mut modifiers = parser.modifiers();
        if let Some(block) = parser.bracketed("{") {
            if modifiers.is_static {
                self.static_initialisers.push(Initialiser::Block(block))
            } else {
                self.initialisers.push(Initialiser::Block(block))
            }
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
            parser.skip();
            let constructor = parser.constructor(modifiers, &variables)?;
            self.constructors.push(constructor);
            return Some(());
        }

        modifiers.annotations.extend(parser.modifiers().annotations);
        let ty = if parser.eat("void") { None } else { Some(parser.type_name()?) };
        if parser.peek_at(1) == "(" {
            let result = ty.map(|ty| unless_variable(ty, &variables));
            let mut method = parser.method(modifiers, result, start)?;
            method.has_plain_signature &= variables.is_empty();
            self.add_method(method);
            return Some(());
        }

        modifiers.is_static |= self.header.is_interface;
        modifiers.is_final |= self.header.is_interface;
        modifiers.is_public |= self.header.is_interface;
        for declarator in parser.declarators(&ty?)? {
            self.add_field(declarator, modifiers.clone(), start);
        }
        if parser.eat(";") { Some(()) } else { None }
    }

    fn add_field(&mut self, declarator: Declarator, modifiers: Modifiers, start: usize) {
        let Declarator { name, ty, initialiser } = declarator;
        match &initialiser {
            Some(_) if modifiers.is_static => {
                self.static_initialisers.push(Initialiser::Field(self.fields.len()))
            }
            Some(_) => self.initialisers.push(Initialiser::Field(self.fields.len())),
            None => {}
        }

        self.field_named.insert(name.clone(), self.fields.len());

        self.fields.push(FieldDeclaration {
            name,
            ty,
            modifiers,
            initialiser,
            start,
            has_lombok_setter: false,
        });
    }

    /// The tokens of each static initialiser.
    pub(crate) fn static_code(&self) -> impl Iterator<Item = Span> {
        self.static_initialisers.iter().map(|initialiser| match initialiser {
            Initialiser::Block(span) => span.clone(),
            Initialiser::Field(field) => {
                self.fields[*field].initialiser.clone().unwrap_or_default()
            }
        })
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

    /// The parameters' names and types, and whether the last is variadic.
    fn parameters(&mut self) -> Option<(Vec<(String, TypeName)>, bool)> {
        let mut parameters = Vec::new();
        let mut is_variadic = false;
        let list = self.bracketed("(")?;
        self.exactly(list, |parser| {
            while !parser.rest.is_empty() {
                parser.modifiers();
                let mut ty = parser.type_name()?;
                is_variadic = parser.eat("...");
                ty.dimensions = ty.dimensions.checked_add(is_variadic.into())?;
                // A receiver parameter, `Outer.this` or `this`, takes no argument.
                let mut name = parser.identifier();
                if name.is_some() && parser.eat(".") {
                    name = None;
                }
                if !parser.eat("this") {
                    parameters.push((name?, parser.dimensions(ty)?));
                }
                parser.eat(",");
            }
            Some(())
        })?;
        Some((parameters, is_variadic))
    }

    fn constructor(
        &mut self,
        modifiers: Modifiers,
        variables: &[String],
    ) -> Option<ConstructorDeclaration> {
        let (parameters, is_variadic) = self.parameters()?;
        let parameters =
            parameters.into_iter().map(|(name, ty)| (name, unless_variable(ty, variables)));
        self.until(&["{", ";"]);
        Some(ConstructorDeclaration {
            parameters: parameters.collect(),
            modifiers,
            is_variadic,
            is_generic: !variables.is_empty(),
            body: Some(self.bracketed("{")?),
        })
    }

    fn method(
        &mut self,
        modifiers: Modifiers,
        result: Option<TypeName>,
        start: usize,
    ) -> Option<MethodDeclaration> {
        let name = self.identifier()?;
        let (parameters, is_variadic) = self.parameters()?;
        let result = result.and_then(|ty| self.dimensions(ty));
        // An annotation's element can have an array as its default.
        self.until(&["{", ";", "default"]);
        if self.eat("default") {
            self.until(&[";"]);
        }
        let body = self.bracketed("{").map_or(MethodBody::None, MethodBody::Code);
        let has_plain_signature = !is_variadic;
        Some(MethodDeclaration {
            name,
            modifiers,
            parameters,
            has_plain_signature,
            result,
            body,
            start,
        })
    }
}

/// A type variable may have the name of any class, so it is made a class of which nothing is known.
fn unless_variable(mut ty: TypeName, variables: &[String]) -> TypeName {
    if let ElementName::Class { path, .. } = &mut ty.element {
        path.retain(|name| !variables.contains(name));
    }
    ty
}
