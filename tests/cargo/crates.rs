//! What only a crate of its own can show: features, editions, dependency names and size.

use crate::consumer::Consumer;

const DERIVE: &str = "#[derive(Clone, Copy, java_enum::JavaEnum)]";

fn variants(count: usize, variant: impl Fn(usize) -> String) -> String {
    (0..count).map(variant).collect::<Vec<_>>().join(",\n")
}

#[test]
fn a_renamed_dependency_works_in_an_older_edition() {
    let consumer = Consumer::with("renamed", "2018", "jenum");
    consumer.write(
        "src/main.rs",
        r#"
        #[derive(Clone, Copy, jenum::JavaEnum)]
        #[java(crate = jenum, fields(gen: u8), lookup(from_gen = gen))]
        enum Keyword { #[java(args(1))] gen }
        fn main() { print!("{}", jenum::enum_set![Keyword::from_gen(1).unwrap()]); }
        "#,
    );
    assert_eq!(consumer.cargo("run").as_deref(), Ok("[gen]"));
}

/// In this workspace, other crates turn that feature on.
#[test]
fn any_expression_works_without_syns_feature_full() {
    let consumer = Consumer::new("expressions");
    consumer.write(
        "src/main.rs",
        r#"
        const fn sum<const A: u8, const B: u8>() -> u8 { A + B }
        macro_rules! declare {
            ($int:ty, $keys:expr) => {
                #[derive(Clone, Copy, java_enum::JavaEnum)]
                #[java(fields(
                    code: u8,
                    keys: &'static [u8],
                    apply: fn(u8, u8) -> bool,
                    bytes: [u8; if true { 1 } else { 2 }] = [9],
                    range: core::ops::Range<u8> = 0..sum::<1, 2>(),
                ))]
                #[java(lookup(from_key = keys))]
                #[repr(u8)]
                enum Shape {
                    #[java(args(sum::<1, 2>() << 1, $keys, |a, b| a < b))]
                    A = <$int>::from_be_bytes([1]),
                    #[java(args(if 1 < 2 { <$int>::MAX } else { 0 }, &[3], |a: u8, b| a > b, bytes = [7; 1]))]
                    B = sum::<{ [2][0] }, 3>(),
                }
            };
        }
        declare!(u8, &[1, 2]);
        fn main() {
            for own in Shape::values() {
                print!("{:?}", (*own as u8, own.code(), own.apply()(1, 2), own.bytes(), own.range()));
            }
            print!("{}", Shape::from_key(2).unwrap());
        }
        "#,
    );
    let expected = "(1, 6, true, [9], 0..3)(5, 255, false, [7], 0..3)A";
    assert_eq!(consumer.cargo("run").as_deref(), Ok(expected));

    for (value, message) in [
        ("{1, 2}", "not an array"),
        ("max(new Code(1))", "`args` takes Rust expressions"),
        ("x -> 1", "`args` takes Rust expressions"),
        ("1 +", "`args` takes Rust expressions"),
    ] {
        let keys = format!("#[java(fields(code: u8))] pub enum E {{ #[java(args({value}))] A }}");
        let source = format!("{DERIVE} {keys} fn main() {{ let _: u8 = E::A.code(); }}");
        assert!(consumer.write("src/main.rs", source).only_error().contains(message));
    }
}

#[test]
fn neither_std_nor_an_allocator_is_linked() {
    let consumer = Consumer::new("bare");
    // Linking std would repeat the panic handler, and linking alloc would want an allocator.
    let manifest = std::fs::read_to_string(consumer.path("Cargo.toml")).unwrap();
    consumer.write(
        "Cargo.toml",
        manifest + "[lib]\ncrate-type = [\"staticlib\"]\n[profile.dev]\npanic = \"abort\"\n",
    );
    consumer.write(
        "src/lib.rs",
        format!(
            "#![no_std] {DERIVE} pub enum Pin {{ In, Out }}
            #[panic_handler] fn halt(_: &core::panic::PanicInfo) -> ! {{ loop {{}} }}"
        ),
    );
    assert_eq!(consumer.cargo("build"), Ok(String::new()));
}

