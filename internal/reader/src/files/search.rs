//! Where a class may lie in a folder or an archive.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
#[cfg(feature = "jar")]
use std::sync::Arc;

#[cfg(feature = "jar")]
use super::archive::{Archive, ends_with_path};
use super::location::Location;
use crate::failure::Listing;
use crate::java::binary_name::{class_file_path, package, simple_name, without_package};

/// How much of a folder is looked through to make a suggestion.
const MAX_VISITED: usize = 20_000;
const MAX_SUGGESTIONS: usize = 5;
/// Comparing two names takes time in the product of their lengths.
const MAX_COMPARED_LEN: usize = 1000;

/// A source root, a folder of classes, or an archive.
pub(crate) enum Root {
    Folder(PathBuf),
    #[cfg(feature = "jar")]
    Archive(Arc<Archive>),
}

impl Root {
    pub(crate) fn path(&self) -> &Path {
        match self {
            Self::Folder(folder) => folder,
            #[cfg(feature = "jar")]
            Self::Archive(archive) => archive.path(),
        }
    }

    /// The files that are named after the class or a class around it.
    pub(crate) fn sources(&self, class: &str, extension: &str) -> Vec<Location> {
        let path = class.replace('.', "/");
        let package_len = path.len() - without_package(class).len();

        // A `$` may separate nested classes, or be a part of one's name.
        let mut locations = Vec::new();
        for (end, _) in path.match_indices('$') {
            if end > package_len {
                locations.extend(self.find(&format!("{}.{extension}", &path[..end])));
            }
        }
        locations.extend(self.find(&format!("{path}.{extension}")));
        locations
    }

    /// The other source files of its package, since a class that is not public may be in any.
    pub(crate) fn other_files(&self, class: &str) -> Vec<Location> {
        match self {
            Self::Folder(folder) => {
                let mut paths = children(&folder.join(package(class).replace('.', "/")));
                paths.retain(|path| path.extension().is_some_and(|extension| extension == "java"));
                paths.into_iter().map(Location::File).collect()
            }
            #[cfg(feature = "jar")]
            Self::Archive(archive) => {
                Location::entries(archive, archive.sources(may_declare(class)))
            }
        }
    }

    pub(crate) fn compiled(&self, class: &str) -> Vec<Location> {
        self.find(&class_file_path(class))
    }

    /// The files with this relative path. An archive may have it under several prefixes.
    pub(crate) fn find(&self, path: &str) -> Vec<Location> {
        match self {
            Self::Folder(folder) => {
                let path = folder.join(path);
                if path.exists() { vec![Location::File(path)] } else { Vec::new() }
            }
            #[cfg(feature = "jar")]
            Self::Archive(archive) => Location::entries(archive, archive.find(path)),
        }
    }

    /// The relative paths of the source and class files.
    pub(crate) fn paths(&self) -> Vec<String> {
        let mut paths = match self {
            Self::Folder(folder) => descendants(folder),
            #[cfg(feature = "jar")]
            Self::Archive(archive) => archive.names().map(str::to_owned).collect(),
        };
        paths.retain(|path| path.ends_with(".java") || path.ends_with(".class"));
        paths
    }

    /// The files that are named after a class with this simple name.
    pub(crate) fn named(&self, name: &str) -> Vec<Location> {
        let paths = self.paths().into_iter().filter(|path| simple_name(&class_of(path)) == name);
        paths.flat_map(|path| self.find(&path)).collect()
    }

    /// The classes whose names are most like this one.
    pub(crate) fn nearest(&self, class: &str) -> Listing {
        let wanted = class.to_lowercase();
        let wanted_simple = simple_name(class).to_lowercase();
        let max_distance = wanted_simple.len() / 3;

        let mut near = BTreeSet::new();
        for path in self.paths() {
            let name = class_of(&path);
            let simple = simple_name(&name).to_lowercase();
            if simple.len().abs_diff(wanted_simple.len()) > max_distance
                || wanted.len().max(name.len()) >= MAX_COMPARED_LEN
            {
                continue;
            }

            // The simple name decides, and the package breaks a tie.
            let distance = strsim::osa_distance(&simple, &wanted_simple);
            if distance <= max_distance {
                near.insert((distance, strsim::osa_distance(&name.to_lowercase(), &wanted), name));
            }
        }
        Listing::new(near.into_iter().take(MAX_SUGGESTIONS).map(|(.., name)| name))
    }

    /// The jars inside an archive, which are not searched.
    pub(crate) fn nested_jars(&self) -> Listing {
        match self {
            Self::Folder(_) => Listing::default(),
            #[cfg(feature = "jar")]
            Self::Archive(archive) => archive.nested_jars(),
        }
    }

    /// The path of a location, as a message shows it.
    pub(crate) fn name_of(&self, location: &Location) -> String {
        let path = location.path();
        let relative = match self {
            Self::Folder(folder) => path.strip_prefix(folder).unwrap_or(path),
            #[cfg(feature = "jar")]
            Self::Archive(_) => path,
        };
        relative.to_string_lossy().into_owned()
    }
}

/// Returns a test for the source entries that may declare a class: those in its package, and those
/// that are named after it.
#[cfg(feature = "jar")]
fn may_declare(class: &str) -> impl Fn(&str) -> bool {
    let expected_file = crate::source_path(without_package(class));
    let package = package(class).replace('.', "/");
    move |name| {
        let (folder, file) = name.rsplit_once('/').unwrap_or(("", name));
        file == expected_file || ends_with_path(folder, &package)
    }
}

#[cfg(feature = "jar")]
impl Location {
    /// Whether a search for the class of this binary name would look at this file.
    pub fn is_place_of(&self, class: &str) -> bool {
        match self {
            Self::File(_) => true,
            Self::Entry(_, name) if name.ends_with(".java") => may_declare(class)(name),
            Self::Entry(_, name) => name.ends_with(&class_file_path(class)),
        }
    }
}

/// The binary name that a file's path suggests.
fn class_of(path: &str) -> String {
    path.rsplit_once('.').map_or(path, |(stem, _)| stem).replace(['/', '\\'], ".")
}

fn children(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<PathBuf> =
        fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).collect();
    paths.sort_unstable();
    paths
}

/// Relative paths, the shallowest first.
fn descendants(folder: &Path) -> Vec<String> {
    let mut paths = children(folder);
    let mut next = 0;
    while next < paths.len() && paths.len() < MAX_VISITED {
        if !paths[next].is_symlink() {
            paths.extend(children(&paths[next]));
        }
        next += 1;
    }
    let relative = paths.iter().filter_map(|path| path.strip_prefix(folder).ok()?.to_str());
    relative.map(str::to_owned).collect()
}
