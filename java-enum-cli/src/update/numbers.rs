//! Keeps the discriminants right when variants are added, removed and moved.

use std::collections::{HashMap, HashSet};

use java_enum_syntax::Literal;
use java_enum_syntax::attr::Derive;
use java_enum_syntax::model::{Constant, Discriminant, Enum};
use syn::Fields;

use super::arrangement::Position;
use super::comparison::Comparison;
use super::hazards::skipped;
use crate::rust::has_attribute;
use crate::write::needs_repr;

#[derive(Default)]
pub(super) struct Numbers {
    /// The discriminants that must be written.
    pub written: HashMap<Position, String>,
    /// Whether some variant may have a lower discriminant than the one before it.
    pub may_descend: bool,
    pub needs_repr: bool,
}

/// Fails if a number that Java doesn't decide would change, or would have to be made up.
pub(super) fn plan(comparison: &Comparison<'_>, order: &[Position]) -> syn::Result<Numbers> {
    let Comparison { item, sides, .. } = comparison;
    let model = sides.model;
    let mut numbers = Numbers::default();
    if !has_numbers(model) {
        return Ok(numbers);
    }

    let in_java = java_numbers(comparison);
    let old: HashSet<Discriminant> =
        model.constants.iter().map(|constant| constant.discriminant).collect();
    let is_plain =
        item.data().variants.iter().all(|variant| matches!(variant.fields, Fields::Unit));
    let can_be_written = is_plain || model.repr.is_some();
    let mut owners = HashMap::new();
    let mut previous: Option<Discriminant> = None;
    for (index, &position) in order.iter().enumerate() {
        let implied = Discriminant::after(previous);
        let name = name_at(comparison, position);
        let number = match (position, in_java.get(&position)) {
            (_, Some(&number)) => {
                let is_written = match position {
                    Position::Old(rust) => needs_edit(&model.constants[rust], implied, number),
                    Position::New(_) => can_be_written || implied.value() != Some(number),
                };
                if is_written {
                    numbers.write(comparison, position, number, can_be_written)?;
                }
                Discriminant::known(number)
            }
            (Position::Old(rust), None) => numbers.keep(comparison, rust, implied)?,
            (Position::New(_), None) => {
                if !is_counting(model, &order[..index]) || old.contains(&implied) {
                    let reason = format!("the new constant `{name}` would need a discriminant");
                    let help = "add its variant with the number that you want, and run this again";
                    return Err(skipped(model.ident, &reason, help));
                }
                implied
            }
        };

        let value = number.offset;
        if number.base.is_none() && model.repr.is_some_and(|repr| !repr.holds(value)) {
            let reason = format!("its `repr` can't hold {value}, the discriminant of `{name}`");
            return Err(skipped(
                model.ident,
                &reason,
                "give it a wider `repr`, and run this again",
            ));
        }
        if let Some(owner) = owners.insert(number, name.clone()) {
            let reason = format!("`{owner}` and `{name}` would both have the discriminant {value}");
            let help = "if both numbers come from Java, keep them in a field or a function \
                        instead; if one is yours, change it";
            return Err(skipped(model.ident, &reason, help));
        }

        if let Some(previous) = previous {
            numbers.may_descend |= if previous.base == number.base {
                previous.offset > number.offset
            } else {
                !have_kept_their_order(order[index - 1], position, &numbers)
            };
        }
        previous = Some(number);
    }
    Ok(numbers)
}

impl Numbers {
    /// The discriminant of a variant whose number Java doesn't decide.
    fn keep(
        &mut self,
        comparison: &Comparison<'_>,
        rust: usize,
        implied: Discriminant,
    ) -> syn::Result<Discriminant> {
        let model = comparison.sides.model;
        let constant = &model.constants[rust];
        if constant.written_discriminant.is_some() || implied == constant.discriminant {
            return Ok(constant.discriminant);
        }

        let holds_data = !comparison.item.data().variants[rust].fields.is_empty();
        match (holds_data, model.repr, constant.discriminant.value()) {
            // Nothing can show its number.
            (true, None, _) => Ok(implied),
            // A catch-all such as `Unknown(i16)` follows every addition, so it is pinned.
            (true, _, Some(number)) if constant.is_local => {
                self.write(comparison, Position::Old(rust), number, true)?;
                Ok(constant.discriminant)
            }
            _ => {
                let reason = format!("`{}` would get a different discriminant", constant.ident);
                let help = "give it an explicit discriminant, and run this again";
                Err(skipped(constant.ident, &reason, help))
            }
        }
    }

