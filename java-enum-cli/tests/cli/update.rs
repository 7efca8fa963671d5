//! `update` on small crates.
//!
//! Each folder in `tests/update` has `E.java` and `before.rs`. It may have `after.rs` if that differs,
//! `arguments.txt`, and `says.txt` with a line for each text that standard error must have.

use std::path::Path;
use std::{fs, panic};

use crate::consumer::Consumer;
use crate::{Outcome, files_in, folder, input, run};

const HEAD: &str = "#[derive(Clone, Copy, java_enum::JavaEnum)]\n#[java(mirrors = \"E.java\")]\n";

/// Returns the Rust afterwards. `--check` must foretell it, and a second run must agree.
pub(crate) fn update(root: &Path, flags: &[&str]) -> (String, Outcome) {
    let read = || fs::read_to_string(root.join("src/lib.rs")).unwrap();
    let check = || run(root, &[&["update", "--check"], flags].concat());
    let before = read();
    let checked = check();
    assert_eq!(read(), before);

    let outcome = run(root, &[&["update"], flags].concat());
    assert_eq!(checked.stdout, outcome.stdout);
    assert_eq!(checked.status == 0, outcome.status == 0 && read() == before);
    let again = check();
    assert_eq!((again.status, again.stdout.as_str()), (outcome.status, ""), "{}", again.stderr);
    (read(), outcome)
}

#[test]
fn each_case_ends_as_its_folder_says() {
    let mut count = 0;
    let mut failed = Vec::new();
    for entry in fs::read_dir("tests/update").unwrap() {
        let case = entry.unwrap().path();
        count += 1;
        // Each failure prints its own message, and the other cases still run.
        if panic::catch_unwind(|| check_case(&case)).is_err() {
            failed.push(case);
        }
    }
    assert!(count > 0);
    assert!(failed.is_empty(), "{} of {count} cases fail: {failed:#?}", failed.len());
}

fn check_case(case: &Path) {
    let read = |name: &str| fs::read_to_string(case.join(name)).unwrap_or_default();
    let (says, arguments) = (read("says.txt"), read("arguments.txt"));
    let after = read(if case.join("after.rs").exists() { "after.rs" } else { "before.rs" });
    // As Windows' editors save it, too.
    for (mark, newline) in [("", "\n"), ("\u{feff}", "\r\n")] {
        let saved = |text: &str| mark.to_owned() + &text.replace('\n', newline);
        let root = folder(&[
            ("Cargo.toml", ""),
            ("E.java", &read("E.java")),
            ("src/lib.rs", &saved(&read("before.rs"))),
        ]);
        let (rust, Outcome { status, stderr, .. }) =
            update(root.path(), &Vec::from_iter(arguments.split_whitespace()));
        assert_eq!(rust, saved(&after), "{case:?}");
        assert_eq!(status, says.starts_with("error").into(), "{case:?}: {stderr}");
        assert!(says.lines().all(|text| stderr.contains(text)), "{case:?}: {stderr}");
    }
}

#[test]
fn a_search_takes_only_the_users_files() {
    let stale = format!("{HEAD}enum E {{ A }}");
    let ignored = ["target/debug/out.rs", "vendor/dep/lib.rs", ".hidden/lib.rs"];
    let mut files = vec![
        ("Cargo.toml", ""),
        ("E.java", "enum E { A, B }"),
        ("vendor/dep/.cargo-checksum.json", "{}"),
    ];
    files.extend(ignored.iter().chain(&["src/target/mod.rs"]).map(|path| (*path, stale.as_str())));
    let root = folder(&files);
    #[cfg(unix)]
    for (target, link) in [(".hidden", "linked"), ("nobody.1234", "src/.#lib.rs")] {
        std::os::unix::fs::symlink(target, root.path().join(link)).unwrap();
    }
    assert_eq!(run(root.path(), &["update"]).status, 0);
    let is_stale = |path: &str| fs::read_to_string(root.path().join(path)).unwrap() == stale;
    assert!(ignored.into_iter().all(is_stale) && !is_stale("src/target/mod.rs"));
}

#[test]
fn a_read_only_file_is_named_and_stays() {
    let stale = format!("{HEAD}enum E {{ A }}");
    let root = folder(&[("Cargo.toml", ""), ("E.java", "enum E { A, B }"), ("lib.rs", &stale)]);
    let path = root.path().join("lib.rs");
    let mut permissions = path.metadata().unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    let outcome = run(root.path(), &["update"]);
    assert!(outcome.status == 1 && outcome.stderr.contains("`lib.rs`: it is read-only"));
    assert_eq!(fs::read_to_string(path).unwrap(), stale);
}

