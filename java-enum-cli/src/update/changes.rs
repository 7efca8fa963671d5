//! What an update changed in one enum, for the summary.

use java_enum_mirror::{FindingId, Kind, Sides};
use java_enum_syntax::errors::code_list;

use super::arrangement::Position;
use super::comparison::Comparison;
use crate::log::first_few;

const MAX_MOVES_SHOWN: usize = 3;

#[derive(Default)]
pub(super) struct Changes {
    /// What happened to the list of variants, in phrases.
    phrases: Vec<String>,
    /// What the variants that stay used to give, and Java doesn't.
    pub corrected: Vec<Correction>,
    /// The user's own functions that read what has changed, as a list.
    decoders: String,
}

pub(super) struct Correction {
    pub id: FindingId,
    text: String,
}

impl Changes {
    pub(super) fn new(Comparison { sides, diff, .. }: &Comparison<'_>, order: &[Position]) -> Self {
        let mut changes = Self::default();
        let added = code_list(sides.added().map(|java| sides.java.constants[java].label()));
        let removed = code_list(sides.removed().map(|rust| sides.label(rust)));
        for (verb, labels) in [("added", added), ("removed", removed)] {
            if !labels.is_empty() {
                changes.phrases.push(format!("{verb} {labels}"));
            }
        }

        // Stored ordinals and sets of bits now mean something else.
        let mut moves = Vec::new();
        for (new, &position) in order.iter().enumerate() {
            match position {
                Position::Old(old) if old != new => {
                    moves.push(format!("`{}` from {old} to {new}", sides.label(old)));
                }
                _ => {}
            }
        }
        if !moves.is_empty() {
            let moves = first_few(moves.into_iter(), MAX_MOVES_SHOWN);
            changes.phrases.push(format!("ordinals moved: {moves}"));
        }

        let mut is_named = vec![false; sides.java_ordinals.len()];
        for finding in &diff.findings {
            if let (Kind::Fixable | Kind::Stricter, Some(id)) = (&finding.kind, &finding.id) {
                changes.corrected.push(Correction { id: id.clone(), text: finding.text.clone() });
                if let Some(rust) = finding.constant {
                    is_named[rust] = true;
                }
            }
        }
        // A variant can also lose a key to a new constant, which is no finding of its own.
        for (rust, constant) in sides.model.constants.iter().enumerate() {
            let Some(java) = sides.java_ordinals[rust] else { continue };
            for (&field, value) in &diff.edits[java].args {
                if !is_named[rust]
                    && sides.written(constant, field).is_some_and(|old| old != *value)
                {
                    let entry = sides.model.fields[field].ident.to_string();
                    let text = format!("changed: the `{entry}` of `{}`", sides.label(rust));
                    changes
                        .corrected
                        .push(Correction { id: FindingId::Value { entry, java }, text });
                }
            }
        }

        if !changes.corrected.is_empty() || sides.added().next().is_some() {
            changes.decoders = decoders(sides);
        }
        changes
    }

    /// `None` if there is nothing to say.
    pub(super) fn summary(&self) -> Option<String> {
        let mut parts = self.phrases.clone();
        if !self.corrected.is_empty() {
            let mut part = "took Java's side in:".to_owned();
            for correction in &self.corrected {
                part += &format!("\n  {}", correction.text);
            }
            parts.push(part);
        }
        if parts.is_empty() {
            return None;
        }

        let mut summary = parts.join("; ");
        if !self.decoders.is_empty() {
            summary += &format!(
                "\n  note: your {} may have to change too, which only `cargo test` checks",
                self.decoders
            );
        }
        Some(summary)
    }
}

fn decoders(sides: &Sides<'_>) -> String {
    let mut names = Vec::new();
    for (function, _) in &sides.mirror.user_lookups {
        names.push(function.text());
    }
    for (function, _) in sides.mirror.user_finders {
        names.push(function.text());
    }
    names.sort_unstable();
    names.dedup();
    code_list(names)
}
