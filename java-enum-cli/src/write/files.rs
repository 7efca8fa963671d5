//! Writes files, each whole or not at all.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use tempfile::TempPath;

use crate::log::quoted;

pub(crate) struct Output<'a> {
    pub(crate) path: PathBuf,
    pub(crate) text: &'a str,
    pub(crate) replaces: Replaces,
}

/// What may be at a path for it to be written.
#[derive(Clone, Copy)]
pub(crate) enum Replaces {
    Nothing,
    Anything,
}

/// No file gets its name before all of them are on disk. One that is replaced keeps its
/// permissions, and a link keeps its target.
pub(crate) fn write_all(outputs: &[Output<'_>]) -> io::Result<()> {
    let mut staged = Vec::new();
    for output in outputs {
        let target = output.path.canonicalize().unwrap_or_else(|_| output.path.clone());
        staged.push((stage(&target, output.text).map_err(at(&output.path))?, target));
    }
    for output in outputs {
        output.check_replaceable().map_err(at(&output.path))?;
    }
    for (temporary, target) in staged {
        temporary.persist(&target).map_err(|failed| at(&target)(failed.error))?;
    }
    Ok(())
}

impl Output<'_> {
    fn check_replaceable(&self) -> io::Result<()> {
        match self.replaces {
            _ if self.path.is_dir() => Err(ErrorKind::IsADirectory.into()),
            Replaces::Nothing if self.path.exists() => {
                Err(io::Error::other("it already exists; pass --force to replace it"))
            }
            Replaces::Nothing | Replaces::Anything => Ok(()),
        }
    }
}

/// Writes a hidden file beside `path`. Only an interrupt leaves that behind.
fn stage(path: &Path, text: &str) -> io::Result<TempPath> {
    let folder = path.parent().unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    // Unlike tempfile's own, this file gets the usual permissions.
    let mut file = tempfile::Builder::new()
        .prefix(".java-enum-")
        .make_in(folder, |path| File::create_new(path))?;
    file.write_all(text.as_bytes())?;
    if let Ok(replaced) = fs::metadata(path) {
        file.as_file().set_permissions(replaced.permissions())?;
        // A full disk may show only now.
        file.as_file().sync_all()?;
    }
    Ok(file.into_temp_path())
}

/// Says which path an error is about.
pub(crate) fn at(path: &Path) -> impl Fn(io::Error) -> io::Error {
    move |error| io::Error::other(format!("{}: {error}", quoted(path)))
}
