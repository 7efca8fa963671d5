//! Keeps the discriminants right when variants are added, removed and moved.

use std::collections::{HashMap, HashSet};

use java_enum_reader::printable;
use java_enum_syntax::Literal;
use java_enum_syntax::model::{Constant, Discriminant, Enum};
use syn::Error;

use super::comparison::Comparison;
use super::hazards::skipped;
use super::revise::Position;

#[derive(Default)]
pub(super) struct Numbers {
    /// The discriminants that must be written on old variants, by the ordinal in Rust.
    pub edits: HashMap<usize, String>,
    /// Whether some variant will have a lower discriminant than the one before it.
    pub descends: bool,
}

/// Fails if a number that Java doesn't decide would change, or would have to be made up.
pub(super) fn plan(comparison: &Comparison<'_>, order: &[Position]) -> syn::Result<Numbers> {
    let sides = comparison.sides;
    let model = sides.model;
    let mut numbers = Numbers::default();
    if model.discriminant.is_none()
        && model.constants.iter().all(|constant| constant.written_discriminant.is_none())
    {
        return Ok(numbers);
    }

    let old: HashSet<Discriminant> =
        model.constants.iter().map(|constant| constant.discriminant).collect();
    let mut taken = HashSet::new();
    let mut previous: Option<Discriminant> = None;
    for (index, &position) in order.iter().enumerate() {
        let implied = Discriminant::after(previous);
        let number = match (position, java_number(comparison, position)) {
            (Position::Old(rust), Some(number)) => {
                if needs_edit(&model.constants[rust], implied, number) {
                    if let Some(text) = sides.spell_discriminant(&Literal::Integer(number)) {
                        numbers.edits.insert(rust, text);
                    }
                }
                Discriminant::known(number)
            }
            (Position::New(_), Some(number)) => Discriminant::known(number),
            (Position::Old(rust), None) => kept(comparison, rust, implied)?,
            (Position::New(java), None) => {
                if !is_counting(model, &order[..index]) || old.contains(&implied) {
                    let name = printable(&sides.java.constants[java].name);
                    let reason = format!("the new constant `{name}` would need a discriminant");
                    let help = "add its variant with the number that you want, and run this again";
                    return Err(skipped(model.ident, &reason, help));
                }
                implied
            }
        };

        let fits = number.value().zip(model.repr).is_none_or(|(value, repr)| repr.holds(value));
        if !taken.insert(number) || !fits {
            return Err(impossible(comparison, number, fits));
        }
        numbers.descends |= previous.is_some_and(|previous| {
            previous.base == number.base && previous.offset > number.offset
        });
        previous = Some(number);
    }
    Ok(numbers)
}

/// Whether Java's `number` must be written on a variant, which would otherwise get `implied`.
fn needs_edit(constant: &Constant<'_>, implied: Discriminant, number: i128) -> bool {
    if constant.written_discriminant.is_none() {
        return implied.value() != Some(number);
    }
    // The user's own expression stays, for the compiler to check.
    constant.discriminant.value().is_some_and(|written| written != number)
}

/// The discriminant that Java decides for a variant, if it does.
fn java_number(
    Comparison { sides, diff, .. }: &Comparison<'_>,
    position: Position,
) -> Option<i128> {
    let field = sides.model.discriminant?;
    let (java, current) = match position {
        Position::Old(rust) => {
            let constant = &sides.model.constants[rust];
            let is_mirrored = sides.is_mirrored(field) && constant.mirrors_fields;
            let current = if is_mirrored { constant.discriminant.value() } else { None };
            (sides.java_ordinals[rust]?, current)
        }
        Position::New(java) => (java, None),
    };
    match diff.edits[java].args.get(&field) {
        Some(&Literal::Integer(number)) => Some(number),
        _ => current,
    }
}

/// The discriminant of a variant that must keep the one it has.
fn kept(
    comparison: &Comparison<'_>,
    rust: usize,
    implied: Discriminant,
) -> syn::Result<Discriminant> {
    let constant = &comparison.sides.model.constants[rust];
    if constant.written_discriminant.is_some() || implied == constant.discriminant {
        return Ok(constant.discriminant);
    }
    // No cast can show the number of a variant that holds data.
    if !comparison.item.data().variants[rust].fields.is_empty() {
        return Ok(implied);
    }
    let reason = format!("`{}` would get a different discriminant", constant.ident);
    Err(skipped(constant.ident, &reason, "give it an explicit discriminant, and run this again"))
}

/// Whether these variants end in a run of implied numbers, which a new one may continue.
fn is_counting(model: &Enum<'_>, variants: &[Position]) -> bool {
    if model.discriminant.is_some() {
        return false;
    }
    match variants.last() {
        Some(&Position::Old(rust)) => model.constants[rust].written_discriminant.is_none(),
        Some(Position::New(_)) => true,
        None => false,
    }
}

fn impossible(comparison: &Comparison<'_>, number: Discriminant, fits: bool) -> Error {
    let ident = comparison.sides.model.ident;
    let number = number.offset;
    if !fits {
        let reason = format!("its `repr` can't hold the discriminant {number}");
        return skipped(ident, &reason, "give it a wider `repr`, and run this again");
    }

    let reason = format!("two variants would have the discriminant {number}");
    let help = "if both numbers come from Java, keep them in a field or a function instead; if \
                one is yours, change it";
    skipped(ident, &reason, help)
}
