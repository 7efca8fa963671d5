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
use proc_macro2::TokenStream;

use super::target::Target;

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

pub(super) fn impls(target: Target<'_>, attrs: &EnumAttrs) -> TokenStream {
    let mut impls = TokenStream::new();
    #[cfg(feature = "serde")]
    impls.extend(attrs.serde.get().map(|_| serde::impls(target)));
    #[cfg(feature = "schemars")]
    impls.extend(attrs.schemars.get().map(|_| schemars::impls(target)));
    #[cfg(feature = "clap")]
    impls.extend(attrs.clap.get().map(|_| clap::impls(target)));
    impls
}
