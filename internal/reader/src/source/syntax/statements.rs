//! Statements.

use super::{ElementName, Local, Parser, Statement};
use crate::source::scan::is_assignment;
use crate::source::tokens::Span;

const CONTROL: [&str; 9] =
    ["assert", "break", "continue", "do", "for", "switch", "try", "while", "yield"];

impl Parser<'_> {
    pub(crate) fn statements(&mut self, span: Span) -> Vec<Statement> {
        self.within(span, |parser| {
            let mut statements = Vec::new();
            while !parser.rest.is_empty() {
                let rest = parser.rest.clone();
                statements.push(parser.statement().unwrap_or_else(|| {
                    parser.rest.start = rest.end;
                    Statement::Unfollowed(parser.mark_unfollowed(rest))
                }));
            }
            statements
        })
    }

    pub(super) fn statement(&mut self) -> Option<Statement> {
        self.deeper(|parser| {
            let start = parser.rest.start;
            if let Some(block) = parser.bracketed("{") {
                return Some(Statement::Block(parser.statements(block)));
            }
            if parser.eat("if") {
                return parser.rest_of_if();
            }
            if parser.is_in_method && CONTROL.contains(&parser.peek()) {
                return parser.control();
            }
            if parser.skip_compound_statement()? {
                return Some(Statement::Unfollowed(
                    parser.mark_unfollowed(start..parser.rest.start),
                ));
            }
            let span = parser.until(&[";"]);
            if !parser.eat(";") {
                return None;
            }
            Some(parser.simple_statement(span))
        })
    }

    fn rest_of_if(&mut self) -> Option<Statement> {
        let condition = self.parenthesised()?;
        let then = self.statement()?;
        let otherwise =
            if self.eat("else") { self.statement()? } else { Statement::Block(Vec::new()) };
        Some(Statement::If(condition, Box::new([then, otherwise])))
    }

    /// Skips a loop, a `try` or the like. Returns whether the next statement was one.
    fn skip_compound_statement(&mut self) -> Option<bool> {
        let start = self.rest.start;
        if ["for", "while", "switch", "synchronized", "try"].iter().any(|word| self.eat(word)) {
            self.bracketed("(");
            self.statement()?;
            while self.code.at(start) == "try" && (self.eat("catch") || self.eat("finally")) {
                self.bracketed("(");
                self.statement()?;
            }
        } else if self.eat("do") {
            self.statement()?;
            self.until(&[";"]);
            self.skip();
        } else if self.peek_at(1) == ":" {
            // A label.
            self.rest.start += 2;
            self.statement()?;
        } else if self.is_at_local_class() {
            // A local class can hide a type or a field from every statement after it.
            return None;
        }
        Some(self.rest.start > start)
    }

    fn is_at_local_class(&mut self) -> bool {
        self.within(self.rest.clone(), |ahead| {
            ahead.modifiers();
            ahead.is_at_class()
        })
    }

    /// `span` leaves out the `;`.
    pub(super) fn simple_statement(&mut self, mut span: Span) -> Statement {
        // `<T>this(...)` starts with type arguments.
        if let Some(after) = self.code.after_type_arguments(span.start) {
            span.start = after.min(span.end);
        }
        match (self.code.at(span.start), self.code.at(span.start + 1)) {
            (";", _) => Statement::Block(Vec::new()),
            ("return", ";") => Statement::Return(None),
            ("return", _) => Statement::Return(Some(self.expression(span.start + 1..span.end))),
            ("throw", _) => {
                Statement::Throw(self.exactly(span.start + 1..span.end, Self::thrown_class))
            }
            ("this", "(") if self.code.skip(span.start + 1) == span.end => {
                Statement::Delegation(self.expressions(self.code.inside(span.start + 1)))
            }
            ("assert" | "break" | "continue", _) => {
                Statement::Unfollowed(self.mark_unfollowed(span))
            }
            _ => match self.exactly(span.clone(), Self::locals) {
                Some(locals) => Statement::Locals(locals),
                None if self.is_in_method && !self.has_assignment(span.clone()) => {
                    Statement::Call(self.expression(span))
                }
                None => Statement::Expr(self.expression(span)),
            },
        }
    }

    fn has_assignment(&self, mut span: Span) -> bool {
        span.any(|position| is_assignment(self.code.at(position)))
    }

    pub(super) fn locals(&mut self) -> Option<Vec<Local>> {
        let modifiers = self.modifiers();
        let mut is_final = modifiers.is_final;
        let ty = self.type_name()?;
        let mut is_inferred = false;
        if let ElementName::Class { path, .. } = &ty.element {
            // Lombok's `val` is a final `var`.
            let name = path.join(".");
            is_final |= matches!(name.as_str(), "val" | "lombok.val");
            is_inferred = matches!(name.as_str(), "val" | "var" | "lombok.val" | "lombok.var");
        }

        let locals = self.declarators(&modifiers, &ty)?.into_iter().map(|declarator| Local {
            name: declarator.name,
            ty: if is_inferred { None } else { Some(declarator.ty) },
            is_final,
            has_assignment: declarator
                .initialiser
                .clone()
                .is_some_and(|span| self.has_assignment(span)),
            value: declarator.initialiser.map(|span| self.expression(span)),
        });
        Some(locals.collect())
    }
}
