//! `mirror_fields(code, message = "getMessage()")` and `mirror_lookups(for_code = "forCode")`

use syn::Ident;

use super::Text;
use super::entry::{Entry, EntryReader};

/// A name in Rust, and the one in Java if that is given.
pub type MirrorEntry = (Ident, Option<Text>);

pub(super) fn fields(reader: &mut EntryReader<'_>) -> Vec<MirrorEntry> {
    let usage = r#"`field`, `field = "javaName"` or `field = "javaMethod()"`"#;
    list(reader, usage, |reader| {
        if reader.is_bare() { Some(implied(&reader.entry.key)) } else { reader.text().map(Some) }
    })
}

/// What a name alone stands for in `mirror_fields`, unless that is Java's field of that name.
pub(super) fn implied(name: &Ident) -> Option<Text> {
    let value = "toString()".to_owned();
    if name == "to_string" { Some(Text { value, span: name.span() }) } else { None }
}

pub(super) fn lookups(reader: &mut EntryReader<'_>) -> Vec<MirrorEntry> {
    list(reader, r#"`lookup = "javaFinder"`"#, |reader| reader.text().map(Some))
}

fn list(
    reader: &mut EntryReader<'_>,
    usage: &str,
    java_name: fn(&mut EntryReader<'_>) -> Option<Option<Text>>,
) -> Vec<MirrorEntry> {
    let Some(list) = reader.list() else { return Vec::new() };
    let entries = Entry::split(list.stream(), reader.errors);
    reader.or_show_usage(entries.first());

    let mut names = Vec::new();
    for entry in &entries {
        if let Some(java_name) = java_name(&mut reader.nested(entry, usage)) {
            names.push((entry.key.clone(), java_name));
        }
    }
    names
}
