//! Java that is spread over modules. The expected values are those that the Java spells out.

use std::fs;

use crate::consumer::Consumer;
use crate::{folder, input, run};

const HOLDS_V: &str = "public final int v; E(int v) { this.v = v; }";
const WIRE: &str = "package q; public class Wire { public static final int FIRST = 4; }";
const SYS: &str = "package q; public class Sys { public static final int SUCCESS = 0; }";
const CODES: &str = "package p; import java.io.*; public class E extends q.Sys implements \
                     Serializable, Closeable { public static final int TIMEOUT = 10; }";

fn uses(argument: &str) -> String {
    format!("package p; public enum E {{ A({argument}); {HOLDS_V} }}")
}

fn helper(value: i32) -> String {
    format!("package p; public class C {{ public static final int X = {value}; }}")
}

fn mirror(keys: &str, variants: &str) -> String {
    format!(
        "#[derive(java_enum::JavaMirror)]\n#[java(class = \"p.E\", {keys})]\n\
         pub enum E {{ {variants} }}\n"
    )
}

/// The status of `update` on this Rust, what it says, and the Rust afterwards.
fn update(java: &[(&str, &str)], rust: &str, flags: &[&str]) -> (i32, String, String) {
    let root = folder(&[java, &[("Cargo.toml", ""), ("lib.rs", rust)]].concat());
    let outcome = run(root.path(), &[&["update"], flags].concat());
    (outcome.status, outcome.stderr, fs::read_to_string(root.path().join("lib.rs")).unwrap())
}

