//! `ValueEnum`.

use java_enum_syntax::model::Enum;
use proc_macro2::TokenStream;
use quote::quote;
use syn::DeriveInput;

use crate::expand::stub::{header, hollow};

pub(super) fn impls(model: &Enum<'_>) -> TokenStream {
    let details = model.constants.iter().map(|constant| {
        let docs = &constant.docs;
        let aliases = constant.aliases.iter().map(|alias| &alias.value);
        quote!((&[#(#docs),*], &[#(#aliases),*]))
    });
    quote! {
        #[automatically_derived]
        impl __java::clap::ValueEnum for __Enum {
            fn value_variants<'a>() -> &'a [Self] {
                __java::values()
            }

            fn to_possible_value(&self) -> __java::Option<__java::clap::PossibleValue> {
                __java::clap::possible_value(self, &[#(#details),*])
            }
        }
    }
}

pub(super) fn stub(input: &DeriveInput) -> TokenStream {
    let hollow = hollow();
    let value_enum = header(input, quote!(clap::ValueEnum), quote!(__java::Copy));
    quote! {
        #value_enum {
            fn value_variants<'__a>() -> &'__a [Self] #hollow
            fn to_possible_value(&self) -> __java::Option<__java::clap::PossibleValue> #hollow
        }
    }
}
