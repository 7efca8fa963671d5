//! `mirrors`: compares the enum with its Java source.

mod compare;
mod paste;
mod report;

use java_enum_reader::failure::package;
use java_enum_reader::{Failure, Wanted};

use crate::errors::Errors;
use crate::model::{Enum, Mirror, MirrorTarget};

pub(crate) fn check(model: &Enum<'_>, mirror: &Mirror<'_>, errors: &mut Errors) {
    let wanted = match mirror.target {
        MirrorTarget::Class => Wanted::Class(&model.class),
        MirrorTarget::SimpleName | MirrorTarget::Unknown => {
            Wanted::SimpleName(model.class.binary())
        }
    };
    let is_wanted_certain = mirror.target != MirrorTarget::Unknown;
    match java_enum_reader::read(&mirror.path, wanted) {
        Ok(java)
            if is_wanted_certain
                && model.constants.iter().all(|constant| constant.is_name_certain) =>
        {
            report::drift(model, mirror, &java, errors);
        }
        Ok(_) => {}
        Err(Failure::NoSuchEnum { .. } | Failure::Ambiguous { .. }) if !is_wanted_certain => {}
        Err(failure) => {
            let path = mirror.written.value.escape_debug();
            errors.report(mirror.written, format!("`{path}` {failure}{}", advice(&failure)));
        }
    }
}

fn advice(failure: &Failure) -> String {
    match failure {
        Failure::Missing { .. } => {
            "\nhelp: a relative path starts at the folder of this crate's Cargo.toml".to_owned()
        }
        Failure::OtherPackage { wanted, .. } => {
            format!(", but `class` is in {}; correct `class` or the path", package(wanted))
        }
        Failure::NoSuchEnum { present, .. } if present.total > 0 => {
            format!("; set `class` to one that it has: {present}")
        }
        Failure::Ambiguous { candidates, .. } => format!("; set `class` to one of {candidates}"),
        _ => String::new(),
    }
}
