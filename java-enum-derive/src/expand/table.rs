//! Builds look-up tables, and writes them as constants.

use java_enum_table::{Case, OwnedTable, Reading};
use proc_macro2::{Literal, TokenStream};
use quote::quote;

use super::idents::Variant;

/// A `Table` of `keys`, which must be distinct under `case`.
pub(super) fn table(keys: &[&str], case: Case) -> TokenStream {
    tokens(&OwnedTable::new(keys, case))
}

fn tokens(table: &OwnedTable) -> TokenStream {
    let table = table.as_table();
    let case = case(table.case);
    let reading = match table.reading {
        Reading::Long => quote!(Long),
        Reading::Branching => quote!(Branching),
        Reading::AcrossEight => quote!(AcrossEight),
        Reading::Thirds => quote!(Thirds),
        Reading::AcrossFour => quote!(AcrossFour),
    };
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

/// A `TextIndex` from each key to its constant.
pub(super) fn text_index<'a>(
    entries: impl Iterator<Item = (&'a str, &'a Variant)>,
    case: Case,
) -> TokenStream {
    let (keys, constants): (Vec<_>, Vec<_>) = entries.unzip();
    let table = table(&keys, case);
    quote! {
        __java::TextIndex { table: #table, keys: &[#(#keys),*], constants: &[#(#constants),*] }
    }
}

/// An `IntegerIndex` from each key to its constant, unless no perfect hash was found.
pub(super) fn integer_index(entries: &[(u64, &Variant)]) -> Option<TokenStream> {
    let (keys, constants): (Vec<_>, Vec<_>) = entries.iter().copied().unzip();
    let table = tokens(&OwnedTable::of_integers(&keys)?);
    Some(quote!(__java::IntegerIndex { table: #table, constants: &[#(#constants),*] }))
}

pub(super) fn case(case: Case) -> TokenStream {
    match case {
        Case::Exact => quote!(__java::Case::Exact),
        Case::IgnoreAscii => quote!(__java::Case::IgnoreAscii),
    }
}
