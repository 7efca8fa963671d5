//! `ValueEnum`.

use java_enum_syntax::model::Enum;
use proc_macro2::TokenStream;
use quote::quote;

use crate::expand::idents::Paths;
use crate::expand::stub::Stub;

pub(super) fn value_enum(model: &Enum<'_>, paths: &Paths) -> TokenStream {
    let alias = paths.alias();
    let mut offered = Vec::new();
    let mut details = Vec::new();
    for (constant, variant) in model.constants.iter().zip(&paths.variants) {
        if constant.is_in_clap {
            let docs = &constant.docs;
            let aliases = constant.aliases.iter().map(|alias| &alias.value);
            offered.push(variant);
            details.push(quote!(__java::Some((&[#(#docs),*], &[#(#aliases),*]))));
        } else {
            details.push(quote!(__java::None));
        }
    }
    quote! {
        #[automatically_derived]
        impl __java::clap::ValueEnum for #alias {
            fn value_variants<'__a>() -> &'__a [Self] {
                &[#(#offered),*]
            }

            fn to_possible_value(&self) -> __java::Option<__java::clap::PossibleValue> {
                __java::clap::possible_value(self, &[#(#details),*])
            }
        }
    }
}

pub(super) fn stub(stub: &Stub) -> TokenStream {
    let Stub { parameters, ty, bounds, hollow } = stub;
    quote! {
        impl<#parameters> __java::clap::ValueEnum for #ty
        where
            #bounds
            for<'__any> Self: __java::Copy,
        {
            fn value_variants<'__a>() -> &'__a [Self] #hollow
            fn to_possible_value(&self) -> __java::Option<__java::clap::PossibleValue> #hollow
        }
    }
}
