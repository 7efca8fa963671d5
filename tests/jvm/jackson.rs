//! The porting guide's rows for Jackson, beside what Jackson writes and reads.

use std::path::Path;
use std::{env, fs};

use java_enum::{EnumMap, EnumSet, JavaEnum};
use java_enum_reader::Library;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::jdk;

const OF_2: &str = include_str!("../java/jackson2.txt");
const OF_3: &str = include_str!("../java/jackson3.txt");

macro_rules! plain {
    ($name:ident: $($key:tt)*) => {
        #[derive(Clone, Copy, JavaEnum)]
        #[java(rename_all = "SCREAMING_SNAKE_CASE", $($key)*)]
        enum $name { New, InTransit, #[java(name = "ÉTÉ")] Summer }
    };
}

plain!(ByName: serde);
plain!(AsEnum: serde(as_enum));
plain!(AnyCase: serde, ignore_case);
plain!(ByIndex: serde = ordinal);

#[derive(Clone, Copy, JavaEnum)]
#[java(rename_all = "UPPERCASE", serde)]
enum Renamed {
    #[java(serde_name = "free-tier", alias = "basic")]
    Free,
    Pro,
    Unknown,
}

#[derive(Clone, Copy, JavaEnum)]
#[java(rename_all = "UPPERCASE", serde, ignore_case)]
enum Lenient {
    #[java(serde_name = "free-tier", alias = "basic")]
    Free,
    Pro,
    #[java(fallback)]
    Unknown,
}

#[derive(Clone, Copy, JavaEnum)]
#[java(rename_all = "UPPERCASE", fields(code: i32), lookup(from_code = code), serde = code)]
enum Coded {
    #[java(args(10))]
    Admin,
    #[java(args(-1))]
    Guest,
}

#[derive(Clone, Copy, JavaEnum)]
#[java(rename_all = "UPPERCASE", fields(label: &'static str), lookup(from_label = label), serde = label)]
enum Labelled {
    #[java(args("low"))]
    Low,
    #[java(args("high"))]
    High,
}

#[derive(Clone, Copy, JavaEnum)]
#[java(rename_all = "UPPERCASE", fields(value: Option<&'static str>), lookup(from_value = value))]
#[java(serde = value, class = "Jackson$Nullable", mirrors = "tests/java/Jackson.java")]
#[java(mirror_json = "jackson")]
enum Nullable {
    #[java(args(Some("on")))]
    On,
    #[java(args(None))]
    Unset,
}

#[derive(Clone, Copy, JavaEnum)]
#[java(rename_all = "UPPERCASE", serde, class = "Jackson$Shown")]
#[java(mirrors = "tests/java/Jackson.java", mirror_json = "jackson2")]
enum ShownBy2 {
    On,
    #[java(serde_name = "no", alias = "never")]
    Off,
}

#[derive(Clone, Copy, JavaEnum)]
#[java(rename_all = "UPPERCASE", serde, class = "Jackson$Shown")]
#[java(mirrors = "tests/java/Jackson.java", mirror_json = "jackson3")]
enum ShownBy3 {
    #[java(serde_name = "ON!")]
    On,
    #[java(serde_name = "no", alias = "never")]
    Off,
}

#[derive(Clone, Copy, JavaEnum)]
#[java(fields(code: i32), lookup(from_code = code), serde = code, class = "Jackson$Both")]
#[java(mirrors = "tests/java/Jackson.java", mirror_json = "jackson")]
enum Both {
    #[java(args(7))]
    A,
}

#[derive(Clone, Copy, JavaEnum)]
#[java(serde = ordinal, mirrors = "tests/java/Jackson.java", mirror_json = "jackson")]
enum Numeric {
    A,
    B,
}

#[derive(Clone, Copy, JavaEnum)]
#[java(serde, mirrors = "tests/java/Jackson.java", mirror_json = "jackson")]
enum Keyed {
    A,
}

#[derive(Clone, Copy, JavaEnum)]
#[java(serde, class = "Jackson$Twice")]
#[java(mirrors = "tests/java/Jackson.java", mirror_json = "jackson2")]
enum TwiceBy2 {
    #[java(alias = "x")]
    A,
    B,
}

#[derive(Clone, Copy, JavaEnum)]
#[java(serde, class = "Jackson$Twice")]
#[java(mirrors = "tests/java/Jackson.java", mirror_json = "jackson3")]
enum TwiceBy3 {
    A,
    #[java(alias = "x")]
    B,
}

#[derive(Clone, Copy, JavaEnum)]
#[java(serde, mirrors = "tests/java/Jackson.java", mirror_json = "jackson2")]
enum Paired {
    A,
}

/// For a row on which the two versions agree.
fn differences<E: JavaEnum + Serialize + DeserializeOwned>(row: &str) -> Vec<&'static str> {
    let differences = differences_from::<E>(OF_2, row);
    assert_eq!(differences, differences_from::<E>(OF_3, row), "{row}");
    differences
}

