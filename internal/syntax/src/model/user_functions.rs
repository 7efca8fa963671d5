//! Resolves the user's own functions, which `JavaMirror` compares in a test.

use super::{Counterpart, Pairing, Subject};
use crate::attr::{EnumAttrs, FunctionName};
use crate::errors::Errors;

pub(super) fn pairings<'a>(attrs: &'a EnumAttrs, errors: &mut Errors) -> Vec<Pairing<'a>> {
    let mut pairings = Vec::new();
    for (function, java_name) in &attrs.java_mirror.functions {
        if let Some(counterpart) = Counterpart::parse(java_name.as_ref(), errors) {
            let subject =
                if function.is("discriminant") { Subject::Field(0) } else { Subject::Function };
            pairings.push(Pairing {
                ident: &function.ident,
                function: Some(function),
                subject,
                counterpart,
            });
        }
    }
    pairings
}

/// Each look-up, with the position of the pairing that has its keys.
pub(super) fn lookups<'a>(
    attrs: &'a EnumAttrs,
    pairings: &[Pairing<'_>],
    errors: &mut Errors,
) -> Vec<(&'a FunctionName, usize)> {
    let attrs = &attrs.java_mirror;
    let may_have_lost_one = attrs.is_incomplete || pairings.len() < attrs.functions.len();
    let mut lookups = Vec::new();
    for (function, entry) in &attrs.lookups {
        let name = entry.text();
        match pairings.iter().position(|pairing| pairing.name() == name) {
            Some(position) => lookups.push((function, position)),
            None if may_have_lost_one => {}
            None => {
                let message = format!(
                    "a look-up can only be checked if its keys are; \
                     add `mirror_fields({name} = \"javaName\")`"
                );
                errors.report(&entry.path, message);
            }
        }
    }
    lookups
}
