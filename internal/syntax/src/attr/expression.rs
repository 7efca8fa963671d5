//! Finds where an expression ends, and leaves its meaning to the compiler.
//!
//! syn parses arrays, closures and `if` only with its feature `full`, which would add a tenth to
//! every user's cold build.

use proc_macro2::{Delimiter, Spacing, TokenStream, TokenTree};
use quote::{ToTokens, TokenStreamExt};
use syn::buffer::Cursor;
use syn::parse::discouraged::Speculative;
use syn::parse::{Parse, ParseStream};
use syn::{Error, Type};

/// The words that an expression or a type can have besides its operands.
const KEYWORDS: &[&str] = &[
    "as", "async", "break", "const", "dyn", "else", "extern", "fn", "for", "if", "in", "let",
    "loop", "match", "move", "mut", "ref", "return", "unsafe", "while",
];
/// The operators whose characters would mean something else apart.
const PAIRS: &[&str] = &["<<", "<=", "||", "->"];

/// The tokens of one expression. There is at least one.
#[derive(Clone)]
pub struct Expression(Vec<TokenTree>);

impl Expression {
    pub(crate) fn new(tokens: TokenStream) -> Self {
        Self(tokens.into_iter().collect())
    }

    pub fn tokens(&self) -> &[TokenTree] {
        &self.0
    }

    /// Whether it is one literal, perhaps negated, and so can't be a syntax error.
    pub fn is_plain(&self) -> bool {
        match self.tokens() {
            [sign, TokenTree::Literal(_)] => is_punct(sign, '-'),
            tokens => matches!(tokens, [TokenTree::Literal(_)]),
        }
    }
}

impl Parse for Expression {
    fn parse(input: ParseStream<'_>) -> syn::Result<Self> {
        input.step(|start| {
            let mut scanner = ExpressionScanner::new(*start);
            if scanner.expression()? {
                Ok((Self(scanner.taken), scanner.rest))
            } else {
                Err(start.error("expected an expression"))
            }
        })
    }
}

impl ToTokens for Expression {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        tokens.append_all(&self.0);
    }
}

/// A field's type. It stays unparsed if syn is stopped by an expression in it, as in `[u8; …]`.
pub(super) fn field_type(input: ParseStream<'_>) -> syn::Result<Type> {
    let ahead = input.fork();
    let error = match ahead.parse() {
        Ok(ty) => {
            input.advance_to(&ahead);
            return Ok(ty);
        }
        Err(error) => error,
    };

    input.step(|start| {
        let mut scanner = ExpressionScanner::new(*start);
        scanner.ty();
        let tokens = TokenStream::from_iter(scanner.taken);
        if tokens.to_string().contains([';', '{']) {
            Ok((Type::Verbatim(tokens), scanner.rest))
        } else {
            Err(error)
        }
    })
}

struct ExpressionScanner<'a> {
    taken: Vec<TokenTree>,
    rest: Cursor<'a>,
}

impl<'a> ExpressionScanner<'a> {
    fn new(rest: Cursor<'a>) -> Self {
        Self { taken: Vec::new(), rest }
    }

    /// Goes to the first comma that is outside generic arguments and a closure's parameters, or to
    /// where one is missing. Returns whether the last operator has its operand.
    fn expression(&mut self) -> syn::Result<bool> {
        let mut wants_operand = true;
        let mut is_type = false;
        while let Some((token, _)) = self.rest.token_tree() {
            let operator = self.operator();
            match (&token, operator.as_str()) {
                (_, ",") => break,
                // A lambda of Java's.
                (_, "->") if !wants_operand && !is_type => break,
                (_, "<" | "<<") if wants_operand || is_type => {
                    self.generic_arguments();
                    wants_operand = false;
                }
                (_, "|") if wants_operand => self.closure_parameters(),
                (_, "'") => self.take(2),
                (TokenTree::Punct(_), operator) => {
                    // In `x as &T` the type goes on, and in `x as T & y` it has ended.
                    is_type = operator == "->" || (is_type && (wants_operand || operator == ":"));
                    wants_operand = operator != "?";
                    self.take(operator.len());
                }
                (TokenTree::Ident(word), _) if KEYWORDS.contains(&word.to_string().as_str()) => {
                    wants_operand = true;
                    is_type |= word == "as";
                    self.take(1);
                }
                (TokenTree::Group(group), _) => {
                    let is_attribute = self.follows('#');
                    let is_list = !is_type && !is_attribute && !self.follows('!');
                    match group.delimiter() {
                        Delimiter::Brace => is_type = false,
                        delimiter @ (Delimiter::Parenthesis | Delimiter::Bracket) if is_list => {
                            if let Some((inside, ..)) = self.rest.group(delimiter) {
                                Self::new(inside).check_commas()?;
                            }
                        }
                        _ => {}
                    }
                    wants_operand = is_attribute;
                    self.take(1);
                }
                _ if !wants_operand => break,
                _ => {
                    wants_operand = false;
                    self.take(1);
                }
            }
        }

        let is_open_range =
            matches!(&self.taken[..], [.., a, b] if is_punct(a, '.') && is_punct(b, '.'));
        Ok(!wants_operand || is_open_range)
    }

