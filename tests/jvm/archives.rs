//! Archives and class files as they are packed, cut and damaged.

use std::collections::BTreeSet;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use fastrand::Rng;
use java_enum_reader::{Archive, Detail, Location, Reader, Wanted, read_all};
use rawzip::{CompressionMethod, ZipArchive, ZipArchiveWriter};

use crate::classes::{find, jar};

const ALIAS: &str = "old.Old$Alias";

fn entry(jar_name: &str, name: &str) -> Vec<u8> {
    let archive = ZipArchive::from_slice(fs::read(jar(jar_name)).unwrap()).unwrap();
    let record = archive
        .entries()
        .map(Result::unwrap)
        .find(|record| record.file_path().as_ref() == name.as_bytes());
    miniz_oxide::inflate::decompress_to_vec(
        archive.get_entry(record.unwrap().wayfinder()).unwrap().data(),
    )
    .unwrap()
}

fn alias() -> Vec<u8> {
    entry("javac-8", "old/Old$Alias.class")
}

fn zip(entries: &[(&str, &[u8])]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut archive = ZipArchiveWriter::new(&mut bytes);
    for (name, content) in entries {
        let (mut entry, config) =
            archive.new_file(*name).compression_method(CompressionMethod::DEFLATE).start().unwrap();
        let mut plain = config.wrap(std::io::sink());
        plain.write_all(content).unwrap();
        entry.write_all(&miniz_oxide::deflate::compress_to_vec(content, 1)).unwrap();
        entry.finish(plain.finish().unwrap().1).unwrap();
    }
    archive.finish().unwrap();
    bytes
}

