//! Inputs and folders as people have them.

use std::fs;
use std::io::{self, Write};
use std::path::Path;
use std::time::UNIX_EPOCH;

use java_enum_reader::{Archive, Detail, Location, Reader, Wanted};
use rawzip::ZipArchiveWriter;

use crate::{files_in, folder, input, run};

fn zip(entries: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = ZipArchiveWriter::new(Vec::new());
    for (name, content) in entries {
        let (mut entry, config) = archive.new_file(*name).start().unwrap();
        let mut writer = config.wrap(&mut entry);
        writer.write_all(content).unwrap();
        let (_, descriptor) = writer.finish().unwrap();
        entry.finish(descriptor).unwrap();
    }
    archive.finish().unwrap()
}

fn class(jar: &str, name: &str) -> Vec<u8> {
    let archive =
        Archive::open(Path::new(&input(&format!("tests/java/compiled/{jar}.jar")))).unwrap();
    Location::Entry(archive.into(), name.to_owned()).bytes().unwrap()
}

fn reply() -> (&'static str, Vec<u8>) {
    ("shop/Reply.class", class("shop", "shop/Reply.class"))
}

#[test]
fn a_jmod_an_aar_and_a_launcher_are_archives() -> io::Result<()> {
    let (root, (name, bytes)) = (folder(&[]), reply());
    let jar = zip(&[(name, &bytes)]);
    fs::write(
        root.path().join("a.jmod"),
        [b"JM\x01\0", &zip(&[(&format!("classes/{name}"), &bytes)])[..]].concat(),
    )?;
    fs::write(root.path().join("a.aar"), zip(&[("classes.jar", &jar)]))?;
    fs::write(root.path().join("tool"), [b"#!/bin/sh\n", &jar[..]].concat())?;
    fs::write(root.path().join("fat.jar"), zip(&[("lib/inner.jar", &jar)]))?;
    for path in ["a.jmod", "a.aar", "tool"] {
        assert!(run(root.path(), &["list", path]).stdout.starts_with("shop.Reply\t"), "{path}");
    }
    let nested = run(root.path(), &["list", "fat.jar"]);
    assert!(nested.status == 1 && nested.stderr.contains("`lib/inner.jar`"), "{}", nested.stderr);
    Ok(())
}

#[test]
fn the_newest_version_in_a_multi_release_jar_counts() {
    let (root, (name, bytes)) = (folder(&[]), reply());
    let lists = |manifest: &str| {
        let jar = zip(&[
            (&format!("META-INF/versions/21/{name}"), &bytes),
            (&format!("META-INF/versions/9/{name}"), b"damaged"),
            (name, b"damaged"),
            ("META-INF/MANIFEST.MF", manifest.as_bytes()),
        ]);
        fs::write(root.path().join("multi.jar"), jar).unwrap();
        run(root.path(), &["list", "multi.jar"]).status == 0
    };
    assert!(lists("Manifest-Version: 1.0\r\nmulti-release: TRUE\r\n"));
    assert!(!lists("Manifest-Version: 1.0\r\n\r\nName: a\r\nMulti-Release: true\r\n"));
}

#[test]
fn a_class_that_is_older_than_its_source_adds_nothing() {
    let (name, bytes) = reply();
    let source = fs::read_to_string(input("tests/java/shop/Reply.java")).unwrap();
    let root = folder(&[("java/shop/Reply.java", &source)]);
    let path = root.path().join("java").join(name);
    fs::write(&path, bytes).unwrap();
    assert!(run(root.path(), &["port", "java"]).stdout.contains("Reply.class\""));

    fs::File::options().write(true).open(&path).unwrap().set_modified(UNIX_EPOCH).unwrap();
    assert!(run(root.path(), &["port", "java"]).stdout.contains("Reply.java\""));
    for path in [&path, &root.path().join("java")] {
        let java = Reader::default().read(&[path], Wanted::Class("shop.Reply"), Detail::Everything);
        assert!(!java.unwrap().origin.is_compiled);
    }
}

#[test]
fn every_pair_of_copies_is_compared() {
    let with = |member: &str| format!("enum E {{ A; {member} }}");
    for members in [
        ["final int id = Other.ID;", "final int id = 2;", "final int id = 3;"],
        ["", "", "final int id = 3;"],
        ["final int id = 3;", "final int id = 3;", "final long id = 3;"],
    ] {
        let [first, second, third] = members.map(with);
        let holder = ("F.java", "enum F { X; final E held = E.A; }");
        let root =
            folder(&[("1/E.java", &first), ("2/E.java", &second), ("3/E.java", &third), holder]);
        let outcome = run(root.path(), &["port", ".", "--class", "F"]);
        assert!(outcome.status == 1 && outcome.stderr.contains("3/E.java"), "{}", outcome.stderr);
    }
}

