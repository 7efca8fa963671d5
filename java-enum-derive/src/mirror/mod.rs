//! `mirrors`: compares the enum with Java's.
//!
//! The reader describes Java's enum. `order` lists how the names differ and `values` how the
//! fields do, `report` words that as one error, and `edits` says how to mend it.

mod advice;
mod edits;
mod order;
mod report;
mod values;

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::{LazyLock, Mutex, PoisonError};

use java_enum_reader::{Description, Detail, Failure, Reader, Wanted, printable};

pub(crate) use self::values::ComputedField;
use crate::errors::Errors;
use crate::model::{Enum, Mirror, MirrorTarget};

/// What the comparison leaves to the compiler.
#[derive(Default)]
pub(crate) struct Deferred {
    /// The files that Cargo has yet to be told of.
    pub(crate) files: Vec<PathBuf>,
    pub(crate) computed: Vec<ComputedField>,
}

/// One compiler process expands every derive of a crate, so they can share their work.
static READER: LazyLock<Mutex<Reader>> = LazyLock::new(Mutex::default);
/// rustc reads a file anew each time that it is told of it.
static TRACKED: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());

pub(crate) fn check(model: &Enum<'_>, mirror: &Mirror<'_>, errors: &mut Errors) -> Deferred {
    compare(model, mirror, errors).unwrap_or_else(|failure| {
        let is_about_class = matches!(
            failure,
            Failure::NoSuchEnum { .. } | Failure::Ambiguous { .. } | Failure::ClassNeeded { .. }
        );
        if !(is_about_class && mirror.target == MirrorTarget::Unknown) {
            let path = &mirror.written.text;
            let help =
                advice::for_failure(&failure, mirror.target).map(|help| format!("\nhelp: {help}"));
            errors.report(
                path,
                format!("`{}` {failure}{}", printable(&path.value), help.unwrap_or_default()),
            );
        }
        Deferred::default()
    })
}

fn compare(
    model: &Enum<'_>,
    mirror: &Mirror<'_>,
    errors: &mut Errors,
) -> Result<Deferred, Failure> {
    let mut java = read(
        model,
        mirror,
        if mirror.fields.is_empty() { Detail::Names } else { Detail::Everything },
    )?;
    if mirror.target == MirrorTarget::Unknown
        || model.constants.iter().any(|constant| !constant.is_name_certain)
    {
        return Ok(Deferred::default());
    }
    let rust_names: Vec<&str> =
        model.constants.iter().map(|constant| constant.name.value.as_str()).collect();
    let java_names: Vec<&str> =
        java.constants.iter().map(|constant| constant.name.as_str()).collect();
    let differences = order::differences(&rust_names, &java_names);
    if !differences.is_empty() && mirror.fields.is_empty() && !model.fields.is_empty() {
        // The help offers `args` even where they are not compared.
        java = read(model, mirror, Detail::Everything)?;
    }
    let columns = values::pair(model, mirror, &java, errors);
    let (findings, computed) = values::compare(model, &java, &columns);
    report::Report { model, mirror, java: &java, differences: &differences, findings: &findings }
        .emit(&columns, errors);

    let mut tracked = TRACKED.lock().unwrap_or_else(PoisonError::into_inner);
    let files = java.origin.files.into_iter().filter(|file| tracked.insert(file.clone())).collect();
    Ok(Deferred { files, computed })
}

fn read(model: &Enum<'_>, mirror: &Mirror<'_>, detail: Detail) -> Result<Description, Failure> {
    let wanted = match mirror.target {
        MirrorTarget::Class => Wanted::Class(&model.class),
        MirrorTarget::SimpleName | MirrorTarget::Unknown => {
            Wanted::SimpleName(model.class.binary())
        }
    };
    READER.lock().unwrap_or_else(PoisonError::into_inner).read(&mirror.path, wanted, detail)
}
