//! `Serialize` and `Deserialize`.

use java_enum_reader::rust::RustType;
use proc_macro2::TokenStream;
use quote::quote;
use syn::ext::IdentExt;

use super::spelling::generated;
use crate::errors::compile_error;
use crate::model::{Serde, SerdeForm};

pub(super) fn serde(Serde { key, form }: &Serde<'_>) -> TokenStream {
    let (serialize, deserialize) = bodies(form);
    let message = "`serde` needs the Cargo feature of that name; \
        add `features = [\"serde\"]` to the java-enum dependency";
    let feature_is_off = compile_error(&syn::Error::new(key.span(), message));
    quote! {
        __java::if_serde! {{
            #[automatically_derived]
            impl __java::serde::Serialize for __Enum {
                #[inline]
                fn serialize<S>(&self, serializer: S) -> __java::Result<S::Ok, S::Error>
                where
                    S: __java::serde::Serializer,
                {
                    #serialize
                }
            }

            #[automatically_derived]
            impl<'de> __java::serde::Deserialize<'de> for __Enum {
                #[inline]
                fn deserialize<D>(deserializer: D) -> __java::Result<Self, D::Error>
                where
                    D: __java::serde::Deserializer<'de>,
                {
                    #deserialize
                }
            }
        } else {
            #feature_is_off
        }}
    }
}

fn bodies(form: &SerdeForm<'_>) -> (TokenStream, TokenStream) {
    match form {
        SerdeForm::Name => (
            quote!(__java::serde::serialize_name(self, serializer)),
            quote!(__java::serde::deserialize_name(deserializer)),
        ),
        SerdeForm::Ordinal => (
            quote!(__java::serde::serialize_ordinal(self, serializer)),
            quote!(__java::serde::deserialize_ordinal(deserializer)),
        ),
        SerdeForm::Field { getter, lookup, key_type } => {
            let field = getter.unraw().to_string();
            let (getter, lookup) = (generated(getter), generated(lookup));
            let value = quote!(__java::copied(self).#getter());
            let deserialize = match key_type {
                RustType::Str => quote!(deserialize_by_text),
                _ => quote!(Scalar::deserialize_by),
            };
            (
                quote!(__java::serde::Serialize::serialize(&#value, serializer)),
                // No variant can hide the look-up: that is refused.
                quote!(__java::serde::#deserialize(deserializer, #field, Self::#lookup)),
            )
        }
    }
}
