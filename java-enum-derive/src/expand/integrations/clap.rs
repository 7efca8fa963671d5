//! `ValueEnum`.

use proc_macro2::TokenStream;
use quote::quote;

use crate::expand::target::Target;

pub(super) fn impls(target: Target<'_>) -> TokenStream {
    let details = target.code(|model, _| {
        let rows = model.constants.iter().map(|constant| {
            let docs = &constant.docs;
            let aliases = constant.aliases.iter().map(|alias| &alias.value);
            quote!((&[#(#docs),*], &[#(#aliases),*]))
        });
        quote!(&[#(#rows),*])
    });
    let items = quote! {
        fn value_variants<'__a>() -> &'__a [Self] {
            __java::values()
        }

        fn to_possible_value(&self) -> __java::Option<__java::clap::PossibleValue> {
            __java::clap::possible_value(self, #details)
        }
    };
    target.implement(quote!(clap::ValueEnum), quote!(__java::Copy), items)
}
