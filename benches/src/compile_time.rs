//! Times builds of the same enums with java-enum and with strum, and prints a Markdown table.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use java_enum_benches::{RealEnum, fastest};

const ROUNDS: usize = 7;
const CHECK: &[&str] = &["check"];
const RELEASE: &[&str] = &["build", "--release"];

/// A crate that uses one of the two libraries.
struct Contender {
    folder: PathBuf,
    derives: &'static str,
    /// An expression for the name of `constant`.
    name: &'static str,
}

fn main() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap();
    let ours = format!("java-enum = {{ path = {:?} }}", root.join("java-enum"));
    let strum = r#"strum = { version = "0.28", features = ["derive"] }"#;
    let contenders = [
        Contender {
            folder: new_crate(root, "ours", &ours),
            derives: "java_enum::JavaEnum",
            name: "constant.name()",
        },
        Contender {
            folder: new_crate(root, "peer", strum),
            derives: "strum::EnumString, strum::IntoStaticStr, strum::Display, \
                      strum::VariantArray, strum::FromRepr, strum::EnumCount",
            name: "<&str>::from(constant)",
        },
    ];

    println!("| seconds | java-enum | strum | strum / ours |\n|---|--:|--:|--:|");
    compare("dependencies, cold `build`", &contenders, |contender| {
        _ = fs::remove_dir_all(contender.folder.join("target"));
        contender.time(&[], &["build"])
    });
    let largest = Vec::from_iter(RealEnum::timed().pop());
    for (label, enums) in [("one enum of 876", largest), ("300 small enums", RealEnum::small())] {
        for command in [CHECK, RELEASE] {
            // This builds the dependencies, which the rounds leave out.
            contenders.iter().for_each(|contender| _ = contender.time(&[], command));
            compare(&format!("{label}, `{}`", command.join(" ")), &contenders, |contender| {
                contender.time(&enums, command)
            });
        }
    }
}

fn new_crate(root: &Path, name: &str, dependency: &str) -> PathBuf {
    let folder = root.join("target/compile-time").join(name);
    fs::create_dir_all(folder.join("src")).unwrap();
    let manifest = format!(
        "[package]\nname = {name:?}\nedition = \"2024\"\n[workspace]\n[dependencies]\n{dependency}\n"
    );
    fs::write(folder.join("Cargo.toml"), manifest).unwrap();
    fs::copy(root.join("Cargo.lock"), folder.join("Cargo.lock")).unwrap();
    folder
}

/// Takes turns, so that a slow spell of the machine hits both.
fn compare(label: &str, contenders: &[Contender; 2], time: impl Fn(&Contender) -> f64) {
    let (ours, strum) = (0..ROUNDS).map(|_| (time(&contenders[0]), time(&contenders[1]))).unzip();
    let [ours, strum] = [ours, strum].map(|times| fastest(times).unwrap());
    println!("| {label} | {ours:.2} | {strum:.2} | {:.2} |", strum / ours);
}

impl Contender {
    fn time(&self, enums: &[RealEnum], command: &[&str]) -> f64 {
        fs::write(self.folder.join("src/main.rs"), self.source(enums)).unwrap();
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(command).arg("--quiet").current_dir(&self.folder);
        cargo.env("CARGO_INCREMENTAL", "0").env("CARGO_TARGET_DIR", self.folder.join("target"));
        let start = Instant::now();
        assert!(cargo.status().unwrap().success());
        start.elapsed().as_secs_f64()
    }

    /// A program that parses its argument as each enum, and prints the name or the error.
    fn source(&self, enums: &[RealEnum]) -> String {
        let Self { derives, name, .. } = self;
        let mut source =
            "#![allow(dead_code, non_camel_case_types, unused_variables)]\n".to_owned();
        let mut calls = String::new();
        for (number, real) in enums.iter().enumerate() {
            source += &format!(
                "#[derive(Clone, Copy, {derives})] enum E{number} {{ {} }}
                #[inline(never)] fn use{number}(text: &str) {{
                    match text.parse::<E{number}>() {{ Ok(constant) => show(&{name}), Err(error) => show(&error) }}
                }}\n",
                real.names.join(", "),
            );
            calls += &format!("use{number}(&text);");
        }
        source
            + "#[inline(never)] fn show(value: &dyn std::fmt::Display) { println!(\"{value}\") }\n"
            + &format!("fn main() {{ let text = std::env::args().next_back().unwrap(); {calls} }}")
    }
}
