//! Chooses among the copies of an enum that several inputs have.

use std::collections::BTreeMap;
use std::path::PathBuf;

use java_enum_reader::printable;

use super::FoundEnum;
use crate::log::{Log, quoted};

/// By binary name.
#[derive(Default)]
pub(super) struct Copies(BTreeMap<String, CopiesOfOne>);

#[derive(Default)]
struct CopiesOfOne {
    /// At most one from source and one from a class file, each with the position of its argument.
    copies: Vec<(usize, FoundEnum)>,
    conflict: Option<Conflict>,
}

/// Two copies that differ.
pub(crate) struct Conflict {
    paths: [PathBuf; 2],
    difference: String,
    /// Both are under the same argument, so the order of the arguments can't choose between them.
    pub is_fatal: bool,
}

impl Copies {
    /// Copies must be added in the order of the arguments.
    pub(super) fn add(&mut self, argument: usize, found: FoundEnum) {
        let kept = self.0.entry(found.description.class.clone()).or_default();
        for (earlier_argument, earlier) in &kept.copies {
            let Some(difference) = earlier.description.difference_from(&found.description) else {
                continue;
            };

            let is_fatal = *earlier_argument == argument && earlier.path != found.path;
            if kept.conflict.as_ref().is_none_or(|known| is_fatal && !known.is_fatal) {
                let paths = [earlier.path.clone(), found.path];
                kept.conflict = Some(Conflict { paths, difference, is_fatal });
            }
            return;
        }

        if kept.copies.iter().all(|(_, earlier)| earlier.is_compiled() != found.is_compiled()) {
            kept.copies.push((argument, found));
        }
    }

    /// One copy of each enum. A class file is preferred, and takes the Javadoc of its source.
    pub(super) fn into_chosen(self) -> Vec<FoundEnum> {
        let mut chosen = Vec::new();
        for CopiesOfOne { mut copies, conflict } in self.0.into_values() {
            copies.sort_by_key(|(_, copy)| copy.is_compiled());
            let Some((_, mut found)) = copies.pop() else { continue };
            if let Some((_, source)) = copies.pop() {
                found.description.take_javadoc(&source.description);
            }
            chosen.push(FoundEnum { conflict, ..found });
        }
        chosen
    }
}

impl FoundEnum {
    fn is_compiled(&self) -> bool {
        self.description.origin.is_compiled
    }

    /// Whether it is unclear which of its copies is meant.
    pub(crate) fn is_ambiguous(&self) -> bool {
        self.conflict.as_ref().is_some_and(|conflict| conflict.is_fatal)
    }

    /// Not done as copies are added, since a conflict only matters for an enum that is selected.
    pub(crate) fn report_conflict(&self, log: &mut Log) {
        let Some(Conflict { paths, difference, is_fatal }) = &self.conflict else { return };
        let [first, second] = paths.each_ref().map(|path| quoted(path));
        let class = printable(&self.description.class);
        let problem =
            format!("the copies of `{class}` in {first} and {second} differ in {difference}");

        if *is_fatal {
            log.error(format_args!(
                "{problem}\n\
                 help: pass the file that you mean, either before the folder or instead of it"
            ));
        } else {
            log.say(format_args!("warning: {problem}; the first is used"));
        }
    }
}
