//! What the command writes compiles, and answers as the JVM does.

use std::fs;

use crate::consumer::{Consumer, workspace};
use crate::{command, input, outcome, run};

/// Prints as `tests/java/Values.java` does.
const PROBE: &str = r#"
    use java_enum::JavaEnum;
    trait Spell: Copy { fn spell(self) -> String; }
    macro_rules! spell { ($($ty:ty, |$own:ident| $text:expr;)*) => {$( impl Spell for $ty { fn spell(self) -> String { let $own = self; $text } } )*} }
    spell! {
        bool, |own| format!("Boolean {own}"); i8, |own| format!("Byte {own}"); i32, |own| format!("Integer {own}");
        i64, |own| format!("Long {own}"); u16, |own| format!("Character {own}"); char, |own| (own as u16).spell();
        f32, |own| format!("Float {}", own.to_bits() as i32); f64, |own| format!("Double {}", own.to_bits() as i64);
        &str, |own| format!("\"{}\"", own.replace('\n', "\\10;")); port::known::Family, |own| format!("constant {own}");
    }
    impl<T: Spell> Spell for Option<T> { fn spell(self) -> String { self.map_or("null".into(), T::spell) } }
    impl<T: Spell> Spell for &[T] {
        fn spell(self) -> String { format!("{{{}}}", self.iter().map(|own| own.spell()).collect::<Vec<_>>().join(", ")) }
    }
    macro_rules! show { ($name:ident: $($field:ident)*) => {
        let (class, all) = (port::known::$name::declaring_class(), port::known::$name::values());
        println!("{}: {}", class.name(), class.constant_names().join(" "));
        $(for own in all { println!("{}.{}.{}: {}", class.name(), own.name(), stringify!($field), own.$field().spell()); })*
    } }
    fn main() {
        show!(EveryType: small wide boxed letter unit flag single precise text grid families);
        show!(Scopes: value label);
        show!(Indexed: codes names);
    }
"#;

fn jvm_answers() -> String {
    let all = fs::read_to_string(workspace().join("tests/java/values.txt")).unwrap();
    let is_shown = |line: &&str| {
        ["EveryType", "Scopes", "Indexed"]
            .iter()
            .any(|name| line.starts_with(&format!("cases.Known${name}")))
    };
    sorted(all.lines().filter(is_shown))
}

fn sorted<'a>(lines: impl Iterator<Item = &'a str>) -> String {
    let mut lines: Vec<&str> = lines.collect();
    lines.sort_unstable();
    lines.join("\n")
}

#[test]
fn source_and_a_jar_both_give_the_jvms_answers() {
    let consumer = Consumer::new("answers").with_features(&["jar"]);
    consumer.write("src/main.rs", format!("#![deny(warnings)] mod port; {PROBE}"));
    let from_source = run(&consumer.path(""), &["port", &input("tests/java/cases/Known.java")]);
    assert!(from_source.stderr.contains("the Cargo feature `mirrors`"), "{}", from_source.stderr);
    assert_eq!(
        sorted(consumer.write("src/port.rs", from_source.stdout).cargo("run").unwrap().lines()),
        jvm_answers()
    );

    fs::remove_file(consumer.path("src/port.rs")).unwrap();
    let jar = input("tests/java/compiled/javac-25.jar");
    let from_jar =
        run(&consumer.path(""), &["port", &jar, "--class", "cases.*", "--out", "src/port"]);
    assert!(
        from_jar.status == 0 && from_jar.stderr.contains("the Cargo feature `jar`"),
        "{}",
        from_jar.stderr
    );
    assert_eq!(sorted(consumer.cargo("run").unwrap().lines()), jvm_answers());
}

