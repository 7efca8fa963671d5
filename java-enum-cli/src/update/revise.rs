//! Applies a diff to an enum's text.

use std::collections::{BTreeMap, HashMap, HashSet};

use java_enum_mirror::spelling::string;
use java_enum_mirror::{Change, Edits, NewVariant};
use java_enum_syntax::model::{Constant, Order};
use syn::Variant;

use super::body::{Body, Step};
use super::comparison::Comparison;
use super::keys::KeyEdits;
use super::report::Summary;
use super::{hazards, numbers, ordering};
use crate::rust::{Patch, range};

pub(super) struct Revision {
    pub text: String,
    pub summary: Summary,
    /// Those of the variants that are added.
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
    let newline = comparison.newline();
    let body = Body::new(item, newline);
    hazards::check(comparison, &body)?;

    let mut head = Patch::new(item.text, 0..body.start, sides.model.ident.span());
    if let Some(path) = &context.java.counterparts[id].new_path {
        head.replace(range(sides.mirror.path), string(path));
    }
    if diff.is_empty() {
        let text = head.apply()? + &item.text[body.start..];
        return Ok(Revision { text, summary: Summary::default(), identifiers: Vec::new() });
    }

    let arrangement = Arrangement::new(comparison);
    let order = arrangement.order();
    let numbers = numbers::plan(comparison, &order)?;
    if numbers.descends && matches!(sides.model.order, Order::Checked { .. }) {
        ordering::order_by_ordinal(comparison, &mut head)?;
    }

    let mut fronts = Vec::new();
    for (rust, variant) in item.data().variants.iter().enumerate() {
        let mut patch = Patch::new(item.text, body.slots[rust].front.clone(), variant.ident.span());
        if let Some(java) = sides.java_ordinals[rust] {
            edit_variant(
                comparison,
                &sides.model.constants[rust],
                variant,
                &diff.edits[java],
                newline,
                &mut patch,
            );
        }
        match (numbers.edits.get(&rust), &variant.discriminant) {
            (Some(number), Some((_, old))) => patch.replace(range(old), number.clone()),
            (Some(number), None) => {
                patch.insert(body.slots[rust].front.end, format!(" = {number}"))
            }
            (None, _) => {}
        }
        fronts.push(patch.apply()?);
    }

    let new_variants = NewVariant::all(sides, diff);
    let text = head.apply()? + &body.rebuild(&arrangement.steps(comparison, fronts, &new_variants));
    let identifiers = new_variants.into_values().map(|variant| variant.identifier).collect();
    Ok(Revision { text, summary: Summary::new(sides, &order), identifiers })
}

fn edit_variant(
    comparison: &Comparison<'_>,
    constant: &Constant<'_>,
    variant: &Variant,
    edits: &Edits,
    newline: &str,
    patch: &mut Patch<'_>,
) {
    let sides = comparison.sides;
    let mut keys = KeyEdits { aliases: &edits.aliases, ..KeyEdits::default() };
    for (&field, value) in &edits.args {
        let argument = &constant.args[field];
        let Some(text) = sides.spell(value, field) else { continue };
        match sides.written(constant, field) {
            _ if sides.model.discriminant == Some(field) => {}
            Some(written) if written == *value => {}
            _ if argument.is_default => {
                keys.arguments.push(format!("{} = {text}", sides.model.fields[field].ident))
            }
            Some(_) => patch.replace(range(&argument.value), text),
            // The user's own expression stays, for the compiler to check.
            None => {}
        }
    }

    for (key, text) in [("display", &edits.display), ("serde_name", &edits.serde_name)] {
        if let Some(text) = text {
            keys.texts.push((key, text.as_deref()));
        }
    }
    keys.apply(comparison.item, variant, newline, patch);
}

/// Which variants stay where they are, and where the others go.
struct Arrangement {
    /// By the ordinal in Rust.
    stays: Vec<bool>,
    /// What follows the variant of this ordinal, or under `None` what comes first.
    arrivals: HashMap<Option<usize>, Vec<Position>>,
}

impl Arrangement {
    fn new(Comparison { sides, diff, .. }: &Comparison<'_>) -> Self {
        let moves = diff.differences.iter().filter(|difference| difference.change == Change::Moved);
        let moved: HashSet<usize> = moves.map(|difference| difference.rust).collect();
        let stays: Vec<bool> = (0..sides.java_ordinals.len())
            .map(|rust| !sides.is_removed(rust) && !moved.contains(&rust))
            .collect();

        let mut arrivals = HashMap::<_, Vec<_>>::new();
        // Where any order will do, new variants follow the last of Java's.
        let last = sides.java_ordinals.iter().rposition(Option::is_some);
        let mut anchor = last.filter(|_| sides.mirror.ignores_order);
        for (java, rust) in sides.rust_ordinals.iter().enumerate() {
            match *rust {
                Some(_) if sides.mirror.ignores_order => {}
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

    fn steps<'a>(
        &self,
        comparison: &Comparison<'a>,
        mut fronts: Vec<String>,
        new_variants: &'a BTreeMap<usize, NewVariant>,
    ) -> Vec<Step<'a>> {
        let mut place = |position: Position, has_moved: bool| match position {
            Position::Old(ordinal) => {
                Step::Old { ordinal, front: std::mem::take(&mut fronts[ordinal]), has_moved }
            }
            Position::New(java) => {
                Step::New(&new_variants[&java], &comparison.sides.java.constants[java])
            }
        };

        // What stands between the `{` and the first variant stays first.
        let mut steps = Vec::from_iter((!self.stays.is_empty()).then_some(Step::Gap(0)));
        steps.extend(self.after(None).iter().map(|&position| place(position, true)));
        for (rust, &stays) in self.stays.iter().enumerate() {
            if rust > 0 {
                steps.push(Step::Gap(rust));
            }
            steps.push(if stays { place(Position::Old(rust), false) } else { Step::Vacancy(rust) });
            steps.extend(self.after(Some(rust)).iter().map(|&position| place(position, true)));
        }
        steps
    }
}
