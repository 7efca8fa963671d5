//! Follows the type after `new`, to tell which parentheses hold the constructor's arguments.

use crate::source::scan::Token::{self, Operator, Symbol, Word};

/// The state within one pair of brackets. It sees an opening bracket, and nothing else of a pair.
#[derive(Default)]
pub(super) struct Creation {
    is_in_type: bool,
    open_angles: usize,
    /// The last token belongs to an annotation's name.
    is_in_annotation: bool,
}

impl Creation {
    /// Returns whether `token` opens the arguments.
    pub(super) fn step(&mut self, previous: Option<Token<'_>>, token: Token<'_>) -> bool {
        if token == Word("new") && previous != Some(Operator("::")) {
            *self = Self { is_in_type: true, ..Self::default() };
        }
        if !self.is_in_type {
            return false;
        }

        let follows_annotation = std::mem::take(&mut self.is_in_annotation);
        match token {
            Symbol(b'@') => self.is_in_annotation = true,
            Symbol(b'.') => self.is_in_annotation = follows_annotation,
            Word(_) => {
                self.is_in_annotation = follows_annotation && matches!(previous, Some(Symbol(_)));
            }
            Symbol(b'(') if follows_annotation => {}
            Symbol(b'<') => self.open_angles += 1,
            Symbol(b'>') => self.open_angles = self.open_angles.saturating_sub(1),
            Operator(closers @ (">>" | ">>>")) => {
                self.open_angles = self.open_angles.saturating_sub(closers.len());
            }
            Symbol(b',' | b'?' | b'[') if self.open_angles > 0 => {}
            _ => {
                self.is_in_type = false;
                return token == Symbol(b'(');
            }
        }
        false
    }
}
