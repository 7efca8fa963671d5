//! Finds classes across all the inputs, as a JVM does on its class path.

use std::collections::HashMap;
use std::ffi::OsString;
use std::path::Path;

use java_enum_reader::{
    Description, Extras, Library, Location, class_file_path, printable, source_path,
};

use super::found::FoundEnum;
use super::input::Input;
use crate::log::{Log, quoted};

pub(crate) struct ClassPath {
    inputs: Vec<Input>,
    /// The positions of the archives in `inputs`.
    archives: Vec<usize>,
    /// The positions of the other files, by file name.
    files: HashMap<OsString, Vec<usize>>,
}

impl ClassPath {
    pub(super) fn new(inputs: Vec<Input>) -> Self {
        let mut archives = Vec::new();
        let mut files = HashMap::<_, Vec<_>>::new();
        for (position, input) in inputs.iter().enumerate() {
            match input.path.file_name() {
                Some(name) if !input.is_archive() => {
                    files.entry(name.to_owned()).or_default().push(position)
                }
                _ => archives.push(position),
            }
        }
        Self { inputs, archives, files }
    }

    /// The inputs that have a file whose path ends with `path`, in the order of the arguments.
    fn inputs_with(&self, path: &str) -> Vec<&Input> {
        let mut positions = self.archives.clone();
        if let Some(files) = Path::new(path).file_name().and_then(|name| self.files.get(name)) {
            positions.extend(files);
        }
        positions.sort_unstable();

        let inputs = positions.into_iter().map(|position| &self.inputs[position]);
        inputs.filter(|input| input.may_have(path)).collect()
    }

    fn locate(&self, path: &str) -> Option<Location> {
        self.inputs_with(path).into_iter().find_map(|input| input.locate(path))
    }

    /// The class file or else the source of the class with this binary name.
    pub(crate) fn locate_class(&self, name: &str) -> Option<Location> {
        self.locate(&class_file_path(name)).or_else(|| self.locate(&source_path(name)))
    }

    /// Reads an enum's source again, if it refers to a file that only another input has.
    pub(crate) fn complete(&self, found: &mut FoundEnum) -> Option<()> {
        // A class of constants has only what its own root gives, as it does for the derive.
        let alone = Some(&found.description).filter(|java| java.pattern.is_none())?;
        alone.origin.missing_sources.iter().find_map(|path| self.locate(path))?;

        let input = self.inputs.iter().find(|input| input.path == found.path)?;
        let location = input.locate(&source_path(&alone.class))?;
        let extras = Extras { elsewhere: &|path| self.locate(path), patterns: None };
        let all = java_enum_reader::read_all_with(&location, extras).ok()?;
        let complete = all.into_iter().find(|java| java.class == alone.class)?;
        found.unmirrored = complete.members_unlike(alone);
        found.description = complete;
        Some(())
    }

    /// Warns where a JVM with all the inputs might not load the classes that an enum was read from.
    pub(crate) fn warn_of_shadowed_classes(&self, java: &Description, log: &Log) {
        for used in &java.origin.classes {
            let path = class_file_path(used);
            let inputs = self.inputs_with(&path);
            let Some(supplier) =
                inputs.iter().find(|input| java.origin.files.contains(&input.path))
            else {
                continue;
            };

            let first = inputs[0];
            if first.path != supplier.path
                && first.read(&path).is_some_and(|bytes| Some(bytes) != supplier.read(&path))
            {
                log.say(format_args!(
                    "warning: `{}` was read using `{}` from {}, but {} comes earlier and has a \
                     different version of that class",
                    printable(&java.class),
                    printable(used),
                    quoted(&supplier.path),
                    quoted(&first.path),
                ));
            }
        }
    }

    /// If no enum was found, this may be why.
    pub(crate) fn mention_nested_jars(&self, log: &Log) {
        for input in self.inputs.iter().filter(|input| input.is_archive()) {
            let jars = input.reopen().map(|archive| archive.nested_jars()).unwrap_or_default();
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
        found: &'a FoundEnum,
        library: Library,
    ) -> Option<(&'a str, &'static str)> {
        let missing = &found.description.origin.missing_interfaces;
        missing.iter().flat_map(|class| &class.candidates).find_map(|interface| {
            let location = self.locate_class(interface)?;
            Some((interface.as_str(), library.mentioned_in(&location.bytes().ok()?)?))
        })
    }
}
