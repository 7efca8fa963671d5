//! Words all the differences as one error.

use java_enum_mirror::{Change, Diff, Difference, Kind, Sides, abridged, advice};
use java_enum_reader::printable;
use java_enum_syntax::attr::Derive;
use java_enum_syntax::errors::Errors;
use java_enum_syntax::model::MirrorTarget;
use proc_macro2::Span;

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
    let constants = &sides.model.constants;
    if let Some(first) = diff.differences.first() {
        let constant = constants.get(first.rust).or(constants.last());
        errors.report(constant.map_or(sides.model.ident, |constant| constant.ident), message);
    } else {
        errors.report(&diff.findings[0].place, message);
    }
}

fn finding_lines(sides: &Sides<'_>, diff: &Diff) -> Vec<String> {
    let Sides { model, java, .. } = sides;
    let Diff { differences, findings, .. } = diff;
    let is_unsure = differences.is_empty()
        && findings.iter().all(|finding| matches!(finding.kind, Kind::Unknown { .. }));
    let verdict = if is_unsure { "may differ" } else { "differs" };
    let class = printable(&java.class);
    let place = sides.place(java.line);
    let mut lines = vec![format!("`{}` {verdict} from Java's `{class}` ({place})", model.ident)];

    // For an empty enum, the help lists every constant anyway.
    if model.constants.is_empty() {
        return lines;
    }
    let of_names = differences.iter().map(|&found| difference(sides, found));
    let all = of_names.chain(findings.iter().map(|finding| finding.text.clone()));
    lines.extend(all.take(MAX_FINDINGS).map(|line| format!("  {line}")));
    let count = differences.len() + findings.len();
    if count > MAX_FINDINGS {
        lines.push(format!("  and {} more", count - MAX_FINDINGS));
    }
    lines
}

fn help_lines(sides: &Sides<'_>, diff: &Diff, is_generated: bool) -> Vec<String> {
    let Sides { model, java, .. } = sides;
    let mut lines = Vec::new();
    let is_fixable = !diff.differences.is_empty()
        || diff.findings.iter().any(|finding| finding.kind == Kind::Fixable);
    let would_be_skipped = model.derive == Derive::JavaMirror && sides.removed().next().is_some();
    if is_fixable && is_generated {
        lines.push("help: this enum is generated, so change what it is generated from".to_owned());
    } else if is_fixable && is_from_a_macro(sides.mirror.keyword) {
        lines.push("help: a macro declares this enum, so change it by hand".to_owned());
    } else if is_fixable && !would_be_skipped {
        lines.push("help: run `java-enum update` to make the enum match Java".to_owned());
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

/// Only a span's `Debug` tells that. It starts with the number of the expansion, or with 0.
fn is_from_a_macro(span: Span) -> bool {
    let shown = format!("{span:?}");
    shown.starts_with('#') && !shown.starts_with("#0 ")
}

fn difference(sides: &Sides<'_>, Difference { change, rust, java }: Difference) -> String {
    // A class of constants has no ordinals.
    let has_ordinals = sides.java.pattern.is_none();
    let at = |ordinal| if has_ordinals { format!("ordinal {ordinal} in") } else { "in".to_owned() };
    if change == Change::Removed {
        return format!("removed: `{}` is {} Rust, and not in Java", sides.label(rust), at(rust));
    }

    let constant = &sides.java.constants[java];
    let name = constant.label();
    let in_java = format!("{} Java ({})", at(java), sides.place(constant.line));
    match change {
        Change::Moved => format!("moved: `{name}` is {} Rust, but {in_java}", at(rust)),
        Change::Renamed => {
            format!("renamed: `{}`, {} Rust, is `{name}`, {in_java}", sides.label(rust), at(rust))
        }
        _ => format!("added: `{name}` is {in_java}, and missing in Rust{}", values(sides, java)),
    }
}

/// What the user's functions must give for a new variant.
fn values(sides: &Sides<'_>, java: usize) -> String {
    let mut text = String::new();
    for pair in sides.pairs.iter().filter(|_| sides.model.derive == Derive::JavaMirror) {
        if let Ok(value) = pair.column.value(java) {
            text += &format!("; its `{}` is {}", pair.name, abridged(&value.spell()));
        }
    }
    text
}
