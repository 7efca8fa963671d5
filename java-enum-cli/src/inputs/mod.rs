//! Reads the enums under the given paths, in parallel.

mod class_path;
mod copies;
mod found;
mod input;

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use java_enum_reader::{Archive, Extras, Failure, Location};
use rayon::prelude::*;

pub(crate) use self::class_path::ClassPath;
use self::copies::Copies;
pub(crate) use self::found::FoundEnum;
use self::input::Input;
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
) -> (Vec<FoundEnum>, ClassPath) {
    let mut files = Vec::new();
    for (argument, path) in paths.iter().enumerate() {
        for file in JAVA_FILES.files_at(path, log) {
            files.push((argument, file));
        }
    }

    let progress = Progress::of_bytes(files.iter().map(|(_, file)| size(file)).sum());
    let mut copies = Copies::default();
    let mut inputs = Vec::new();
    let mut failures = Vec::new();
    for batch in files.chunks(BATCH) {
        let read: Vec<_> = batch
            .par_iter()
            .map(|(argument, file)| {
                read_file(file, paths[*argument] == *file, constants, &progress)
            })
            .collect();

        for ((argument, file), (input, results)) in batch.iter().zip(read) {
            inputs.push(input);
            for result in results {
                match result {
                    Ok(found) => copies.add(*argument, found),
                    Err(failure) => failures.push((file, failure)),
                }
            }
        }
    }
    drop(progress);

    for (file, failure) in failures {
        log_failure(file, &failure, log);
    }
    (copies.into_chosen(), ClassPath::new(inputs))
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

/// `is_named` is false for a file that was met in a folder.
fn read_file(
    path: &Path,
    is_named: bool,
    constants: &[ConstantsOption],
    progress: &Progress,
) -> (Input, Vec<Result<FoundEnum, Failure>>) {
    let archive = match open_archive(path) {
        Ok(archive) => archive,
        Err(failure) => return (Input::new(path, None), vec![Err(failure)]),
    };
    let locations = match &archive {
        Some(archive) => Location::all_in(archive),
        None => vec![Location::File(path.to_owned())],
    };

    let has_classes = archive.as_ref().is_some_and(|archive| archive.has_classes());
    let is_from_a_search = !is_named || archive.is_some();
    let bytes_each = size(path) / locations.len().max(1) as u64;
    let results = locations.par_iter().flat_map_iter(|location| {
        progress.advance(bytes_each);
        match (enums_at(location, constants), location) {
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
    (Input::new(path, archive.as_deref()), results.collect())
}

/// Whether a `.java` file that doesn't parse can be skipped, as a code generator's template can.
fn is_template(location: &Location, failure: &Failure, is_among_classes: bool) -> bool {
    !matches!(failure, Failure::MixedConstants { .. } | Failure::UnreadableSupertype { .. })
        && location.path().extension() == Some(OsStr::new("java"))
        && (is_among_classes || location.bytes().is_ok_and(|bytes| lacks_enum(&bytes)))
}

/// Whether the word `enum` is nowhere in it. A file with NULs may be UTF-16, and hide the word.
fn lacks_enum(bytes: &[u8]) -> bool {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    let mut words = text.split(|part: char| !part.is_alphanumeric() && part != '_');
    !text.contains('\0') && words.all(|word| word != "enum")
}

fn enums_at(location: &Location, constants: &[ConstantsOption]) -> Result<Vec<FoundEnum>, Failure> {
    let patterns = |class: &str| {
        let wanted = constants.iter().filter(|option| option.is_of(class));
        wanted.map(|option| option.pattern.clone()).collect()
    };
    let mut extras = Extras::default();
    if !constants.is_empty() {
        extras.patterns = Some(&patterns);
    }

    let stem = location.path().file_stem().unwrap_or_default();
    let declares_no_class = stem == "module-info" || stem == "package-info";
    let mut descriptions = match java_enum_reader::read_all_with(location, extras) {
        Err(Failure::Empty) => Vec::new(),
        Err(_) if declares_no_class && location.on_disk().exists() => Vec::new(),
        result => result?,
    };
    // A class loader finds a class only under its own name.
    descriptions.retain(|java| !java.origin.is_compiled || location.is_place_of(&java.class));

    let mut found = Vec::new();
    for description in descriptions {
        found.push(FoundEnum {
            needs_jar: description.origin.is_compiled || matches!(location, Location::Entry(..)),
            is_misplaced: !location.is_place_of(&description.class),
            path: location.on_disk().to_owned(),
            description,
            ..FoundEnum::default()
        });
    }
    Ok(found)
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
