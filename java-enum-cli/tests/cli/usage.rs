//! Options, exit statuses and files.

use std::fs;
use std::path::Path;
use std::process::Stdio;

use crate::{command, files_in, folder, input, run};

#[test]
fn of_two_copies_that_differ_only_the_user_chooses() {
    let root = folder(&[
        ("b/E.java", "enum E { B }"),
        ("a/E.java", "enum E { A, Z; int code; }"),
        ("a/F.java", "enum F {}"),
        ("b/F.java", "enum F {}"),
    ]);
    let searched = run(root.path(), &["list", "."]);
    assert_eq!((searched.status, searched.stdout.as_str()), (1, "F\t0 constants\t0 fields\n"));
    assert!(searched.stderr.contains("a/E.java` and `./b/E.java` differ"), "{}", searched.stderr);

    let chosen = run(root.path(), &["list", "a", ".", "--class", "E"]);
    assert_eq!(
        (chosen.status, chosen.stdout.as_str()),
        (0, "E\t2 constants: A, Z\t1 field: code\n")
    );
    assert!(chosen.stderr.starts_with("warning"));
    assert_eq!(run(root.path(), &["list", ".", "--class", "F"]).stderr, "");
}

#[test]
fn copies_differ_only_in_what_both_know() {
    let status = |value: &str| {
        let source = |value| format!("enum E {{ A; final int code = {value}; }}");
        run(
            folder(&[("a/E.java", &source("1")), ("b/E.java", &source(value))]).path(),
            &["list", "."],
        )
        .status
    };
    assert_eq!(["2 - 1", "Codes.next()", "2"].map(status), [0, 0, 1]);
}

#[test]
fn a_pattern_is_a_binary_or_simple_name_and_brings_what_its_fields_hold() {
    let jar = input("tests/java/compiled/javac-8.jar");
    let ported = |pattern: &str| {
        let stdout =
            run(Path::new("."), &["port", &jar, "--class", pattern, "--no-mirrors"]).stdout;
        assert!(!stdout.contains("mirror"));
        stdout
            .lines()
            .filter_map(|line| line.trim().strip_prefix("pub enum ")?.strip_suffix(" {"))
            .collect::<Vec<_>>()
            .join(" ")
    };
    assert_eq!(
        ["Level", "old.Old$L*", "Derived"].map(ported),
        ["Level", "Level Local", "Alias Derived Level"]
    );
}

#[test]
fn an_unreadable_input_is_named_and_the_rest_is_ported() {
    let root = folder(&[
        ("Good.java", "enum Good { A }"),
        ("Cut.java", "enum Cut { A"),
        ("bad.jar", "PK"),
        ("Empty.java", "// gone"),
    ]);
    let outcome = run(root.path(), &["port", ".", "Absent.java"]);
    assert_eq!((outcome.status, outcome.stdout.contains("pub enum Good")), (1, true));
    let errors: Vec<&str> =
        outcome.stderr.lines().filter(|line| line.starts_with("error")).collect();
    assert!(
        matches!(errors[..], [cut, bad, absent] if cut.contains("Cut.java` is cut off") && bad.contains("bad.jar") && absent.contains("not found")),
        "{errors:?}"
    );
}

#[test]
fn one_bad_input_is_one_error() {
    let root = folder(&[("Cut.java", "enum Cut { A")]);
    let outcome = run(root.path(), &["list", "Cut.java"]);
    assert_eq!((outcome.status, outcome.stderr.lines().count()), (1, 1), "{}", outcome.stderr);
}

