//! The rule of `java-enum/src/reading.md`, on seeded finders and creators.
//!
//! Each gets a right reader under each derive, and copies of that with one mistake. Whether a
//! reader must pass is worked out here, from what a JVM answered.

mod java;
mod rust;

use std::collections::BTreeSet;
use std::{env, fs};

use fastrand::Rng;

use self::java::{Java, Key};
use self::rust::{Derive, MISTAKES, Reader};
use crate::consumer::Consumer;

const ENUMS: usize = 40;
const DEPENDENCIES: &str = "serde = \"1\"\nserde_json = \"1\"\n";

fn must_pass(reader: &Reader<'_>) -> bool {
    let Reader { java, answers, .. } = *reader;
    if !java.is_json {
        return java.keys().iter().all(|key| decodes_rightly(reader, key, answers.of(key)));
    }

    for constant in reader.variants() {
        let written = &reader.written[constant];
        let is_understood = answers.of(written) == Some(constant);
        if reader.writes && (*written != answers.written[constant] || !is_understood) {
            return false;
        }
    }
    java.keys().iter().all(|key| reads_json_rightly(reader, key))
}

fn decodes_rightly(reader: &Reader<'_>, key: &Key, in_java: Option<usize>) -> bool {
    let found = reader.read(key);
    let is_unknown = found.is_none() || found == reader.fallback;
    match in_java {
        None => is_unknown,
        _ if in_java == reader.left_out => is_unknown || found == reader.answers.otherwise,
        _ => found == in_java,
    }
}

fn reads_json_rightly(reader: &Reader<'_>, key: &Key) -> bool {
    let answers = reader.answers;
    if let Some(constant) = answers.written.iter().position(|written| written == key) {
        return decodes_rightly(reader, key, Some(constant));
    }
    let in_java = answers.of(key);
    if in_java.is_none() || decodes_rightly(reader, key, in_java) {
        return true;
    }

    let needs_an_alias = matches!(key, Key::Text(_)) && in_java != answers.otherwise;
    let has_a_spelling = answers.ignores_case
        && key.spellings().iter().any(|spelling| reader.read(spelling) == in_java);
    reader.read(key).is_none() && (!needs_an_alias || has_a_spelling)
}

/// The numbers of the readers that fail.
fn failures(derive: Derive, readers: &[Reader<'_>], java: &str) -> BTreeSet<usize> {
    let name = format!("reading_{derive:?}").to_lowercase();
    let consumer = Consumer::new(&name).with_features(&["mirrors", "serde"]);
    let manifest = fs::read_to_string(consumer.path("Cargo.toml")).unwrap();
    let mut source = "#![allow(warnings)]\n".to_owned();
    for (number, reader) in readers.iter().enumerate() {
        source += &reader.source(&format!("R{number}"));
    }
    consumer.write("Cargo.toml", manifest + DEPENDENCIES);
    consumer.write("Reading.java", java).write("src/lib.rs", source);

    let output = match derive {
        Derive::JavaEnum => consumer.command("check").output(),
        Derive::JavaMirror => {
            consumer.command("test").arg("--lib").env("RUST_BACKTRACE", "0").output()
        }
    };
    let output = output.unwrap();
    let report = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();

    let mut failed = BTreeSet::new();
    for line in report.lines() {
        if let Some((name, _)) = line.split_once("` differs from Java's") {
            failed.insert(name.rsplit_once("`R").unwrap().1.parse().unwrap());
        } else if line.starts_with("error") {
            let is_summary = line.contains("could not compile") || line.contains("test failed");
            assert!(is_summary, "{report}");
        }
    }
    failed
}

#[test]
#[ignore = "needs a JDK, and Jackson's jars in JACKSON"]
fn live_a_reader_fails_exactly_when_it_breaks_the_rule() {
    let mut rng = Rng::with_seed(env::var("JVM_SEED").map_or(1, |seed| seed.parse().unwrap()));
    let enums = Vec::from_iter((0..ENUMS).map(|number| Java::new(number, &mut rng)));
    let source = java::source(&enums);
    let answers = java::ask(&source, &enums);

    for derive in [Derive::JavaEnum, Derive::JavaMirror] {
        let mut readers = Vec::new();
        for (java, answers) in enums.iter().zip(&answers) {
            let right = Reader::right(derive, java, answers, &mut rng);
            assert!(must_pass(&right) || !answers.reads_back(), "{}", right.source("Right"));
            for mistake in MISTAKES {
                readers.extend(right.with(mistake, &mut rng));
            }
            readers.push(right);
        }

        let failed = failures(derive, &readers, &source);
        let mut wrong = String::new();
        for (number, reader) in readers.iter().enumerate() {
            if failed.contains(&number) == must_pass(reader) {
                let verdict = if must_pass(reader) { "fails" } else { "passes" };
                let (rust, java) = (reader.source("R"), reader.java.source());
                wrong += &format!("This {verdict}, and must not:\n{rust}{java}\n");
            }
        }
        assert!(wrong.is_empty(), "{wrong}");

        // Some mistakes are harmless by the rule, and most are not.
        let passed = readers.len() - failed.len();
        assert!(passed > ENUMS && failed.len() > 2 * ENUMS, "{passed} of {}", readers.len());
    }
}
