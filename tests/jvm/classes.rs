//! The class files that `tests/java/compiled/rebuild` made.

use java_enum_reader::{Archive, Description, Detail, Failure, Location, Property, Reader, Wanted};

use crate::values::{Answers, assert_compiled_cases, read, unknown_of};

const ANSWERS: &str = include_str!("../java/compiled/answers.txt");

pub(crate) fn jar(name: &str) -> std::path::PathBuf {
    format!("tests/java/compiled/{name}.jar").into()
}

pub(crate) fn entries(name: &str) -> Vec<Location> {
    Location::all_in(&Archive::open(&jar(name)).unwrap().into())
}

fn read_jar(name: &str) -> Answers {
    read(entries(name))
}

pub(crate) fn find(path: impl AsRef<std::path::Path>, class: &str) -> Result<Description, Failure> {
    Reader::default()
        .read(&[path.as_ref()], Wanted::Class(class), Detail::Everything)
        .map_err(|error| error.failure)
}

#[test]
fn the_written_cases_give_the_jvms_values() {
    assert_compiled_cases(&read_jar("javac-25"));
}

#[test]
fn every_javac_and_an_obfuscator_give_the_same_values() {
    for name in ["javac-8", "javac-25", "renamed"] {
        let unknown =
            ["byMachine", "outOfReach"].map(|field| format!("old.Old$Local.TITLE.{field}"));
        let mut ours = unknown_of(ANSWERS, "old.", &read_jar(name));
        ours.sort_unstable();
        assert_eq!(ours, unknown, "{name}");
    }
}

#[test]
fn kotlin_is_known() {
    assert_eq!(unknown_of(ANSWERS, "kt.", &read_jar("kotlinc")), [""; 0]);
    let protocol = find(jar("kotlinc"), "kt.Protocol").unwrap();
    assert_eq!(
        protocol.constants.iter().map(|constant| constant.has_body).collect::<Vec<_>>(),
        [false, true, false]
    );
    let shown = |found: Description| found.method("toString").unwrap().returns;
    assert_eq!(shown(find(jar("kotlinc"), "kt.Plain").unwrap()), Some(Property::Name));
    assert_ne!(shown(protocol), Some(Property::Name));
}

#[test]
fn an_initialiser_that_cannot_finish_gives_names_and_no_values() {
    let causes = [
        ("Loops", "limit of 2 million steps"),
        ("LoopsEarly", "limit of 2 million steps"),
        ("Huge", "a huge array, of 2147483647 elements"),
        ("Hoards", "limit of 2 million steps"),
        ("Doubles", "limit of 65,535 characters"),
        ("Recurses", "limit of 2 million steps"),
        ("Throws", "always throws"),
    ];
    for (name, cause) in causes {
        let found = find(jar("javac-25"), &format!("endless.Endless${name}")).unwrap();
        assert_eq!(
            found.constants.iter().map(|constant| &constant.name).collect::<Vec<_>>(),
            ["A", "B"]
        );
        let reason = found.fields[0].column.value(0).unwrap_err().to_string();
        assert!(reason.contains(cause), "{name}: {reason}");
    }
}

#[test]
fn a_wrong_class_is_named() {
    let failure = |class: &str| find(jar("javac-25"), class).unwrap_err().to_string();
    assert!(
        failure("endless.Endless$Plain")
            .ends_with("is the class `endless.Endless$Plain`, which is not an enum")
    );
    assert!(failure("old.Old$Level$1").ends_with("not an enum"));
    assert_eq!(failure("old.Levl"), "has no class `old.Levl`; the nearest are `old.Old$Level`");
}
