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
        assert!(port.contains("// Not ported: VK_VARIABLE, VK_RATIO, VK_LATE."), "{port}");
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
        ("Keys.*", 1, "such as `VK_BASE`, and text, such as `PREFIX`"),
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

/// What `update` makes of a `JavaMirror` of `C`'s constants: its status, its words and the Rust.
fn update(members: &str, keys: &str, variants: &str) -> (i32, String, String) {
    let rust = format!(
        "#[derive(java_enum::JavaMirror)]\n#[java(mirrors = \"C.java\", constants = \"*\", {keys})]\n\
         enum C {{ {variants} }}\n"
    );
    let java = format!("interface C {{ {members} }}");
    let root = folder(&[("Cargo.toml", ""), ("C.java", &java), ("lib.rs", &rust)]);
    let outcome = run(root.path(), &["update"]);
    (outcome.status, outcome.stderr, fs::read_to_string(root.path().join("lib.rs")).unwrap())
}

#[test]
fn a_box_counts_from_source_and_from_a_class_file() {
    for java in ["tests/java/constants/Boxes.java", "tests/java/compiled/constants.jar"].map(input)
    {
        let port = run(folder(&[]).path(), &["port", &java, "--constants", "Boxes.*"]).stdout;
        for variant in ["Plain = 1,", "Boxed = 3,", "Called = -200,", "Wide = 5_000_000_000,"] {
            assert!(port.contains(variant), "{variant}: {port}");
        }
        assert!(port.contains("// Not ported: SHARE, CHOSEN, ABSENT."), "{port}");
    }
}

#[test]
fn written_discriminants_are_javas_numbers_unless_a_key_says_otherwise() {
    let members = "int ON = 1, OFF = 0, BUSY = 7;";
    let (_, said, rust) = update(members, "", "On = 0, Off = 1");
    for variant in ["On = 1", "Off = 0", "Busy = 7"] {
        assert!(rust.contains(variant), "{said}{rust}");
    }
    for (keys, variants) in [
        ("", "On, Off, Busy"),
        (r#"mirror_fields(code = "value")"#, "On = 5, Off = 6, Busy = 7"),
        ("", "#[java(mirror_fields = false)] On = 5, Off = 0, Busy = 7"),
    ] {
        let (status, said, rust) = update(members, keys, variants);
        assert!(status == 0 && rust.contains(variants), "{said}");
    }
    assert_eq!(update(r#"String ON = "on";"#, "", "On = 3").0, 0);
}

#[test]
fn a_computed_discriminant_is_left_to_the_compiler_under_both_derives() {
    let consumer = Consumer::new("computed_discriminant").with_features(&["mirrors"]);
    consumer.write("C.java", "interface C { int LOW = 4, HIGH = 8; }");
    for derive in ["java_enum::JavaMirror", "Clone, Copy, java_enum::JavaEnum"] {
        let rust = format!(
            r#"#[derive({derive})] #[java(mirrors = "C.java", constants = "*")]
               #[java(rename_all = "UPPERCASE")] pub enum C {{ Low = 1 << 2, High = 1 << 4 }}"#
        );
        let error = consumer.write("src/lib.rs", rust).only_error();
        assert!(error.contains("`HIGH` is 8 in Java"), "{error}");
    }
}

#[test]
fn an_exception_settles_numbers_among_text_and_text_among_numbers() {
    let members = r#"String TAG = "c"; int ON = 1;"#;
    let (status, said, _) = update(members, "", "On = 1");
    assert!(status == 1 && said.contains("both numbers"), "{said}");

    let (_, said, rust) = update(members, r#"mirror_except("TAG")"#, "On = 2");
    assert!(rust.contains("On = 1"), "{said}");
    let keys = r#"mirror_except("ON"), mirror_fields(text = "value")"#;
    assert_eq!(update(members, keys, "Tag").0, 0);
}

#[test]
fn a_variant_stays_when_its_field_becomes_one_of_another_type() {
    let root = folder(&[("Cargo.toml", ""), ("C.java", "interface C { int A = 1, SHARE = 2; }")]);
    let port = run(root.path(), &["port", "C.java", "--constants", "C.*"]).stdout;
    fs::write(root.path().join("lib.rs"), &port).unwrap();
    fs::write(root.path().join("C.java"), "interface C { int A = 1; float SHARE = 0.5f; }")
        .unwrap();

    let outcome = run(root.path(), &["update"]);
    assert!(outcome.status == 1 && outcome.stderr.contains("`SHARE`"), "{}", outcome.stderr);
    assert_eq!(fs::read_to_string(root.path().join("lib.rs")).unwrap(), port);
}

#[test]
fn only_the_nearest_field_of_a_name_exists() {
    let root = folder(&[
        (
            "q/Top.java",
            "package q; public class Top { public static final int A = 1, HIDDEN = 3; static final int LOCAL = 5; protected static final int KEPT = 6; }",
        ),
        (
            "p/Mid.java",
            "package p; class Mid extends q.Top { static final int A = 2; private static final int HIDDEN = 4; }",
        ),
        ("p/E.java", "package p; class E extends Mid {}"),
    ]);
    let port = run(root.path(), &["port", ".", "--constants", "E.*"]).stdout;
    let variants = Vec::from_iter(port.lines().filter(|line| line.starts_with("    ")));
    assert_eq!(variants, ["    A = 2,", "    Kept = 6,"]);
}

#[test]
fn what_can_not_be_listed_whole_is_an_error() {
    let many: String = (0..70_000).map(|n| format!("int X{n} = {n};")).collect();
    let mut deep = "interface C extends K0 {} interface K300 {}".to_owned();
    for n in 0..300 {
        deep += &format!("interface K{n} extends K{} {{ int X{n} = {n}; }}", n + 1);
    }
    for (java, message) in [
        (format!("interface C {{ {many} }}"), "65,535"),
        (deep, "limit of 256"),
        ("interface C { int X = 1, XX = 2; }".to_owned(), "`X` and `XX`"),
    ] {
        let outcome =
            run(folder(&[("C.java", &java)]).path(), &["port", ".", "--constants", "C.X*"]);
        assert!(outcome.status == 1 && outcome.stderr.contains(message), "{}", outcome.stderr);
    }
}

#[test]
fn lombok_makes_the_fields_of_a_utility_class_static() {
    let java = "@lombok.experimental.UtilityClass class C { public final int A = 1; }";
    let port = run(folder(&[("C.java", java)]).path(), &["port", ".", "--constants", "C.*"]).stdout;
    assert!(port.contains("A = 1,"), "{port}");
}
