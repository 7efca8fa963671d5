//! Compares a Rust enum with a Java one. Nothing here is stable API.
//!
//! [`Sides`] matches the constants, and finds what each of `mirror_fields` is compared with. [`compare()`]
//! then gives a [`Diff`] with all that differs, and what each variant should say. The derive
//! words that as one error, and `java-enum update` applies it.

#![allow(missing_docs, reason = "only the derive and the command use it")]

mod addition;
pub mod advice;
mod compare;
mod constants;
mod diff;
mod held;
mod json;
mod json_input;
mod lookups;
mod matching;
mod order;
mod pairs;
mod path;
mod reading;
mod rule;
mod serde_reader;
mod sides;
pub mod spelling;
mod supertypes;
mod table;
mod values;

use java_enum_reader::{Detail, Wanted};
use java_enum_syntax::model::{Enum, Mirror, MirrorTarget};

pub use self::addition::NewVariant;
pub use self::compare::compare;
pub use self::diff::{
    AllowedKeys, Change, ComputedKeys, ComputedValue, ComputedValues, Diff, Difference, Edits,
    Finding, FindingId, Kind,
};
pub use self::held::{Held, Variants};
pub use self::json::{JsonError, json_of, library, not_read_back};
pub use self::pairs::{Pair, type_of};
pub use self::path::MirrorPaths;
pub use self::reading::Reading;
pub use self::rule::{Allowed, Probe, ProbeKind, Rule};
pub use self::sides::{Shared, Sides, abridged};
pub use self::table::{JavaTable, in_json};

/// Which of Java's enums `model` stands for.
pub fn wanted<'a>(model: &'a Enum<'_>, mirror: &Mirror<'_>) -> Wanted<'a> {
    match mirror.target {
        MirrorTarget::Class => Wanted::Class(model.class.binary()),
        MirrorTarget::SimpleName | MirrorTarget::Unknown => {
            Wanted::SimpleName(model.class.binary())
        }
    }
}

/// How much of Java's enum the comparison needs.
pub fn detail<'a>(mirror: &Mirror<'a>) -> Detail<'a> {
    if let Some(pattern) = mirror.pattern {
        Detail::Constants(pattern)
    } else if mirror.json.is_some()
        || !mirror.lookups.is_empty()
        || !mirror.user_finders.is_empty()
        || mirror.pairings.iter().any(pairs::is_of_method)
    {
        Detail::Everything
    } else if mirror.pairings.is_empty() {
        Detail::Names
    } else {
        Detail::Fields
    }
}
