//! What a JVM can't be asked. `tests/jvm` of the workspace compares values with a real one.

use super::{describe, last_value};

fn field_names(source: &str) -> Vec<String> {
    describe(source).unwrap().fields.into_iter().map(|field| field.column.name).collect()
}

#[test]
fn a_parameter_that_no_field_keeps_counts_as_a_field() {
    let source = r#"enum E { A(1, "text", 3, 4); final short id; final Object error; final int[] all; final int _mask;
        E(int code, String message, int one, int mask) { this(code, message, new int[] {one}, mask); }
        E(int number, String message, int[] many, int mask) {
            id = (short) number; error = new Error(message); all = many; _mask = 1 << mask;
        } }"#;
    assert_eq!(field_names(source), ["id", "error", "all", "_mask", "message"]);
    assert_eq!(last_value(source, "message"), r#""text""#);
}

/// As Lombok's documentation of these annotations has it.
#[test]
fn a_default_method_hides_no_member_after_it() {
    let source = "interface I { default void a() {} default void b() {} int X = 2; }
                  class O { static final int X = 1; enum E implements I { A(X); E(int v) {} } }";
    assert_eq!(last_value(source, "v"), "2");
}

#[test]
fn lombok_writes_constructors() {
    let members =
        "final int a; final int fixed = 5; int b = 6; @NonNull String c; static int d; int $e;";
    let values = |header: &str, arguments: &str| {
        let source = format!("{header} enum E {{ A({arguments}); {members} }}");
        ["a", "fixed", "b", "c"].map(|field| last_value(&source, field)).join(" ")
    };
    assert_eq!(values("import lombok.*; @AllArgsConstructor", r#"1, 2, "c""#), r#"1 5 2 "c""#);
    assert_eq!(values("@lombok.RequiredArgsConstructor", r#"1, "c""#), r#"1 5 6 "c""#);
    assert!(
        values("import other.AllArgsConstructor; @AllArgsConstructor", r#"1, 2, "c""#)
            .starts_with('?')
    );
    assert!(
        values("import lombok.*; @AllArgsConstructor @Setter", r#"1, 2, "c""#).starts_with("1 5 ?")
    );

    let source = "@lombok.RequiredArgsConstructor @lombok.experimental.FieldDefaults(makeFinal = \
                  true) enum E { A(7); int a; }";
    assert_eq!(last_value(source, "a"), "7");
}

#[test]
fn a_constant_of_another_file_is_only_a_name() {
    let found =
        describe("package p; import q.Unit; enum E { A(Unit.DAY); E(Unit unit) {} }").unwrap();
    let reason = found.fields[0].column.value(0).unwrap().unconfirmed().unwrap();
    assert_eq!(
        reason.to_string(),
        "`Unit.DAY` is in another file, and no entry of `mirrors` has it as a constant"
    );
    assert_eq!(
        last_value("enum E { A(Limits.MAX); E(int v) {} }", "v"),
        "? `Limits.MAX` is in another file, and no entry of `mirrors` has it as a constant"
    );
}

#[test]
fn a_name_that_another_file_could_hide_is_unknown() {
    let value = |header: &str| {
        last_value(
            format!(
                "class O {{ static final int X = 1; enum E {header} {{ A(X); E(int v) {{}} }} }}"
            ),
            "v",
        )
    };
    assert_eq!(value("implements java.io.Serializable"), "1");
    assert_eq!(value("implements Codes"), "? `X` may be declared in another file");
}

#[test]
fn code_in_another_file_could_change_what_is_not_private() {
    let value = |field: &str, call: &str| {
        last_value(format!("enum E {{ A; {field}; static {{ {call}; }} }}"), "f")
    };
    for (field, expected) in [("int f = 1", "1"), ("final int[] f = {1}", "{1}")] {
        assert!(value(field, "Patcher.run()").starts_with('?'));
        assert_eq!(value(&format!("private {field}"), "Patcher.run()"), expected);
        assert_eq!(value(field, "int unused = 1"), expected);
    }
    assert!(
        value("private final int[] f = {1}; int[] get() { return f; }", "com.acme.Patcher.run()")
            .starts_with('?')
    );
}

#[test]
fn a_call_may_go_to_a_default_method_in_another_file() {
    let value = |field: &str| {
        last_value(
            format!(
                "enum E implements Setup {{ A; {field} = 1; E() {{ set(8); }} void set(String \
                 text) {{}} }}"
            ),
            "f",
        )
    };
    assert_eq!(value("int f"), "? `f` is not final, and other code could write it");
    assert_eq!(value("private int f"), "1");
}

#[test]
fn a_private_array_that_is_only_read_stays_known() {
    let source = "enum E { A(1, 2); private final int[] all; E(int... all) { this.all = all; }
        static { for (E each : values()) for (int key : each.all) Index.put(key, each.all.length); } }";
    assert_eq!(last_value(source, "all"), "{1, 2}");
}

#[test]
fn enums_that_refer_to_each_other_are_unknown() {
    let source =
        "enum E { A(F.X); E(F v) {} } enum F { X(G.Y); F(G g) {} } enum G { Y(E.A); G(E e) {} }";
    assert!(last_value(source, "v").contains("refers back"));
    assert_eq!(
        last_value("enum E { A(F.X); E(F v) {} } enum F { X; E back() { return E.A; } }", "v"),
        "F.X"
    );
}

/// As Lombok's documentation of `@Getter` and `@Accessors` has it.
#[test]
fn lombok_writes_getters() {
    let getters = |annotations: &str| {
        let source = format!(
            "import lombok.*; import lombok.experimental.*; {annotations} enum E {{ A; final int size = 1;
            final boolean isOpen = true; @Getter(AccessLevel.NONE) final int secret = 2; }}"
        );
        let methods =
            describe(source).unwrap().methods.into_iter().filter(|method| method.is_offered);
        let spell = |column: crate::Column| {
            format!(
                "{} {}",
                column.name,
                column.value(0).map_or("?".into(), |column| column.spell())
            )
        };
        methods.map(|method| spell(method.column)).collect::<Vec<_>>().join(", ")
    };

    assert_eq!(getters("@Getter"), "getSize 1, isOpen true");
    assert_eq!(
        getters("@Getter @Accessors(fluent = true) @ToString"),
        "size 1, isOpen true, toString ?"
    );
    assert_eq!(getters(""), "");
}

#[test]
fn a_getter_of_lomboks_hands_out_its_array() {
    let value = |annotation: &str| {
        last_value(
            format!(
                "{annotation} enum E {{ A; private final int[] f = {{1}}; static {{ \
                 Patcher.run(); }} }}"
            ),
            "f",
        )
    };
    assert_eq!((value("").as_str(), value("@lombok.Getter").starts_with('?')), ("{1}", true));
}
