//! What only real Cargo can show.

#[path = "../support/consumer.rs"]
mod consumer;

mod crates;
mod examples;
mod jars;
mod mirrors;
mod newest_serde;
