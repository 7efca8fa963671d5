//! Cuts an enum's body into its variants, and puts it together again in another order.
//!
//! A variant takes along the comments just above and beside it. All other text stays where it is.
//!
//! ```text
//!     // A heading      gap
//!                       gap
//!     // A comment      front
//!     #[java(args(1))]  front
//!     Ok = 0, // fine   front, then comma, then back
//! ```

use std::collections::BTreeMap;
use std::ops::Range;

use java_enum_mirror::NewVariant;
use java_enum_mirror::spelling::{INDENT, attribute, attributes, lines};
use java_enum_reader::JavaConstant;
use syn::token::Comma;
use syn::{Fields, Variant};

use super::arrangement::{Piece, Position};
use super::keys;
use crate::rust::{Item, attribute_range, indentation, line_end, range};
use crate::write::{self, DEPRECATED, WIDTH};

/// The text of one variant, in four consecutive parts.
pub(super) struct VariantText {
    /// Blank lines, and any comments above them. It stays when the variant moves.
    gap: Range<usize>,
    /// Its comments above, its attributes, its name and its discriminant.
    pub front: Range<usize>,
    /// Up to and including its comma. Empty if it has none.
    comma: Range<usize>,
    /// The rest of its line if that has only comments, and otherwise the blanks that follow.
    back: Range<usize>,
    starts_line: bool,
    ends_line: bool,
}

pub(super) struct EnumBody<'a> {
    item: &'a Item<'a>,
    text: &'a str,
    newline: &'a str,
    indentation: String,
    /// Just after the `{`.
    pub start: usize,
    pub variants: Vec<VariantText>,
}

impl VariantText {
    /// `gap_start` is where the previous variant's text ends.
    fn new(text: &str, gap_start: usize, variant: &Variant, comma: Option<&Comma>) -> Self {
        let front_start = attached_comments(text, gap_start, start_of(variant));
        let front_end = match &variant.discriminant {
            Some((_, value)) => range(value).end,
            None if matches!(variant.fields, Fields::Unit) => range(&variant.ident).end,
            None => range(&variant.fields).end,
        };
        let comma_end = comma.map_or(front_end, |comma| comma.span.byte_range().end);
        let next_line = line_end(text, comma_end);
        let back_end = next_line.unwrap_or(comma_end + leading_blanks(&text[comma_end..]).len());

        Self {
            gap: gap_start..front_start,
            front: front_start..front_end,
            comma: front_end..comma_end,
            back: comma_end..back_end,
            starts_line: text[..front_start].ends_with('\n'),
            ends_line: next_line.is_some(),
        }
    }

    /// The variant with its comments.
    pub(super) fn whole(&self) -> Range<usize> {
        self.front.start..self.back.end
    }
}

impl<'a> EnumBody<'a> {
    pub(super) fn new(item: &'a Item<'a>, newline: &'a str) -> Self {
        let text = item.text;
        let start = item.data().brace_token.span.open().byte_range().end;
        let syntax = &item.data().variants;

        let mut variants: Vec<VariantText> = Vec::new();
        for pair in syntax.pairs() {
            let gap_start = variants.last().map_or(start, |previous| previous.back.end);
            variants.push(VariantText::new(text, gap_start, pair.value(), pair.punct().copied()));
        }

        let indentation =
            match syntax.iter().find_map(|variant| indentation(text, start_of(variant))) {
                Some(indentation) => indentation.to_owned(),
                None => format!("{}{INDENT}", leading_blanks(text)),
            };
        Self { item, text, newline, indentation, start, variants }
    }

