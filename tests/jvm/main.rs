//! Our answers beside those of a real JVM, which are committed in `tests/java`.
//!
//! The ignored tests need a JDK, version 17 or later. With `JVM_ANSWERS=overwrite`, they rewrite
//! the answers.

#[allow(dead_code)]
#[path = "../support/consumer.rs"]
mod consumer;

mod archives;
mod calls;
mod classes;
mod conformance;
mod creators;
mod enums;
mod finders;
mod generator;
mod gson;
mod jackson;
mod jdk;
mod jni;
mod parity;
mod reading;
mod values;
