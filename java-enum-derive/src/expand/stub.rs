//! After a mistake: the errors, and hollow items, so that code which uses the enum adds no more.

use java_enum_syntax::METHODS;
use java_enum_syntax::attr::{EnumAttrs, Setting};
use java_enum_syntax::errors::Errors;
use java_enum_syntax::model::Enum;
use proc_macro2::TokenStream;
use quote::quote;
use syn::ext::IdentExt;
use syn::{DeriveInput, Ident};

use super::conversions::conversions;
use super::idents::{Paths, generated};
use super::target::{Target, hollow};
use super::{imports, order, traits};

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
    let traits = traits(Target::Stub(input), attrs, model.map_or(0, |model| model.constants.len()));
    let conversions = match model {
        Some(model) if input.generics.params.is_empty() => {
            Some(conversions(model, Some(&hollow())))
        }
        _ => None,
    };

    // The one independent mistake that the compiler can find without the real items.
    let order_check = model.and_then(|model| order::check(model, &Paths::new(model)));
    quote! {
        const _: () = {
            // Out of reach of the imports, which rustc would wait for, and then report in reverse.
            const __REFUSED: () = { #errors };
            const _: () = {
                #imports
                impl #parameters #name #arguments #bounds { #functions }
                #traits
                #conversions
                #order_check
            };
        };
    }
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
