//! After a mistake: the errors, and hollow items, so that code which uses the enum adds no more.

use java_enum_syntax::METHODS;
use java_enum_syntax::attr::{EnumAttrs, Setting};
use java_enum_syntax::errors::Errors;
use java_enum_syntax::model::{Enum, Order};
use proc_macro2::TokenStream;
use quote::quote;
use syn::ext::IdentExt;
use syn::{DeriveInput, Generics, Ident, parse_quote};

use super::conversions::conversions;
use super::idents::{Paths, generated};
use super::{imports, integrations, methods, order};

pub(crate) fn stub(
    input: &DeriveInput,
    attrs: &EnumAttrs,
    model: Option<&Enum<'_>>,
    errors: &Errors,
) -> TokenStream {
    let imports = imports(attrs.krate.get());
    let name = generated(&input.ident);
    let (parameters, arguments, bounds) = input.generics.split_for_impl();
    let functions = functions(attrs);
    let java_enum = java_enum(input, model.map_or(0, |model| model.constants.len()));
    let standard_traits = standard_traits(input, attrs);
    let integrations = integrations::stubs(input, attrs);
    let conversions = match model {
        Some(model) if input.generics.params.is_empty() => {
            Some(conversions(model, Some(&hollow())))
        }
        _ => None,
    };

    // The one independent mistake that the compiler can find without the real items.
    let ordered = model.filter(|model| model.order == Order::Checked);
    let order_check = ordered.map(|model| order::check(model, &Paths::new(model)));
    quote! {
        const _: () = {
            // Out of reach of the imports, which rustc would wait for, and then report in reverse.
            const __REFUSED: () = { #errors };
            const _: () = {
                #imports
                impl #parameters #name #arguments #bounds { #functions }
                #java_enum
                #standard_traits
                #conversions
                #integrations
                #order_check
            };
        };
    }
}

/// A body of any type. Evaluating a constant that holds an error fails silently, so `const` callers
/// stay quiet too.
pub(super) fn hollow() -> TokenStream {
    quote!({
        __REFUSED;
        loop {}
    })
}

fn functions(attrs: &EnumAttrs) -> TokenStream {
    let hollow = hollow();
    let mut signatures = vec![
        quote!(values() -> &'static [Self] where Self: 'static),
        quote!(value_of(_: &__java::str) -> __java::Result<Self, __java::NoSuchConstant>),
        quote!(ordinal(self) -> __java::usize),
        quote!(from_ordinal(_: __java::usize) -> __java::Option<Self>),
        quote!(name(self) -> &'static __java::str),
        quote!(compare_to(self, _: Self) -> __java::i32),
    ];
    let mut taken = Vec::new();
    let mut add = |function: &Ident, rest: TokenStream| {
        let name = function.unraw().to_string();
        if !METHODS.contains(&name.as_str()) && !taken.contains(&name) {
            taken.push(name);
            let function = generated(function);
            signatures.push(quote!(#function #rest));
        }
    };

    for field in attrs.declared_fields() {
        let ty = &field.ty;
        add(&field.ident, quote!((self) -> #ty));
    }
    for lookup in attrs.lookups.iter().filter_map(Setting::get) {
        let result =
            if lookup.or.is_absent() { quote!(__java::Option<Self>) } else { quote!(Self) };
        add(&lookup.function, quote!(<__Key>(_: __Key) -> #result));
    }
    quote!(#(pub const fn #signatures #hollow)*)
}

/// `impl Trait for Enum`, for an enum that may be generic or lack what the trait `needs`.
pub(super) fn header(input: &DeriveInput, path: TokenStream, needs: TokenStream) -> TokenStream {
    let declared = &input.generics;
    let clause = &input.generics.where_clause;
    let mut generics: Generics = parse_quote!(#declared);
    generics.params.insert(0, parse_quote!('__de));
    let name = generated(&input.ident);
    let parameters = generics.split_for_impl().0;
    let arguments = declared.split_for_impl().1;
    let bounds = clause.iter().flat_map(|clause| &clause.predicates);
    // Under `for`, a bound that doesn't hold is no error until the impl is used.
    quote! {
        impl #parameters __java::#path for #name #arguments
        where #(#bounds,)* for<'__any> Self: #needs
    }
}

fn java_enum(input: &DeriveInput, constants: usize) -> TokenStream {
    let hollow = hollow();
    let needs = quote!(__java::Copy + __java::Send + __java::Sync + 'static);
    let java_enum = header(input, quote!(JavaEnum), needs);
    let storage = methods::storage(constants);
    quote! {
        #java_enum {
            const __DEFINITION: &'static __java::Definition<Self> = #hollow;
            type __Storage = #storage;
            fn ordinal(self) -> __java::usize #hollow
        }
    }
}

fn standard_traits(input: &DeriveInput, attrs: &EnumAttrs) -> TokenStream {
    let hollow = hollow();
    let mut impls = TokenStream::new();
    if attrs.implements_display() {
        impls.extend(header(input, quote!(Display), quote!()));
        impls.extend(quote!({
            fn fmt(&self, _: &mut __java::Formatter<'_>) -> __java::fmt::Result #hollow
        }));
    }

    if attrs.implements_from_str() {
        impls.extend(header(input, quote!(FromStr), quote!()));
        impls.extend(quote!({
            type Err = __java::NoSuchConstant;
            fn from_str(_: &__java::str) -> __java::Result<Self, __java::NoSuchConstant> #hollow
        }));
    }

    if attrs.ord.get() == Some(&true) {
        impls.extend(header(input, quote!(PartialOrd), quote!(__java::Eq)));
        impls.extend(quote!({
            fn partial_cmp(&self, _: &Self) -> __java::Option<__java::Ordering> #hollow
        }));
        impls.extend(header(input, quote!(Ord), quote!(__java::Eq)));
        impls.extend(quote!({ fn cmp(&self, _: &Self) -> __java::Ordering #hollow }));
    }
    impls
}
