//! Parses as much of Java as a constant's values can pass through.
//!
//! Once the `classes` are found, parsing never fails. What it doesn't understand stays a span of tokens, marked as unfollowed,
//! and the evaluator assumes the worst of that.

mod classes;
mod control;
mod declarations;
mod expressions;
mod literals;
mod lombok;
mod members;
mod statements;
mod types;

use std::sync::Arc;

pub(super) use self::classes::outline;
use self::declarations::ClassHeader;
pub(super) use self::members::{ClassBody, Initialiser, MethodDeclaration};
pub(super) use self::types::{Access, AnnotationSyntax, FieldDeclaration, Modifiers};
use super::tokens::{Code, Span};
use crate::java::arithmetic::Binary;
use crate::java::value::{Known, Primitive, Type};

/// How deep expressions and statements are parsed, which bounds the stack.
const MAX_DEPTH: usize = 64;

/// A type as it is written.
#[derive(Clone)]
pub(super) struct TypeName {
    pub element: ElementName,
    pub dimensions: u8,
}

#[derive(Clone)]
pub(super) enum ElementName {
    Primitive(Primitive),
    Class { path: Vec<String>, is_generic: bool },
}

pub(super) enum Expr {
    Literal(LiteralToken),
    /// `a` or `a.b.c`
    Name(Vec<String>),
    /// `this.a`
    ThisField(String),
    Cast(TypeName, Box<Expr>),
    /// Operators that apply from the left. It is flat, since real text can have thousands of `+`.
    Chain(Box<Expr>, Vec<(Infix, Expr)>),
    /// The condition and its two branches.
    Conditional(Box<[Expr; 3]>),
    Assignment(Box<Assignment>),
    /// `{a, b}`, with its type if it has `new`.
    Array(Option<TypeName>, Vec<Expr>),
    This(Span),
    Call(Box<MethodCall>),
    /// A call of that name, or of `checkNotNull`. Unlike others, it doesn't count as passing its argument on.
    RequireNonNull(Box<MethodCall>),
    Unfollowed(Span, TypeHint),

    // Only methods have the others.
    /// `a().b`
    Field(Box<Expr>, String),
    /// `a[b]`
    Index(Box<[Expr; 2]>),
    /// `new a.B<>(c)`
    New(Vec<String>, Vec<Expr>, Span),
    /// `new A[b]`
    NewArray(TypeName, Box<Expr>),
    Switch(Box<Switch>),
    Lambda(Arc<Lambda>),
    /// `a.B::c`, where the name may be `new`.
    MethodReference(Box<Expr>, String),
    /// `a.B.class`
    Class(Vec<String>),
}

/// The parser marks it as unfollowed, since only the evaluator can tell whether it is. In a
/// constructor, it has no assignment in it.
pub(super) struct MethodCall {
    pub receiver: Receiver,
    pub name: String,
    pub has_type_arguments: bool,
    pub arguments: Vec<Expr>,
    pub span: Span,
}

pub(super) struct Lambda {
    pub parameters: Vec<String>,
    pub body: Vec<Statement>,
}

pub(super) enum Receiver {
    /// `this.`, or no receiver at all.
    This,
    Super,
    /// An expression, or the name of a class.
    Value(Expr),
}

pub(super) struct LiteralToken {
    /// `None` for `null`.
    pub ty: Option<Type>,
    pub value: Known,
    pub is_hexadecimal: bool,
}

#[derive(Clone, Copy)]
pub(super) enum Infix {
    Plain(Binary),
    /// `&&` or `||`: the right side is skipped if the left has this value.
    ShortCircuit(bool),
}

pub(super) struct Assignment {
    /// An [`Expr::Name`], an [`Expr::ThisField`] or an [`Expr::Index`]. In a constructor, a name is
    /// simple.
    pub target: Expr,
    pub operator: Option<Binary>,
    pub value: Expr,
    /// True for `a++` and `a--`.
    pub yields_old_value: bool,
}

/// What can be said of an unfollowed expression.
pub(super) enum TypeHint {
    Nothing,
    /// It is no primitive, box, string or array: a lambda, say.
    SomeObject,
    Type(TypeName),
    TooDeep,
}

pub(super) enum Statement {
    Block(Vec<Statement>),
    Locals(Vec<Local>),
    Expr(Expr),
    If(Expr, Box<[Statement; 2]>),
    /// `this(...)`
    Delegation(Vec<Expr>),
    Return(Option<Expr>),
    /// With the class of the exception, if that is plain to see.
    Throw(Option<Vec<String>>),
    Unfollowed(Span),

