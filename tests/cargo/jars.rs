//! The feature `jar`, off and on.

use std::fs;

use crate::consumer::Consumer;

const PORT: &str = r#"
    #[derive(Clone, Copy, java_enum::JavaEnum)]
    #[java(class = "old.Old$Level", mirrors = "lib.jar", fields(priority: u8), mirror_fields)]
    pub enum Level { #[java(args(1))] LOW, #[java(args(10))] HIGH }"#;

fn with_jar(consumer: Consumer) -> Consumer {
    consumer
        .write("lib.jar", fs::read("tests/java/compiled/javac-8.jar").unwrap())
        .write("src/lib.rs", PORT);
    consumer
}

#[test]
fn without_the_feature_it_is_named_and_its_crates_are_not_built() {
    let consumer = with_jar(Consumer::new("no_jar").with_features(&["mirrors"]));
    assert!(consumer.only_error().contains(r#"add `features = ["jar"]`"#));
    let tree =
        consumer.run(consumer.command("tree").args(["--prefix=none", "--format={lib}"])).unwrap();
    assert!(
        tree.contains("java_enum_reader") && !tree.contains("zip") && !tree.contains("miniz"),
        "{tree}"
    );
}

#[test]
fn replacing_only_the_jar_checks_again() {
    let consumer = with_jar(Consumer::new("jar").with_features(&["jar"]));
    assert_eq!(consumer.cargo("check"), Ok(String::new()));
    consumer.write("lib.jar", fs::read("tests/java/compiled/kotlinc.jar").unwrap());
    assert!(consumer.only_error().contains("`lib.jar` has no class `old.Old$Level`"));

    let consumer = with_jar(consumer);
    let error = consumer.write("src/lib.rs", PORT.replace("10", "11")).only_error();
    assert!(
        error.contains("the `priority` of `HIGH` is 11 in Rust, but 10 in Java (Old$Level.class)")
    );
}
