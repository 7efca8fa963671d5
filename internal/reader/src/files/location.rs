//! One source or class file, on disk or in an archive.

use std::path::{Path, PathBuf};
#[cfg(feature = "jar")]
use std::sync::Arc;

#[cfg(feature = "jar")]
use super::archive::Archive;
use super::file;
use crate::{Failure, Origin};

const ARCHIVE_EXTENSIONS: [&str; 5] = ["aar", "jar", "jmod", "war", "zip"];
const ZIP_MAGIC: &[u8] = b"PK\x03\x04";
/// How far into a launch script its jar is looked for. Spring Boot's script has 9 KiB.
const MAX_SCRIPT_BYTES: u64 = 1 << 20;

/// What to read besides the enums of one file.
#[derive(Clone, Copy)]
pub struct Extras<'a> {
    /// Finds the files that source refers to, and that are not under its own root.
    pub elsewhere: FindSource<'a>,
    /// For a class's binary name, each pattern of its constants that is to be an enum.
    pub patterns: Option<Patterns<'a>>,
}

type Patterns<'a> = &'a dyn Fn(&str) -> Vec<String>;

impl Default for Extras<'_> {
    fn default() -> Self {
        Self { elsewhere: &|_| None, patterns: None }
    }
}

/// Finds a source file by its path in a source root, such as `a/b/C.java`.
pub(crate) type FindSource<'a> = &'a dyn Fn(&str) -> Option<Location>;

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

    /// Where the file `other` would be, in the class path or source root that has this file in
    /// `this_package`. Both use `/` between packages.
    pub(crate) fn sibling(&self, this_package: &str, other: &str) -> Option<Self> {
        let (package, file_name) = other.rsplit_once('/').unwrap_or(("", other));

        // `other` comes from a file's contents, and must not lead out of the root.
        if package.contains('.')
            || other.contains(['\\', ':', '['])
            || other.split('/').any(str::is_empty)
        {
            return None;
        }

        let mut folder = self.path().parent()?.to_owned();
        if package != this_package {
            if !folder.ends_with(this_package) {
                return None;
            }
            let depth = Path::new(this_package).iter().count();
            folder = folder.ancestors().nth(depth)?.join(package);
        }

        let path = folder.join(file_name);
        Some(match self {
            Self::File(_) => Self::File(path),
            #[cfg(feature = "jar")]
            Self::Entry(archive, _) => {
                Self::Entry(Arc::clone(archive), path.to_str()?.replace('\\', "/"))
            }
        })
    }

    /// Like [`sibling`](Self::sibling), for a source file that exists. An archive may have it in
    /// another module, as the JDK's has.
    pub(crate) fn source_beside(&self, this_package: &str, other: &str) -> Option<Self> {
        let sibling = self.sibling(this_package, other);
        match self {
            Self::File(_) => sibling.filter(|sibling| sibling.path().exists()),
            #[cfg(feature = "jar")]
            Self::Entry(archive, _) => match archive.find(other)[..] {
                [only] if other.contains('/') => {
                    Some(Self::Entry(Arc::clone(archive), only.to_owned()))
                }
                ref all => sibling
                    .filter(|sibling| all.iter().any(|name| sibling.path() == Path::new(name))),
            },
        }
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
        Origin { file_name: self.file_name(), modified, files, ..Origin::default() }
    }

    pub(crate) fn file_name(&self) -> String {
        self.path().file_name().unwrap_or_default().to_string_lossy().into_owned()
    }
}
