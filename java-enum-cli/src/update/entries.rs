//! `--to`: what the entries of `mirrors` become.

use std::collections::HashMap;
use std::path::{self, Path, PathBuf};

use java_enum_mirror::spelling::mirrors_value;
use java_enum_reader::{Detail, Inputs, Reader};

use crate::inputs::FoundEnum;
use crate::log::quoted;
use crate::mirrors_key::{MirrorsEntry, MirrorsKey};
use crate::survey::{EnumId, Survey};
use crate::write::mirror_path;

pub(super) struct NewEntries<'a> {
    survey: &'a Survey,
    inputs: &'a Inputs,
    reader: Reader,
    /// What each list of several entries becomes. Many enums have the same.
    lists: HashMap<Vec<&'a Path>, Result<NewList, String>>,
}

#[derive(Clone, Default)]
struct NewList {
    /// The roots of the release that replace some entries.
    successors: Vec<PathBuf>,
    /// The positions of the entries that are other libraries'.
    kept: Vec<usize>,
    /// That of an entry which no longer exists, so that nothing tells what replaces it.
    deleted: Option<usize>,
}

impl<'a> NewEntries<'a> {
    pub(super) fn new(survey: &'a Survey, inputs: &'a Inputs) -> Self {
        Self { survey, inputs, reader: Reader::default(), lists: HashMap::new() }
    }

    /// The enum's new key, or `None` if it already leads there. `found` is its class in the
    /// release, unless it is another library's.
    pub(super) fn of(
        &mut self,
        id: EnumId,
        found: Option<&FoundEnum>,
    ) -> Result<Option<MirrorsKey>, String> {
        let declared = &self.survey.enums[id];
        let root = self.survey.files[declared.file].crate_folder.as_deref();
        if let Some(found) = found.filter(|found| found.is_misplaced) {
            return Err(format!(
                "its source in {:?} is not in the folder of its package\n\
                 help: unpack it, and pass that",
                entry(&found.path, root)?.written
            ));
        }

        // The release comes first, so that no entry that is kept can hide its classes.
        let mut entries = Vec::new();
        for path in found.map(|found| found.class_path(declared.has_json)).unwrap_or_default() {
            entries.push(entry(path, root)?);
        }
        if let Ok(old @ [_, _, ..]) = declared.mirrors[0].entries.as_deref() {
            let list = self.new_list(&declared.mirrors[0])?;
            if let (Some(deleted), None) = (list.deleted, found) {
                return Err(format!(
                    "{:?} no longer exists, so it is not clear what replaces it\n\
                     help: edit `mirrors` by hand, and run this again",
                    old[deleted].written
                ));
            }
            if found.is_none() && list.kept.len() == old.len() {
                return Ok(None);
            }
            for successor in &list.successors {
                if found.is_none_or(|found| !is_under(&found.path, successor)) {
                    entries.push(entry(successor, root)?);
                }
            }
            entries.extend(list.kept.iter().map(|&position| old[position].clone()));
        }

        let entries = without_repeats(entries);
        let new = real_paths(&entries);
        let mut old = declared.mirrors.iter().flat_map(|key| &key.entries);
        if entries.is_empty() || old.any(|old| real_paths(old) == new) {
            return Ok(None);
        }
        match &declared.mirrors[..] {
            [only] if only.is_literal => {
                Ok(Some(MirrorsKey { entries: Ok(entries), is_literal: true }))
            }
            _ => Err(format!(
                "its `mirrors` path is computed or conditional, so it was not changed\n\
                 help: make it point to {}",
                source_text(&entries)
            )),
        }
    }

    /// Whether the enum has a list, and its class is in an entry that the release doesn't replace.
    pub(super) fn keeps_class(&mut self, id: EnumId) -> bool {
        let declared = &self.survey.enums[id];
        let Ok(old @ [_, _, ..]) = declared.mirrors[0].entries.as_deref() else { return false };
        // The reason is reported when the entries are moved.
        let Ok(list) = self.new_list(&declared.mirrors[0]) else { return true };

        let kept = Vec::from_iter(list.kept.iter().map(|&position| old[position].clone()));
        let has_any = !kept.is_empty();
        let key = MirrorsKey { entries: Ok(kept), is_literal: true };
        has_any && declared.read_java(&self.reader, &key, Detail::Names).is_ok()
    }

    fn new_list(&mut self, key: &'a MirrorsKey) -> Result<NewList, String> {
        let list = self.lists.entry(key.paths());
        list.or_insert_with_key(|old| NewList::of(old, &self.reader, self.inputs)).clone()
    }
}

impl NewList {
    fn of(old: &[&Path], reader: &Reader, release: &Inputs) -> Result<Self, String> {
        let mut list = Self::default();
        for (position, &path) in old.iter().enumerate() {
            match reader.successors(path, release) {
                None if !path.exists() => list.deleted = Some(position),
                None => list.kept.push(position),
                Some(_) if reader.overrides(path, &old[position + 1..]) => {
                    return Err(format!(
                        "{} has the classes of a later entry, so it is not clear which of them \
                         the release replaces\nhelp: edit `mirrors` by hand, and run this again",
                        quoted(path)
                    ));
                }
                Some(successors) => list.successors.extend(successors),
            }
        }
        Ok(list)
    }
}

/// What follows `mirrors =`.
pub(super) fn source_text(entries: &[MirrorsEntry]) -> String {
    mirrors_value(&Vec::from_iter(entries.iter().map(|entry| entry.written.clone())))
}

fn entry(input: &Path, root: Option<&Path>) -> Result<MirrorsEntry, String> {
    let written = mirror_path(input, root).map_err(|error| error.to_string())?;
    let absolute = path::absolute(input).map_err(|error| error.to_string())?;
    Ok(MirrorsEntry { written, absolute })
}

fn is_under(path: &Path, root: &Path) -> bool {
    path.starts_with(root) || root == Path::new(".") && path.is_relative()
}

fn without_repeats(all: Vec<MirrorsEntry>) -> Vec<MirrorsEntry> {
    let mut entries: Vec<MirrorsEntry> = Vec::new();
    for entry in all {
        if entries.iter().all(|earlier| earlier.written != entry.written) {
            entries.push(entry);
        }
    }
    entries
}

fn real_paths(entries: &[MirrorsEntry]) -> Vec<Option<PathBuf>> {
    entries.iter().map(|entry| entry.absolute.canonicalize().ok()).collect()
}
