//! The grammar of an enum's constants. It sees an opening bracket, and nothing else of a pair.

use crate::source::scan::Token::{self, Symbol, Word};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum ListState {
    BeforeConstant,
    BeforeAnnotationName,
    AfterAnnotationName,
    AfterName,
    AfterArguments,
    AfterBody,
}

pub(super) enum Step<'a> {
    Continue(ListState),
    /// This word names a constant, and the state is now [`ListState::AfterName`].
    Constant(&'a str),
    End,
    Unexpected,
}

impl ListState {
    pub(super) fn step(self, token: Token<'_>) -> Step<'_> {
        use ListState::*;
        Step::Continue(match (self, token) {
            (BeforeConstant | AfterAnnotationName, Symbol(b'@')) => BeforeAnnotationName,
            (BeforeAnnotationName, Word(_)) => AfterAnnotationName,
            (AfterAnnotationName, Symbol(b'.')) => BeforeAnnotationName,
            (AfterAnnotationName, Symbol(b'(')) => BeforeConstant,
            (BeforeConstant | AfterAnnotationName, Word(word))
                if !word.as_bytes()[0].is_ascii_digit() =>
            {
                return Step::Constant(word);
            }
            (BeforeAnnotationName | AfterAnnotationName, _) => return Step::Unexpected,
            (AfterName, Symbol(b'(')) => AfterArguments,
            (AfterName | AfterArguments, Symbol(b'{')) => AfterBody,
            (_, Symbol(b',')) => BeforeConstant,
            (_, Symbol(b';' | b'}')) => return Step::End,
            _ => return Step::Unexpected,
        })
    }
}
