//! Where each variant lies in the text, and how to take one out or put some in.

use std::ops::Range;

use quote::ToTokens;
use syn::DataEnum;

use super::patch::Patch;
use super::syntax::{attribute_range, range};
use crate::write::INDENT;

pub(super) struct Layout<'a> {
    data: &'a DataEnum,
    /// Between the braces.
    inside: Range<usize>,
    places: Vec<Place>,
}

struct Place {
    /// From its first attribute to the end of its name or discriminant.
    core: Range<usize>,
    /// After its comma, or after `core` if it has none.
    end: usize,
    /// Its whole lines with the comments just above, if it shares them with no other token.
    lines: Option<Range<usize>>,
}

/// A variant that is to be put in.
pub(super) enum Newcomer {
    /// Its doc comment, its attributes, each on a line, and its identifier.
    New { doc: String, attributes: String, identifier: String },
    /// By its ordinal.
    Moved(usize),
}

impl<'a> Layout<'a> {
    pub(super) fn new(data: &'a DataEnum, patch: &Patch<'_>) -> Self {
        let braces = data.brace_token.span.join().byte_range();
        let (inside, mut places) = (braces.start + 1..braces.end - 1, Vec::<Place>::new());
        for pair in data.variants.pairs() {
            let variant = *pair.value();
            let start =
                variant.attrs.first().map_or_else(|| range(&variant.ident), attribute_range).start;
            let last = variant
                .discriminant
                .as_ref()
                .map_or_else(|| range(&variant.ident), |(_, value)| range(value));
            let end = pair.punct().map_or(last.end, |comma| range(*comma).end);
            let above = patch.line_end(places.last().map_or(inside.start, |previous| previous.end));
            let lines = above
                .zip(patch.line_end(end))
                .map(|(above, below)| attached(patch, above, start)..below);
            places.push(Place { core: start..last.end, end, lines });
        }
        Self { data, inside, places }
    }

    /// Takes a variant out, to be put in elsewhere with its comments.
    pub(super) fn lift(&self, ordinal: usize, patch: &mut Patch<'_>) {
        let place = &self.places[ordinal];
        patch.remove(place.lines.clone().unwrap_or_else(|| self.with_blanks(place, patch)));
    }

    /// Takes a variant out for good. Its comments stay, though not its docs.
    pub(super) fn remove(&self, ordinal: usize, patch: &mut Patch<'_>) {
        let (place, variant) = (&self.places[ordinal], &self.data.variants[ordinal]);
        let start = place.core.start;
        let mut comments = patch.comments_around(variant.to_token_stream(), start..place.end);
        let (indentation, newline) = (patch.indentation(start), patch.newline(start));
        match &place.lines {
            Some(lines) if patch.starts_line(start) => {
                comments.extend(patch.comments(place.end..lines.end));
                let kept = comments.iter().map(|own| format!("{indentation}{own}{newline}"));
                patch.replace(patch.line_start(start)..lines.end, kept.collect());
            }
            _ if comments.is_empty() => patch.remove(self.with_blanks(place, patch)),
            _ => patch.replace(
                start..place.end,
                comments.iter().map(|own| format!("{own}{newline}{indentation}")).collect(),
            ),
        }
    }

    /// A variant that shares its line, with the blanks that part it from the next.
    fn with_blanks(&self, place: &Place, patch: &Patch<'_>) -> Range<usize> {
        let rest = &patch.text[place.end..];
        place.core.start..patch.text.len() - rest.trim_start_matches([' ', '\t']).len()
    }

    /// Puts variants after the one of this ordinal, or else before `first`, which is the first to stay.
    pub(super) fn insert(
        &self,
        after: Option<usize>,
        first: Option<usize>,
        newcomers: &[Newcomer],
        patch: &mut Patch<'_>,
    ) {
        let (anchor, first) =
            (after.map(|own| &self.places[own]), first.map(|own| &self.places[own]));
        let lacks_comma = anchor.is_some_and(|own| own.end == own.core.end);
        if let Some(anchor) = anchor.filter(|_| lacks_comma) {
            patch.insert(anchor.end, ",".to_owned());
        }
        let line = match (anchor, first) {
            (Some(anchor), _) => anchor.lines.as_ref().map(|lines| lines.end),
            (None, Some(first)) => first.lines.as_ref().map(|lines| lines.start),
            (None, None) => {
                let last_line = patch.line_start(self.inside.end);
                patch.starts_line(self.inside.end).then_some(last_line)
            }
        };
        if let Some(offset) = line {
            let lines = newcomers.iter().map(|own| self.on_own_lines(own, offset, patch)).collect();
            return patch.insert(offset, lines);
        }
        let text =
            newcomers.iter().map(|own| self.in_line(own, patch)).collect::<Vec<_>>().join(", ");
        match (anchor, first) {
            (Some(anchor), _) => {
                patch.insert(anchor.end, format!(" {text}{}", if lacks_comma { "" } else { "," }))
            }
            (None, Some(first)) => patch.insert(first.core.start, format!("{text}, ")),
            (None, None) => patch.insert(
                self.inside.end,
                format!("{}{text} ", if self.inside.is_empty() { " " } else { "" }),
            ),
        }
    }

    fn indentation(&self, patch: &Patch<'_>) -> String {
        match self.places.iter().find(|place| patch.starts_line(place.core.start)) {
            Some(place) => patch.indentation(place.core.start).to_owned(),
            None => format!("{}{INDENT}", patch.indentation(self.inside.start)),
        }
    }

    fn on_own_lines(&self, newcomer: &Newcomer, offset: usize, patch: &Patch<'_>) -> String {
        let indentation = self.indentation(patch);
        match *newcomer {
            Newcomer::New { ref doc, ref attributes, ref identifier } => {
                patch.lines(&format!("{doc}{attributes}{identifier},"), &indentation, offset)
            }
            Newcomer::Moved(ordinal) => {
                let Place { core, end, lines } = &self.places[ordinal];
                let comma = if *end == core.end { "," } else { "" };
                match lines {
                    Some(lines) => format!(
                        "{}{comma}{}",
                        &patch.text[lines.start..*end],
                        &patch.text[*end..lines.end]
                    ),
                    None => format!(
                        "{indentation}{}{comma}{}",
                        &patch.text[core.start..*end],
                        patch.newline(offset)
                    ),
                }
            }
        }
    }

    /// Without its comma.
    fn in_line(&self, newcomer: &Newcomer, patch: &Patch<'_>) -> String {
        match *newcomer {
            Newcomer::New { ref attributes, ref identifier, .. } => {
                let parts: Vec<&str> =
                    attributes.lines().map(str::trim).chain([identifier.as_str()]).collect();
                parts.join(" ")
            }
            Newcomer::Moved(ordinal) => {
                let Place { core, end, lines } = &self.places[ordinal];
                let around = lines.clone().unwrap_or(core.start..*end);
                let comments = [around.start..core.start, core.end..around.end]
                    .map(|gap| patch.comments(gap))
                    .concat();
                let (newline, indentation) = (patch.newline(core.start), self.indentation(patch));
                let comments: String =
                    comments.iter().map(|own| format!("{own}{newline}{indentation}")).collect();
                comments + &patch.text[core.clone()]
            }
        }
    }
}

/// Where the comments start that stand just above a variant, with no blank line between.
fn attached(patch: &Patch<'_>, above: usize, start: usize) -> usize {
    let (mut attached, mut offset) = (above, above);
    while let Some(next) = patch.line_end(offset).filter(|&next| next <= start) {
        if patch.text[offset..next].trim().is_empty() {
            attached = next;
        }
        offset = next;
    }
    attached
}
