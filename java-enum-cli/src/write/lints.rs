//! The lints that Java's own names and values can trip.

use heck::ToSnakeCase;
use java_enum_reader::JavaConstant;
use java_enum_syntax::RustType;

use crate::plan::{Plan, PlannedEnum};

/// One `allow` for the lints that could fire on this enum. It doesn't try to predict which will.
pub(super) fn allowances(
    plan: &Plan<'_>,
    ported: &PlannedEnum<'_>,
    allows_dead_code: bool,
) -> String {
    let fields = &ported.fields;
    let mut held = fields.iter().filter_map(|field| plan.target(field)).map(PlannedEnum::java);
    let holds_deprecated = held
        .any(|java| java.is_deprecated() || java.constants.iter().any(JavaConstant::is_deprecated));
    let has_float =
        fields.iter().any(|field| matches!(field.ty.leaf(), RustType::F32 | RustType::F64));

    let lints = [
        ("dead_code", allows_dead_code),
        ("deprecated", holds_deprecated),
        ("clippy::approx_constant", has_float),
        ("clippy::enum_variant_names", repeats_a_word(ported)),
        ("clippy::len_without_is_empty", fields.iter().any(|field| field.identifier == "len")),
    ];
    let needed: Vec<&str> =
        lints.iter().filter(|(_, is_needed)| *is_needed).map(|(lint, _)| *lint).collect();
    if needed.is_empty() { String::new() } else { format!("#[allow({})]\n", needed.join(", ")) }
}

/// Whether all variants have a word in common, or one has the enum's name in it.
fn repeats_a_word(ported: &PlannedEnum<'_>) -> bool {
    let [first, rest @ ..] = &ported.variants[..] else { return false };
    let others: Vec<String> = rest.iter().map(|variant| variant.to_snake_case()).collect();
    let first = first.to_snake_case();
    let is_shared = first
        .split('_')
        .any(|word| others.iter().all(|other| other.split('_').any(|part| part == word)));
    let has_name = ported.variants.iter().any(|variant| variant.contains(&ported.identifier));
    rest.len() > 1 && (is_shared || has_name)
}
