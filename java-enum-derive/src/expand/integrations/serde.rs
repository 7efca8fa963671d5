//! `Serialize` and `Deserialize`.

use java_enum_syntax::RustType;
use java_enum_syntax::model::{Enum, Lookup, Serde, SerdeForm};
use proc_macro2::TokenStream;
use quote::{quote, quote_spanned};
use syn::Ident;
use syn::ext::IdentExt;

use crate::expand::idents::{Paths, generated, generated_at};
use crate::expand::lookups;
use crate::expand::stub::Stub;
use crate::expand::table::name_index;

/// What differs between the forms in which a constant is stored.
struct Bodies {
    /// The `const` items that go with them.
    constants: Option<TokenStream>,
    serialize: TokenStream,
    deserialize: TokenStream,
}

pub(super) fn impls(model: &Enum<'_>, serde: &Serde<'_>, paths: &Paths) -> TokenStream {
    let alias = paths.alias();
    let Bodies { constants, serialize, deserialize } = bodies(model, serde, paths);
    quote! {
        #constants

        #[automatically_derived]
        impl __java::serde::Serialize for #alias {
            #[inline]
            fn serialize<__S>(&self, serializer: __S) -> __java::Result<__S::Ok, __S::Error>
            where
                __S: __java::serde::Serializer,
            {
                #serialize
            }
        }

        #[automatically_derived]
        impl<'__de> __java::serde::Deserialize<'__de> for #alias {
            #[inline]
            fn deserialize<__D>(deserializer: __D) -> __java::Result<Self, __D::Error>
            where
                __D: __java::serde::Deserializer<'__de>,
            {
                #deserialize
            }
        }
    }
}

fn bodies(model: &Enum<'_>, serde: &Serde<'_>, paths: &Paths) -> Bodies {
    match serde.form {
        SerdeForm::Name => Bodies {
            constants: Some(renamed(model, paths)),
            serialize: quote!(__java::serde::serialize_name(self, __RENAMED, serializer)),
            deserialize: quote!(__java::serde::deserialize_name(__RENAMED, deserializer)),
        },
        SerdeForm::Variant => Bodies {
            constants: Some(renamed(model, paths)),
            serialize: quote!(__java::serde::serialize_variant(self, __RENAMED, serializer)),
            deserialize: quote!(__java::serde::deserialize_variant(__RENAMED, deserializer)),
        },
        SerdeForm::Ordinal => Bodies {
            constants: None,
            serialize: quote!(__java::serde::serialize_ordinal(self, serializer)),
            deserialize: quote!(__java::serde::deserialize_ordinal(deserializer)),
        },
        SerdeForm::Field { lookup, .. } => {
            let lookup = &model.lookups[lookup];
            let getter = generated(lookup.getter);
            let value = quote!(__java::copied(self).#getter());
            Bodies {
                constants: check_nulls(lookup, serde.key, paths),
                serialize: quote!(__java::serde::Serialize::serialize(&#value, serializer)),
                deserialize: deserialize_field(lookup),
            }
        }
    }
}

/// The constant `__RENAMED`, which has the stored names if any constant has a `serde_name`.
fn renamed(model: &Enum<'_>, paths: &Paths) -> TokenStream {
    let mut renamed = quote!(__java::None);
    if model.has_serde_names() {
        let names = model.constants.iter().map(|constant| &constant.serialized_name().value);
        let index = name_index(model, paths, |constant| constant.serialized_name());
        renamed = quote! {
            __java::Some(&__java::serde::Renamed { names: &[#(#names),*], index: #index })
        };
    }
    let alias = paths.alias();
    quote!(const __RENAMED: __java::Option<&__java::serde::Renamed<#alias>> = #renamed;)
}

fn deserialize_field(lookup: &Lookup<'_>) -> TokenStream {
    let field = lookup.getter.unraw().to_string();
    let getter = generated(lookup.getter);
    // No variant can hide the look-up: that is refused.
    let find = lookups::find(lookup);
    let find = match lookup.field_type.leaf() {
        RustType::Str => quote!(Self::#find),
        _ => quote!(|&other| Self::#find(other)),
    };
    if let RustType::Option(_) = lookup.field_type {
        let is_null = quote!(|other: Self| other.#getter().is_none());
        quote!(__java::serde::deserialize_nullable(deserializer, #field, #find, #is_null))
    } else {
        quote!(__java::serde::Key::deserialize_by(deserializer, #field, #find))
    }
}

/// Fails the build at `key` if two computed values are `None`. The model counts the written ones.
fn check_nulls(lookup: &Lookup<'_>, key: &Ident, paths: &Paths) -> Option<TokenStream> {
    let is_nullable = matches!(lookup.field_type, RustType::Option(_));
    let has_computed_keys = lookup.keys.contains(&None);
    if !is_nullable || !has_computed_keys {
        return None;
    }

    let variants = &paths.variants;
    let getter = generated(lookup.getter);
    let are_null = quote!(&[#(#variants.#getter().is_none()),*]);
    let span = generated_at(key.span());
    Some(quote_spanned!(span=> const _: () = __java::serde::check_nulls(#are_null);))
}

pub(super) fn stub(stub: &Stub) -> TokenStream {
    let Stub { parameters, ty, bounds, hollow } = stub;
    quote! {
        impl<#parameters> __java::serde::Serialize for #ty where #bounds {
            fn serialize<__S: __java::serde::Serializer>(
                &self,
                _: __S,
            ) -> __java::Result<__S::Ok, __S::Error> #hollow
        }
        impl<'__de, #parameters> __java::serde::Deserialize<'__de> for #ty where #bounds {
            fn deserialize<__D: __java::serde::Deserializer<'__de>>(
                _: __D,
            ) -> __java::Result<Self, __D::Error> #hollow
        }
    }
}
