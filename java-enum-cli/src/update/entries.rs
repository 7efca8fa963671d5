//! `--to`: what the entries of `mirrors` become.

use std::collections::HashMap;
use std::path::{self, Path, PathBuf};

use java_enum_mirror::spelling::mirrors_value;
use java_enum_reader::{Detail, Inputs, Reader};

use crate::inputs::FoundEnum;
use crate::mirrors_key::{MirrorsEntry, MirrorsKey};
use crate::survey::{EnumId, Survey};
use crate::write::mirror_path;

pub(super) struct NewEntries<'a> {
    survey: &'a Survey,
    inputs: &'a Inputs,
    reader: Reader,
    /// For an old entry, the root in the release that has its classes.
    successors: HashMap<&'a Path, Option<PathBuf>>,
}

impl<'a> NewEntries<'a> {
    pub(super) fn new(survey: &'a Survey, inputs: &'a Inputs) -> Self {
        Self { survey, inputs, reader: Reader::default(), successors: HashMap::new() }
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

        let mut entries = Vec::new();
        if let Ok(old @ [_, _, ..]) = declared.mirrors[0].entries.as_deref() {
            for old in old {
                entries.extend(self.moved(old, found, root)?);
            }
        }
        for path in found.map(FoundEnum::class_path).unwrap_or_default() {
            entries.push(entry(path, root)?);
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

    /// Whether the release replaces some of the enum's entries, but not the one that has its class.
    pub(super) fn only_uses_release(&mut self, id: EnumId) -> bool {
        let Ok(Some(key)) = self.of(id, None) else { return false };
        self.survey.enums[id].read_java(&self.reader, &key, Detail::Names).is_ok()
    }

    /// An entry of a list keeps its place. One of another library stays as it is.
    fn moved(
        &mut self,
        old: &'a MirrorsEntry,
        found: Option<&FoundEnum>,
        root: Option<&Path>,
    ) -> Result<Option<MirrorsEntry>, String> {
        let successor = self.successors.entry(&old.absolute);
        let successor =
            successor.or_insert_with(|| self.reader.successor(&old.absolute, self.inputs));
        match (successor, found) {
            (Some(new), Some(found)) if is_under(&found.path, new) => {
                entry(&found.path, root).map(Some)
            }
            (Some(new), _) => entry(new, root).map(Some),
            // It was deleted with the old release, and the new one says what the enum needs.
            (None, Some(_)) if !old.absolute.exists() => Ok(None),
            (None, _) => Ok(Some(old.clone())),
        }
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
