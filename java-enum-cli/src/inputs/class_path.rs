//! The inputs taken together, for what no one of them shows.

use std::collections::HashMap;
use std::ffi::OsString;
use std::path::Path;

use java_enum_reader::{Library, Listing, Location, printable};

use super::Found;
use super::input::Input;
use crate::log::{Log, quoted};

pub(crate) struct ClassPath {
    inputs: Vec<Input>,
    /// Positions in `inputs`: of the archives, and of the other files by their names.
    archives: Vec<usize>,
    files: HashMap<OsString, Vec<usize>>,
}

impl ClassPath {
    pub(super) fn new(inputs: Vec<Input>) -> Self {
        let (mut archives, mut files) = (Vec::new(), HashMap::<_, Vec<_>>::new());
        for (position, input) in inputs.iter().enumerate() {
            match input.path.file_name().filter(|_| !input.is_archive()) {
                Some(name) => files.entry(name.to_owned()).or_default().push(position),
                None => archives.push(position),
            }
        }
        Self { inputs, archives, files }
    }

    /// The inputs that have a file whose path ends so, in their order.
    fn having(&self, path: &str) -> Vec<&Input> {
        let files = Path::new(path).file_name().and_then(|name| self.files.get(name));
        let mut positions = [&self.archives[..], files.map_or(&[], Vec::as_slice)].concat();
        positions.sort_unstable();
        let inputs = positions.into_iter().map(|position| &self.inputs[position]);
        inputs.filter(|input| input.may_have(path)).collect()
    }

    fn first(&self, path: &str) -> Option<Location> {
        self.having(path).into_iter().find_map(|input| input.locate(path))
    }

    /// The class file or else the source of the class with this binary name.
    pub(crate) fn locate_class(&self, name: &str) -> Option<Location> {
        let path = name.replace('.', "/");
        let outermost = path.split('$').next()?;
        self.first(&format!("{path}.class")).or_else(|| self.first(&format!("{outermost}.java")))
    }

    /// Warns where a JVM with all the inputs might not load the classes that an enum was read from.
    pub(crate) fn warn_of_other_versions(&self, found: &Found, log: &Log) {
        let java = &found.description;
        let class = printable(&found.description.class);
        for used in &java.origin.classes {
            let path = format!("{}.class", used.replace('.', "/"));
            let all = self.having(&path);
            let Some(supplier) = all.iter().find(|input| java.origin.files.contains(&input.path))
            else {
                continue;
            };
            let first = all[0];
            if first.path != supplier.path
                && first.read(&path).is_some_and(|bytes| Some(bytes) != supplier.read(&path))
            {
                log.say(format_args!(
                    "warning: `{class}` was read with the `{}` of {}, though {} comes first and has another",
                    printable(used),
                    quoted(&supplier.path),
                    quoted(&first.path),
                ));
            }
        }

        let source =
            self.archives().find(|input| input.is_multi_release() && input.path == found.path);
        if let Some(archive) = source.and_then(Input::reopen) {
            for version in archive.other_versions(&java.class) {
                log.say(format_args!(
                    "warning: {} has another version of `{class}`, `{}`; the base version is ported",
                    quoted(&found.path),
                    printable(version),
                ));
            }
        }
    }

    /// For when nothing was found.
    pub(crate) fn mention_nested_jars(&self, log: &Log) {
        for input in self.archives() {
            let Some(archive) = input.reopen() else { continue };
            let jars = Listing::new(archive.nested_jars().into_iter().map(str::to_owned));
            if jars.total > 0 {
                log.say(format_args!(
                    "note: the jars inside {} are not read; unpack them: {jars}",
                    quoted(&input.path)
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
            let location = self.locate_class(interface)?;
            Some((interface.as_str(), library.mentioned_in(&location.bytes().ok()?)?))
        })
    }

    fn archives(&self) -> impl Iterator<Item = &Input> {
        self.archives.iter().map(|&position| &self.inputs[position])
    }
}
