//! Words all the differences as one error.

use java_enum_mirror::{Change, Diff, Difference, Kind, Sides, abridged, advice};
use java_enum_reader::printable;
use java_enum_syntax::attr::Derive;
use java_enum_syntax::errors::Errors;
use java_enum_syntax::model::MirrorTarget;
use proc_macro2::Span;
use syn::spanned::Spanned;

use super::help;

const MAX_FINDINGS: usize = 100;

pub(super) fn report(sides: &Sides<'_>, diff: &Diff, is_generated: bool, errors: &mut Errors) {
    if diff.is_empty() {
        return;
    }
    let mut lines = finding_lines(sides, diff);
    lines.extend(help_lines(sides, diff, is_generated));
    let message = lines.join("\n");

    // The error points at the first thing that differs.
    let Some(first) = diff.differences.first() else {
        return errors.report(&diff.findings[0].place, message);
    };
    let constants = &sides.model.constants;
    match constants.get(first.rust).or(constants.last()) {
        Some(constant) => errors.report(constant.ident, message),
        None => errors.report(sides.model.ident, message),
    }
}

fn finding_lines(sides: &Sides<'_>, diff: &Diff) -> Vec<String> {
    let Sides { model, java, .. } = sides;
    let Diff { differences, findings, .. } = diff;
    let verdict = if is_certain(diff) { "differs" } else { "may differ" };
    let class = printable(&java.class);
    let place = sides.place(java.line);
    let ident = model.ident;
    let mut lines = vec![format!("`{ident}` {verdict} from Java's `{class}` ({place})")];

    // For an empty enum, the help lists every constant anyway.
    if model.constants.is_empty() {
        return lines;
    }
    for &found in differences.iter().take(MAX_FINDINGS) {
        lines.push(format!("  {}", difference(sides, found)));
    }
    let room = MAX_FINDINGS.saturating_sub(differences.len());
    for finding in findings.iter().take(room) {
        lines.push(format!("  {}", finding.text));
    }
    let count = differences.len() + findings.len();
    if count > MAX_FINDINGS {
        lines.push(format!("  and {} more", count - MAX_FINDINGS));
    }
    lines
}

fn is_certain(diff: &Diff) -> bool {
    for finding in &diff.findings {
        if !matches!(finding.kind, Kind::Unknown { .. }) {
            return true;
        }
    }
    !diff.differences.is_empty()
}

fn is_fixable(diff: &Diff) -> bool {
    let mut findings = diff.findings.iter();
    !diff.differences.is_empty() || findings.any(|one| one.kind == Kind::Fixable)
}

/// `None` if `update` would skip the enum.
fn how_to_fix(sides: &Sides<'_>, is_generated: bool) -> Option<&'static str> {
    let mirror = sides.mirror;
    let is_mirror = sides.model.derive == Derive::JavaMirror;
    if is_generated {
        Some("this enum is generated, so change what it is generated from")
    } else if is_from_a_macro(mirror.keyword) || is_from_a_macro(mirror.path.span()) {
        Some("a macro declares this enum, so change it by hand")
    } else if is_mirror && sides.removed().next().is_some() {
        None
    } else {
        Some("run `java-enum update` to make the enum match Java")
    }
}

fn help_lines(sides: &Sides<'_>, diff: &Diff, is_generated: bool) -> Vec<String> {
    let Sides { model, java, .. } = sides;
    let mut lines = Vec::new();
    if let (true, Some(help)) = (is_fixable(diff), how_to_fix(sides, is_generated)) {
        lines.push(format!("help: {help}"));
    }
    lines.extend(help::lines(sides, diff));

    let mut for_unknown = Vec::new();
    for finding in &diff.findings {
        if let Kind::Unknown { help, .. } = finding.kind {
            for_unknown.push(help);
        }
    }
    lines.extend(advice::for_unknown(for_unknown, java));

    if model.derive == Derive::JavaEnum
        && sides.mirror.target == MirrorTarget::SimpleName
        && java.class != model.class.binary()
    {
        let attribute = advice::class_line(&java.class);
        lines.push(format!("help: to give the enum Java's class name, add `{attribute}`"));
    }
    lines
}

/// On stable Rust, only a span's `Debug` tells that. It starts with the number of the expansion, or
/// with 0. No format is promised, so this may choose a line of help, and never a verdict.
fn is_from_a_macro(span: Span) -> bool {
    let shown = format!("{span:?}");
    shown.starts_with('#') && !shown.starts_with("#0 ")
}

fn difference(sides: &Sides<'_>, found: Difference) -> String {
    let Difference { change, rust, java } = found;
    let in_rust = format!("{} Rust", at(sides, rust));
    if change == Change::Removed {
        let name = sides.label(rust);
        return format!("removed: `{name}` is {in_rust}, and not in Java");
    }

    let constant = &sides.java.constants[java];
    let name = constant.label();
    let place = sides.place(constant.line);
    let in_java = format!("{} Java ({place})", at(sides, java));
    match change {
        Change::Moved => format!("moved: `{name}` is {in_rust}, but {in_java}"),
        Change::Renamed => {
            let old = sides.label(rust);
            format!("renamed: `{old}`, {in_rust}, is `{name}`, {in_java}")
        }
        _ => {
            let values = values(sides, java);
            format!("added: `{name}` is {in_java}, and missing in Rust{values}")
        }
    }
}

/// A class of constants has no ordinals.
fn at(sides: &Sides<'_>, ordinal: usize) -> String {
    match sides.java.pattern {
        Some(_) => "in".to_owned(),
        None => format!("ordinal {ordinal} in"),
    }
}

/// What the user's functions must give for a new variant.
fn values(sides: &Sides<'_>, java: usize) -> String {
    let mut text = String::new();
    if sides.model.derive != Derive::JavaMirror {
        return text;
    }
    for pair in &sides.pairs {
        if let Ok(value) = pair.column.value(java) {
            let value = abridged(&value.spell());
            text += &format!("; its `{}` is {value}", pair.name);
        }
    }
    text
}
