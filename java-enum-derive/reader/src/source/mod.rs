//! Reads Java source.
//!
//! `decode` makes the bytes text, `scan` makes that tokens, `find` makes those an `outline` of the
//! classes, and `select` picks the enum. No stage recurses, and each takes about linear time.

mod decode;
mod find;
mod outline;
mod scan;
mod select;
#[cfg(test)]
mod tests;

use self::decode::Legacy;
use self::outline::Outline;
use crate::{Description, Failure, Wanted};

pub(crate) fn describe(
    bytes: &[u8],
    file_stem: &str,
    wanted: Wanted<'_>,
) -> Result<Description, Failure> {
    select::select(&read(bytes, file_stem)?, wanted)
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
