//! Parses the item that the derive is on.

use java_enum_syntax::attr::{Expression, is_punct};
use proc_macro2::{Group, Ident, TokenStream, TokenTree};
use quote::{ToTokens, quote};
use syn::DeriveInput;
use syn::parse::{ParseStream, Parser};

/// Without its feature `full`, syn refuses a few discriminants, such as `f::<{ [1][0] }>()`.
/// The compiler computes those anyway, so a name then stands in for each.
pub(crate) fn parse(item: TokenStream) -> syn::Result<DeriveInput> {
    let error = match syn::parse2(item.clone()) {
        Ok(input) => return Ok(input),
        Err(error) => error,
    };
    let mut tokens = Vec::from_iter(item);
    let Some(TokenTree::Group(body)) = tokens.pop() else {
        return Err(error);
    };
    let variants = with_plain_discriminants.parse2(body.stream())?;
    let body = Group::new(body.delimiter(), variants);
    syn::parse2(quote!(#(#tokens)* #body))
}

fn with_plain_discriminants(input: ParseStream<'_>) -> syn::Result<TokenStream> {
    let mut variants = TokenStream::new();
    while !input.is_empty() {
        let token: TokenTree = input.parse()?;
        token.to_tokens(&mut variants);
        if is_punct(&token, '=') {
            input.parse::<Expression>()?;
            Ident::new("__COMPUTED", token.span()).to_tokens(&mut variants);
        }
    }
    Ok(variants)
}
