//! Writes the files of `--out`, each whole or not at all.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use tempfile::TempPath;
use walkdir::WalkDir;

use super::at;

pub(crate) fn check_empty(folder: &Path) -> io::Result<()> {
    if folder.exists() && !folder.is_dir() {
        return Err(at(folder)(ErrorKind::NotADirectory.into()));
    }
    match WalkDir::new(folder)
        .min_depth(1)
        .into_iter()
        .flatten()
        .any(|entry| !entry.file_type().is_dir())
    {
        true => Err(io::Error::other(format!(
            "`{}` has files in it; pass --force to replace those that the port writes",
            folder.display()
        ))),
        false => Ok(()),
    }
}

/// No file gets its name before all of them are on disk.
pub(super) fn write_all(files: &[(PathBuf, String)]) -> io::Result<()> {
    let staged: Vec<TempPath> = files
        .iter()
        .map(|(path, text)| stage(path, text).map_err(at(path)))
        .collect::<io::Result<_>>()?;
    staged.into_iter().zip(files).try_for_each(|(staged, (path, _))| {
        staged.persist(path).map_err(|failed| at(path)(failed.error))
    })
}

fn stage(path: &Path, text: &str) -> io::Result<TempPath> {
    if path.is_dir() {
        return Err(ErrorKind::IsADirectory.into());
    }
    let folder = path.parent().unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    // Unlike tempfile's own, this file gets the usual permissions.
    let mut file = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    file.write_all(text.as_bytes())?;
    Ok(file.into_temp_path())
}
