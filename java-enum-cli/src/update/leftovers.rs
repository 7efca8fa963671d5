//! What is still wrong with an enum once it has been revised.

use std::collections::HashSet;

use java_enum_mirror::{Diff, FindingId, Held, Kind, Sides, advice};
use java_enum_reader::printable;
use java_enum_syntax::attr::Derive;
use java_enum_syntax::errors::Errors;
use java_enum_syntax::model::Constant;
use java_enum_syntax::{Literal, check};
use quote::ToTokens;
use syn::Macro;

use super::comparison::Comparison;
use crate::rust::Problem;

pub(super) struct Leftovers {
    pub problems: Vec<Problem>,
    /// The findings among those.
    pub unsolved: HashSet<FindingId>,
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
    report_arguments(sides, &mut errors);
    if sides.model.derive == Derive::JavaEnum {
        check::conflicts(sides.model, &mut errors);
    }

    let place = &context.survey.enums[*id].place;
    let problems = place.problems(unpaired.iter().cloned().chain(errors));
    let unsolved = diff.findings.iter().filter_map(|finding| finding.id.clone()).collect();
    Leftovers { problems, unsolved, computed: count_computed(diff) }
}

fn count_computed(diff: &Diff) -> usize {
    let mut count = diff.left_to_test + diff.computed_discriminants.len();
    for computed in &diff.computed_values {
        count += computed.values.len();
    }
    for computed in &diff.computed_keys {
        count += computed.constants.len();
    }
    count
}

fn report_findings(Comparison { sides, diff, .. }: &Comparison<'_>, errors: &mut Errors) {
    for finding in &diff.findings {
        let help = match &finding.kind {
            Kind::Unknown { help, .. } => advice::for_unknown(vec![help], sides.java).join("\n"),
            Kind::Fixable | Kind::Stricter | Kind::Manual => {
                "help: change the enum's attributes by hand, and run this again".to_owned()
            }
        };
        errors.report(&finding.place, format!("{}\n{help}", finding.text));
    }
}

fn report_arguments(sides: &Sides<'_>, errors: &mut Errors) {
    for constant in &sides.model.constants {
        for (field, argument) in constant.args.iter().enumerate() {
            if let Some(problem) = argument_problem(sides, constant, field) {
                let name = &sides.model.fields[field].ident;
                errors.report(
                    &argument.value,
                    format!("the `{name}` of `{}` {problem}", constant.ident),
                );
            }
        }
    }
}

fn argument_problem(sides: &Sides<'_>, constant: &Constant<'_>, field: usize) -> Option<String> {
    let Some(value) = sides.written(constant, field) else {
        if is_todo(&constant.args[field].value) {
            return Some(
                "is `todo!()`, because it can't be read from Java\nhelp: write its value"
                    .to_owned(),
            );
        }
        return None;
    };

    let Held::Known(variants) = sides.held[field] else { return None };
    for leaf in value.keys() {
        let Literal::Constant(name) = leaf else { continue };
        if !variants.identifiers.contains_key(name) {
            let name = printable(name);
            return Some(format!(
                "names `{name}`, which Java no longer has\nhelp: write another value"
            ));
        }
    }
    None
}

fn is_todo(value: &impl ToTokens) -> bool {
    syn::parse2(value.to_token_stream()).is_ok_and(|call: Macro| call.path.is_ident("todo"))
}
