//! Methods, finders and JSON in a port.

use crate::consumer::Consumer;
use crate::{folder, input, run};

fn ported(java: &str, flags: &[&str]) -> String {
    let source = format!("import com.fasterxml.jackson.annotation.*; {java}");
    let outcome =
        run(folder(&[("E.java", &source)]).path(), &[&["port", "E.java"], flags].concat());
    flattened(&outcome.stdout)
}

/// With each run of blanks as one, and with no `//`.
fn flattened(port: &str) -> String {
    port.split_whitespace().filter(|word| *word != "//").collect::<Vec<_>>().join(" ")
}

#[track_caller]
fn assert_has(port: &str, parts: &[&str]) {
    assert_eq!(
        Vec::from_iter(parts.iter().filter(|part| !port.contains(**part))),
        [&""; 0],
        "{port}"
    );
}

/// The expected values are those that `Reply.java` spells out.
#[test]
fn a_port_answers_as_java_does_and_compiles_cleanly() {
    let consumer = Consumer::new("methods").with_features(&["jar"]);
    let [shop, rules] =
        ["shop", "rules"].map(|name| input(&format!("tests/java/compiled/{name}.jar")));
    let port = run(&consumer.path(""), &["port", &shop, &rules]).stdout;
    consumer.write("src/port.rs", &port).write(
        "src/main.rs",
        r#"#![deny(warnings)]
        mod port;
        use port::shop::Reply::{self, *};
        fn main() {
            assert_eq!((Busy.code(), Busy.is_retriable(), Gone.is_retriable()), (20, true, false));
            assert_eq!((Gone.number(), Unknown.number(), Gone.to_string()), (Some(3), None, "gone".into()));
            assert_eq!((Reply::from_code(10), Reply::from_code(11)), (Accepted, Unknown));
            assert_eq!((Reply::parse("Busy"), Reply::of_status(202), Reply::of_status(0)), (Some(Busy), Some(Accepted), None));
        }"#,
    );
    assert_eq!(consumer.cargo("run"), Ok(String::new()));
    assert_has(&flattened(&port), &["reads()", "ofFlags(int)", "is_retriable: bool = false"]);
}

#[test]
fn a_getter_that_computes_takes_its_fields_name() {
    let port = ported(
        "enum E { A(1), B(2); private final int size; E(int size) { this.size = size; }
        int getSize() { return size * 8; } int size() { return 3; } String getName() { return name(); } }",
        &[],
    );
    assert_has(
        &port,
        &[
            "discriminant( /// Java's `size`. raw_size: i32, )",
            "fields(get_size: i32, size: i32 = 3)",
            r#"name = "getName()""#,
            "#[java(args(16))] B = 2,",
        ],
    );
}

#[test]
fn nothing_takes_the_name_of_a_method_that_is_not_ported() {
    let port = |member: &str| ported(&format!("enum E {{ A; final int code = 1; {member} }}"), &[]);
    assert_has(
        &port("static E fromCode(int code) { return Codes.find(code); }"),
        &["lookup(by_code = code)"],
    );
    assert_has(&port("int getCode() { return Codes.of(this); }"), &["raw_code: i32"]);
    assert_has(&port("int code(int base) { return base; }"), &["raw_code: i32"]);
}

#[test]
fn the_comment_names_all_that_is_left() {
    let port = ported(
        "enum E implements Runnable { @JsonAlias(\"a\") A; static final int W = 1, X = 1, Y = 1; static final E Z = A;
        public void run() {} long now() { return System.nanoTime(); } private void hidden() {} static E of(int key) { return Codes.find(key); } }",
        &[],
    );
    assert_has(
        &port,
        &["Not ported: now(), of(int), @JsonAlias (see --json), W, X, Y, Z (use A), run(…)."],
    );
    assert!(!port.contains("hidden"));
}

