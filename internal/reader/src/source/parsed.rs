//! A file's tokens, its outline, and the indexes that reading values needs. Each index is built
//! when it is first used, and kept.
//!
//! Nothing here depends on another file, so enums and threads can share it.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, OnceLock};

use super::decode::decode;
use super::outline::{ClassId, Outline};
use super::syntax::{self, ClassBody};
use super::tokens::Code;
use crate::files::cache::Cache;
use crate::{Failure, Location};

/// Enough for an enum's own file and those that it uses. See [`Parsed::weight`].
const MAX_CACHED_WEIGHT: usize = 24 << 20;
/// What a smaller file counts as in the cache, which is searched from end to end.
const MIN_CACHED_WEIGHT: usize = 48 << 10;
/// About what real code has.
const BYTES_PER_TOKEN: usize = 8;

pub(crate) struct Parsed {
    pub(super) code: Code,
    pub(super) outline: Outline,
    /// The size of the file, or more if its tokens are dense. It takes up to twenty times that.
    pub(super) weight: usize,
    indexes: OnceLock<Indexes>,
}

#[derive(Default)]
pub(super) struct Indexes {
    /// The member classes of each class, and under `None` the top-level ones.
    pub nested: HashMap<Option<ClassId>, HashMap<String, ClassId>>,
    pub local_class_names: HashSet<String>,
    pub classes: Vec<ClassIndexes>,
    /// The position of every token that spells a name, in order.
    pub mentions: OnceLock<HashMap<String, Vec<usize>>>,
}

#[derive(Default)]
pub(super) struct ClassIndexes {
    pub members: OnceLock<Box<ClassBody>>,
    /// The names that constructing an enum's constants uses.
    pub constructing_names: OnceLock<Vec<String>>,
}

/// The files that were parsed last.
pub(crate) struct ParsedFiles(Cache<Parsed>);

impl Parsed {
    pub(crate) fn of_source(bytes: &[u8], location: &Location) -> Result<Self, Failure> {
        let path = location.path();
        let mut code = Code::new(decode(bytes));
        let scanned = code.scan();
        let outline =
            syntax::outline(&code, &path.file_stem().unwrap_or_default().to_string_lossy());

        // What the outline finds wrong comes earlier, and is the better clue in another language.
        let failure = match (outline, scanned) {
            (Ok(outline), Ok(())) => return Ok(Self::new(code, outline, bytes.len())),
            (Err(failure), _) | (_, Err(failure)) => failure,
        };
        if path.extension().is_some_and(|extension| extension == "kt" || extension == "kts") {
            Err(Failure::Kotlin)
        } else if code.decoded.is_lossy || looks_misread(&code.decoded.text) {
            Err(Failure::NotUtf8(Box::new(failure)))
        } else {
            Err(failure)
        }
    }

    #[cfg(not(feature = "jar"))]
    pub(crate) fn of_class_file(_: &[u8]) -> Result<Self, Failure> {
        Err(Failure::Unsupported { format: "a compiled class" })
    }

    pub(super) fn new(code: Code, outline: Outline, len: usize) -> Self {
        let weight = len.max(BYTES_PER_TOKEN * code.len());
        Self { code, outline, weight, indexes: OnceLock::new() }
    }

    pub(crate) fn package(&self) -> &str {
        &self.outline.package
    }

    pub(super) fn indexes(&self) -> &Indexes {
        self.indexes.get_or_init(|| Indexes::new(&self.outline))
    }
}

impl Indexes {
    fn new(outline: &Outline) -> Self {
        let mut indexes = Self::default();
        for (id, class) in outline.classes.iter().enumerate() {
            indexes.classes.push(ClassIndexes::default());
            let name = class.simple_name().to_owned();
            if class.is_member() {
                indexes.nested.entry(class.parent).or_default().insert(name, id);
            } else {
                indexes.local_class_names.insert(name);
            }
        }
        indexes
    }
}

impl ParsedFiles {
    /// A source or class file.
    pub(crate) fn get(&self, location: &Location) -> Result<Arc<Parsed>, Failure> {
        self.0.get(location, || {
            let bytes = location.bytes()?;
            let parsed = if location.is_class_file()? {
                Parsed::of_class_file(&bytes)?
            } else {
                Parsed::of_source(&bytes, location)?
            };
            let weight = parsed.weight.max(MIN_CACHED_WEIGHT);
            Ok((parsed, weight))
        })
    }
}

impl Default for ParsedFiles {
    fn default() -> Self {
        Self(Cache::new(MAX_CACHED_WEIGHT))
    }
}

/// Other encodings can happen to be valid UTF-8. UTF-16 then has NULs, and a double-byte character
/// may end in a backslash.
fn looks_misread(text: &str) -> bool {
    text.contains('\0')
        || text.as_bytes().windows(2).any(|pair| matches!(pair, [0x80..=0xff, b'\\']))
}
