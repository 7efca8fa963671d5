//! Expressions, by recursive descent.

use super::{
    Assignment, ElementName, Expr, Infix, LiteralToken, MAX_DEPTH, MethodCall, Parser, Receiver,
    TypeHint, TypeName, literals,
};
use crate::java::arithmetic::{Binary, ComparisonOperator, Shift};
use crate::java::value::Value;
use crate::source::scan::is_identifier;
use crate::source::tokens::Span;

impl Parser<'_> {
    /// The expressions of a list with commas.
    pub(crate) fn expressions(&mut self, list: Span) -> Vec<Expr> {
        self.within(list, |parser| {
            let mut expressions = Vec::new();
            while !parser.rest.is_empty() {
                let span = parser.skip_expression();
                if !span.is_empty() {
                    expressions.push(parser.expression(span));
                }
                parser.skip();
            }
            expressions
        })
    }

    pub(crate) fn expression(&mut self, span: Span) -> Expr {
        self.exactly(span.clone(), Self::assignment).unwrap_or_else(|| {
            let hint = if self.depth == MAX_DEPTH { TypeHint::TooDeep } else { TypeHint::Nothing };
            Expr::Unfollowed(self.mark_unfollowed(span), hint)
        })
    }

    /// Skips everything up to a `;`, or a comma that is not between type arguments.
    pub(super) fn skip_expression(&mut self) -> Span {
        let start = self.rest.start;
        while !matches!(self.peek(), "" | "," | ";") {
            let position = self.skip();
            match self.code.at(position) {
                "new" | "instanceof" if self.code.before(position) != "::" => {
                    self.skip_type_arguments();
                    self.eat("final");
                    self.type_name();
                }
                "." | "::" => _ = self.skip_type_arguments(),
                "<" => {
                    let end = self.code.after_type_arguments(position);
                    if let Some(end) = end.filter(|&end| matches!(self.code.at(end), "::" | "[")) {
                        self.rest.start = end.min(self.rest.end);
                    }
                }
                _ => {}
            }
        }
        start..self.rest.start
    }

    fn assignment(&mut self) -> Option<Expr> {
        self.deeper(|parser| {
            let left = parser.chain(0)?;
            if parser.eat("?") {
                let then = parser.assignment()?;
                if !parser.eat(":") {
                    return None;
                }
                return Some(Expr::Conditional(Box::new([left, then, parser.assignment()?])));
            }

            // `=`, or an operator such as `+=`.
            let operator = match parser.peek().strip_suffix('=') {
                Some("") => None,
                Some(token) => match infix(token) {
                    Some((_, Infix::Plain(operator))) => Some(operator),
                    _ => return Some(left),
                },
                None => return Some(left),
            };
            let name = parser.skip() - 1;
            let value = parser.assignment()?;
            let assignment = Assignment { target: left, operator, value, yields_old_value: false };
            parser.assign(name, assignment)
        })
    }

    /// `name` is the position of the target's last token.
    fn assign(&mut self, name: usize, assignment: Assignment) -> Option<Expr> {
        match &assignment.target {
            Expr::ThisField(_) | Expr::Index(_) => {}
            Expr::Name(path) if path.len() == 1 || self.is_in_method => {}
            _ => return None,
        }
        self.assigned.push(name);
        Some(Expr::Assignment(Box::new(assignment)))
    }

    /// `++` or `--`, as an assignment.
    fn increment(&mut self, target: Expr, name: usize, operator: usize) -> Option<Expr> {
        let amount = if self.code.at(operator) == "++" { 1 } else { -1 };
        let value = Expr::Literal(LiteralToken::of(Value::Int(amount)));
        let yields_old_value = operator > name;
        self.assign(
            name,
            Assignment { target, operator: Some(Binary::Add), value, yields_old_value },
        )
    }

    /// Operands joined by operators that bind more tightly than `precedence`.
    fn chain(&mut self, precedence: u8) -> Option<Expr> {
        let first = self.prefixed()?;
        let mut rest = Vec::new();
        while let Some((level, operator)) =
            infix(self.peek()).filter(|(level, _)| *level > precedence)
        {
            self.skip();
            rest.push((operator, self.deeper(|parser| parser.chain(level))?));
        }
        Some(if rest.is_empty() { first } else { Expr::Chain(Box::new(first), rest) })
    }

    fn prefixed(&mut self) -> Option<Expr> {
        let start = self.rest.start;
        // A lambda takes all the rest. The `->` of a `case` comes after the end.
        let arrow = self.code.skip(start);
        if arrow < self.rest.end && self.code.at(arrow) == "->" {
            if self.is_in_method {
                return self.lambda();
            }
            self.rest.start = self.rest.end;
            return Some(self.unfollowed_from(start, TypeHint::SomeObject));
        }

        if let Some(ty) = self.cast() {
            return Some(Expr::Cast(ty, Box::new(self.deeper(Self::prefixed)?)));
        }
        // Each has the value and the type of a binary operator with a constant.
        let binary = match self.peek() {
            "+" => Some((Binary::Multiply, Value::Int(1))),
            "-" => Some((Binary::Multiply, Value::Int(-1))),
            "~" => Some((Binary::Xor, Value::Int(-1))),
            "!" => Some((Binary::Xor, Value::Boolean(true))),
            "++" | "--" => None,
            _ => return self.suffixed(),
        };
        self.skip();
        let operand = self.deeper(Self::prefixed)?;
        let Some((operator, constant)) = binary else {
            return self.increment(operand, self.rest.start - 1, start);
        };
        let constant = Expr::Literal(LiteralToken::of(constant));
        Some(Expr::Chain(Box::new(operand), vec![(Infix::Plain(operator), constant)]))
    }

    /// Takes `(Type)`, if it is a cast.
    fn cast(&mut self) -> Option<TypeName> {
        let mut after = self.rest.clone();
        after.start = self.code.skip(after.start);
        if self.peek() != "(" || after.is_empty() {
            return None;
        }

        let ty = self.exactly(self.code.inside(self.rest.start), Self::type_name)?;
        // `(a) - b` subtracts.
        let next = self.code.at(after.start);
        let starts_operand = !next.starts_with(|first: char| "+-*/%&|^<>=?:,.[".contains(first))
            && !matches!(next, "!=" | "instanceof");
        let is_cast = starts_operand || matches!(ty.element, ElementName::Primitive(_));
        if !is_cast {
            return None;
        }
        self.rest = after;
        Some(ty)
    }

    fn suffixed(&mut self) -> Option<Expr> {
        let start = self.rest.start;
        let mut operand = self.primary()?;
        for _ in 0..MAX_DEPTH {
            if let Some(name) = self.method_name() {
                operand = self.call(start, Receiver::Value(operand), name);
            } else if self.is_in_method && self.is_at_suffix() {
                operand = self.suffix(operand)?;
            } else {
                break;
            }
        }

        if matches!(self.peek(), "++" | "--") {
            let operator = self.skip();
            return self.increment(operand, operator - 1, operator);
        }
        if !self.is_at_suffix() {
            return Some(operand);
        }

        // No other suffix is followed: a field of a value, an index or a method reference.
        while self.is_at_suffix() {
            if self.eat(".") || self.eat("::") {
                self.skip_type_arguments();
            }
            self.skip();
        }
        let last = self.rest.start - 1;
        let is_object = self.code.at(last) == "class" || self.code.before(last) == "::";
        Some(self.unfollowed_from(
            start,
            if is_object { TypeHint::SomeObject } else { TypeHint::Nothing },
        ))
    }

    /// Takes `.name` or `.<T>name`, if arguments follow that.
    fn method_name(&mut self) -> Option<String> {
        let after_dot = self.rest.start + 1;
        let position = self.code.after_type_arguments(after_dot).unwrap_or(after_dot);
        if self.peek() != "." || self.peek_at(position + 1 - self.rest.start) != "(" {
            return None;
        }
        let name = self.code.identifier(position)?;
        self.rest.start = position + 1;
        Some(name)
    }

    /// Any suffix but a call.
    fn suffix(&mut self, operand: Expr) -> Option<Expr> {
        if let Some(index) = self.bracketed("[") {
            return Some(Expr::Index([operand, self.expression(index)].into()));
        }
        let operator = self.code.at(self.skip());
        let word = self.skip();
        match (operand, operator, self.code.identifier(word)) {
            (operand, ".", Some(name)) => Some(Expr::Field(operand.into(), name)),
            (Expr::Name(path), ".", _) if self.code.at(word) == "class" => Some(Expr::Class(path)),
            (owner, "::", name) if name.is_some() || self.code.at(word) == "new" => {
                Some(Expr::MethodReference(owner.into(), name.unwrap_or_else(|| "new".to_owned())))
            }
            _ => None,
        }
    }

    fn is_at_suffix(&self) -> bool {
        matches!(self.peek(), "." | "::" | "(" | "[")
    }

    fn primary(&mut self) -> Option<Expr> {
        let start = self.rest.start;
        if let Some(inside) = self.bracketed("(") {
            return Some(self.expression(inside));
        }
        if let Some(elements) = self.bracketed("{") {
            return Some(Expr::Array(None, self.expressions(elements)));
        }

        if self.is_in_method && self.eat("switch") {
            return self.switch(true).map(Expr::Switch);
        }
        if self.eat("new") {
            return self.creation(start);
        }
        if matches!(self.peek(), "this" | "super")
            && self.peek_at(1) == "."
            && is_identifier(self.peek_at(2))
        {
            let is_this = self.eat("this");
            self.rest.start = start + 2;
            let name = self.identifier()?;
            return Some(match (is_this, self.peek()) {
                (true, "(") => self.call(start, Receiver::This, name),
                (false, "(") => self.call(start, Receiver::Super, name),
                (true, _) => Expr::ThisField(name),
                (false, _) => self.unfollowed_from(start, TypeHint::Nothing),
            });
        }
        if self.peek() == "this" && !matches!(self.peek_at(1), "." | "(") {
            self.skip();
            return Some(Expr::This(self.mark_unfollowed(start..self.rest.start)));
        }

        match self.path() {
            Some(mut path) if self.peek() == "(" => {
                let name = path.pop()?;
                let receiver = if path.is_empty() {
                    Receiver::This
                } else {
                    Receiver::Value(Expr::Name(path))
                };
                Some(self.call(start, receiver, name))
            }
            Some(path) => Some(Expr::Name(path)),
            None if self.rest.is_empty() => None,
            None => Some(match literals::literal(self.code, self.skip()) {
                Some(literal) => Expr::Literal(literal),
                None => self.unfollowed_from(start, TypeHint::Nothing),
            }),
        }
    }

    fn creation(&mut self, start: usize) -> Option<Expr> {
        let ty = self.type_name()?;
        if let Some(elements) = self.bracketed("{") {
            return Some(Expr::Array(Some(ty), self.expressions(elements)));
        }
        if let Some(arguments) = self.bracketed("(") {
            let is_anonymous = self.bracketed("{").is_some();
            if let (ElementName::Class { path, .. }, true) =
                (&ty.element, self.is_in_method && !is_anonymous)
            {
                return Some(Expr::New(
                    path.clone(),
                    self.expressions(arguments),
                    start..self.rest.start,
                ));
            }
            return Some(self.unfollowed_from(start, TypeHint::Type(ty)));
        }
        if self.is_in_method {
            let len = self.bracketed("[")?;
            let array = Expr::NewArray(ty, self.expression(len).into());
            return if self.peek() == "[" { None } else { Some(array) };
        }
        // `new T[0]`
        if self.peek_at(1) == "0" && self.peek_at(2) == "]" && self.peek_at(3) != "[" {
            self.skip();
            return Some(Expr::Array(Some(TypeName { dimensions: 1, ..ty }), Vec::new()));
        }
        Some(self.unfollowed_from(start, TypeHint::Nothing))
    }

    /// Its arguments come next.
    fn call(&mut self, start: usize, receiver: Receiver, name: String) -> Expr {
        let opener = self.skip();
        let has_type_arguments =
            self.code.before(opener - 1).ends_with('>') && !matches!(receiver, Receiver::This);
        let arguments = self.expressions(self.code.inside(opener));
        let span = start..self.rest.start;
        let call = MethodCall { receiver, name, has_type_arguments, arguments, span: span.clone() };
        if is_null_check(&call) {
            return Expr::RequireNonNull(call.into());
        }

        // A constructor may give a call up halfway, so its parts must assign nothing.
        let before = self.assigned.iter().rposition(|position| !span.contains(position));
        let assigned = self.assigned.split_off(before.map_or(0, |last| last + 1));
        let span = self.mark_unfollowed(span);
        if assigned.is_empty() || self.is_in_method {
            Expr::Call(call.into())
        } else {
            Expr::Unfollowed(span, TypeHint::Nothing)
        }
    }

    fn unfollowed_from(&mut self, start: usize, hint: TypeHint) -> Expr {
        Expr::Unfollowed(self.mark_unfollowed(start..self.rest.start), hint)
    }
}

