//! Compares a Rust enum with a Java one, and gives the differences as data. Nothing here is stable
//! API.
//!
//! `order` lists how the names differ. `pairs` finds what each of `mirror_fields` is compared with,
//! and `values`, `lookups` and `json` each add a [`Finding`] for what doesn't pass. The derive has
//! `report` word those as one error, and the command applies their [`Fix`]es.

#![allow(missing_docs, reason = "only the derive and the command use it")]

pub mod advice;
mod edits;
mod finding;
mod json;
mod lookups;
mod order;
mod pairs;
mod path;
mod report;
mod sides;
pub mod spelling;
mod values;

use java_enum_reader::{Description, Detail, Wanted};
use java_enum_syntax::errors::Errors;
use java_enum_syntax::model::{Enum, Mirror, MirrorTarget};

pub use self::finding::{
    ComputedKeys, ComputedValue, ComputedValues, Edit, Finding, Fix, Outcome, OwnKeys,
};
pub use self::json::{JsonError, json_of, library};
pub use self::order::{Change, Difference};
pub use self::pairs::Source;
pub use self::path::{Environment, MirrorPath};
pub use self::report::report;
pub use self::sides::Sides;

pub struct Comparison<'a> {
    pub sides: Sides<'a>,
    /// Among the constants that are not local.
    pub differences: Vec<Difference>,
    /// For each field, where Java has its values, whether or not they are compared.
    pub sources: Vec<Option<Source<'a>>>,
    pub outcome: Outcome,
}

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
pub fn detail(mirror: &Mirror<'_>) -> Detail {
    if mirror.json.is_some()
        || !mirror.lookups.is_empty()
        || mirror.pairings.iter().any(pairs::is_of_method)
    {
        Detail::Everything
    } else if mirror.pairings.is_empty() {
        Detail::Names
    } else {
        Detail::Fields
    }
}

/// `errors` gets what is wrong with the attributes, such as a method that Java doesn't have. `None`
/// if an earlier mistake leaves nothing sure to compare.
pub fn compare<'a>(
    model: &'a Enum<'a>,
    mirror: &'a Mirror<'a>,
    java: &'a Description,
    errors: &mut Errors,
) -> Option<Comparison<'a>> {
    let is_uncertain = model.constants.iter().any(|constant| !constant.is_name_certain);
    let has_misplaced = !model.constants.is_sorted_by_key(|constant| constant.is_local);
    if mirror.target == MirrorTarget::Unknown || is_uncertain || has_misplaced {
        return None;
    }
    let sides = Sides::new(model, mirror, java);
    let mut locals = model.constants.iter().filter(|constant| constant.is_local);
    if let Some(taken) =
        locals.find(|own| java.constants.iter().any(|java| java.name == own.name.value))
    {
        let message = format!(
            "Java has a constant {:?}; remove `mirrors = false` from it, or give it another name",
            taken.name.value
        );
        errors.report(taken.ident, message);
        return None;
    }
    let shared = model.constants.iter().filter(|constant| !constant.is_local);
    let rust_names: Vec<&str> = shared.map(|constant| constant.name.value.as_str()).collect();
    let java_names: Vec<&str> = java.constants.iter().map(|own| own.name.as_str()).collect();
    let pairs = pairs::find(&sides, errors);
    let mut outcome = Outcome::default();
    pairs.iter().for_each(|pair| values::compare(&sides, pair, &mut outcome));
    lookups::compare(&sides, &pairs, &mut outcome, errors);
    json::compare(&sides, &pairs, &mut outcome);
    outcome.findings.sort_by_key(|finding| finding.constant);
    Some(Comparison {
        differences: order::differences(&rust_names, &java_names),
        sources: pairs::sources(&sides, &pairs),
        sides,
        outcome,
    })
}