#[test]
fn awkward_names_and_texts_compile_cleanly_anywhere() {
    let consumer = Consumer::new("awkward").with_features(&["mirrors"]);
    let (root, java) = (consumer.path(""), input("java-enum-cli/tests/java"));
    assert_eq!(run(&root, &["port", &java, "--out", "src/files"]).status, 0);
    let unformatted = outcome(command(&root, &["port", &java]).env("RUSTFMT", "no such program"));
    consumer.write("src/inner/module.rs", &unformatted.stdout).write(
        "src/lib.rs",
        r#"#![deny(warnings)]
        pub mod files;
        mod inner { mod module; }

        #[test]
        fn values() {
            use files::{Text, mod_2::Kind, names::{Fields, Itself}};
            assert_eq!(Text::Quotes.to_string(), "\"'\\ */ // \r\n\t\x001");
            assert_eq!((Text::Bidi.text(), Text::Quotes.unit()), ("\u{202e}\u{2066} \u{ad} e\u{301} 😀", 0xd800));
            assert_eq!(Kind::A.other().unwrap().unit(), Kind::B.units()[1]);
            assert_eq!((Fields::A.label(), Fields::A.r#type(), Fields::by_label(1)), (1, 2, Some(Fields::A)));
            assert_eq!((Itself::Iso8859_1.name(), Itself::Grosse.name()), ("ISO8859_1", "Größe"));
        }"#,
    );
    let tested = consumer.cargo("test").unwrap();
    assert!(tested.contains("1 passed") && tested.contains("running 0 tests"), "{tested}");
    consumer
        .run(consumer.command("doc").arg("--no-deps").env("RUSTDOCFLAGS", "--deny warnings"))
        .unwrap();
    if consumer.run(consumer.command("clippy").arg("--version")).is_ok() {
        consumer.cargo("clippy").unwrap();
    }

    let comments = unformatted
        .stdout
        .lines()
        .filter_map(|line| line.trim().strip_prefix("// "))
        .map(str::trim);
    let comments = comments.collect::<Vec<_>>().join(" ");
    for note in
        ["Not ported: lone.", "Not ported: alias.", "Not ported: egg.", "`com.acme.Names$Ends$`"]
    {
        assert!(comments.contains(note), "{note}: {comments}");
    }
}

#[test]
fn after_an_edit_to_the_java_the_port_fails_to_build_until_it_is_updated() {
    let consumer = Consumer::new("drifting").with_features(&["mirrors"]);
    let java = in_workspace("examples/Status.java");
    consumer.write("java/Status.java", &java).write("src/lib.rs", "pub mod deep { pub mod port; }");
    assert_eq!(run(&consumer.path("src"), &["port", "../java", "--out", "deep/port"]).status, 0);
    assert!(
        fs::read_to_string(consumer.path("src/deep/port/mod.rs"))
            .unwrap()
            .contains(r#"mirrors = "java/Status.java""#)
    );
    assert_eq!(consumer.cargo("check"), Ok(String::new()));

    let error = consumer.write("java/Status.java", java.replace("404", "410")).only_error();
    let finding =
        "the `code` of `NOT_FOUND` is 404 in Rust, but 410 in Java (`getCode()`, Status.java:5)";
    assert!(error.contains(finding), "{error}");
    assert!(in_workspace("README.md").contains(finding));

    let diff = run(&consumer.path(""), &["update"]).stdout;
    assert!(diff.contains("+    NotFound = 410,"), "{diff}");
    assert_eq!(consumer.cargo("check"), Ok(String::new()));
}

fn in_workspace(path: &str) -> String {
    fs::read_to_string(workspace().join(path)).unwrap()
}

#[test]
fn the_manual_shows_real_input_and_output() {
    let page = in_workspace("docs/porting-from-java.md");
    let java = in_workspace("examples/Status.java");
    let rust = run(workspace(), &["port", "examples/Status.java"]).stdout;
    assert!(page.contains(&format!("```java\n{java}```")));
    assert!(page.contains(&format!("```rust\n{rust}```")), "{rust}");
}

#[test]
fn a_wire_code_takes_one_key_where_that_says_it_all() {
    let consumer = Consumer::new("one_key").with_features(&["mirrors"]);
    let java = r#"
        enum Side { LEFT, RIGHT }
        enum Short {
            A(Side.RIGHT, 7), UNKNOWN(Side.LEFT, 9);
            final Side side;
            /** On the wire. */
            final int type;
            Short(Side side, int type) { this.side = side; this.type = type; }
            static Short of(int type) { return type == 7 ? A : UNKNOWN; }
        }
        enum Long {
            A(1), B(2);
            final int code;
            Long(int code) { this.code = code; }
            static Long fromCode(String text) { return Other.get(text); }
        }"#;
    consumer.write("All.java", java);
    let port = run(&consumer.path(""), &["port", "All.java"]).stdout;
    assert!(port.contains("/// On the wire.\n    r#type: i32,\n    or = Unknown,\n))]"), "{port}");
    assert!(port.contains("discriminant = code, lookup(by_code = code)"), "{port}");

    let main = "fn main() {
        assert_eq!((Short::from_type(7).side(), Short::from_type(8)), (Side::Right, Short::Unknown));
        assert_eq!((i32::from(Short::A), Long::by_code(2)), (7, Some(Long::B)));
    }";
    assert_eq!(consumer.write("src/main.rs", port + main).cargo("run"), Ok(String::new()));
}

#[test]
fn a_cast_gives_the_number_on_the_wire() {
    let consumer = Consumer::new("wire").with_features(&["mirrors"]);
    let java =
        "enum Wire { A(7), B(-1), C(1L << 40); final long id; Wire(long id) { this.id = id; } }";
    consumer.write("Wire.java", java);
    let main = "fn main() {
        assert_eq!([Wire::A as i64, Wire::B as i64, i64::from(Wire::C)], [7, -1, 1 << 40]);
        assert!(Wire::try_from(-1) == Ok(Wire::B) && Wire::A < Wire::B);
    }";
    consumer.write("src/main.rs", run(&consumer.path(""), &["port", "Wire.java"]).stdout + main);
    assert_eq!(consumer.cargo("run"), Ok(String::new()));
}
