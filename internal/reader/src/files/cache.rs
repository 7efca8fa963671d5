//! Keeps what was made of a file, for as long as the file doesn't change.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

use super::file::{self, Stamp};
use super::location::Location;
use crate::Failure;

/// A least-recently-used cache, since a process can live as long as an editor does.
pub(crate) struct Cache<T> {
    /// The most recently used comes last.
    items: Mutex<Vec<Item<T>>>,
    max_weight: usize,
}

struct Item<T> {
    on_disk: PathBuf,
    /// An entry's name, or the file's path again.
    path: PathBuf,
    stamp: Stamp,
    weight: usize,
    content: Arc<T>,
}

impl<T> Cache<T> {
    pub(crate) fn new(max_weight: usize) -> Self {
        Self { items: Mutex::default(), max_weight }
    }

    /// `open` gives the content and its weight. Other threads can use the cache while it runs.
    pub(crate) fn get(
        &self,
        location: &Location,
        open: impl FnOnce() -> Result<(T, usize), Failure>,
    ) -> Result<Arc<T>, Failure> {
        let stamp = file::stamp(location.on_disk())?;
        if let Some(content) = self.reuse(location, stamp) {
            return Ok(content);
        }

        let (content, weight) = open()?;
        let content = Arc::new(content);
        self.add(Item {
            on_disk: location.on_disk().to_owned(),
            path: location.path().to_owned(),
            stamp,
            weight,
            content: Arc::clone(&content),
        });
        Ok(content)
    }

    fn reuse(&self, location: &Location, stamp: Stamp) -> Option<Arc<T>> {
        let mut items = self.items.lock().unwrap_or_else(PoisonError::into_inner);
        let position = items.iter().rposition(|item| {
            item.stamp == stamp
                && item.path.as_os_str() == location.path()
                && item.on_disk.as_os_str() == location.on_disk()
        })?;
        let item = items.remove(position);
        let content = Arc::clone(&item.content);
        items.push(item);
        Some(content)
    }

    fn add(&self, new: Item<T>) {
        let mut items = self.items.lock().unwrap_or_else(PoisonError::into_inner);
        let mut weight = new.weight;
        for item in items.iter() {
            weight += item.weight;
        }
        while weight > self.max_weight && !items.is_empty() {
            weight -= items.remove(0).weight;
        }
        items.push(new);
    }
}