#[test]
fn a_path_can_come_from_cargos_configuration() {
    let root = folder(&[
        ("Cargo.toml", ""),
        (".cargo/config.toml", "[env]\nACME = { value = \"java/E.java\", relative = true }"),
        ("java/E.java", "enum E { A, B }"),
        ("src/lib.rs", r#"#[java(mirrors = env!("ACME"))] enum E { A }"#),
    ]);
    assert!(update(root.path(), &[]).0.ends_with("{ A, B }"));
}

#[test]
fn deep_code_is_passed_over_or_refused() {
    let status = |rust: String| {
        let root = folder(&[("Cargo.toml", ""), ("E.java", "enum E { A }"), ("src/lib.rs", &rust)]);
        run(root.path(), &["update"]).status
    };
    assert_eq!(
        status(format!("{HEAD}enum E {{ A }} const X: bool = {}true;", "!".repeat(200_000))),
        0
    );
    for (prefix, count, expected) in
        [("!", 4000, 0), ("!", 200_000, 1), ("|a, b| ", 50_000, 1), ("a = ", 2000, 0)]
    {
        assert_eq!(
            status(format!("{HEAD}enum E {{ A = {}1 }}", prefix.repeat(count))),
            expected,
            "{prefix}"
        );
    }
}

#[test]
fn to_takes_no_namesake_and_nothing_past_a_damaged_input() {
    let rust = r#"#[java(mirrors = "1/E.java")] enum E { A }"#;
    let root = folder(&[
        ("Cargo.toml", ""),
        ("1/E.java", "package p; enum E { A }"),
        ("2/E.java", "package q; enum E { A, B }"),
        ("3/E.java", "package p; enum E { A, C }"),
        ("cut.jar", "PK"),
        ("src/lib.rs", rust),
    ]);
    for flags in [&["--to", "2"][..], &["--to", "cut.jar", "--to", "3"]] {
        let (after, outcome) = update(root.path(), flags);
        assert_eq!((after.as_str(), outcome.status), (rust, 1));
    }
    assert!(update(root.path(), &["--to", "2", "--to", "3"]).0.ends_with("{ A, C }"));
}

#[test]
fn a_second_run_repeats_what_the_first_could_not_move() {
    let root = folder(&[
        ("Cargo.toml", ""),
        ("1/p/E.java", "package p; enum E { A }"),
        ("1/q/Gone.java", "package q; enum Gone { A }"),
        ("2/p/E.java", "package p; enum E { A, B }"),
        (
            "src/lib.rs",
            r#"#[java(class = "p.E", mirrors = "1")] enum E { A } #[java(class = "q.Gone", mirrors = "1")] enum Gone { A }"#,
        ),
    ]);
    let (rust, outcome) = update(root.path(), &["--to", "2"]);
    assert!(rust.contains("{ A, B }") && outcome.stderr.contains("no enum `q.Gone`"));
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
    for part in
        ["it may now be `p.New`", "`A` from 0 to 1", "1 enum with no Rust counterpart: `p.New`"]
    {
        assert!(status == 1 && stderr.contains(part), "{stderr}");
    }
    let expected = [
        mirrored("p.E", "2/E.java", "E { B, A }"),
        rust[1].clone(),
        mirrored("q.F", "F.java", "F { A }"),
    ];
    assert_eq!(fs::read_to_string(root.path().join("lib.rs")).unwrap(), expected.concat());
}

/// The enum is as an early release ported it, with two methods of the user's.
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

#[test]
fn an_enum_that_was_formatted_stays_so() {
    let long = format!("{}/E.java", "folder".repeat(13));
    let rust = "#[derive(JavaEnum)]\n#[java(mirrors = \"E.java\")]\nenum E {\n    A,\n}\n";
    let java = "enum E { A }";
    let untidy = rust.replace("enum E", "enum  E");
    let files = [("E.java", java), (&long, java), ("a.rs", rust), ("b.rs", &untidy)];
    let root = folder(&[&files[..], &[("Cargo.toml", "")]].concat());
    assert_eq!(run(root.path(), &["update", "--to", &long]).status, 0);

    let read = |file| fs::read_to_string(root.path().join(file)).unwrap();
    assert!(read("a.rs").contains(&format!("#[java(\n    mirrors = {long:?}\n)]")));
    assert_eq!(read("b.rs"), untidy.replace("E.java", &long));
}

#[test]
fn rustfmt_gets_the_crates_edition() {
    let long = format!("{}/E.java", "folder".repeat(13));
    // Edition 2024 sorts these imports the other way round.
    let rust = "use a::{u16, u8};\n\n#[derive(JavaEnum)]\n#[java(mirrors = \"../E.java\")]\nenum E {\n    A,\n}\n";
    let workspace = "[workspace.package]\nedition = \"2021\"";
    for (edition, is_formatted) in [
        ("edition = \"2021\"", true),
        ("edition.workspace = true", true),
        ("", true),
        ("edition = \"2024\"", false),
    ] {
        let root = folder(&[
            ("Cargo.toml", workspace),
            ("E.java", "enum E { A }"),
            (&long, "enum E { A }"),
            ("member/Cargo.toml", &format!("[package]\n{edition}")),
            ("member/lib.rs", rust),
        ]);
        assert_eq!(run(root.path(), &["update", "--to", &long]).status, 0);
        let after = fs::read_to_string(root.path().join("member/lib.rs")).unwrap();
        assert_eq!(after.contains("#[java(\n"), is_formatted, "{edition}");
    }
}
