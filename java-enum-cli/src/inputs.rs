//! Finds the files under the given paths, and reads their enums in parallel.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::sync::Once;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use java_enum_reader::{Archive, Description, Failure, Location, printable};
use rayon::prelude::*;
use walkdir::{DirEntry, WalkDir};

use crate::log::Log;

const EXTENSIONS: [&str; 5] = ["class", "jar", "java", "war", "zip"];
/// Shorter work shows no progress bar.
const PATIENCE: Duration = Duration::from_millis(300);

pub(crate) struct Found {
    pub(crate) description: Description,
    /// The file or archive to mirror.
    pub(crate) path: PathBuf,
    /// Whether mirroring that takes the Cargo feature `jar`.
    pub(crate) needs_jar: bool,
}

/// In the order of the paths. Each input that can't be read is logged.
pub(crate) fn read(paths: &[PathBuf], log: &mut Log) -> Vec<Found> {
    let files: Vec<PathBuf> = paths.iter().flat_map(|path| files_at(path, log)).collect();
    let progress = Progress::new(&files);
    let results: Vec<_> = files.par_iter().map(|file| read_file(file, &progress)).collect();
    progress.bar.finish_and_clear();

    let mut all = Vec::new();
    for (file, results) in files.iter().zip(results) {
        for result in results {
            match result {
                Ok(found) => all.push(found),
                Err(failure) => {
                    let message = format!("`{}` {failure}", file.to_string_lossy().escape_debug());
                    // A shell's `*` names a README too.
                    let is_other_file = file.is_file()
                        && !has_java_extension(file)
                        && !matches!(failure, Failure::Unreadable(_));
                    if is_other_file {
                        log.say(format_args!("skipped: {message}"))
                    } else {
                        log.error(message)
                    }
                }
            }
        }
    }
    all
}

fn files_at(path: &Path, log: &mut Log) -> Vec<PathBuf> {
    if !path.is_dir() {
        return vec![path.to_owned()];
    }
    // Source comes before the class files beside it, since the first wins.
    let order = |entry: &DirEntry| {
        (entry.path().extension() == Some(OsStr::new("class")), entry.file_name().to_owned())
    };
    // `._` starts the companions that macOS leaves on other systems' disks.
    let is_wanted = |entry: &DirEntry| {
        entry.depth() == 0
            || entry.file_name() != "META-INF"
                && !entry.file_name().as_encoded_bytes().starts_with(b"._")
    };
    let walk = WalkDir::new(path)
        .follow_links(true)
        .sort_by(move |left, right| order(left).cmp(&order(right)));
    let mut files = Vec::new();
    for entry in walk.into_iter().filter_entry(is_wanted) {
        match entry {
            Ok(entry) if !entry.file_type().is_dir() && has_java_extension(entry.path()) => {
                files.push(entry.into_path())
            }
            Err(error)
                if error.loop_ancestor().is_none()
                    && error
                        .path()
                        .is_none_or(|path| path.is_dir() || has_java_extension(path)) =>
            {
                log.error(printable(&error.to_string()));
            }
            _ => {}
        }
    }
    files
}

fn has_java_extension(path: &Path) -> bool {
    path.extension().is_some_and(|own| EXTENSIONS.iter().any(|known| own == *known))
}

fn read_file(path: &Path, progress: &Progress) -> Vec<Result<Found, Failure>> {
    let locations = Location::is_archive(path).and_then(|is_archive| match is_archive {
        true => Archive::open(path).map(|archive| archive.all()),
        false => Ok(vec![Location::File(path.to_owned())]),
    });
    let locations = match locations {
        Ok(locations) => locations,
        Err(failure) => return vec![Err(failure)],
    };
    let share = size(path) / locations.len().max(1) as u64;
    let read = |location: &Location| {
        progress.advance(share);
        enums_at(location)
            .map_or_else(|failure| vec![Err(failure)], |all| all.into_iter().map(Ok).collect())
    };
    locations.par_iter().flat_map_iter(read).collect()
}

fn enums_at(location: &Location) -> Result<Vec<Found>, Failure> {
    let entry = match location {
        Location::File(_) => None,
        Location::Entry(_, name) => Some(name),
    };
    let declares_no_class = ["module-info", "package-info"]
        .iter()
        .any(|stem| location.path().file_stem() == Some(OsStr::new(stem)));
    let descriptions = match (location.describe_all(), entry) {
        (Ok(descriptions), _) => descriptions,
        (Err(Failure::Empty), _) => Vec::new(),
        (Err(_), _) if declares_no_class && location.on_disk().exists() => Vec::new(),
        (Err(failure), Some(name)) => {
            return Err(Failure::Inside { name: name.clone(), failure: failure.into() });
        }
        (Err(failure), None) => return Err(failure),
    };
    // A class loader finds a class only under its own name, and so does `mirrors`.
    let is_in_place = |description: &Description| {
        !description.origin.is_compiled
            || entry.is_none_or(|name| {
                name.ends_with(&format!("{}.class", description.class.replace('.', "/")))
            })
    };
    let found = |description: Description| Found {
        needs_jar: description.origin.is_compiled || entry.is_some(),
        path: location.on_disk().to_owned(),
        description,
    };
    Ok(descriptions.into_iter().filter(is_in_place).map(found).collect())
}

fn size(path: &Path) -> u64 {
    path.metadata().map_or(0, |metadata| metadata.len())
}

/// It draws only on a terminal.
struct Progress {
    bar: ProgressBar,
    shown: Once,
}

impl Progress {
    fn new(files: &[PathBuf]) -> Self {
        let bar = ProgressBar::with_draw_target(
            Some(files.iter().map(|file| size(file)).sum()),
            ProgressDrawTarget::hidden(),
        );
        let style = ProgressStyle::with_template("Reading [{bar:40}] {bytes} of {total_bytes}");
        Self {
            bar: bar.with_style(style.expect("the template is valid").progress_chars("=> ")),
            shown: Once::new(),
        }
    }

    fn advance(&self, bytes: u64) {
        self.bar.inc(bytes);
        if !self.shown.is_completed() && self.bar.elapsed() > PATIENCE {
            self.shown.call_once(|| self.bar.set_draw_target(ProgressDrawTarget::stderr()));
        }
    }
}
