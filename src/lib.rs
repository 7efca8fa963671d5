//! Compiles the Rust examples of the README and the manual as tests.

#![cfg(doctest)]

#[doc = include_str!("../README.md")]
struct Readme;

#[doc = include_str!("../docs/porting-from-java.md")]
struct Porting;

#[doc = include_str!("../docs/mirrors.md")]
struct Mirrors;

#[doc = include_str!("../docs/updating.md")]
struct Updating;
