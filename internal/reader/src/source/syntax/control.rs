//! The loops, `switch` and `try` of a method. A constructor's stay unfollowed.

use std::sync::Arc;

use super::{Catch, ElementName, Expr, Lambda, LiteralToken, Loop, Parser, Statement, Switch};
use crate::java::value::Value;
use crate::source::scan::is_assignment;
use crate::source::tokens::Span;

impl Parser<'_> {
    /// Parses the statement that starts with one of those keywords, or with a jump's.
    pub(super) fn control(&mut self) -> Option<Statement> {
        let statement = match self.code.at(self.skip()) {
            "for" => return self.for_loop(),
            "while" => {
                let condition = self.parenthesised()?;
                return Some(repeat(false, condition, self.statement()?));
            }
            "do" => {
                let body = self.statement()?;
                self.eat("while");
                repeat(true, self.parenthesised()?, body)
            }
            "switch" => return self.switch(false).map(Statement::Switch),
            "try" => return self.try_catch(),
            "break" => Statement::Break,
            "continue" => Statement::Continue,
            "yield" => Statement::Yield(self.up_to_semicolon()),
            "assert" => {
                // It does nothing if it holds, and otherwise depends on a flag of the JVM's.
                let condition = self.until(&[":", ";"]);
                self.until(&[";"]);
                let branches =
                    [Statement::Block(Vec::new()), Statement::Unfollowed(condition.clone())];
                Statement::If(self.expression(condition), branches.into())
            }
            _ => return None,
        };
        if self.eat(";") { Some(statement) } else { None }
    }

    pub(super) fn parenthesised(&mut self) -> Option<Expr> {
        let inside = self.bracketed("(")?;
        Some(self.expression(inside))
    }

    fn up_to_semicolon(&mut self) -> Expr {
        let span = self.until(&[";"]);
        self.expression(span)
    }

    fn for_loop(&mut self) -> Option<Statement> {
        let header = self.bracketed("(")?;
        let body = self.statement()?;
        self.exactly(header, |parser| {
            let start = parser.until(&[";"]);
            if !parser.eat(";") {
                return parser.for_each(start, body);
            }

            let start = parser.simple_statement(start);
            let condition = match parser.peek() {
                ";" => Expr::Literal(LiteralToken::of(Value::Boolean(true))),
                _ => parser.up_to_semicolon(),
            };
            parser.skip();
            let update = parser.until(&[]);
            let update = parser.expressions(update);
            let rest = Loop { starts_with_body: false, condition, body, update };
            Some(Statement::Block(vec![start, Statement::Loop(rest.into())]))
        })
    }

    fn for_each(&mut self, header: Span, body: Statement) -> Option<Statement> {
        let colon = self.code.seek(header.clone(), &[":"]);
        let variable = self.exactly(header.start..colon, Self::locals)?.pop()?;
        let elements = self.expression(colon + 1..header.end);
        Some(Statement::ForEach(variable, elements, body.into()))
    }

    /// What follows the keyword.
    pub(super) fn switch(&mut self, is_expression: bool) -> Option<Box<Switch>> {
        let selector = self.parenthesised()?;
        let mut switch = Switch { selector, labels: Vec::new(), default: None, body: Vec::new() };
        let inside = self.bracketed("{")?;
        self.exactly(inside, |parser| {
            while !parser.rest.is_empty() {
                if matches!(parser.peek(), "case" | "default") {
                    parser.case(&mut switch, is_expression)?;
                } else {
                    switch.body.push(parser.statement()?);
                }
            }
            Some(switch.into())
        })
    }

    /// A rule with `->` becomes statements that don't fall through.
    fn case(&mut self, switch: &mut Switch, is_expression: bool) -> Option<()> {
        let target = switch.body.len();
        self.eat("case");
        loop {
            if self.eat("default") {
                switch.default = Some(target);
            } else {
                let label = self.until(&[",", ":", "->"]);
                switch.labels.push((self.expression(label), target));
            }
            if !self.eat(",") {
                break;
            }
        }

        if !self.eat("->") {
            return if self.eat(":") { Some(()) } else { None };
        }
        if is_expression && !matches!(self.peek(), "{" | "throw") {
            switch.body.push(Statement::Yield(self.up_to_semicolon()));
            self.skip();
        } else {
            switch.body.extend([self.statement()?, Statement::Break]);
        }
        Some(())
    }

    /// `None` with resources or `finally`.
    fn try_catch(&mut self) -> Option<Statement> {
        let body = self.block()?;
        let mut catches = Vec::new();
        while self.eat("catch") {
            let parameter = self.bracketed("(")?;
            let (classes, variable) = self.exactly(parameter, Self::catch_parameter)?;
            catches.push(Catch { classes, variable, body: self.block()? });
        }
        if self.peek() == "finally" { None } else { Some(Statement::Try(body, catches)) }
    }

    fn catch_parameter(&mut self) -> Option<(Vec<Vec<String>>, String)> {
        self.modifiers();
        let mut classes = vec![self.path()?];
        while self.eat("|") {
            classes.push(self.path()?);
        }
        let variable = self.identifier().unwrap_or_default();
        self.eat("_");
        Some((classes, variable))
    }

    fn block(&mut self) -> Option<Vec<Statement>> {
        let inside = self.bracketed("{")?;
        Some(self.statements(inside))
    }

    /// The class after `throw new`, unless its arguments could throw another exception first.
    pub(super) fn thrown_class(&mut self) -> Option<Vec<String>> {
        if !self.eat("new") {
            return None;
        }
        let ElementName::Class { path, .. } = self.type_name()?.element else { return None };
        // The arguments are not evaluated, so they must neither throw nor assign.
        let mut tokens = self.bracketed("(")?.map(|position| self.code.at(position));
        let has_effect =
            |token| matches!(token, "(" | "[" | "." | "/" | "%") || is_assignment(token);
        if tokens.any(has_effect) { None } else { Some(path) }
    }

    /// `a -> b` or `(T a, U b) -> { ... }`, which takes all the tokens that are left.
    pub(super) fn lambda(&mut self) -> Option<Expr> {
        let start = self.rest.start;
        let names = self.bracketed("(").unwrap_or_else(|| self.skip()..start + 1);
        let mut parameters = Vec::new();
        for position in names.clone() {
            if position + 1 == names.end || self.code.at(position + 1) == "," {
                parameters.push(self.code.identifier(position).unwrap_or_default());
            }
        }

        self.skip();
        let body = match self.block() {
            Some(block) => block,
            None => vec![Statement::Return(Some(self.up_to_semicolon()))],
        };
        Some(Expr::Lambda(Arc::new(Lambda { parameters, body })))
    }
}

fn repeat(starts_with_body: bool, condition: Expr, body: Statement) -> Statement {
    Statement::Loop(Loop { starts_with_body, condition, body, update: Vec::new() }.into())
}