#[test]
fn the_exit_status_tells_failure_from_wrong_usage() {
    let root = folder(&[
        ("E.java", "enum E { A }"),
        ("README.md", "# Title"),
        ("none/C.java", "class C {}"),
    ]);
    let status = |arguments: &[&str]| run(root.path(), arguments).status;
    assert_eq!([status(&["port", "E.java", "README.md"]), status(&["--help"])], [0, 0]);
    assert_eq!(
        [
            status(&["list", "none"]),
            status(&["port", ".", "--class", "F"]),
            status(&["port", "README.md"])
        ],
        [1, 1, 1]
    );
    assert_eq!([status(&["port"]), status(&["port", ".", "--force"]), status(&[])], [2, 2, 2]);
    assert!(run(root.path(), &["port", "--help"]).stdout.contains("Examples:"));
}

#[test]
fn without_a_manifest_the_path_is_absolute() {
    let root = folder(&[("E.java", "enum E { A }")]);
    let path = root.path().canonicalize().unwrap().join("E.java");
    assert!(run(root.path(), &["port", "E.java"]).stdout.contains(&format!("mirrors = {path:?}")));
}

#[test]
fn out_replaces_only_its_own_files_and_only_by_force() {
    let root =
        folder(&[("E.java", "enum E { A }"), ("out/mod.rs", "// old"), ("out/mine.rs", "mine")]);
    let read = |name: &str| fs::read_to_string(root.path().join("out").join(name)).unwrap();
    let refused = run(root.path(), &["port", "E.java", "--out", "out"]);
    assert!(
        refused.status == 1 && refused.stderr.contains("--force") && read("mod.rs") == "// old"
    );
    assert_eq!(run(root.path(), &["port", "E.java", "--out", "out", "--force"]).status, 0);
    assert!(read("mod.rs").contains("pub enum E") && read("mine.rs") == "mine");
}

#[test]
fn a_failed_run_writes_no_file() {
    let root = folder(&[
        ("E.java", "package a; enum E { A }"),
        ("F.java", "package b; enum F { A }"),
        ("out/b.rs/x", ""),
    ]);
    assert_eq!(
        run(root.path(), &["port", "E.java", "F.java", "--out", "out", "--force"]).status,
        1
    );
    assert_eq!(files_in(&root.path().join("out")), ["b.rs/x"]);
}

#[test]
fn file_names_are_safe_on_any_disk() {
    let root = folder(&[
        ("1.java", "package a; enum E {}"),
        ("2.java", "package A; enum E {}"),
        ("3.java", "package nul.mod; enum E {}"),
    ]);
    assert_eq!(run(root.path(), &["port", ".", "--out", "out"]).status, 0);
    assert_eq!(
        files_in(&root.path().join("out")),
        ["a.rs", "a2.rs", "mod.rs", "nul_.rs", "nul_/mod_.rs"]
    );
}

#[test]
fn no_class_name_leads_out_of_the_folder() {
    let root = folder(&[("E.java", "package z; enum E {}")]);
    let archive =
        java_enum_reader::Archive::open(Path::new(&input("tests/java/compiled/kotlinc.jar")))
            .unwrap();
    let plain = java_enum_reader::Location::all_in(&archive.into())
        .into_iter()
        .find(|location| location.path().ends_with("Plain.class"))
        .unwrap();
    let mut class = plain.bytes().unwrap();
    while let Some(at) = class.windows(8).position(|name| name == b"kt/Plain") {
        class[at..at + 8].copy_from_slice(b"../../Pl");
    }
    fs::write(root.path().join("Evil.class"), class).unwrap();
    run(root.path(), &["port", ".", "--out", "a/b/out"]);
    assert!(
        files_in(root.path())
            .iter()
            .all(|name| name.starts_with("a/b/out/") || name.starts_with('E'))
    );
    assert!(root.path().join("a/b/out/z.rs").exists());
}

#[test]
fn a_closed_pipe_is_quiet() {
    let constants: String = (0..20_000).map(|number| format!("CONSTANT_{number},")).collect();
    let root = folder(&[("E.java", &format!("enum E {{ {constants} }}"))]);
    for subcommand in ["list", "port"] {
        let mut child = command(root.path(), &[subcommand, "."])
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        drop(child.stdout.take());
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]));
    }
}
