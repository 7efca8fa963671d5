//! Literals and their types as tokens. A constant of another enum is its name.

use java_enum_syntax::{Literal, RustType};
use proc_macro2::{Literal as Token, TokenStream};
use quote::{format_ident, quote};

pub(super) fn literal(value: &Literal) -> TokenStream {
    match value {
        Literal::Integer(integer) => {
            let sign = if *integer < 0 { quote!(-) } else { quote!() };
            let magnitude = Token::u128_unsuffixed(integer.unsigned_abs());
            quote!(#sign #magnitude)
        }
        Literal::Bool(truth) => quote!(#truth),
        Literal::Char(character) => quote!(#character),
        Literal::F32(bits) => quote!(__java::f32::from_bits(#bits)),
        Literal::F64(bits) => quote!(__java::f64::from_bits(#bits)),
        Literal::Str(text) | Literal::Constant(text) => quote!(#text),
        Literal::None => quote!(__java::None),
        Literal::Some(inner) => {
            let inner = literal(inner);
            quote!(__java::Some(#inner))
        }
        Literal::Slice(elements) => {
            let elements = elements.iter().map(literal);
            quote!(&[#(#elements),*])
        }
    }
}

/// The type of a [`literal`], with its lifetimes left out.
pub(super) fn plain_type(ty: &RustType) -> TokenStream {
    match ty {
        RustType::Str | RustType::Enum(_) => quote!(&__java::str),
        RustType::Option(inner) => {
            let inner = plain_type(inner);
            quote!(__java::Option<#inner>)
        }
        RustType::Slice(element) => {
            let element = plain_type(element);
            quote!(&[#element])
        }
        primitive => {
            let name = format_ident!("{}", primitive.to_string());
            quote!(__java::#name)
        }
    }
}
