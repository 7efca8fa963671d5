//! After a mistake: the errors, and hollow items, so that code which uses the enum adds no more.

use std::collections::HashSet;

use proc_macro2::TokenStream;
use quote::quote;
use syn::ext::IdentExt;
use syn::{DeriveInput, Ident};

use super::spelling::{Paths, generated};
use super::{contract, imports, order};
use crate::attr::{EnumAttrs, LookupAttr, Setting};
use crate::errors::Errors;
use crate::model::{Enum, METHODS, Order};

pub(crate) fn stub(
    input: &DeriveInput,
    attrs: &EnumAttrs,
    model: Option<&Enum<'_>>,
    errors: &Errors,
) -> TokenStream {
    // Evaluating a constant that holds an error fails silently, so `const` callers stay quiet too.
    let hollow = quote!({
        __REFUSED;
        loop {}
    });
    let imports = imports(attrs.krate.get());
    let functions = functions(attrs, &hollow);
    let traits = traits(
        input,
        attrs,
        model.map_or(0, |model| model.constants.len()),
        &hollow,
    );
    let name = generated(&input.ident);
    let (parameters, arguments, bounds) = input.generics.split_for_impl();
    // The one independent mistake that only the compiler can find without the real items.
    let order_check = model.and_then(|model| match model.order {
        Order::Checked { is_repr_u128 } => Some(order::check(&Paths::new(model), is_repr_u128)),
        Order::ByOrdinal | Order::Unchecked => None,
    });
    quote! {
        const _: () = {
            #imports
            const __REFUSED: () = { #errors };
            impl #parameters #name #arguments #bounds { #functions }
            #traits
            #order_check
        };
    }
}

fn functions(attrs: &EnumAttrs, hollow: &TokenStream) -> TokenStream {
    let mut functions = quote! {
        pub const fn values() -> &'static [Self] where Self: 'static #hollow
        pub const fn value_of(_: &__java::str) -> __java::Result<Self, __java::NoSuchConstant> #hollow
        pub const fn ordinal(self) -> __java::usize #hollow
        pub const fn from_ordinal(_: __java::usize) -> __java::Option<Self> #hollow
        pub const fn name(self) -> &'static __java::str #hollow
        pub const fn compare_to(self, _: Self) -> __java::i32 #hollow
    };
    let mut taken = HashSet::from(METHODS.map(str::to_owned));
    let mut if_free = |ident: &Ident| {
        taken
            .insert(ident.unraw().to_string())
            .then(|| generated(ident))
    };
    for field in attrs.fields.get().iter().flat_map(|list| &list.fields) {
        let ty = &field.ty;
        functions.extend(
            if_free(&field.ident).map(|getter| quote!(pub const fn #getter(self) -> #ty #hollow)),
        );
    }
    for LookupAttr { function, .. } in attrs.lookups.iter().filter_map(Setting::get) {
        let stub = |lookup: Ident| quote!(pub const fn #lookup<__Key>(_: __Key) -> __java::Option<Self> #hollow);
        functions.extend(if_free(function).map(stub));
    }
    functions
}

fn traits(
    input: &DeriveInput,
    attrs: &EnumAttrs,
    constants: usize,
    hollow: &TokenStream,
) -> TokenStream {
    let name = generated(&input.ident);
    let (_, arguments, bounds) = input.generics.split_for_impl();
    let parameters = {
        let (parameters, ..) = input.generics.split_for_impl();
        syn::parse2::<syn::Generics>(quote!(#parameters))
            .unwrap_or_default()
            .params
    };
    let bounds: Vec<_> = bounds
        .iter()
        .flat_map(|clause| &clause.predicates)
        .collect();
    // Under `for`, a bound that doesn't hold is no error until the impl is used.
    let target =
        |needs: TokenStream| quote!(#name #arguments where #(#bounds,)* for<'__any> Self: #needs);
    let any = target(TokenStream::new());
    let copyable = target(quote!(__java::Copy + __java::Send + __java::Sync + 'static));

    let storage = contract::storage(constants);
    let mut traits = quote! {
        impl<#parameters> __java::JavaEnum for #copyable {
            const __DEFINITION: &'static __java::Definition<Self> = #hollow;
            type __Storage = #storage;
            fn ordinal(self) -> __java::usize #hollow
        }
    };
    traits.extend(attrs.implements_display().then(|| {
        quote! {
            impl<#parameters> __java::Display for #any {
                fn fmt(&self, _: &mut __java::Formatter<'_>) -> __java::fmt::Result #hollow
            }
        }
    }));
    traits.extend(attrs.implements_from_str().then(|| {
        quote! {
            impl<#parameters> __java::FromStr for #any {
                type Err = __java::NoSuchConstant;
                fn from_str(_: &__java::str) -> __java::Result<Self, __java::NoSuchConstant> #hollow
            }
        }
    }));
    let equatable = target(quote!(__java::Eq));
    traits.extend((attrs.ord.get() == Some(&true)).then(|| {
        quote! {
            impl<#parameters> __java::PartialOrd for #equatable {
                fn partial_cmp(&self, _: &Self) -> __java::Option<__java::Ordering> #hollow
            }
            impl<#parameters> __java::Ord for #equatable {
                fn cmp(&self, _: &Self) -> __java::Ordering #hollow
            }
        }
    }));
    traits.extend(attrs.serde.get().map(|_| quote! {
        __java::if_serde! {{
            impl<#parameters> __java::serde::Serialize for #any {
                fn serialize<__S: __java::serde::Serializer>(&self, _: __S) -> __java::Result<__S::Ok, __S::Error> #hollow
            }
            impl<'__de, #parameters> __java::serde::Deserialize<'__de> for #any {
                fn deserialize<__D: __java::serde::Deserializer<'__de>>(_: __D) -> __java::Result<Self, __D::Error> #hollow
            }
        } else {}}
    }));
    traits
}
