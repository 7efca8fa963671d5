//! Runs each comparison, in the order in which they depend on each other.

use std::collections::HashMap;

use java_enum_syntax::errors::{Errors, code_list};
use java_enum_syntax::model::Subject;

use crate::diff::{Cause, Diff, Edits, Finding, Kind};
use crate::sides::Sides;
use crate::spelling::to_literal;
use crate::{constants, json, lookups, matching, order, values};

/// Of the constants that share a finding.
const MAX_NAMED: usize = 5;

/// `errors` gets what is wrong with the attributes, such as a finder that Java doesn't have.
pub fn compare(sides: &Sides<'_>, errors: &mut Errors) -> Diff {
    let mut diff = Diff {
        differences: order::of(sides),
        edits: vec![Edits::default(); sides.java.constants.len()],
        ..Diff::default()
    };

    // Where several of these steps give a field its value, the first counts.
    for pair in sides.pairs.iter().filter(|pair| pair.pairing.subject != Subject::Shown) {
        values::compare(sides, pair, &mut diff);
    }
    constants::compare_discriminants(sides, &mut diff);
    find_stale_exceptions(sides, &mut diff);
    check_for_anything_shared(sides, &mut diff);
    json::compare(sides, &mut diff);
    lookups::compare(sides, &mut diff, errors);
    fill_uncompared_fields(sides, &mut diff);

    // `Display` may show a field, so it depends on all of the above.
    for pair in sides.pairs.iter().filter(|pair| pair.pairing.subject == Subject::Shown) {
        values::compare(sides, pair, &mut diff);
    }

    diff.findings.sort_by_key(|finding| finding.constant);
    merge_findings(sides, &mut diff);
    diff
}

/// An exception that is out of date could hide a constant that Java adds later.
fn find_stale_exceptions(sides: &Sides<'_>, diff: &mut Diff) {
    for pattern in sides.mirror.exceptions {
        if matching::excused_by(pattern, sides.java, &sides.rust_ordinals).is_empty() {
            let text = format!(
                "changed: {:?} in `mirror_except` matches no constant that Rust lacks; \
                     remove it",
                pattern.value
            );
            diff.findings.push(Finding::of_enum(pattern, text, Kind::Manual));
        }
    }
}

fn check_for_anything_shared(sides: &Sides<'_>, diff: &mut Diff) {
    if !sides.is_excused.is_empty() && !sides.is_excused.contains(&false) {
        let text = "every constant is in `mirror_except`, so nothing is compared".to_owned();
        diff.findings.push(Finding::of_enum(sides.model.ident, text, Kind::Manual));
    }
}

fn merge_findings(sides: &Sides<'_>, diff: &mut Diff) {
    let mut others = HashMap::<Cause, Vec<String>>::new();
    diff.findings.retain(|finding| {
        let (Some(cause), Some(rust)) = (&finding.cause, finding.constant) else { return true };
        let names = others.entry(cause.clone()).or_default();
        names.push(sides.label(rust));
        names.len() == 1
    });

    for finding in &mut diff.findings {
        let names = finding.cause.as_ref().and_then(|cause| others.get(cause));
        if let Some([_, names @ ..]) = names.filter(|names| names.len() > 1).map(Vec::as_slice) {
            finding.text += &format!("; likewise {}", code_list(names.iter().take(MAX_NAMED)));
            if names.len() > MAX_NAMED {
                finding.text += &format!(" and {} more", names.len() - MAX_NAMED);
            }
        }
    }
}

/// A new variant takes Java's values even where they are not compared.
fn fill_uncompared_fields(sides: &Sides<'_>, diff: &mut Diff) {
    for java in sides.added() {
        for (field, source) in sides.sources.iter().enumerate() {
            let Some(source) = source else { continue };
            let Ok(value) = source.value(java) else { continue };
            if let Ok(literal) = to_literal(&sides.types[field], value) {
                diff.set_argument(java, field, literal);
            }
        }
    }
}