#[test]
fn a_class_inherits_from_the_first_jar_that_has_its_supertype() -> io::Result<()> {
    let root = folder(&[("Cargo.toml", "")]);
    let (keys, base) = ("constants/Keys.class", "constants/Base.class");
    fs::write(root.path().join("keys.jar"), zip(&[(keys, &class("constants", keys))]))?;
    fs::write(root.path().join("base.jar"), zip(&[(base, &class("constants", base))]))?;
    // It has that path under a prefix, and is another class.
    let other = zip(&[(&format!("shaded/{base}"), &reply().1)]);
    fs::write(root.path().join("other.jar"), other)?;

    let arguments = ["port", "other.jar", "base.jar", "keys.jar", "--constants", "Keys.VK_*"];
    let port = run(root.path(), &arguments).stdout;
    assert!(port.contains(r#"mirrors = ["base.jar", "keys.jar"]"#), "{port}");
    assert!(port.contains("Base,"), "{port}");
    Ok(())
}

#[test]
#[cfg(unix)]
fn there_may_be_more_jars_than_open_files() -> io::Result<()> {
    let (root, (name, bytes)) = (folder(&[]), reply());
    for number in 0..200 {
        fs::write(root.path().join(format!("{number}.jar")), zip(&[(name, &bytes)]))?;
    }
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", r#"ulimit -n 64 && "$0" port ."#, env!("CARGO_BIN_EXE_java-enum")]);
    let output = shell.env("RAYON_NUM_THREADS", "2").current_dir(root.path()).output()?;
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    Ok(())
}

#[test]
fn a_template_is_passed_over_unless_it_may_hold_an_enum() {
    let root = folder(&[
        ("a/E.java", "enum E { A }"),
        ("a/App.java", "package ${name}; #if"),
        ("b/T.java", "#if enum ${name}"),
    ]);
    let status = |path: &str| run(root.path(), &["list", "a/E.java", path]).status;
    assert_eq!(["a", "a/App.java", "b"].map(status), [0, 1, 1]);
}

#[test]
fn misplaced_source_is_not_mirrored() -> io::Result<()> {
    let root = folder(&[]);
    fs::write(root.path().join("src.zip"), zip(&[("misc/All.java", b"package p; enum E { A }")]))?;
    let port = run(root.path(), &["port", "src.zip"]).stdout;
    assert!(port.contains("Not ported: `mirrors`") && !port.contains("mirrors ="), "{port}");
    Ok(())
}

#[test]
fn javadoc_comes_from_the_source_and_answers_from_the_first() {
    let [jar, source] = ["tests/java/compiled/shop.jar", "tests/java/shop"].map(input);
    let port = run(Path::new("."), &["port", &jar, &source]).stdout;
    assert!(
        port.contains("/// Whether it is worth asking again.") && port.contains("mirror_lookups"),
        "{port}"
    );
}

#[test]
fn out_is_judged_by_where_it_leads_and_names_what_it_leaves() {
    let root = folder(&[
        ("E.java", "enum E { A }"),
        ("full/old.rs", ""),
        ("left/.java-enum-aB3dE9.tmp", ""),
    ]);
    assert_eq!(run(root.path(), &["port", "E.java", "--out", "full/absent/.."]).status, 1);
    assert_eq!(files_in(&root.path().join("full")), ["old.rs"]);
    assert!(
        run(root.path(), &["port", "E.java", "--out", "full", "--force"]).stderr.contains("old.rs")
    );
    assert_eq!(run(root.path(), &["port", "E.java", "--out", "left"]).status, 0);
}

#[test]
fn flags_choose_the_enums_their_modules_and_the_cfg() {
    let root = folder(&[
        ("E.java", "package a.b; enum E { A } enum Other { A }"),
        ("F.java", "package z; enum F { A }"),
    ]);
    let port = run(
        root.path(),
        &[
            "port",
            ".",
            "--exclude",
            "Oth*",
            "--root",
            "a",
            "--mirrors-if",
            r#"any(test,feature="j")"#,
        ],
    )
    .stdout;
    let items =
        port.lines().filter_map(|line| line.trim().strip_prefix("pub ")?.strip_suffix(" {"));
    assert_eq!(Vec::from_iter(items), ["mod b", "enum E", "mod z", "enum F"]);
    assert_eq!(port.matches(r#"any(test, feature = "j"), java(mirrors"#).count(), 2, "{port}");
    for predicate in ["test)] fn", "not(a, b)", r#"feature = "j\""#] {
        assert_eq!(run(root.path(), &["port", ".", "--mirrors-if", predicate]).status, 2);
    }
}

#[test]
fn source_hides_no_finder_of_its_class() -> io::Result<()> {
    let consumer = crate::consumer::Consumer::new("both_kinds").with_features(&["jar"]);
    let source = fs::read(input("tests/java/shop/Reply.java"))?;
    let jar = fs::read(input("tests/java/compiled/shop.jar"))?;
    consumer.write("Reply.java", &source).write("shop.jar", jar);
    let (name, bytes) = reply();
    consumer.write("both.jar", zip(&[("shop/Reply.java", &source), (name, &bytes)]));
    for inputs in [&["Reply.java", "shop.jar"][..], &["both.jar"]] {
        let port = run(&consumer.path(""), &[&["port", "--class", "Reply"], inputs].concat());
        assert!(port.stdout.contains("mirror_lookups") && !port.stderr.contains("warning"));
        assert_eq!(consumer.write("src/lib.rs", port.stdout).cargo("check"), Ok(String::new()));
    }
    Ok(())
}
