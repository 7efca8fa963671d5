//! Rust's tokens, with the comments that syn drops.

use std::iter;

use rustc_lexer::TokenKind;

#[derive(Clone, Copy)]
pub(super) struct RustToken<'a> {
    pub kind: TokenKind,
    pub text: &'a str,
    pub start: usize,
}

impl RustToken<'_> {
    pub(super) fn end(self) -> usize {
        self.start + self.text.len()
    }

    pub(super) fn is_comment(self) -> bool {
        matches!(self.kind, TokenKind::LineComment | TokenKind::BlockComment { .. })
    }

    /// Whether it is a doc comment of the item that follows.
    pub(super) fn is_outer_doc(self) -> bool {
        match self.text.as_bytes() {
            [b'/', b'/', b'/', b'/', ..] | [b'/', b'*', b'*', b'*' | b'/', ..] => false,
            bytes => matches!(bytes, [b'/', b'/', b'/', ..] | [b'/', b'*', b'*', ..]),
        }
    }

    pub(super) fn is_trivia(self) -> bool {
        self.kind == TokenKind::Whitespace || (self.is_comment() && !self.is_outer_doc())
    }
}

pub(super) fn tokens(text: &str, mut start: usize) -> impl Iterator<Item = RustToken<'_>> {
    iter::from_fn(move || {
        let rest = text.get(start..).filter(|rest| !rest.is_empty())?;
        // The lexer is older than raw C strings.
        let prefix = usize::from(rest.starts_with("cr\"") || rest.starts_with("cr#"));
        let lexed = rustc_lexer::first_token(&rest[prefix..]);
        let token = RustToken { kind: lexed.kind, text: &rest[..prefix + lexed.len], start };
        start = token.end();
        Some(token)
    })
}

pub(crate) fn has_comment(code: &str) -> bool {
    tokens(code, 0).any(RustToken::is_comment)
}

/// Where the next line starts, if the rest of the line at `offset` has only blanks and comments.
pub(crate) fn line_end(text: &str, offset: usize) -> Option<usize> {
    let mut trivia = tokens(text, offset).take_while(|token| token.is_trivia());
    trivia.find_map(|token| match token.kind {
        TokenKind::Whitespace => Some(token.start + token.text.find('\n')? + 1),
        _ => None,
    })
}
