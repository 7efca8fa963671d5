//! `EnumMap` tells serde's buffer by its type's name, which any release of serde could change.

use std::fs;
use std::process::Command;

use crate::consumer::{Consumer, workspace};

#[test]
#[ignore = "needs the registry"]
fn buffered_keys_are_read_with_the_newest_serde() {
    let consumer = Consumer::new("newest").with_features(&["serde"]);
    let manifest = fs::read_to_string(consumer.path("Cargo.toml")).unwrap()
        + "serde = { version = '1', features = ['derive'] }\n\
           serde_json = '1'\n\
           postcard = { version = '1', default-features = false, features = ['alloc'] }\n";
    consumer.write("Cargo.toml", manifest).write("src/lib.rs", "mod serde; mod serde_names;");
    for file in ["serde.rs", "serde_names.rs"] {
        let tests = fs::read(workspace().join("tests/in_process").join(file)).unwrap();
        consumer.write(&format!("src/{file}"), tests);
    }
    for subcommand in ["update", "fetch"] {
        let mut online = Command::new(env!("CARGO"));
        consumer.run(online.arg(subcommand).current_dir(consumer.path(""))).unwrap();
    }
    let output = consumer.run(consumer.command("test").args(["--lib", "buffering"])).unwrap();
    assert!(output.contains("3 passed"), "{output}");
}
