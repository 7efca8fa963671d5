//! `update` on small crates.

use std::fs;

use crate::consumer::Consumer;
use crate::{Outcome, files_in, folder, input, run};

const HEAD: &str = "#[derive(Clone, Copy, java_enum::JavaEnum)]\n#[java(mirrors = \"E.java\")]\n";
const CODED: &str = "final int code; E(int code) { this.code = code; }";

/// The Rust afterwards. Where all was mended, a second run must find nothing.
fn update(java: &str, rust: &str, flags: &[&str]) -> (String, Outcome) {
    let root = folder(&[("Cargo.toml", ""), ("E.java", java), ("src/lib.rs", rust)]);
    let read = || fs::read_to_string(root.path().join("src/lib.rs")).unwrap();
    let checked = run(root.path(), &[&["update", "--check"], flags].concat());
    assert_eq!(read(), rust);
    let outcome = run(root.path(), &[&["update"], flags].concat());
    assert_eq!(
        (checked.stdout, checked.status == 0),
        (outcome.stdout.clone(), outcome.status == 0 && read() == rust)
    );
    if outcome.status == 0 {
        assert_eq!(
            run(root.path(), &[&["update", "--check"], flags].concat()).status,
            0,
            "{}",
            read()
        );
    }
    (read(), outcome)
}

#[track_caller]
fn assert_mends(java: &str, before: &str, after: &str) {
    let (rust, outcome) = update(java, &format!("{HEAD}{before}"), &[]);
    assert_eq!((rust.strip_prefix(HEAD), outcome.status), (Some(after), 0), "{}", outcome.stderr);
}

#[track_caller]
fn assert_names(java: &str, rust: &str, parts: &[&str]) {
    let Outcome { status, stderr, .. } = update(java, rust, &[]).1;
    assert!(
        status == 1 && parts.iter().chain(&["src/lib.rs:"]).all(|part| stderr.contains(part)),
        "{stderr}"
    );
}

#[test]
fn each_layout_is_kept() {
    let java = "enum E { N, B, A, Z }";
    assert_mends(java, "enum E { A, X, B }", "enum E { N, B, A, Z }");
    assert_mends(java, "enum E {}", "enum E { N, B, A, Z }");
    assert_mends(java, "enum E {\n}", "enum E {\n    N,\n    B,\n    A,\n    Z,\n}");
    assert_mends(java, "enum E {\n\tB,\n\tA // é\n}", "enum E {\n\tN,\n\tB,\n\tA, // é\n\tZ,\n}");
    assert_mends(
        java,
        "enum E {\r\n  B,\r\n  A,\r\n}",
        "enum E {\r\n  N,\r\n  B,\r\n  A,\r\n  Z,\r\n}",
    );
}

#[test]
fn a_variant_moves_with_its_comments_and_leaves_them_when_it_goes() {
    assert_mends(
        "enum E { B, C, A }",
        "enum E {\n    // All.\n\n    // Of A.\n    /// Doc.\n    A, /* A's */\n    B,\n    /// Old.\n    X, // Why.\n    C,\n}",
        "enum E {\n    // All.\n\n    B,\n    // Why.\n    C,\n    // Of A.\n    /// Doc.\n    A, /* A's */\n}",
    );
}

#[test]
fn a_mark_and_a_function_around_the_enum_change_nothing() {
    let rust = format!("\u{feff}// 日本語\nfn main() {{\n{HEAD}enum E {{ É }} }}");
    assert_eq!(update("enum E { É, B }", &rust, &[]).0, rust.replace("É }", "É, B }"));
}

#[test]
fn only_a_wrong_value_changes_and_javas_text_stays_text() {
    assert_mends(
        r#"enum E { A(0x7fffffff, ""), B(2, ""), C(3, "\"*/\n"), D(4, ""); final int code; final String text; E(int c, String t) { code = c; text = t; } }"#,
        r#"#[java(fields(code: i32, text: &'static str = ""), mirror_fields)] enum E { #[java(args(i32::MAX))] A, #[java(args(i32::MIN))] B, #[java(args(1 + 2))] C }"#,
        r#"#[java(fields(code: i32, text: &'static str = ""), mirror_fields)] enum E { #[java(args(i32::MAX))] A, #[java(args(2))] B, #[java(args(1 + 2, text = "\"*/\n"))] C, #[java(args(4))] D }"#,
    );
}

#[test]
fn a_text_is_set_changed_and_removed() {
    assert_mends(
        r#"enum E { A, B, C; public String toString() { return this == A ? "A" : name() + "!"; } }"#,
        "#[java(mirror_fields(to_string = \"toString()\"))]\nenum E {\n    #[java(display = \"a\")]\n    A,\n    #[java(display = \"b\")]\n    B,\n    C,\n}",
        "#[java(mirror_fields(to_string = \"toString()\"))]\nenum E {\n    A,\n    #[java(display = \"B!\")]\n    B,\n    #[java(display = \"C!\")]\n    C,\n}",
    );
}

#[test]
fn a_new_variant_takes_no_identifier_that_code_may_use() {
    assert_mends(
        "enum E { Mb }",
        r#"#[java(rename_all = "UPPERCASE")] enum E { Mb }"#,
        r#"#[java(rename_all = "UPPERCASE")] enum E { #[java(name = "Mb")] Mb2 }"#,
    );
}

