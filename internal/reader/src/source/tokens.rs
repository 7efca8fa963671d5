//! A whole file's tokens, for reading at any position.

use std::collections::HashMap;
use std::ops::Range;

use super::decode::Decoded;
use super::scan::{Scanner, is_identifier, name_of};
use crate::printable;

/// Positions of tokens.
pub(super) type Span = Range<usize>;

/// No real type has more tokens in its arguments, and the bound keeps `a < b < c ...` linear.
const MAX_TYPE_ARGUMENT_TOKENS: usize = 256;

pub(super) struct Tokens {
    lexemes: Vec<Lexeme>,
    /// The documentation comment before a token, by the token's position.
    docs: HashMap<usize, Range<usize>>,
}

struct Lexeme {
    start: u32,
    end: u32,
    /// The position of the other bracket of a pair, or else the token's own.
    partner: u32,
}

impl Tokens {
    /// `text` must have been outlined, which proves that it scans and that its brackets pair.
    pub(super) fn new(text: &str) -> Self {
        let mut lexemes = Vec::<Lexeme>::new();
        let mut docs = HashMap::new();
        let mut open = Vec::new();
        let mut scanner = Scanner::new(text);
        while let Ok(Some(_)) = scanner.next_token() {
            let position = lexemes.len();
            let Range { start, end } = scanner.extent();
            let mut partner = position;
            match text.as_bytes()[start] {
                b'(' | b'[' | b'{' => open.push(position),
                b')' | b']' | b'}' => {
                    partner = open.pop().unwrap_or_default();
                    lexemes[partner].partner = position as u32;
                }
                _ => {}
            }
            if let Some(doc) = scanner.take_doc() {
                docs.insert(position, doc);
            }
            lexemes.push(Lexeme { start: start as u32, end: end as u32, partner: partner as u32 });
        }
        Self { lexemes, docs }
    }
}

/// Tokens with their text. A position past either end reads as an empty token.
#[derive(Clone, Copy)]
pub(super) struct Code<'a> {
    pub decoded: &'a Decoded,
    pub tokens: &'a Tokens,
}

impl<'a> Code<'a> {
    pub(super) fn len(self) -> usize {
        self.tokens.lexemes.len()
    }

    /// Where a token lies in the text.
    pub(super) fn extent(self, position: usize) -> Range<usize> {
        match self.tokens.lexemes.get(position) {
            Some(lexeme) => lexeme.start as usize..lexeme.end as usize,
            None => 0..0,
        }
    }

    pub(super) fn at(self, position: usize) -> &'a str {
        &self.decoded.text[self.extent(position)]
    }

    pub(super) fn before(self, position: usize) -> &'a str {
        self.at(position.wrapping_sub(1))
    }

    /// The name that the token spells, unless it is a keyword or no word at all.
    pub(super) fn identifier(self, position: usize) -> Option<String> {
        let token = self.at(position);
        if is_identifier(token) { Some(name_of(token)) } else { None }
    }

    pub(super) fn partner(self, position: usize) -> usize {
        self.tokens.lexemes.get(position).map_or(position, |lexeme| lexeme.partner as usize)
    }

    /// The position after the token, or after the pair of brackets that it opens.
    pub(super) fn skip(self, position: usize) -> usize {
        self.partner(position).max(position) + 1
    }

    /// What lies between a bracket and its partner.
    pub(super) fn inside(self, opener: usize) -> Span {
        opener + 1..self.partner(opener)
    }

    /// The arguments and the body of the constant whose name is here.
    pub(super) fn constant_parts(self, name: usize) -> (Span, Option<Span>) {
        let has_arguments = self.at(name + 1) == "(";
        let after = if has_arguments { self.skip(name + 1) } else { name + 1 };
        let arguments = if has_arguments { self.inside(name + 1) } else { after..after };
        let body = if self.at(after) == "{" { Some(self.inside(after)) } else { None };
        (arguments, body)
    }

    /// The first of these tokens that is in `span` and outside all its brackets, or else its end.
    pub(super) fn seek(self, span: Span, wanted: &[&str]) -> usize {
        let mut position = span.start;
        while position < span.end && !wanted.contains(&self.at(position)) {
            position = self.skip(position);
        }
        position.min(span.end)
    }

    /// The position after the type arguments that start here, if these tokens can be such.
    pub(super) fn after_type_arguments(self, start: usize) -> Option<usize> {
        if self.at(start) != "<" {
            return None;
        }

        let mut position = start;
        let mut depth = 0_usize;
        for _ in 0..MAX_TYPE_ARGUMENT_TOKENS {
            match self.at(position) {
                "<" => depth += 1,
                closers @ (">" | ">>" | ">>>") => depth = depth.checked_sub(closers.len())?,
                "." | "," | "?" | "&" | "@" | "[" | "(" => {}
                word if word.starts_with(|first: char| !first.is_ascii_punctuation()) => {}
                word if is_identifier(word) => {}
                _ => return None,
            }
            position = self.skip(position);
            if depth == 0 {
                return Some(position);
            }
        }
        None
    }

    pub(super) fn doc(self, position: usize) -> Option<&'a str> {
        Some(&self.decoded.text[self.tokens.docs.get(&position)?.clone()])
    }

    /// The start of some code, in backquotes, for a message.
    pub(super) fn quote(self, span: &Span) -> String {
        const MAX_CHARACTERS: usize = 60;
        let mut quoted = String::new();
        for position in span.clone() {
            let follows_space = position > span.start
                && self.extent(position - 1).end < self.extent(position).start;
            if follows_space {
                quoted.push(' ');
            }
            quoted.extend(self.at(position).chars().take(MAX_CHARACTERS + 1));
            if let Some((end, _)) = quoted.char_indices().nth(MAX_CHARACTERS) {
                quoted.replace_range(end.., "…");
                break;
            }
        }
        format!("`{}`", printable(&quoted))
    }
}
