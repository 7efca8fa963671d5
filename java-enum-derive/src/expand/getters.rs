//! A `const fn` for each field.

use java_enum_syntax::RustType;
use java_enum_syntax::attr::Expression;
use java_enum_syntax::model::Enum;
use proc_macro2::TokenStream;
use quote::quote;
use syn::ext::IdentExt;
use syn::{Attribute, Type};

use super::idents::{Paths, generated, generated_tokens, private, visibility};

pub(super) fn getters(model: &Enum<'_>, paths: &Paths) -> Option<TokenStream> {
    if model.fields.is_empty() {
        return None;
    }
    let name = &paths.name;
    let mut getters = TokenStream::new();
    for (position, field) in model.fields.iter().enumerate() {
        let summary = format!("This constant's `{}`.", field.ident.unraw());
        let docs = docs(&field.docs, &summary);
        let vis = visibility(&field.vis, model.vis);
        let getter = generated(&field.ident);
        let ty = &field.ty;
        let body = body(model, position, paths);
        getters.extend(quote! {
            #docs
            #[inline]
            #vis const fn #getter(self) -> #ty {
                #body
            }
        });
    }
    let allowed_lints = model.allowed_lints.iter().map(generated_tokens);
    Some(quote!(#(#allowed_lints)* impl #name { #getters }))
}

fn body(model: &Enum<'_>, field: usize, paths: &Paths) -> TokenStream {
    let ty = &model.fields[field].ty;
    let mut values = Vec::new();
    let mut are_all_plain = true;
    for constant in &model.constants {
        let value = &constant.args[field].value;
        are_all_plain &= value.is_plain();
        values.push(value);
    }

    let body = if values.is_empty() || !RustType::of(ty).is_key() {
        by_match(paths, &values)
    } else if model.discriminant == Some(field) {
        return quote!(self as #ty);
    } else {
        by_table(ty, &values)
    };

    if are_all_plain {
        return body;
    }
    let private = private(model.krate);
    quote!(#private::parsed_apart!({ #body }))
}

/// The user's own, or else a summary.
pub(super) fn docs(written: &[Attribute], summary: &str) -> TokenStream {
    if written.is_empty() {
        return quote!(#[doc = #summary]);
    }
    quote!(#(#written)*)
}

/// For types that are known to be `Copy`. It compiles faster than a `match`, above all when a
/// look-up calls the getter for each constant.
fn by_table(ty: &Type, values: &[&Expression]) -> TokenStream {
    let count = values.len();
    let table = quote! {
        ::core::convert::identity::<[#ty; #count]>([#(#values),*])
    };
    quote!((const { &#table })[self.ordinal()])
}

/// `const` evaluates a value once and makes its borrows `'static`. With `return`, a type error
/// compares the value with the field's type and not with its neighbours.
fn by_match(paths: &Paths, values: &[&Expression]) -> TokenStream {
    let variants = &paths.variants;
    quote!(match self { #(#variants => return const { #values },)* })
}
