//! Picks the enum that is wanted.

use super::outline::{ClassId, Outline};
use crate::failure::{Failure, Listing};
use crate::java::binary_name::{package, without_package};
use crate::{Detail, Wanted, printable};

pub(super) fn select(
    outline: &Outline,
    wanted: Wanted<'_>,
    detail: Detail<'_>,
) -> Result<ClassId, Failure> {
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

    let all = Vec::from_iter(0..outline.classes.len());
    let mut matches = all.clone();
    matches.retain(|&class| match wanted {
        Wanted::Class(_) => outline.is_named(class, name),
        Wanted::SimpleName(_) => outline.classes[class].simple_name() == name,
    });

    let takes_any_class = matches!(detail, Detail::Constants(_));
    let namesake = matches.first().copied();
    matches.retain(|&class| takes_any_class || outline.classes[class].constants.is_some());

    let enums = listing(outline, outline.enums().collect());
    // A simple name is only the Rust enum's, which may well stand for one inside this class.
    let is_meant = matches!(wanted, Wanted::Class(_)) || enums.total == 0;
    let wanted = name.to_owned();
    match (&matches[..], namesake) {
        (&[class], _) => Ok(class),
        ([], _) if takes_any_class => {
            let nearest = listing(outline, all);
            Err(Failure::NoSuchClass { wanted, nearest, nested_jars: Listing::default() })
        }
        ([], Some(class)) if is_meant => {
            Err(Failure::NotAnEnum { class: outline.binary_name(class), enums })
        }
        ([], _) => Err(Failure::NoSuchEnum { wanted, present: enums }),
        _ => Err(Failure::Ambiguous { wanted, candidates: listing(outline, matches) }),
    }
}

fn listing(outline: &Outline, classes: Vec<ClassId>) -> Listing {
    Listing::new(classes.into_iter().map(|class| outline.binary_name(class)))
}
