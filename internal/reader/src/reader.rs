//! From a class path and a name to an enum.

use std::path::Path;

use crate::class_path::Home;
use crate::class_path::entries::{Entries, Entry};
use crate::describer::Describer;
#[cfg(feature = "jar")]
use crate::files::archive::Archives;
use crate::files::file;
use crate::files::search::Root;
use crate::source::{ParsedFiles, Patterns};
use crate::{Description, Detail, EntryFailure, Failure, Location, Wanted, enum_search};

/// Every enum that a source or class file declares, with only its own root for a class path.
pub fn read_all(location: &Location) -> Result<Vec<Description>, Failure> {
    Reader::default().read_all_alone(location, None)
}

/// Reads enums. It keeps the latest archives and parsed files, for as long as those don't change.
#[derive(Default)]
pub struct Reader {
    pub(crate) parsed: ParsedFiles,
    #[cfg(feature = "jar")]
    archives: Archives,
}

impl Reader {
    /// Each of `paths` is a source or class file, a folder or an archive. There is at least one.
    pub fn read(
        &self,
        paths: &[&Path],
        wanted: Wanted<'_>,
        detail: Detail<'_>,
    ) -> Result<Description, EntryFailure> {
        let mut entries = Vec::new();
        for (entry, path) in paths.iter().enumerate() {
            entries.push(self.open(path).map_err(|failure| EntryFailure { entry, failure })?);
        }
        enum_search::read(&Entries(entries), &self.parsed, wanted, detail)
    }

    pub(crate) fn open(&self, path: &Path) -> Result<Entry, Failure> {
        if file::metadata(path)?.is_dir() {
            return Ok(Entry::Root(Root::Folder(path.to_owned())));
        }
        if !Location::is_archive(path)? {
            let package = self.parsed.get(&Location::File(path.to_owned()))?.package().to_owned();
            return Ok(Entry::File { path: path.to_owned(), package });
        }
        #[cfg(feature = "jar")]
        return Ok(Entry::Root(Root::Archive(self.archive(path)?)));
        #[cfg(not(feature = "jar"))]
        Err(Failure::Unsupported { format: "a jar or zip archive" })
    }

    /// Opens an archive, or takes it from the cache.
    #[cfg(feature = "jar")]
    pub fn archive(&self, path: &Path) -> Result<std::sync::Arc<crate::Archive>, Failure> {
        self.archives.open(path)
    }

    pub(crate) fn read_all_alone(
        &self,
        location: &Location,
        patterns: Patterns<'_>,
    ) -> Result<Vec<Description>, Failure> {
        let home = Home { location, class_path: &Entries::default(), rank: 0 };
        Describer { home, parsed: &self.parsed }.all(patterns)
    }
}
