//! The one lint that the output allows, since no spelling avoids it.

use java_enum_syntax::METHODS;
use java_enum_syntax::model::Enum;
use proc_macro2::TokenStream;
use quote::quote;
use syn::ext::IdentExt;

/// Clippy takes `Values::values()` for a constructor with its type's name. Other enums get no
/// `allow`, which would clash with a user's `forbid`.
pub(super) fn allowance(model: &Enum<'_>) -> Option<TokenStream> {
    let type_name = model.ident.unraw().to_string().to_lowercase();
    let mut has_namesake = false;
    for method in METHODS {
        has_namesake |= is_namesake(method, &type_name);
    }
    for lookup in &model.lookups {
        let function = lookup.function.unraw().to_string();
        has_namesake |= is_namesake(&function, &type_name);
    }
    if has_namesake { Some(quote!(#[allow(clippy::self_named_constructors)])) } else { None }
}

fn is_namesake(function: &str, type_name: &str) -> bool {
    function == type_name || function.replace('_', "") == type_name
}
