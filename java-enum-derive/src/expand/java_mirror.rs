//! What `JavaMirror` writes: checks of computed discriminants, and a test of the user's functions.

use java_enum_mirror::{ComputedValue, TestCases};
use java_enum_reader::printable;
use java_enum_syntax::RustType;
use java_enum_syntax::attr::FunctionName;
use java_enum_syntax::model::{Enum, Mirror, Pairing, Subject};
use proc_macro2::{Group, Ident, TokenStream, TokenTree};
use quote::{ToTokens, format_ident, quote, quote_spanned};
use syn::ext::IdentExt;
use syn::{Data, DeriveInput};

use super::idents::{Paths, generated, generated_at, generated_tokens, private};
use super::literal::{literal, plain_type};
use super::mirror::tracking;
use crate::java::Deferred;

pub(crate) fn java_mirror(
    input: &DeriveInput,
    model: &Enum<'_>,
    mirror: &Mirror<'_>,
    deferred: &Deferred,
) -> TokenStream {
    let paths = Paths::new(model);
    let private = private(model.krate);
    let tracking = tracking(deferred);
    let holds_data = match &input.data {
        Data::Enum(data) => data.variants.iter().any(|variant| !variant.fields.is_empty()),
        _ => false,
    };
    let computed = deferred.diff.computed_values.iter().flat_map(|computed| &computed.values);
    let discriminants = computed.map(|value| check_discriminant(model, value, holds_data, &paths));
    let test = test(model, mirror, deferred, &paths);
    quote! {
        const _: () = {
            use #private as __java;
            #tracking
            #(#discriminants)*
        };
        #test
    }
}

