//! After a mistake: the errors, and hollow items, so that code which uses the enum adds no more.

use java_enum_syntax::METHODS;
use java_enum_syntax::attr::{EnumAttrs, Setting, TraitAttr};
use java_enum_syntax::errors::Errors;
use java_enum_syntax::model::Enum;
use proc_macro2::TokenStream;
use quote::{ToTokens, quote};
use syn::ext::IdentExt;
use syn::{ConstParam, DeriveInput, GenericParam, Ident, TypeParam};

use super::conversions::conversions;
use super::idents::{Paths, generated};
use super::{imports, integrations, methods, order};

/// What the impls of an item with a mistake are made of. It may be generic, or no enum at all.
pub(super) struct Stub {
    /// Its generic parameters as an `impl` declares them, each with a comma.
    pub parameters: TokenStream,
    pub ty: TokenStream,
    /// The predicates of its `where`, each with a comma.
    pub bounds: TokenStream,
    /// A body of any type.
    pub hollow: TokenStream,
}

impl Stub {
    fn new(input: &DeriveInput) -> Self {
        let mut parameters = TokenStream::new();
        for parameter in &input.generics.params {
            parameters.extend(without_default(parameter));
            parameters.extend(quote!(,));
        }

        let mut bounds = TokenStream::new();
        if let Some(clause) = &input.generics.where_clause {
            for predicate in &clause.predicates {
                bounds.extend(quote!(#predicate,));
            }
        }

        let name = generated(&input.ident);
        let (_, arguments, _) = input.generics.split_for_impl();
        // Evaluating a constant that holds an error fails silently, so `const` callers stay quiet.
        let hollow = quote!({
            __REFUSED;
            loop {}
        });
        Self { parameters, ty: quote!(#name #arguments), bounds, hollow }
    }
}

fn without_default(parameter: &GenericParam) -> TokenStream {
    match parameter {
        GenericParam::Lifetime(lifetime) => lifetime.to_token_stream(),
        GenericParam::Type(TypeParam { ident, bounds, .. }) => quote!(#ident: #bounds),
        GenericParam::Const(ConstParam { ident, ty, .. }) => quote!(const #ident: #ty),
    }
}

pub(crate) fn stub(
    input: &DeriveInput,
    attrs: &EnumAttrs,
    model: Option<&Enum<'_>>,
    errors: &Errors,
) -> TokenStream {
    let stub = Stub::new(input);
    let imports = imports(attrs.krate.get());

    let mut items = methods(&stub, attrs);
    let constants = model.map_or(0, |model| model.constants.len());
    items.extend(java_enum(&stub, constants));
    if attrs.implements_from_str() {
        items.extend(from_str(&stub, attrs));
    }
    if attrs.implements_display() {
        items.extend(display(&stub));
    }
    if attrs.implements_ord() {
        items.extend(ord(&stub));
    }
    items.extend(integrations::stubs(&stub, attrs));
    if let Some(model) = model {
        if input.generics.params.is_empty() {
            items.extend(conversions(model, Some(&stub.hollow)));
        }
        // The one independent mistake that the compiler can find without the real items.
        items.extend(order::check(model, &Paths::new(model)));
    }

    quote! {
        const _: () = {
            // Out of reach of the imports, which rustc would wait for, and then report in reverse.
            const __REFUSED: () = { #errors };
            const _: () = {
                #imports
                #items
            };
        };
    }
}

fn methods(stub: &Stub, attrs: &EnumAttrs) -> TokenStream {
    let Stub { parameters, ty, bounds, hollow } = stub;
    let getters_and_lookups = getters_and_lookups(attrs, hollow);
    quote! {
        impl<#parameters> #ty where #bounds {
            pub const fn values() -> &'static [Self] where Self: 'static #hollow
            pub const fn value_of(
                _: &__java::str,
            ) -> __java::Result<Self, __java::NoSuchConstant> #hollow
            pub const fn ordinal(self) -> __java::usize #hollow
            pub const fn from_ordinal(_: __java::usize) -> __java::Option<Self> #hollow
            pub const fn name(self) -> &'static __java::str #hollow
            pub const fn compare_to(self, _: Self) -> __java::i32 #hollow
            #getters_and_lookups
        }
    }
}

fn getters_and_lookups(attrs: &EnumAttrs, hollow: &TokenStream) -> TokenStream {
    let mut functions = TokenStream::new();
    let mut taken = Vec::new();
    for field in attrs.declared_fields() {
        if let Some(getter) = take_name(&field.ident, &mut taken) {
            let ty = &field.ty;
            functions.extend(quote!(pub const fn #getter(self) -> #ty #hollow));
        }
    }
    for lookup in &attrs.lookups {
        let Setting::Given(lookup) = lookup else { continue };
        if let Some(function) = take_name(&lookup.function, &mut taken) {
            let found = match lookup.or {
                Setting::Absent => quote!(__java::Option<Self>),
                _ => quote!(Self),
            };
            functions.extend(quote!(pub const fn #function<__Key>(_: __Key) -> #found #hollow));
        }
    }
    functions
}

/// `None` if another function has that name, which may be the very mistake.
fn take_name(function: &Ident, taken: &mut Vec<String>) -> Option<Ident> {
    let name = function.unraw().to_string();
    if METHODS.contains(&name.as_str()) || taken.contains(&name) {
        return None;
    }
    taken.push(name);
    Some(generated(function))
}

fn java_enum(stub: &Stub, constants: usize) -> TokenStream {
    let Stub { parameters, ty, bounds, hollow } = stub;
    let storage = methods::storage(constants);
    quote! {
        impl<#parameters> __java::JavaEnum for #ty
        where
            #bounds
            // Under `for`, a bound that doesn't hold is no error until the impl is used.
            for<'__any> Self: __java::Copy + __java::Send + __java::Sync + 'static,
        {
            const __DEFINITION: &'static __java::Definition<Self> = #hollow;
            type __Storage = #storage;
            fn ordinal(self) -> __java::usize #hollow
        }
    }
}

fn from_str(stub: &Stub, attrs: &EnumAttrs) -> TokenStream {
    let Stub { parameters, ty, bounds, hollow } = stub;
    let error = match attrs.from_str {
        Setting::Given(TraitAttr::Field(_)) => quote!(NoSuchKey),
        _ => quote!(NoSuchConstant),
    };
    quote! {
        impl<#parameters> __java::FromStr for #ty where #bounds {
            type Err = __java::#error;
            fn from_str(_: &__java::str) -> __java::Result<Self, __java::#error> #hollow
        }
    }
}

fn display(stub: &Stub) -> TokenStream {
    let Stub { parameters, ty, bounds, hollow } = stub;
    quote! {
        impl<#parameters> __java::Display for #ty where #bounds {
            fn fmt(&self, _: &mut __java::Formatter<'_>) -> __java::fmt::Result #hollow
        }
    }
}

fn ord(stub: &Stub) -> TokenStream {
    let Stub { parameters, ty, bounds, hollow } = stub;
    quote! {
        impl<#parameters> __java::PartialOrd for #ty where #bounds for<'__any> Self: __java::Eq {
            fn partial_cmp(&self, _: &Self) -> __java::Option<__java::Ordering> #hollow
        }
        impl<#parameters> __java::Ord for #ty where #bounds for<'__any> Self: __java::Eq {
            fn cmp(&self, _: &Self) -> __java::Ordering #hollow
        }
    }
}
