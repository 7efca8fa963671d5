//! What the attributes of `java-enum` mean, for its derive and its command alike. Nothing here is
//! stable API.
//!
//! The stages are the modules: `attr` reads the attributes, `model` resolves them into an enum,
//! `check` looks for conflicts, and `mirror` compares the enum with Java's. Each stage reports what
//! is wrong and carries on, so independent mistakes show up together. None reads a file or the
//! environment.

#![allow(missing_docs, reason = "most items are named after the key that they stand for")]

pub mod attr;
pub mod check;
pub mod errors;
pub mod mirror;
pub mod model;
