//! The paths that `mirrors` gets.

use std::collections::HashMap;
use std::io;
use std::path::{self, Component, MAIN_SEPARATOR, Path, PathBuf};

use super::at;
use crate::plan::{Enum, Plan};

pub(crate) struct MirrorPaths<'a>(HashMap<&'a Path, String>);

impl<'a> MirrorPaths<'a> {
    /// They start at the nearest `Cargo.toml` at or above `folder`, and are absolute without one.
    pub(crate) fn new(plan: &Plan<'a>, folder: &Path) -> io::Result<Self> {
        let folder = existing_part(folder).canonicalize().map_err(at(folder))?;
        let root = folder.ancestors().find(|folder| folder.join("Cargo.toml").is_file());
        let spelled = |own: &Enum<'a>| {
            Ok((
                own.found.path.as_path(),
                spell(&own.found.path, root).map_err(at(&own.found.path))?,
            ))
        };
        plan.enums.iter().map(spelled).collect::<io::Result<_>>().map(Self)
    }

    pub(super) fn of(&self, own: &Enum<'_>) -> &str {
        &self.0[own.found.path.as_path()]
    }
}

fn spell(input: &Path, root: Option<&Path>) -> io::Result<String> {
    // A link stays a link, unless `..` could lead out of it.
    let climbs = input.components().any(|component| component == Component::ParentDir);
    let absolute = if climbs { input.canonicalize()? } else { path::absolute(input)? };
    let path = root.and_then(|root| pathdiff::diff_paths(&absolute, root)).unwrap_or(absolute);
    let text = path.to_str().ok_or_else(|| {
        io::Error::other("`mirrors` needs a path in UTF-8; rename it, or pass --no-mirrors")
    })?;
    Ok(text.replace(MAIN_SEPARATOR, "/"))
}

/// The folder itself, or the nearest one above it that has been created.
pub(super) fn existing_part(folder: &Path) -> PathBuf {
    folder.ancestors().find(|folder| folder.is_dir()).unwrap_or(Path::new(".")).to_owned()
}
