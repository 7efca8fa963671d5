//! `Ord` by ordinal, or the check that a derived one agrees with it.

use java_enum_syntax::attr::EnumAttrs;
use java_enum_syntax::model::Enum;
use proc_macro2::TokenStream;
use quote::{quote, quote_spanned};

use super::idents::Paths;

pub(super) fn by_ordinal(attrs: &EnumAttrs, paths: &Paths) -> Option<TokenStream> {
    if !attrs.implements_ord() {
        return None;
    }
    let alias = paths.alias();
    Some(quote! {
        #[automatically_derived]
        impl __java::PartialOrd for #alias {
            #[inline]
            fn partial_cmp(&self, other: &Self) -> __java::Option<__java::Ordering> {
                __java::Some(__java::by_ordinal(self, other))
            }
        }

        #[automatically_derived]
        impl __java::Ord for #alias {
            #[inline]
            fn cmp(&self, other: &Self) -> __java::Ordering {
                __java::by_ordinal(self, other)
            }
        }
    })
}

pub(super) fn check(model: &Enum<'_>, paths: &Paths) -> Option<TokenStream> {
    if !model.checks_order {
        return None;
    }
    let Paths { name, variants } = paths;
    let texts = paths.variant_texts();
    let is_u128 = model.is_repr_u128();
    let arguments = quote! {
        __java::OrderProbe::<#name>::__IS_ORDERED,
        #texts,
        &[#(#variants as __java::i128),*],
        #is_u128,
    };

    let call = quote_spanned!(name.span()=> __java::check_order(#arguments));
    Some(quote! {
        const _: () = {
            use __java::Unordered as _;
            #call
        };
    })
}