#[test]
fn a_key_without_its_feature_names_the_feature() {
    for (key, keys, features) in [
        ("serde", "serde", &[][..]),
        ("clap", "clap", &[]),
        ("mirrors", r#"mirrors = env!("UNSET")"#, &[]),
        ("schemars", "serde, schemars", &["serde"]),
    ] {
        let consumer = Consumer::new("feature_off").with_features(features);
        consumer.write("src/lib.rs", format!("{DERIVE} #[java({keys})] pub enum Off {{ A }}"));
        assert!(consumer.only_error().contains(&format!("add `features = [{key:?}]`")));
    }
}

#[test]
fn what_no_class_file_could_hold_is_refused() {
    let consumer = Consumer::new("too_large");
    let refusal = |attribute: &str, variants: &str| {
        consumer
            .write("src/lib.rs", format!("{DERIVE}\n{attribute}\npub enum Huge {{\n{variants} }}"));
        consumer.only_error()
    };
    let constants = variants(65_536, |number| format!("V{number}"));
    assert!(
        refusal("", &constants)
            .contains("65536 constants, and no Java class can hold more than 65,535")
    );
    let class = format!("#[java(class = {:?})]", "c".repeat(65_536));
    assert!(refusal(&class, "").contains("longer than the 65,535 bytes"));
    let aliases = variants(4096, |number| {
        let aliases = variants(15, |alias| format!(r#"alias = "{number}-{alias}""#));
        format!("#[java({aliases})] V{number}")
    });
    assert!(refusal("", &aliases).contains("65536 names and aliases, and the limit is 65,535"));
}

#[test]
fn computed_keys_work_and_are_checked_on_900_constants() {
    let consumer = Consumer::new("computed");
    let write = |last_text: usize, last_code: usize| {
        let variants = variants(900, |number| {
            let (text, code) =
                if number == 899 { (last_text, last_code) } else { (number, number) };
            format!(
                r#"#[java(args(concat!("hive.exec.dynamic.partition.", {text}), {code} << 32))] V{number}"#
            )
        });
        let source = format!(
            "{DERIVE} #[java(fields(key: &'static str, code: i64))]
            #[java(lookup(from_key = key), lookup(from_code = code))] enum Setting {{ {variants} }}
            fn main() {{
                for setting in Setting::values() {{
                    assert_eq!(Setting::from_key(setting.key()).unwrap().ordinal(), setting.ordinal());
                    assert_eq!(Setting::from_code(setting.code()).unwrap().ordinal(), setting.ordinal());
                }}
            }}"
        );
        consumer.write("src/main.rs", source)
    };
    assert_eq!(write(899, 899).cargo("run"), Ok(String::new()));
    assert!(write(7, 899).only_error().contains("`V7` and `V899` have the same `key`"));
    assert!(write(899, 8).only_error().contains("`V8` and `V899` have the same `code`"));
}

#[test]
fn edition_2015_gets_our_errors() {
    let consumer = Consumer::with("edition_2015", "2015", "java-enum").with_features(&["mirrors"]);
    let write = |keys: &str| {
        let source = format!(
            "extern crate java_enum; pub mod inner {{ use java_enum; {DERIVE} #[java({keys})] pub enum E {{ #[java(args(1 + 1))] A }} }}"
        );
        consumer.write("src/lib.rs", source)
    };
    consumer.write("E.java", "enum E { A(2); E(int code) {} }");
    let keys = r#"fields(code: i32), lookup(from_code = code), mirrors = "E.java", mirror_fields"#;
    assert_eq!(write(keys).cargo("check"), Ok(String::new()));
    assert!(write("fields(code: i32), clas = \"E\"").only_error().contains("unknown key `clas`"));
    assert!(write("fields(code: i32), serde").only_error().contains("needs the Cargo feature"));
}

#[test]
fn computed_text_keys_build_up_to_their_limit() {
    let consumer = Consumer::new("computed_text");
    let write = |variants: String| {
        let keys = "fields(key: &'static str), lookup(from_key = key, ignore_case)";
        let long = r#"struct Long<const BYTE: u8>; impl<const BYTE: u8> Long<BYTE> {
            const TEXT: &'static str = match core::str::from_utf8(&[BYTE; 700_000]) { Ok(text) => text, _ => "" };
        }"#;
        consumer.write("src/lib.rs", format!("#![allow(dead_code)] {long} {DERIVE} #[java({keys})] pub enum Setting {{ {variants} }}"))
    };
    let key = |number: usize| format!(r#""hive.exec.dynamic.partition.mode.{number}""#);
    let literals = variants(3000, |number| format!("#[java(args({}))] V{number}", key(number)));
    assert_eq!(
        write(format!("{literals}, #[java(args(concat!({})))] Last", key(3000))).cargo("check"),
        Ok(String::new())
    );
    let error = write(format!("{literals}, #[java(args(concat!({})))] Last", key(7))).only_error();
    assert!(error.contains("`V7` and `Last` have the same `key`"));

    let long = |count: usize| {
        variants(count, |number| format!("#[java(args(Long::<{number}>::TEXT))] V{number}"))
    };
    assert_eq!(write(long(2)).cargo("check"), Ok(String::new()));
    assert!(write(long(3)).only_error().contains("longer than the limit of 2 MiB"));
}
