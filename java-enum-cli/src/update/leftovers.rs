//! What is still wrong with an enum once it has been revised.

use java_enum_mirror::{Held, Kind, advice};
use java_enum_syntax::attr::Derive;
use java_enum_syntax::errors::Errors;
use java_enum_syntax::model::Subject;
use java_enum_syntax::{Literal, check};
use quote::ToTokens;
use syn::Macro;

use super::comparison::Comparison;
use crate::rust::Problem;

pub(super) struct Leftovers {
    pub problems: Vec<Problem>,
    /// How many values only the compiler can check.
    pub computed: usize,
}

pub(super) fn find(comparison: &Comparison<'_>) -> Leftovers {
    let Comparison { context, id, sides, diff, unpaired, .. } = comparison;
    let mut errors = Errors::default();
    if !diff.differences.is_empty() {
        errors.report(
            sides.model.ident,
            "its variants still differ from Java's; that is a bug in java-enum",
        );
    }
    report_findings(comparison, &mut errors);
    report_arguments(comparison, &mut errors);
    if sides.model.derive == Derive::JavaEnum {
        check::conflicts(sides.model, &mut errors);
    }

    let place = &context.survey.enums[*id].place;
    let problems =
        unpaired.iter().cloned().chain(errors).map(|error| place.problem(&error)).collect();
    let values = diff.computed_values.iter().map(|computed| computed.values.len());
    let keys = diff.computed_keys.iter().map(|computed| computed.constants.len());
    let tested = diff
        .test_cases
        .iter()
        .zip(&sides.mirror.pairings)
        .filter(|(_, pairing)| pairing.subject == Subject::Function);
    let tested = tested.map(|(cases, _)| cases.values.len());
    Leftovers { problems, computed: values.chain(keys).chain(tested).sum() }
}

/// What is unknown for one reason is said once, and not for each constant.
fn report_findings(Comparison { sides, diff, .. }: &Comparison<'_>, errors: &mut Errors) {
    let mut reasons = std::collections::HashSet::new();
    for finding in &diff.findings {
        let help = match &finding.kind {
            Kind::Unknown { reason, help } if !reasons.insert((reason, help)) => continue,
            Kind::Unknown { help, .. } => advice::for_unknown(vec![help], sides.java).join("\n"),
            Kind::Fixable | Kind::Manual => {
                "help: change the enum's attributes by hand, and run this again".to_owned()
            }
        };
        errors.report(&finding.place, format!("{}\n{help}", finding.text));
    }
}

fn report_arguments(Comparison { sides, .. }: &Comparison<'_>, errors: &mut Errors) {
    for constant in &sides.model.constants {
        for (field, argument) in constant.args.iter().enumerate() {
            let problem = match (sides.written(constant, field), sides.held[field]) {
                (None, _) if is_todo(&argument.value) => {
                    "is `todo!()`, as Java can't supply it\nhelp: write its value".to_owned()
                }
                (Some(value), Held::Known(variants)) => {
                    let removed = value.keys().into_iter().find_map(|leaf| match leaf {
                        Literal::Constant(name) if !variants.identifiers.contains_key(name) => {
                            Some(name)
                        }
                        _ => None,
                    });
                    let Some(name) = removed else { continue };
                    format!(
                        "names `{}`, which Java no longer has\nhelp: write another value",
                        java_enum_reader::printable(name)
                    )
                }
                _ => continue,
            };
            errors.report(
                &argument.value,
                format!(
                    "the `{}` of `{}` {problem}",
                    sides.model.fields[field].ident, constant.ident
                ),
            );
        }
    }
}

fn is_todo(value: &impl ToTokens) -> bool {
    syn::parse2(value.to_token_stream()).is_ok_and(|call: Macro| call.path.is_ident("todo"))
}