#[test]
fn a_port_checks_and_watches_each_entry_that_it_needs() {
    let consumer = Consumer::new("class_path").with_features(&["mirrors"]);
    consumer.write("shop/app/p/E.java", uses("q.Wire.FIRST"));
    consumer.write("shop/base/q/Wire.java", WIRE).write("shop/other/p/C.java", helper(1));
    let port = run(&consumer.path(""), &["port", "shop"]).stdout;
    assert!(port.contains(r#"mirrors = ["shop/app/p/E.java", "shop/base"]"#), "{port}");
    assert_eq!(consumer.write("src/lib.rs", port).cargo("check"), Ok(String::new()));

    let error = consumer.write("shop/base/q/Wire.java", WIRE.replace('4', "5")).only_error();
    assert!(error.contains("is 4 in Rust, but 5 in Java"), "{error}");
}

#[test]
fn the_first_entry_that_has_a_class_wins() {
    let (enumeration, one, two) = (uses("C.X"), helper(1), helper(2));
    let java = [("app/p/E.java", &*enumeration), ("app/p/C.java", &one), ("v2/p/C.java", &two)];
    for (entries, value) in [
        (r#"["app", "v2"]"#, 1),
        (r#"["v2", "app"]"#, 2),
        (r#"["v2/p/C.java", "app/p/E.java",]"#, 2),
    ] {
        let keys = format!(r#"mirrors = {entries}, mirror_fields(discriminant = "v")"#);
        let (status, said, rust) = update(&java, &mirror(&keys, "A = 0"), &[]);
        assert!(status == 0 && rust.contains(&format!("A = {value}")), "{entries}: {said}");
    }
}

#[test]
fn of_two_copies_in_one_folder_only_the_enums_own_wins() {
    let (enumeration, one, two, three) = (uses("C.X"), helper(1), helper(2), helper(3));
    let port = |files: &[(&str, &str)], inputs: &[&str]| {
        let root = folder(&[&[("app/p/E.java", &*enumeration)], files].concat());
        run(root.path(), &[&["port"], inputs].concat()).stdout
    };
    let differing = [("v1/p/C.java", &*one), ("v2/p/C.java", &two)];
    assert!(port(&differing, &["."]).contains("Not ported: v."));
    assert!(port(&differing, &["v2", "v1", "app"]).contains("A = 2,"));
    assert!(port(&[differing[0], ("v2/p/C.java", &one)], &["."]).contains("A = 1,"));
    assert!(port(&[differing[0], ("app/p/C.java", &three)], &["."]).contains("A = 3,"));

    // Its path ends as that of `p.C` does.
    let of_another_package = ("v3/x/p/C.java", &*two.replace("package p", "package x.p"));
    assert!(port(&[differing[0], of_another_package], &["."]).contains("A = 1,"));
}

#[test]
fn a_missing_or_damaged_entry_is_named_even_if_it_is_not_needed() {
    let java = [("app/p/E.java", &*uses("1")), ("cut.jar", "PK"), ("Cut.java", "class Cut {")];
    for entry in ["gone", "cut.jar", "Cut.java"] {
        let rust = mirror(&format!(r#"mirrors = ["app", "{entry}"]"#), "A");
        let (status, said, _) = update(&java, &rust, &[]);
        assert_eq!((status, said.matches("error").count()), (1, 1), "{said}");
        assert!(said.contains(&format!("`{entry}`")), "{said}");
    }
}

#[test]
fn a_supertype_out_of_sight_needs_an_entry_or_a_word_of_the_users() {
    let java = [("app/p/E.java", CODES), ("base/q/Sys.java", SYS)];
    let with = |keys: &str| mirror(&format!(r#"constants = "*", {keys}"#), "Timeout = 10");

    let rust = with(r#"mirrors = "app""#);
    let (status, said, after) = update(&java, &rust, &[]);
    assert!(status == 1 && after == rust && said.contains(r#"mirror_without("q.Sys")"#), "{said}");
    assert_eq!(update(&java, &with(r#"mirrors = "app", mirror_without("q.Sys")"#), &[]).0, 0);

    // What is in sight counts, whatever the user says.
    let (_, said, after) =
        update(&java, &with(r#"mirrors = ["app", "base"], mirror_without("q.Sys")"#), &[]);
    assert!(after.contains("Success = 0"), "{said}");

    let port = run(folder(&java).path(), &["port", "app", "--constants", "E.*"]);
    assert!(port.stdout.contains(r#"mirror_without("q.Sys")"#), "{}", port.stdout);
    assert!(port.stderr.contains("warning") && port.stderr.contains("`q.Sys`"), "{}", port.stderr);
}

#[test]
fn an_unknown_name_is_not_the_jdks_for_an_import_of_its_package() {
    let java =
        "package p; import java.util.*; class E implements Codes { static final int A = 1; }";
    let rust = mirror(r#"constants = "*", mirrors = "app""#, "A");
    let (status, said, _) = update(&[("app/p/E.java", java)], &rust, &[]);
    assert!(status == 1 && said.contains(r#"mirror_without("Codes")"#), "{said}");
}

#[test]
fn json_annotations_come_from_another_module() {
    let enumeration = format!(
        "package p; public enum E implements q.Coded {{ A(10); {HOLDS_V} \
         public int wire() {{ return v; }} }}"
    );
    let coded = "package q; public interface Coded { \
                 @com.fasterxml.jackson.annotation.JsonValue int wire(); }";
    let java = [("app/p/E.java", &*enumeration), ("base/q/Coded.java", coded)];
    let port = run(folder(&java).path(), &["port", ".", "--json", "jackson2"]).stdout;
    assert!(port.contains("serde = v") && port.contains("mirror_json"), "{port}");

    let rust = mirror(r#"mirrors = "app", mirror_json = "jackson2""#, "A");
    let (status, said, _) = update(&java, &rust, &[]);
    assert!(status == 1 && said.contains("`q.Coded`"), "{said}");
}

#[test]
fn a_plain_interface_needs_its_entry_only_for_json() {
    let root = folder(&[
        ("Cargo.toml", ""),
        ("app/p/E.java", "package p; enum E implements q.Marker { A }"),
        ("base/q/Marker.java", "package q; public interface Marker {}"),
    ]);
    let port = run(root.path(), &["port", "."]).stdout;
    assert!(port.contains(r#"mirrors = "app/p/E.java""#) && !port.contains("Marker"), "{port}");
    let port = run(root.path(), &["port", ".", "--json", "gson"]).stdout;
    assert!(port.contains(r#"mirrors = ["app/p/E.java", "base"]"#), "{port}");
}

#[test]
fn source_may_use_and_inherit_the_constants_of_a_jar() {
    let jar = input("tests/java/compiled/constants.jar");
    let enumeration = uses("Keys.VK_0 + VK_BASE")
        .replace("package p;", "package constants; import static constants.Keys.*;");
    let codes = "package constants; class More extends Keys { static final int VK_MORE = 2; }";
    let root = folder(&[("constants/E.java", &enumeration), ("constants/More.java", codes)]);

    let port = run(root.path(), &["port", ".", &jar, "--class", "E"]);
    assert!(port.stdout.contains("A = 49,") && port.stderr.contains("`jar`"), "{}", port.stdout);
    let port = run(root.path(), &["port", ".", &jar, "--constants", "More.VK_*"]).stdout;
    assert!(port.contains("Hidden") && port.contains("More") && port.contains("48"), "{port}");
}

#[test]
fn to_moves_each_entry_and_keeps_those_of_other_libraries() {
    let (old, new) = (uses("q.Wire.FIRST + C.X"), uses("q.Wire.FIRST + C.X + 100"));
    let (one, later_wire) = (helper(1), WIRE.replace('4', "20"));
    let java = [
        ("old/app/p/E.java", &*old),
        ("old/base/q/Wire.java", WIRE),
        ("new/app/p/E.java", &new),
        ("new/base/q/Wire.java", &later_wire),
        ("lib/p/C.java", &one),
    ];
    let keys = r#"mirrors = ["old/base", "old/app", "lib"], mirror_fields(discriminant = "v")"#;
    let rust = mirror(keys, "A = 5");

    let (status, said, after) = update(&java, &rust, &["--to", "new"]);
    assert!(status == 0 && after.contains("A = 121"), "{said}");
    assert!(after.contains(r#"["new/app/p/E.java", "new/base", "lib"]"#), "{after}");
    assert_eq!(update(&java, &after, &["--to", "new"]).2, after);

    // The release of a library that the enum only uses.
    let (status, said, after) = update(&java, &rust, &["--to", "new/base"]);
    assert!(status == 0 && after.contains("A = 21"), "{said}");
    assert!(after.contains(r#"["new/base", "old/app", "lib"]"#), "{after}");
}

#[test]
fn to_never_leaves_an_old_entry_in_front_or_guesses_at_one() {
    let (enumeration, new, other) = (uses("q.Wire.FIRST"), WIRE.replace('4', "5"), helper(1));
    let differing = WIRE.replace('4', "6");
    let java = [
        ("app/p/E.java", &*enumeration),
        ("v1/src/q/Wire.java", WIRE),
        ("v1/src/p/C.java", &other),
        ("split/wire/q/Wire.java", &new),
        ("split/core/p/C.java", &other),
        ("unrelated/p/C.java", &other),
        ("patch/q/Wire.java", WIRE),
        ("twice/a/q/Wire.java", &new),
        ("twice/b/q/Wire.java", &differing),
    ];
    for (entries, to, status, value) in [
        (r#""app", "v1/src""#, "split", 0, 5),
        (r#""app", "v1/src""#, "unrelated", 0, 4),
        (r#""app", "patch", "v1/src""#, "split", 1, 4),
        (r#""app", "patch""#, "twice", 1, 4),
        (r#""app", "deleted.jar""#, "split", 1, 4),
    ] {
        let keys = format!(r#"mirrors = [{entries}], mirror_fields(discriminant = "v")"#);
        let (actual, said, rust) = update(&java, &mirror(&keys, "A = 4"), &["--to", to]);
        assert!(actual == status && rust.contains(&format!("A = {value}")), "{to}: {said}");
        assert!(!said.contains("delete the enum"), "{said}");
    }
}

#[test]
fn a_class_file_of_another_module_must_agree_with_source() {
    let enumeration = uses("constants.Keys.VK_HIDDEN");
    for (value, expected) in [(7, "A = 7,"), (8, "Not ported: v.")] {
        let keys =
            format!("package constants; public interface Keys {{ int VK_HIDDEN = {value}; }}");
        let root = folder(&[("app/p/E.java", &enumeration), ("old/constants/Keys.java", &keys)]);
        fs::copy(input("tests/java/compiled/constants.jar"), root.path().join("new.jar")).unwrap();
        let port = run(root.path(), &["port", ".", "--class", "E"]).stdout;
        assert!(port.contains(expected), "{port}");
    }
}

/// Jackson 2.14 writes `10`: it takes the first annotation that it meets, depth first.
#[test]
fn annotations_hide_each_other_in_jacksons_order() {
    let java = format!(
        "import com.fasterxml.jackson.annotation.*; interface S {{ @JsonValue int wire(); }} \
         interface T extends S {{}} interface U {{ @JsonValue(false) int wire(); }} \
         enum E implements T, U {{ A(10); {HOLDS_V} public int wire() {{ return v; }} }}"
    );
    let port =
        run(folder(&[("E.java", &java)]).path(), &["port", ".", "--json", "jackson2"]).stdout;
    assert!(port.contains("serde = v"), "{port}");
}
