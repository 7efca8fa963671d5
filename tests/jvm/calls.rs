//! The reader's fields, methods and finders, beside what `Calls.java` got from a JVM.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use java_enum_reader::{
    Description, Detail, FinderKey, KeyType, Location, Reader, Wanted, read_all,
};

use crate::classes::{entries, find, jar};
use crate::values::{class_files, spell};
use crate::{enums, jdk, parity};

const ANSWERS: &str = include_str!("../java/calls.txt");
const RULES: [&str; 2] = ["tests/java/rules/Rules.java", "tests/java/rules/Elsewhere.java"];
const GUAVA_ANSWERS: &str = include_str!("../java/guava.txt");
const GUAVA_RULES: &str = "tests/java/guava/Tables.java";

/// By binary name.
pub(crate) type Enums = BTreeMap<String, Description>;

pub(crate) fn read(locations: impl IntoIterator<Item = Location>) -> Enums {
    let all = locations.into_iter().flat_map(|location| read_all(&location).unwrap());
    all.map(|own| (own.class.clone(), own)).collect()
}

/// For `class.CONSTANT.field`, `class.CONSTANT.method()` or `class.find(key)`. `None` is unknown.
fn answer(enums: &Enums, question: &str) -> Option<String> {
    let (owner, member) = question.rsplit_once('.').unwrap();
    if let Some((name, key)) = member
        .strip_suffix(')')
        .and_then(|own| own.split_once('('))
        .filter(|_| member.starts_with("find"))
    {
        let finder = enums[owner].finders.iter().find(|own| own.name == name).unwrap();
        let key = match finder.key_type {
            KeyType::Text => FinderKey::Text(key.to_owned()),
            KeyType::Integer(_) => FinderKey::Integer(key.parse().unwrap()),
        };
        let found = finder.table.as_ref().ok()?.get(&key);
        return Some(found.map_or("null".to_owned(), |own| {
            format!("constant {}", enums[owner].constants[own].name)
        }));
    }
    let (class, constant) = owner.rsplit_once('.').unwrap();
    let java = &enums[class];
    let column = match member.strip_suffix("()") {
        Some(method) => &java.method(method).unwrap().column,
        None => &java.fields.iter().find(|own| own.column.name == member).unwrap().column,
    };
    let value = column.value(java.constants.iter().position(|own| own.name == constant).unwrap());
    value.ok().filter(|value| value.unconfirmed().is_none()).map(spell)
}

/// Fails at a wrong answer. Returns each question, with whether it was answered.
fn compare<'a>(theirs: &'a str, enums: &Enums) -> Vec<(&'a str, bool)> {
    let compared =
        theirs.lines().filter_map(|line| line.split_once(": ")).map(|(question, expected)| {
            let ours = answer(enums, question);
            assert!(
                ours.as_ref().is_none_or(|ours| ours == expected),
                "{question}: {ours:?}, not {expected}"
            );
            (question, ours.is_some())
        });
    compared.collect()
}

fn assert_rules(answers: &str, enums: &Enums, is_compiled: bool) {
    let mut pinned = compare(answers, enums);
    pinned.retain(|(question, _)| question.contains(".value") || question.contains(".find("));
    assert!(pinned.len() > 50);
    let is_due = |question: &str| {
        question.contains("$Known.") || is_compiled && question.contains("$Compiled.")
    };
    pinned.retain(|&(question, is_known)| is_known != is_due(question));
    pinned.dedup_by_key(|(question, _)| question.split('(').next());
    assert_eq!(pinned, []);
}

#[test]
fn each_rule_holds_for_source() {
    assert_rules(ANSWERS, &read(RULES.map(|path| Location::File(path.into()))), false);
}

#[test]
fn each_rule_holds_for_class_files() {
    assert_rules(ANSWERS, &read(entries("rules")), true);
}

#[test]
fn each_rule_for_guava_holds_for_source() {
    assert_rules(GUAVA_ANSWERS, &read([Location::File(GUAVA_RULES.into())]), false);
}

#[test]
fn each_rule_for_guava_holds_for_class_files() {
    assert_rules(GUAVA_ANSWERS, &read(entries("guava")), true);
}

#[test]
fn kotlins_idioms_answer_as_the_jvm_does() {
    assert_rules(include_str!("../java/compiled/idioms.txt"), &read(entries("idioms")), true);
}

