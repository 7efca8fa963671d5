//! The methods, collections and object streams.

use std::fmt::{Debug, Display};
use std::panic;

use java_enum::{EnumMap, EnumSet, JavaEnum, object_stream};

use crate::jdk;

#[derive(Clone, Copy, Debug, PartialEq, JavaEnum)]
#[java(class = "java.time.DayOfWeek", rename_all = "UPPERCASE")]
enum DayOfWeek {
    Monday,
    Tuesday,
    Wednesday,
    Thursday,
    Friday,
    Saturday,
    Sunday,
}

#[derive(Clone, Copy, Debug, PartialEq, JavaEnum)]
#[java(class = "java/lang/Thread$State", rename_all = "SCREAMING_SNAKE_CASE")]
enum State {
    New,
    Runnable,
    Blocked,
    Waiting,
    TimedWaiting,
    Terminated,
}

/// Ports an enum of `Samples.java`.
macro_rules! sample {
    ($class:literal, $($declaration:tt)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, JavaEnum)]
        #[java(class = $class, mirrors = "tests/java/com/acme/Samples.java")]
        $($declaration)*
    };
}

sample!("com.acme.Samples$Empty", enum Empty {});

sample! {
    "com.acme.Samples$Level",
    #[java(fields(code: i32, label: &'static str), display = label)]
    enum Level {
        #[java(args(1, "low"))] L = 1,
        #[java(args(0, "medium"))] M = 0,
        #[java(args(0xff00_ff00_u32 as i32, "quartile"))] Q = 3,
        #[java(args(-2, "high"))] H = 2,
    }
}

sample! {
    "com.acme.Samples$Nested$Operation",
    #[java(rename_all = "UPPERCASE")]
    enum Operation { #[java(display = "+")] Plus, Minus, None }
}

sample! {
    "com.acme.Samples$Spelling",
    #[allow(non_camel_case_types)]
    enum Spelling {
        r#type,
        #[java(name = "Self")] Own,
        #[java(name = "A$B")] Dollar,
        Größe,
        京,
        #[java(name = "\u{10400}")] Deseret,
    }
}

sample! {
    "com.acme.Samples$Wide",
    enum Wide {
        V0, V1, V2, V3, V4, V5, V6, V7, V8, V9, V10, V11, V12, V13, V14, V15, V16, V17, V18, V19,
        V20, V21, V22, V23, V24, V25, V26, V27, V28, V29, V30, V31, V32, V33, V34, V35, V36, V37,
        V38, V39, V40, V41, V42, V43, V44, V45, V46, V47, V48, V49, V50, V51, V52, V53, V54, V55,
        V56, V57, V58, V59, V60, V61, V62, V63, V64,
    }
}

sample!(
    "com.acme.Samples$1Local",
    #[java(rename_all = "UPPERCASE")]
    enum FirstLocal {
        First,
    }
);
sample!(
    "com.acme.Samples$2Local",
    #[java(rename_all = "UPPERCASE")]
    enum SecondLocal {
        Second,
    }
);
sample!(
    "com.acme.Samples$1$Member",
    #[java(rename_all = "UPPERCASE")]
    enum Member {
        Third,
    }
);

macro_rules! for_each_enum {
    ($check:ident) => {
        [
            $check::<DayOfWeek>(),
            $check::<State>(),
            $check::<Empty>(),
            $check::<Level>(),
            $check::<Operation>(),
            $check::<Spelling>(),
        ]
    };
}

macro_rules! row {
    ($($cell:expr),*) => { [$($cell.to_string()),*].join(" | ") };
}

const ANSWERS: &str = include_str!("../java/answers.txt");

fn java_says(topic: &str) -> Vec<&'static str> {
    let (_, rest) = ANSWERS.split_once(&format!("# {topic}\n")).expect(topic);
    rest.lines().take_while(|line| !line.starts_with('#')).collect()
}

fn topic<E: JavaEnum>(kind: &str) -> String {
    format!("{kind} {}", E::declaring_class().name())
}

fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

fn unhex(hex: &str) -> Vec<u8> {
    (0..hex.len()).step_by(2).map(|at| u8::from_str_radix(&hex[at..at + 2], 16).unwrap()).collect()
}

#[test]
fn contract() {
    fn check<E: JavaEnum + Debug + Display>() {
        let (class, all) = (E::declaring_class(), E::values());
        let mut ours =
            vec![row!(class.canonical_name(), class.simple_name(), class.package_name())];
        for constant in all {
            let (found, middle) = (E::value_of(constant.name()).unwrap(), all[all.len() / 2]);
            ours.push(row!(
                found.ordinal(),
                constant.name(),
                constant,
                constant.compare_to(middle),
                constant.describe_constable()
            ));
        }
        ours.extend(
            ["", "monday", " L", "low", "京都"]
                .map(|wrong| E::value_of(wrong).unwrap_err().to_string()),
        );
        assert_eq!(ours, java_says(&topic::<E>("contract")));
    }
    for_each_enum!(check);
}

