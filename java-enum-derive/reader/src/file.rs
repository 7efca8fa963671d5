//! Gets a file's bytes, refusing what could block or exhaust the build.

use std::fs::{self, File};
use std::io::{ErrorKind, Read};
use std::path::Path;

use crate::Failure;

const MAX_BYTES: u64 = 16 << 20;

pub(crate) fn read(path: &Path) -> Result<Vec<u8>, Failure> {
    // Asked before opening, because opening a pipe blocks.
    let metadata = fs::metadata(path).map_err(|error| match error.kind() {
        ErrorKind::NotFound => Failure::Missing { path: path.to_owned() },
        _ => Failure::Unreadable(error),
    })?;
    if metadata.is_dir() {
        return Err(Failure::Folder);
    }
    if !metadata.is_file() {
        return Err(Failure::NotARegularFile);
    }
    if metadata.len() > MAX_BYTES {
        return Err(Failure::TooLarge);
    }

    // A file can hold more than its metadata says.
    let mut bytes = Vec::with_capacity(metadata.len() as usize);
    let len = File::open(path)
        .and_then(|file| file.take(MAX_BYTES + 1).read_to_end(&mut bytes))
        .map_err(Failure::Unreadable)?;
    if len as u64 > MAX_BYTES { Err(Failure::TooLarge) } else { Ok(bytes) }
}
