//! Chooses among the copies of an enum that several inputs have.

use std::collections::BTreeMap;

use super::found::{Conflict, FoundEnum};

/// By binary name.
#[derive(Default)]
pub(super) struct Copies(BTreeMap<String, CopiesOfOne>);

#[derive(Default)]
struct CopiesOfOne {
    /// The first from source and the first from a class file, and those others of the same
    /// arguments that know something else.
    copies: Vec<FoundEnum>,
    conflict: Option<Conflict>,
}

impl Copies {
    /// Copies must be added in the order of the arguments.
    pub(super) fn add(&mut self, found: FoundEnum) {
        let kept = self.0.entry(found.description.identity()).or_default();
        let mut is_needed = true;
        let mut conflict = None;
        for earlier in &kept.copies {
            let is_same_argument = earlier.argument == found.argument;
            if earlier.is_compiled() == found.is_compiled() {
                is_needed &=
                    is_same_argument && !earlier.description.knows_the_same_as(&found.description);
            }

            if let Some(difference) = earlier.description.difference_from(&found.description) {
                let paths = [earlier.path.clone(), found.path.clone()];
                let is_fatal = is_same_argument && earlier.path != found.path;
                conflict = conflict.or(Some(Conflict { paths, difference, is_fatal }));
            }
        }

        match conflict {
            Some(new) if kept.conflict.as_ref().is_none_or(|old| new.is_fatal && !old.is_fatal) => {
                kept.conflict = Some(new);
            }
            None if is_needed => kept.copies.push(found),
            _ => {}
        }
    }

    /// One copy of each enum. A class file is preferred, with what only its source has.
    pub(super) fn into_chosen(self) -> Vec<FoundEnum> {
        let mut chosen = Vec::new();
        for CopiesOfOne { copies, conflict } in self.0.into_values() {
            let mut compiled = None;
            let mut source = None;
            for copy in copies {
                let first = if copy.is_compiled() { &mut compiled } else { &mut source };
                first.get_or_insert(copy);
            }

            if let (Some(class), Some(source)) = (&compiled, &source) {
                let is_stale = class.description.origin.is_older_than(&source.description.origin);
                if is_stale && class.argument == source.argument {
                    compiled = None;
                }
            }
            let Some(mut found) = compiled.or_else(|| source.take()) else { continue };
            if let Some(source) = source {
                found.description.merge_source(source.description);
            }
            chosen.push(FoundEnum { conflict, ..found });
        }
        chosen
    }
}
