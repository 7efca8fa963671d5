//! What an update changed in one enum, for the summary.

use java_enum_mirror::Kind;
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
    pub corrected: Vec<String>,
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
            if matches!(finding.kind, Kind::Fixable | Kind::Stricter) {
                changes.corrected.push(finding.text.clone());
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
                    let field = &sides.model.fields[field].ident;
                    let name = sides.label(rust);
                    changes.corrected.push(format!("changed: the `{field}` of `{name}`"));
                }
            }
        }
        changes
    }

    /// `None` if there is nothing to say.
    pub(super) fn summary(&self) -> Option<String> {
        let mut parts = self.phrases.clone();
        if !self.corrected.is_empty() {
            parts.push(format!("took Java's side in:\n  {}", self.corrected.join("\n  ")));
        }
        if parts.is_empty() { None } else { Some(parts.join("; ")) }
    }
}
