//! The command's inputs as a class path. The files under one argument share its rank.
//!
//! There can be thousands of archives, so few stay open, and their directories are kept as hashes.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use super::{ClassPath, Declares, FoundFile, check_alike, sole_copy};
use crate::files::archive::Archives;
use crate::java::value::{Known, Unknown};
use crate::{Archive, Failure, Location};

/// The files and archives that the command was given.
#[derive(Default)]
pub struct Inputs {
    /// By rank.
    inputs: Vec<Input>,
    /// The [`key`] of each file with the position of its input, sorted.
    index: Vec<(u32, u32)>,
    archives: Archives,
    /// Which of several inputs gives a file, by its path and their rank. Finding that out takes
    /// reading every copy.
    choices: Mutex<HashMap<(String, usize), Choice>>,
}

/// The position of an input, or `None` if none has the file.
type Choice = Known<Option<usize>>;

/// A source file, a class file or an archive.
pub struct Input {
    path: PathBuf,
    rank: usize,
    is_archive: bool,
    keys: Vec<u32>,
}

impl Input {
    /// `rank` is the position of the argument that it is, or was found under.
    pub fn open(path: &Path, rank: usize) -> Result<Self, Failure> {
        let is_archive = Location::is_archive(path)?;
        let keys = if is_archive {
            Archive::open(path)?.names().map(key).collect()
        } else {
            vec![key(&path.file_name().unwrap_or_default().to_string_lossy())]
        };
        Ok(Self { path: path.to_owned(), rank, is_archive, keys })
    }

    /// The folder or archive in which it has a file under this path.
    fn root_of(&self, path: &str) -> PathBuf {
        let depth = if self.is_archive { 0 } else { path.split('/').count() };
        match self.path.ancestors().nth(depth) {
            Some(root) if root != Path::new("") => root.to_owned(),
            _ => PathBuf::from("."),
        }
    }
}

impl Inputs {
    /// They must be in the order of their ranks.
    pub fn new(mut inputs: Vec<Input>) -> Self {
        let mut index = Vec::new();
        for (input, position) in inputs.iter_mut().zip(0..) {
            for key in std::mem::take(&mut input.keys) {
                index.push((key, position));
            }
        }
        index.sort_unstable();
        Self { inputs, index, ..Self::default() }
    }

    /// The paths of those that are archives.
    pub fn archives(&self) -> impl Iterator<Item = &Path> {
        self.inputs.iter().filter(|input| input.is_archive).map(|input| input.path.as_path())
    }

    /// The positions of the inputs that may have the file, in order.
    fn candidates(&self, path: &str, ranks: Range<usize>) -> Vec<usize> {
        let file_name = path.rsplit('/').next().unwrap_or(path);
        let mut positions = Vec::new();
        for key in [key(path), key(file_name)] {
            let start = self.index.partition_point(|&(other, _)| other < key);
            let end = self.index.partition_point(|&(other, _)| other <= key);
            for &(_, position) in &self.index[start..end] {
                let input = &self.inputs[position as usize];
                if ranks.contains(&input.rank) && (input.is_archive || input.path.ends_with(path)) {
                    positions.push(position as usize);
                }
            }
        }
        positions.sort_unstable();
        positions.dedup();
        positions
    }

    /// The first of these inputs of one rank that has the file.
    fn choose(&self, inputs: &[usize], path: &str, declares: Declares<'_>) -> Choice {
        if let [only] = *inputs {
            return Ok(Some(only));
        }

        let key = (path.to_owned(), self.inputs[inputs[0]].rank);
        let choices = || self.choices.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(choice) = choices().get(&key) {
            return choice.clone();
        }
        let choice = self.compare_copies(inputs, path, declares);
        choices().insert(key, choice.clone());
        choice
    }

    fn compare_copies(&self, inputs: &[usize], path: &str, declares: Declares<'_>) -> Choice {
        let mut first = None;
        for &position in inputs {
            let Some(copy) = self.copy_in(position, path, declares)? else { continue };
            match &first {
                None => first = Some((position, copy)),
                Some((_, first)) => check_alike(first, &copy)?,
            }
        }
        Ok(first.map(|(position, _)| position))
    }

    fn copy_in(&self, input: usize, path: &str, declares: Declares<'_>) -> Known<Option<Location>> {
        let file = Location::File(self.inputs[input].path.clone());
        if !self.inputs[input].is_archive {
            return sole_copy(vec![file], declares);
        }
        match self.archives.open(file.path()) {
            Ok(archive) => sole_copy(Location::entries(&archive, archive.find(path)), declares),
            Err(failure) => Err(Unknown::new(format!("{file} {failure}"))),
        }
    }
}

impl ClassPath for Inputs {
    fn find(
        &self,
        path: &str,
        ranks: Range<usize>,
        declares: Declares<'_>,
    ) -> Known<Option<FoundFile>> {
        let candidates = self.candidates(path, ranks);
        for of_one_rank in candidates.chunk_by(|&a, &b| self.inputs[a].rank == self.inputs[b].rank)
        {
            let Some(position) = self.choose(of_one_rank, path, declares)? else { continue };
            if let Some(location) = self.copy_in(position, path, declares)? {
                let input = &self.inputs[position];
                let entry = Some(input.root_of(path));
                return Ok(Some(FoundFile { location, rank: input.rank, entry }));
            }
        }
        Ok(None)
    }
}

/// Hashes the file's name and that of its folder, since an archive may put any prefix before those.
fn key(path: &str) -> u32 {
    let mut hasher = DefaultHasher::new();
    for part in path.rsplit('/').take(2) {
        part.hash(&mut hasher);
    }
    hasher.finish() as u32
}
