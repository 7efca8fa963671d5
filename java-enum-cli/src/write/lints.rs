//! The lints that Java's own names and values would trip.

use std::f64::consts;

use heck::ToSnakeCase;
use java_enum_syntax::Literal;

use crate::plan::{Enum, Plan};

/// Clippy knows these too, and `std` has no stable names for them.
const EULER: f64 = 0.577_215_665;
const GOLDEN: f64 = 1.618_033_989;
/// Clippy takes three digits for a constant, so this share of it is a little more than it allows.
const TOLERANCE: f64 = 0.003;
/// Clippy's default for `enum-variant-name-threshold`.
const MIN_VARIANTS: usize = 3;

/// An `allow`, where one is needed.
pub(super) fn allowances(plan: &Plan<'_>, own: &Enum<'_>, allows_dead_code: bool) -> String {
    let lints = [
        ("dead_code", allows_dead_code),
        ("deprecated", holds_deprecated(plan, own)),
        ("clippy::approx_constant", approximates_a_constant(own)),
        ("clippy::enum_variant_names", repeats_a_word(own)),
    ];
    let needed: Vec<&str> =
        lints.into_iter().filter_map(|(lint, is_needed)| is_needed.then_some(lint)).collect();
    if needed.is_empty() { String::new() } else { format!("#[allow({})]\n", needed.join(", ")) }
}

fn holds_deprecated(plan: &Plan<'_>, own: &Enum<'_>) -> bool {
    own.fields.iter().filter_map(|field| Some((field, plan.target(field)?.java()))).any(
        |(field, java)| {
            let mut deprecated = java.constants.iter().filter(|constant| constant.is_deprecated());
            let is_held = |name: &str| {
                field
                    .values
                    .iter()
                    .flat_map(Literal::keys)
                    .any(|own| matches!(own, Literal::Constant(own) if own == name))
            };
            java.is_deprecated() || deprecated.any(|constant| is_held(&constant.name))
        },
    )
}

fn approximates_a_constant(own: &Enum<'_>) -> bool {
    use consts::*;
    #[rustfmt::skip]
    let known = [
        E, FRAC_1_PI, FRAC_1_SQRT_2, FRAC_2_PI, FRAC_2_SQRT_PI, FRAC_PI_2, FRAC_PI_3, FRAC_PI_4, FRAC_PI_6, FRAC_PI_8,
        LN_2, LN_10, LOG2_10, LOG2_E, LOG10_2, LOG10_E, PI, SQRT_2, TAU, EULER, GOLDEN,
    ];
    let values = own.fields.iter().flat_map(|field| &field.values);
    let mut reals = values.flat_map(Literal::keys).filter_map(|leaf| match *leaf {
        Literal::F32(bits) => Some(f64::from(f32::from_bits(bits))),
        Literal::F64(bits) => Some(f64::from_bits(bits)),
        _ => None,
    });
    reals.any(|real| known.iter().any(|constant| (real.abs() / constant - 1.0).abs() < TOLERANCE))
}

/// Whether the variants all start or end alike, or one repeats the enum's name.
fn repeats_a_word(own: &Enum<'_>) -> bool {
    let identifiers = || own.variants.iter().map(|variant| variant.identifier.as_str());
    let words: Vec<Vec<String>> = identifiers()
        .map(|name| name.to_snake_case().split('_').map(str::to_owned).collect())
        .collect();
    let all_share = |word: fn(&[String]) -> Option<&String>| {
        words.iter().all(|own| own.len() > 1 && word(own) == word(&words[0]))
    };
    let repeats_name = |name: &str| {
        name.starts_with(&own.identifier) && name != own.identifier
            || name.ends_with(&own.identifier)
    };
    words.len() >= MIN_VARIANTS
        && (all_share(<[_]>::first) || all_share(<[_]>::last) || identifiers().any(repeats_name))
}
