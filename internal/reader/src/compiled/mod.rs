//! Reads class files.
//!
//! `file` reduces one to a few kinds of instruction. The `machine` follows those, with the help of
//! `platform` where they call the JDK. It is no JVM: what it doesn't model is unknown, and so is
//! whatever that could have changed. `describe` has it follow the initialiser, and then each method
//! and finder.

pub(crate) mod constants;
mod describe;
pub(crate) mod file;
mod finders;
mod machine;
mod members;
mod names;
mod platform;

use self::file::parse::File;
use self::machine::Machine;
use crate::class_path::ClassLoader;
use crate::{Description, Detail, Failure, Location};

/// Describes an enum. Its origin is left to the caller.
pub(crate) fn describe(
    file: File<'_>,
    detail: Detail<'_>,
    loader: &ClassLoader<'_>,
) -> Result<Description, Failure> {
    let mut load = |name: &str| {
        let file = loader.find(name, "class", &|location| declares(location, name));
        loader.take(file.ok()??).bytes().ok()
    };
    describe::describe(&mut Machine::new(file.decode()?, &mut load), detail)
}

/// A relocated copy of a class has the same path under a prefix, and another name. A damaged file
/// may well be the one.
fn declares(location: &Location, class: &str) -> bool {
    if location.path().with_extension("").as_os_str() == class {
        return true;
    }
    let Ok(bytes) = location.bytes() else { return true };
    File::open(&bytes).ok().is_none_or(|file| file.name == class)
}
