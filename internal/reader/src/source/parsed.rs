//! A file's text and outline.

use std::cell::OnceCell;

use super::decode::{self, Decoded};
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
        let decoded = decode::decode(bytes);
        match find::outline(&decoded.text, file_stem) {
            Ok(outline) => Ok(Self { decoded, outline, indexes: OnceCell::new() }),
            Err(failure) if decoded.is_lossy || decoded.text.contains('\0') => {
                Err(Failure::NotUtf8(Box::new(failure)))
            }
            Err(failure) => Err(failure),
        }
    }

    pub(super) fn unit<'a>(&'a self, beside: Beside<'a>) -> Unit<'a> {
        let indexes = self.indexes.get_or_init(|| Indexes::new(&self.decoded, &self.outline));
        Unit::new(&self.decoded, &self.outline, indexes, beside)
    }
}
