//! Picks the enum to compare with.

use std::char::REPLACEMENT_CHARACTER;
use std::collections::HashSet;

use super::failure::{Failure, Listing, abridged};
use super::outline::{Class, JavaConstant, Outline};
use crate::model::{ClassName, MAX_CONSTANTS};

const MAX_LISTED: usize = 32;

#[derive(Clone, Copy)]
pub(super) enum Wanted<'a> {
    Class(&'a ClassName),
    /// At any depth.
    SimpleName(&'a str),
}

pub(super) struct JavaEnum<'a> {
    pub(super) binary_name: String,
    pub(super) line: u32,
    pub(super) constants: &'a [JavaConstant],
}

pub(super) fn select<'a>(
    outline: &'a Outline,
    wanted: Wanted<'_>,
) -> Result<JavaEnum<'a>, Failure> {
    let name = match wanted {
        Wanted::SimpleName(name) => name,
        Wanted::Class(class) if class.package() == outline.package => class.without_package(),
        Wanted::Class(class) => {
            return Err(Failure::OtherPackage {
                declared: abridged(&outline.package),
                wanted: class.package().to_owned(),
            });
        }
    };
    let matches = outline.enums().filter(|(class, _)| match wanted {
        Wanted::Class(_) => outline.is_named(class, name),
        Wanted::SimpleName(_) => class.simple_name() == name,
    });
    let mut unique = matches.clone();
    match (unique.next(), unique.next()) {
        (Some((class, constants)), None) => {
            validate(class, constants)?;
            Ok(JavaEnum { binary_name: outline.binary_name(class), line: class.line, constants })
        }
        (Some(_), Some(_)) => Err(Failure::Ambiguous {
            wanted: name.to_owned(),
            candidates: listing(outline, matches),
        }),
        (None, _) => Err(Failure::NoSuchEnum {
            wanted: name.to_owned(),
            present: listing(outline, outline.enums()),
        }),
    }
}

fn listing<'a>(
    outline: &Outline,
    enums: impl Iterator<Item = (&'a Class, &'a [JavaConstant])> + Clone,
) -> Listing {
    let first = enums.clone().take(MAX_LISTED).map(|(class, _)| outline.binary_name(class));
    Listing { first: first.collect(), total: enums.count() }
}

/// Refuses a list that no Rust enum could mirror.
fn validate(class: &Class, constants: &[JavaConstant]) -> Result<(), Failure> {
    if constants.len() > MAX_CONSTANTS {
        return Err(Failure::TooManyConstants { line: class.line });
    }
    let mut seen = HashSet::with_capacity(constants.len());
    for &JavaConstant { ref name, line } in constants {
        if name.contains(REPLACEMENT_CHARACTER) {
            return Err(Failure::UndecodableName { line });
        }
        if !seen.insert(name) {
            return Err(Failure::NotJava {
                line,
                problem: format!("a second constant `{}`", abridged(name)),
            });
        }
    }
    Ok(())
}
