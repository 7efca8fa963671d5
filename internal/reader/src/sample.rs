//! Tells whether an entry of `mirrors` and other places are releases of one library.

use std::path::{Path, PathBuf};

use crate::class_path::ClassPath;
use crate::class_path::entries::{Entries, Entry};
use crate::{Inputs, Location, Reader};

const MAX_CLASSES: usize = 256;

/// Some classes from all over an entry, each as its path in a root without the extension.
pub struct Sample(Vec<String>);

impl Sample {
    /// It is empty if the entry can't be read.
    pub fn of(entry: &Path, reader: &Reader) -> Self {
        let mut files = Vec::new();
        match reader.open(entry) {
            Ok(Entry::Root(root)) => {
                let mut paths = root.paths();
                // Any two libraries may both have a `module-info`.
                paths.retain(|path| !path.contains("-info."));
                paths.sort_unstable();
                for path in paths.iter().step_by(1 + paths.len() / MAX_CLASSES) {
                    files.extend(root.find(path));
                }
            }
            Ok(Entry::File { path, .. }) => files.push(Location::File(path)),
            Err(_) => {}
        }

        // Only a file's contents tell which part of its path is the package.
        let mut classes = Vec::new();
        for file in &files {
            let Ok(parsed) = reader.parsed.get(file) else { continue };
            let name = file.path().file_stem().unwrap_or_default().to_string_lossy();
            let class = format!("{}.{name}", parsed.package());
            classes.push(class.trim_start_matches('.').replace('.', "/"));
        }
        Self(classes)
    }

    /// The roots among the inputs that have these classes. `None` unless they have most.
    pub fn successors(&self, inputs: &Inputs) -> Option<Vec<PathBuf>> {
        self.roots_on(inputs)
    }

    /// Whether these other entries have most of the classes.
    pub fn is_mostly_in(&self, entries: &[&Path], reader: &Reader) -> bool {
        let entries = Entries(entries.iter().flat_map(|path| reader.open(path)).collect());
        self.roots_on(&entries).is_some()
    }

    fn roots_on(&self, class_path: &dyn ClassPath) -> Option<Vec<PathBuf>> {
        let mut shared = 0;
        let mut roots = Vec::new();
        for class in &self.0 {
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
        if 2 * shared > self.0.len() { Some(roots) } else { None }
    }
}
