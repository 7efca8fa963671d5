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
    println!("| | Seconds | MB |\n|---|--:|--:|");
    from_source();
    build_command(workspace());
    updates();
    let mut arguments = env::args().skip(1).map(|path| std::path::absolute(path).unwrap());
    if let Some(folder) = arguments.next() {
        commands(&folder);
        arguments.for_each(|jar| from_jar(&jar));
    }
}

fn report(label: &str, run: impl Fn() -> Usage) {
    print_best(label, (0..ROUNDS).map(|_| run()));
}

fn print_best(label: &str, rounds: impl Iterator<Item = Usage>) {
    let best = rounds.min_by(|left, right| left.seconds.total_cmp(&right.seconds)).unwrap();
    println!("| {label} | {:.2} | {:.0} |", best.seconds, best.megabytes);
}

fn check(scratch: &Scratch, label: &str, source: &str) {
    report(&format!("`cargo check`, {label}"), || {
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
    let scratch = Scratch::with_features("mirrors", &["mirrors"]);
    let write_java = |members: &str| {
        scratch.write("Big.java", &format!("class Big {{ static final int BASE = 7; {members} }}"))
    };
    for (label, keys, suffix) in [
        ("not mirrored", "", ""),
        ("literal values", MIRRORED, ""),
        ("computed values", MIRRORED, " + 0"),
    ] {
        let (java, rust) = pair("Codes", 900, keys, suffix);
        write_java(&java);
        check(&scratch, &format!("900 constants, {label}"), &rust);
    }
    let (java, rust): (String, Vec<String>) =
        (0..40).map(|number| pair(&format!("E{number}"), 10, MIRRORED, "")).unzip();
    let method = |number: usize| {
        format!(
            "/** Number {number} of many. */ int method{number}(int a) {{ return a * {number} + \"text\".length(); }}\n"
        )
    };
    write_java(&(java + &(0..55_000).map(method).collect::<String>()));
    check(&scratch, "40 enums of a 5 MB source file", &rust.concat());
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

/// Every code has changed in Java.
fn updates() {
    let scratch = Scratch::with_features("update", &["mirrors"]);
    for (enums, constants) in [(1000, 5), (10_000, 5), (1, 50_000)] {
        let mut rust = String::new();
        for number in 0..enums {
            let name = format!("E{number}");
            let (java, item) = pair(
                &name,
                constants,
                &format!(r#"mirrors = "java/{name}.java", mirror_fields"#),
                "0",
            );
            scratch.write(&format!("java/{name}.java"), &java.replace("BASE", "7"));
            rust += &item;
        }
        report(&format!("`java-enum update`, {enums} × {constants} changed constants"), || {
            scratch.write("src/lib.rs", &rust);
            measure(java_enum().args(["update", "src/lib.rs"]).current_dir(&scratch.folder))
        });
    }
}

fn commands(folder: &Path) {
    let scratch = Scratch::with_features("commands", &["jar"]);
    let in_scratch = |mut command: Command, words: &[&str], inputs: &[&Path]| {
        command.args(words).args(inputs).current_dir(&scratch.folder);
        command
    };
    let ours = |words: &[&str], inputs: &[&Path]| in_scratch(java_enum(), words, inputs);
    let copies: Vec<String> = (0..10).map(|copy| format!("src/copy{copy}")).collect();
    for copy in &copies {
        measure(&mut ours(&["port", "--force", "--out", copy], &[folder]));
    }
    let first_copy = Path::new(&copies[0]);

    let mut unzip = Command::new("find");
    unzip.arg(folder).args(["-name", "*.jar", "-exec", "unzip", "-tq", "{}", ";"]);
    let mut rows = vec![
        ("`unzip -t` on each jar", unzip),
        ("`java-enum port`", ours(&["port"], &[folder])),
        ("`java-enum port`, the input ten times", ours(&["port"], &[folder; 10])),
        (
            "`java-enum update --check` on that port, in a crate with ten copies of it",
            ours(&["update", "--check"], &[first_copy]),
        ),
    ];
    if let Some(checkout) = baseline() {
        build_command(&checkout);
        rows.push((
            "the baseline's `port`",
            in_scratch(command_of(&checkout), &["port"], &[folder]),
        ));
    }
    // They take turns, so that a slow spell of the machine hits all.
    let rounds: Vec<Vec<Usage>> = (0..ROUNDS)
        .map(|_| rows.iter_mut().map(|(_, command)| measure(command)).collect())
        .collect();
    for (row, (label, _)) in rows.iter().enumerate() {
        print_best(label, rounds.iter().map(|round| round[row]));
    }
}

fn from_jar(jar: &Path) {
    let (plain, scratch) =
        (Scratch::with_features("mirrors", &["mirrors"]), Scratch::with_features("jar", &["jar"]));
    for (feature, scratch) in [("mirrors", &plain), ("jar", &scratch)] {
        report(&format!("A cold build with the feature `{feature}`"), || {
            scratch.clean();
            scratch.write("src/lib.rs", "");
            scratch.cargo(&["build"])
        });
    }
    let listing =
        String::from_utf8(java_enum().arg("list").arg(jar).output().unwrap().stdout).unwrap();
    let classes = listing.lines().filter_map(|line| line.split('\t').next());
    for (label, option) in [("not mirrored", Some("--no-mirrors")), ("mirrored", None)] {
        let patterns = classes.clone().take(100).flat_map(|class| ["--class", class]);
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
            &format!("100 of the large jar's enums, {label}"),
            &String::from_utf8(port.stdout).unwrap(),
        );
    }
}
