//! Reads class files.
//!
//! `file` reduces one to a few kinds of instruction. The `machine` follows those, with the help of
//! `platform` where they call the JDK. It is no JVM: what it doesn't model is unknown, and so is
//! whatever that could have changed. `describe` has it follow the initialiser, and then each method
//! and finder.

mod constants;
mod describe;
mod file;
mod finders;
mod machine;
mod members;
mod names;
mod platform;

use self::file::parse::File;
use self::machine::Machine;
use crate::{Description, Detail, Failure, Listing, Location, Origin, package};

pub(crate) fn describe(
    location: &Location,
    bytes: &[u8],
    detail: Detail<'_>,
) -> Result<Description, Failure> {
    let file = File::open(bytes)?;
    if !file.is_enum && !matches!(detail, Detail::Constants(_)) {
        let class = file.name.replace('/', ".");
        return Err(Failure::NotAnEnum { class, enums: Listing::default() });
    }
    let class = file.decode()?;
    let package = package(&class.name).to_owned();
    let mut origin = Origin { is_compiled: true, ..location.origin() };

    let mut load = |name: &str| {
        let other = location.sibling(&package, &format!("{name}.class"))?;
        let bytes = other.bytes().ok()?;
        if other.on_disk() != location.on_disk() {
            origin.files.push(other.on_disk().to_owned());
        }
        Some(bytes)
    };

    let mut description = match detail {
        Detail::Constants(pattern) => constants::describe(class, pattern, &mut load)?,
        _ => describe::describe(&mut Machine::new(class, &mut load), detail)?,
    };
    let Origin { classes, missing_interfaces, .. } = description.origin;
    origin.files.sort_unstable();
    origin.files.dedup();
    description.origin = Origin { classes, missing_interfaces, ..origin };
    Ok(description)
}
