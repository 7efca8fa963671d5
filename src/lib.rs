//! Compiles the Rust examples of the README and the manual as tests.
