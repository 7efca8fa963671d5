//! What an update changed in one enum, for the summary.

use java_enum_mirror::Kind;
use java_enum_syntax::errors::code_list;

use super::arrangement::Position;
use super::comparison::Comparison;
use crate::log::first_few;

const MAX_MOVES_SHOWN: usize = 3;

#[derive(Default)]
pub(super) struct Changes {
    /// The names of constants.
    pub added: Vec<String>,
    pub removed: Vec<String>,
    /// The same two lists, as messages call them.
    labels: [Vec<String>; 2],
    /// Stored ordinals and sets of bits now mean something else.
    moved: Vec<String>,
    /// What the variants that stay used to give, and Java doesn't.
    pub corrected: Vec<String>,
}

impl Changes {
    pub(super) fn new(Comparison { sides, diff, .. }: &Comparison<'_>, order: &[Position]) -> Self {
        let mut changes = Self::default();
        for java in sides.added() {
            changes.added.push(sides.java.constants[java].name.clone());
            changes.labels[0].push(sides.java.constants[java].label());
        }
        for rust in (0..sides.java_ordinals.len()).filter(|&rust| sides.is_removed(rust)) {
            changes.removed.push(sides.name(rust).to_owned());
            changes.labels[1].push(sides.label(rust));
        }
        for (new, &position) in order.iter().enumerate() {
            match position {
                Position::Old(old) if old != new => {
                    let name = sides.label(old);
                    changes.moved.push(format!("`{name}` from {old} to {new}"));
                }
                _ => {}
            }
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
        let mut parts = Vec::new();
        for (verb, names) in ["added", "removed"].into_iter().zip(&self.labels) {
            if !names.is_empty() {
                parts.push(format!("{verb} {}", code_list(names)));
            }
        }
        if !self.moved.is_empty() {
            let moves = first_few(self.moved.iter().cloned(), MAX_MOVES_SHOWN);
            parts.push(format!("ordinals moved: {moves}"));
        }
        if !self.corrected.is_empty() {
            parts.push(format!("took Java's side in:\n  {}", self.corrected.join("\n  ")));
        }
        if parts.is_empty() { None } else { Some(parts.join("; ")) }
    }
}
