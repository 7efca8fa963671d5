//! Picks the enum that is wanted.

use super::outline::{ClassId, Outline};
use crate::failure::{Failure, Listing};
use crate::java::binary_name::{package, without_package};
use crate::{Wanted, printable};

pub(super) fn select(outline: &Outline, wanted: Wanted<'_>) -> Result<ClassId, Failure> {
    let name = match wanted {
        Wanted::SimpleName(name) => name,
        Wanted::Class(class) if package(class) == outline.package => without_package(class),
        Wanted::Class(class) => {
            return Err(Failure::OtherPackage {
                declared: printable(&outline.package),
                wanted: package(class).to_owned(),
            });
        }
    };

    let mut matches: Vec<ClassId> = outline.enums().collect();
    matches.retain(|&class| match wanted {
        Wanted::Class(_) => outline.is_named(class, name),
        Wanted::SimpleName(_) => outline.classes[class].simple_name() == name,
    });

    let wanted = name.to_owned();
    match matches[..] {
        [class] => Ok(class),
        [] => Err(Failure::NoSuchEnum {
            wanted,
            present: listing(outline, outline.enums().collect()),
        }),
        _ => Err(Failure::Ambiguous { wanted, candidates: listing(outline, matches) }),
    }
}

fn listing(outline: &Outline, classes: Vec<ClassId>) -> Listing {
    Listing::new(classes.into_iter().map(|class| outline.binary_name(class)))
}
