//! Writes the code for a model: data, and bodies of one call into `java_enum::__private`.
//!
//! The output has to compile without a warning in any scope, so:
//!
//! - Every path starts at `::core` or at `__java`, which the block imports. No macro is named bare.
//! - Bindings take their names from `__private::bindings`, which the block imports too.
//! - The user's identifiers go through [`idents`], and no lint is allowed but in [`lints`].
//! - Items are never reached through `Self::`, where a variant would win, nor by a method call on a
//!   reference, where a blanket trait would.

mod conversions;
mod discriminants;
mod display;
mod from_str;
mod getters;
mod idents;
mod integrations;
#[cfg(feature = "mirrors")]
mod java_mirror;
mod lints;
mod literal;
mod lookups;
mod methods;
#[cfg(feature = "mirrors")]
mod mirror;
mod order;
mod stub;
mod table;
#[cfg(feature = "mirrors")]
mod test;

use java_enum_syntax::attr::EnumAttrs;
use java_enum_syntax::model::Enum;
use proc_macro2::TokenStream;
use quote::quote;
use syn::Path;

use self::idents::Paths;
pub(crate) use self::integrations::check_features;
#[cfg(feature = "mirrors")]
pub(crate) use self::java_mirror::java_mirror;
#[cfg(feature = "mirrors")]
pub(crate) use self::mirror::mirror;
pub(crate) use self::stub::stub;

pub(crate) fn implementation(
    model: &Enum<'_>,
    attrs: &EnumAttrs,
    mirror: Option<TokenStream>,
) -> TokenStream {
    let paths = Paths::new(model);
    let name = &paths.name;
    let imports = imports(model.krate);
    let alias = paths.alias();
    let allowance = lints::allowance(model);

    let methods = methods::methods(model, &paths);
    let java_enum = methods::java_enum(model, &paths);
    let from_str = from_str::from_str(model, &paths);
    let display = display::display(model, &paths);
    let order = order::by_ordinal(attrs, &paths);
    let conversions = conversions::conversions(model, None);
    let integrations = integrations::impls(model, attrs, &paths);
    let getters = getters::getters(model, &paths);
    let mut lookups = TokenStream::new();
    for lookup in &model.lookups {
        lookups.extend(lookups::lookup(model, lookup, &paths));
    }

    let order_check = order::check(model, &paths);
    let range_check = discriminants::check_range(model, &paths);

    quote! {
        #allowance
        const _: () = {
            #imports
            // With the traits on an alias, `clippy::same_name_method` stays quiet.
            type #alias = #name;
            #methods
            #java_enum
            #from_str
            #display
            #order
            #integrations
            #order_check
            #range_check
            #conversions
            #lookups
            #mirror
        };
        // Outside the block, whose imports would capture names in the user's `args`.
        #getters
    }
}

fn imports(krate: Option<&Path>) -> TokenStream {
    let private = idents::private(krate);
    quote! {
        use #private as __java;
        use __java::bindings::*;
    }
}
