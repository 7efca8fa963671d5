//! What could not be mended in an enum, each with its way out.

use std::collections::{HashMap, HashSet};

use java_enum_mirror::{Change, advice};
use java_enum_reader::printable;
use java_enum_syntax::attr::Expression;
use java_enum_syntax::errors::Errors;
use java_enum_syntax::{RustType, check};
use quote::ToTokens;
use syn::spanned::Spanned;
use syn::visit::Visit;

use super::revision::Revision;
use super::survey;
use super::values::{Spelling, is_todo};
use super::variants::needed_by;

#[derive(Default)]
pub(super) struct Verdict {
    pub(super) problems: Vec<String>,
    /// How many values only the compiler can check.
    pub(super) computed: usize,
}

impl Verdict {
    pub(super) fn of(revision: &Revision<'_>) -> Self {
        let mut verdict = Self::default();
        let outcome = &revision.comparison.outcome;
        let has_drifted = !revision.comparison.differences.is_empty()
            || !outcome.findings.is_empty()
            || revision.counterpart.new_path.is_some();
        match revision.conditional_variant() {
            Some(variant) if has_drifted => {
                let problem = format!(
                    "`{}` is under `cfg`, so the enum is left as it is\nhelp: mend it by hand, or remove the `cfg`",
                    variant.ident
                );
                verdict.add(revision, &variant.ident, &problem);
            }
            Some(_) => {}
            None => {
                verdict.add_removed(revision);
                verdict.add_findings(revision);
                verdict.add_arguments(revision);
                let mut errors = Errors::default();
                check::conflicts(revision.comparison.sides.model, &mut errors);
                let identifier = &revision.declared().identifier;
                verdict.problems.extend(
                    errors
                        .into_iter()
                        .map(|own| survey::describe(revision.source, identifier, &own)),
                );
            }
        }
        verdict
    }

    fn add(&mut self, revision: &Revision<'_>, place: &impl Spanned, problem: &str) {
        let error = syn::Error::new(place.span(), problem);
        self.problems.push(survey::describe(
            revision.source,
            &revision.declared().identifier,
            &error,
        ));
    }

    fn add_removed(&mut self, revision: &Revision<'_>) {
        for difference in
            revision.comparison.differences.iter().filter(|own| own.change != Change::Added)
        {
            let constant = &revision.comparison.sides.model.constants[difference.rust];
            let key = needed_by(revision, difference.rust).unwrap_or("mirrors");
            let problem = format!(
                "Java no longer has `{}`, but `{key}` needs it\nhelp: give `{key}` another constant and run this \
                 again, or keep this one last, with `mirrors = false`",
                printable(&constant.name.value)
            );
            self.add(revision, constant.ident, &problem);
        }
    }

    /// What is unknown for one reason is said once, and not for each constant.
    fn add_findings(&mut self, revision: &Revision<'_>) {
        let mut reasons = HashSet::new();
        for finding in &revision.comparison.outcome.findings {
            let (subject, reason) =
                (finding.text.split(" of `").next(), finding.text.rsplit("): ").next());
            if finding.way_out.is_none() || reasons.insert((subject, reason)) {
                let mut help = advice::for_unknown(finding.way_out, revision.comparison.sides.java);
                help.extend(help.is_empty().then(|| {
                    "help: change the enum's attributes by hand, and run this again".to_owned()
                }));
                self.add(
                    revision,
                    &finding.place,
                    &format!("{}\n{}", finding.text, help.join("\n")),
                );
            }
        }
    }

    fn add_arguments(&mut self, revision: &Revision<'_>) {
        let (model, spellings) = (revision.comparison.sides.model, Spelling::all(revision));
        let mut expected = HashMap::new();
        for computed in &revision.comparison.outcome.computed_values {
            match computed.field {
                Some(field) => {
                    expected.extend(computed.values.iter().map(|own| ((own.constant, field), own)))
                }
                None => self.computed += computed.values.len(),
            }
        }
        for (ordinal, constant) in model.constants.iter().enumerate() {
            for (position, (argument, field)) in constant.args.iter().zip(model.fields).enumerate()
            {
                let (spelling, expected) =
                    (&spellings[position], expected.get(&(ordinal, position)));
                let subject = format!("the `{}` of `{}`", field.ident, constant.ident);
                let problem = match (expected, removed_in(&argument.value, spelling)) {
                    _ if is_todo(argument) => format!(
                        "{subject} is `todo!()`, as Java can't supply it\nhelp: write its value"
                    ),
                    (_, Some(removed)) => format!(
                        "{subject} names `{removed}`, which Java no longer has\nhelp: write another value"
                    ),
                    (Some(expected), None) => match spelling.read(&argument.value) {
                        Some(read) if read != expected.expected => format!(
                            "{}\nhelp: give `{}` that constant",
                            expected.message,
                            spelling.ty.leaf()
                        ),
                        read => {
                            self.computed += usize::from(read.is_none());
                            continue;
                        }
                    },
                    (None, None) => continue,
                };
                self.add(revision, &argument.value, &problem);
            }
        }
    }
}

/// The first variant in a value that has been removed.
fn removed_in(value: &Expression, spelling: &Spelling<'_>) -> Option<String> {
    struct Search<'a>(&'a Spelling<'a>, Option<String>);
    impl Visit<'_> for Search<'_> {
        fn visit_path(&mut self, path: &syn::Path) {
            let removed = self.0.variant(path).filter(|own| own.is_removed);
            self.1 = self.1.take().or(removed.map(|own| own.identifier.clone()));
        }
    }
    let mut search = Search(spelling, None);
    if matches!(spelling.ty.leaf(), RustType::Enum(_)) {
        search.visit_expr(&syn::parse2(value.to_token_stream()).ok()?);
    }
    search.1
}
