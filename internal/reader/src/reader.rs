//! From a path and a name to an enum.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
#[cfg(feature = "jar")]
use std::sync::Arc;

#[cfg(feature = "jar")]
use crate::Archive;
#[cfg(feature = "jar")]
use crate::compiled::describe as describe_class;
use crate::failure::Listing;
use crate::files::cache::Cache;
use crate::files::file;
use crate::files::search::Root;
use crate::java::binary_name::without_package;
use crate::source::SourceFile;
use crate::{Description, Detail, Extras, Failure, Location, Wanted, simple_name, source_path};

const CLASS_MAGIC: &[u8] = b"\xca\xfe\xba\xbe";

/// Every enum that a source or class file declares.
pub fn read_all(location: &Location) -> Result<Vec<Description>, Failure> {
    read_all_with(location, Extras::default())
}

/// Like [`read_all`]. A pattern that matches nothing gives an enum with no constants.
pub fn read_all_with(location: &Location, extras: Extras<'_>) -> Result<Vec<Description>, Failure> {
    let bytes = match FileContent::at(location)? {
        FileContent::Source(source) => return source.describe_all(extras),
        FileContent::Class(bytes) => bytes,
    };
    let (class, mut all) = match describe_class(location, &bytes, Detail::Everything) {
        Ok(found) => (found.class.clone(), vec![found]),
        Err(Failure::NotAnEnum { class, .. }) => (class, Vec::new()),
        Err(failure) => return Err(failure),
    };
    for pattern in extras.patterns.map_or(Vec::new(), |patterns| patterns(&class)) {
        all.push(describe_class(location, &bytes, Detail::Constants(&pattern))?);
    }
    Ok(all)
}

enum FileContent {
    Source(Box<SourceFile>),
    Class(Vec<u8>),
}

impl FileContent {
    fn at(location: &Location) -> Result<Self, Failure> {
        let bytes = location.bytes()?;
        if bytes.starts_with(CLASS_MAGIC) || location.file_name().ends_with(".class") {
            return Ok(Self::Class(bytes));
        }
        Ok(Self::Source(SourceFile::new(&bytes, location.clone())?.into()))
    }
}

#[cfg(not(feature = "jar"))]
fn describe_class(_: &Location, _: &[u8], _: Detail<'_>) -> Result<Description, Failure> {
    Err(Failure::Unsupported { format: "a compiled class" })
}

/// Reads enums. It keeps the archives and the files that declare them, for as long as those don't
/// change.
#[derive(Default)]
pub struct Reader {
    /// By the file on disk, and the entry's name or the file's path again.
    files: Cache<(PathBuf, PathBuf), FileContent>,
    #[cfg(feature = "jar")]
    archives: Cache<PathBuf, Arc<Archive>>,
}

impl Reader {
    /// `path` is a source or class file, a folder or an archive.
    pub fn read(
        &mut self,
        path: &Path,
        wanted: Wanted<'_>,
        detail: Detail<'_>,
    ) -> Result<Description, Failure> {
        let found = match (self.root_at(path)?, wanted) {
            (None, _) => self.read_file(path, wanted, detail)?,
            (Some(root), Wanted::Class(class)) => self.search(&root, class, detail)?,
            (Some(root), Wanted::SimpleName(name)) => {
                self.search_by_simple_name(&root, name, detail)?
            }
        };
        match found.pattern {
            Some(pattern) if found.constants.is_empty() => Err(Failure::NoConstants { pattern }),
            _ => Ok(found),
        }
    }

    /// `None` for a source or class file.
    fn root_at(&mut self, path: &Path) -> Result<Option<Root>, Failure> {
        if file::metadata(path)?.is_dir() {
            return Ok(Some(Root::Folder(path.to_owned())));
        }
        if !Location::is_archive(path)? {
            return Ok(None);
        }
        #[cfg(feature = "jar")]
        return Ok(Some(Root::Archive(self.archive(path)?)));
        #[cfg(not(feature = "jar"))]
        Err(Failure::Unsupported { format: "a jar or zip archive" })
    }

    /// A class file gives way to a newer source beside it.
    fn read_file(
        &mut self,
        path: &Path,
        wanted: Wanted<'_>,
        detail: Detail<'_>,
    ) -> Result<Description, Failure> {
        let mut found = self.read_at(&Location::File(path.to_owned()), wanted, detail)?;
        let beside = path.with_file_name(source_path(without_package(&found.class)));
        if !found.origin.is_compiled || !beside.is_file() {
            return Ok(found);
        }

        let location = Location::File(beside.clone());
        if found.origin.is_older_than(&location.origin()) {
            let source = self.read_at(&location, Wanted::Class(&found.class), detail);
            found = source.map_err(|failure| failure.inside(&location.file_name()))?;
        }
        found.origin.files.extend([path.to_owned(), beside]);
        Ok(found)
    }

