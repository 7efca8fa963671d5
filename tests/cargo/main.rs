//! What only real Cargo can show.

#[path = "../support/consumer.rs"]
mod consumer;

mod crates;
mod examples;
mod jars;
mod java_mirror;
mod mirrors;
mod newest_serde;
