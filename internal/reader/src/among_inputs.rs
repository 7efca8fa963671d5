//! What only the command asks of the reader, about its inputs.

use std::path::{Path, PathBuf};

use crate::class_path::entries::{Entries, Entry};
use crate::class_path::{ClassPath, Home};
use crate::describer::Describer;
use crate::source::Patterns;
use crate::{Description, Failure, Inputs, Location, Reader};

const MAX_SAMPLED: usize = 256;

impl Reader {
    /// Every enum that a file among the inputs declares. `rank` is that of its input. A pattern
    /// that matches nothing gives an enum with no constants.
    pub fn read_all(
        &self,
        location: &Location,
        rank: usize,
        inputs: &Inputs,
        patterns: Patterns<'_>,
    ) -> Result<Vec<Description>, Failure> {
        let home = Home { location, class_path: inputs, rank };
        let all = Describer { home, parsed: &self.parsed }.all(patterns)?;
        if all.iter().all(|found| found.origin.other_entries.is_empty()) {
            return Ok(all);
        }

        // An enum needs no other entry if those told nothing, as a logger's jar doesn't.
        let Ok(all_alone) = self.read_all_alone(location, patterns) else { return Ok(all) };
        let mut chosen = Vec::new();
        for (mut found, alone) in all.into_iter().zip(all_alone) {
            if !alone.knows_the_same_as(&found) {
                chosen.push(found);
            } else if alone.missing_supertypes == found.missing_supertypes {
                chosen.push(alone);
            } else {
                found.origin.needs_others_only_for_supertypes = true;
                chosen.push(found);
            }
        }
        Ok(chosen)
    }

    /// The roots among the inputs that replace this entry of `mirrors`. `None` unless the inputs
    /// have most of its classes.
    pub fn successors(&self, entry: &Path, inputs: &Inputs) -> Option<Vec<PathBuf>> {
        self.roots_with_classes_of(entry, inputs)
    }

    /// Whether most classes of this entry of `mirrors` hide those of the later entries.
    pub fn overrides(&self, entry: &Path, later: &[&Path]) -> bool {
        let later = Entries(later.iter().flat_map(|path| self.open(path)).collect());
        self.roots_with_classes_of(entry, &later).is_some()
    }

    fn roots_with_classes_of(
        &self,
        entry: &Path,
        class_path: &dyn ClassPath,
    ) -> Option<Vec<PathBuf>> {
        let classes = self.some_classes_of(entry);
        let mut shared = 0;
        let mut roots = Vec::new();
        for class in &classes {
            let find = |extension| {
                class_path.find(&format!("{class}.{extension}"), 0..usize::MAX, &|_| true)
            };
            match (find("class"), find("java")) {
                (Ok(None), Ok(None)) => continue,
                (Ok(Some(file)), _) | (_, Ok(Some(file))) => roots.push((file.rank, file.entry)),
                // It has differing copies, of which none is taken.
                _ => {}
            }
            shared += 1;
        }

        roots.sort_unstable();
        roots.dedup();
        let roots = roots.into_iter().filter_map(|(_, root)| root).collect();
        if 2 * shared > classes.len() { Some(roots) } else { None }
    }

    /// An even sample, each as a path without its extension. Only a file's contents tell which
    /// part of its path is the package.
    fn some_classes_of(&self, entry: &Path) -> Vec<String> {
        let mut files = Vec::new();
        match self.open(entry) {
            Ok(Entry::Root(root)) => {
                let mut paths = root.paths();
                // Any two libraries may both have a `module-info`.
                paths.retain(|path| !path.contains("-info."));
                paths.sort_unstable();
                for path in paths.iter().step_by(1 + paths.len() / MAX_SAMPLED) {
                    files.extend(root.find(path));
                }
            }
            Ok(Entry::File { path, .. }) => files.push(Location::File(path)),
            Err(_) => {}
        }

        let mut classes = Vec::new();
        for file in &files {
            let (Ok(parsed), Some(name)) = (self.parsed.get(file), file.path().file_stem()) else {
                continue;
            };
            let class = format!("{}.{}", parsed.package(), name.to_string_lossy());
            classes.push(class.trim_start_matches('.').replace('.', "/"));
        }
        classes
    }
}