    fn write(
        &mut self,
        comparison: &Comparison<'_>,
        position: Position,
        number: i128,
        can_be_written: bool,
    ) -> syn::Result<()> {
        let Comparison { item, sides, .. } = comparison;
        self.needs_repr |= sides.model.repr.is_none() && needs_repr(number);
        if !can_be_written || self.needs_repr && has_attribute(&item.input.attrs, "repr") {
            let name = name_at(comparison, position);
            let reason = format!("Rust doesn't allow the discriminant {number} on `{name}` here");
            let help = "give the enum an integer `repr` that holds it, and run this again";
            return Err(skipped(sides.model.ident, &reason, help));
        }

        self.written.insert(position, sides.spell_discriminant(number));
        Ok(())
    }
}

/// Whether the discriminants mean anything. Under `JavaEnum`, a `repr` alone may be there for its
/// size, as `ordinal()` gives the position.
fn has_numbers(model: &Enum<'_>) -> bool {
    model.discriminant.is_some()
        || model.derive == Derive::JavaMirror && model.repr.is_some()
        || model.constants.iter().any(|constant| constant.written_discriminant.is_some())
}

/// For two numbers that only the compiler can compare.
fn have_kept_their_order(first: Position, second: Position, numbers: &Numbers) -> bool {
    let is_rewritten =
        [first, second].iter().any(|position| numbers.written.contains_key(position));
    !is_rewritten && matches!((first, second), (Position::Old(a), Position::Old(b)) if a < b)
}

fn name_at(Comparison { sides, .. }: &Comparison<'_>, position: Position) -> String {
    match position {
        Position::Old(rust) => sides.model.constants[rust].ident.to_string(),
        Position::New(java) => sides.java.constants[java].label(),
    }
}

/// Whether Java's `number` must be written on a variant, which would otherwise get `implied`.
fn needs_edit(constant: &Constant<'_>, implied: Discriminant, number: i128) -> bool {
    if constant.written_discriminant.is_none() {
        return implied.value() != Some(number);
    }
    // The user's own expression stays, for the compiler to check.
    constant.discriminant.value().is_some_and(|written| written != number)
}

/// The discriminants that Java decides.
fn java_numbers(Comparison { sides, diff, .. }: &Comparison<'_>) -> HashMap<Position, i128> {
    let mut numbers = HashMap::new();
    for (&java, &number) in &diff.discriminants {
        numbers
            .insert(sides.rust_ordinals[java].map_or(Position::New(java), Position::Old), number);
    }

    let Some(field) = sides.model.discriminant else { return numbers };
    let getter = &sides.model.fields[field].ident;
    for computed in diff.computed_values.iter().filter(|computed| computed.getter == *getter) {
        for value in &computed.values {
            if let Literal::Integer(number) = value.expected {
                numbers.insert(Position::Old(value.constant), number);
            }
        }
    }

    let is_mirrored = sides.is_mirrored(field);
    for (java, edits) in diff.edits.iter().enumerate() {
        let rust = sides.rust_ordinals[java];
        let number = match (edits.args.get(&field), rust) {
            (Some(&Literal::Integer(number)), _) => Some(number),
            (_, Some(rust)) if is_mirrored && sides.model.constants[rust].mirrors_fields => {
                sides.model.constants[rust].discriminant.value()
            }
            _ => None,
        };
        if let Some(number) = number {
            numbers.insert(rust.map_or(Position::New(java), Position::Old), number);
        }
    }
    numbers
}

/// Whether these variants end in a run of implied numbers, which a new one may continue.
fn is_counting(model: &Enum<'_>, variants: &[Position]) -> bool {
    if model.discriminant.is_some() {
        return false;
    }
    match variants.last() {
        Some(&Position::Old(rust)) => model.constants[rust].written_discriminant.is_none(),
        Some(Position::New(_)) => true,
        None => model.constants.is_empty(),
    }
}
