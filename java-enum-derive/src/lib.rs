//! The derive macro of `java-enum`, which re-exports it and documents its attributes.
//!
//! `java-enum-syntax` makes the attributes a checked model. Here, `java` reads the enum that it
//! mirrors, and `expand` writes the code.

mod expand;
mod input;
#[cfg(feature = "mirrors")]
mod java;

use java_enum_syntax::attr::{Derive, EnumAttrs};
use java_enum_syntax::check;
use java_enum_syntax::errors::Errors;
use java_enum_syntax::model::Enum;
use proc_macro2::TokenStream;
use syn::DeriveInput;

/// Implements `JavaEnum`, `Display` and `FromStr`, and adds Java's methods as `const fn`s.
#[proc_macro_derive(JavaEnum, attributes(java))]
pub fn derive_java_enum(input: proc_macro::TokenStream) -> proc_macro::TokenStream {
    match input::parse(input.into()) {
        Ok(input) => java_enum(&input).into(),
        Err(error) => error.into_compile_error().into(),
    }
}

/// Checks an enum against the Java enum that it mirrors, and adds nothing to it.
#[proc_macro_derive(JavaMirror, attributes(java))]
pub fn derive_java_mirror(input: proc_macro::TokenStream) -> proc_macro::TokenStream {
    match input::parse(input.into()) {
        Ok(input) => java_mirror(&input).into(),
        Err(error) => error.into_compile_error().into(),
    }
}

#[cfg(feature = "mirrors")]
fn java_mirror(input: &DeriveInput) -> TokenStream {
    let mut errors = Errors::default();
    let attrs = EnumAttrs::parse(&input.attrs, Derive::JavaMirror, &mut errors);
    let model = Enum::build(input, &attrs, &mut errors);
    let checks = model.and_then(|model| java::check(&model, expand::java_mirror, &mut errors));
    quote::quote!(#checks #errors)
}

#[cfg(not(feature = "mirrors"))]
fn java_mirror(input: &DeriveInput) -> TokenStream {
    let message = java_enum_syntax::errors::needs_mirrors("JavaMirror");
    let error = syn::Error::new(input.ident.span(), message);
    java_enum_syntax::errors::compile_error(&error)
}

fn java_enum(input: &DeriveInput) -> TokenStream {
    let mut errors = Errors::default();
    let attrs = EnumAttrs::parse(&input.attrs, Derive::JavaEnum, &mut errors);
    let Some(model) = Enum::build(input, &attrs, &mut errors) else {
        return expand::stub(input, &attrs, None, &errors);
    };

    check::conflicts(&model, &mut errors);
    expand::check_features(&attrs, &mut errors);
    #[cfg(feature = "mirrors")]
    let checks = java::check(&model, expand::mirror, &mut errors);
    #[cfg(not(feature = "mirrors"))]
    let checks = None;
    if errors.is_empty() {
        expand::implementation(&model, &attrs, checks)
    } else {
        expand::stub(input, &attrs, Some(&model), &errors)
    }
}
