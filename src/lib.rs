//! Compiles the Rust examples of the README and the manual as tests.

#![cfg(doctest)]

#[doc = include_str!("../README.md")]
struct Readme;

#[doc = include_str!("../docs/mirrors.md")]
struct Mirrors;

#[doc = include_str!("../docs/porting-from-java.md")]
struct PortingFromJava;

#[doc = include_str!("../docs/updating.md")]
struct Updating;

#[doc = include_str!("../docs/constants.md")]
struct Constants;

#[doc = include_str!("../docs/checking.md")]
struct Checking;

#[doc = include_str!("../docs/java-in-rust.md")]
struct JavaInRust;

#[doc = include_str!("../docs/serialization.md")]
struct Serialization;

#[doc = include_str!("../docs/what-is-known.md")]
struct WhatIsKnown;
