//! One source or class file, on disk or in an archive.

use std::fmt::{self, Display, Formatter};
use std::path::{Path, PathBuf};
#[cfg(feature = "jar")]
use std::sync::Arc;

#[cfg(feature = "jar")]
use super::archive::Archive;
use super::file;
use crate::{Failure, Origin, printable};

const ARCHIVE_EXTENSIONS: [&str; 5] = ["aar", "jar", "jmod", "war", "zip"];
const CLASS_MAGIC: &[u8] = b"\xca\xfe\xba\xbe";
const ZIP_MAGIC: &[u8] = b"PK\x03\x04";
/// How far into a launch script its jar is looked for. Spring Boot's script has 9 KiB.
const MAX_SCRIPT_BYTES: u64 = 1 << 20;

/// One source or class file.
#[derive(Clone)]
pub enum Location {
    /// On disk.
    File(PathBuf),
    /// In an archive, under this name.
    #[cfg(feature = "jar")]
    Entry(Arc<Archive>, String),
}

impl Location {
    /// Whether this file is a jar or another zip archive, perhaps behind a launch script.
    pub fn is_archive(path: &Path) -> Result<bool, Failure> {
        file::metadata(path)?;
        if path
            .extension()
            .is_some_and(|extension| ARCHIVE_EXTENSIONS.iter().any(|known| extension == *known))
        {
            return Ok(true);
        }
        let start = file::start_of(path, ZIP_MAGIC.len() as u64)?;
        if !start.starts_with(b"#!") {
            return Ok(start == ZIP_MAGIC);
        }
        let script = file::start_of(path, MAX_SCRIPT_BYTES)?;
        Ok(script.windows(ZIP_MAGIC.len()).any(|bytes| bytes == ZIP_MAGIC))
    }

    /// Every source and class file of an archive, in the order in which they hide each other.
    #[cfg(feature = "jar")]
    pub fn all_in(archive: &Arc<Archive>) -> Vec<Self> {
        Self::entries(archive, archive.all())
    }

    #[cfg(feature = "jar")]
    pub(crate) fn entries(archive: &Arc<Archive>, names: Vec<&str>) -> Vec<Self> {
        names.into_iter().map(|name| Self::Entry(Arc::clone(archive), name.to_owned())).collect()
    }

    /// The files with the path `other`, in the root that has this file in `this_package`. An
    /// archive may have them in its other modules instead, as the JDK's has.
    pub(crate) fn neighbours(&self, this_package: &str, other: &str) -> Vec<Self> {
        let sibling = self.sibling(&this_package.replace('.', "/"), other);
        match self {
            Self::File(_) => Vec::from_iter(sibling.filter(|path| path.exists()).map(Self::File)),
            #[cfg(feature = "jar")]
            Self::Entry(archive, _) => {
                let mut names = archive.find(other);
                let is_sibling = |name: &&str| sibling.as_deref() == Some(Path::new(name));
                if names.iter().any(is_sibling) {
                    names.retain(is_sibling);
                }
                Self::entries(archive, names)
            }
        }
    }

    /// A file that is not in the folder of its package has siblings only in that package.
    fn sibling(&self, this_package: &str, other: &str) -> Option<PathBuf> {
        let (package, file_name) = other.rsplit_once('/').unwrap_or(("", other));
        let folder = self.path().parent()?;
        if package == this_package {
            return Some(folder.join(file_name));
        }
        if !folder.ends_with(this_package) {
            return None;
        }
        let depth = Path::new(this_package).iter().count();
        Some(folder.ancestors().nth(depth)?.join(other))
    }

    /// On disk, a class file may have any name.
    pub(crate) fn is_class_file(&self) -> Result<bool, Failure> {
        if self.path().extension().is_some_and(|extension| extension == "class") {
            return Ok(true);
        }
        if self.path() != self.on_disk() {
            return Ok(false);
        }
        file::metadata(self.path())?;
        Ok(file::start_of(self.path(), CLASS_MAGIC.len() as u64)? == CLASS_MAGIC)
    }

    /// Whether it is a class file or in an archive, and so needs the Cargo feature `jar`.
    pub(crate) fn needs_jar(&self) -> bool {
        self.path() != self.on_disk() || self.is_class_file().unwrap_or(false)
    }

    /// Its contents, inflated if need be.
    pub fn bytes(&self) -> Result<Vec<u8>, Failure> {
        match self {
            Self::File(path) => file::read(path),
            #[cfg(feature = "jar")]
            Self::Entry(archive, name) => archive.read(name),
        }
    }

    /// The file itself, or its archive.
    pub fn on_disk(&self) -> &Path {
        match self {
            Self::File(path) => path,
            #[cfg(feature = "jar")]
            Self::Entry(archive, _) => archive.path(),
        }
    }

    /// The file's path, or the entry's name.
    pub fn path(&self) -> &Path {
        match self {
            Self::File(path) => path,
            #[cfg(feature = "jar")]
            Self::Entry(_, name) => Path::new(name),
        }
    }

    /// That of a description which has been read from this file alone.
    pub(crate) fn origin(&self) -> Origin {
        let modified = match self {
            Self::File(path) => path.metadata().and_then(|metadata| metadata.modified()).ok(),
            #[cfg(feature = "jar")]
            Self::Entry(..) => None,
        };
        let files = vec![self.on_disk().to_owned()];
        let needs_jar = self.needs_jar();
        Origin { file_name: self.file_name(), modified, files, needs_jar, ..Origin::default() }
    }

    pub(crate) fn file_name(&self) -> String {
        self.path().file_name().unwrap_or_default().to_string_lossy().into_owned()
    }
}

/// In backquotes, and safe to print.
impl Display for Location {
    fn fmt(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        write!(formatter, "`{}`", printable(&self.path().to_string_lossy()))?;
        if self.path() != self.on_disk() {
            write!(formatter, " in `{}`", printable(&self.on_disk().to_string_lossy()))?;
        }
        Ok(())
    }
}
