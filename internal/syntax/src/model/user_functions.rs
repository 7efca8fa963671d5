//! Resolves the user's own functions, which `JavaMirror` compares in a test.

use super::{Counterpart, Pairing, Subject};
use crate::attr::{EnumAttrs, FunctionName, LookupKeys};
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
    pairings: &mut Vec<Pairing<'a>>,
    errors: &mut Errors,
) -> Vec<(&'a FunctionName, usize)> {
    let attrs = &attrs.java_mirror;
    let may_have_lost_one = attrs.is_incomplete || pairings.len() < attrs.functions.len();
    let mut lookups = Vec::new();
    for (function, keys) in &attrs.lookups {
        let entry = match keys {
            LookupKeys::Entry(entry) => entry,
            LookupKeys::Java(name) => {
                if let Some(counterpart) = Counterpart::parse(Some(name), errors) {
                    lookups.push((function, pairings.len()));
                    let (ident, subject) = (&function.ident, Subject::Function);
                    pairings.push(Pairing { ident, function: None, subject, counterpart });
                }
                continue;
            }
        };

        let name = entry.text();
        let is_it = |pairing: &Pairing<'_>| pairing.function.is_some() && pairing.name() == name;
        match pairings.iter().position(is_it) {
            Some(position) => lookups.push((function, position)),
            None if may_have_lost_one => {}
            None => {
                let message = format!(
                    "`{name}` is no entry of `mirror_fields(...)`; add it there, or name Java's \
                     field or method in quotes, as in \"{name}\""
                );
                errors.report(&entry.path, message);
            }
        }
    }
    lookups
}