#[test]
fn what_cannot_be_mended_is_named_with_a_way_out() {
    let with = |keys: &str, body: &str| format!("{HEAD}#[java({keys})] enum E {{ {body} }}");
    let coded = format!("enum E {{ A(300); {CODED} }}");
    assert_names("enum F { A }", &with("", "A"), &["has no enum `E`", "help:"]);
    assert_names(
        &coded,
        &with("fields(code: u8), mirror_fields", "#[java(args(1))] A"),
        &["300", "wider type"],
    );
    assert_names(
        &coded,
        &with("fields(size: u8), mirror_fields", "#[java(args(1))] A"),
        &["no field like `size`", "help:"],
    );
    assert_names(&coded, &with("fields(own: u8)", ""), &["`own` of `A` is `todo!()`"]);
    assert_names(
        &coded,
        &with("lookup(at = ordinal, or = B)", "A, B"),
        &["no longer has `B`", "`or`"],
    );
    assert_names(&coded, &with("", "#[cfg(unix)] B"), &["under `cfg`"]);
    assert_names(&coded, &with("", "A").replace("\"E.java\"", "env!(\"NOT_SET\")"), &["NOT_SET"]);
    assert_names(&coded, &with("", "A,,"), &["doesn't parse"]);
    assert_eq!(update(&coded, "enum E {}", &[]).1.status, 1);
}

#[test]
fn to_moves_the_paths_of_one_library_and_suggests_a_new_name() {
    let mirrored = |class: &str, path: &str, body: &str| {
        format!(
            "#[derive(JavaEnum)] #[java(class = {class:?})] #[cfg_attr(test, java(mirrors = {path:?}))] enum {body}\n"
        )
    };
    let rust = [
        mirrored("p.E", "1/E.java", "E { A }"),
        mirrored("p.Old", "1/E.java", "Old { X, Y }"),
        mirrored("q.F", "F.java", "F {}"),
    ];
    let root = folder(&[
        ("Cargo.toml", ""),
        ("2/E.java", "package p; enum E { B, A } enum New { X, Y }"),
        ("F.java", "package q; enum F { A }"),
        ("lib.rs", &rust.concat()),
    ]);
    let Outcome { status, stderr, .. } = run(root.path(), &["update", "--to", "2"]);
    for part in ["it may now be `p.New`", "`A` from 0 to 1", "1 enum that Rust lacks: `p.New`"] {
        assert!(status == 1 && stderr.contains(part), "{stderr}");
    }
    let expected = [
        mirrored("p.E", "2/E.java", "E { B, A }"),
        rust[1].clone(),
        mirrored("q.F", "F.java", "F { A }"),
    ];
    assert_eq!(fs::read_to_string(root.path().join("lib.rs")).unwrap(), expected.concat());
}

/// The enum is as release 6f8bf44 ported it, with two methods of the user's.
#[test]
fn an_older_port_adopts_its_methods_and_finders() {
    let consumer = Consumer::new("adopting").with_features(&["jar"]);
    let jar = input("tests/java/compiled/shop.jar");
    consumer.write(
        "src/main.rs",
        format!(
            r#"#[derive(Clone, Copy, Debug, PartialEq, java_enum::JavaEnum)]
#[java(class = "shop.Reply", rename_all = "SCREAMING_SNAKE_CASE")]
#[java(fields(code: i32), lookup(from_code = code))]
#[java(mirrors = {jar:?}, mirror_fields)]
pub enum Reply {{ #[java(args(-1))] Unknown, #[java(args(10))] Accepted, #[java(args(20))] Busy, #[java(args(30))] Gone }}
impl Reply {{
    const fn is_retriable(self) -> bool {{ self.code() == 20 }}
    fn parse() -> u8 {{ 7 }}
}}
fn main() {{
    let found = (Reply::for_code(0), Reply::of_status(503), Reply::Gone.number(), Reply::parse());
    println!("{{found:?}} {{}}", Reply::Gone);
}}"#
        ),
    );
    let outcome = run(&consumer.path(""), &["update", "--adopt"]);
    assert!(
        outcome.status == 0 && outcome.stdout.contains(r#"is_retriable = "isRetriable()""#),
        "{}",
        outcome.stderr
    );
    assert_eq!(consumer.cargo("run"), Ok("(Unknown, Some(Busy), Some(3), 7) gone\n".to_owned()));
    assert_eq!(run(&consumer.path(""), &["update", "--adopt", "--check"]).status, 0);
}

#[test]
fn an_adopted_finder_gives_its_default_constant_no_key() {
    let consumer = Consumer::new("adopting-keys").with_features(&["jar"]);
    let jar = input("tests/java/compiled/shop.jar");
    consumer.write(
        "src/main.rs",
        format!(
            r#"#[derive(Clone, Copy, java_enum::JavaEnum)]
#[java(class = "shop.Frame", rename_all = "UPPERCASE", mirrors = {jar:?})]
pub enum Frame {{ Data, Ping, Other }}
fn main() {{ print!("{{}} {{}}", Frame::of(6), Frame::of(7)); }}"#
        ),
    );
    let outcome = run(&consumer.path(""), &["update", "--adopt"]);
    assert_eq!(outcome.status, 0, "{}", outcome.stderr);
    assert_eq!(consumer.cargo("run").as_deref(), Ok("PING OTHER"));
}

#[cfg(unix)]
#[test]
fn a_file_keeps_its_permissions_and_a_link_its_target() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let root = folder(&[
        ("Cargo.toml", ""),
        ("E.java", "enum E { A }"),
        (".real/e.rs", &format!("{HEAD}enum E {{}}")),
    ]);
    let (real, link) = (root.path().join(".real/e.rs"), root.path().join("link.rs"));
    fs::set_permissions(&real, fs::Permissions::from_mode(0o640)).unwrap();
    symlink(&real, &link).unwrap();
    assert_eq!(run(root.path(), &["update"]).status, 0);
    assert!(link.is_symlink() && fs::read_to_string(&real).unwrap().ends_with("{ A }"));
    assert_eq!(real.metadata().unwrap().permissions().mode() & 0o777, 0o640);
    assert_eq!(files_in(root.path()), [".real/e.rs", "Cargo.toml", "E.java"]);
}
