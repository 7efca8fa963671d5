//! Applies a diff to an enum's text.

use std::collections::{BTreeMap, HashMap, HashSet};

use java_enum_mirror::spelling::string;
use java_enum_mirror::{Change, Edits, NewVariant};
use java_enum_reader::JavaConstant;
use java_enum_syntax::model::Order;

use super::body::{EnumBody, Piece};
use super::comparison::Comparison;
use super::keys::KeyEdits;
use super::report::Changes;
use super::{hazards, numbers, ordering};
use crate::rust::{Patch, range};

pub(super) struct Revision {
    pub text: String,
    pub summary: Changes,
    /// The identifiers of the new variants.
    pub identifiers: Vec<String>,
}

/// A variant of the revised enum.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Position {
    /// By its ordinal in Rust.
    Old(usize),
    /// By its ordinal in Java.
    New(usize),
}

/// Fails if the enum must be skipped.
pub(super) fn revise(comparison: &Comparison<'_>) -> syn::Result<Revision> {
    let Comparison { context, id, item, sides, diff, .. } = comparison;
    let body = EnumBody::new(item, comparison.newline());
    hazards::check(comparison, &body)?;

    let mut head = Patch::new(item.text, 0..body.start, sides.model.ident.span());
    if let Some(path) = &context.java.counterparts[id].new_path {
        head.replace(range(sides.mirror.path), string(path));
    }
    if diff.is_empty() {
        let text = head.apply()? + &item.text[body.start..];
        return Ok(Revision { text, summary: Changes::default(), identifiers: Vec::new() });
    }

    let arrangement = Arrangement::new(comparison);
    let order = arrangement.order();
    let numbers = numbers::plan(comparison, &order)?;
    if numbers.descends && matches!(sides.model.order, Order::Checked { .. }) {
        ordering::order_by_ordinal(comparison, &mut head)?;
    }

    let mut fronts = Vec::new();
    for (rust, variant) in item.data().variants.iter().enumerate() {
        let front = &body.variants[rust].front;
        let mut patch = Patch::new(item.text, front.clone(), variant.ident.span());
        if let Some(java) = sides.java_ordinals[rust] {
            edit_variant(comparison, rust, &diff.edits[java], &mut patch);
        }
        if let Some(number) = numbers.edits.get(&rust) {
            match &variant.discriminant {
                Some((_, old)) => patch.replace(range(old), number.clone()),
                None => patch.insert(front.end, format!(" = {number}")),
            }
        }
        fronts.push(patch.apply()?);
    }

    let new_variants = NewVariant::all(sides, diff);
    let pieces = arrangement.pieces(&sides.java.constants, &fronts, &new_variants);
    let text = head.apply()? + &body.rebuild(&pieces);
    let identifiers = new_variants.into_values().map(|variant| variant.identifier).collect();
    Ok(Revision { text, summary: Changes::new(sides, &order), identifiers })
}

fn edit_variant(comparison: &Comparison<'_>, rust: usize, edits: &Edits, patch: &mut Patch<'_>) {
    let Comparison { item, sides, .. } = comparison;
    let constant = &sides.model.constants[rust];

    let mut keys = KeyEdits { aliases: &edits.aliases, ..KeyEdits::default() };
    for (&field, value) in &edits.args {
        let Some(text) = sides.spell(value, field) else { continue };
        let written = sides.written(constant, field);
        if sides.model.discriminant == Some(field) || written.as_ref() == Some(value) {
            continue;
        }

        // The user's own expression stays, for the compiler to check.
        let argument = &constant.args[field];
        if argument.is_default {
            keys.arguments.push(format!("{} = {text}", sides.model.fields[field].ident));
        } else if written.is_some() {
            patch.replace(range(&argument.value), text);
        }
    }

    for (key, text) in [("display", &edits.display), ("serde_name", &edits.serde_name)] {
        if let Some(text) = text {
            keys.texts.push((key, text.as_deref()));
        }
    }
    keys.apply(item, &item.data().variants[rust], comparison.newline(), patch);
}

/// Which variants stay where they are, and where the others go.
struct Arrangement {
    /// By the ordinal in Rust.
    stays: Vec<bool>,
    /// The new and moved variants that follow the one of this ordinal. Under `None`, those that
    /// come first.
    arrivals: HashMap<Option<usize>, Vec<Position>>,
}

impl Arrangement {
    fn new(Comparison { sides, diff, .. }: &Comparison<'_>) -> Self {
        let moves = diff.differences.iter().filter(|difference| difference.change == Change::Moved);
        let moved: HashSet<usize> = moves.map(|difference| difference.rust).collect();
        let stays: Vec<bool> = (0..sides.java_ordinals.len())
            .map(|rust| !sides.is_removed(rust) && !moved.contains(&rust))
            .collect();

        // If any order will do, new variants follow the last one that Java has.
        let ignores_order = sides.mirror.ignores_order;
        let mut anchor = None;
        if ignores_order {
            anchor = sides.java_ordinals.iter().rposition(Option::is_some);
        }

        let mut arrivals = HashMap::<_, Vec<_>>::new();
        for (java, rust) in sides.rust_ordinals.iter().enumerate() {
            match *rust {
                Some(_) if ignores_order => {}
                None if sides.is_excused[java] => {}
                Some(rust) if stays[rust] => anchor = Some(rust),
                Some(rust) => arrivals.entry(anchor).or_default().push(Position::Old(rust)),
                None => arrivals.entry(anchor).or_default().push(Position::New(java)),
            }
        }
        Self { stays, arrivals }
    }

    fn after(&self, anchor: Option<usize>) -> &[Position] {
        self.arrivals.get(&anchor).map_or(&[], Vec::as_slice)
    }

    fn order(&self) -> Vec<Position> {
        let mut order = self.after(None).to_vec();
        for rust in (0..self.stays.len()).filter(|&rust| self.stays[rust]) {
            order.push(Position::Old(rust));
            order.extend(self.after(Some(rust)));
        }
        order
    }

    /// `fronts` has the edited text of each old variant.
    fn pieces<'a>(
        &self,
        constants: &'a [JavaConstant],
        fronts: &'a [String],
        new_variants: &'a BTreeMap<usize, NewVariant>,
    ) -> Vec<Piece<'a>> {
        let arrivals_after = |anchor| {
            self.after(anchor).iter().map(|&position| match position {
                Position::Old(ordinal) => {
                    Piece::Old { ordinal, front: &fronts[ordinal], has_moved: true }
                }
                Position::New(java) => Piece::New(&new_variants[&java], &constants[java]),
            })
        };

        // What stands between the `{` and the first variant stays first.
        let mut pieces = Vec::new();
        if !self.stays.is_empty() {
            pieces.push(Piece::Gap(0));
        }
        pieces.extend(arrivals_after(None));

        for (ordinal, &stays) in self.stays.iter().enumerate() {
            if ordinal > 0 {
                pieces.push(Piece::Gap(ordinal));
            }
            if stays {
                pieces.push(Piece::Old { ordinal, front: &fronts[ordinal], has_moved: false });
            } else {
                pieces.push(Piece::Vacancy(ordinal));
            }
            pieces.extend(arrivals_after(Some(ordinal)));
        }
        pieces
    }
}
