//! What `JavaMirror` writes: checks of computed discriminants, and a test of the user's functions.

use java_enum_mirror::Sides;
use proc_macro2::TokenStream;
use quote::quote;

use super::idents::{Paths, private};
use super::mirror::{check_discriminant, tracking};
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
    for value in &deferred.diff.computed_discriminants {
        discriminants.push(check_discriminant(model, value, paths));
    }
    let test = TestWriter { sides, paths }.test();
    quote! {
        const _: () = {
            use #private as __java;
            #tracking
            #(#discriminants)*
        };
        #test
    }
}
