//! Keeps each variant's discriminant what it should be, when variants come, go and move.

use std::collections::{HashMap, HashSet};

use java_enum_reader::printable;
use java_enum_syntax::Literal;
use java_enum_syntax::model::{Discriminant, Enum};
use syn::Error;

use super::comparison::Comparison;
use super::hazards::skipped;
use super::revise::Position;

#[derive(Default)]
pub(super) struct Numbers {
    /// Those that must be written on an old variant, by its ordinal in Rust.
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
                let constant = &model.constants[rust];
                let current = if constant.written_discriminant.is_some() {
                    constant.discriminant
                } else {
                    implied
                };
                // The user's own expression stays, for the compiler to check.
                let is_computed =
                    constant.written_discriminant.is_some() && current.value().is_none();
                if !is_computed && current.value() != Some(number) {
                    numbers.edits.extend(
                        sides
                            .spell_discriminant(&Literal::Integer(number))
                            .map(|text| (rust, text)),
                    );
                }
                Discriminant::known(number)
            }
            (Position::New(_), Some(number)) => Discriminant::known(number),
            (Position::Old(rust), None) => kept(comparison, rust, implied)?,
            (Position::New(_), None)
                if is_counting(model, &order[..index]) && !old.contains(&implied) =>
            {
                implied
            }
            (Position::New(java), None) => {
                let reason = format!(
                    "the new constant `{}` would need a discriminant",
                    printable(&sides.java.constants[java].name)
                );
                return Err(skipped(
                    model.ident,
                    &reason,
                    "add its variant with the number that you want, and run this again",
                ));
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
            (sides.java_ordinals[rust]?, constant.discriminant.value().filter(|_| is_mirrored))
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
    let reason = format!("`{}` would get another discriminant", constant.ident);
    Err(skipped(constant.ident, &reason, "write its discriminant out, and run this again"))
}

/// Whether these variants end in a run of implied numbers, which a new one may continue.
fn is_counting(model: &Enum<'_>, variants: &[Position]) -> bool {
    match variants.last() {
        _ if model.discriminant.is_some() => false,
        Some(&Position::Old(rust)) => model.constants[rust].written_discriminant.is_none(),
        Some(Position::New(_)) => true,
        None => false,
    }
}

fn impossible(comparison: &Comparison<'_>, number: Discriminant, fits: bool) -> Error {
    let number = number.offset;
    let (reason, help) = if fits {
        (
            format!("two variants would have the discriminant {number}"),
            "if both are Java's, the numbers need a field in `args`, or a function; if one is yours, renumber it",
        )
    } else {
        (
            format!("its `repr` can't hold the discriminant {number}"),
            "give it a wider `repr`, and run this again",
        )
    };
    skipped(comparison.sides.model.ident, &reason, help)
}
