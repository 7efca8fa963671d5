//! Picks the enum to compare with.

use std::char::REPLACEMENT_CHARACTER;
use std::collections::HashSet;

use super::outline::{Class, JavaConstant, Outline};
use crate::failure::{Failure, Listing, abridged};
use crate::{Constant, Description, MAX_CONSTANTS, Wanted};

const MAX_LISTED: usize = 32;

pub(super) fn select(outline: &Outline, wanted: Wanted<'_>) -> Result<Description, Failure> {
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
            let constants = constants.iter().map(|JavaConstant { name, line }| Constant {
                name: name.clone(),
                line: Some(*line),
            });
            Ok(Description {
                class: outline.binary_name(class),
                line: Some(class.line),
                constants: constants.collect(),
            })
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
