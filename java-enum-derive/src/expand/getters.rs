//! A `const fn` for each field.

use java_enum_syntax::RustType;
use java_enum_syntax::attr::{Expression, FieldAttr};
use java_enum_syntax::model::Enum;
use proc_macro2::TokenStream;
use quote::quote;
use syn::Type;
use syn::ext::IdentExt;

use super::idents::{Paths, generated, generated_tokens, private, visibility};

pub(super) fn getters(model: &Enum<'_>, paths: &Paths) -> Option<TokenStream> {
    if model.fields.is_empty() {
        return None;
    }
    let name = &paths.name;
    let getters = model.fields.iter().enumerate().map(|(position, field)| {
        let docs = docs(field);
        let vis = visibility(&field.vis, model.vis);
        let (getter, ty) = (generated(&field.ident), &field.ty);
        let values = model.constants.iter().map(|constant| &constant.args[position].value);
        let is_plain = values.clone().all(Expression::is_plain);
        let mut body = if RustType::of(ty).is_key() && !paths.variants.is_empty() {
            by_table(ty, values)
        } else {
            by_match(paths, values)
        };
        if !is_plain {
            let private = private(model.krate);
            body = quote!(#private::parsed_apart!({ #body }));
        }
        quote! {
            #docs
            #[inline]
            #vis const fn #getter(self) -> #ty {
                #body
            }
        }
    });
    let allowed_lints = model.allowed_lints.iter().map(generated_tokens);
    Some(quote!(#(#allowed_lints)* impl #name { #(#getters)* }))
}

fn docs(FieldAttr { docs, ident, .. }: &FieldAttr) -> TokenStream {
    if docs.is_empty() {
        let summary = format!("This constant's `{}`.", ident.unraw());
        quote!(#[doc = #summary])
    } else {
        quote!(#(#docs)*)
    }
}

/// For types that are known to be `Copy`. It compiles faster than a `match`, above all when a
/// look-up calls the getter for each constant.
fn by_table<'a>(ty: &Type, values: impl ExactSizeIterator<Item = &'a Expression>) -> TokenStream {
    let count = values.len();
    quote!((const { &::core::convert::identity::<[#ty; #count]>([#(#values),*]) })[self.ordinal()])
}

/// `const` evaluates a value once and makes its borrows `'static`. With `return`, a type error
/// compares the value with the field's type and not with its neighbours.
fn by_match<'a>(paths: &Paths, values: impl Iterator<Item = &'a Expression>) -> TokenStream {
    let variants = &paths.variants;
    quote!(match self { #(#variants => return const { #values },)* })
}
