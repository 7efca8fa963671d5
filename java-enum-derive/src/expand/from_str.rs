//! `FromStr`: by the name, or by a field.

use java_enum_syntax::model::{Enum, FromStrForm};
use proc_macro2::TokenStream;
use quote::quote;
use syn::ext::IdentExt;

use super::idents::Paths;
use super::lookups;

pub(super) fn from_str(model: &Enum<'_>, paths: &Paths) -> Option<TokenStream> {
    let (error, body) = match model.from_str {
        FromStrForm::LeftToUser => return None,
        FromStrForm::Name => (quote!(NoSuchConstant), quote!(__java::parse(name))),
        FromStrForm::Field(lookup) => {
            let lookup = &model.lookups[lookup];
            let field = lookup.getter.unraw().to_string();
            // No variant can hide the look-up: that is refused.
            let find = lookups::find(lookup);
            (quote!(NoSuchKey), quote!(__java::or_fallback(Self::#find(name), #field, name)))
        }
    };
    let alias = paths.alias();
    Some(quote! {
        #[automatically_derived]
        impl __java::FromStr for #alias {
            type Err = __java::#error;

            #[inline(always)]
            fn from_str(name: &__java::str) -> __java::Result<Self, __java::#error> {
                #body
            }
        }
    })
}
