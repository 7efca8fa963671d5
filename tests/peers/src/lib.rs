//! Compiles the Rust examples of the manual's page on integrations as tests.

#![cfg(doctest)]
#![doc = include_str!("../../../docs/integrations.md")]
