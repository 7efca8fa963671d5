//! Words all the differences as one error.

use java_enum_reader::rust::Misfit;
use java_enum_reader::{Description, Value, printable};
use syn::ext::IdentExt;

use super::order::{Change, Difference};
use super::values::{Column, Finding, Problem};
use super::{advice, edits};
use crate::errors::Errors;
use crate::model::{Enum, Mirror, MirrorTarget};

const MAX_FINDINGS: usize = 100;
const MAX_VALUE_CHARACTERS: usize = 1000;

pub(super) struct Report<'a> {
    pub(super) model: &'a Enum<'a>,
    pub(super) mirror: &'a Mirror<'a>,
    pub(super) java: &'a Description,
    pub(super) differences: &'a [Difference],
    pub(super) findings: &'a [Finding<'a>],
}

impl Report<'_> {
    pub(super) fn emit(&self, columns: &[Column<'_>], errors: &mut Errors) {
        let Self { model, java, differences, findings, .. } = *self;
        let count = differences.len() + findings.len();
        if count == 0 {
            return;
        }
        let unknown = findings
            .iter()
            .filter(|finding| matches!(finding.problem, Problem::Unknown(_)))
            .count();
        let verdict = if unknown == count { "may differ" } else { "differs" };
        let mut lines = vec![format!(
            "`{}` {verdict} from Java's `{}` ({})",
            model.ident,
            printable(&java.class),
            place(java, java.line)
        )];
        if !model.constants.is_empty() {
            let of_names = differences.iter().map(|&difference| self.difference(difference));
            let of_values = findings.iter().map(|finding| self.finding(finding, columns));
            lines.extend(
                of_names.chain(of_values).take(MAX_FINDINGS).map(|line| format!("  {line}")),
            );
            lines.extend(
                (count > MAX_FINDINGS).then(|| format!("  and {} more", count - MAX_FINDINGS)),
            );
        }
        lines.extend(edits::help(model, java, differences, columns));
        lines.extend((unknown > 0).then(|| ways_out(java)));
        if self.mirror.target == MirrorTarget::SimpleName && java.class != model.class.binary() {
            lines.push(format!(
                "help: to give the enum Java's class name, add `{}`",
                advice::class_line(&java.class)
            ));
        }

        let message = lines.join("\n");
        match (differences.first(), findings.first()) {
            (None, Some(first)) => {
                errors.report(&model.constants[first.rust_ordinal].args[first.field], message)
            }
            (first, _) => {
                let concerned = first
                    .and_then(|first| model.constants.get(first.rust))
                    .or(model.constants.last());
                errors.report(concerned.map_or(model.ident, |constant| constant.ident), message);
            }
        }
    }

    fn difference(&self, Difference { change, rust, java }: Difference) -> String {
        let rust_name = || printable(&self.model.constants[rust].name.value);
        let java_name = || printable(&self.java.constants[java].name);
        let in_java = || {
            format!("ordinal {java} in Java ({})", place(self.java, self.java.constants[java].line))
        };
        match change {
            Change::Added => {
                format!("added: `{}` is {}, and missing in Rust", java_name(), in_java())
            }
            Change::Removed => {
                format!("removed: `{}` is ordinal {rust} in Rust, and not in Java", rust_name())
            }
            Change::Moved => {
                format!("moved: `{}` is ordinal {rust} in Rust, but {}", rust_name(), in_java())
            }
            Change::Renamed => format!(
                "renamed: `{}`, ordinal {rust} in Rust, is `{}`, {}",
                rust_name(),
                java_name(),
                in_java()
            ),
        }
    }

    fn finding(&self, finding: &Finding<'_>, columns: &[Column<'_>]) -> String {
        let (subject, place) = subject(self.model, self.java, finding.java_ordinal, finding.field);
        match &finding.problem {
            Problem::Changed { rust, java } => {
                format!(
                    "changed: {subject} is {} in Rust, but {} in Java ({place})",
                    abridged(rust),
                    abridged(java)
                )
            }
            Problem::Misfit(misfit, value) => {
                let remedy = match misfit {
                    Misfit::Null => "; it needs an `Option`",
                    Misfit::Surrogate => ", as it has a lone surrogate",
                    Misfit::Range | Misfit::Kind => "",
                };
                let (value, ty) = (abridged(&value.spell()), &columns[finding.field].ty);
                format!(
                    "changed: {subject} is {value} in Java ({place}), which `{ty}` can't hold{remedy}"
                )
            }
            Problem::Unknown(reason) => format!("can't tell {subject} ({place}): {reason}"),
        }
    }
}

/// The error for a computed value, should the compiler find that it is not Java's.
pub(super) fn computed_drift(
    model: &Enum<'_>,
    java: &Description,
    ordinal: usize,
    field: usize,
    value: &Value,
) -> String {
    let (subject, place) = subject(model, java, ordinal, field);
    let spelled = abridged(&value.spell());
    match value.unconfirmed() {
        None => format!("{subject} differs from Java's, which is {spelled} ({place})"),
        Some(_) => format!(
            "can't tell whether {subject} is Java's {spelled} ({place}): the names differ, and that \
             is declared in another file, where it may be another name for this constant\n{}",
            ways_out(java)
        ),
    }
}

/// "the `code` of `NONE`", and where Java has that.
fn subject(model: &Enum<'_>, java: &Description, ordinal: usize, field: usize) -> (String, String) {
    let constant = &java.constants[ordinal];
    let subject =
        format!("the `{}` of `{}`", model.fields[field].ident.unraw(), printable(&constant.name));
    (subject, place(java, constant.line))
}

fn ways_out(java: &Description) -> String {
    let compiled = match java.origin.is_compiled {
        true => "",
        false => {
            "\nhelp: or mirror the class file or its jar, with the Cargo feature `jar`, where more is known"
        }
    };
    format!(
        "help: to leave a value unchecked, put `#[java(mirror_fields = false)]` on its constant, or \
         list only the other fields in `mirror_fields(...)`{compiled}"
    )
}

fn place(java: &Description, line: Option<u32>) -> String {
    let file = printable(&java.origin.file_name);
    line.map_or_else(|| file.clone(), |line| format!("{file}:{line}"))
}

fn abridged(value: &str) -> String {
    match value.char_indices().nth(MAX_VALUE_CHARACTERS) {
        Some((end, _)) => format!("{}…", &value[..end]),
        None => value.to_owned(),
    }
}
