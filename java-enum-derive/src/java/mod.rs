//! Reads the Java enum that `mirrors` names, and reports how ours differs.

pub(crate) mod cases;
mod help;
mod report;

use std::collections::HashSet;
use std::env;
use std::path::PathBuf;
use std::sync::{LazyLock, Mutex, PoisonError};

use java_enum_mirror::{self as mirror, Diff, Kind, MirrorPaths, Sides, advice};
use java_enum_reader::{Description, Detail, EntryFailure, Failure, Reader, printable};
use java_enum_syntax::errors::Errors;
use java_enum_syntax::model::{Enum, Mirror, MirrorTarget};
use proc_macro2::TokenStream;

/// What the comparison leaves to Cargo and to the compiler.
pub(crate) struct Deferred {
    /// The files that Cargo has yet to be told of.
    pub files: Vec<PathBuf>,
    /// The environment variables that the path was made from.
    pub variables: Vec<String>,
    pub diff: Diff,
}

/// One compiler process expands every derive of a crate, so they can share their work.
static READER: LazyLock<Reader> = LazyLock::new(Reader::default);
/// rustc reads a file anew each time that it is told of it.
static TRACKED: LazyLock<Mutex<HashSet<PathBuf>>> = LazyLock::new(Mutex::default);

/// Returns what `expand` writes, unless there is an error.
pub(crate) fn check(
    model: &Enum<'_>,
    expand: fn(&Sides<'_>, &Deferred) -> TokenStream,
    errors: &mut Errors,
) -> Option<TokenStream> {
    let mirror = model.mirror.as_ref()?;
    let crate_folder = PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default());
    let environment = |name: &str| env::var(name).map_err(|error| error.to_string());
    let paths = errors.unless_failed(MirrorPaths::new(mirror.path, &crate_folder, &environment))?;
    let java = read(model, mirror, &paths);
    let java = java.map_err(|failure| report_failure(&failure, mirror, &paths, errors)).ok()?;
    let sides = Sides::new(model, &java, errors)?;
    let mut diff = mirror::compare(&sides, errors);
    diff.findings.retain(|finding| finding.kind != Kind::Stricter);
    report::report(&sides, &diff, is_generated(model), errors);

    let mut tracked = TRACKED.lock().unwrap_or_else(PoisonError::into_inner);
    let files = java.origin.files.iter().filter(|&file| tracked.insert(file.clone()));
    let deferred = Deferred { files: files.cloned().collect(), variables: paths.variables, diff };
    if errors.is_empty() { Some(expand(&sides, &deferred)) } else { None }
}

/// Whether a build script wrote the enum.
#[allow(dead_code, clippy::incompatible_msrv)]
fn is_generated(model: &Enum<'_>) -> bool {
    // Since Rust 1.88, an inherent method hides this one.
    trait LocalFile {
        fn local_file(&self) -> Option<PathBuf> {
            None
        }
    }
    impl LocalFile for proc_macro::Span {}

    let file = model.ident.span().unwrap().local_file();
    file.zip(env::var_os("OUT_DIR")).is_some_and(|(file, folder)| file.starts_with(folder))
}

fn read(
    model: &Enum<'_>,
    mirror: &Mirror<'_>,
    paths: &MirrorPaths,
) -> Result<Description, EntryFailure> {
    let paths = Vec::from_iter(paths.entries.iter().map(|path| path.absolute.as_path()));
    let detail = mirror::detail(mirror);
    let java = READER.read(&paths, mirror::wanted(model, mirror), detail)?;

    // The help for a new constant offers `args`, even where they are not compared.
    let in_rust = model.constants.iter().filter(|constant| !constant.is_local);
    let has_drifted = in_rust.map(|constant| constant.name.value.as_str()).ne(java.names());
    if has_drifted && detail == Detail::Names && !model.fields.is_empty() {
        return READER.read(&paths, mirror::wanted(model, mirror), Detail::Fields);
    }
    Ok(java)
}

fn report_failure(
    EntryFailure { entry, failure }: &EntryFailure,
    mirror: &Mirror<'_>,
    paths: &MirrorPaths,
    errors: &mut Errors,
) {
    let path = &paths.entries[*entry];
    let is_about_class = matches!(
        failure,
        Failure::NoSuchEnum { .. } | Failure::Ambiguous { .. } | Failure::ClassNeeded { .. }
    );
    // A mistake in `class` has been reported already.
    if is_about_class && mirror.target == MirrorTarget::Unknown {
        return;
    }

    let mut message = format!("`{}` {failure}", printable(&path.text.value));
    if let Some(help) = advice::for_failure(failure, mirror.target) {
        message += &format!("\nhelp: {help}");
    }
    errors.report(&path.text, message);
}
