//! Times `mirrors` and the command, and prints Markdown tables.
//!
//! The arguments are a folder of jars for the command, and one large jar for `mirrors`. The parts
//! that need them are left out without them. `BASELINE` can name a checkout of another version,
//! whose `port` is then timed too.

use std::env;
use std::path::Path;
use std::process::Command;

use java_enum_benches::{Scratch, Usage, baseline, measure, workspace};

const ROUNDS: usize = 3;

fn main() {
    println!("| | seconds | MB |\n|---|--:|--:|");
    from_source();
    let mut arguments = env::args().skip(1).map(|path| std::path::absolute(path).unwrap());
    if let Some(folder) = arguments.next() {
        build_command(workspace());
        command(&folder);
        update(&folder);
        arguments.for_each(|jar| from_jar(&jar));
    }
}

fn report(label: &str, run: impl Fn() -> Usage) {
    let best = (0..ROUNDS)
        .map(|_| run())
        .min_by(|left, right| left.seconds.total_cmp(&right.seconds))
        .unwrap();
    println!("| {label} | {:.2} | {:.0} |", best.seconds, best.megabytes);
}

fn check(scratch: &Scratch, label: &str, source: &str) {
    report(label, || {
        scratch.write("src/lib.rs", source);
        scratch.cargo(&["check"])
    });
}

/// An enum with a number and a text for each constant, in Java and in Rust. `suffix` follows each
/// number in Rust.
fn pair(name: &str, constants: usize, keys: &str, suffix: &str) -> (String, String) {
    let java: String =
        (0..constants).map(|code| format!("V{code}(BASE + {code}, \"v\" + {code}),\n")).collect();
    let rust: String = (0..constants)
        .map(|code| format!("#[java(args({}{suffix}, \"v{code}\"))] V{code},\n", code + 7))
        .collect();
    (
        format!(
            "enum {name} {{ {java}; final int code; final String text; {name}(int c, String t) {{ code = c; text = t; }} }}\n"
        ),
        format!(
            "#[derive(Clone, Copy, java_enum::JavaEnum)] #[java(fields(code: i32, text: &'static str), {keys})] pub enum {name} {{ {rust} }}\n"
        ),
    )
}

fn from_source() {
    const MIRRORED: &str = r#"mirrors = "Big.java", mirror_fields"#;
    let scratch = Scratch::with_features("mirrors", &[]);
    let write_java = |members: &str| {
        scratch.write("Big.java", &format!("class Big {{ static final int BASE = 7; {members} }}"))
    };
    for constants in [900, 9000] {
        for (label, keys, suffix) in [
            ("not mirrored", "", ""),
            ("literal values", MIRRORED, ""),
            ("computed values", MIRRORED, " + 0"),
        ] {
            let (java, rust) = pair("Codes", constants, keys, suffix);
            write_java(&java);
            check(&scratch, &format!("{constants} constants, {label}"), &rust);
        }
    }
    let (java, rust): (String, Vec<String>) =
        (0..40).map(|number| pair(&format!("E{number}"), 10, MIRRORED, "")).unzip();
    let method = |number: usize| {
        format!(
            "/** Number {number} of many. */ int method{number}(int a) {{ return a * {number} + \"text\".length(); }}\n"
        )
    };
    write_java(&(java + &(0..55_000).map(method).collect::<String>()));
    check(&scratch, "1 enum of a 5 MB source file", &rust[0]);
    check(&scratch, "40 enums of that file", &rust.concat());
}

fn build_command(checkout: &Path) {
    let arguments = ["build", "--release", "--package", "java-enum-cli"];
    measure(Command::new(env!("CARGO")).args(arguments).current_dir(checkout));
}

fn command_of(checkout: &Path) -> Command {
    Command::new(checkout.join("target/release/java-enum"))
}

fn java_enum() -> Command {
    command_of(workspace())
}

fn command(folder: &Path) {
    report("`unzip -t` on each jar", || {
        measure(
            Command::new("find")
                .arg(folder)
                .args(["-name", "*.jar", "-exec", "unzip", "-tq", "{}", ";"]),
        )
    });
    for subcommand in ["list", "port"] {
        report(&format!("`java-enum {subcommand}`"), || {
            measure(java_enum().arg(subcommand).arg(folder))
        });
    }
    if let Some(checkout) = baseline() {
        build_command(&checkout);
        report("the baseline's `port`", || measure(command_of(&checkout).arg("port").arg(folder)));
    }
    report("`java-enum port`, the input ten times", || {
        measure(java_enum().arg("port").args([folder; 10]))
    });
}

fn update(folder: &Path) {
    let scratch = Scratch::with_features("update", &["jar"]);
    let copies: Vec<String> = (0..10).map(|copy| format!("src/copy{copy}")).collect();
    let in_scratch = || {
        let mut command = java_enum();
        command.current_dir(&scratch.folder);
        command
    };
    for copy in &copies {
        measure(in_scratch().arg("port").arg(folder).args(["--force", "--out", copy]));
    }
    for (label, ports) in [("that port", &copies[..1]), ("ten copies of it", &copies)] {
        report(&format!("`java-enum update --check` on {label}"), || {
            measure(in_scratch().args(["update", "--check"]).args(ports))
        });
    }
}

fn from_jar(jar: &Path) {
    let (plain, scratch) =
        (Scratch::with_features("mirrors", &[]), Scratch::with_features("jar", &["jar"]));
    for (label, scratch) in [("without", &plain), ("with", &scratch)] {
        report(&format!("a cold build {label} the feature `jar`"), || {
            scratch.clean();
            scratch.write("src/lib.rs", "");
            scratch.cargo(&["build"])
        });
    }
    let listing =
        String::from_utf8(java_enum().arg("list").arg(jar).output().unwrap().stdout).unwrap();
    let classes = listing.lines().filter_map(|line| line.split('\t').next());
    for count in [1, 100] {
        for (label, option) in [("not mirrored", Some("--no-mirrors")), ("mirrored", None)] {
            let patterns = classes.clone().take(count).flat_map(|class| ["--class", class]);
            let port = java_enum()
                .arg("port")
                .arg(jar)
                .args(patterns)
                .args(option)
                .current_dir(&scratch.folder)
                .output()
                .unwrap();
            check(
                &scratch,
                &format!("{count} of the jar's enums, {label}"),
                &String::from_utf8(port.stdout).unwrap(),
            );
        }
    }
}
