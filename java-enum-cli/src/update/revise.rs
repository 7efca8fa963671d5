//! Applies a diff to an enum's text.

use java_enum_mirror::{Edits, NewVariant};

use super::arrangement::{self, Position};
use super::body::EnumBody;
use super::changes::Changes;
use super::comparison::Comparison;
use super::{hazards, keys, numbers, ordering};
use crate::rust::{Patch, range};
use crate::write::REPR;

/// The enum's new text. Fails if it must be skipped.
pub(super) fn revise(comparison: &Comparison<'_>) -> syn::Result<(String, Changes)> {
    let Comparison { context, id, item, sides, diff, .. } = comparison;
    let body = EnumBody::new(item, comparison.newline());
    hazards::check(comparison, &body)?;

    let mut head = Patch::new(item.text, 0..body.start, sides.model.ident.span());
    if let Some(path) = &context.java.counterparts[id].new_path {
        head.replace(range(sides.mirror.path), path.clone());
    }
    if diff.is_empty() {
        return Ok((head.apply()? + &item.text[body.start..], Changes::default()));
    }

    let pieces = arrangement::pieces(comparison);
    let order: Vec<Position> = pieces.iter().filter_map(|piece| piece.variant()).collect();
    hazards::check_order(comparison, &order)?;
    let mut numbers = numbers::plan(comparison, &order)?;
    let mut edits = diff.head.clone();
    if numbers.may_descend && sides.model.checks_order {
        ordering::order_by_ordinal(item, &mut edits, &mut head)?;
    }
    keys::edit(comparison, None, &edits, Vec::new(), &mut head);
    if numbers.needs_repr {
        keys::add_attributes(item, REPR, comparison.newline(), &mut head);
    }

    let mut fronts = Vec::new();
    for (rust, variant) in item.data().variants.iter().enumerate() {
        let front = &body.variants[rust].front;
        let mut patch = Patch::new(item.text, front.clone(), variant.ident.span());
        if let Some(java) = sides.java_ordinals[rust] {
            edit_variant(comparison, rust, &diff.edits[java], &mut patch);
        }
        if let Some(number) = numbers.written.get(&Position::Old(rust)) {
            match &variant.discriminant {
                Some((_, old)) => patch.replace(range(old), number.clone()),
                None => patch.insert(front.end, format!(" = {number}")),
            }
        }
        fronts.push(patch.apply()?);
    }

    let mut new_variants = NewVariant::all(sides, diff);
    for (&java, variant) in &mut new_variants {
        variant.discriminant = numbers.written.remove(&Position::New(java));
    }
    let text =
        head.apply()? + &body.rebuild(&pieces, &fronts, &new_variants, &sides.java.constants);
    Ok((text, Changes::new(comparison, &order)))
}

fn edit_variant(comparison: &Comparison<'_>, rust: usize, edits: &Edits, patch: &mut Patch<'_>) {
    let Comparison { item, sides, .. } = comparison;
    let constant = &sides.model.constants[rust];

    let mut arguments = Vec::new();
    for (&field, value) in &edits.args {
        let Some(text) = sides.spell(value, field) else { continue };
        let written = sides.written(constant, field);
        if sides.model.discriminant == Some(field) || written.as_ref() == Some(value) {
            continue;
        }

        // The user's own expression stays, for the compiler to check.
        let argument = &constant.args[field];
        if argument.is_default {
            arguments.push(format!("{} = {text}", sides.model.fields[field].ident));
        } else if written.is_some() {
            patch.replace(range(&argument.value), text);
        }
    }

    keys::edit(comparison, Some(&item.data().variants[rust]), edits, arguments, patch);
}
