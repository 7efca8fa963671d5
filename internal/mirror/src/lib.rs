//! `mirrors`: compares the enum with Java's, and gives the differences as data.
//!
//! `order` lists how the names differ. `pairs` finds what each of `mirror_fields` is compared with,
//! and `values`, `lookups` and `json` each add a [`Finding`] for what doesn't pass. The derive has
//! `report` word those as one error, and the command applies their [`Fix`]es.

pub mod advice;
mod edits;
mod finding;
mod json;
mod lookups;
mod order;
mod pairs;
mod report;
mod sides;
mod values;

use java_enum_reader::{Description, Detail, Wanted};

pub use self::finding::{
    ComputedKeys, ComputedValue, ComputedValues, Edit, Finding, Fix, Outcome, OwnKeys,
};
pub use self::order::{Change, Difference};
pub use self::pairs::Source;
pub use self::report::report;
pub use self::sides::Sides;
use crate::errors::Errors;
use crate::model::{Enum, Mirror, MirrorTarget};

pub struct Comparison<'a> {
    pub sides: Sides<'a>,
    /// Among the constants that are not local.
    pub differences: Vec<Difference>,
    /// For each field, where Java has its values, whether or not they are compared.
    pub sources: Vec<Option<Source<'a>>>,
    pub outcome: Outcome,
}

impl Mirror<'_> {
    /// Which of Java's enums `model` stands for.
    pub fn wanted<'a>(&self, model: &'a Enum<'_>) -> Wanted<'a> {
        match self.target {
            MirrorTarget::Class => Wanted::Class(&model.class),
            MirrorTarget::SimpleName | MirrorTarget::Unknown => {
                Wanted::SimpleName(model.class.binary())
            }
        }
    }

    /// How much of it the comparison needs.
    pub fn detail(&self) -> Detail {
        if self.json.is_some()
            || !self.lookups.is_empty()
            || self.pairings.iter().any(pairs::is_of_method)
        {
            Detail::Everything
        } else if self.pairings.is_empty() {
            Detail::Names
        } else {
            Detail::Fields
        }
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
