//! Edits to a part of a text, as ranges of bytes that are all replaced in one pass.

use std::ops::Range;

use proc_macro2::Span;

use crate::rust::has_comment;

pub(crate) struct Patch<'a> {
    pub text: &'a str,
    part: Range<usize>,
    /// What an error points at.
    span: Span,
    edits: Vec<(Range<usize>, String)>,
}

impl<'a> Patch<'a> {
    pub(crate) fn new(text: &'a str, part: Range<usize>, span: Span) -> Self {
        Self { text, part, span, edits: Vec::new() }
    }

    pub(crate) fn replace(&mut self, range: Range<usize>, new: String) {
        self.edits.push((range, new));
    }

    pub(crate) fn insert(&mut self, offset: usize, new: String) {
        self.replace(offset..offset, new);
    }

    /// Insertions at one place keep their order. Fails rather than lose a comment.
    pub(crate) fn apply(mut self) -> syn::Result<String> {
        self.edits.sort_by_key(|(range, _)| (range.start, range.end));

        let mut previous_end = self.part.start;
        for (range, new) in &self.edits {
            if range.start < previous_end || range.end > self.part.end {
                let message =
                    "the enum is skipped, because two edits overlap; that is a bug in java-enum";
                return Err(syn::Error::new(self.span, message));
            }
            if has_comment(&self.text[range.clone()]) {
                let new = if new.is_empty() { "nothing".to_owned() } else { format!("`{new}`") };
                let message = format!(
                    "the enum is skipped, because a value that must change has a comment in it\n\
                     help: move the comment out, or replace the value by {new} yourself"
                );
                return Err(syn::Error::new(self.span, message));
            }
            previous_end = range.end;
        }

        Ok(splice(self.text, self.part, &self.edits))
    }
}

/// A part of `text` with some ranges replaced. They must be in order, and must not overlap.
pub(crate) fn splice(
    text: &str,
    part: Range<usize>,
    edits: &[(Range<usize>, impl AsRef<str>)],
) -> String {
    let mut spliced = String::new();
    let mut copied_to = part.start;
    for (range, new) in edits {
        spliced += &text[copied_to..range.start];
        spliced += new.as_ref();
        copied_to = range.end;
    }
    spliced + &text[copied_to..part.end]
}

/// The offset after the blanks and line breaks at `offset`.
pub(crate) fn skip_whitespace(text: &str, offset: usize) -> usize {
    text.len() - text[offset..].trim_start().len()
}

/// The blanks before `offset`, if nothing else is before it on its line.
pub(crate) fn indentation(text: &str, offset: usize) -> Option<&str> {
    let before = text[..offset].trim_end_matches([' ', '\t']);
    let starts_line = before.is_empty() || before.ends_with('\n');
    if starts_line { Some(&text[before.len()..offset]) } else { None }
}

/// The line end that a text uses.
pub(crate) fn newline(text: &str) -> &'static str {
    match text.split_once('\n') {
        Some((line, _)) if line.ends_with('\r') => "\r\n",
        _ => "\n",
    }
}
