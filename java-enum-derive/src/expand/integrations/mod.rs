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
use syn::Ident;

use super::idents::Paths;
use super::stub::Stub;

pub(crate) fn check_features(attrs: &EnumAttrs, errors: &mut Errors) {
    if let (Some(serde), false) = (attrs.serde.get(), cfg!(feature = "serde")) {
        report_missing_feature(&serde.key, "serde", errors);
    }
    if let (Some(key), false) = (attrs.schemars.get(), cfg!(feature = "schemars")) {
        report_missing_feature(key, "schemars", errors);
    }
    if let (Some(key), false) = (attrs.clap.get(), cfg!(feature = "clap")) {
        report_missing_feature(key, "clap", errors);
    }
}

fn report_missing_feature(key: &Ident, feature: &str, errors: &mut Errors) {
    let message = format!(
        "`{feature}` needs the Cargo feature of that name; add \
         `features = [\"{feature}\"]` to the java-enum dependency"
    );
    errors.report(key, message);
}

pub(super) fn impls(model: &Enum<'_>, attrs: &EnumAttrs, paths: &Paths) -> TokenStream {
    let mut impls = TokenStream::new();
    #[cfg(feature = "serde")]
    if let Some(serde) = &model.serde {
        impls.extend(serde::impls(model, serde, paths));
        #[cfg(feature = "schemars")]
        if attrs.schemars.get().is_some() {
            impls.extend(schemars::json_schema(model, &serde.form, paths));
        }
    }
    #[cfg(feature = "clap")]
    if attrs.clap.get().is_some() {
        impls.extend(clap::value_enum(model, paths));
    }
    impls
}

pub(super) fn stubs(stub: &Stub, attrs: &EnumAttrs) -> TokenStream {
    let mut stubs = TokenStream::new();
    #[cfg(feature = "serde")]
    if attrs.serde.get().is_some() {
        stubs.extend(serde::stub(stub));
    }
    #[cfg(feature = "schemars")]
    if attrs.schemars.get().is_some() {
        stubs.extend(schemars::stub(stub));
    }
    #[cfg(feature = "clap")]
    if attrs.clap.get().is_some() {
        stubs.extend(clap::stub(stub));
    }
    stubs
}
