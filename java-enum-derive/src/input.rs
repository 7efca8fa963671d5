//! Parses the item that the derive is on.

use java_enum_syntax::attr::{Expression, is_punct};
use proc_macro2::{Group, Ident, TokenStream, TokenTree};
use syn::DeriveInput;
use syn::parse::{ParseStream, Parser};

/// Without its feature `full`, syn refuses a few discriminants, such as `f::<{ [1][0] }>()`.
/// The compiler computes those anyway, so a name then stands in for each.
pub(crate) fn parse(item: TokenStream) -> syn::Result<DeriveInput> {
    syn::parse2(item.clone()).or_else(|error| {
        let mut tokens = Vec::from_iter(item);
        let Some(TokenTree::Group(body)) = tokens.last_mut() else { return Err(error) };
        *body = Group::new(body.delimiter(), with_plain_discriminants.parse2(body.stream())?);
        syn::parse2(tokens.into_iter().collect())
    })
}

fn with_plain_discriminants(variants: ParseStream<'_>) -> syn::Result<TokenStream> {
    let mut tokens: Vec<TokenTree> = Vec::new();
    while !variants.is_empty() {
        tokens.push(match tokens.last() {
            Some(last) if is_punct(last, '=') => {
                variants.parse::<Expression>()?;
                Ident::new("__COMPUTED", last.span()).into()
            }
            _ => variants.parse()?,
        });
    }
    Ok(tokens.into_iter().collect())
}
