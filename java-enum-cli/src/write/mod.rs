//! Makes a plan text, and puts that in its place.

mod comments;
mod enumeration;
mod field;
mod files;
mod folder;
mod lints;
mod mirror_paths;
mod module;
mod rustfmt;

use std::collections::HashSet;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

pub(crate) use self::comments::doc;
pub(crate) use self::enumeration::{
    DEPRECATED, finder_entries, lookup_entry, method_entries, method_entry,
};
pub(crate) use self::field::FieldText;
pub(crate) use self::files::{Output, Replaces, at, write_all};
pub(crate) use self::folder::check_empty;
pub(crate) use self::mirror_paths::{Mirrors, crate_folder, mirror_path};
use self::module::Writer;
use crate::plan::{Plan, ROOT};

/// rustfmt's default.
pub(crate) const WIDTH: usize = 100;

pub(crate) fn to_stdout(plan: &Plan<'_>, mirrors: Option<&Mirrors<'_>>) -> io::Result<()> {
    let source = Writer { plan, mirrors, has_files: false }.module(ROOT, WIDTH);
    let mut stdout = io::stdout().lock();
    stdout.write_all(rustfmt::format(source, Path::new(".")).as_bytes())?;
    stdout.flush()
}

/// Returns the Rust files in the folder that are no part of the port.
pub(crate) fn to_folder(
    plan: &Plan<'_>,
    mirrors: Option<&Mirrors<'_>>,
    folder: &Path,
    replaces: Replaces<'_>,
) -> io::Result<Vec<PathBuf>> {
    let writer = Writer { plan, mirrors, has_files: true };
    let packages = (0..plan.modules.len()).filter(|&id| plan.modules[id].is_package);
    let (paths, sources): (Vec<_>, _) =
        packages.map(|id| (folder.join(writer.file(id)), writer.module(id, WIDTH))).unzip();
    let sources = rustfmt::format_each(sources, folder);
    let outputs = paths.iter().zip(&sources).map(|(path, text)| Output {
        path: path.clone(),
        text,
        replaces,
    });
    write_all(&Vec::from_iter(outputs))?;
    let written: HashSet<PathBuf> = paths.into_iter().collect();
    let is_orphan =
        |path: &PathBuf| path.extension().is_some_and(|own| own == "rs") && !written.contains(path);
    Ok(folder::files_in(folder).into_iter().filter(is_orphan).collect())
}
