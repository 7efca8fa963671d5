//! `Serialize` and `Deserialize`.

use java_enum_syntax::RustType;
use java_enum_syntax::model::{Enum, Serde, SerdeForm};
use proc_macro2::TokenStream;
use quote::{quote, quote_spanned};
use syn::ext::IdentExt;

use crate::expand::idents::{Paths, generated, generated_at};
use crate::expand::lookups;
use crate::expand::table::name_index;
use crate::expand::target::Target;

pub(super) fn impls(target: Target<'_>) -> TokenStream {
    let bodies = target.code(|model, _| Some(serde_bodies(model, &model.serde.as_ref()?.form)));
    let (serialize, deserialize) = bodies.flatten().unzip();
    let serialize = quote! {
        #[inline]
        fn serialize<__S>(&self, serializer: __S) -> __java::Result<__S::Ok, __S::Error>
        where
            __S: __java::serde::Serializer,
        {
            #serialize
        }
    };
    let deserialize = quote! {
        #[inline]
        fn deserialize<__D>(deserializer: __D) -> __java::Result<Self, __D::Error>
        where
            __D: __java::serde::Deserializer<'__de>,
        {
            #deserialize
        }
    };

    let mut items = target.code(constants).flatten().unwrap_or_default();
    items.extend(target.implement(quote!(serde::Serialize), quote!(), serialize));
    items.extend(target.implement(quote!(serde::Deserialize<'__de>), quote!(), deserialize));
    items
}

/// The names that the bodies use, or the check of a field's values.
fn constants(model: &Enum<'_>, paths: &Paths) -> Option<TokenStream> {
    let serde = model.serde.as_ref()?;
    if serde.form.is_by_name() {
        Some(serde_names(model, paths))
    } else {
        check_nulls(model, serde, paths)
    }
}

fn serde_names(model: &Enum<'_>, paths: &Paths) -> TokenStream {
    let renamed = if model.constants.iter().any(|constant| constant.serde_name.is_some()) {
        let names = model.constants.iter().map(|constant| &constant.serialized_name().value);
        let index = name_index(model, paths, |constant| constant.serialized_name());
        quote!(__java::Some(&__java::serde::Renamed { names: &[#(#names),*], index: #index }))
    } else {
        quote!(__java::None)
    };
    quote!(const __RENAMED: __java::Option<&__java::serde::Renamed<__Enum>> = #renamed;)
}

/// The derive itself counts the `None`s that are written out.
fn check_nulls(model: &Enum<'_>, serde: &Serde<'_>, paths: &Paths) -> Option<TokenStream> {
    let SerdeForm::Field { lookup, .. } = serde.form else { return None };
    let lookup = &model.lookups[lookup];
    if !matches!(lookup.field_type, RustType::Option(_)) || !lookup.keys.contains(&None) {
        return None;
    }

    let variants = &paths.variants;
    let getter = generated(lookup.getter);
    let are_null = quote!(&[#(#variants.#getter().is_none()),*]);
    let span = generated_at(serde.key.span());
    Some(quote_spanned!(span=> const _: () = __java::serde::check_nulls(#are_null);))
}

fn serde_bodies(model: &Enum<'_>, form: &SerdeForm) -> (TokenStream, TokenStream) {
    match form {
        SerdeForm::Name => (
            quote!(__java::serde::serialize_name(self, __RENAMED, serializer)),
            quote!(__java::serde::deserialize_name(__RENAMED, deserializer)),
        ),
        SerdeForm::Variant => (
            quote!(__java::serde::serialize_variant(self, __RENAMED, serializer)),
            quote!(__java::serde::deserialize_variant(__RENAMED, deserializer)),
        ),
        SerdeForm::Ordinal => (
            quote!(__java::serde::serialize_ordinal(self, serializer)),
            quote!(__java::serde::deserialize_ordinal(deserializer)),
        ),
        SerdeForm::Field { lookup, .. } => {
            let lookup = &model.lookups[*lookup];
            let field = lookup.getter.unraw().to_string();
            let getter = generated(lookup.getter);
            // No variant can hide the look-up: that is refused.
            let find = lookups::find(lookup);
            let find = match lookup.field_type.leaf() {
                RustType::Str => quote!(Self::#find),
                _ => quote!(|&other| Self::#find(other)),
            };
            let deserialize = if let RustType::Option(_) = lookup.field_type {
                let is_null = quote!(|other: Self| other.#getter().is_none());
                quote!(deserialize_nullable(deserializer, #field, #find, #is_null))
            } else {
                quote!(Key::deserialize_by(deserializer, #field, #find))
            };
            let value = quote!(__java::copied(self).#getter());
            let serialize = quote!(__java::serde::Serialize::serialize(&#value, serializer));
            (serialize, quote!(__java::serde::#deserialize))
        }
    }
}
