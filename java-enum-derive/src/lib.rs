//! The derive macro of `java-enum`, which re-exports it and documents its attributes.
//!
//! The stages are the modules: `attr` reads the attributes, `model` resolves them into an enum,
//! `check` looks for conflicts, `mirror` compares it with Java's, and `expand` writes the
//! code. Each stage reports what is wrong and carries on, so independent mistakes show up together.

mod attr;
mod check;
mod errors;
mod expand;
mod mirror;
mod model;

use proc_macro2::TokenStream;
use syn::DeriveInput;

use crate::attr::EnumAttrs;
use crate::errors::Errors;
use crate::model::Enum;

/// Implements `JavaEnum`, `Display` and `FromStr`, and adds Java's methods as `const fn`s.
#[proc_macro_derive(JavaEnum, attributes(java))]
pub fn derive_java_enum(input: proc_macro::TokenStream) -> proc_macro::TokenStream {
    derive(&syn::parse_macro_input!(input)).into()
}

fn derive(input: &DeriveInput) -> TokenStream {
    let mut errors = Errors::default();
    let attrs = EnumAttrs::parse(&input.attrs, &mut errors);
    let Some(model) = Enum::build(input, &attrs, &mut errors) else {
        return expand::stub(input, &attrs, None, &errors);
    };
    check::conflicts(&model, &mut errors);
    let deferred = model.mirror.as_ref().map(|mirror| mirror::check(&model, mirror, &mut errors));
    if errors.is_empty() {
        expand::implementation(&model, &deferred.unwrap_or_default())
    } else {
        expand::stub(input, &attrs, Some(&model), &errors)
    }
}