    fn read_at(
        &mut self,
        location: &Location,
        wanted: Wanted<'_>,
        detail: Detail<'_>,
    ) -> Result<Description, Failure> {
        let key = (location.on_disk().to_owned(), location.path().to_owned());
        match self.files.get(key, location.on_disk(), || FileContent::at(location))? {
            FileContent::Source(source) => source.describe(wanted, detail),
            FileContent::Class(bytes) => {
                let found = describe_class(location, bytes, detail)?;
                let (wanted, name) = match wanted {
                    Wanted::Class(class) => (class, found.class.as_str()),
                    Wanted::SimpleName(name) => (name, simple_name(&found.class)),
                };
                if wanted == name {
                    return Ok(found);
                }
                Err(Failure::NoSuchEnum {
                    wanted: wanted.to_owned(),
                    present: Listing::new([found.class].into_iter()),
                })
            }
        }
    }

    /// Finds a class in a folder or an archive. A class file gives more answers than its source, so
    /// it is used where the two agree.
    fn search(
        &mut self,
        root: &Root,
        class: &str,
        detail: Detail<'_>,
    ) -> Result<Description, Failure> {
        let mut source = self.search_source_first(root, class, detail)?;
        if source.origin.is_compiled || detail == Detail::Names {
            return Ok(source);
        }

        let Some(location) = root.compiled(class).into_iter().next() else { return Ok(source) };
        if !location.origin().is_older_than(&source.origin) {
            if let Ok(mut compiled) = self.read_at(&location, Wanted::Class(class), detail) {
                if compiled.difference_from(&source).is_none() {
                    compiled.merge_source(source);
                    return Ok(compiled);
                }
            }
        }
        // It may count once it is compiled again.
        source.origin.files.push(location.on_disk().to_owned());
        Ok(source)
    }

    /// Source wins over a class file, even where it lacks the enum: the class is then stale.
    fn search_source_first(
        &mut self,
        root: &Root,
        class: &str,
        detail: Detail<'_>,
    ) -> Result<Description, Failure> {
        let mut first_miss = None;
        for location in root.sources(class, "java") {
            match self.read_under(root, &location, class, detail) {
                Err(failure) if is_miss(&failure) => first_miss = first_miss.or(Some(failure)),
                result => return result,
            }
        }

        // These are only guesses, so a failure in one says nothing about the class.
        for location in root.other_files(class) {
            if let Ok(found) = self.read_under(root, &location, class, detail) {
                return Ok(found);
            }
        }

        // The class's own source exists, and lacks the enum.
        if let Some(failure) =
            first_miss.take_if(|miss| !matches!(miss.innermost(), Failure::OtherPackage { .. }))
        {
            return Err(failure);
        }

        // Kotlin source can't be read, but saying so is better than finding nothing.
        for location in root.compiled(class).iter().chain(&root.sources(class, "kt")) {
            match self.read_under(root, location, class, detail) {
                Err(failure) if is_miss(&failure) => first_miss = first_miss.or(Some(failure)),
                result => return result,
            }
        }

        Err(first_miss.unwrap_or_else(|| Failure::NoSuchClass {
            wanted: class.to_owned(),
            nearest: root.nearest(class),
            nested_jars: root.nested_jars(),
        }))
    }

    fn read_under(
        &mut self,
        root: &Root,
        location: &Location,
        class: &str,
        detail: Detail<'_>,
    ) -> Result<Description, Failure> {
        self.read_at(location, Wanted::Class(class), detail)
            .map_err(|failure| failure.inside(&root.name_of(location)))
    }

    /// Searches the names of the files only. In a folder that never settles the matter, since the
    /// search may stop before it has seen them all.
    fn search_by_simple_name(
        &mut self,
        root: &Root,
        name: &str,
        detail: Detail<'_>,
    ) -> Result<Description, Failure> {
        let least = if let Detail::Constants(_) = detail { detail } else { Detail::Names };
        let mut classes = BTreeSet::new();
        for location in root.named(name) {
            if let Ok(found) = self.read_at(&location, Wanted::SimpleName(name), least) {
                classes.insert(found.class);
            }
        }

        let is_folder = matches!(root, Root::Folder(_));
        match classes.first() {
            Some(only) if classes.len() == 1 && !is_folder => self.search(root, only, detail),
            _ => Err(Failure::ClassNeeded { candidates: Listing::new(classes.into_iter()) }),
        }
    }

    /// Opens an archive, or takes it from the cache.
    #[cfg(feature = "jar")]
    pub fn archive(&mut self, path: &Path) -> Result<Arc<Archive>, Failure> {
        self.archives.get(path.to_owned(), path, || Archive::open(path).map(Arc::new)).cloned()
    }
}

/// Whether the file was sound, and just not the one.
fn is_miss(failure: &Failure) -> bool {
    use Failure::{NoSuchClass, NoSuchEnum, OtherPackage};
    matches!(failure.innermost(), NoSuchEnum { .. } | NoSuchClass { .. } | OtherPackage { .. })
}
