//! `mirrors`: compares the enum with its Java source.
//!
//! `file` reads the bytes, `decode` makes them text, `scan` makes that tokens, and `find` makes
//! those an `outline` of the classes. `select` picks the enum, `compare` lists the differences, and
//! `report` and `paste` word them. No stage recurses, and each takes about linear time.

mod compare;
mod decode;
mod failure;
mod file;
mod find;
mod outline;
mod paste;
mod report;
mod scan;
mod select;
#[cfg(test)]
mod tests;

use self::decode::Legacy;
use self::failure::Failure;
use self::outline::Outline;
use self::select::Wanted;
use crate::errors::Errors;
use crate::model::{Enum, Mirror, MirrorTarget};

pub(crate) fn check(model: &Enum<'_>, mirror: &Mirror<'_>, errors: &mut Errors) {
    if let Err(failure) = compare_with_file(model, mirror, errors) {
        let path = mirror.written.value.escape_debug();
        errors.report(mirror.written, format!("`{path}` {failure}"));
    }
}

fn compare_with_file(
    model: &Enum<'_>,
    mirror: &Mirror<'_>,
    errors: &mut Errors,
) -> Result<(), Failure> {
    let file_stem = mirror.path.file_stem().unwrap_or_default().to_string_lossy();
    let outline = read(&file::read(&mirror.path)?, &file_stem)?;
    let wanted = match mirror.target {
        MirrorTarget::Class => Wanted::Class(&model.class),
        MirrorTarget::SimpleName => Wanted::SimpleName(model.class.binary()),
        MirrorTarget::Unknown => return Ok(()),
    };
    let java = select::select(&outline, wanted)?;
    if model.constants.iter().all(|constant| constant.is_name_certain) {
        report::drift(model, mirror, &java, errors);
    }
    Ok(())
}

fn read(bytes: &[u8], file_stem: &str) -> Result<Outline, Failure> {
    let read_as = |legacy: Legacy| find::outline(&decode::decode(bytes, legacy)?, file_stem);
    // In Shift JIS, GBK and Big5, a character's second byte can be a backslash. Taken for one, it
    // leaves a string open.
    read_as(Legacy::SingleByte).or_else(|failure| match std::str::from_utf8(bytes) {
        Ok(_) => Err(failure),
        Err(_) => read_as(Legacy::DoubleByte).map_err(|_| failure),
    })
}
