//! The porting guide's rows for Gson, beside what Gson 2 writes and reads.

use java_enum::{EnumMap, JavaEnum};

use crate::jackson::differences_from;
use crate::jdk;

const ANSWERS: &str = include_str!("../java/gson.txt");

#[derive(Clone, Copy, JavaEnum)]
#[java(rename_all = "SCREAMING_SNAKE_CASE", serde)]
#[java(class = "Gson$Plain", mirrors = "tests/java/Gson.java", mirror_json = "gson")]
enum Plain {
    New,
    InTransit,
}

#[derive(Clone, Copy, JavaEnum)]
#[java(rename_all = "UPPERCASE", serde)]
#[java(class = "Gson$Renamed", mirrors = "tests/java/Gson.java", mirror_json = "gson")]
enum Renamed {
    #[java(serde_name = "free-tier", alias = "basic", alias = "FREE")]
    Free,
    Pro,
}

#[test]
fn we_differ_only_where_the_guide_says() {
    assert_eq!(differences_from::<Plain>(ANSWERS, "name"), [""; 0]);
    assert_eq!(differences_from::<Renamed>(ANSWERS, "renamed"), ["map"]);
    assert_eq!(differences_from::<Renamed>(ANSWERS, "complex keys"), [""; 0]);
}

#[test]
fn an_alias_reads_the_keys_of_gsons_maps() {
    let map = ANSWERS.lines().find_map(|line| line.strip_prefix("renamed | map | ")).unwrap();
    let read: EnumMap<Renamed, u8> = serde_json::from_str(map).unwrap();
    assert_eq!(Vec::from_iter(read.values().copied()), [0, 1]);
}

#[test]
fn gson_reads_the_keys_of_our_maps() {
    let ours = serde_json::to_string(&EnumMap::from_fn(Renamed::ordinal)).unwrap();
    assert!(ANSWERS.contains(&format!("read keys | {ours} | [FREE, PRO]")), "{ours}");
}

#[test]
#[ignore = "needs a JDK, and Gson's jar in GSON or in /usr/share/java"]
fn live_gson_gives_the_committed_answers() {
    let jar = std::env::var("GSON").unwrap_or("/usr/share/java/gson.jar".to_owned());
    let classes = jdk::compile("Gson", &["-cp", &jar], &["tests/java/Gson.java"]);
    jdk::assert_committed(
        "gson.txt",
        &jdk::run(format!("{}:{jar}", classes.display()), "Gson", &[]),
    );
}
