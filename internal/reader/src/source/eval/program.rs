//! The code that constructs an enum's constants, parsed once.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::overloads::Overload;
use crate::java::value::Type;
use crate::source::outline::ClassId;
use crate::source::syntax::{Assignment, Expr, Initialiser, Parser, Statement};
use crate::source::tokens::Span;
use crate::source::unit::Unit;

#[derive(Default)]
pub(crate) struct Program {
    /// The arguments of each constant.
    pub(super) arguments: Vec<Vec<Expr>>,
    /// The initialiser blocks, with each field's initialiser as an assignment.
    pub(super) initialisers: Vec<Statement>,
    pub(super) signatures: Vec<Overload>,
    /// One for each signature.
    pub(super) constructors: Vec<Constructor>,
    /// The parameters of all constructors, each name once.
    pub(super) parameters: Vec<(String, Type)>,
    /// For each field of the enum, static ones too.
    pub(super) field_types: Vec<Type>,
    /// What the parser left unparsed.
    pub(super) unfollowed: Vec<Span>,
    /// The positions of the names that the parser saw assigned.
    pub(super) assigned: Vec<usize>,
}

#[derive(Default)]
pub(super) struct Constructor {
    /// Positions in [`Program::parameters`].
    pub parameters: Vec<usize>,
    pub body: Vec<Statement>,
}

/// For evaluating constant expressions.
pub(super) static NO_CODE: LazyLock<Program> = LazyLock::new(Program::default);

impl Program {
    pub(crate) fn parse(unit: Unit<'_>, class: ClassId) -> Self {
        let members = unit.members(class);
        let mut parser = Parser::new(unit.code);
        let mut program = Self::default();

        for constant in unit.outline.classes[class].constants() {
            program.arguments.push(parser.expressions(constant.arguments.clone()));
        }
        for field in &members.fields {
            program.field_types.push(unit.resolve_type(class, &field.ty));
        }
        for Initialiser { field, code } in &members.initialisers {
            program.initialisers.push(match *field {
                Some(field) => assign(&members.fields[field].name, parser.expression(code.clone())),
                None => Statement::Block(parser.statements(code.clone())),
            });
        }

        program.add_constructors(unit, class, &mut parser);
        Self { unfollowed: parser.unfollowed, assigned: parser.assigned, ..program }
    }

    fn add_constructors(&mut self, unit: Unit<'_>, class: ClassId, parser: &mut Parser<'_>) {
        let mut numbers = HashMap::new();
        for declared in &unit.members(class).constructors {
            let signature = Overload::new(unit, class, declared);
            let names = declared.parameters.iter().map(|(name, _)| name);
            let mut parameters = Vec::new();
            for (name, ty) in names.clone().zip(&signature.parameters) {
                parameters.push(*numbers.entry(name).or_insert_with(|| {
                    self.parameters.push((name.clone(), ty.clone()));
                    self.parameters.len() - 1
                }));
            }
            let body = match declared.body.clone() {
                Some(span) => parser.statements(span),
                None => names.map(|name| assign(name, Expr::Name(vec![name.clone()]))).collect(),
            };
            self.constructors.push(Constructor { parameters, body });
            self.signatures.push(signature);
        }

        // Java's default constructor.
        if self.constructors.is_empty() {
            self.constructors.push(Constructor::default());
            self.signatures.push(Overload::default());
        }
    }
}

fn assign(field: &str, value: Expr) -> Statement {
    let target = Expr::ThisField(field.to_owned());
    let assignment = Assignment { target, operator: None, value, yields_old_value: false };
    Statement::Expr(Expr::Assignment(Box::new(assignment)))
}