fn write(name: &str, bytes: &[u8]) -> PathBuf {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join("archives").join(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(&path, bytes).unwrap();
    path
}

/// The names, or else the failure.
fn names(path: &Path, class: &str) -> String {
    let join = |found: java_enum_reader::Description| {
        found.constants.into_iter().map(|constant| constant.name).collect::<Vec<_>>().join(" ")
    };
    find(path, class).map_or_else(|failure| failure.to_string(), join)
}

fn source(constant: &str) -> Vec<u8> {
    format!("package old; class Old {{ enum Alias {{ {constant} }} }}").into()
}

#[test]
fn source_wins_and_then_the_shortest_prefix() {
    let in_zip = |entries: &[(&str, &[u8])]| names(&write("ranked.zip", &zip(entries)), ALIAS);
    let class = ("BOOT-INF/classes/old/Old$Alias.class", &alias()[..]);
    assert_eq!(
        in_zip(&[
            ("META-INF/old/Old.java", &source("META")),
            ("bold/Old$Alias.class", b"x"),
            class
        ]),
        "FIRST SECOND"
    );
    let (long, short) = (source("LONG"), source("SHORT"));
    assert_eq!(
        in_zip(&[
            class,
            ("a/very/long/prefix/old/Old.java", &long),
            ("java.base/old/Old.java", &short)
        ]),
        "SHORT"
    );
    assert_eq!(in_zip(&[("old/Other.java", &source("IN_ANOTHER_FILE"))]), "IN_ANOTHER_FILE");
    assert!(
        in_zip(&[class, ("old/Old.java", b"package old; class Old {}")]).contains("has no enum")
    );
    assert!(in_zip(&[("old/Old.kt", b"package old\nenum class Alias { A }")]).contains("Kotlin"));
}

#[test]
fn a_jar_may_follow_a_script_and_needs_no_class_for_a_unique_name() {
    let path =
        write("launcher.jar", &[b"#!/bin/sh\n", &fs::read(jar("javac-8")).unwrap()[..]].concat());
    assert_eq!(
        Reader::default().read(&[&path], Wanted::SimpleName("Alias"), Detail::Names).unwrap().class,
        ALIAS
    );
}

#[test]
fn a_folder_is_a_class_path() {
    let copy = |name: &str| {
        write(
            &format!("classes/old/Old${name}.class"),
            &entry("javac-8", &format!("old/Old${name}.class")),
        )
    };
    let files = ["Derived", "Level", "Level$1", "Alias"].map(copy);
    let found = find(files[0].ancestors().nth(2).unwrap(), "old.Old$Derived").unwrap();
    assert_eq!(found.fields[2].column.value(1).unwrap().spell(), "10");
    assert_eq!(BTreeSet::from_iter(found.origin.files), BTreeSet::from(files));
}

#[test]
fn a_class_without_its_bodies_keeps_its_names_and_other_values() {
    let found =
        find(write("alone/Level.class", &entry("javac-8", "old/Old$Level.class")), "old.Old$Level")
            .unwrap();
    assert_eq!(
        (found.constants[1].name.as_str(), found.fields[0].column.value(0).unwrap().spell()),
        ("HIGH", "1".to_owned())
    );
    assert!(
        found.fields[0]
            .column
            .value(1)
            .unwrap_err()
            .to_string()
            .contains("the class of its body is missing")
    );
}

#[test]
fn a_newer_version_is_tried() {
    let mut class = alias();
    class[6..8].copy_from_slice(&999_u16.to_be_bytes());
    assert_eq!(names(&write("Newer.class", &class), ALIAS), "FIRST SECOND");
}

#[test]
fn a_changed_file_is_read_again() {
    let reader = Reader::default();
    for constant in ["A", "BB"] {
        let path = write("changing.zip", &zip(&[("old/Alias.java", &source(constant))]));
        assert_eq!(
            reader.read(&[&path], Wanted::SimpleName("Alias"), Detail::Names).unwrap().constants[0]
                .name,
            constant
        );
    }
}

#[test]
fn an_entry_is_held_to_its_stated_size() {
    let with_size = |content: &[u8], size: u32| {
        let mut bytes = zip(&[("old/Old$Alias.class", content)]);
        let record = bytes.windows(4).rposition(|magic| magic == b"PK\x01\x02").unwrap();
        bytes[record + 24..record + 28].copy_from_slice(&size.to_le_bytes());
        names(&write("lying.jar", &bytes), ALIAS)
    };
    assert!(with_size(&vec![0; 1 << 20], 100).ends_with("it inflates past its stated size"));
    assert!(with_size(&alias(), 1 << 20).ends_with("it doesn't have its stated size and checksum"));
    assert!(with_size(&alias(), (16 << 20) + 1).ends_with("is larger than the limit of 16 MiB"));
}

#[test]
fn an_archive_over_the_limit_is_refused() {
    let path = write("large.jar", b"");
    fs::File::options().write(true).open(&path).unwrap().set_len((1 << 30) + 1).unwrap();
    assert_eq!(names(&path, ALIAS), "is larger than the limit of 1 GiB");
    fs::remove_file(path).unwrap();
}

#[test]
fn whatever_is_cut_off_is_refused() {
    for (name, whole) in [("Cut.class", alias()), ("cut.jar", fs::read(jar("javac-8")).unwrap())] {
        for len in (0..whole.len()).step_by(23) {
            let failure = names(&write(name, &whole[..len]), ALIAS);
            assert!(failure.contains("cut off or damaged"), "{name}, {len}: {failure}");
        }
    }
}

fn mutated(bytes: &[u8], rng: &mut Rng) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    for _ in 0..rng.usize(1..4) {
        let at = rng.usize(..bytes.len());
        bytes[at] = [rng.u8(..), bytes[at].wrapping_add(1), 0xff][rng.usize(..3)];
    }
    bytes
}

#[test]
fn a_damaged_class_never_panics() {
    let classes = [
        "old/Old$Level",
        "cases/Known$Statements",
        "cases/Doubtful$InSwitch",
        "cases/Doubtful$InTry",
    ];
    let classes = classes.map(|name| entry("javac-25", &format!("{name}.class")));
    let mut rng = Rng::with_seed(1);
    let is_read = |round: &usize| {
        read_all(&Location::File(write("Mutant.class", &mutated(&classes[round % 4], &mut rng))))
            .is_ok()
    };
    assert!((100..1900).contains(&(0..2000).filter(is_read).count()));
}

#[test]
fn a_damaged_archive_never_gives_other_names() {
    let whole = zip(&[("old/Old$Alias.class", &alias())]);
    let mut rng = Rng::with_seed(2);
    for _ in 0..1000 {
        let locations = Archive::open(&write("mutant.jar", &mutated(&whole, &mut rng)))
            .map(|archive| Location::all_in(&archive.into()));
        for found in locations.iter().flatten().flat_map(read_all).flatten() {
            assert_eq!(
                found.constants.iter().map(|constant| &constant.name).collect::<Vec<_>>(),
                ["FIRST", "SECOND"]
            );
        }
    }
}
