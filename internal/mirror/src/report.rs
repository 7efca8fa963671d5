//! Words all the differences as one error.

use java_enum_reader::printable;
use java_enum_syntax::attr::Derive;
use java_enum_syntax::errors::Errors;
use java_enum_syntax::model::MirrorTarget;

use crate::diff::{Diff, Kind};
use crate::order::{Change, Difference};
use crate::sides::Sides;
use crate::{advice, help};

const MAX_FINDINGS: usize = 100;

pub fn report(sides: &Sides<'_>, diff: &Diff, errors: &mut Errors) {
    if diff.is_empty() {
        return;
    }
    let Sides { model, java, .. } = sides;
    let Diff { differences, findings, .. } = diff;
    let count = differences.len() + findings.len();
    let mut helps = Vec::new();
    for finding in findings {
        if let Kind::Unknown { help, .. } = finding.kind {
            helps.push(help);
        }
    }

    let verdict = if helps.len() == count { "may differ" } else { "differs" };
    let class = printable(&java.class);
    let mut lines = vec![format!(
        "`{}` {verdict} from Java's `{class}` ({})",
        model.ident,
        sides.place(java.line)
    )];
    if !model.constants.is_empty() {
        let of_names = differences.iter().map(|&found| difference(sides, found));
        let all = of_names.chain(findings.iter().map(|finding| finding.text.clone()));
        lines.extend(all.take(MAX_FINDINGS).map(|line| format!("  {line}")));
        if count > MAX_FINDINGS {
            lines.push(format!("  and {} more", count - MAX_FINDINGS));
        }
    }
    if !differences.is_empty() || findings.iter().any(|finding| finding.kind == Kind::Fixable) {
        lines.push("help: run `java-enum update` to follow Java".to_owned());
    }
    lines.extend(help::lines(sides, diff));
    lines.extend(advice::for_unknown(helps, java));
    if model.derive == Derive::JavaEnum
        && sides.mirror.target == MirrorTarget::SimpleName
        && java.class != model.class.binary()
    {
        lines.push(format!(
            "help: to give the enum Java's class name, add `{}`",
            advice::class_line(&java.class)
        ));
    }

    let message = lines.join("\n");
    match (differences.first(), findings.first()) {
        (None, Some(first)) => errors.report(&first.place, message),
        (first, _) => {
            let concerned =
                first.and_then(|first| model.constants.get(first.rust)).or(model.constants.last());
            errors.report(concerned.map_or(model.ident, |constant| constant.ident), message);
        }
    }
}

fn difference(sides: &Sides<'_>, Difference { change, rust, java }: Difference) -> String {
    let rust_name = || printable(sides.name(rust));
    let java_name = || printable(&sides.java.constants[java].name);
    let in_java =
        || format!("ordinal {java} in Java ({})", sides.place(sides.java.constants[java].line));
    match change {
        Change::Added => format!("added: `{}` is {}, and missing in Rust", java_name(), in_java()),
        Change::Removed => {
            format!("removed: `{}` is ordinal {rust} in Rust, and not in Java", rust_name())
        }
        Change::Moved => {
            format!("moved: `{}` is ordinal {rust} in Rust, but {}", rust_name(), in_java())
        }
        Change::Renamed => {
            format!(
                "renamed: `{}`, ordinal {rust} in Rust, is `{}`, {}",
                rust_name(),
                java_name(),
                in_java()
            )
        }
    }
}
