//! Finds and loads the Rust files.

use std::collections::HashSet;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{self, Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use crate::log::{Log, quoted};
use crate::write::crate_folder;

const MAX_BYTES: u64 = 64 << 20;

pub(super) struct Source {
    /// Among all that were found.
    pub(super) position: usize,
    pub(super) path: PathBuf,
    /// Where its relative paths start.
    pub(super) crate_folder: Option<PathBuf>,
    pub(super) original: String,
    pub(super) text: String,
}

impl Source {
    pub(super) fn mentions_mirrors(&self) -> bool {
        self.original.contains("mirrors")
    }

    /// For a message.
    pub(super) fn place(&self, line: usize) -> String {
        format!("{}:{line}", self.path.to_string_lossy().escape_debug())
    }
}

/// Those that may declare a derived enum, or with `wants_impls` its methods. Each is taken once,
/// however many links lead to it.
pub(super) fn find(paths: &[PathBuf], wants_impls: bool, log: &mut Log) -> Vec<Source> {
    let (mut sources, mut seen) = (Vec::new(), HashSet::new());
    let mut words = vec!["mirrors", "JavaEnum", "java("];
    words.extend(wants_impls.then_some("impl"));
    for path in paths.iter().flat_map(|path| files_at(path, log)).collect::<Vec<_>>() {
        if !seen.insert(path.canonicalize().unwrap_or_else(|_| path.clone())) {
            continue;
        }
        match read(&path).map(String::from_utf8) {
            Ok(Ok(text)) if words.iter().any(|word| text.contains(word)) => sources.push(Source {
                position: sources.len(),
                crate_folder: crate_of(&path),
                path: path.strip_prefix(".").map_or_else(|_| path.clone(), Path::to_owned),
                original: text.clone(),
                text,
            }),
            Ok(Ok(_)) => {}
            Ok(Err(error)) if encoding_rs::UTF_8.decode(error.as_bytes()).0.contains("mirrors") => {
                log.error(format_args!(
                    "{} is not UTF-8, as Rust must be; save it so",
                    quoted(&path)
                ));
            }
            Ok(Err(_)) => {}
            Err(error) => log.error(format_args!("{} can't be read: {error}", quoted(&path))),
        }
    }
    sources
}

/// A link belongs to the crate that it is in, and not to that of its target.
fn crate_of(file: &Path) -> Option<PathBuf> {
    crate_folder(&path::absolute(file).ok()?.parent()?.canonicalize().ok()?)
}

fn read(path: &Path) -> io::Result<Vec<u8>> {
    match fs::metadata(path)? {
        own if !own.is_file() => {
            Err(io::Error::new(ErrorKind::InvalidInput, "it is not a regular file"))
        }
        own if own.len() > MAX_BYTES => {
            Err(io::Error::other("it is larger than the limit of 64 MiB"))
        }
        _ => fs::read(path),
    }
}

fn files_at(path: &Path, log: &mut Log) -> Vec<PathBuf> {
    if !path.is_dir() {
        return vec![path.to_owned()];
    }
    let is_wanted = |entry: &DirEntry| {
        let name = entry.file_name().as_encoded_bytes();
        let is_build_folder = name == b"target" && entry.file_type().is_dir();
        entry.depth() == 0 || !(name.starts_with(b".") || is_build_folder)
    };
    let is_rust = |path: &Path| path.extension().is_some_and(|extension| extension == "rs");
    let mut files = Vec::new();
    for entry in WalkDir::new(path)
        .follow_links(true)
        .sort_by_file_name()
        .into_iter()
        .filter_entry(is_wanted)
    {
        match entry {
            Ok(entry) => files.extend(
                (entry.file_type().is_file() && is_rust(entry.path())).then(|| entry.into_path()),
            ),
            Err(error) => {
                let path = error.path().filter(|path| path.is_dir() || is_rust(path));
                if let (Some(path), Some(cause)) = (path, error.io_error()) {
                    log.error(format_args!("{} can't be read: {cause}", quoted(path)));
                }
            }
        }
    }
    files
}