    /// rustc would guess at a missing comma, and report what follows from its guess too.
    fn check_commas(&mut self) -> syn::Result<()> {
        loop {
            self.expression()?;
            if self.rest.eof() {
                return Ok(());
            }
            if self.operator() != "," {
                return Err(Error::new(self.rest.span(), "expected `,`"));
            }
            self.take(1);
        }
    }

    fn ty(&mut self) {
        while !self.rest.eof() {
            match self.operator().as_str() {
                "," | "=" => break,
                "<" | "<<" => self.generic_arguments(),
                _ => self.take(1),
            }
        }
    }

    fn generic_arguments(&mut self) {
        let mut depth = 0;
        while !self.rest.eof() {
            let operator = self.operator();
            self.take(operator.len().max(1));
            match operator.as_str() {
                "<" | "<<" => depth += operator.len(),
                ">" if depth == 1 => break,
                ">" => depth -= 1,
                _ => {}
            }
        }
    }

    fn closure_parameters(&mut self) {
        self.take(1);
        while !self.rest.eof() && !self.operator().starts_with('|') {
            self.take(1);
        }
        self.take(1);
    }

    /// The punctuation that comes next, if any. That of a `macro_rules!` fragment doesn't count.
    fn operator(&self) -> String {
        let Some((TokenTree::Punct(first), after)) = self.rest.token_tree() else {
            return String::new();
        };
        let pair = match (first.spacing(), after.token_tree()) {
            (Spacing::Joint, Some((TokenTree::Punct(second), _))) => format!("{first}{second}"),
            _ => String::new(),
        };
        if PAIRS.contains(&pair.as_str()) { pair } else { first.to_string() }
    }

    fn follows(&self, punctuation: char) -> bool {
        self.taken.last().is_some_and(|last| is_punct(last, punctuation))
    }

    fn take(&mut self, count: usize) {
        for _ in 0..count {
            let Some((token, rest)) = self.rest.token_tree() else { return };
            self.taken.push(token);
            self.rest = rest;
        }
    }
}

pub fn is_punct(token: &TokenTree, character: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == character)
}

#[cfg(test)]
mod tests {
    use quote::ToTokens;
    use syn::parse::Parser;
    use syn::punctuated::Punctuated;
    use syn::{Expr, Token};

    use super::Expression;

    #[rustfmt::skip]
    const SAMPLES: &[&str] = &[
        "1", "-1.5", "'a'", "&[1, 2]", "(1, 2)", "0..5", "..", "1..", "..=4", "a?", "m!(a b, 2)",
        "a < b", "a > b", "1 << 2", "a <= b", "a | b", "a || b", "!a | !b", "a < <T>::B",
        "f::<A, B>()", "f::<<A as B<C, D>>::E, F<G, H>>()", "<A as B<C, D>>::E < 1",
        "<<A>::B as C<D, E>>::F", "f::<fn(A) -> B, C>()", "a.b::<C, D>().e << 1", "a |<T>::B",
        "a as B<C, D>", "a as *const b::C<D, E>", "a as &'static dyn B<C, D>", "a as u8 <= b",
        "a as u8 & b << 2", "a as u8 * b < 2", "f as extern \"C\" fn(A) -> B<C, D>",
        "f as for<'a, 'b> fn(&'a A, &'b B)", "|| 1", "|a, b| a < b", "|a||b, c| a | b",
        "move |a: B<C, D>, e| -> F<G, H> { a }", "&|a, b| a", "if a < b { c } else { d }",
        "match a as u8 { _ => 1 } < 2", "if let A | B = c { 1 } else if d { 2 } else { 3 }",
        "unsafe { a }", "const { 1 } << 2", "'a: loop { break 'a 1 }", "A::<B, C> { d: 1, e: 2 }",
        "&raw const A", "&mut []", "#[allow(a)] 1", "a.0.1 < 2", "f as fn(fn() -> A)",
    ];

    fn split<T: syn::parse::Parse + ToTokens>(list: &str) -> syn::Result<Vec<String>> {
        let items = Punctuated::<T, Token![,]>::parse_terminated.parse_str(list)?;
        Ok(items.iter().map(|item| item.to_token_stream().to_string().replace(' ', "")).collect())
    }

    #[test]
    fn a_list_is_split_where_syns_full_parser_splits_it() {
        for first in SAMPLES {
            for second in SAMPLES {
                let list = format!("{first}, {second}");
                for list in [format!("f([{first}; {second}], {list})"), list] {
                    assert_eq!(split::<Expression>(&list).unwrap(), split::<Expr>(&list).unwrap());
                }
            }
        }
    }

    #[test]
    fn what_lacks_a_comma_or_an_operand_is_refused() {
        for list in [
            "1 2",
            "f(&[1 2])",
            "a -> b",
            "new A(1)",
            "(int) 1",
            "a ? b : c",
            "1 +",
            "1, , 2",
            "a.",
            "|a, b|",
        ] {
            assert!(split::<Expr>(list).is_err() && split::<Expression>(list).is_err(), "{list}");
        }
    }
}
