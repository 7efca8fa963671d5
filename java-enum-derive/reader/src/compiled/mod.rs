//! Reads class files.
//!
//! `parse` and `lower` make a `class` of a few kinds of instruction. The `machine` follows its
//! initialiser: `flow` picks the paths, `step` does each instruction, and `calls` and `fields` decide
//! what is followed and what that leaves in doubt. It is no JVM. What it doesn't model is unknown,
//! and so is whatever that could have changed.

mod calls;
mod class;
mod describe;
mod fields;
mod flow;
mod heap;
mod library;
mod lower;
mod machine;
mod names;
mod parse;
mod pool;
mod step;

use std::path::Path;

use self::machine::Machine;
use crate::{Description, Failure, Location};

pub(crate) fn describe(location: &Location, bytes: &[u8]) -> Result<Description, Failure> {
    let class = parse::class(bytes, &|_| false)?;
    let (own_name, mut origin) = (class.name.clone(), location.origin(true));
    let mut load = |name: &str, is_enum: &dyn Fn(&str) -> bool| {
        let other = beside(location, &own_name, name)?;
        let class = parse::class(&other.bytes().ok()?, is_enum).ok()?;
        if other.on_disk() != location.on_disk() {
            origin.files.push(other.on_disk().to_owned());
        }
        Some(class)
    };
    let description = describe::describe(&mut Machine::new(class, &mut load))?;
    Ok(Description { origin, ..description })
}

/// Where the class path that has the class `own` at `location` would have the class `other`.
fn beside(location: &Location, own: &str, other: &str) -> Option<Location> {
    // A name from a file must not lead out of the class path.
    if other.contains(['.', '\\', ':', '[']) || other.split('/').any(str::is_empty) {
        return None;
    }
    let [own_package, package] =
        [own, other].map(|name| Path::new(name).parent().unwrap_or(Path::new("")));
    let folder = location.path().parent()?;
    let folder = if package == own_package {
        folder.to_owned()
    } else {
        folder
            .ancestors()
            .nth(own_package.iter().count())
            .filter(|_| folder.ends_with(own_package))?
            .join(package)
    };
    let path = folder.join(format!("{}.class", other.rsplit('/').next()?));
    Some(match location {
        Location::File(_) => Location::File(path),
        Location::Entry(archive, _) => {
            Location::Entry(archive.clone(), path.to_str()?.replace('\\', "/"))
        }
    })
}
