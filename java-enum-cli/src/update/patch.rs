//! Edits to a text, as ranges of bytes that are all replaced in one pass.

use std::ops::Range;

use proc_macro2::{TokenStream, TokenTree};

pub(super) struct Patch<'a> {
    pub(super) text: &'a str,
    edits: Vec<(Range<usize>, String)>,
}

impl<'a> Patch<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self { text, edits: Vec::new() }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.edits.is_empty()
    }

    pub(super) fn replace(&mut self, range: Range<usize>, new: String) {
        if self.text[range.clone()] != new {
            self.edits.push((range, new));
        }
    }

    pub(super) fn insert(&mut self, offset: usize, new: String) {
        self.replace(offset..offset, new);
    }

    pub(super) fn remove(&mut self, range: Range<usize>) {
        self.replace(range, String::new());
    }

    pub(super) fn absorb(&mut self, other: Patch<'_>) {
        self.edits.extend(other.edits);
    }

    /// Insertions at one place keep their order. An edit that overlaps an earlier one is left for
    /// the next round to find again.
    pub(super) fn apply(mut self) -> String {
        self.edits.sort_by_key(|(range, _)| (range.start, range.end));
        let (mut patched, mut done) = (String::with_capacity(self.text.len()), 0);
        for (range, new) in self.edits.into_iter() {
            if range.start >= done {
                patched.extend([&self.text[done..range.start], &new]);
                done = range.end;
            }
        }
        patched + &self.text[done..]
    }

    pub(super) fn line_start(&self, offset: usize) -> usize {
        self.text[..offset].rfind('\n').map_or(0, |newline| newline + 1)
    }

    /// The blanks that the line of `offset` starts with.
    pub(super) fn indentation(&self, offset: usize) -> &'a str {
        let line = &self.text[self.line_start(offset)..];
        &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
    }

    pub(super) fn starts_line(&self, offset: usize) -> bool {
        self.line_start(offset) + self.indentation(offset).len() == offset
    }

    /// That of the line of `offset`, or else of the one before.
    pub(super) fn newline(&self, offset: usize) -> &'static str {
        let end = self.text[offset..]
            .find('\n')
            .map(|end| offset + end)
            .or_else(|| self.text.rfind('\n'));
        if end.is_some_and(|end| self.text[..end].ends_with('\r')) { "\r\n" } else { "\n" }
    }

    /// Whole lines, with this indentation and with the line ends that are in use at `offset`.
    pub(super) fn lines(&self, lines: &str, indentation: &str, offset: usize) -> String {
        lines.lines().map(|line| format!("{indentation}{line}{}", self.newline(offset))).collect()
    }

    /// Where the next line starts, if only blanks and comments are left of the line at `offset`.
    pub(super) fn line_end(&self, offset: usize) -> Option<usize> {
        let mut rest = &self.text[offset..];
        loop {
            rest = rest.trim_start_matches([' ', '\t', '\r']);
            if rest.starts_with("/*") && !is_doc(rest) {
                rest = &rest[block_comment_len(rest)..];
            } else if rest.starts_with('\n') || rest.starts_with("//") && !is_doc(rest) {
                return Some(self.text.len() - rest.len() + rest.find('\n')? + 1);
            } else {
                return None;
            }
        }
    }

    /// The comments in a range whose only literals and doc comments are among these tokens.
    pub(super) fn comments_around(&self, tokens: TokenStream, range: Range<usize>) -> Vec<&'a str> {
        let (mut pending, mut taken) = (Vec::from_iter(tokens), Vec::new());
        while let Some(token) = pending.pop() {
            match token {
                TokenTree::Group(group) => pending.extend(group.stream()),
                leaf => taken.push(leaf.span().byte_range()),
            }
        }
        taken.push(range.end..range.end);
        taken.sort_by_key(|own| own.start);
        let (mut comments, mut done) = (Vec::new(), range.start);
        for own in taken {
            comments.extend(self.comments(done..own.start.max(done)));
            done = done.max(own.end);
        }
        comments
    }

    /// The comments in a range that has no literals and no doc comments.
    pub(super) fn comments(&self, range: Range<usize>) -> Vec<&'a str> {
        let (mut rest, mut comments) = (&self.text[range], Vec::new());
        while let Some(start) = rest.find('/') {
            rest = &rest[start..];
            let len = if rest.starts_with("/*") {
                block_comment_len(rest)
            } else {
                rest.find(['\r', '\n']).unwrap_or(rest.len())
            };
            comments.push(&rest[..len]);
            rest = &rest[len..];
        }
        comments
    }
}

fn is_doc(comment: &str) -> bool {
    match comment.as_bytes() {
        [b'/', b'/', b'/', b'/', ..] | [b'/', b'*', b'*', b'*' | b'/', ..] => false,
        bytes => matches!(bytes, [b'/', b'/', b'/', ..] | [b'/', b'*', b'*', ..]),
    }
}

/// Rust's block comments nest.
fn block_comment_len(text: &str) -> usize {
    let (mut depth, mut len) = (0, 0);
    while len < text.len() {
        match text.as_bytes()[len..] {
            [b'/', b'*', ..] => (depth, len) = (depth + 1, len + 2),
            [b'*', b'/', ..] if depth == 1 => return len + 2,
            [b'*', b'/', ..] => (depth, len) = (depth - 1, len + 2),
            _ => len += 1,
        }
    }
    len
}
