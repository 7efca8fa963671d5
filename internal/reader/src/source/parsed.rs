//! A file's tokens and outline.

use std::cell::OnceCell;

use super::decode::decode;
use super::other_files::OtherFiles;
use super::outline::Outline;
use super::syntax;
use super::tokens::Code;
use super::unit::{Indexes, Unit};
use crate::Failure;

pub(super) struct Parsed {
    code: Code,
    pub outline: Outline,
    indexes: OnceCell<Indexes>,
}

impl Parsed {
    pub(super) fn new(bytes: &[u8], file_stem: &str) -> Result<Self, Failure> {
        let mut code = Code::new(decode(bytes));
        let scanned = code.scan();
        // What the outline finds wrong comes earlier, and is the better clue in another language.
        match syntax::outline(&code, file_stem).and_then(|outline| scanned.and(Ok(outline))) {
            Ok(outline) => Ok(Self { code, outline, indexes: OnceCell::new() }),
            Err(failure) if code.decoded.is_lossy || looks_misread(&code.decoded.text) => {
                Err(Failure::NotUtf8(Box::new(failure)))
            }
            Err(failure) => Err(failure),
        }
    }

    pub(super) fn unit<'a>(&'a self, other_files: &'a OtherFiles<'a>) -> Unit<'a> {
        let indexes = self.indexes.get_or_init(|| Indexes::new(&self.outline));
        Unit { code: &self.code, outline: &self.outline, indexes, other_files }
    }
}

/// Other encodings can happen to be valid UTF-8. UTF-16 then has NULs, and a double-byte character
/// may end in a backslash.
fn looks_misread(text: &str) -> bool {
    text.contains('\0')
        || text.as_bytes().windows(2).any(|pair| matches!(pair, [0x80..=0xff, b'\\']))
}
