//! Keeps what was made of a file, for as long as the file doesn't change.

use std::path::Path;

use super::file::{self, Stamp};
use crate::Failure;

/// A process can live as long as an editor does, so only the latest files are kept.
const MAX_CACHED: usize = 128;

/// A least-recently-used cache. The most recently used entry comes last.
pub(crate) struct Cache<K, T>(Vec<(K, Stamp, T)>);

impl<K: PartialEq, T> Cache<K, T> {
    pub(crate) fn get(
        &mut self,
        key: K,
        on_disk: &Path,
        open: impl FnOnce() -> Result<T, Failure>,
    ) -> Result<&T, Failure> {
        let stamp = file::stamp(on_disk)?;
        let position = self.0.iter().rposition(|(cached, ..)| *cached == key);
        let content = match position.map(|position| self.0.remove(position)) {
            Some((_, known, content)) if known == stamp => content,
            _ => open()?,
        };

        if self.0.len() == MAX_CACHED {
            self.0.remove(0);
        }
        self.0.push((key, stamp, content));
        Ok(&self.0[self.0.len() - 1].2)
    }
}

impl<K, T> Default for Cache<K, T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}
