//! One source or class file, on disk or in an archive.

use std::path::{Path, PathBuf};
#[cfg(feature = "jar")]
use std::sync::Arc;

#[cfg(feature = "jar")]
use crate::Archive;
use crate::description::Origin;
use crate::source::SourceFile;
use crate::{Description, Failure, file};

const CLASS_MAGIC: &[u8] = b"\xca\xfe\xba\xbe";
const ARCHIVE_EXTENSIONS: [&str; 3] = ["jar", "war", "zip"];

/// One source or class file.
#[derive(Clone)]
pub enum Location {
    /// On disk.
    File(PathBuf),
    /// In an archive, under this name.
    #[cfg(feature = "jar")]
    Entry(Arc<Archive>, String),
}

/// What a location holds.
pub(crate) enum Content {
    Source(Box<SourceFile>),
    Class(Vec<u8>),
}

impl Location {
    /// Whether this file is a jar or another zip archive.
    pub fn is_archive(path: &Path) -> Result<bool, Failure> {
        file::metadata(path)?;
        let is_named_so = path
            .extension()
            .is_some_and(|own| ARCHIVE_EXTENSIONS.iter().any(|known| own == *known));
        Ok(is_named_so || file::start_of(path, 4)? == b"PK\x03\x04")
    }

    /// Every enum that it declares.
    pub fn describe_all(&self) -> Result<Vec<Description>, Failure> {
        match self.open()? {
            Content::Source(source) => source.describe_all(),
            Content::Class(bytes) => match self.describe_class(&bytes) {
                Err(Failure::NotAnEnum { .. }) => Ok(Vec::new()),
                result => Ok(vec![result?]),
            },
        }
    }

    pub(crate) fn open(&self) -> Result<Content, Failure> {
        let bytes = self.bytes()?;
        if bytes.starts_with(CLASS_MAGIC) || self.file_name().ends_with(".class") {
            return Ok(Content::Class(bytes));
        }
        Ok(Content::Source(SourceFile::new(&bytes, self.origin(false))?.into()))
    }

    #[cfg(feature = "jar")]
    pub(crate) fn describe_class(&self, bytes: &[u8]) -> Result<Description, Failure> {
        crate::compiled::describe(self, bytes)
    }

    #[cfg(not(feature = "jar"))]
    pub(crate) fn describe_class(&self, _: &[u8]) -> Result<Description, Failure> {
        Err(Failure::Unsupported { format: "a compiled class" })
    }

    /// Its contents, inflated if need be.
    pub fn bytes(&self) -> Result<Vec<u8>, Failure> {
        match self {
            Self::File(path) => file::read(path),
            #[cfg(feature = "jar")]
            Self::Entry(archive, name) => archive.read(name),
        }
    }

    pub(crate) fn origin(&self, is_compiled: bool) -> Origin {
        Origin { file_name: self.file_name(), is_compiled, files: vec![self.on_disk().to_owned()] }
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

    fn file_name(&self) -> String {
        self.path().file_name().unwrap_or_default().to_string_lossy().into_owned()
    }
}
