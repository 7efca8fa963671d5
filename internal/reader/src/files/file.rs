//! Gets at a file, refusing what could block or exhaust a build.

use std::fs::{self, File, Metadata};
use std::io::{ErrorKind, Read};
use std::path::Path;
use std::time::SystemTime;

use crate::Failure;

/// For a source or class file.
pub(crate) const MAX_BYTES: u64 = 16 << 20;
pub(crate) const TOO_LARGE: Failure = Failure::TooLarge { limit: "16 MiB" };

/// Tells one state of a file from another.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Stamp {
    len: u64,
    modified: Option<SystemTime>,
}

/// Call this before opening a file, because opening a pipe blocks.
pub(crate) fn metadata(path: &Path) -> Result<Metadata, Failure> {
    match fs::metadata(path) {
        Ok(metadata) if metadata.is_file() || metadata.is_dir() => Ok(metadata),
        Ok(_) => Err(Failure::NotARegularFile),
        Err(error) if error.kind() == ErrorKind::NotFound => {
            Err(Failure::Missing { path: path.to_owned() })
        }
        Err(error) => Err(Failure::Unreadable(error)),
    }
}

pub(crate) fn stamp(path: &Path) -> Result<Stamp, Failure> {
    metadata(path).map(|metadata| Stamp { len: metadata.len(), modified: metadata.modified().ok() })
}

pub(crate) fn read(path: &Path) -> Result<Vec<u8>, Failure> {
    if metadata(path)?.len() > MAX_BYTES {
        return Err(TOO_LARGE);
    }

    // A file can hold more than its metadata says.
    let bytes = start_of(path, MAX_BYTES + 1)?;
    if bytes.len() as u64 > MAX_BYTES {
        return Err(TOO_LARGE);
    }
    Ok(bytes)
}

pub(crate) fn start_of(path: &Path, len: u64) -> Result<Vec<u8>, Failure> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(len).read_to_end(&mut bytes))
        .map_err(Failure::Unreadable)?;
    Ok(bytes)
}
