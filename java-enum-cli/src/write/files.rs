//! Writes files, each whole or not at all.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use tempfile::TempPath;

use crate::log::quoted;

/// A file has such a name until it is whole. Only an interrupt leaves one behind.
const STAGED_PREFIX: &str = ".java-enum-";
const STAGED_SUFFIX: &str = ".tmp";

/// No file gets its name before all of them are on disk. One that is replaced keeps its
/// permissions, and a link keeps its target.
pub(crate) fn write_all(files: &[(PathBuf, &str)]) -> io::Result<()> {
    let stage = |(path, text): &(PathBuf, &str)| {
        let target = path.canonicalize().unwrap_or_else(|_| path.clone());
        Ok((stage(&target, text).map_err(at(path))?, target))
    };
    let staged: Vec<(TempPath, PathBuf)> = files.iter().map(stage).collect::<io::Result<_>>()?;
    staged.into_iter().try_for_each(|(staged, path)| {
        staged.persist(&path).map_err(|failed| at(&path)(failed.error))
    })
}

fn stage(path: &Path, text: &str) -> io::Result<TempPath> {
    if path.is_dir() {
        return Err(ErrorKind::IsADirectory.into());
    }
    let folder = path.parent().unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    // Unlike tempfile's own, this file gets the usual permissions.
    let mut builder = tempfile::Builder::new();
    let mut file = builder
        .prefix(STAGED_PREFIX)
        .suffix(STAGED_SUFFIX)
        .make_in(folder, |path| File::create_new(path))?;
    if let Ok(replaced) = fs::metadata(path) {
        file.as_file().set_permissions(replaced.permissions())?;
    }
    file.write_all(text.as_bytes())?;
    // A full disk may show only now.
    if path.exists() {
        file.as_file().sync_all()?;
    }
    Ok(file.into_temp_path())
}

/// Whether an interrupted run left this file. Earlier releases used tempfile's own names.
pub(super) fn is_left_over(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let is_random =
        |part: &str| part.len() == 6 && part.bytes().all(|byte| byte.is_ascii_alphanumeric());
    let ours = name.strip_prefix(STAGED_PREFIX).and_then(|rest| rest.strip_suffix(STAGED_SUFFIX));
    ours.or(name.strip_prefix(".tmp")).is_some_and(is_random)
}

/// Says which path an error is about.
pub(super) fn at(path: &Path) -> impl Fn(io::Error) -> io::Error {
    move |error| io::Error::other(format!("{}: {error}", quoted(path)))
}
