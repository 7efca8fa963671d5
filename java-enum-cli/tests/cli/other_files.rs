//! Source that uses the constants of other files.

use crate::consumer::Consumer;
use crate::{folder, run};

const BASE: &str = "package lib; public interface Base { int START = 40 + 2; String TAG = \"t\"; }";

fn code_enum(header: &str, argument: &str) -> String {
    format!(
        "package app; {header} {{ A({argument}); final int code; E(int code) {{ this.code = code; }} }}"
    )
}

fn port(files: &[(&str, &str)]) -> String {
    let outcome = run(folder(files).path(), &["port", "app/E.java"]);
    assert_eq!(outcome.status, 0, "{}", outcome.stderr);
    outcome.stdout
}

#[test]
fn a_constant_may_be_qualified_imported_or_inherited() {
    for (header, argument) in [
        ("enum E", "lib.Base.START + 1"),
        ("import lib.*; enum E", "Base.START + 1"),
        ("import static lib.Base.START; enum E", "START + 1"),
        ("import static lib.Base.*; enum E", "START + TAG.length()"),
        ("enum E implements lib.Base", "START + 1"),
    ] {
        let port = port(&[("app/E.java", &code_enum(header, argument)), ("lib/Base.java", BASE)]);
        assert!(port.contains("A = 43,"), "{header}: {port}");
    }
}

#[test]
fn what_another_file_does_not_settle_is_unknown() {
    let java = code_enum("enum E", "C0.X");
    let link = |number: usize, value: &str| {
        let class = format!("package app; class C{number} {{ static final int X = {value}; }}");
        (format!("app/C{number}.java"), class)
    };
    let chain = (0..400).map(|number| link(number, &format!("C{}.X + 1", number + 1)));
    for others in [
        vec![],
        vec![link(0, "C1.X"), link(1, "C0.X")],
        vec![link(0, "(1")],
        vec![link(0, "Integer.getInteger(\"x\")")],
        vec![("app/C0.java".to_owned(), "package app; class C0 { static int X = 1; }".to_owned())],
        vec![("app/C0.java".to_owned(), "package b; interface C0 { int X = 1; }".to_owned())],
        chain.chain([link(400, "0")]).collect(),
    ] {
        let mut files = vec![("app/E.java", java.as_str())];
        files.extend(others.iter().map(|(path, text)| (path.as_str(), text.as_str())));
        let port = port(&files);
        assert!(port.contains("// Not ported: code"), "{:?}: {port}", others.first());
    }
}

#[test]
fn cargo_watches_the_other_file() {
    let consumer = Consumer::new("other_file").with_features(&["mirrors"]);
    consumer.write("java/app/E.java", code_enum("enum E", "lib.Base.START"));
    consumer.write("java/lib/Base.java", BASE);
    let port = run(&consumer.path(""), &["port", "java"]).stdout;
    assert_eq!(consumer.write("src/lib.rs", port).cargo("check"), Ok(String::new()));

    let error = consumer.write("java/lib/Base.java", BASE.replace("40", "50")).only_error();
    assert!(error.contains("is 42 in Rust, but 52 in Java"), "{error}");
}
