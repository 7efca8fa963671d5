//! What only the command asks of the reader, about its inputs.

use std::path::{Path, PathBuf};

use crate::class_path::entries::Entry;
use crate::class_path::{ClassPath, Home};
use crate::describer::Describer;
use crate::source::Patterns;
use crate::{Description, Failure, Inputs, Location, Reader, source_path};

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
        for (found, alone) in all.into_iter().zip(all_alone) {
            chosen.push(if alone.knows_the_same_as(&found) { alone } else { found });
        }
        Ok(chosen)
    }

    /// The root among the inputs that has a class of this entry of `mirrors`, and so replaces it.
    pub fn successor(&self, entry: &Path, inputs: &Inputs) -> Option<PathBuf> {
        let paths = match self.open(entry).ok()? {
            Entry::Root(root) => root.paths(),
            Entry::File { path, package } => {
                let name = format!("{package}.{}", path.file_stem()?.to_string_lossy());
                vec![source_path(name.trim_start_matches('.'))]
            }
        };
        let mut classes = Vec::new();
        for path in &paths {
            classes.extend(path.rsplit_once('.').map(|(class, _)| class));
        }
        // Any two libraries may both have a `module-info`.
        classes.retain(|class| !class.ends_with("-info"));
        classes.sort_unstable();

        for class in classes {
            for extension in ["class", "java"] {
                let found = inputs.find(&format!("{class}.{extension}"), 0..usize::MAX, &|_| true);
                if let Ok(Some(found)) = found {
                    return found.entry;
                }
            }
        }
        None
    }
}
