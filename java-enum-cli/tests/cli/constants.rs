//! Classes of `static final` constants. The expected values are those that the Java spells out.

use std::fs;

use crate::consumer::Consumer;
use crate::{folder, input, run};

const KEYS: &str = "tests/java/constants/Keys.java";
const PATTERNS: [&str; 5] = ["VK_*", "*_TOPIC", "MARK*", "WIDE_*", "MIXED_*"];

const MAIN: &str = r#"#![deny(warnings)]
    mod port;
    use port::*;
    fn main() {
        assert_eq!(Vec::from_iter(Vk::values().iter().map(|key| key.name())), ["BASE", "HIDDEN", "0", "ALIAS"]);
        assert_eq!((Vk::Base.value(), Vk::Hidden.value(), Vk::try_from(48)), (1, 7, Ok(Vk::V0)));
        assert_eq!(Topic::try_from("sys_trace"), Ok(Topic::Trace));
        assert_eq!((Mark::Mark.value(), Mark::from_value('?')), ('!', Some(Mark::Query)));
        assert_eq!((Wide::Small as i64, Wide::Large as i64), (-1, 1 << 40));
        assert_eq!((Mixed::Letter.value(), Mixed::Byte.value()), (65_535_i32, -1));
    }"#;

fn flags() -> Vec<String> {
    PATTERNS.iter().map(|pattern| format!("--constants=Keys.{pattern}")).collect()
}

#[test]
fn source_and_class_files_give_the_same_enums() {
    for java in [KEYS, "tests/java/compiled/constants.jar"].map(input) {
        let consumer = Consumer::new("constants").with_features(&["jar"]);
        let flags = flags();
        let arguments = ["port", &java].into_iter().chain(flags.iter().map(String::as_str));
        let port = run(&consumer.path(""), &Vec::from_iter(arguments)).stdout;
        assert!(port.contains("// Not ported: VK_LATE."), "{port}");
        assert!(!port.contains("enum Real"));
        consumer.write("src/port.rs", port).write("src/main.rs", MAIN);
        assert_eq!(consumer.cargo("run"), Ok(String::new()));
    }
}

#[test]
fn each_mistake_is_one_error() {
    for (option, status, message) in [
        ("Keys.VK_", 2, "exactly one `*`"),
        ("Keys.*_*", 2, "exactly one `*`"),
        ("VK_*", 2, "name one class"),
        ("Keys.NO_*", 1, "`Keys.NO_*`: no `static final`"),
        ("Locks.*", 1, "no such class"),
        ("Keys.VK_L*", 1, "compile-time constant"),
        ("Keys.*", 1, "such as `WIDE_LARGE`, and text, such as `PREFIX`"),
    ] {
        let outcome = run(folder(&[]).path(), &["port", &input(KEYS), "--constants", option]);
        assert_eq!((outcome.status, outcome.stderr.matches("error").count()), (status, 1));
        assert!(
            outcome.stderr.contains(message) && outcome.stdout.is_empty(),
            "{}",
            outcome.stderr
        );
    }
}

#[test]
fn two_enums_of_one_class_are_told_apart() {
    let old = "class C { static final int A_X = 1, A_Y = 2, B_X = 3; }";
    let new = "class C { static final int A_W = 0, A_X = 1, A_Y = 5, B_X = 4; }";
    let root = folder(&[("Cargo.toml", ""), ("old/C.java", old), ("new/C.java", new)]);
    for pattern in ["C.A_*", "C.B_*", "C.A_*"] {
        assert_eq!(
            run(root.path(), &["port", "old", "--constants", pattern, "--out", "p"]).status,
            0
        );
    }

    let outcome = run(root.path(), &["update", "--to", "new"]);
    assert!(outcome.status == 0 && outcome.stderr.contains("added `A_W`"), "{}", outcome.stderr);
    let port = fs::read_to_string(root.path().join("p/mod.rs")).unwrap();
    let variants = port.lines().filter_map(|line| line.strip_prefix("    ")?.strip_suffix(','));
    let variants = variants.filter(|line| !line.contains('"'));
    assert_eq!(Vec::from_iter(variants), ["X = 1", "Y = 5", "W = 0", "X = 4"]);
}

#[test]
fn a_damaged_supertype_is_an_error() {
    let files = [("C.java", "class C implements I { static final int A = 1; }"), ("I.java", "{")];
    let outcome = run(folder(&files).path(), &["port", "C.java", "--constants", "C.*"]);
    assert!(outcome.status == 1 && outcome.stderr.contains("`I.java`"), "{}", outcome.stderr);
}
