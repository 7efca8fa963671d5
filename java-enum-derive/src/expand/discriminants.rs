//! From a discriminant to its ordinal, and the check that it fits its field.

use java_enum_syntax::RustType;
use java_enum_syntax::model::Enum;
use proc_macro2::{Literal, TokenStream};
use quote::quote;

use super::idents::{Paths, check};
use super::literal::plain_type;
use super::table;

/// A table with a byte for each number in the range is the fastest, up to this size.
const MAX_DIRECT_RANGE: usize = 1024;
const MAX_BYTE_ORDINALS: usize = 256;
const MAX_HASH_BITS: u32 = 13;
const MAX_ATTEMPTS: u32 = 500;

/// The body of `ordinal(self)`. A `match` on sparse discriminants would be a tree of branches.
pub(super) fn ordinal(model: &Enum<'_>, paths: &Paths) -> TokenStream {
    let mut values = Vec::new();
    for constant in &model.constants {
        // A literal that overflows may be allowed to wrap, and `isize` may have 32 bits.
        match (constant.discriminant.value().map(i64::try_from), model.repr) {
            (Some(Ok(value)), Some(repr))
                if repr.holds(value.into()) && !repr.name.ends_with("size") =>
            {
                values.push(value)
            }
            (Some(Ok(value)), None) if i32::try_from(value).is_ok() => values.push(value),
            _ => return by_match(paths),
        }
    }
    by_value(&values).unwrap_or_else(|| by_match(paths))
}

fn by_value(values: &[i64]) -> Option<TokenStream> {
    let mut least = *values.first()?;
    let mut greatest = least;
    let mut is_consecutive = true;
    for &value in &values[1..] {
        is_consecutive &= greatest.checked_add(1) == Some(value);
        least = least.min(value);
        greatest = greatest.max(value);
    }

    let range = greatest.abs_diff(least);
    let offset = quote!((self as __java::i64 - #least) as __java::usize);
    if is_consecutive {
        return Some(if least == 0 { quote!(self as __java::usize) } else { offset });
    }
    if values.len() <= MAX_BYTE_ORDINALS {
        if let Some(body) = by_byte_table(values, least, range, &offset) {
            return Some(body);
        }
    }

    let mut words = Vec::new();
    for &value in values {
        words.push(value as u64);
    }
    let index = table::position_index(&words)?;
    Some(quote!(__java::PositionIndex::get(const { &#index }, self as __java::u64)))
}

/// `offset` is the discriminant minus `least`.
fn by_byte_table(
    values: &[i64],
    least: i64,
    range: u64,
    offset: &TokenStream,
) -> Option<TokenStream> {
    if range < MAX_DIRECT_RANGE as u64 {
        let table = byte_table(values, range as usize + 1, &|value| value.abs_diff(least))?;
        return Some(quote!(#table[#offset] as __java::usize));
    }

    // The value is sure to be among them, so a hash that tells them apart needs no comparison.
    let count = values.len();
    let bits = (count * count / 8 + count).next_power_of_two().ilog2().min(MAX_HASH_BITS);
    let shift = 32 - bits;
    for attempt in 0..MAX_ATTEMPTS {
        let multiplier = (2 * attempt + 1).wrapping_mul(0x9e37_79b9);
        let table = byte_table(values, 1 << bits, &|value| {
            ((value as u32).wrapping_mul(multiplier) >> shift).into()
        });
        if let Some(table) = table {
            let slot = quote!((self as __java::u32).wrapping_mul(#multiplier) >> #shift);
            return Some(quote!(#table[(#slot) as __java::usize] as __java::usize));
        }
    }
    None
}

/// Each ordinal in the slot of its value. `None` if two share a slot, or an ordinal needs two
/// bytes.
fn byte_table(values: &[i64], len: usize, slot: &dyn Fn(i64) -> u64) -> Option<Literal> {
    let mut ordinals = vec![0; len];
    let first = slot(values[0]) as usize;
    for (ordinal, &value) in values.iter().enumerate().skip(1) {
        let slot = slot(value) as usize;
        if ordinals[slot] != 0 || slot == first {
            return None;
        }
        ordinals[slot] = u8::try_from(ordinal).ok()?;
    }
    Some(Literal::byte_string(&ordinals))
}

fn by_match(paths: &Paths) -> TokenStream {
    let variants = &paths.variants;
    let ordinals = (0..variants.len()).map(Literal::usize_unsuffixed);
    quote!(match self { #(#variants => #ordinals,)* })
}

/// For the discriminants that only the compiler can compute.
pub(super) fn check_range(model: &Enum<'_>, paths: &Paths) -> Option<TokenStream> {
    let field = &model.fields[model.discriminant?];
    let RustType::Integer(ty) = RustType::of(&field.ty) else { return None };
    if model.repr == Some(ty) {
        return None;
    }

    let mut checks = Vec::new();
    for (constant, variant) in model.constants.iter().zip(&paths.variants) {
        if constant.discriminant.value().is_none() {
            let message = format!(
                "`{}` can't hold the discriminant of `{}`; give `{}` a wider type",
                ty.name, constant.ident, field.ident
            );
            let ty = plain_type(&RustType::Integer(ty));
            let min =
                if model.is_repr_u128() { quote!(0) } else { quote!(<#ty>::MIN as __java::i128) };
            let fits =
                quote!(__java::fits(#variant as __java::i128, #min, <#ty>::MAX as __java::u128));
            checks.push(check(fits, &message, constant.ident.span()));
        }
    }
    // One constant gives one error, as evaluation stops there.
    Some(quote!(const _: () = { #(#checks;)* };))
}
