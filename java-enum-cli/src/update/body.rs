//! Cuts an enum's body into its variants, and puts it together again in another order.
//!
//! A variant takes along the comments just above and beside it. All other text stays where it is.

use std::ops::Range;

use java_enum_mirror::NewVariant;
use java_enum_mirror::spelling::{INDENT, attributes};
use java_enum_reader::Constant;

use crate::rust::{Item, attribute_range, indentation, line_end, lines, range};
use crate::write::{self, DEPRECATED, WIDTH};

/// Where one variant lies. The four parts follow each other.
pub(super) struct Slot {
    /// Blank lines, and the comments that a blank line parts from the variant.
    gap: Range<usize>,
    /// Its comments above, its attributes, its name and its discriminant.
    pub front: Range<usize>,
    /// Up to and with its comma, if it has one.
    comma: Range<usize>,
    /// The rest of its line if that has only comments, and otherwise the blanks that follow.
    back: Range<usize>,
    starts_line: bool,
    ends_line: bool,
}

pub(super) struct Body<'a> {
    text: &'a str,
    newline: &'a str,
    indentation: String,
    /// That of the derive, without which `#[java]` is unknown.
    predicate: Option<String>,
    /// Just after the `{`.
    pub start: usize,
    pub slots: Vec<Slot>,
}

/// One step of writing the new body.
pub(super) enum Step<'a> {
    /// The gap before the variant of this ordinal.
    Gap(usize),
    /// The variant of this ordinal, with its new `front`.
    Old {
        ordinal: usize,
        front: String,
        has_moved: bool,
    },
    /// The variant of this ordinal is not where it was.
    Vacancy(usize),
    New(&'a NewVariant, &'a Constant),
}

impl Slot {
    /// With its comments.
    pub(super) fn whole(&self) -> Range<usize> {
        self.front.start..self.back.end
    }
}

impl<'a> Body<'a> {
    pub(super) fn new(item: &Item<'a>, newline: &'a str) -> Self {
        let text = item.text;
        let start = item.data().brace_token.span.open().byte_range().end;
        let mut slots: Vec<Slot> = Vec::new();
        let mut variant_indentation = None;
        for pair in item.data().variants.pairs() {
            let variant = *pair.value();
            let first =
                variant.attrs.first().map_or_else(|| range(&variant.ident), attribute_range).start;
            let last = match &variant.discriminant {
                Some((_, value)) => range(value).end,
                None if matches!(variant.fields, syn::Fields::Unit) => range(&variant.ident).end,
                None => range(&variant.fields).end,
            };
            let after_comma = pair.punct().map_or(last, |comma| comma.span.byte_range().end);
            let next_line = line_end(text, after_comma);
            let end = next_line
                .unwrap_or(text.len() - text[after_comma..].trim_start_matches([' ', '\t']).len());

            let gap_start = slots.last().map_or(start, |previous| previous.back.end);
            let front_start = attached_comments(text, gap_start, first);
            variant_indentation = variant_indentation.or(indentation(text, first));
            slots.push(Slot {
                gap: gap_start..front_start,
                front: front_start..last,
                comma: last..after_comma,
                back: after_comma..end,
                starts_line: text[..front_start].ends_with('\n'),
                ends_line: next_line.is_some(),
            });
        }
        let outer = &text[..text.len() - text.trim_start_matches([' ', '\t']).len()];
        let indentation = variant_indentation.map_or(format!("{outer}{INDENT}"), str::to_owned);
        Self {
            text,
            newline,
            indentation,
            predicate: item.derive_predicate().map(str::to_owned),
            start,
            slots,
        }
    }

    /// From just after the `{`, to the `}` and with it.
    pub(super) fn rebuild(&self, steps: &[Step<'_>]) -> String {
        let mut tail = &self.text[self.slots.last().map_or(self.start, |last| last.back.end)..];
        let mut out = String::new();
        if self.slots.is_empty() {
            // The first variants go after any comments.
            let (before, closer) =
                tail.split_at(tail[..tail.len() - 1].trim_end_matches([' ', '\t']).len());
            out += before;
            tail = closer;
        }

        let last_variant =
            steps.iter().rposition(|step| matches!(step, Step::Old { .. } | Step::New(..)));
        let had_last_comma = self.slots.last().is_some_and(|last| !last.comma.is_empty());
        for (position, step) in steps.iter().enumerate() {
            let needs_comma = Some(position) != last_variant || had_last_comma;
            match step {
                Step::Gap(ordinal) => out += &self.text[self.slots[*ordinal].gap.clone()],
                Step::Old { ordinal, front, has_moved } => {
                    self.write_old(&self.slots[*ordinal], front, *has_moved, needs_comma, &mut out)
                }
                Step::Vacancy(ordinal) => self.vacate(&self.slots[*ordinal], &mut out),
                Step::New(variant, constant) => {
                    self.write_new(variant, constant, needs_comma, &mut out)
                }
            }
        }
        if self.slots.is_empty() && out.ends_with(' ') {
            tail = tail.trim_start();
        }
        out + tail
    }

    fn write_old(
        &self,
        slot: &Slot,
        front: &str,
        has_moved: bool,
        needs_comma: bool,
        out: &mut String,
    ) {
        let is_on_new_line = out.ends_with('\n');
        match (slot.starts_line, is_on_new_line) {
            (true, false) => self.break_line(out),
            (false, true) => *out += &self.indentation,
            _ => {}
        }
        *out += front;

        let comma = &self.text[slot.comma.clone()];
        let back = &self.text[slot.back.clone()];
        match (comma, needs_comma) {
            ("", true) => out.push(','),
            // A list on one line keeps its lack of a last comma.
            (",", false) if !slot.ends_line => {}
            _ => *out += comma,
        }
        *out += back;
        if has_moved && is_on_new_line && !slot.ends_line {
            self.break_line(out);
        }
    }

    /// The line must still end, if other variants are on it.
    fn vacate(&self, slot: &Slot, out: &mut String) {
        if slot.ends_line && !out.ends_with('\n') {
            self.break_line(out);
        }
    }

    fn write_new(
        &self,
        variant: &NewVariant,
        constant: &Constant,
        needs_comma: bool,
        out: &mut String,
    ) {
        let deprecated = if constant.is_deprecated() { DEPRECATED } else { "" };
        if out.ends_with('\n') {
            let width = WIDTH.saturating_sub(self.indentation.len());
            let text = write::doc(&constant.summary, width)
                + &attributes(&variant.entries, self.predicate.as_deref(), width)
                + deprecated
                + &variant.declaration()
                + ",";
            *out += &lines(&text, &self.indentation, self.newline);
            return;
        }

        if !out.ends_with(' ') {
            out.push(' ');
        }
        *out += &deprecated.replace('\n', " ");
        *out += &variant.on_one_line(self.predicate.as_deref());
        *out += if needs_comma { ", " } else { " " };
    }

    fn break_line(&self, out: &mut String) {
        out.truncate(out.trim_end_matches([' ', '\t']).len());
        *out += self.newline;
    }
}

/// Where the comments start that stand just before the variant at `first`, with no blank line
/// between. `start` is the end of the previous variant's text, or the `{`.
fn attached_comments(text: &str, start: usize, first: usize) -> usize {
    let is_on_new_line = text[..start].ends_with('\n');
    let Some(mut attached) = is_on_new_line.then_some(start).or_else(|| line_end(text, start))
    else {
        return first - text[start..first].trim_start().len();
    };
    let mut line = attached;
    while let Some(next) = line_end(text, line) {
        if text[line..next].trim().is_empty() {
            attached = next;
        }
        line = next;
    }
    attached
}
