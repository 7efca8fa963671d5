//! Writes files, each whole or not at all.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use tempfile::TempPath;

use crate::log::at;

pub(crate) struct Output<'a> {
    pub path: PathBuf,
    pub text: &'a str,
    pub replaces: Replaces<'a>,
}

/// What may be at a path for it to be written.
#[derive(Clone, Copy)]
pub(crate) enum Replaces<'a> {
    Nothing,
    Anything,
    /// A writable file that still has this text.
    Text(&'a str),
}

/// Writes temporary files, and renames them only once all are on disk. A file that is replaced
/// keeps its permissions, and a link keeps its target.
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
        if self.path.is_dir() {
            return Err(ErrorKind::IsADirectory.into());
        }
        match self.replaces {
            Replaces::Nothing if self.path.exists() => Err(in_the_way()),
            Replaces::Text(_) if self.path.metadata()?.permissions().readonly() => {
                Err(io::Error::other("it is read-only"))
            }
            Replaces::Text(text) if fs::read(&self.path)? != text.as_bytes() => {
                Err(io::Error::other("it was changed while this ran"))
            }
            _ => Ok(()),
        }
    }
}

pub(super) fn in_the_way() -> io::Error {
    io::Error::other("it is in the way of a new module; move it, and run this again")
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

#[cfg(test)]
mod tests {
    use std::fs;

    use super::{Output, Replaces, write_all};

    #[test]
    fn a_file_that_was_saved_since_it_was_read_stays() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("lib.rs");
        fs::write(&path, "saved").unwrap();
        let output = Output { path: path.clone(), text: "ours", replaces: Replaces::Text("read") };
        assert!(write_all(&[output]).unwrap_err().to_string().contains("changed while"));
        assert_eq!(fs::read_to_string(path).unwrap(), "saved");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}
