//! Builds look-up tables, and writes them as constants.

use java_enum_syntax::attr::Text;
use java_enum_syntax::model::{Constant, Enum};
use java_enum_table::{Case, OwnedTable};
use proc_macro2::{Literal, TokenStream};
use quote::{format_ident, quote};

use super::idents::{Paths, VariantPath};

/// A `Table` of `keys`, which must be distinct under `case`.
pub(super) fn table(keys: &[&str], case: Case) -> TokenStream {
    tokens(&OwnedTable::new(keys, case))
}

fn tokens(table: &OwnedTable) -> TokenStream {
    let table = table.as_table();
    let case = case(table.case);
    let reading = format_ident!("{}", format!("{:?}", table.reading));

    let seed = Literal::u64_unsuffixed(table.seed);
    let [min_len, max_len, longest_key] =
        [table.min_len, table.max_len, table.longest_key].map(Literal::usize_unsuffixed);
    // Byte strings compile far faster than arrays of numbers.
    let [multipliers, rows, outliers] =
        [table.multipliers, table.rows, table.outliers].map(Literal::byte_string);
    quote! {
        __java::Table {
            case: #case,
            reading: __java::Reading::#reading,
            min_len: #min_len,
            max_len: #max_len,
            longest_key: #longest_key,
            seed: #seed,
            multipliers: #multipliers,
            rows: #rows,
            outliers: #outliers,
        }
    }
}

/// A `TextIndex` from each constant's `name` and aliases to that constant.
pub(super) fn name_index(
    model: &Enum<'_>,
    paths: &Paths,
    name: for<'a> fn(&'a Constant<'_>) -> &'a Text,
) -> TokenStream {
    let mut keys = Vec::new();
    let mut constants = Vec::new();
    for (constant, variant) in model.constants.iter().zip(&paths.variants) {
        keys.push(name(constant).value.as_str());
        for alias in constant.distinct_aliases(name(constant), model.case) {
            keys.push(&alias.value);
        }
        constants.resize(keys.len(), variant);
    }
    text_index(&keys, &constants, model.case)
}

/// A `TextIndex` from each key to the constant at its position.
pub(super) fn text_index(keys: &[&str], constants: &[&VariantPath], case: Case) -> TokenStream {
    let table = table(keys, case);
    quote! {
        __java::TextIndex { table: #table, keys: &[#(#keys),*], constants: &[#(#constants),*] }
    }
}

/// `None` if no perfect hash was found.
pub(super) fn integer_table(keys: &[u64]) -> Option<TokenStream> {
    Some(tokens(&OwnedTable::of_integers(keys)?))
}

/// An `IntegerIndex` from each key to its constant, unless no perfect hash was found.
pub(super) fn integer_index(keys: &[u64], constants: &[&VariantPath]) -> Option<TokenStream> {
    let table = integer_table(keys)?;
    Some(quote!(__java::IntegerIndex { table: #table, constants: &[#(#constants),*] }))
}

pub(super) fn case(case: Case) -> TokenStream {
    match case {
        Case::Exact => quote!(__java::Case::Exact),
        Case::IgnoreAscii => quote!(__java::Case::IgnoreAscii),
    }
}
