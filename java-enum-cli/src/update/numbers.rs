//! Keeps each variant's discriminant what it should be, when variants come, go and move.

use std::collections::{HashMap, HashSet};

use java_enum_syntax::model::Discriminant;

use super::comparison::Comparison;
use super::hazards::skipped;
use super::patch::Patch;
use super::revise::Position;

/// The discriminants that must be written, by the ordinal in Rust. Fails if a number that Java
/// doesn't decide would change, or would have to be made up.
pub(super) fn to_write(
    comparison: &Comparison<'_>,
    order: &[Position],
    _head: &mut Patch<'_>,
) -> syn::Result<HashMap<usize, String>> {
    let model = comparison.sides.model;
    if model.constants.iter().all(|constant| constant.written_discriminant.is_none()) {
        return Ok(HashMap::new());
    }

    let old: HashSet<Discriminant> =
        model.constants.iter().map(|constant| constant.discriminant).collect();
    let mut previous = None;
    let mut is_counting = false;
    for &position in order {
        let implied = Discriminant::after(previous);
        match position {
            Position::Old(rust) => {
                let constant = &model.constants[rust];
                is_counting = constant.written_discriminant.is_none();
                if is_counting && implied != constant.discriminant {
                    let reason = format!("`{}` would get another discriminant", constant.ident);
                    return Err(skipped(
                        constant.ident,
                        &reason,
                        "write its discriminant out, and run this again",
                    ));
                }
                previous = Some(constant.discriminant);
            }
            // It can only continue a run of implied numbers.
            Position::New(_) if is_counting && !old.contains(&implied) => previous = Some(implied),
            Position::New(java) => {
                let reason = format!(
                    "the new constant `{}` would need a discriminant",
                    java_enum_reader::printable(&comparison.sides.java.constants[java].name)
                );
                return Err(skipped(
                    model.ident,
                    &reason,
                    "add its variant with the number that you want, and run this again",
                ));
            }
        }
    }
    Ok(HashMap::new())
}
