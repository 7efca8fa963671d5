//! `From`, `TryFrom` and `AsRef`, for `convert`.

use java_enum_syntax::RustType;
use java_enum_syntax::model::{Conversion, Enum};
use proc_macro2::TokenStream;
use quote::quote;
use syn::Ident;
use syn::ext::IdentExt;

use super::idents::generated;
use super::{literal, lookups};

/// The two directions between the enum and one type, as bodies that read `other`.
struct Bodies {
    key: RustType,
    into: Option<TokenStream>,
    try_from: TokenStream,
    error: TokenStream,
}

/// After a mistake, `hollow` replaces the bodies that call what a stub lacks.
pub(super) fn conversions(model: &Enum<'_>, hollow: Option<&TokenStream>) -> TokenStream {
    let name = generated(model.ident);
    let mut impls = TokenStream::new();
    for conversion in &model.conversions {
        let Bodies { key, into, try_from: body, error } = bodies(model, conversion);
        impls.extend(try_from(&name, &key, &error, hollow.unwrap_or(&body)));
        if let Some(body) = &into {
            impls.extend(from(&name, &key, body));
        }
        if let Conversion::Name = conversion {
            let body = quote!(__java::copied(self).name());
            impls.extend(as_ref(&name, hollow.unwrap_or(&body)));
        }
    }
    impls
}

fn try_from(name: &Ident, key: &RustType, error: &TokenStream, body: &TokenStream) -> TokenStream {
    let ty = literal::plain_type(key);
    quote! {
        #[automatically_derived]
        impl __java::TryFrom<#ty> for #name {
            type Error = __java::#error;

            #[inline]
            fn try_from(other: #ty) -> __java::Result<Self, __java::#error> {
                #body
            }
        }
    }
}

fn from(name: &Ident, key: &RustType, body: &TokenStream) -> TokenStream {
    let ty = match key {
        RustType::Str => quote!(&'static __java::str),
        _ => literal::plain_type(key),
    };
    quote! {
        #[automatically_derived]
        impl __java::From<#name> for #ty {
            #[inline]
            fn from(other: #name) -> Self {
                #body
            }
        }
    }
}

fn as_ref(name: &Ident, body: &TokenStream) -> TokenStream {
    quote! {
        #[automatically_derived]
        impl __java::AsRef<__java::str> for #name {
            #[inline]
            fn as_ref(&self) -> &__java::str {
                #body
            }
        }
    }
}

fn bodies(model: &Enum<'_>, conversion: &Conversion) -> Bodies {
    match *conversion {
        Conversion::Name => Bodies {
            key: RustType::Str,
            into: Some(quote!(other.name())),
            try_from: quote!(__java::parse(other)),
            error: quote!(NoSuchConstant),
        },
        Conversion::Ordinal => Bodies {
            key: RustType::USIZE,
            into: Some(quote!(other.ordinal())),
            try_from: or_no_such_key(quote!(__java::from_ordinal), "ordinal"),
            error: quote!(NoSuchKey),
        },
        Conversion::Field(lookup) => {
            let lookup = &model.lookups[lookup];
            let getter = generated(lookup.getter);
            let field = getter.unraw().to_string();
            // No variant can hide the look-up: that is refused.
            let find = lookups::find(lookup);
            let has_one_key = lookup.field_type.is_key();
            Bodies {
                key: lookup.field_type.leaf().clone(),
                into: has_one_key.then_some(quote!(other.#getter())),
                try_from: or_no_such_key(quote!(Self::#find), &field),
                error: quote!(NoSuchKey),
            }
        }
    }
}

fn or_no_such_key(find: TokenStream, field: &str) -> TokenStream {
    quote!(__java::or_no_such_key(#find(other), #field, other))
}
