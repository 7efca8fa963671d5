//! A constant as a value on a command line.

use alloc::string::String;
use alloc::vec::Vec;

pub use clap::ValueEnum;
pub use clap::builder::PossibleValue;

use crate::JavaEnum;

/// A constant's doc comments, and its aliases.
type Details<'a> = (&'a [&'static str], &'a [&'static str]);

/// `details` has an entry for each constant, which is `None` under `clap = false`.
pub fn possible_value<E: JavaEnum>(
    constant: &E,
    details: &[Option<Details<'_>>],
) -> Option<PossibleValue> {
    let (docs, aliases) = details[constant.ordinal()]?;
    let value = PossibleValue::new(constant.name()).aliases(aliases.iter().copied());
    let help = first_paragraph(docs);
    Some(if help.is_empty() { value } else { value.help(help) })
}

/// On one line, for clap to wrap.
fn first_paragraph(docs: &[&str]) -> String {
    let mut paragraph = Vec::new();
    for line in docs.iter().flat_map(|comment| lines(comment)) {
        if !line.is_empty() {
            paragraph.push(line);
        } else if !paragraph.is_empty() {
            break;
        }
    }
    paragraph.join(" ")
}

/// The trimmed lines of one comment, without the stars that may run down a `/** */`.
fn lines(comment: &str) -> Vec<&str> {
    let mut lines: Vec<&str> = comment.split('\n').map(str::trim).collect();
    let later_lines = &mut lines[1..];
    if later_lines.iter().all(|line| line.is_empty() || line.starts_with('*')) {
        for line in later_lines {
            *line = line.strip_prefix('*').unwrap_or(line).trim_start();
        }
    }
    lines
}
