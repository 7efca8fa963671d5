//! A whole file's tokens, for reading at any position.

use std::collections::HashMap;
use std::ops::Range;

use super::decode::Decoded;
use super::scan::{Scanner, is_identifier, name_of};
use crate::{Failure, printable};

/// Positions of tokens.
pub(super) type Span = Range<usize>;

/// No real type has more tokens in its arguments, and the bound keeps `a < b < c ...` linear.
const MAX_TYPE_ARGUMENT_TOKENS: usize = 256;

/// A position past either end reads as an empty token.
pub(super) struct Code {
    pub decoded: Decoded,
    lexemes: Vec<Lexeme>,
    /// The documentation comment before a token, by the token's position.
    docs: HashMap<usize, Range<usize>>,
}

struct Lexeme {
    start: u32,
    end: u32,
    /// The position of the other bracket of a pair, or else the token's own.
    partner: u32,
    /// The line on which it ends.
    line: u32,
}

impl Code {
    /// Has no tokens until it is [scanned](Self::scan).
    pub(super) fn new(decoded: Decoded) -> Self {
        Self { decoded, lexemes: Vec::new(), docs: HashMap::new() }
    }

    /// After a failure it has the tokens up to there, and an open bracket lasts to their end.
    pub(super) fn scan(&mut self) -> Result<(), Failure> {
        let mut open = Vec::new();
        let result = self.pair_brackets(&mut open);
        for &opener in &open {
            self.lexemes[opener].partner = self.len() as u32;
        }
        result?;

        let (start, unfinished) = match (open.last(), self.before(self.len())) {
            (Some(&opener), _) => (opener, "a pair of brackets"),
            (None, "") => return Err(Failure::Empty),
            (None, "}" | ";") => return Ok(()),
            (None, _) => (self.declaration_start(self.len()), "a declaration"),
        };
        Err(Failure::CutOff { line: self.line(start), unfinished })
    }

    fn pair_brackets(&mut self, open: &mut Vec<usize>) -> Result<(), Failure> {
        let mut scanner = Scanner::new(&self.decoded.text);
        while let Some(Range { start, end }) = scanner.next_token()? {
            let position = self.len();
            let [start, end, partner] = [start, end, position].map(|index| index as u32);
            self.lexemes.push(Lexeme { start, end, partner, line: scanner.line });
            self.docs.extend(scanner.doc.take().map(|doc| (position, doc)));

            let (opener, closer) = match self.at(position) {
                "(" | "[" | "{" => {
                    open.push(position);
                    continue;
                }
                ")" => ("(", ')'),
                "]" => ("[", ']'),
                "}" => ("{", '}'),
                _ => continue,
            };
            let Some(&partner) = open.last().filter(|&&last| self.at(last) == opener) else {
                return Err(self.not_java(position, &format!("an unmatched `{closer}`")));
            };
            open.pop();
            self.lexemes[partner].partner = position as u32;
            self.lexemes[position].partner = partner as u32;
        }
        Ok(())
    }

    pub(super) fn line(&self, position: usize) -> u32 {
        self.lexemes.get(position).map_or(0, |lexeme| lexeme.line)
    }

    pub(super) fn not_java(&self, position: usize, problem: &str) -> Failure {
        Failure::NotJava { line: self.line(position), problem: problem.to_owned() }
    }

    pub(super) fn len(&self) -> usize {
        self.lexemes.len()
    }

    /// Where a token lies in the text.
    pub(super) fn extent(&self, position: usize) -> Range<usize> {
        match self.lexemes.get(position) {
            Some(lexeme) => lexeme.start as usize..lexeme.end as usize,
            None => 0..0,
        }
    }

    pub(super) fn at(&self, position: usize) -> &str {
        &self.decoded.text[self.extent(position)]
    }

    pub(super) fn before(&self, position: usize) -> &str {
        self.at(position.wrapping_sub(1))
    }

    /// The name that the token spells, unless it is a keyword or no word at all.
    pub(super) fn identifier(&self, position: usize) -> Option<String> {
        let token = self.at(position);
        if is_identifier(token) { Some(name_of(token)) } else { None }
    }

    pub(super) fn partner(&self, position: usize) -> usize {
        self.lexemes.get(position).map_or(position, |lexeme| lexeme.partner as usize)
    }

    /// The position after the token, or after the pair of brackets that it opens.
    pub(super) fn skip(&self, position: usize) -> usize {
        self.partner(position).max(position) + 1
    }

    /// What lies between a bracket and its partner.
    pub(super) fn inside(&self, opener: usize) -> Span {
        opener + 1..self.partner(opener)
    }

    /// Walks back to the end of what comes before a declaration, over its annotations' arguments.
    pub(super) fn declaration_start(&self, mut position: usize) -> usize {
        while !matches!(self.before(position), "" | ";" | "{" | "}" | ":" | "(" | "[") {
            position = self.partner(position - 1);
        }
        position
    }

    /// The first of these tokens that is in `span` and outside all its brackets, or else its end.
    pub(super) fn seek(&self, span: Span, wanted: &[&str]) -> usize {
        let mut position = span.start;
        while position < span.end && !wanted.contains(&self.at(position)) {
            position = self.skip(position);
        }
        position.min(span.end)
    }

    /// The position after the type arguments that start here, if these tokens can be such.
    pub(super) fn after_type_arguments(&self, start: usize) -> Option<usize> {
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

    pub(super) fn doc(&self, position: usize) -> Option<&str> {
        Some(&self.decoded.text[self.docs.get(&position)?.clone()])
    }

    /// The start of some code, in backquotes, for a message.
    pub(super) fn quote(&self, span: &Span) -> String {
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
