//! The paths that `mirrors` gets.

use std::io;
use std::path::{self, Component, MAIN_SEPARATOR, Path};

/// The path that `mirrors` needs for an input, in the crate at `root`. Without one it is absolute.
pub(crate) fn mirror_path(input: &Path, root: Option<&Path>) -> io::Result<String> {
    // A link stays a link, unless `..` could lead out of it.
    let climbs = input.components().any(|component| component == Component::ParentDir);
    let absolute = if climbs {
        dunce::canonicalize(input)?
    } else {
        path::absolute(dunce::simplified(input))?
    };

    // On Windows, no relative path leads to another drive.
    let root = root.filter(|root| root.components().next() == absolute.components().next());
    let path = root.and_then(|root| pathdiff::diff_paths(&absolute, root)).unwrap_or(absolute);
    let text = path.to_str().ok_or_else(|| {
        io::Error::other("`mirrors` needs a path in UTF-8; rename it, or pass --no-mirrors")
    })?;
    Ok(if text.is_empty() { ".".to_owned() } else { text.replace(MAIN_SEPARATOR, "/") })
}
