//! From a path and a name to an enum, reading each file once.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
#[cfg(feature = "jar")]
use std::sync::Arc;

#[cfg(feature = "jar")]
use crate::Archive;
use crate::failure::Listing;
use crate::file::{self, Stamp};
use crate::location::Content;
use crate::search::Root;
use crate::{ClassName, Description, Failure, Location, simple_name};

/// A process can live as long as an editor does, so its caches are emptied at this many files.
const MAX_CACHED: usize = 128;

/// Which enum to read.
#[derive(Clone, Copy)]
pub enum Wanted<'a> {
    /// By its binary name.
    Class(&'a ClassName),
    /// By its simple name, at any depth.
    SimpleName(&'a str),
}

/// How much to read of it.
#[derive(Clone, Copy, PartialEq)]
pub enum Detail {
    /// Names and order are enough.
    Names,
    /// Fields, values and documentation too.
    Everything,
}

/// Reads enums, and keeps each file for as long as it doesn't change.
#[derive(Default)]
pub struct Reader {
    /// By the file on disk, and the entry's name or the file's path again.
    files: BTreeMap<(PathBuf, PathBuf), (Stamp, Content)>,
    #[cfg(feature = "jar")]
    archives: BTreeMap<PathBuf, (Stamp, Arc<Archive>)>,
}

impl Reader {
    /// `path` is a source or class file, a folder or an archive.
    pub fn read(
        &mut self,
        path: &Path,
        wanted: Wanted<'_>,
        detail: Detail,
    ) -> Result<Description, Failure> {
        let root = if file::metadata(path)?.is_dir() {
            Root::Folder(path.to_owned())
        } else if Location::is_archive(path)? {
            self.archive(path)?
        } else {
            return self.read_at(&Location::File(path.to_owned()), wanted, detail);
        };
        match wanted {
            Wanted::Class(class) => self.search(&root, class, detail),
            Wanted::SimpleName(name) => self.search_by_simple_name(&root, name, detail),
        }
    }

    fn read_at(
        &mut self,
        location: &Location,
        wanted: Wanted<'_>,
        detail: Detail,
    ) -> Result<Description, Failure> {
        let key = (location.on_disk().to_owned(), location.path().to_owned());
        match cached(&mut self.files, key, location.on_disk(), || location.open())? {
            Content::Source(source) => source.describe(wanted, detail),
            Content::Class(bytes) => {
                let found = location.describe_class(bytes)?;
                let (wanted, own) = match wanted {
                    Wanted::Class(class) => (class.binary(), found.class.as_str()),
                    Wanted::SimpleName(name) => (name, simple_name(&found.class)),
                };
                if wanted == own {
                    return Ok(found);
                }
                Err(Failure::NoSuchEnum {
                    wanted: wanted.to_owned(),
                    present: Listing::new([found.class].into_iter()),
                })
            }
        }
    }

    /// Source wins over a class file, even where it lacks the enum: the class is then stale.
    fn search(
        &mut self,
        root: &Root,
        class: &ClassName,
        detail: Detail,
    ) -> Result<Description, Failure> {
        let mut read = |location: &Location| {
            let result = self.read_at(location, Wanted::Class(class), detail);
            result.map_err(|failure| Failure::Inside {
                name: root.name_of(location),
                failure: failure.into(),
            })
        };
        let mut first_miss = None;
        for location in root.sources(class, "java") {
            match read(&location) {
                Err(failure) if is_miss(&failure) => _ = first_miss.get_or_insert(failure),
                result => return result,
            }
        }
        if let Some(found) = root.neighbours(class).iter().find_map(|location| read(location).ok())
        {
            return Ok(found);
        }
        if let Some(failure) =
            first_miss.take_if(|miss| matches!(miss.innermost(), Failure::NoSuchEnum { .. }))
        {
            return Err(failure);
        }
        for location in root.compiled(class).iter().chain(&root.sources(class, "kt")) {
            match read(location) {
                Err(failure) if is_miss(&failure) => _ = first_miss.get_or_insert(failure),
                result => return result,
            }
        }
        Err(first_miss.unwrap_or_else(|| Failure::NoSuchClass {
            wanted: class.binary().to_owned(),
            nearest: root.nearest(class),
        }))
    }

    /// Only the names of files are searched. A folder's may be too many to be sure of seeing all.
    fn search_by_simple_name(
        &mut self,
        root: &Root,
        name: &str,
        detail: Detail,
    ) -> Result<Description, Failure> {
        let mut found = Vec::new();
        for location in root.named(name) {
            found.extend(
                self.read_at(&location, Wanted::SimpleName(name), Detail::Names)
                    .map(|found| found.class),
            );
        }
        found.sort_unstable();
        found.dedup();
        match &found[..] {
            [only] if !matches!(root, Root::Folder(_)) => {
                self.search(root, &ClassName::unchecked(only.clone()), detail)
            }
            _ => Err(Failure::ClassNeeded { candidates: Listing::new(found.into_iter()) }),
        }
    }

    #[cfg(feature = "jar")]
    fn archive(&mut self, path: &Path) -> Result<Root, Failure> {
        let archive = cached(&mut self.archives, path.to_owned(), path, || Archive::open(path))?;
        Ok(Root::Archive(Arc::clone(archive)))
    }

    #[cfg(not(feature = "jar"))]
    fn archive(&self, _: &Path) -> Result<Root, Failure> {
        Err(Failure::Unsupported { format: "a jar or zip archive" })
    }
}

/// Whether the file was sound, and just not the one.
fn is_miss(failure: &Failure) -> bool {
    matches!(failure.innermost(), Failure::NoSuchEnum { .. } | Failure::OtherPackage { .. })
}

fn cached<'a, K: Ord, T>(
    cache: &'a mut BTreeMap<K, (Stamp, T)>,
    key: K,
    on_disk: &Path,
    open: impl FnOnce() -> Result<T, Failure>,
) -> Result<&'a T, Failure> {
    let stamp = file::stamp(on_disk)?;
    let content = match cache.remove(&key) {
        Some((known, content)) if known == stamp => content,
        _ => open()?,
    };
    if cache.len() == MAX_CACHED {
        cache.clear();
    }
    Ok(&cache.entry(key).or_insert((stamp, content)).1)
}
