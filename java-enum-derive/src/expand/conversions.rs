//! `From`, `TryFrom` and `AsRef`, for `convert`.

use java_enum_syntax::RustType;
use java_enum_syntax::model::{Conversion, Enum};
use proc_macro2::TokenStream;
use quote::quote;
use syn::ext::IdentExt;

use super::idents::generated;
use super::{literal, lookups};

/// The two directions between the enum and one type, as bodies that read `other`.
struct Impls {
    key: RustType,
    into: Option<TokenStream>,
    try_from: TokenStream,
    error: TokenStream,
}

/// After a mistake, `stand_in` replaces the bodies that call what a stub lacks.
pub(super) fn conversions(model: &Enum<'_>, stand_in: Option<&TokenStream>) -> TokenStream {
    let name = generated(model.ident);
    let mut items = TokenStream::new();
    for conversion in &model.conversions {
        let Impls { key, into, try_from, error } = impls(model, conversion);
        let ty = literal::plain_type(&key);
        let try_from = stand_in.unwrap_or(&try_from);
        items.extend(quote! {
            #[automatically_derived]
            impl __java::TryFrom<#ty> for #name {
                type Error = __java::#error;

                #[inline]
                fn try_from(other: #ty) -> __java::Result<Self, __java::#error> { #try_from }
            }
        });

        if let Some(into) = &into {
            let ty = if key == RustType::Str { quote!(&'static __java::str) } else { ty };
            items.extend(quote! {
                #[automatically_derived]
                impl __java::From<#name> for #ty {
                    #[inline]
                    fn from(other: #name) -> Self { #into }
                }
            });
        }
        if let Conversion::Name = conversion {
            let as_ref = stand_in.cloned().unwrap_or(quote!(__java::copied(self).name()));
            items.extend(quote! {
                #[automatically_derived]
                impl __java::AsRef<__java::str> for #name {
                    #[inline]
                    fn as_ref(&self) -> &__java::str { #as_ref }
                }
            });
        }
    }
    items
}

fn impls(model: &Enum<'_>, conversion: &Conversion) -> Impls {
    match *conversion {
        Conversion::Name => Impls {
            key: RustType::Str,
            into: Some(quote!(other.name())),
            try_from: quote!(__java::parse(other)),
            error: quote!(NoSuchConstant),
        },
        Conversion::Ordinal => Impls {
            key: RustType::USIZE,
            into: Some(quote!(other.ordinal())),
            try_from: quote!(__java::or_no_such_key(__java::from_ordinal(other), "ordinal", other)),
            error: quote!(NoSuchKey),
        },
        Conversion::Field(lookup) => {
            let lookup = &model.lookups[lookup];
            let getter = generated(lookup.getter);
            let field = getter.unraw().to_string();
            // No variant can hide the look-up: that is refused.
            let find = lookups::find(lookup);
            let into =
                if lookup.field_type.is_key() { Some(quote!(other.#getter())) } else { None };
            Impls {
                key: lookup.field_type.leaf().clone(),
                into,
                try_from: quote!(__java::or_no_such_key(Self::#find(other), #field, other)),
                error: quote!(NoSuchKey),
            }
        }
    }
}
