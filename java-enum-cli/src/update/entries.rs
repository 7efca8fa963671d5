//! `--to`: what the entries of `mirrors` become.

use std::collections::HashMap;
use std::path::{self, Path, PathBuf};

use java_enum_mirror::spelling::mirrors_value;
use java_enum_reader::{Detail, Inputs, Reader, Sample};

use crate::inputs::FoundEnum;
use crate::mirrors_key::{MirrorsEntry, MirrorsKey};
use crate::survey::{EnumId, Survey};
use crate::write::mirror_path;

pub(super) struct NewEntries<'a> {
    survey: &'a Survey,
    inputs: &'a Inputs,
    reader: Reader,
    /// Many enums have the same entries.
    samples: HashMap<&'a Path, Sample>,
}

/// What the release makes of a list.
#[derive(Default)]
struct NewList<'a> {
    /// The roots of the release that replace some entries.
    successors: Vec<PathBuf>,
    /// The entries of other libraries.
    kept: Vec<MirrorsEntry>,
    /// One that no longer exists, so that nothing tells what replaces it.
    deleted: Option<&'a MirrorsEntry>,
}

impl<'a> NewEntries<'a> {
    pub(super) fn new(survey: &'a Survey, inputs: &'a Inputs) -> Self {
        Self { survey, inputs, reader: Reader::default(), samples: HashMap::new() }
    }

    /// The enum's new key, or `None` if it already leads there. `found` is its class in the
    /// release, unless it is another library's.
    pub(super) fn of(
        &mut self,
        id: EnumId,
        found: Option<&FoundEnum>,
    ) -> Result<Option<MirrorsKey>, String> {
        let declared = &self.survey.enums[id];
        let entries = self.entries(id, found)?;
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
        // The reason is reported when the entries are moved.
        let Ok(NewList { kept, .. }) = self.new_list(id) else { return true };
        if kept.is_empty() {
            return false;
        }
        let key = MirrorsKey { entries: Ok(kept), is_literal: true };
        self.survey.enums[id].read_java(&self.reader, &key, Detail::Names).is_ok()
    }

    /// The release comes first, so that no entry that is kept can hide its classes.
    fn entries(
        &mut self,
        id: EnumId,
        found: Option<&FoundEnum>,
    ) -> Result<Vec<MirrorsEntry>, String> {
        let declared = &self.survey.enums[id];
        let root = self.survey.files[declared.file].crate_folder.as_deref();
        let NewList { mut successors, kept, deleted } = self.new_list(id)?;

        let mut paths = Vec::new();
        match (found, deleted) {
            (Some(found), _) if found.is_misplaced => {
                return Err(format!(
                    "its source in {:?} is not in the folder of its package\n\
                     help: unpack it, and pass that",
                    entry(&found.path, root)?.written
                ));
            }
            (Some(found), _) => {
                paths = found.class_path(declared.has_json);
                successors.retain(|successor| !is_under(&found.path, successor));
            }
            (None, Some(deleted)) => return Err(unclear(deleted, "no longer exists")),
            (None, None) => {}
        }

        let mut entries = Vec::new();
        for path in paths.into_iter().chain(successors.iter().map(PathBuf::as_path)) {
            entries.push(entry(path, root)?);
        }
        entries.extend(kept);
        Ok(without_repeats(entries))
    }

    /// It is empty unless the enum has several entries.
    fn new_list(&mut self, id: EnumId) -> Result<NewList<'a>, String> {
        let key = &self.survey.enums[id].mirrors[0];
        let mut list = NewList::default();
        let Ok(old @ [_, _, ..]) = key.entries.as_deref() else { return Ok(list) };

        let paths = key.paths();
        for (position, entry) in old.iter().enumerate() {
            let path = paths[position];
            let sample = self.samples.entry(path).or_insert_with(|| Sample::of(path, &self.reader));
            match sample.successors(self.inputs) {
                None if !path.exists() => list.deleted = Some(entry),
                None => list.kept.push(entry.clone()),
                Some(_) if sample.is_mostly_in(&paths[position + 1..], &self.reader) => {
                    return Err(unclear(entry, "overrides a later entry"));
                }
                Some(successors) => list.successors.extend(successors),
            }
        }
        Ok(list)
    }
}

fn unclear(entry: &MirrorsEntry, cause: &str) -> String {
    format!(
        "{:?} {cause}, so it is not clear whether the release replaces it\n\
         help: edit `mirrors` by hand, and run this again",
        entry.written
    )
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
