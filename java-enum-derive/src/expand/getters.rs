//! A `const fn` for each field.

use proc_macro2::TokenStream;
use quote::{ToTokens, quote};
use syn::Expr;
use syn::ext::IdentExt;

use super::spelling::{Paths, generated, visibility};
use crate::attr::FieldAttr;
use crate::model::Enum;

pub(super) fn getters(model: &Enum<'_>, paths: &Paths) -> Option<TokenStream> {
    if model.fields.is_empty() {
        return None;
    }
    let Paths { name, variants } = paths;
    let getters = model.fields.iter().enumerate().map(|(position, field)| {
        let docs = docs(field);
        let vis = visibility(field, model.vis);
        let (getter, ty) = (generated(&field.ident), &field.ty);
        let values = model
            .constants
            .iter()
            .map(|constant| value(&constant.args[position]));
        quote! {
            #docs
            #[inline]
            #vis const fn #getter(self) -> #ty {
                // With `return`, a value is compared with the field's type, not with its neighbours.
                match self { #(#variants => return #values,)* }
            }
        }
    });
    Some(quote!(impl #name { #(#getters)* }))
}

fn docs(FieldAttr { docs, ident, .. }: &FieldAttr) -> TokenStream {
    if docs.is_empty() {
        let summary = format!("This constant's `{}`.", ident.unraw());
        quote!(#[doc = #summary])
    } else {
        quote!(#(#docs)*)
    }
}

/// `const` evaluates the value once and makes its borrows `'static`. A literal needs neither, and
/// compiles faster without.
fn value(expr: &Expr) -> TokenStream {
    match expr {
        Expr::Lit(literal) => literal.to_token_stream(),
        _ => quote!(const { #expr }),
    }
}
