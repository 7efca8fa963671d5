//! `Ord` by ordinal, or the check that a derived one agrees with it.

use java_enum_syntax::model::Enum;
use proc_macro2::TokenStream;
use quote::{quote, quote_spanned};

use super::idents::Paths;
use super::target::Target;

pub(super) fn by_ordinal(target: Target<'_>) -> [TokenStream; 2] {
    let partial_cmp = quote! {
        #[inline]
        fn partial_cmp(&self, other: &Self) -> __java::Option<__java::Ordering> {
            __java::Some(__java::by_ordinal(self, other))
        }
    };
    let cmp = quote! {
        #[inline]
        fn cmp(&self, other: &Self) -> __java::Ordering {
            __java::by_ordinal(self, other)
        }
    };
    [
        target.implement(quote!(PartialOrd), quote!(__java::Eq), partial_cmp),
        target.implement(quote!(Ord), quote!(__java::Eq), cmp),
    ]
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
