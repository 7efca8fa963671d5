//! From a discriminant to its ordinal, and the check that it fits its field.

use java_enum_syntax::RustType;
use java_enum_syntax::model::Enum;
use proc_macro2::{Literal, TokenStream};
use quote::{quote, quote_spanned};

use super::idents::{Paths, generated_at};
use super::literal::plain_type;
use super::table;

/// A table with a byte for each number in the range is the fastest, up to this size.
const MAX_DIRECT_RANGE: usize = 1024;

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
    let least = *values.iter().min()?;
    let range = values.iter().max()?.abs_diff(least);
    if values.iter().copied().eq(0..values.len() as i64) {
        return Some(quote!(self as __java::usize));
    }

    let offset = quote!((self as __java::i64 - #least) as __java::usize);
    if values.is_sorted() && range < values.len() as u64 {
        return Some(offset);
    }
    let count = values.len();
    if range < MAX_DIRECT_RANGE as u64 && count <= 256 {
        let mut ordinals = vec![0; range as usize + 1];
        for (ordinal, value) in values.iter().enumerate() {
            ordinals[value.abs_diff(least) as usize] = ordinal as u8;
        }
        let ordinals = Literal::byte_string(&ordinals);
        return Some(quote!(#ordinals[#offset] as __java::usize));
    }

    let words: Vec<u64> = values.iter().map(|&value| value as u64).collect();
    let table = table::integer_table(&words)?;
    Some(quote!(__java::position_of(const { &#table }, #count, self as __java::u64)))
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

    let mut checks = TokenStream::new();
    for (constant, variant) in model.constants.iter().zip(&paths.variants) {
        if constant.discriminant.value().is_none() {
            let message = format!(
                "`{}` can't hold the discriminant of `{}`; give `{}` a wider type",
                ty.name, constant.ident, field.ident
            );
            let ty = plain_type(&RustType::Integer(ty));
            let fits = quote!(__java::fits(#variant as __java::i128, <#ty>::MIN as __java::i128, <#ty>::MAX as __java::u128));
            checks.extend(quote_spanned!(generated_at(constant.ident.span())=> __java::check_value(#fits, #message);));
        }
    }
    // One constant gives one error, as evaluation stops there.
    Some(quote!(const _: () = { #checks };))
}
