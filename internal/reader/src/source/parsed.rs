//! A file's text and outline.

use std::cell::OnceCell;

use super::decode::{self, Decoded};
use super::find;
use super::other_files::OtherFiles;
use super::outline::Outline;
use super::unit::{Indexes, Unit};
use crate::Failure;

pub(super) struct Parsed {
    decoded: Decoded,
    pub outline: Outline,
    indexes: OnceCell<Indexes>,
}

impl Parsed {
    pub(super) fn new(bytes: &[u8], file_stem: &str) -> Result<Self, Failure> {
        let decoded = decode::decode(bytes);
        match find::outline(&decoded.text, file_stem) {
            Ok(outline) => Ok(Self { decoded, outline, indexes: OnceCell::new() }),
            Err(failure) if decoded.is_lossy || looks_misread(&decoded.text) => {
                Err(Failure::NotUtf8(Box::new(failure)))
            }
            Err(failure) => Err(failure),
        }
    }

    pub(super) fn unit<'a>(&'a self, other_files: &'a OtherFiles<'a>) -> Unit<'a> {
        let indexes = self.indexes.get_or_init(|| Indexes::new(&self.decoded, &self.outline));
        Unit::new(&self.decoded, &self.outline, indexes, other_files)
    }
}

/// Other encodings can happen to be valid UTF-8. UTF-16 then has NULs, and a double-byte character
/// may end in a backslash.
fn looks_misread(text: &str) -> bool {
    text.contains('\0')
        || text.as_bytes().windows(2).any(|pair| matches!(pair, [0x80..=0xff, b'\\']))
}
