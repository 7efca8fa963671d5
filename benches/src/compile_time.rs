//! Builds the same enums with java-enum and with strum, and prints a Markdown table.
//!
//! `BASELINE` can name a checkout of another version, whose cold build is then timed too.

use std::fs;
use std::process::Command;

use java_enum_benches::{RealEnum, Scratch, baseline};

const ROUNDS: usize = 5;
const CHECK: &[&str] = &["check"];
const RELEASE: &[&str] = &["build", "--release"];

/// A crate that uses one of the two libraries.
struct Contender {
    scratch: Scratch,
    derives: &'static str,
    /// An expression for the name of `constant`.
    name: &'static str,
}

fn main() {
    let contenders = [
        Contender {
            scratch: Scratch::with_features("ours", &[]),
            derives: "java_enum::JavaEnum",
            name: "constant.name()",
        },
        Contender {
            scratch: Scratch::new("peer", r#"strum = { version = "0.28", features = ["derive"] }"#),
            derives: "strum::EnumString, strum::IntoStaticStr, strum::Display, \
                      strum::VariantArray, strum::FromRepr, strum::EnumCount",
            name: "<&str>::from(constant)",
        },
    ];

    println!("| | java-enum | strum | Ratio |\n|---|--:|--:|--:|");
    compare("A cold build of the dependencies, s", &contenders, Contender::cold_seconds);
    if let Some(checkout) = baseline() {
        let theirs = format!("java-enum = {{ path = {:?} }}", checkout.join("java-enum"));
        let versions = [Scratch::with_features("ours", &[]), Scratch::new("baseline", &theirs)];
        let versions = versions.map(|scratch| Contender { scratch, ..contenders[0] });
        compare("The same, with the baseline as the peer", &versions, Contender::cold_seconds);
    }
    let largest = Vec::from_iter(RealEnum::timed().pop());
    for (label, enums) in [("One enum of 876", largest), ("300 small enums", RealEnum::small())] {
        for command in [CHECK, RELEASE] {
            // This builds the dependencies, which the rounds leave out.
            contenders.iter().for_each(|contender| _ = contender.time(&[], command));
            compare(&format!("{label}, `{}`, s", command.join(" ")), &contenders, |contender| {
                contender.time(&enums, command)
            });
        }
    }
    let sizes = contenders.each_ref().map(|contender| contender.kilobytes(&RealEnum::small()));
    print_row("What 300 small enums add to a binary, kB", sizes);
    compare("One parse in a debug build, ns", &contenders, Contender::debug_nanoseconds);
}

/// Takes turns, so that a slow spell of the machine hits both.
fn compare(label: &str, contenders: &[Contender; 2], time: impl Fn(&Contender) -> f64) {
    let mut best = [f64::INFINITY; 2];
    for _ in 0..ROUNDS {
        for (contender, best) in contenders.iter().zip(&mut best) {
            *best = best.min(time(contender));
        }
    }
    print_row(label, best);
}

fn print_row(label: &str, [ours, peer]: [f64; 2]) {
    println!("| {label} | {ours:.2} | {peer:.2} | {:.2} |", peer / ours);
}

impl Contender {
    fn time(&self, enums: &[RealEnum], command: &[&str]) -> f64 {
        self.scratch.write("src/main.rs", &self.source(enums));
        self.scratch.cargo(command).seconds
    }

    fn cold_seconds(&self) -> f64 {
        self.scratch.clean();
        self.time(&[], &["build"])
    }

    /// What the enums add to a stripped binary.
    fn kilobytes(&self, enums: &[RealEnum]) -> f64 {
        let [with, without] = [enums, &[]].map(|enums| {
            self.time(enums, RELEASE);
            fs::metadata(self.scratch.binary("release")).unwrap().len()
        });
        (with - without) as f64 / 1e3
    }

    /// For one parse among four names, without optimisation.
    fn debug_nanoseconds(&self) -> f64 {
        let source = format!(
            r#"#[derive(Clone, Copy, {})] enum Form {{ NFD, NFC, NFKD, NFKC }}
            fn main() {{
                let (names, start, mut round) = (["NFD", "NFC", "NFKD", "NFKC"], std::time::Instant::now(), 0);
                while round < 1_000_000 {{
                    assert!(matches!(names[round % 4].parse::<Form>(), Ok(_)));
                    round += 1;
                }}
                print!("{{}}", start.elapsed().as_secs_f64() * 1e3);
            }}"#,
            self.derives
        );
        self.scratch.write("src/main.rs", &source);
        self.scratch.cargo(&["build"]);
        let output = Command::new(self.scratch.binary("debug")).output().unwrap();
        String::from_utf8(output.stdout).unwrap().parse().unwrap()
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
