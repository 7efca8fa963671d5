//! An enum among the inputs.

use std::path::{Path, PathBuf};

use java_enum_reader::{Description, JavaConstant, printable};

use crate::log::{Log, quoted};

#[derive(Default)]
pub(crate) struct FoundEnum {
    pub description: Description,
    /// The file or archive to mirror.
    pub path: PathBuf,
    /// The position of the argument that it was found under.
    pub argument: usize,
    /// Whether it is source in an archive, outside its package's folder. The derive won't find it.
    pub is_misplaced: bool,
    pub conflict: Option<Conflict>,
    /// The constants that were taken out of the description, as their values are unknown.
    pub left_out: Vec<JavaConstant>,
}

/// Two copies that differ.
pub(crate) struct Conflict {
    pub(super) paths: [PathBuf; 2],
    pub(super) difference: String,
    /// Both are under the same argument, so the order of the arguments can't choose between them.
    pub is_fatal: bool,
}

impl FoundEnum {
    /// What `mirrors` must list, in the order in which the command searched them.
    pub(crate) fn class_path(&self, has_json: bool) -> Vec<&Path> {
        let Description { origin, pattern, .. } = &self.description;
        if origin.needs_others_only_for_supertypes && pattern.is_none() && !has_json {
            return vec![&self.path];
        }

        let mut entries = vec![(self.argument, self.path.as_path())];
        for (argument, entry) in &origin.other_entries {
            entries.push((*argument, entry));
        }
        entries.sort_by_key(|&(argument, entry)| (argument, entry != self.path, entry));
        entries.into_iter().map(|(_, entry)| entry).collect()
    }

    pub(super) fn is_compiled(&self) -> bool {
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
