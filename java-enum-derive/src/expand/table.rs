//! Builds look-up tables, and writes them as constants.
//!
//! Their numbers are in byte strings, which compile far faster than arrays.

use java_enum_syntax::attr::Text;
use java_enum_syntax::model::{Constant, Enum};
use java_enum_table::{
    Band, Case, Digest, Outliers, OwnedIntegerTable, OwnedTextTable, PerfectHash, TextTable,
};
use proc_macro2::{Literal, TokenStream};
use quote::quote;

use super::idents::{Paths, VariantPath};

/// A larger table of texts has ordinals in its rows, which compile faster than constants.
const MAX_ROWS_OF_CONSTANTS: usize = 128;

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

/// A `TextIndex` from each key to the constant at its position. The keys must be distinct under
/// `case`.
pub(super) fn text_index(keys: &[&str], constants: &[&VariantPath], case: Case) -> TokenStream {
    let owned = OwnedTextTable::new(keys, case);
    let table = owned.as_table();
    if let Some(band) = only_plain_band(table) {
        let Band { min_len, max_len, .. } = band;
        let Digest { word_mask, rotation } = band.digest;
        let seed = band.hash.seed;
        let columns = Literal::byte_string(band.columns);
        let constants = by_row(constants, owned.positions());
        return quote! {
            __java::plain_index(
                #min_len, #max_len, #word_mask, #rotation, #seed, #columns, #constants,
            )
        };
    }
    let table = text_table(table);
    if owned.positions().len() <= MAX_ROWS_OF_CONSTANTS {
        let constants = by_row(constants, owned.positions());
        quote!(__java::TextIndex { table: #table, constants: #constants, ordinals: b"" })
    } else {
        let ordinals = ordinals_by_row(constants, owned.positions());
        quote!(__java::TextIndex { table: #table, constants: &[], ordinals: #ordinals })
    }
}

/// An `IntegerIndex` from each key to its constant, unless no perfect hash was found.
pub(super) fn integer_index(keys: &[u64], constants: &[&VariantPath]) -> Option<TokenStream> {
    let owned = OwnedIntegerTable::new(keys)?;
    let hash = perfect_hash(owned.as_table().hash);
    let keys = Literal::byte_string(owned.as_table().keys);
    let constants = by_row(constants, owned.positions());
    Some(quote! {
        __java::IntegerIndex {
            table: __java::IntegerTable { hash: #hash, keys: #keys },
            constants: #constants,
        }
    })
}

/// A `PositionIndex` from each key to its position, unless no perfect hash was found.
pub(super) fn position_index(keys: &[u64]) -> Option<TokenStream> {
    let owned = OwnedIntegerTable::new(keys)?;
    let hash = perfect_hash(owned.as_table().hash);
    let positions = u16s(owned.positions());
    Some(quote!(__java::PositionIndex { hash: #hash, positions: #positions }))
}

pub(super) fn case(case: Case) -> TokenStream {
    match case {
        Case::Exact => quote!(__java::Case::Exact),
        Case::IgnoreAscii => quote!(__java::Case::IgnoreAscii),
    }
}

fn ordinals_by_row(constants: &[&VariantPath], positions: &[usize]) -> Literal {
    let mut ordinals = Vec::new();
    for &position in positions {
        ordinals.push(constants[position].ordinal);
    }
    u16s(&ordinals)
}

fn u16s(numbers: &[usize]) -> Literal {
    let mut bytes = Vec::new();
    for &number in numbers {
        bytes.extend_from_slice(&(number as u16).to_le_bytes());
    }
    Literal::byte_string(&bytes)
}

fn by_row(constants: &[&VariantPath], positions: &[usize]) -> TokenStream {
    let mut rows = Vec::new();
    for &position in positions {
        rows.push(constants[position]);
    }
    quote!(&[#(#rows),*])
}

/// The band of a table that `plain_index` can make.
fn only_plain_band(table: TextTable<'_>) -> Option<Band<'_>> {
    let band = table.common?;
    let is_only = table.rare.is_none() && table.outliers.is_none();
    let is_plain = band.hash.multipliers.is_empty() && band.case_bits.is_empty();
    if is_only && is_plain { Some(band) } else { None }
}

fn text_table(table: TextTable<'_>) -> TokenStream {
    let common = option(table.common.map(band));
    let rare = option(table.rare.map(band));
    let outliers = option(table.outliers.map(outliers));
    let max_len = table.max_len;
    quote! {
        __java::TextTable { common: #common, rare: #rare, outliers: #outliers, max_len: #max_len }
    }
}

fn band(band: Band<'_>) -> TokenStream {
    let Band { min_len, max_len, .. } = band;
    let Digest { word_mask, rotation } = band.digest;
    let hash = perfect_hash(band.hash);
    let columns = Literal::byte_string(band.columns);
    let case_bits = Literal::byte_string(band.case_bits);
    quote! {
        __java::Band {
            min_len: #min_len,
            max_len: #max_len,
            digest: __java::Digest { word_mask: #word_mask, rotation: #rotation },
            hash: #hash,
            columns: #columns,
            case_bits: #case_bits,
        }
    }
}

fn outliers(outliers: Outliers<'_>) -> TokenStream {
    let Outliers { first_row, keys, .. } = outliers;
    let case = case(outliers.case);
    let slots = Literal::byte_string(outliers.slots);
    quote! {
        __java::Outliers { case: #case, first_row: #first_row, keys: &[#(#keys),*], slots: #slots }
    }
}

fn perfect_hash(hash: PerfectHash<'_>) -> TokenStream {
    let PerfectHash { rows, seed, .. } = hash;
    let multipliers = Literal::byte_string(hash.multipliers);
    quote!(__java::PerfectHash { rows: #rows, seed: #seed, multipliers: #multipliers })
}

fn option(value: Option<TokenStream>) -> TokenStream {
    match value {
        Some(value) => quote!(__java::Some(#value)),
        None => quote!(__java::None),
    }
}