/// The JVM is asked about a few keys only, and this is about all of them.
fn assert_same_tables(from_source: &Enums, from_classes: &Enums) {
    for (class, java) in from_source {
        for finder in &java.finders {
            let compiled = from_classes[class].finders.iter().find(|it| it.name == finder.name);
            if let (Ok(ours), Ok(theirs)) = (&finder.table, &compiled.unwrap().table) {
                assert_eq!(ours, theirs, "{class}.{}", finder.name);
            }
        }
    }
}

fn guava() -> String {
    std::env::var("GUAVA").unwrap_or("/usr/share/java/guava.jar".to_owned())
}

/// What the JVM answers, and the class files.
fn ask_the_jvm(name: &str, options: &[&str], sources: &[PathBuf]) -> (String, Enums) {
    let printers = ["tests/java/Calls.java", "tests/java/Values.java"].map(PathBuf::from);
    let printers = jdk::compile(&format!("{name}-printers"), &[], &printers);
    let classes = jdk::compile(name, options, sources);
    let enums = read(class_files(&classes).into_iter().map(Location::File));
    let class_path = std::env::join_paths([classes, printers, guava().into()]).unwrap();
    (jdk::run(class_path, "Calls", &Vec::from_iter(enums.keys().cloned())), enums)
}

#[test]
#[ignore = "needs a JDK"]
fn a_live_jvm_gives_the_committed_calls() {
    let (answers, enums) = ask_the_jvm("rules", &[], &RULES.map(PathBuf::from));
    jdk::assert_committed("calls.txt", &answers);
    assert_rules(ANSWERS, &enums, true);
}

#[test]
#[ignore = "needs a JDK, and Guava's jar in GUAVA or in /usr/share/java"]
fn live_guava_gives_the_committed_calls() {
    let (answers, enums) = ask_the_jvm("guava", &["-cp", &guava()], &[GUAVA_RULES.into()]);
    jdk::assert_committed("guava.txt", &answers);
    assert_rules(GUAVA_ANSWERS, &enums, true);

    // Guava's own code changes nothing when it is on the class path.
    let (ours, guava) = (jar("guava"), PathBuf::from(guava()));
    let mut beside_guava = Enums::new();
    for class in enums.into_keys() {
        let found =
            Reader::default().read(&[&ours, &guava], Wanted::Class(&class), Detail::Everything);
        beside_guava.insert(class, found.unwrap());
    }
    assert_rules(GUAVA_ANSWERS, &beside_guava, true);

    // The model doesn't answer for Guava's own enums.
    let identity = find(guava, "com.google.common.base.Functions$IdentityFunction").unwrap();
    let shown = identity.method("toString").unwrap().column.value(0).unwrap();
    assert_eq!(shown.to_text().unwrap(), "Functions.identity()");
}

#[test]
#[ignore = "needs a JDK"]
fn generated_enums_answer_as_the_jvm_does_or_not_at_all() {
    let seed = std::env::var("JVM_SEED").map_or(1, |seed| seed.parse().unwrap());
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("generated");
    fs::create_dir_all(&folder).unwrap();
    let write = |(name, text): (&str, String)| {
        fs::write(folder.join(name), text).unwrap();
        folder.join(name)
    };
    // Java 8 has no nests, and joins strings with a builder.
    for options in [&["-Xlint:-options", "--release", "8"][..], &[]] {
        let sources = enums::sources(seed, options.is_empty()).map(write);
        let from_source = read(sources.clone().map(Location::File));
        let (answers, from_classes) = ask_the_jvm("generated", options, &sources);
        assert!(answers.contains("varies"));
        assert_same_tables(&from_source, &from_classes);
        parity::assert_for_generated(
            &fs::read_to_string(&sources[0]).unwrap(),
            &from_source,
            &from_classes,
        );
        // An evaluator that knew nothing would pass too.
        for (enums, least_percent) in [(&from_source, 42), (&from_classes, 43)] {
            let compared = compare(&answers, enums);
            let known = compared.iter().filter(|(_, is_known)| *is_known).count();
            println!("{known} of {} answers are known", compared.len());
            assert!(100 * known > least_percent * compared.len(), "{known} of {}", compared.len());
        }
    }
}
