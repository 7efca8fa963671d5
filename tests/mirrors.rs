//! `mirrors` under real Cargo. The reader's own tests are in the derive crate.

#[path = "support/consumer.rs"]
mod consumer;

use std::fs::File;

use consumer::Consumer;

fn port(keys: &str, variants: &str) -> String {
    format!(
        "#[derive(Clone, Copy, java_enum::JavaEnum)]\n#[java({keys})]\npub enum State {{\n{variants}\n}}"
    )
}

/// The variants that an error offers.
fn offered(error: &str) -> String {
    let lines = error.lines().skip_while(|line| !line.contains("help: these variants")).skip(1);
    lines.take_while(|line| !line.contains("-->")).map(str::trim).collect::<Vec<_>>().join("\n")
}

#[test]
fn editing_only_the_java_file_fails_the_next_build() {
    let consumer = Consumer::new("tracked");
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
    let consumer = Consumer::new("pasted");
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
    let consumer = Consumer::new("large");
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
    assert_eq!(offered(&error), "// ...\nV449,\nV450,\nV451,\n// ...");
}

#[test]
fn a_file_over_the_limit_is_refused() {
    let consumer = Consumer::new("oversized");
    File::create(consumer.path("State.java")).unwrap().set_len((16 << 20) + 1).unwrap();
    consumer.write("src/lib.rs", port(r#"mirrors = "State.java""#, ""));
    assert!(consumer.only_error().contains("larger than the limit of 16 MiB"));
}

#[cfg(unix)]
#[test]
fn a_device_or_pipe_is_refused() {
    let consumer = Consumer::new("special");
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
