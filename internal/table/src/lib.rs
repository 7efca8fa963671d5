//! The tables that find a key's row, for `java-enum`. Nothing here is stable API.
//!
//! The derive builds a table and writes it into the user's program as byte strings, where a
//! `const fn` reads it. Builder and reader share this crate so that the hash is written once.
//! Numbers in the byte strings are little-endian, so a table suits every target.
//!
//! Start at `TextTable::find`. A text's length picks a `Band`, which reads it as a few words, makes
//! a `Digest` of those, hashes that to a row and compares the words with the row's. Keys that fit
//! no band are `Outliers`.
//!
//! The builder also tells which key each row holds, and the derive lists the constants in that
//! order. A row that no key hashes to repeats another row's key, so no row is vacant.

#![no_std]

#[cfg(any(feature = "build", test))]
extern crate alloc;

#[cfg(any(feature = "build", test))]
mod build;
mod integer;
mod key;
mod outliers;
mod perfect;
#[cfg(test)]
mod tests;
mod text;
mod words;

#[cfg(any(feature = "build", test))]
pub use build::{OwnedIntegerTable, OwnedTextTable};
pub use integer::IntegerTable;
pub use key::{Case, LookupKey};
pub use outliers::Outliers;
pub use perfect::PerfectHash;
pub use text::{Band, Digest, TextTable};

/// The most keys that a table holds: positions are `u16`s, and one value marks a vacant slot.
pub const MAX_KEYS: usize = u16::MAX as usize;
