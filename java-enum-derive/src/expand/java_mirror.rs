//! What `JavaMirror` writes: checks of computed discriminants, and a test of the user's functions.

use java_enum_mirror::{ComputedValue, Sides};
use java_enum_syntax::RustType;
use java_enum_syntax::model::Enum;
use proc_macro2::TokenStream;
use quote::quote;
use syn::Fields;

use super::idents::{Paths, check, private};
use super::literal::{literal, plain_type};
use super::mirror::tracking;
use super::test::TestWriter;
use crate::java::Deferred;

pub(crate) fn java_mirror(sides: &Sides<'_>, deferred: &Deferred) -> TokenStream {
    let model = sides.model;
    let paths = &Paths::new(model);
    let private = private(model.krate);
    let tracking = tracking(deferred);
    let mut discriminants = Vec::new();
    for computed in &deferred.diff.computed_values {
        for value in &computed.values {
            discriminants.push(check_discriminant(model, value, paths));
        }
    }
    let test = TestWriter { sides, paths }.test();
    quote! {
        const _: () = {
            use #private as __java;
            #tracking
            #(const _: () = #discriminants;)*
        };
        #test
    }
}

fn check_discriminant(model: &Enum<'_>, value: &ComputedValue, paths: &Paths) -> TokenStream {
    let discriminant = model.constants[value.constant].discriminant;
    let base = match discriminant.base {
        Some(base) => model.constants[base].written_discriminant,
        None => None,
    };
    let actual = match base {
        Some(expr) if !can_be_cast(model) => {
            let ty = plain_type(&RustType::of(&model.fields[0].ty));
            let expr = paths.with_enum_for_self(expr);
            let offset = discriminant.offset;
            quote!({ const __BASE: #ty = #expr; __BASE as __java::i128 + #offset })
        }
        _ => {
            let variant = &paths.variants[value.constant];
            quote!(#variant as __java::i128)
        }
    };
    let expected = literal(&value.expected);
    check(quote!((#actual) == #expected), &value.message, value.span)
}

fn can_be_cast(model: &Enum<'_>) -> bool {
    model.constants.iter().all(|constant| matches!(constant.data, Fields::Unit))
}