#[test]
fn a_member_under_another_name_has_javas_in_its_docs() {
    let port = ported(r#"enum E { A; final String name = "a"; }"#, &[]);
    assert_has(&port, &["/// Java's `name`. label: &'static str"]);
}

#[test]
fn each_annotation_has_its_key() {
    let json = |java: &str| ported(java, &["--json", "jackson"]);
    assert_has(&json("enum E { A }"), &["#[java(serde)]", r#"mirror_json = "jackson""#]);
    assert_has(
        &json(r#"enum E { @JsonProperty("a") @JsonAlias("b") A, @JsonEnumDefaultValue Z }"#),
        &[r#"#[java(serde_name = "a", alias = "b")] A"#, "@JsonEnumDefaultValue", "A, Z,"],
    );
    assert_has(
        &json("enum E { A, B; @JsonValue private int id() { return ordinal() + 5; } }"),
        &["lookup(from_id = id)", "serde = id", "#[java(args(6))] B"],
    );
    assert_has(
        &json("@JsonFormat(shape = JsonFormat.Shape.NUMBER) enum E { A }"),
        &["serde = ordinal"],
    );
    let shaped = json("@JsonFormat(shape = JsonFormat.Shape.OBJECT) enum E { A }");
    assert!(shaped.contains("@JsonFormat") && !shaped.contains("serde"), "{shaped}");
}

#[test]
fn plain_jackson_asks_for_a_version_where_that_matters() {
    let java = r#"enum E { A; public String toString() { return "a"; } }"#;
    let outcome = run(folder(&[("E.java", java)]).path(), &["port", "E.java", "--json", "jackson"]);
    assert!(outcome.status == 1 && outcome.stderr.contains("`jackson2` or `jackson3`"));
    assert!(!ported(java, &["--json", "jackson2"]).contains("serde_name"));
    assert_has(&ported(java, &["--json", "jackson3"]), &[r#"serde_name = "a""#]);
}

#[test]
fn map_keys_are_read_or_named() {
    let gson = |body: &str| {
        ported(
            &format!("enum E {{ A, B; public String toString() {{ {body} }} }}"),
            &["--json", "gson"],
        )
    };
    assert_has(&gson("return name().toLowerCase();"), &[r#"alias = "a""#]);
    assert_has(&gson(r#"return "B";"#), &["map keys"]);
    assert_has(&gson("return Names.of(this);"), &["map keys"]);
}

#[test]
fn an_annotation_that_may_rename_a_constant_is_named() {
    let port = ported(r#"enum E { @XmlEnumValue("a") @SuppressWarnings("all") @Marker A }"#, &[]);
    assert!(
        port.contains("@XmlEnumValue") && !port.contains("Suppress") && !port.contains("Marker")
    );
}

#[test]
fn an_interface_in_another_file_can_have_the_annotation() {
    let root = folder(&[
        (
            "p/Coded.java",
            "package p; interface Coded { @com.fasterxml.jackson.annotation.JsonValue int code(); }",
        ),
        ("p/E.java", "package p; enum E implements Coded { A; public int code() { return 7; } }"),
    ]);
    assert_has(&run(root.path(), &["port", "p", "--json", "jackson"]).stdout, &["serde = code"]);
}

#[test]
fn what_is_deprecated_warns_only_its_users() {
    let consumer = Consumer::new("deprecated").with_features(&["mirrors"]);
    consumer.write("Old.java", "class Old { @Deprecated enum Kind { A } } enum E { @Deprecated A(null), B(A); final Old.Kind kind = Old.Kind.A; final E last; E(E last) { this.last = last; } }");
    let port = run(&consumer.path(""), &["port", "Old.java"]).stdout;
    assert_eq!(
        consumer.write("src/lib.rs", format!("#![deny(warnings)] {port}")).cargo("check"),
        Ok(String::new())
    );
    let error = consumer
        .write("src/lib.rs", format!("#![deny(warnings)] {port} pub const USED: E = E::A;"))
        .only_error();
    assert!(error.contains("deprecated"), "{error}");
}

#[test]
fn the_discriminant_is_never_a_guess() {
    let has_discriminant = |members: &str| {
        ported(&format!("enum E {{ A(1), B(2); {members} }}"), &[]).contains("discriminant")
    };
    let only = "final int id; E(int id) { this.id = id; }";
    assert!(has_discriminant(only));
    assert!(has_discriminant(&format!("final String label = name(); {only}")));
    assert!(!has_discriminant(&format!("{only} final int other = Other.get();")));
    assert!(!has_discriminant(&format!("{only} static E of(int n) {{ return Other.of(n); }}")));
    assert!(!has_discriminant("final String id; E(int offset) { id = Other.get(offset); }"));
}

#[test]
fn the_comment_invents_no_name_and_has_no_main() {
    let java = "package p; enum E implements com.acme.Coded, Named { A;
        public static void main(String[] arguments) {} }";
    let port = flattened(&run(folder(&[("E.java", java)]).path(), &["port", "E.java"]).stdout);
    let missing = "(not among the inputs)";
    assert_has(
        &port,
        &[&format!(": interface com.acme.Coded {missing}, interface Named {missing}.")],
    );
}

#[test]
fn a_creator_that_does_not_read_back_gets_no_serde() {
    let java = r#"enum E { OK; @JsonCreator static E of(String s) { return s.equals("fine") ? OK : null; } }"#;
    let rust = ported(java, &["--json", "jackson2"]);
    assert!(rust.contains("`@JsonCreator`") && !rust.contains("serde"), "{rust}");
}