    // Only methods have the others.
    /// An expression that assigns no variable.
    Call(Expr),
    Loop(Box<Loop>),
    /// The variable, what it runs over, and the body.
    ForEach(Local, Expr, Box<Statement>),
    Switch(Box<Switch>),
    Try(Vec<Statement>, Vec<Catch>),
    Break,
    Continue,
    Yield(Expr),
}

pub(super) struct Loop {
    /// True for `do`, whose body runs before the condition is first tested.
    pub starts_with_body: bool,
    pub condition: Expr,
    pub body: Statement,
    pub update: Vec<Expr>,
}

pub(super) struct Switch {
    pub selector: Expr,
    /// Each with the position in `body` at which it starts.
    pub labels: Vec<(Expr, usize)>,
    pub default: Option<usize>,
    pub body: Vec<Statement>,
}

pub(super) struct Catch {
    pub classes: Vec<Vec<String>>,
    pub variable: String,
    pub body: Vec<Statement>,
}

pub(super) struct Local {
    pub name: String,
    /// `None` for `var`.
    pub ty: Option<TypeName>,
    pub is_final: bool,
    pub value: Option<Expr>,
    /// Whether its initialiser may assign another variable.
    pub has_assignment: bool,
}

pub(super) struct Parser<'a> {
    code: &'a Code,
    /// The tokens that are left of the innermost list, statement or pair of brackets.
    rest: Span,
    depth: usize,
    /// A method is followed whole or not at all, so more of its syntax is worth parsing.
    is_in_method: bool,
    /// Every span that was left unparsed.
    pub unfollowed: Vec<Span>,
    /// The position of each name that a parsed assignment writes, as they were parsed.
    pub assigned: Vec<usize>,
}

impl<'a> Parser<'a> {
    pub(super) fn new(code: &'a Code) -> Self {
        Self {
            code,
            rest: 0..0,
            depth: 0,
            is_in_method: false,
            unfollowed: Vec::new(),
            assigned: Vec::new(),
        }
    }

    fn at(code: &'a Code, rest: Span) -> Self {
        Self { rest, ..Self::new(code) }
    }

    /// For methods and static initialisers.
    pub(super) fn of_methods(code: &'a Code) -> Self {
        Self { is_in_method: true, ..Self::new(code) }
    }

    fn peek_at(&self, ahead: usize) -> &'a str {
        let position = self.rest.start + ahead;
        if position < self.rest.end { self.code.at(position) } else { "" }
    }

    fn peek(&self) -> &'a str {
        self.peek_at(0)
    }

    /// Skips a token, or a pair of brackets. Returns where that starts.
    fn skip(&mut self) -> usize {
        let start = self.rest.start;
        self.rest.start = self.code.skip(start).min(self.rest.end);
        start
    }

    fn eat(&mut self, token: &str) -> bool {
        let is_next = self.peek() == token;
        if is_next {
            self.skip();
        }
        is_next
    }

    /// Skips a pair of brackets that starts with `opener`, and returns what is inside.
    fn bracketed(&mut self, opener: &str) -> Option<Span> {
        if self.peek() != opener {
            return None;
        }
        Some(self.code.inside(self.skip()))
    }

    fn identifier(&mut self) -> Option<String> {
        if self.rest.is_empty() {
            return None;
        }
        let name = self.code.identifier(self.rest.start)?;
        self.skip();
        Some(name)
    }

    /// Skips up to the first of these tokens, and returns what was skipped.
    fn until(&mut self, tokens: &[&str]) -> Span {
        let start = self.rest.start;
        self.rest.start = self.code.seek(self.rest.clone(), tokens);
        start..self.rest.start
    }

    /// Runs `parse` on the tokens of `span`, and then goes on from where it was.
    fn within<T>(&mut self, span: Span, parse: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.rest, span);
        let parsed = parse(self);
        self.rest = outer;
        parsed
    }

    /// Like [`within`](Self::within), for a parse that must take all of `span`.
    fn exactly<T>(&mut self, span: Span, parse: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        self.within(span, |parser| {
            let parsed = parse(parser);
            if parser.rest.is_empty() { parsed } else { None }
        })
    }

    /// `None` at the limit of depth.
    fn deeper<T>(&mut self, parse: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        if self.depth == MAX_DEPTH {
            return None;
        }
        self.depth += 1;
        let parsed = parse(self);
        self.depth -= 1;
        parsed
    }

    /// Notes that `span` is not parsed. It replaces the spans that it covers.
    fn mark_unfollowed(&mut self, span: Span) -> Span {
        while self.unfollowed.last().is_some_and(|inner| span.contains(&inner.start)) {
            self.unfollowed.pop();
        }
        self.unfollowed.push(span.clone());
        span
    }
}
