//! Reads class files.
//!
//! `file` reduces one to a few kinds of instruction. The `machine` follows those, with the help of
//! `platform` where they call the JDK. It is no JVM: what it doesn't model is unknown, and so is
//! whatever that could have changed. `describe` has it follow the initialiser, and then each method
//! and finder.

mod describe;
mod file;
mod finders;
mod machine;
mod members;
mod names;
mod platform;

use self::file::member::package_path;
use self::file::parse;
use self::machine::Machine;
use crate::{Description, Detail, Failure, Location, Origin};

pub(crate) fn describe(
    location: &Location,
    bytes: &[u8],
    detail: Detail,
) -> Result<Description, Failure> {
    let class = parse::enum_class(bytes)?;
    let package = package_path(&class.name).to_owned();
    let mut origin = Origin { is_compiled: true, ..location.origin() };

    let mut load = |name: &str| {
        let other = location.sibling(&package, &format!("{name}.class"))?;
        let bytes = other.bytes().ok()?;
        if other.on_disk() != location.on_disk() {
            origin.files.push(other.on_disk().to_owned());
        }
        Some(bytes)
    };

    let mut description = describe::describe(&mut Machine::new(class, &mut load), detail)?;
    let Origin { classes, missing_interfaces, .. } = description.origin;
    origin.files.sort_unstable();
    origin.files.dedup();
    description.origin = Origin { classes, missing_interfaces, ..origin };
    Ok(description)
}
