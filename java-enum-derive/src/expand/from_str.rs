//! `FromStr`.

use java_enum_syntax::attr::EnumAttrs;
use proc_macro2::TokenStream;
use quote::quote;

use super::idents::Paths;

pub(super) fn from_str(attrs: &EnumAttrs, paths: &Paths) -> Option<TokenStream> {
    if !attrs.implements_from_str() {
        return None;
    }
    let alias = paths.alias();
    Some(quote! {
        #[automatically_derived]
        impl __java::FromStr for #alias {
            type Err = __java::NoSuchConstant;

            #[inline(always)]
            fn from_str(name: &__java::str) -> __java::Result<Self, __java::NoSuchConstant> {
                __java::parse(name)
            }
        }
    })
}