fn check_discriminant(
    model: &Enum<'_>,
    value: &ComputedValue,
    holds_data: bool,
    paths: &Paths,
) -> TokenStream {
    let discriminant = model.constants[value.constant].discriminant;
    let actual = match discriminant.base.and_then(|base| model.constants[base].written_discriminant)
    {
        // Such an enum can't be cast.
        Some(expr) if holds_data => {
            let ty = plain_type(&RustType::of(&model.fields[0].ty));
            let expr = with_enum_for_self(expr, paths);
            let offset = discriminant.offset;
            quote!({ const __BASE: #ty = #expr; __BASE as __java::i128 + #offset })
        }
        _ => {
            let variant = &paths.variants[value.constant];
            quote!(#variant as __java::i128)
        }
    };
    let expected = literal(&value.expected);
    let message = &value.message;
    let arguments = quote!((#actual) == #expected, #message);
    quote_spanned!(generated_at(value.span)=> const _: () = __java::check_value(#arguments);)
}

/// It is type-checked in any build, and run by `cargo test`.
fn test(
    model: &Enum<'_>,
    mirror: &Mirror<'_>,
    deferred: &Deferred,
    paths: &Paths,
) -> Option<TokenStream> {
    let cases = &deferred.diff.test_cases;
    let mut checks = Vec::new();
    for (pairing, cases) in mirror.pairings.iter().zip(cases) {
        if let (Subject::Function, Some(function)) = (pairing.subject, pairing.function) {
            checks.push(check_function(function, cases, paths));
        }
    }
    for &(function, entry) in &mirror.user_lookups {
        checks.push(check_lookup(model, function, &mirror.pairings[entry], &cases[entry], paths));
    }
    if checks.is_empty() {
        return None;
    }

    let private = private(model.krate);
    let name = &paths.name;
    let module = format_ident!("{}_mirrors_java", model.ident.unraw(), span = name.span());
    let heading =
        format!("`{}` differs from Java's `{}`", model.ident.unraw(), printable(&deferred.class));
    let variants = &paths.variants;
    let names = deferred.names.iter().map(|name| printable(name));
    // The checks stay outside the module, where the user's names are in scope. Inside a function no
    // test runs. There `super` doesn't have this module, so its name finds the stand-in, which
    // fails.
    Some(quote! {
        mod #module {
            pub(super) struct _Checks;

            #[::core::prelude::v1::test]
            fn functions() {
                use #private as __java;
                use __java::test::stand_in as #module;
                {
                    use super::*;
                    __java::test::is_reachable::<#module::_Checks, self::_Checks>();
                }
                _Checks::_run();
            }
        }

        impl #module::_Checks {
            fn _run() {
                use #private as __java;
                __java::test::run::<#name>(
                    #heading,
                    |__variant| match *__variant { #(#variants { .. } => #names,)* },
                    |__report| { #(#checks)* },
                );
            }
        }
    })
}

/// An array of each variant with Java's value.
fn rows(cases: &TestCases, paths: &Paths) -> TokenStream {
    let name = &paths.name;
    let ty = plain_type(&cases.ty);
    let count = cases.values.len();
    let mut rows = Vec::new();
    for (ordinal, value) in &cases.values {
        let variant = &paths.variants[*ordinal];
        rows.push(match value.as_ref().map(literal) {
            Some(value) => quote!((#variant, __java::Some(#value))),
            None => quote!((#variant, __java::None)),
        });
    }
    quote!(::core::convert::identity::<[(#name, __java::Option<#ty>); #count]>([#(#rows),*]))
}

fn check_function(function: &FunctionName, cases: &TestCases, paths: &Paths) -> TokenStream {
    let rows = rows(cases, paths);
    let text = function.text();
    let answer = call(function, paths);
    let span = generated_at(function.ident.span());
    let compare = quote_spanned!(span=> __report.compare(#text, __name, __value, &#answer));
    quote! {
        for (__variant, __value) in #rows {
            let __name = __report.name_of(&__variant);
            #compare;
        }
    }
}

/// The function's result for `__variant`.
fn call(function: &FunctionName, paths: &Paths) -> TokenStream {
    let span = generated_at(function.ident.span());
    if function.is("to_string") {
        quote_spanned!(span=> __java::test::shown(&__variant))
    } else if function.is_method() {
        let method = generated(&function.ident);
        quote_spanned!(span=> __variant.#method())
    } else {
        let path = with_enum_for_self(&function.path, paths);
        quote_spanned!(span=> #path(__variant))
    }
}

fn check_lookup(
    model: &Enum<'_>,
    function: &FunctionName,
    entry: &Pairing<'_>,
    cases: &TestCases,
    paths: &Paths,
) -> TokenStream {
    let name = &paths.name;
    let span = generated_at(function.ident.span());
    let path = with_enum_for_self(&function.path, paths);
    let path = if function.is_method() { quote_spanned!(span=> #name::#path) } else { path };

    // These have an impl for any type that converts, so the type of the key must come from the
    // entry.
    let is_generic =
        function.path.qself.is_none() && (function.ident == "from" || function.ident == "try_from");
    let hint = if is_generic { Some(key_type_hint(model, entry, cases, paths)) } else { None };
    let rows = rows(cases, paths);
    let text = function.text();
    let check = quote_spanned!(span=> __report.look_up(#text, __find, &__rows));
    quote!({
        let __find = #path;
        let __rows = #rows;
        #hint
        #check;
    })
}

/// A statement that tells the compiler which type `__find` takes.
fn key_type_hint(
    model: &Enum<'_>,
    entry: &Pairing<'_>,
    cases: &TestCases,
    paths: &Paths,
) -> TokenStream {
    let is_function = entry.subject == Subject::Function;
    if let (true, Some(function), RustType::Integer(_)) = (is_function, entry.function, &cases.ty) {
        let name = &paths.name;
        let key = call(function, paths);
        return quote!(let _ = |__variant: #name| __java::test::takes_key_like(&__find, &#key););
    }

    let ty = match model.repr {
        Some(repr) if !is_function => plain_type(&RustType::Integer(repr)),
        _ => plain_type(&cases.ty),
    };
    quote!(__java::test::takes_key::<#ty, _>(&__find);)
}

/// Replaces `Self`, since the generated code is outside the enum's `impl`.
fn with_enum_for_self(tokens: impl ToTokens, paths: &Paths) -> TokenStream {
    let mut replaced = TokenStream::new();
    for token in generated_tokens(tokens) {
        replaced.extend([match token {
            TokenTree::Ident(ident) if ident == "Self" => {
                Ident::new_raw(&paths.name.unraw().to_string(), ident.span()).into()
            }
            TokenTree::Group(group) => {
                Group::new(group.delimiter(), with_enum_for_self(group.stream(), paths)).into()
            }
            other => other,
        }]);
    }
    replaced
}