/// The questions of a row that we answer otherwise.
pub(crate) fn differences_from<E: JavaEnum + Serialize + DeserializeOwned>(
    answers: &'static str,
    row: &str,
) -> Vec<&'static str> {
    let lines: Vec<_> = answers
        .lines()
        .filter_map(|line| line.strip_prefix(row)?.strip_prefix(" | ")?.split_once(" | "))
        .collect();
    assert!(lines.len() >= E::values().len() + 2);
    let ours = |question: &str| match question {
        "set" => serde_json::to_string(&EnumSet::<E>::all()).unwrap(),
        "map" => {
            serde_json::to_string(&EnumMap::from_fn(E::ordinal)).unwrap_or("refused".to_owned())
        }
        json => serde_json::from_str(json).map_or("refused", E::name).to_owned(),
    };
    lines
        .into_iter()
        .filter(|(question, theirs)| ours(question) != *theirs)
        .map(|(question, _)| question)
        .collect()
}

#[test]
fn we_differ_only_where_the_guide_says() {
    assert_eq!(differences::<ByName>("name"), [r#"" NEW ""#, "1", r#""0""#]);
    assert_eq!(differences::<AsEnum>("name"), differences::<ByName>("name"));
    assert_eq!(differences::<Renamed>("property"), [""; 0]);
    assert_eq!(differences::<Lenient>("lenient"), [""; 0]);
    assert_eq!(differences::<AnyCase>("any case"), [r#""été""#]);
    assert_eq!(differences::<Coded>("value"), [r#""10""#]);
    assert_eq!(differences::<ByIndex>("index"), ["map"]);
    assert_eq!(differences::<ByIndex>("index keys"), [""; 0]);
    assert_eq!(differences::<Labelled>("toString"), [""; 0]);
    // Jackson writes `null` as we do, and reads it as no constant.
    assert_eq!(differences::<Nullable>("null"), ["null"]);
}

#[test]
fn what_passes_the_check_is_what_each_version_writes_and_reads() {
    assert_eq!(differences_from::<ShownBy2>(OF_2, "shown"), [""; 0]);
    assert_eq!(differences_from::<ShownBy3>(OF_3, "shown"), [""; 0]);
    assert_eq!(differences_from::<TwiceBy2>(OF_2, "twice"), [""; 0]);
    assert_eq!(differences_from::<TwiceBy3>(OF_3, "twice"), [""; 0]);
    assert_eq!(differences_from::<Paired>(OF_2, "paired"), [""; 0]);
    assert_eq!(differences::<Both>("value and toString"), [""; 0]);
}

#[test]
fn what_a_version_writes_as_an_object_is_unknown() {
    for (library, answers) in [(Library::Jackson2, OF_2), (Library::Jackson3, OF_3)] {
        for (class, row) in [("Jackson$AsNamed", "as named"), ("Jackson$Paired", "paired")] {
            let java = crate::classes::find("tests/java/Jackson.java", class).unwrap();
            let is_object = answers.contains(&format!("{row} | set | [{{"));
            assert_eq!(java.json(library).is_err(), is_object, "{class} by {library:?}");
        }
    }
}

#[test]
fn map_keys_that_differ_are_known_to() {
    assert_eq!(differences::<Numeric>("numeric"), ["map"]);
    assert_eq!(differences::<Keyed>("keyed"), ["map"]);
    let has_problem = |class| {
        let java = crate::classes::find("tests/java/Jackson.java", class).unwrap();
        java.json(Library::Jackson3).unwrap().key_problem.is_some()
    };
    for class in ["Jackson$Numeric", "Jackson$Keyed"] {
        assert!(has_problem(class), "{class}");
    }
    assert!(!has_problem("Jackson$Both") && !has_problem("Jackson$Shown"));
}

#[test]
#[ignore = "needs a JDK, and the jars of Jackson 2.21 or later in JACKSON"]
fn live_jackson_2_gives_the_committed_answers() {
    let jars = env::var("JACKSON").expect("JACKSON is a class path");
    check_answers("jackson2", Path::new("tests/java/Jackson.java"), &jars);
}

#[test]
#[ignore = "needs a JDK, and the jars of Jackson 3 in JACKSON3"]
fn recording_of_jackson_3_is_current() {
    let jars = env::var("JACKSON3").expect("JACKSON3 is a class path");
    let mut source = fs::read_to_string("tests/java/Jackson.java").unwrap();
    for (in_2, in_3) in [
        ("com.fasterxml.jackson.core", "tools.jackson.core"),
        ("com.fasterxml.jackson.databind", "tools.jackson.databind"),
        ("databind.DeserializationFeature", "databind.cfg.EnumFeature"),
        ("DeserializationFeature.", "EnumFeature."),
        ("SerializationFeature.", "EnumFeature."),
    ] {
        source = source.replace(in_2, in_3);
    }

    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join("Jackson.java");
    fs::write(&path, source).unwrap();
    check_answers("jackson3", &path, &jars);
}

fn check_answers(name: &str, source: &Path, jars: &str) {
    let classes = jdk::compile(name, &["-cp", jars], &[source]);
    let answers = jdk::run(format!("{}:{jars}", classes.display()), "Jackson", &[]);
    jdk::assert_committed(&format!("{name}.txt"), &answers);
}
