//! Reads the enums under the given paths, in parallel.

mod copies;
mod found;

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use java_enum_reader::{Archive, Failure, Input, Inputs, Location, Reader};
use rayon::prelude::*;

use self::copies::Copies;
pub(crate) use self::found::FoundEnum;
use crate::log::{Log, quoted};
use crate::options::ConstantsOption;
use crate::progress::Progress;
use crate::walk::FileSearch;

const EXTENSIONS: [&str; 7] = ["aar", "class", "jar", "java", "jmod", "war", "zip"];
const JAVA_FILES: FileSearch = FileSearch {
    follows_links: true,
    // `._` starts the companions that macOS leaves on other systems' disks.
    is_ignored: |entry| {
        entry.file_name() == "META-INF" || entry.file_name().as_encoded_bytes().starts_with(b"._")
    },
    is_wanted: has_java_extension,
};
/// Duplicates are dropped after each batch of this many files, which bounds the memory.
const BATCH: usize = 32;

/// Each class once, by binary name. Each input that can't be read is logged.
pub(crate) fn read(
    paths: &[PathBuf],
    constants: &[ConstantsOption],
    log: &mut Log,
) -> (Vec<FoundEnum>, Inputs) {
    let mut files = Vec::new();
    for (argument, path) in paths.iter().enumerate() {
        for file in JAVA_FILES.files_at(path, log) {
            files.push((argument, file));
        }
    }

    // One that can't be opened gets its error when it is read.
    let opened = files.par_iter().filter_map(|(argument, file)| Input::open(file, *argument).ok());
    let search = EnumSearch {
        inputs: Inputs::new(opened.collect()),
        reader: Reader::default(),
        constants,
        progress: Progress::of_bytes(files.iter().map(|(_, file)| size(file)).sum()),
    };

    let mut copies = Copies::default();
    let mut failures = Vec::new();
    for batch in files.chunks(BATCH) {
        let read: Vec<_> = batch
            .par_iter()
            .map(|(argument, file)| search.read_file(file, *argument, paths[*argument] == *file))
            .collect();

        for ((_, file), results) in batch.iter().zip(read) {
            for result in results {
                match result {
                    Ok(found) => copies.add(found),
                    Err(failure) => failures.push((file, failure)),
                }
            }
        }
    }
    drop(search.progress);

    for (file, failure) in failures {
        log_failure(file, &failure, log);
    }
    (copies.into_chosen(), search.inputs)
}

/// If no enum was found, this may be why.
pub(crate) fn mention_nested_jars(inputs: &Inputs, log: &Log) {
    for path in inputs.archives() {
        let jars = Archive::open(path).map(|archive| archive.nested_jars()).unwrap_or_default();
        if jars.total > 0 {
            let path = quoted(path);
            log.say(format_args!("note: the jars inside {path} are not read; unpack them: {jars}"));
        }
    }
}

fn log_failure(file: &Path, failure: &Failure, log: &mut Log) {
    // A shell's `*` passes a README too, which should not be an error.
    let may_be_java = has_java_extension(file)
        || matches!(
            failure,
            Failure::Unreadable(_) | Failure::Damaged { .. } | Failure::Inside { .. }
        );
    if file.is_file() && !may_be_java {
        log.say(format_args!("skipped: {} {failure}", quoted(file)));
    } else {
        log.error(format_args!("{} {failure}", quoted(file)));
    }
}

struct EnumSearch<'a> {
    inputs: Inputs,
    reader: Reader,
    constants: &'a [ConstantsOption],
    progress: Progress,
}

impl EnumSearch<'_> {
    /// `is_named` is false for a file that was met in a folder.
    fn read_file(
        &self,
        path: &Path,
        argument: usize,
        is_named: bool,
    ) -> Vec<Result<FoundEnum, Failure>> {
        let archive = match open_archive(path) {
            Ok(archive) => archive,
            Err(failure) => return vec![Err(failure)],
        };
        let locations = match &archive {
            Some(archive) => Location::all_in(archive),
            None => vec![Location::File(path.to_owned())],
        };

        let has_classes = archive.as_ref().is_some_and(|archive| archive.has_classes());
        let is_from_a_search = !is_named || archive.is_some();
        let bytes_each = size(path) / locations.len().max(1) as u64;
        let results = locations.par_iter().flat_map_iter(|location| {
            self.progress.advance(bytes_each);
            match (self.enums_at(location, argument), location) {
                (Ok(enums), _) => enums.into_iter().map(Ok).collect(),
                (Err(failure), _)
                    if is_from_a_search && is_template(location, &failure, has_classes) =>
                {
                    Vec::new()
                }
                (Err(failure), Location::Entry(_, name)) => vec![Err(failure.inside(name))],
                (Err(failure), Location::File(_)) => vec![Err(failure)],
            }
        });
        results.collect()
    }

    fn enums_at(&self, location: &Location, argument: usize) -> Result<Vec<FoundEnum>, Failure> {
        let patterns = |class: &str| {
            let wanted = self.constants.iter().filter(|option| option.is_of(class));
            wanted.map(|option| option.pattern.clone()).collect()
        };
        let patterns = if self.constants.is_empty() { None } else { Some(&patterns as _) };

        let stem = location.path().file_stem().unwrap_or_default();
        let declares_no_class = stem == "module-info" || stem == "package-info";
        let mut all = match self.reader.read_all(location, argument, &self.inputs, patterns) {
            Err(Failure::Empty) => Vec::new(),
            Err(_) if declares_no_class && location.on_disk().exists() => Vec::new(),
            result => result?,
        };
        // A class loader finds a class only under its own name.
        all.retain(|java| !java.origin.is_compiled || location.is_place_of(&java.class));

        let mut found = Vec::new();
        for description in all {
            found.push(FoundEnum {
                is_misplaced: !location.is_place_of(&description.class),
                path: location.on_disk().to_owned(),
                argument,
                description,
                ..FoundEnum::default()
            });
        }
        Ok(found)
    }
}

/// Whether a `.java` file that doesn't parse can be skipped, as a code generator's template can.
fn is_template(location: &Location, failure: &Failure, is_among_classes: bool) -> bool {
    !matches!(failure, Failure::Constants(_))
        && location.path().extension() == Some(OsStr::new("java"))
        && (is_among_classes || location.bytes().is_ok_and(|bytes| lacks_enum(&bytes)))
}

/// Whether the word `enum` is nowhere in it. A file with NULs may be UTF-16, and hide the word.
fn lacks_enum(bytes: &[u8]) -> bool {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    let mut words = text.split(|part: char| !part.is_alphanumeric() && part != '_');
    !text.contains('\0') && words.all(|word| word != "enum")
}

fn open_archive(path: &Path) -> Result<Option<Arc<Archive>>, Failure> {
    if !Location::is_archive(path)? {
        return Ok(None);
    }
    Ok(Some(Arc::new(Archive::open(path)?)))
}

fn size(path: &Path) -> u64 {
    path.metadata().map_or(0, |metadata| metadata.len())
}

fn has_java_extension(path: &Path) -> bool {
    path.extension().is_some_and(|extension| EXTENSIONS.iter().any(|known| extension == *known))
}
