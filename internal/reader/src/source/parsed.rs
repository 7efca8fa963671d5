//! A file's text and outline.

use std::cell::OnceCell;

use super::decode::{self, Decoded, Legacy};
use super::find;
use super::outline::Outline;
use super::unit::{Beside, Indexes, Unit};
use crate::Failure;

pub(super) struct Parsed {
    decoded: Decoded,
    pub(super) outline: Outline,
    indexes: OnceCell<Indexes>,
}

impl Parsed {
    pub(super) fn new(bytes: &[u8], file_stem: &str) -> Result<Self, Failure> {
        let (decoded, outline) = read(bytes, file_stem)?;
        Ok(Self { decoded, outline, indexes: OnceCell::new() })
    }

    pub(super) fn unit<'a>(&'a self, beside: Beside<'a>) -> Unit<'a> {
        let indexes = self.indexes.get_or_init(|| Indexes::new(&self.decoded, &self.outline));
        Unit::new(&self.decoded, &self.outline, indexes, beside)
    }
}

fn read(bytes: &[u8], file_stem: &str) -> Result<(Decoded, Outline), Failure> {
    let read_as = |legacy: Legacy| {
        let decoded = decode::decode(bytes, legacy);
        match find::outline(&decoded.text, file_stem) {
            Ok(outline) => Ok((decoded, outline)),
            Err(failure) if decoded.is_lossy || blames_encoding(&failure, bytes) => {
                Err(Failure::NotUtf8(Box::new(failure)))
            }
            Err(failure) => Err(failure),
        }
    };
    // In Shift JIS, GBK and Big5, a character's second byte can be a backslash. Taken for one, it
    // leaves a string open.
    read_as(Legacy::SingleByte).or_else(|failure| match std::str::from_utf8(bytes) {
        Ok(_) => Err(failure),
        Err(_) => read_as(Legacy::DoubleByte).map_err(|_| failure),
    })
}

/// Text in another encoding can be valid UTF-8 by chance, and still have such a backslash.
fn blames_encoding(failure: &Failure, bytes: &[u8]) -> bool {
    matches!(failure, Failure::Unclosed { .. })
        && bytes.windows(3).any(|three| matches!(three, [0x80..=0xff, b'\\', b'"' | b'\'']))
}
