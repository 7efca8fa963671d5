//! `port --out` into a folder that holds a port.

use std::fs;

use crate::consumer::Consumer;
use crate::{files_in, folder, run};

const JAVA: [(&str, &str); 5] = [
    ("shop/pay/Card.java", "package shop.pay; public enum Card { DEBIT, CREDIT }"),
    (
        "shop/pay/Order.java",
        "package shop.pay; class Order { enum State { NEW } enum Kind { GIFT } }",
    ),
    ("shop/pay/Fee.java", "package shop.pay; enum Fee { LOW; final Card card = Card.DEBIT; }"),
    ("shop/pay/bank/Iban.java", "package shop.pay.bank; enum Iban { DE }"),
    ("shop/Zone.java", "package shop; enum Zone { EU }"),
];

#[test]
fn new_enums_are_added_and_no_line_changes() {
    for newline in ["\n", "\r\n"] {
        let consumer = Consumer::new("adding").with_features(&["mirrors"]);
        for (name, text) in JAVA {
            consumer.write(&format!("java/{name}"), text);
        }
        let port = |classes: &[&str]| {
            run(&consumer.path(""), &[&["port", "java", "--out", "src/shop"], classes].concat())
        };
        assert_eq!(port(&["--class", "Card", "--class", "State", "--class", "Zone"]).status, 0);

        // The user renames an enum and a variant, and takes the name of an enum that is yet to come.
        let read = || fs::read_to_string(consumer.path("src/shop/pay.rs")).unwrap();
        let renamed = read()
            .replace("enum Card", "enum Plastic")
            .replace("Debit,", r#"#[java(name = "DEBIT")] Ec,"#);
        let edited = (renamed + "\npub struct Fee; // Ours.\n\n#[cfg(test)]\nmod tests {}")
            .replace('\n', newline);
        consumer.write("src/shop/pay.rs", &edited);

        let outcome = port(&[]);
        assert!(
            outcome.status == 0 && outcome.stderr.contains("Ported 3 enums"),
            "{}",
            outcome.stderr
        );
        let after = read();
        let mut lines = after.split_inclusive('\n');
        assert!(edited.split_inclusive('\n').all(|old| lines.any(|line| line == old)), "{after}");
        assert!(
            after.ends_with("mod tests {}")
                && after.matches('\n').count() == after.matches(newline).count()
        );

        let uses = "pub mod shop; use shop::pay::*;
            const _: (Plastic, order::Kind, bank::Iban) = (Fee2::Low.card(), order::Kind::Gift, bank::Iban::De);";
        assert_eq!(consumer.write("src/lib.rs", uses).cargo("check"), Ok(String::new()));
        assert_eq!((port(&[]).status, read()), (0, after));
    }
}

#[test]
fn a_file_that_no_module_declares_is_not_replaced() {
    let root = folder(&JAVA);
    assert_eq!(run(root.path(), &["port", "shop", "--class", "Zone", "--out", "out"]).status, 0);
    fs::write(root.path().join("out/pay.rs"), "mine").unwrap();
    let before = fs::read(root.path().join("out/mod.rs")).unwrap();

    assert_eq!(run(root.path(), &["port", "shop", "--out", "out"]).status, 1);
    assert_eq!(files_in(&root.path().join("out")), ["mod.rs", "pay.rs"]);
    assert_eq!(fs::read(root.path().join("out/mod.rs")).unwrap(), before);
}

#[test]
fn nothing_is_written_that_could_not_compile() {
    let card = |derive: &str, variants: &str| {
        format!("#[{derive}]\n#[java(class = \"shop.pay.Card\")]\npub enum Card {{ {variants} }}\n")
    };
    for (existing, other_file, fix) in [
        (card("derive(JavaEnum)", "CREDIT"), "notes.txt", "give it `DEBIT`"),
        (card("derive(JavaMirror)", "DEBIT, CREDIT"), "notes.txt", "derive `JavaEnum`"),
        (card("cfg_attr(test, derive(JavaEnum))", "DEBIT"), "notes.txt", "derive `JavaEnum`"),
        (card("derive(JavaEnum)", "DEBIT, CREDIT"), "bank.rs", "move it"),
        (card("derive(JavaEnum)", "DEBIT, CREDIT"), "bank/mod.rs", "move it"),
    ] {
        let other_file = format!("out/{other_file}");
        let root = folder(&[&JAVA[..], &[("out/mod.rs", &existing), (&other_file, "")]].concat());
        let before = files_in(root.path());

        let outcome = run(root.path(), &["port", "shop", "--out", "out"]);
        assert!(outcome.status == 1 && outcome.stderr.contains(fix), "{}", outcome.stderr);
        assert!(!outcome.stderr.contains("--force"));
        assert_eq!(files_in(root.path()), before);
        assert_eq!(fs::read_to_string(root.path().join("out/mod.rs")).unwrap(), existing);
    }
}

#[test]
fn an_addition_is_as_tidy_as_a_new_port() {
    let outer = "package p.m; class Outer { enum Old { A }
        enum Unit { A; final p.z.Unit unit = p.z.Unit.GRAM; } }";
    let root = folder(&[
        ("p/a/First.java", "package p.a; enum First { A }"),
        ("p/m/Outer.java", outer),
        ("p/y/Last.java", "package p.y; enum Last { A }"),
        ("p/z/Unit.java", "package p.z; public enum Unit { GRAM }"),
    ]);
    let port = ["port", "p", "--root", "p", "--out", "out", "--class"];
    assert_eq!(run(root.path(), &[&port[..], &["Old", "--class", "p.z.*"]].concat()).status, 0);
    assert_eq!(run(root.path(), &[&port[..], &["*"]].concat()).status, 0);

    let read = |file| fs::read_to_string(root.path().join("out").join(file)).unwrap();
    assert!(read("mod.rs").ends_with("pub mod a;\npub mod m;\npub mod y;\npub mod z;\n"));
    let added = read("m.rs");
    assert!(added.contains("z::Unit as ZUnit;") && added.contains("args(ZUnit::Gram)"), "{added}");
    assert!(!added.contains(" \n"));
}
