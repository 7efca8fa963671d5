//! `mirrors` under real Cargo. The reader's own tests are in its crate.

use std::fs::File;

use crate::consumer::Consumer;

fn port(keys: &str, variants: &str) -> String {
    format!(
        "#[derive(Clone, Copy, java_enum::JavaEnum)]\n#[java({keys})]\npub enum State {{\n{variants}\n}}"
    )
}

/// The variants that an error offers.
fn offered(error: &str) -> String {
    let lines = error.lines().skip_while(|line| !line.contains("help: add")).skip(1);
    lines
        .take_while(|line| !line.contains("-->") && !line.contains("help:"))
        .map(str::trim)
        .collect::<Vec<_>>()
        .join("\n")
}

#[test]
fn editing_only_the_java_file_fails_the_next_build() {
    let consumer = Consumer::new("tracked").with_features(&["mirrors"]);
    consumer.write("src/lib.rs", port(r#"mirrors = "State.java""#, "NEW, SHIPPED"));
    consumer.write("State.java", "enum State { NEW, SHIPPED }");
    assert_eq!(consumer.cargo("check"), Ok(String::new()));

    consumer.write("State.java", "enum State { NEW,\nPAID, SHIPPED }");
    assert!(consumer.only_error().contains("added: `PAID` is ordinal 1 in Java (State.java:2)"));

    std::fs::remove_file(consumer.path("State.java")).unwrap();
    assert!(consumer.only_error().contains("`State.java` was not found"));
}

#[test]
fn the_offered_variants_compile_under_every_rule() {
    let consumer = Consumer::new("pasted").with_features(&["mirrors"]);
    let names = "PDF_417, PDF417, A$B, A_B, AB, type, Self, Self_, self, gen, crate, $, $$, __, _1, \
                 darkGreen, DARK_GREEN, Größe, 京, €, e\u{301}, é, \u{212b}, \u{c5}, ª²";
    consumer.write("State.java", format!("enum State {{ {names} }}"));
    let rules = [
        "lowercase",
        "UPPERCASE",
        "PascalCase",
        "camelCase",
        "snake_case",
        "SCREAMING_SNAKE_CASE",
        "kebab-case",
        "SCREAMING-KEBAB-CASE",
    ];
    for rule in
        rules.map(|rule| format!("rename_all = {rule:?}")).into_iter().chain([String::new()])
    {
        let keys = format!(r#"mirrors = "State.java", {rule}"#);
        let variants = offered(&consumer.write("src/lib.rs", port(&keys, "")).only_error());
        assert_eq!(
            consumer.write("src/lib.rs", port(&keys, &variants)).cargo("check"),
            Ok(String::new())
        );
    }
}

#[test]
fn one_difference_in_900_constants_is_a_short_error() {
    let consumer = Consumer::new("large").with_features(&["mirrors"]);
    let mut names: Vec<String> = (0..900).map(|number| format!("V{number}")).collect();
    consumer.write("State.java", format!("enum State {{ {} }}", names.join(",\n")));
    let check = |names: &[String]| {
        consumer
            .write("src/lib.rs", port(r#"mirrors = "State.java""#, &names.join(",\n")))
            .only_error()
    };
    assert_eq!(offered(&check(&[])), names.join(",\n") + ",");

    names.remove(450);
    let error = check(&names);
    assert!(error.lines().count() < 20, "{error}");
    assert!(error.contains("added: `V450` is ordinal 450 in Java (State.java:451)"));
    assert!(error.contains("help: add after `V449`:"));
    assert_eq!(offered(&error), "V450,");
}

#[test]
fn a_file_over_the_limit_is_refused() {
    let consumer = Consumer::new("oversized").with_features(&["mirrors"]);
    File::create(consumer.path("State.java")).unwrap().set_len((16 << 20) + 1).unwrap();
    consumer.write("src/lib.rs", port(r#"mirrors = "State.java""#, ""));
    assert!(consumer.only_error().contains("larger than the limit of 16 MiB"));
}

#[cfg(unix)]
#[test]
fn a_device_or_pipe_is_refused() {
    let consumer = Consumer::new("special").with_features(&["mirrors"]);
    assert!(
        std::process::Command::new("mkfifo")
            .arg(consumer.path("Pipe.java"))
            .status()
            .unwrap()
            .success()
    );
    for path in ["Pipe.java", "/dev/zero"] {
        consumer.write("src/lib.rs", port(&format!("mirrors = {path:?}"), ""));
        assert!(consumer.only_error().contains("is a device, pipe or socket"));
    }
}

const CODES: &str =
    "package a; enum State { NEW(1), PAID(2); final int code; State(int c) { code = c; } }";

#[test]
fn editing_only_a_value_in_a_source_root_fails_the_next_build() {
    let consumer = Consumer::new("values").with_features(&["mirrors"]);
    // Only the first enum to use a file tells Cargo of it.
    let keys = r#"class = "a.State", mirrors = "java", fields(code: u8)"#;
    let variants = "#[java(args(1))] NEW, #[java(args(1 + 1))] PAID";
    let (first, second) = (port(keys, variants), port(&format!("{keys}, mirror_fields"), variants));
    consumer.write("src/lib.rs", format!("pub mod first {{ {first} }} {second}"));
    assert_eq!(consumer.write("java/a/State.java", CODES).cargo("check"), Ok(String::new()));

    let error = consumer.write("java/a/State.java", CODES.replace("(1)", "(7)")).only_error();
    assert!(error.contains("the `code` of `NEW` is 1 in Rust, but 7 in Java (State.java:1)"));
    let error = consumer.write("java/a/State.java", CODES.replace("(2)", "(8)")).only_error();
    assert!(error.contains("the `code` of `PAID` differs from Java's, which is 8"));
}

#[test]
fn changing_only_the_variable_checks_again() {
    let consumer = Consumer::new("variable").with_features(&["mirrors"]);
    consumer
        .write("src/lib.rs", port(r#"mirrors = concat!(env!("JAVA_AT"), "/State.java")"#, "NEW"));
    consumer
        .write("old/State.java", "enum State { NEW }")
        .write("new/State.java", "enum State { NEW, PAID }");
    let check = |folder: &str| consumer.run(consumer.command("check").env("JAVA_AT", folder));
    assert_eq!(check("old"), Ok(String::new()));
    assert!(check("new").unwrap_err().contains("added: `PAID`"));
}

#[test]
fn the_offered_args_compile_and_match() {
    let consumer = Consumer::new("pasted_args").with_features(&["mirrors"]);
    let java = r#"enum State {
        A(-1, 0xff00ff00, "\"\\\n\u202e*/", '\'', 1e-7f, null), B(Long.MIN_VALUE, 0x10, "", '\u00e9', 0f / 0, A, 1, 2);
        State(long a, int b, String c, char d, float e, State f, int... g) {} }"#;
    let keys = "mirrors = \"State.java\", mirror_fields, \
        fields(a: i64, b: i32, c: &'static str, d: char, e: f32, f: Option<State>, g: &'static [u8])";
    let variants = offered(
        &consumer.write("State.java", java).write("src/lib.rs", port(keys, "")).only_error(),
    );
    assert!(variants.contains("0xff00_ff00_u32 as i32"), "{variants}");
    assert_eq!(
        consumer.write("src/lib.rs", port(keys, &variants)).cargo("check"),
        Ok(String::new())
    );
}

#[test]
fn no_java_reaches_the_library() {
    let consumer = Consumer::new("no_bytes").with_features(&["mirrors"]);
    let marker = "a comment that only the Java file has";
    consumer.write("State.java", format!("/* {marker} */ {CODES}"));
    consumer.write("src/lib.rs", port(r#"mirrors = "State.java""#, "NEW, PAID"));
    consumer.cargo("build").unwrap();
    let library = std::fs::read(consumer.path("../target/debug/libno_bytes.rlib")).unwrap();
    assert!(!String::from_utf8_lossy(&library).contains(marker));
}

/// As the manual has it.
#[test]
#[cfg(unix)]
fn a_build_script_notices_a_link_that_is_pointed_elsewhere() {
    let consumer = Consumer::new("relinked").with_features(&["mirrors"]);
    consumer.write("lib/1.java", "enum E { A }").write("lib/2.java", "enum E { A, B }");
    consumer.write("build.rs", r#"fn main() { println!("cargo::rerun-if-changed=lib"); }"#);
    let source = r#"#[derive(Clone, Copy, java_enum::JavaEnum)] #[java(mirrors = "lib/E.java")] pub enum E { A }"#;
    consumer.write("src/lib.rs", source);
    let link = consumer.path("lib/E.java");
    std::os::unix::fs::symlink("1.java", &link).unwrap();
    assert_eq!(consumer.cargo("check"), Ok(String::new()));

    std::fs::remove_file(&link).unwrap();
    std::os::unix::fs::symlink("2.java", &link).unwrap();
    assert!(consumer.only_error().contains("added: `B`"));
}
