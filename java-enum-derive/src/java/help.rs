//! The edits that make the variants match Java, in words. None reprints a variant that the
//! enum already has, since pasting that would lose its attributes.

use std::collections::BTreeMap;

use java_enum_mirror::advice::FOR_A_SPARE_VARIANT;
use java_enum_mirror::{Change, Diff, NewVariant, Sides};
use java_enum_syntax::attr::Derive;
use java_enum_syntax::errors::code_list;

/// Each edit refers only to variants that the ones before it leave in place.
pub(super) fn lines(sides: &Sides<'_>, diff: &Diff) -> Vec<String> {
    let constants = &sides.model.constants;
    let (removed, mut others): (Vec<&_>, Vec<&_>) =
        diff.differences.iter().partition(|difference| difference.change == Change::Removed);

    let mut lines = Vec::new();
    if sides.model.derive == Derive::JavaMirror {
        if sides.removed().next().is_some() {
            lines.push(format!("help: for a variant that Java lacks, {FOR_A_SPARE_VARIANT}"));
        }
    } else if !removed.is_empty() {
        let idents = removed.iter().map(|difference| constants[difference.rust].ident);
        lines.push(format!("help: remove {}", code_list(idents)));
    }

    let new_variants = NewVariant::all(sides, diff);
    let mut last_added = None;
    others.sort_by_key(|difference| difference.java);
    for difference in others {
        let previous = (0..difference.java).rfind(|&java| !sides.is_excused[java]);
        let position = position_after(previous, sides, &new_variants);
        let Some(variant) = new_variants.get(&difference.java) else {
            let ident = constants[difference.rust].ident;
            lines.push(format!("help: move `{ident}`, so that it comes {position}"));
            continue;
        };
        if difference.change == Change::Renamed {
            let ident = constants[difference.rust].ident;
            let mut line = format!("help: rename `{ident}` to `{}`", variant.identifier);
            if let Some(key) = &variant.name_key {
                line += &format!(", with `#[java({})]`", key.on_one_line());
            }
            lines.push(line);
            continue;
        }

        // New variants that come one after another share a heading.
        if constants.is_empty() && last_added.is_none() {
            lines.push("help: add its constants:".to_owned());
        } else if last_added.is_none() || last_added != previous && !sides.mirror.ignores_order {
            lines.push(format!("help: add {position}:"));
        }
        last_added = Some(difference.java);
        lines.push(format!("    {},", variant.on_one_line()));
    }

    if sides.model.derive == Derive::JavaMirror || sides.mirror.pattern.is_some() {
        lines.extend(keys_that_allow(diff));
    }
    lines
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
    let changes: Vec<Change> =
        diff.differences.iter().map(|difference| difference.change).collect();
    // What looks like a rename may be an addition and a removal.
    let has_rename = changes.contains(&Change::Renamed);

    let mut helps = Vec::new();
    if changes.contains(&Change::Moved) {
        helps.push("to allow any order, add `mirror_order = false`");
    }
    if has_rename || changes.contains(&Change::Added) {
        helps.push(r#"to leave constants out on purpose, add `mirror_except("NAME", "PREFIX_*")`"#);
    }
    helps.iter().map(|help| format!("help: {help}")).collect()
}
