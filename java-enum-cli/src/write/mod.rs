//! Makes a plan text, and puts that in its place.

mod comments;
mod enumeration;
mod folder;
mod lints;
mod mirror_paths;
mod module;
mod rustfmt;

use std::io::{self, Write};
use std::path::Path;

pub(crate) use self::folder::check_empty;
pub(crate) use self::mirror_paths::MirrorPaths;
use self::module::Writer;
use crate::plan::{Plan, ROOT};

/// rustfmt's default.
const WIDTH: usize = 100;
const INDENT: &str = "    ";

pub(crate) fn to_stdout(plan: &Plan<'_>, mirrors: Option<&MirrorPaths<'_>>) -> io::Result<()> {
    let source = Writer { plan, mirrors, has_files: false }.module(ROOT, WIDTH);
    let mut stdout = io::stdout().lock();
    stdout.write_all(rustfmt::format(source, Path::new(".")).as_bytes())?;
    stdout.flush()
}

pub(crate) fn to_folder(
    plan: &Plan<'_>,
    mirrors: Option<&MirrorPaths<'_>>,
    folder: &Path,
) -> io::Result<()> {
    let writer = Writer { plan, mirrors, has_files: true };
    let packages = (0..plan.modules.len()).filter(|&id| plan.modules[id].is_package);
    let (paths, sources): (Vec<_>, _) =
        packages.map(|id| (folder.join(writer.file(id)), writer.module(id, WIDTH))).unzip();
    folder::write_all(
        &paths.into_iter().zip(rustfmt::format_each(sources, folder)).collect::<Vec<_>>(),
    )
}

/// Says which path an error is about.
fn at(path: &Path) -> impl Fn(io::Error) -> io::Error {
    move |error| io::Error::other(format!("`{}`: {error}", path.display()))
}

fn indented(text: &str) -> String {
    text.lines()
        .map(|line| if line.is_empty() { "\n".to_owned() } else { format!("{INDENT}{line}\n") })
        .collect()
}
