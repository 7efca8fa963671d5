//! Where the classes that an enum uses are looked for.
//!
//! A [`ClassPath`] is made of the `entries` of `mirrors`, or of the command's `inputs`. A
//! [`ClassLoader`] finds files on it for one enum, and notes which it took.

pub(crate) mod entries;
#[cfg(feature = "jar")]
pub(crate) mod inputs;
mod loader;

use std::ops::Range;
use std::path::PathBuf;

pub(crate) use self::loader::{ClassLoader, Home};
use crate::Location;
use crate::java::value::{Known, Unknown};

/// Places that have classes, each with a rank. The lowest rank that has a class wins.
pub(crate) trait ClassPath {
    /// The file of this path, such as `a/b/C.java`, in the places of these ranks.
    fn find(
        &self,
        path: &str,
        ranks: Range<usize>,
        declares: Declares<'_>,
    ) -> Known<Option<FoundFile>>;
}

/// Tells whether a file declares the class that is wanted. Its path can't: `a/b/C.java` may be in
/// the package `b`.
pub(crate) type Declares<'a> = &'a dyn Fn(&Location) -> bool;

#[derive(Clone)]
pub(crate) struct FoundFile {
    pub location: Location,
    pub rank: usize,
    /// What `mirrors` must list for it to be found. `None` if it is in the enum's own root.
    pub entry: Option<PathBuf>,
}

/// Any of the files that declare the class. Nothing orders them, so they must all be alike.
fn sole_copy(files: Vec<Location>, declares: Declares<'_>) -> Known<Option<Location>> {
    let mut first = None;
    for file in files {
        if !declares(&file) {
            continue;
        }
        match &first {
            None => first = Some(file),
            Some(first) => check_alike(first, &file)?,
        }
    }
    Ok(first)
}

fn check_alike(first: &Location, second: &Location) -> Known<()> {
    if first.bytes().ok() == second.bytes().ok() {
        return Ok(());
    }
    Err(Unknown::new(format!(
        "{first} and {second} differ; pass the one that you mean before the other"
    )))
}