/// Whether it looks like a check for `null` whose message can be ignored.
fn is_null_check(call: &MethodCall) -> bool {
    let Some((_, message)) = call.arguments.split_first() else { return false };
    let is_inert = |part: &Expr| match part {
        Expr::Name(path) => path.len() == 1 && call.name == "checkNotNull",
        _ => matches!(part, Expr::Literal(_)),
    };
    matches!(call.name.as_str(), "checkNotNull" | "requireNonNull") && message.iter().all(is_inert)
}

/// An operator's precedence and meaning.
fn infix(token: &str) -> Option<(u8, Infix)> {
    let (precedence, operator) = match token {
        "||" => return Some((1, Infix::ShortCircuit(true))),
        "&&" => return Some((2, Infix::ShortCircuit(false))),
        "|" => (3, Binary::Or),
        "^" => (4, Binary::Xor),
        "&" => (5, Binary::And),
        "==" => (6, Binary::Compare(ComparisonOperator::Equal)),
        "!=" => (6, Binary::Compare(ComparisonOperator::NotEqual)),
        "<" => (7, Binary::Compare(ComparisonOperator::Less)),
        "<=" => (7, Binary::Compare(ComparisonOperator::LessOrEqual)),
        ">" => (7, Binary::Compare(ComparisonOperator::Greater)),
        ">=" => (7, Binary::Compare(ComparisonOperator::GreaterOrEqual)),
        "<<" => (8, Binary::Shift(Shift::Left)),
        ">>" => (8, Binary::Shift(Shift::Right)),
        ">>>" => (8, Binary::Shift(Shift::UnsignedRight)),
        "+" => (9, Binary::Add),
        "-" => (9, Binary::Subtract),
        "*" => (10, Binary::Multiply),
        "/" => (10, Binary::Divide),
        "%" => (10, Binary::Remainder),
        _ => return None,
    };
    Some((precedence, Infix::Plain(operator)))
}
