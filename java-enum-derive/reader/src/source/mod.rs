//! Reads Java source.
//!
//! For names and order, `decode` makes the bytes text, `scan` makes that tokens, `find` makes those
//! an `outline` of the classes, and `select` picks the enum. None of that recurses, and it takes
//! linear time. For values, `syntax` parses the enum's own code, `scope` resolves its names, and
//! `eval` follows it, all to a bounded depth.

mod decode;
mod describe;
mod eval;
mod find;
mod javadoc;
mod outline;
mod scan;
mod scope;
mod select;
mod syntax;
#[cfg(test)]
mod tests;
mod tokens;
mod unit;

use std::cell::OnceCell;
use std::path::Path;

use self::decode::{Decoded, Legacy};
use self::outline::{ClassId, Outline};
use self::unit::{Indexes, Unit};
use crate::description::Origin;
use crate::{Description, Detail, Failure, Wanted};

pub(crate) struct SourceFile {
    origin: Origin,
    decoded: Decoded,
    outline: Outline,
    indexes: OnceCell<Indexes>,
}

impl SourceFile {
    pub(crate) fn new(bytes: &[u8], origin: Origin) -> Result<Self, Failure> {
        let path = Path::new(&origin.file_name);
        match read(bytes, &path.file_stem().unwrap_or_default().to_string_lossy()) {
            Ok((decoded, outline)) => {
                Ok(Self { origin, decoded, outline, indexes: OnceCell::new() })
            }
            Err(_)
                if path
                    .extension()
                    .is_some_and(|extension| extension == "kt" || extension == "kts") =>
            {
                Err(Failure::Kotlin)
            }
            Err(failure) => Err(failure),
        }
    }

    pub(crate) fn describe(
        &self,
        wanted: Wanted<'_>,
        detail: Detail,
    ) -> Result<Description, Failure> {
        self.describe_class(select::select(&self.outline, wanted)?, detail)
    }

    pub(crate) fn describe_all(&self) -> Result<Vec<Description>, Failure> {
        let describe = |class: ClassId| match self.outline.is_too_deep(class) {
            true => Err(Failure::TooDeep { line: self.outline.classes[class].line }),
            false => self.describe_class(class, Detail::Everything),
        };
        self.outline.enums().map(describe).collect()
    }

    fn describe_class(&self, class: ClassId, detail: Detail) -> Result<Description, Failure> {
        let mut description = describe::names(&self.outline, class, &self.origin)?;
        if detail == Detail::Everything {
            let indexes = self.indexes.get_or_init(|| Indexes::new(&self.decoded, &self.outline));
            describe::complete(
                &mut description,
                Unit::new(&self.decoded, &self.outline, indexes),
                class,
            );
        }
        Ok(description)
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
