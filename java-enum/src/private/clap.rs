//! A constant as a value on a command line.

pub use clap::ValueEnum;
pub use clap::builder::PossibleValue;

use crate::JavaEnum;

/// `details` has each constant's doc comments and its aliases.
pub fn possible_value<E: JavaEnum>(
    constant: &E,
    details: &[(&[&'static str], &[&'static str])],
) -> Option<PossibleValue> {
    let (docs, aliases) = details[constant.ordinal()];
    let help = docs.iter().flat_map(|doc| doc.lines()).map(str::trim).find(|line| !line.is_empty());
    Some(help.into_iter().fold(
        PossibleValue::new(constant.name()).aliases(aliases.iter().copied()),
        PossibleValue::help,
    ))
}