    /// The new text, from just after the `{` up to and including the `}`.
    /// `fronts` has the edited text of each old variant.
    pub(super) fn rebuild(
        &self,
        pieces: &[Piece],
        fronts: &[String],
        added: &BTreeMap<usize, NewVariant>,
        constants: &[JavaConstant],
    ) -> String {
        let mut tail = &self.text[self.variants.last().map_or(self.start, |last| last.back.end)..];
        let mut out = String::new();
        if self.variants.is_empty() {
            // The first variants go after any comments.
            let comments = tail[..tail.len() - 1].trim_end_matches([' ', '\t']);
            out += comments;
            tail = &tail[comments.len()..];
        }

        let last_variant = pieces.iter().rposition(|piece| piece.variant().is_some());
        let had_last_comma = self.variants.last().is_some_and(|last| !last.comma.is_empty());
        for (position, piece) in pieces.iter().enumerate() {
            let needs_comma = Some(position) != last_variant || had_last_comma;
            match *piece {
                Piece::Gap(rust) => out += &self.text[self.variants[rust].gap.clone()],
                Piece::Stays(rust) | Piece::Arrives(Position::Old(rust)) => {
                    let has_moved = matches!(piece, Piece::Arrives(_));
                    self.write_old(
                        &self.variants[rust],
                        &fronts[rust],
                        has_moved,
                        needs_comma,
                        &mut out,
                    );
                }
                Piece::Arrives(Position::New(java)) => {
                    self.write_new(&added[&java], &constants[java], needs_comma, &mut out);
                }
                // If the variant ended a line that others are on, that line must still end.
                Piece::Vacancy(rust) if self.variants[rust].ends_line && !out.ends_with('\n') => {
                    self.break_line(&mut out);
                }
                Piece::Vacancy(_) => {}
            }
        }

        if self.variants.is_empty() && out.ends_with(' ') {
            tail = tail.trim_start();
        }
        out + tail
    }

    fn write_old(
        &self,
        variant: &VariantText,
        front: &str,
        has_moved: bool,
        needs_comma: bool,
        out: &mut String,
    ) {
        let is_on_new_line = out.ends_with('\n');
        match (variant.starts_line, is_on_new_line) {
            (true, false) => self.break_line(out),
            (false, true) => *out += &self.indentation,
            _ => {}
        }
        *out += front;

        let comma = &self.text[variant.comma.clone()];
        let back = &self.text[variant.back.clone()];
        match (comma, needs_comma) {
            ("", true) => out.push(','),
            // A list on one line keeps its lack of a last comma.
            (",", false) if !variant.ends_line => {}
            _ => *out += comma,
        }
        *out += back;

        // It has left a line that it shared, for one of its own.
        if has_moved && is_on_new_line && !variant.ends_line {
            self.break_line(out);
        }
    }

    fn write_new(
        &self,
        variant: &NewVariant,
        constant: &JavaConstant,
        needs_comma: bool,
        out: &mut String,
    ) {
        let groups = keys::by_predicate(self.item, &variant.entries);
        if out.ends_with('\n') {
            let width = WIDTH.saturating_sub(self.indentation.len());
            let mut keys = String::new();
            for (predicate, entries) in &groups {
                keys += &attributes(entries, *predicate, width);
            }
            let text = write::variant(variant, constant, &keys, width);
            *out += &lines(&text, &self.indentation, self.newline);
            return;
        }

        // The variants share a line.
        if !out.ends_with(' ') {
            out.push(' ');
        }
        if constant.is_deprecated() {
            *out += &DEPRECATED.replace('\n', " ");
        }
        for (predicate, entries) in &groups {
            *out += &attribute(entries, *predicate);
            out.push(' ');
        }
        *out += &variant.declaration();
        *out += if needs_comma { ", " } else { " " };
    }

    fn break_line(&self, out: &mut String) {
        out.truncate(out.trim_end_matches([' ', '\t']).len());
        *out += self.newline;
    }
}

/// The offset of a variant's first attribute, or else of its name.
fn start_of(variant: &Variant) -> usize {
    match variant.attrs.first() {
        Some(attr) => attribute_range(attr).start,
        None => range(&variant.ident).start,
    }
}

fn leading_blanks(text: &str) -> &str {
    &text[..text.len() - text.trim_start_matches([' ', '\t']).len()]
}

/// The start of the comments that are directly above a variant, with no blank line between.
fn attached_comments(text: &str, gap_start: usize, variant_start: usize) -> usize {
    // A comment after the `{`, on its line, belongs to no variant.
    let first_line =
        if text[..gap_start].ends_with('\n') { Some(gap_start) } else { line_end(text, gap_start) };
    let Some(mut line) = first_line else {
        return variant_start - text[gap_start..variant_start].trim_start().len();
    };

    let mut after_blank_line = line;
    while let Some(next_line) = line_end(text, line) {
        if text[line..next_line].trim().is_empty() {
            after_blank_line = next_line;
        }
        line = next_line;
    }
    after_blank_line
}
