//! The edits that make the variants match Java, in words. None reprints a variant that the
//! enum already has, since pasting that would lose its attributes.

use std::collections::BTreeMap;

use java_enum_mirror::advice::FOR_A_SPARE_VARIANT;
use java_enum_mirror::{Change, Diff, NewVariant, Sides};
use java_enum_syntax::attr::Derive;
use java_enum_syntax::errors::code_list;
use syn::Ident;

const TO_ALLOW_ANY_ORDER: &str = "to allow any order, add `mirror_order = false`";
const TO_LEAVE_OUT: &str =
    r#"to leave constants out on purpose, add `mirror_except("NAME", "PREFIX_*")`"#;

/// Each edit refers only to variants that the ones before it leave in place.
pub(super) fn lines(sides: &Sides<'_>, diff: &Diff) -> Vec<String> {
    let mut lines = Vec::from_iter(removals(sides, diff));
    lines.extend(placements(sides, diff));
    let is_mirror = sides.model.derive == Derive::JavaMirror;
    if is_mirror || sides.mirror.pattern.is_some() {
        lines.extend(keys_that_allow(diff));
    }
    lines
}

fn removals(sides: &Sides<'_>, diff: &Diff) -> Option<String> {
    if sides.model.derive == Derive::JavaMirror {
        sides.removed().next()?;
        return Some(format!("help: for a variant that Java lacks, {FOR_A_SPARE_VARIANT}"));
    }

    let mut idents = Vec::new();
    for difference in &diff.differences {
        if difference.change == Change::Removed {
            idents.push(sides.model.constants[difference.rust].ident);
        }
    }
    if idents.is_empty() {
        return None;
    }
    Some(format!("help: remove {}", code_list(idents)))
}

/// The variants to move, to rename and to add, in Java's order.
fn placements(sides: &Sides<'_>, diff: &Diff) -> Vec<String> {
    let mut in_javas_order = BTreeMap::new();
    for difference in &diff.differences {
        if difference.change != Change::Removed {
            in_javas_order.insert(difference.java, difference);
        }
    }

    let constants = &sides.model.constants;
    let new_variants = NewVariant::all(sides, diff);
    let mut lines = Vec::new();
    let mut last_added = None;
    for (java, difference) in in_javas_order {
        let previous = (0..java).rfind(|&other| !sides.is_excused[other]);
        let position = position_after(previous, sides, &new_variants);
        let Some(variant) = new_variants.get(&java) else {
            let ident = constants[difference.rust].ident;
            lines.push(format!("help: move `{ident}`, so that it comes {position}"));
            continue;
        };
        if difference.change == Change::Renamed {
            lines.push(rename(constants[difference.rust].ident, variant));
            continue;
        }

        // New variants that come one after another share a heading.
        let is_first = last_added.is_none();
        let is_apart = last_added != previous && !sides.mirror.ignores_order;
        if is_first && constants.is_empty() {
            lines.push("help: add its constants:".to_owned());
        } else if is_first || is_apart {
            lines.push(format!("help: add {position}:"));
        }
        last_added = Some(java);
        lines.push(format!("    {},", variant.on_one_line()));
    }
    lines
}

fn rename(old: &Ident, new: &NewVariant) -> String {
    let mut line = format!("help: rename `{old}` to `{}`", new.identifier);
    if let Some(key) = &new.name_key {
        line += &format!(", with `#[java({})]`", key.on_one_line());
    }
    line
}

/// Where a variant belongs, given the ordinal in Java of the constant before it.
fn position_after(
    previous: Option<usize>,
    sides: &Sides<'_>,
    new_variants: &BTreeMap<usize, NewVariant>,
) -> String {
    if sides.mirror.ignores_order {
        return "anywhere".to_owned();
    }
    let Some(java) = previous else { return "first".to_owned() };
    match sides.rust_ordinals[java] {
        Some(rust) => format!("after `{}`", sides.model.constants[rust].ident),
        None => format!("after `{}`", new_variants[&java].identifier),
    }
}

/// How to tell `JavaMirror` that a difference is meant.
fn keys_that_allow(diff: &Diff) -> Vec<String> {
    let mut has_move = false;
    let mut has_addition = false;
    for difference in &diff.differences {
        match difference.change {
            Change::Moved => has_move = true,
            // What looks like a rename may be an addition and a removal.
            Change::Added | Change::Renamed => has_addition = true,
            Change::Removed => {}
        }
    }

    let mut lines = Vec::new();
    if has_move {
        lines.push(format!("help: {TO_ALLOW_ANY_ORDER}"));
    }
    if has_addition {
        lines.push(format!("help: {TO_LEAVE_OUT}"));
    }
    lines
}
