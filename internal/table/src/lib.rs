//! The table that finds a name's position, for `java-enum`. Nothing here is stable API.
//!
//! The derive builds a table and writes it into the user's program as byte strings, where a
//! `const fn` reads it. Builder and reader share this crate so that the hash is written once.
//! Numbers in the byte strings are little-endian, so a table suits every target.

#![no_std]

#[cfg(any(feature = "build", test))]
extern crate alloc;

#[cfg(any(feature = "build", test))]
mod build;
mod key;
mod perfect;
mod probing;
#[cfg(test)]
mod tests;
mod words;

#[cfg(any(feature = "build", test))]
pub use build::OwnedTable;
pub use key::LookupKey;
pub use perfect::Table;
pub use words::{Case, Reading};

/// The most keys that a table holds: positions are `u16`s, and one value marks a vacant slot.
pub const MAX_KEYS: usize = u16::MAX as usize;
