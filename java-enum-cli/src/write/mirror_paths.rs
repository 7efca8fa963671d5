//! The paths that `mirrors` gets.

use std::collections::HashMap;
use std::io;
use std::path::{self, Component, MAIN_SEPARATOR, Path, PathBuf};

use crate::log::at;
use crate::plan::{Plan, PlannedEnum};
use crate::walk::crate_folder;

pub(crate) struct Mirrors<'a> {
    paths: HashMap<&'a Path, String>,
    /// The predicate of the `cfg_attr` around `mirrors` and its keys.
    pub(super) predicate: Option<String>,
}

impl<'a> Mirrors<'a> {
    /// The paths start at the crate that `folder` is in, and are absolute without one.
    pub(crate) fn new(
        plan: &Plan<'a>,
        folder: &Path,
        predicate: Option<String>,
    ) -> io::Result<Self> {
        let root = crate_folder(&dunce::canonicalize(existing_part(folder)).map_err(at(folder))?);
        let mut paths = HashMap::new();
        for ported in &plan.enums {
            let path = ported.found.path.as_path();
            paths.insert(path, mirror_path(path, root.as_deref()).map_err(at(path))?);
        }
        Ok(Self { paths, predicate })
    }

    pub(super) fn path_of(&self, ported: &PlannedEnum<'_>) -> &str {
        &self.paths[ported.found.path.as_path()]
    }
}

/// The path that `mirrors` needs for an input, in the crate at `root`.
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
    Ok(text.replace(MAIN_SEPARATOR, "/"))
}

/// The folder itself, or the nearest one above it that has been created.
pub(super) fn existing_part(folder: &Path) -> PathBuf {
    folder.ancestors().find(|folder| folder.is_dir()).unwrap_or(Path::new(".")).to_owned()
}
