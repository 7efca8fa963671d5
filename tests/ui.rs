//! Each refusal, with its message.
//!
//! `TRYBUILD=overwrite cargo test --test ui` rewrites the snapshots.

use std::fs;
use std::path::Path;

#[test]
fn mistakes_are_refused() {
    copy_java_files();
    let cases = trybuild::TestCases::new();
    cases.compile_fail("tests/ui/contract/*.rs");
    cases.compile_fail("tests/ui/fields/*.rs");
    cases.compile_fail("tests/ui/mirrors/*.rs");
    // These snapshots quote rustc, whose wording changes between versions.
    if rustversion::cfg!(stable(1.95)) {
        cases.compile_fail("tests/ui/rustc/*.rs");
    }
}

/// `mirrors` starts at the manifest, which for these cases is one that trybuild generates.
fn copy_java_files() {
    let target = Path::new(env!("CARGO_TARGET_TMPDIR")).with_file_name("tests");
    let folder = target.join("trybuild").join(env!("CARGO_PKG_NAME")).join("java");
    fs::create_dir_all(&folder).unwrap();
    for file in fs::read_dir("tests/ui/java").unwrap().map(Result::unwrap) {
        fs::copy(file.path(), folder.join(file.file_name())).unwrap();
    }
}
