//! What every enum gets: the six methods, and the trait.

use java_enum_syntax::model::Enum;
use java_enum_table::Case;
use proc_macro2::TokenStream;
use quote::quote;

use super::discriminants::ordinal;
use super::idents::Paths;
use super::table::{name_index, text_index};

pub(super) fn methods(model: &Enum<'_>, paths: &Paths) -> TokenStream {
    let name = &paths.name;
    let ordinal = ordinal(model, paths);
    quote! {
        impl #name {
            #[doc = "Every constant, in declaration order."]
            #[inline]
            pub const fn values() -> &'static [Self] {
                __java::values()
            }

            #[doc = "The constant with exactly this name, or else an error."]
            #[inline(always)]
            pub const fn value_of(
                name: &__java::str,
            ) -> __java::Result<Self, __java::NoSuchConstant> {
                __java::value_of(name)
            }

            #[doc = "This constant's position in the declaration, from 0."]
            #[inline]
            pub const fn ordinal(self) -> __java::usize {
                #ordinal
            }

            #[doc = "The constant at this position in the declaration."]
            #[inline]
            pub const fn from_ordinal(ordinal: __java::usize) -> __java::Option<Self> {
                __java::from_ordinal(ordinal)
            }

            #[doc = "This constant's name."]
            #[inline]
            pub const fn name(self) -> &'static __java::str {
                __java::name::<Self>(self.ordinal())
            }

            #[doc = "This constant's ordinal minus the other's."]
            #[inline]
            pub const fn compare_to(self, other: Self) -> __java::i32 {
                __java::difference(self.ordinal(), other.ordinal())
            }
        }
    }
}

pub(super) fn java_enum(model: &Enum<'_>, paths: &Paths) -> TokenStream {
    let alias = paths.alias();
    let definition = definition(model, paths);
    let storage = storage(model.constants.len());
    quote! {
        #[automatically_derived]
        impl __java::JavaEnum for #alias {
            const __DEFINITION: &'static __java::Definition<Self> = { #definition };
            type __Storage = #storage;

            #[inline]
            fn ordinal(self) -> __java::usize {
                self.ordinal()
            }
        }
    }
}

/// The smallest words that hold a bit for each constant.
pub(super) fn storage(constants: usize) -> TokenStream {
    let words = constants.div_ceil(64);
    match constants {
        0..=8 => quote!(__java::Bits<__java::u8, #constants>),
        9..=16 => quote!(__java::Bits<__java::u16, #constants>),
        17..=32 => quote!(__java::Bits<__java::u32, #constants>),
        _ => quote!(__java::Bits<__java::u64, #constants, #words>),
    }
}

fn definition(model: &Enum<'_>, paths: &Paths) -> TokenStream {
    let class = &model.class;
    let both_names = format!("{}{}", class.binary(), class.canonical());

    let mut names = Vec::new();
    let mut variants = Vec::new();
    let mut fallback = None;
    for (ordinal, constant) in model.constants.iter().enumerate() {
        names.push(constant.name.value.as_str());
        variants.push(&paths.variants[ordinal]);
        if constant.fallback.is_some() {
            fallback = Some(quote!(.with_fallback(#ordinal)));
        }
    }

    let index = text_index(&names, &variants, Case::Exact);
    let spellings = with_spellings(model, paths);
    // A variable keeps rustc from promoting the call, which `cargo check` would then evaluate.
    quote! {
        let __class = &__java::class(#both_names, &[#(#names),*]);
        &__java::definition(__class, &[#(#variants),*], #index)
            #spellings
            #fallback
    }
}

/// What `parse()` accepts, unless that is just the names.
fn with_spellings(model: &Enum<'_>, paths: &Paths) -> Option<TokenStream> {
    if !model.has_aliases() && model.case == Case::Exact {
        return None;
    }
    let index = name_index(model, paths, |constant| &constant.name);
    Some(quote!(.with_spellings(&#index)))
}