#[test]
fn fields() {
    let ours: Vec<String> =
        Level::values().iter().map(|level| row!(level.name(), level.code())).collect();
    assert_eq!(ours, java_says("fields"));
}

#[test]
fn mirrors_numbers_local_classes_as_javac_does() {
    fn answer<E: JavaEnum + Display>() -> String {
        row!(E::declaring_class().name(), E::declaring_class().simple_name(), EnumSet::<E>::all())
    }
    assert_eq!(
        java_says("locals"),
        [answer::<FirstLocal>(), answer::<SecondLocal>(), answer::<Member>()]
    );
}

fn collection_answers<E: JavaEnum + Display + Debug>() -> Vec<String> {
    let all = E::values();
    let map: EnumMap<E, usize> =
        all.iter().rev().step_by(3).map(|&key| (key, key.ordinal() * 10)).collect();
    let set: EnumSet<E> = all.iter().rev().step_by(3).copied().collect();
    let mut ours = vec![
        row!(set, !set),
        row!(map, map.key_set(), format!("{:?}", map.values())),
        format!("{:?}", set.words().map(|word| word as i64).collect::<Vec<_>>()),
    ];
    if let [first, second, ..] = *all {
        let reversed =
            panic::catch_unwind(panic::AssertUnwindSafe(|| EnumSet::range(second, first)));
        ours.push(EnumSet::range(second, all[all.len() - 1]).to_string());
        // Our message has the names, where Java's has `toString()`.
        let message: Box<String> = reversed.unwrap_err().downcast().unwrap();
        let shown = message.split(" > ").map(|name| E::value_of(name).unwrap().to_string());
        ours.push(shown.collect::<Vec<_>>().join(" > "));
    }
    ours
}

#[test]
fn collections() {
    fn check<E: JavaEnum + Display + Debug>() {
        assert_eq!(collection_answers::<E>(), java_says(&topic::<E>("collections")));
    }
    for_each_enum!(check);
    assert_eq!(collection_answers::<Wide>(), java_says("collections com.acme.Samples$Wide"));
}

#[test]
fn object_streams() {
    fn check<E: JavaEnum + Debug + PartialEq>() {
        let theirs = java_says(&topic::<E>("streams"));
        let written: Vec<String> =
            E::values().iter().map(|&constant| hex(&object_stream::to_vec(constant))).collect();
        let read: Vec<E> =
            theirs.iter().map(|line| object_stream::from_slice(&unhex(line)).unwrap()).collect();
        assert_eq!(written, theirs);
        assert_eq!(read, E::values());
    }
    for_each_enum!(check);

    let after_reset = unhex(java_says("after a reset")[0]);
    assert_eq!(object_stream::from_slice::<DayOfWeek>(&after_reset).unwrap(), DayOfWeek::Friday);
    for line in java_says("other objects") {
        let (kind, bytes) = line.split_once(" | ").unwrap();
        let error = object_stream::from_slice::<DayOfWeek>(&unhex(bytes)).unwrap_err().to_string();
        assert!(error.contains(&format!("{kind}, not ")), "{error}");
    }
}

fn run_java(class: &str, arguments: &[String]) -> String {
    let sources =
        [format!("tests/java/{class}.java"), "tests/java/com/acme/Samples.java".to_owned()];
    jdk::run(jdk::compile(class, &[], &sources), class, arguments)
}

#[test]
#[ignore = "needs a JDK"]
fn a_live_jvm_gives_the_committed_answers() {
    jdk::assert_committed("answers.txt", &run_java("Answers", &[]));
}

#[test]
#[ignore = "needs a JDK"]
fn a_live_jvm_reads_our_streams() {
    fn streams<E: JavaEnum>() -> Vec<(String, String)> {
        let identity =
            |constant: E| format!("{} {}", E::declaring_class().name(), constant.ordinal());
        E::values()
            .iter()
            .map(|&constant| (hex(&object_stream::to_vec(constant)), identity(constant)))
            .collect()
    }
    let (streams, expected): (Vec<_>, Vec<_>) =
        for_each_enum!(streams).concat().into_iter().unzip();
    assert_eq!(run_java("ReadStreams", &streams).lines().collect::<Vec<_>>(), expected);
}
