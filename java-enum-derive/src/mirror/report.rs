//! Words the differences as one error.

use java_enum_reader::Description;
use java_enum_reader::failure::abridged;

use super::compare::{Change, Difference, differences};
use super::paste;
use crate::errors::Errors;
use crate::model::{Enum, Mirror};

const MAX_FINDINGS: usize = 100;
/// A longer list of variants is cut down to the parts that change.
const MAX_WHOLE_LIST: usize = 64;

pub(super) fn drift(
    model: &Enum<'_>,
    mirror: &Mirror<'_>,
    java: &Description,
    errors: &mut Errors,
) {
    let rust_names: Vec<&str> =
        model.constants.iter().map(|constant| constant.name.value.as_str()).collect();
    let java_names: Vec<&str> =
        java.constants.iter().map(|constant| constant.name.as_str()).collect();
    let differences = differences(&rust_names, &java_names);
    let Some(first) = differences.first() else {
        return;
    };

    let file = mirror.path.file_name().unwrap_or_default().to_string_lossy();
    let report =
        Report { model, java, file: file.escape_debug().to_string(), differences: &differences };
    let lines = [report.findings(), report.help(&java_names)].concat();
    let concerned = model.constants.get(first.rust).or(model.constants.last());
    errors.report(concerned.map_or(model.ident, |constant| constant.ident), lines.join("\n"));
}

struct Report<'a> {
    model: &'a Enum<'a>,
    java: &'a Description,
    file: String,
    differences: &'a [Difference],
}

impl Report<'_> {
    fn findings(&self) -> Vec<String> {
        let Self { model, java, file, differences } = self;
        let mut lines = vec![format!(
            "`{}` differs from Java's `{}` ({file}:{})",
            model.ident,
            java.class,
            java.line.unwrap_or(0)
        )];
        if model.constants.is_empty() && differences.len() > MAX_WHOLE_LIST {
            lines.push(format!("  added: all {} constants", differences.len()));
            return lines;
        }
        lines.extend(
            differences.iter().take(MAX_FINDINGS).map(|&difference| self.finding(difference)),
        );
        if differences.len() > MAX_FINDINGS {
            lines.push(format!("  and {} more differences", differences.len() - MAX_FINDINGS));
        }
        lines
    }

    fn finding(&self, Difference { change, rust, java }: Difference) -> String {
        let rust_name = || self.model.constants[rust].name.value.escape_debug();
        let java_name = || abridged(&self.java.constants[java].name);
        let in_java = || {
            format!(
                "ordinal {java} in Java ({}:{})",
                self.file,
                self.java.constants[java].line.unwrap_or(0)
            )
        };
        match change {
            Change::Added => {
                format!("  added: `{}` is {}, and missing in Rust", java_name(), in_java())
            }
            Change::Removed => {
                format!("  removed: `{}` is ordinal {rust} in Rust, and not in Java", rust_name())
            }
            Change::Moved => {
                format!("  moved: `{}` is ordinal {rust} in Rust, but {}", rust_name(), in_java())
            }
            Change::Renamed => {
                format!(
                    "  renamed: `{}`, ordinal {rust} in Rust, is `{}`, {}",
                    rust_name(),
                    java_name(),
                    in_java()
                )
            }
        }
    }

    fn help(&self, java_names: &[&str]) -> Vec<String> {
        let variants = paste::variants(self.model, java_names);
        if variants.is_empty() {
            return vec!["help: remove every variant".to_owned()];
        }
        let mut is_shown = vec![variants.len() <= MAX_WHOLE_LIST; variants.len()];
        for Difference { change, java, .. } in self.differences {
            // A neighbour on each side shows where the change goes.
            let end = java + if *change == Change::Removed { 1 } else { 2 };
            is_shown[java.saturating_sub(1)..end.min(variants.len())].fill(true);
        }
        let mut lines = vec!["help: these variants match Java:".to_owned()];
        for (ordinal, variant) in variants.iter().enumerate() {
            if is_shown[ordinal] {
                lines.push(format!("    {variant}"));
            } else if ordinal == 0 || is_shown[ordinal - 1] {
                lines.push("    // ...".to_owned());
            }
        }
        lines
    }
}
