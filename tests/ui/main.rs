//! Each refusal, with its message.
//!
//! `TRYBUILD=overwrite cargo test --test ui` rewrites the snapshots.

use std::fs;
use std::path::Path;
use std::sync::Once;

#[test]
fn mistakes_are_refused() {
    copy_java_files();
    let cases = trybuild::TestCases::new();
    cases.compile_fail("tests/ui/basics/*.rs");
    cases.compile_fail("tests/ui/fields/*.rs");
    cases.compile_fail("tests/ui/mirrors/*.rs");
    cases.compile_fail("tests/ui/answers/*.rs");
    cases.compile_fail("tests/ui/java_mirror/*.rs");
}

#[rustversion::attr(not(stable(1.95)), ignore = "the snapshots quote Rust 1.95")]
#[test]
fn the_compiler_refuses_what_the_derive_leaves_to_it() {
    copy_java_files();
    trybuild::TestCases::new().compile_fail("tests/ui/rustc/*.rs");
}

/// `mirrors` starts at the manifest, which for these cases is one that trybuild generates.
fn copy_java_files() {
    static COPIED: Once = Once::new();
    COPIED.call_once(|| {
        let target = Path::new(env!("CARGO_TARGET_TMPDIR")).with_file_name("tests");
        let folder = target.join("trybuild").join(env!("CARGO_PKG_NAME")).join("java");
        fs::create_dir_all(&folder).unwrap();
        fs::copy("tests/java/compiled/shop.jar", folder.join("shop.jar")).unwrap();
        fs::copy("tests/java/shop/Reply.java", folder.join("Reply.java")).unwrap();
        fs::copy("tests/java/constants/Keys.java", folder.join("Keys.java")).unwrap();
        for file in fs::read_dir("tests/ui/java").unwrap().map(Result::unwrap) {
            fs::copy(file.path(), folder.join(file.file_name())).unwrap();
        }
    });
}
