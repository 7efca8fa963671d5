use super::{TRICKY, describe, enums};

#[test]
fn finds_the_enums_that_javac_compiles() {
    // From the class files of javac 25.
    let expected = [
        "Tricky$AfterEscapedBreak [A]",
        "Tricky$Tag$InAnnotationType [A]",
        "Tricky$Sub$Escaped [A, B, \u{10400}]",
        "Tricky$Pair$Kind []",
        "Tricky$Face$Kind []",
        "Tricky$State [NEW, PAID, record, A$B]",
        "Tricky$State$1$InBody [A]",
        "Tricky$State$Inner [Größe]",
        "Tricky$1Local [A]",
        "Tricky$1$InAnonymous [A]",
        "Second [A]",
    ];
    assert_eq!(enums(TRICKY).unwrap(), expected.map(|line| format!("com.acme.record.{line}")));
}

#[test]
fn an_old_package_may_be_called_enum() {
    let source = "package a.enum; import b.enum.*; enum E { A }";
    assert_eq!(enums(source).unwrap(), ["a.enum.E [A]"]);
}

#[test]
fn a_pattern_variable_called_record_declares_no_class() {
    let source = "class C { void guard(Object value) { switch (value) {
        case String record when (record.isEmpty()) -> { enum InGuarded { A } }
        default -> {}
    } } }";
    assert_eq!(enums(source).unwrap(), ["C$1InGuarded [A]"]);
}

#[test]
fn a_compact_source_file_is_a_class_of_its_own_name() {
    let source = "import module java.base; enum Mode { ON } int count = 1; void main() {}";
    assert_eq!(enums(source).unwrap(), ["File$Mode [ON]"]);
}

#[test]
fn lines_are_those_that_an_editor_shows() {
    let source = "/*\r\n*/ // \\u000a\r enum E { @A(\"\"\"\n\"\"\")\nONE }";
    let found = describe(source).unwrap();
    assert_eq!((found.line, found.constants[0].line), (Some(3), Some(5)));
}

#[test]
fn a_failure_names_its_cause() {
    let cases: [(&[u8], &str); 15] = [
        (b"module a.b { requires c; }", "declares a module"),
        (b" // nothing\n", "is empty"),
        (b"\x89PNG\r\n\x1a\n", "is not Java source"),
        (b"[package]\nname = 'x'", "is not Java source: line 1 has `[` where"),
        (b"#pragma once\nenum E { A };", "is not Java source: line 1 has the character '#'"),
        (b"pub enum E { A }", "is not Java source: line 1 has `pub`"),
        (b"enum class E { A }", "is not Java source: line 1 has `enum class`"),
        (b"enum E { A = 1 }", "is not Java source: line 1 has `=` in a list"),
        (b"enum E { A\nB }", "is not Java source: line 2 has `B` in a list"),
        (b"enum E { A(] }", "is not Java source: line 1 has an unmatched `]`"),
        (b"enum E { A(\"\n\") }", "is not Java source: line 1 has a string that is not closed"),
        (
            "enum E { A,\u{a0}B }".as_bytes(),
            r"is not Java source: line 1 has the character '\u{a0}'",
        ),
        (b"enum E { A }\n/* ", "is cut off: it ends inside a comment that starts on line 2"),
        (
            b"enum E { A }\npublic class",
            "is cut off: it ends inside a declaration that starts on line 2",
        ),
        (
            b"class C {\nenum E { A }",
            "is cut off: it ends inside a pair of brackets that starts on line 1",
        ),
    ];
    for (source, cause) in cases {
        let failure = enums(source).unwrap_err();
        assert!(failure.starts_with(cause), "{failure}");
    }
}

#[test]
fn a_list_that_rust_could_not_mirror_is_refused() {
    let failure = |source: &[u8]| describe(source).unwrap_err().to_string();
    assert!(failure(b"enum E { A, A }").contains("a second constant `A`"));
    assert!(failure(b"enum E { CAF\xc9 }").contains("save the file as UTF-8"));
    assert!(failure(format!("enum E {{ {} }}", "A,".repeat(65_536)).as_bytes()).contains("65,535"));
}

#[test]
fn deep_nesting_overflows_nothing() {
    for (opener, closer) in [("{", "}"), ("(", ")"), ("class C {", "}"), ("enum F {;", "}")] {
        let source = format!(
            "class C {{ {} enum E {{ A }} {} }}",
            opener.repeat(100_000),
            closer.repeat(100_000)
        );
        assert_eq!(describe(source).unwrap().constants[0].name, "A");
    }
}

#[test]
fn a_constant_after_the_semicolon_is_refused() {
    for rest in
        ["B, C", "B", "B;", "B(1), C(2);", "@Deprecated B", "B { }", "; B", "void m() {} B,"]
    {
        let failure = enums(format!("enum E {{ A; {rest} }}")).unwrap_err();
        assert!(failure.contains("a constant after the `;`"), "{rest}: {failure}");
    }
    let members =
        "E() {} static {} {} @interface N {} @A(1) E(int a) {} int[] a = {1}, b; <T> E(T t) {}";
    assert_eq!(enums(format!("enum E {{ A; {members} }}")).unwrap(), ["E [A]"]);
}
