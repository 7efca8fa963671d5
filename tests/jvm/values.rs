//! The reader's names and values, beside those that `Values.java` found by reflection.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use java_enum_reader::{Description, Location, Value, read_all};

use crate::{generator, jdk};

const CASES: [&str; 3] = ["Known", "Doubtful", "Numbered"];
pub(crate) const ANSWERS: &str = include_str!("../java/values.txt");

/// What follows each `class:` and `class.CONSTANT.field:`. `None` is an unknown value.
pub(crate) type Answers = BTreeMap<String, Option<String>>;

pub(crate) fn spell(value: &Value) -> String {
    let unit = |&unit: &u16| match u8::try_from(unit) {
        Ok(ascii) if ascii.is_ascii_graphic() && ascii != b'\\' => char::from(ascii).to_string(),
        _ => format!("\\{unit};"),
    };
    match value {
        Value::Null => "null".to_owned(),
        Value::Boolean(value) => format!("Boolean {value}"),
        Value::Byte(value) => format!("Byte {value}"),
        Value::Short(value) => format!("Short {value}"),
        Value::Char(value) => format!("Character {value}"),
        Value::Int(value) => format!("Integer {value}"),
        Value::Long(value) => format!("Long {value}"),
        Value::Float(real) => {
            format!("Float {}", if real.is_nan() { 0x7fc << 20 } else { real.to_bits() as i32 })
        }
        Value::Double(real) => {
            format!("Double {}", if real.is_nan() { 0x7ff8 << 48 } else { real.to_bits() as i64 })
        }
        Value::Text(units) => format!("\"{}\"", units.iter().map(unit).collect::<String>()),
        Value::Constant(constant) => format!("constant {}", constant.name),
        Value::Array(elements) => {
            format!("{{{}}}", elements.iter().map(spell).collect::<Vec<_>>().join(", "))
        }
    }
}

pub(crate) fn read(locations: impl IntoIterator<Item = Location>) -> Answers {
    let mut answers = Answers::new();
    for Description { class, constants, fields, .. } in
        locations.into_iter().flat_map(|location| read_all(&location).unwrap())
    {
        let names: Vec<&str> = constants.iter().map(|constant| constant.name.as_str()).collect();
        for (field, (ordinal, name)) in fields
            .iter()
            .flat_map(|field| names.iter().enumerate().map(move |constant| (field, constant)))
        {
            let value =
                field.column.value(ordinal).ok().filter(|value| value.unconfirmed().is_none());
            answers.insert(format!("{class}.{name}.{}", field.column.name), value.map(spell));
        }
        answers.insert(class, Some(names.join(" ")));
    }
    answers
}

/// Compares the JVM's answers that start with `prefix`, and returns the keys of the unknown ones.
#[track_caller]
pub(crate) fn unknown_of<'a>(theirs: &'a str, prefix: &str, ours: &Answers) -> Vec<&'a str> {
    let theirs: Vec<(&str, &str)> = theirs
        .lines()
        .filter(|line| line.starts_with(prefix))
        .filter_map(|line| line.split_once(": "))
        .collect();
    assert!(!theirs.is_empty());
    let mut unknown = Vec::new();
    for (key, expected) in theirs {
        match ours.get(key).unwrap_or_else(|| panic!("{key} was not found")) {
            Some(ours) => assert_eq!(ours, expected, "{key}"),
            None => unknown.push(key),
        }
    }
    unknown
}

fn case(name: &str) -> PathBuf {
    format!("tests/java/cases/{name}.java").into()
}

/// Each test has its own copy, since they run at once.
fn generated(copy: &str) -> PathBuf {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{copy}.java"));
    fs::write(&path, generator::source()).unwrap();
    path
}

#[test]
fn written_cases_are_known_from_source() {
    assert_eq!(unknown_of(ANSWERS, "cases.Known", &read([Location::File(case("Known"))])), [""; 0]);
}

#[test]
fn generated_expressions_are_known_from_source() {
    assert_eq!(
        unknown_of(ANSWERS, "Generated", &read([Location::File(generated("Read"))])),
        [""; 0]
    );
}

#[test]
fn traps_in_source_give_no_wrong_value() {
    let unknown = unknown_of(ANSWERS, "cases.Doubtful", &read([Location::File(case("Doubtful"))]));
    assert!(unknown.contains(&"cases.Doubtful$BranchInArguments.B.code"));
    assert!(!unknown.contains(&"cases.Doubtful$BranchInArguments.C.code"));
}

#[test]
fn binary_names_are_javacs() {
    assert_eq!(
        unknown_of(ANSWERS, "cases.Numbered", &read([Location::File(case("Numbered"))])),
        [""; 0]
    );
}

/// For the class files of `CASES`.
pub(crate) fn assert_compiled_cases(ours: &Answers) {
    for prefix in ["cases.Known", "cases.Numbered"] {
        assert_eq!(unknown_of(ANSWERS, prefix, ours), [""; 0]);
    }
    let unknown = unknown_of(ANSWERS, "cases.Doubtful$", ours);
    let is_known = |key: &str| !unknown.contains(&format!("cases.Doubtful${key}").as_str());
    for key in [
        "BranchInArguments.C.code",
        "ByBody.B.code",
        "ByOverride.B.code",
        "InLoop.A.sum",
        "InSwitch.C.code",
    ] {
        assert!(is_known(key), "{key}");
    }
    assert!(!is_known("Hen.A.egg") && !is_known("Egg.B.hen"));
}

pub(crate) fn class_files(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let mut files: Vec<PathBuf> = paths
        .flat_map(|path| if path.is_dir() { class_files(&path) } else { vec![path] })
        .collect();
    files.sort();
    files
}

#[test]
#[ignore = "needs a JDK"]
fn a_live_jvm_gives_the_committed_values() {
    let sources =
        [&CASES.map(case)[..], &[generated("Compiled"), "tests/java/Values.java".into()]].concat();
    let classes = jdk::compile("values", &[], &sources);
    let files = class_files(&classes);
    let name = |file: &PathBuf| {
        file.strip_prefix(&classes)
            .unwrap()
            .with_extension("")
            .to_str()
            .unwrap()
            .replace(['/', '\\'], ".")
    };
    jdk::assert_committed(
        "values.txt",
        &jdk::run(&classes, "Values", &files.iter().map(name).collect::<Vec<_>>()),
    );

    let ours = read(files.into_iter().map(Location::File));
    assert_compiled_cases(&ours);
    assert_eq!(unknown_of(ANSWERS, "Generated", &ours), [""; 0]);
}
