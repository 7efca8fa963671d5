//! The inputs taken together, for what no one of them shows.

use std::collections::HashMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use java_enum_reader::{Archive, Library, Listing, Location, printable};

use super::Found;
use crate::log::{Log, quoted};

pub(super) struct Input {
    pub(super) path: PathBuf,
    pub(super) archive: Option<Arc<Archive>>,
}

#[derive(Default)]
pub(crate) struct ClassPath {
    inputs: Vec<Input>,
    /// Positions in `inputs`: of the archives, and of the other files by their names.
    archives: Vec<usize>,
    files: HashMap<OsString, Vec<usize>>,
}

impl ClassPath {
    pub(super) fn new(inputs: Vec<Input>) -> Self {
        let mut all = Self::default();
        for (position, Input { path, archive }) in inputs.iter().enumerate() {
            match archive {
                Some(_) => all.archives.push(position),
                None => all
                    .files
                    .entry(path.file_name().unwrap_or_default().to_owned())
                    .or_default()
                    .push(position),
            }
        }
        Self { inputs, ..all }
    }

    /// Every file whose path ends so, in the order of the inputs.
    fn find(&self, path: &str) -> Vec<Location> {
        let files = Path::new(path).file_name().and_then(|name| self.files.get(name));
        let mut positions = [&self.archives[..], files.map_or(&[], Vec::as_slice)].concat();
        positions.sort_unstable();
        let locate = |position: usize| match &self.inputs[position] {
            Input { archive: Some(archive), .. } => {
                let name = archive.find(path).into_iter().find(|name| is_in_place(name, path))?;
                Some(Location::Entry(Arc::clone(archive), name.to_owned()))
            }
            Input { path: own, .. } => own.ends_with(path).then(|| Location::File(own.clone())),
        };
        positions.into_iter().filter_map(locate).collect()
    }

    /// Warns where a JVM with all the inputs might not load the classes that an enum was read from.
    pub(crate) fn warn_of_other_versions(&self, found: &Found, log: &Log) {
        let (java, class) = (&found.description, printable(&found.description.class));
        for used in &java.origin.classes {
            let all = self.find(&format!("{}.class", used.replace('.', "/")));
            let is_own =
                |own: &&Location| java.origin.files.iter().any(|file| file == own.on_disk());
            let (Some(first), Some(own)) = (all.first(), all.iter().find(is_own)) else { continue };
            if !is_own(&first) && first.bytes().ok() != own.bytes().ok() {
                log.say(format_args!(
                    "warning: `{class}` was read with the `{}` of {}, though {} comes first and has another",
                    printable(used),
                    quoted(own.on_disk()),
                    quoted(first.on_disk()),
                ));
            }
        }
        for (path, archive) in self.archives().filter(|(path, _)| *path == found.path) {
            for version in archive.other_versions(&java.class) {
                log.say(format_args!(
                    "warning: {} has another version of `{class}`, `{}`; the base version is ported",
                    quoted(path),
                    printable(version),
                ));
            }
        }
    }

    /// For when nothing was found.
    pub(crate) fn mention_nested_jars(&self, log: &Log) {
        for (path, archive) in self.archives() {
            let jars = Listing::new(archive.nested_jars().into_iter().map(str::to_owned));
            if jars.total > 0 {
                log.say(format_args!(
                    "note: the jars inside {} are not read; unpack them: {jars}",
                    quoted(path)
                ));
            }
        }
    }

    /// An interface of the enum that is in another input, and an annotation that its file mentions.
    pub(crate) fn annotated_interface<'a>(
        &self,
        found: &'a Found,
        library: Library,
    ) -> Option<(&'a str, &'static str)> {
        found.description.origin.missing_interfaces.iter().find_map(|interface| {
            let path = interface.replace('.', "/");
            let source = format!("{}.java", path.split('$').next()?);
            let location =
                self.find(&format!("{path}.class")).into_iter().chain(self.find(&source)).next()?;
            Some((interface.as_str(), library.mentioned_in(&location.bytes().ok()?)?))
        })
    }

    fn archives(&self) -> impl Iterator<Item = (&Path, &Archive)> {
        let inputs = self.archives.iter().map(|&position| &self.inputs[position]);
        inputs.filter_map(|input| Some((input.path.as_path(), input.archive.as_deref()?)))
    }
}

/// A class under any other prefix is a relocated copy, which has another name.
fn is_in_place(entry: &str, path: &str) -> bool {
    let prefix = &entry[..entry.len() - path.len()];
    prefix.is_empty() || prefix.ends_with("classes/") || path.ends_with(".java")
}
