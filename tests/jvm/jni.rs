//! `Bridge` in a JVM that checks every JNI call, and prints what it finds.

use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::path::Path;
use std::process::Command;

use crate::jdk;

fn run_with_library(example: &str, source: &str, class: &str) -> String {
    assert!(
        Command::new(env!("CARGO"))
            .args(["build", "--quiet", "--example", example])
            .status()
            .unwrap()
            .success()
    );
    let library = Path::new(env!("CARGO_TARGET_TMPDIR"))
        .with_file_name(format!("debug/examples/{DLL_PREFIX}{example}{DLL_SUFFIX}"));
    jdk::run(jdk::compile(class, &[], &[source]), class, &[library.to_str().unwrap().to_owned()])
}

#[test]
#[ignore = "needs a JDK"]
fn the_bridge_holds() {
    assert_eq!(
        run_with_library("jni_checks", "tests/java/jni/Host.java", "Host").trim(),
        "the bridge holds"
    );
}

#[test]
#[ignore = "needs a JDK"]
fn the_example_runs() {
    let output = run_with_library("jni", "examples/jni/Shop.java", "Shop");
    assert_eq!(output.lines().collect::<Vec<_>>(), ["after NEW: PAID", "not PAID: [NEW, SHIPPED]"]);
}
