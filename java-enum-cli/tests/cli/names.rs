//! What a name means. Each expected value is the one that javac compiles the enum to.

use crate::{folder, run};

/// Ports `p.E`, or the `E` nested in another class. A class is given as `p.C` and its declaration.
fn port(classes: &[(&str, &str)]) -> String {
    let mut files = Vec::new();
    for (name, declaration) in classes {
        let (package, _) = name.rsplit_once('.').unwrap();
        let declaration = declaration.replace("...", "final int v; E(int v) { this.v = v; }");
        let path = name.replace('.', "/") + ".java";
        files.push((path, format!("package {package}; {declaration}")));
    }
    let files = Vec::from_iter(files.iter().map(|(path, text)| (path.as_str(), text.as_str())));
    let outcome = run(folder(&files).path(), &["port", ".", "--no-mirrors"]);
    assert_eq!(outcome.status, 0, "{}", outcome.stderr);
    outcome.stdout
}

#[track_caller]
fn assert_value(classes: &[(&str, &str)], value: i32) {
    let port = port(classes);
    assert!(port.contains(&format!("A = {value},")), "{port}");
}

#[track_caller]
fn assert_unknown(classes: &[(&str, &str)]) {
    let port = port(classes);
    assert!(port.contains("Not ported: v"), "{port}");
}

#[test]
fn a_class_of_the_package_hides_the_jdks() {
    let character = ("p.Character", "class Character { static final int SIZE = 48; }");
    assert_value(&[character, ("p.E", "enum E { A(Character.SIZE); ... }")], 48);
    assert_value(&[character, ("q.E", "enum E { A(Character.SIZE); ... }")], 16);

    let math = ("p.Math", "class Math { static int max(int a, int b) { return 0; } }");
    assert_unknown(&[math, ("p.E", "enum E { A(Math.max(1, 2)); ... }")]);
}

#[test]
fn an_import_takes_only_what_is_static_and_accessible() {
    let wanted = ("p.K", "class K { static final int X = 2; }");
    for modifiers in ["protected static", "static", "private static", "public"] {
        let other = format!(
            "public class B {{ {modifiers} final int X = 1; public static void X() {{}} }}"
        );
        for import in ["q.B.*", "q.B.X"] {
            let user =
                format!("import static {import}; import static p.K.*; enum E {{ A(X); ... }}");
            assert_value(&[("q.B", &other), wanted, ("p.E", &user)], 2);
        }
    }
}

#[test]
fn a_subpackage_is_another_package() {
    assert_value(
        &[
            ("p.x.C", "class C { public static final int X = 1; }"),
            ("q.C", "public class C { public static final int X = 2; }"),
            ("p.E", "import p.x.*; import q.*; enum E { A(C.X); ... }"),
        ],
        2,
    );
}

#[test]
fn an_inherited_member_class_hides_another() {
    let other = ("p.C", "interface C { int X = 2; }");
    for (modifier, value) in [("", 1), ("private", 2)] {
        let base = format!("class B {{ {modifier} interface C {{ int X = 1; }} }}");
        for user in ["enum E implements C { A(X); ... }", "enum E { A(C.X); ... }"] {
            let outer = format!("class O extends B {{ {user} }}");
            assert_value(&[("p.B", &base), other, ("p.O", &outer)], value);
        }
    }

    let base = ("p.B", "class B { interface C { int X = 1; } }");
    assert_value(&[base, ("p.O", "class O extends B {}"), ("p.E", "enum E { A(O.C.X); ... }")], 1);
}

#[test]
fn a_variable_hides_a_class() {
    let class = ("p.C", "class C { static final int X = 2; }");
    let holder = "class K { static final K C = new K(); final int X = 7; \
                  static class C { static final int X = 3; } }";
    for user in ["import static p.K.*; enum E { A(C.X); ... }", "enum E { A(K.C.X); ... }"] {
        assert_unknown(&[class, ("p.K", holder), ("p.E", user)]);
    }
}

#[test]
fn lombok_adds_no_getter_beside_one_in_another_case() {
    let port = port(&[(
        "p.E",
        r#"@lombok.Getter enum E { A; final String url = "u"; final boolean open = true;
           String getURL() { return "written"; } boolean getOpen() { return false; } }"#,
    )]);
    assert!(port.contains("written") && !port.contains("is_open"), "{port}");
    assert!(!port.contains("getUrl") && port.matches("url").count() > 0, "{port}");
}

#[test]
fn nothing_is_read_from_the_fields_of_enums_in_a_circle() {
    let port = port(&[
        ("p.Move", "enum Move { FLY(Guard.DUCK); Move(Guard counter) {} }"),
        (
            "p.Guard",
            "enum Guard { DUCK(Move.FLY); final Move target; Guard(Move move) { target = move; } \
             boolean hasTarget() { return target != null; } Move best() { return Move.FLY; } }",
        ),
    ]);
    assert!(port.contains("Not ported: target, hasTarget()"), "{port}");
}

/// javac takes `r.C`, since a static import brings in no inner class.
#[test]
fn a_class_that_two_imports_seem_to_have_is_not_guessed() {
    assert_unknown(&[
        ("q.K", "public class K { public class C { public static final int X = 1; } }"),
        ("r.C", "public class C { public static final int X = 2; }"),
        ("p.E", "import static q.K.*; import r.*; enum E { A(C.X); ... }"),
    ]);
}
