mod encodings;
mod hostile;
mod javadoc;
mod json;
mod properties;
mod syntax;
mod values;

use super::{Parsed, ParsedFiles, SourceFile};
use crate::class_path::Home;
use crate::class_path::entries::Entries;
use crate::{Description, Detail, Failure, Location, Wanted};

const TRICKY: &str = include_str!("Tricky.java");

/// Reads a file that has no other beside it.
fn read<T>(
    source: impl AsRef<[u8]>,
    describe: impl FnOnce(SourceFile<'_>) -> Result<T, Failure>,
) -> Result<T, Failure> {
    let location = &Location::File("File.java".into());
    let home = Home { location, class_path: &Entries::default(), rank: 0 };
    let parsed = Parsed::of_source(source.as_ref(), location)?.into();
    describe(SourceFile { parsed, home, cache: &ParsedFiles::default() })
}

/// The enum called `E`.
fn describe(source: impl AsRef<[u8]>) -> Result<Description, Failure> {
    read(source, |file| file.describe(Wanted::SimpleName("E"), Detail::Everything))
}

/// A line for each enum, with its binary name and constants; or else the failure.
fn enums(source: impl AsRef<[u8]>) -> Result<Vec<String>, String> {
    let all =
        read(source, |file| file.describe_all(None)).map_err(|failure| failure.to_string())?;
    let line = |found: &Description| {
        let names: Vec<&str> =
            found.constants.iter().map(|constant| constant.name.as_str()).collect();
        format!("{} [{}]", found.class, names.join(", "))
    };
    Ok(all.iter().map(line).collect())
}

/// What the last constant of `E` has in a field, as Java would write it, or `?` and the reason.
fn last_value(source: impl AsRef<[u8]>, field: &str) -> String {
    let found = describe(source).unwrap();
    let field = found.fields.iter().find(|found| found.column.name == field).expect(field);
    field
        .column
        .value(found.constants.len() - 1)
        .map_or_else(|reason| format!("? {reason}"), |value| value.spell())
}
