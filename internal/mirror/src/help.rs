//! The edits that bring the variants in step with Java, in words. None reprints a variant that the
//! enum already has, since pasting that would lose its attributes.

use java_enum_syntax::attr::Derive;
use java_enum_syntax::errors::code_list;

use crate::addition::NewVariant;
use crate::diff::Diff;
use crate::order::Change;
use crate::sides::Sides;

/// Each edit refers only to variants that the ones before it leave in place.
pub(crate) fn lines(sides: &Sides<'_>, diff: &Diff) -> Vec<String> {
    let constants = &sides.model.constants;
    let (removed, mut others): (Vec<&_>, Vec<&_>) =
        diff.differences.iter().partition(|difference| difference.change == Change::Removed);
    let mut lines = Vec::new();
    if !removed.is_empty() {
        let idents = removed.iter().map(|difference| constants[difference.rust].ident);
        lines.push(format!("help: remove {}", code_list(idents)));
    }

    let new_variants = NewVariant::all(sides, diff);
    let mut last_added = None;
    others.sort_by_key(|difference| difference.java);
    for difference in others {
        let previous = (0..difference.java).rfind(|&java| !sides.is_excused[java]);
        let position = match previous.map(|java| (java, sides.rust_ordinals[java])) {
            _ if sides.mirror.ignores_order => "anywhere".to_owned(),
            Some((_, Some(rust))) => format!("after `{}`", constants[rust].ident),
            Some((java, None)) => format!("after `{}`", new_variants[&java].identifier),
            None => "first".to_owned(),
        };
        let Some(variant) = new_variants.get(&difference.java) else {
            lines.push(format!(
                "help: move `{}`, so that it comes {position}",
                constants[difference.rust].ident
            ));
            continue;
        };
        if difference.change == Change::Renamed {
            let naming = variant
                .name_key
                .as_ref()
                .map(|key| format!(", with `#[java({key})]`"))
                .unwrap_or_default();
            lines.push(format!(
                "help: rename `{}` to `{}`{naming}",
                constants[difference.rust].ident, variant.identifier
            ));
            continue;
        }

        if constants.is_empty() && last_added.is_none() {
            lines.push("help: add its constants:".to_owned());
        } else if last_added.is_none() || last_added != previous && !sides.mirror.ignores_order {
            lines.push(format!("help: add {position}:"));
        }
        last_added = Some(difference.java);
        lines.push(format!("    {},", variant.on_one_line(None)));
    }
    if sides.model.derive == Derive::JavaMirror {
        lines.extend(keys_that_allow(diff));
    }
    lines
}

/// How to tell `JavaMirror` that a difference is meant.
fn keys_that_allow(diff: &Diff) -> Vec<String> {
    let keys = [
        (Change::Moved, "to allow any order, add `mirror_order = false`"),
        (
            Change::Added,
            r#"to leave constants out on purpose, add `mirror_except("NAME", "PREFIX_*")`"#,
        ),
        (
            Change::Removed,
            r#"to keep a variant, give it Java's `#[java(name = "...")]`, or else `#[java(mirrors = false)]`"#,
        ),
    ];
    let mut lines = Vec::new();
    for (change, help) in keys {
        // What looks like a rename may be an addition and a removal.
        let mut changes = diff.differences.iter().map(|difference| difference.change);
        if changes
            .any(|found| found == change || found == Change::Renamed && change != Change::Moved)
        {
            lines.push(format!("help: {help}"));
        }
    }
    lines
}
