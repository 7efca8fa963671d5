//! The traits of other crates. Each is built only with its Cargo feature, and has one call for a
//! body.

#![allow(unused_mut, unused_variables, reason = "without the features, little is left")]

#[cfg(feature = "clap")]
mod clap;
#[cfg(feature = "schemars")]
mod schemars;
#[cfg(feature = "serde")]
mod serde;

use java_enum_syntax::attr::EnumAttrs;
use java_enum_syntax::errors::Errors;
use java_enum_syntax::model::Enum;
use proc_macro2::TokenStream;
use syn::DeriveInput;

use super::idents::Paths;

pub(crate) fn check_features(attrs: &EnumAttrs, errors: &mut Errors) {
    let keys = [
        (attrs.serde.get().map(|serde| &serde.key), "serde", cfg!(feature = "serde")),
        (attrs.schemars.get(), "schemars", cfg!(feature = "schemars")),
        (attrs.clap.get(), "clap", cfg!(feature = "clap")),
    ];
    for (key, feature, is_on) in keys {
        if let (Some(key), false) = (key, is_on) {
            let message = format!(
                "`{feature}` needs the Cargo feature of that name; add `features = \
                 [\"{feature}\"]` to the java-enum dependency"
            );
            errors.report(key, message);
        }
    }
}

pub(super) fn impls(model: &Enum<'_>, paths: &Paths) -> TokenStream {
    let mut impls = TokenStream::new();
    #[cfg(feature = "serde")]
    if let Some(serde) = &model.serde {
        impls.extend(serde::impls(model, serde, paths));
    }
    #[cfg(feature = "schemars")]
    if let (Some(serde), Some(_)) = (&model.serde, model.schemars) {
        impls.extend(schemars::impls(model, &serde.form));
    }
    #[cfg(feature = "clap")]
    if model.clap.is_some() {
        impls.extend(clap::impls(model));
    }
    impls
}

pub(super) fn stubs(input: &DeriveInput, attrs: &EnumAttrs) -> TokenStream {
    let mut impls = TokenStream::new();
    #[cfg(feature = "serde")]
    impls.extend(attrs.serde.get().map(|_| serde::stub(input)));
    #[cfg(feature = "schemars")]
    impls.extend(attrs.schemars.get().map(|_| schemars::stub(input)));
    #[cfg(feature = "clap")]
    impls.extend(attrs.clap.get().map(|_| clap::stub(input)));
    impls
}
