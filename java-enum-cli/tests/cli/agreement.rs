//! Success means agreement, on seeded Java that changes at random between two releases.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use fastrand::Rng;

use crate::consumer::Consumer;
use crate::run;

const ENUMS: usize = 120;

// What is skipped, refused or not ported agrees with anything, so each test has a floor.
const LEAST_UPDATED: usize = 80;
const MOST_REFUSED: i32 = 8;
const LEAST_COMPARED: [(&str, usize); 7] = [
    ("name", 80),
    ("getCode()", 80),
    ("isBig()", 80),
    ("getLabel()", 10),
    ("forCode", 60),
    ("written", 70),
    ("read", 70),
];

const NAMES: [&str; 6] = ["LOW", "HIGH", "NONE", "KIND_A", "X_1", "OTHER"];
const TEXTS: [&str; 6] = ["a", "b", "old", "Mixed", "c d", "low"];
const SERDE: &str = "serde_json = \"1\"\n";

#[derive(Clone)]
struct Constant {
    name: &'static str,
    code: i64,
    label: String,
}

#[derive(Clone)]
struct Java {
    constants: Vec<Constant>,
    /// Which form each of `toString`, `forCode` and the JSON takes.
    forms: [u8; 3],
    /// A text that finds the constant at some position.
    alias: (&'static str, usize),
    fallback: Option<usize>,
    limit: i64,
}

fn pick<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.u32(..choices.len() as u32) as usize]
}

impl Constant {
    fn new(rng: &mut Rng, name: &'static str) -> Self {
        let code = if rng.u8(..30) == 0 { 1 << 40 } else { rng.i64(0..40) };
        Self { name, code, label: format!("{}{}", pick(rng, &TEXTS), rng.u8(..9)) }
    }
}

impl Java {
    fn new(rng: &mut Rng) -> Self {
        let mut constants = vec![Constant::new(rng, NAMES[0])];
        for name in &NAMES[1..] {
            if rng.bool() {
                constants.push(Constant::new(rng, name));
            }
        }
        let forms = [rng.u8(..3), rng.u8(..3), rng.u8(..6)];
        Self { constants, forms, alias: ("old", 0), fallback: None, limit: 20 }.changed(rng)
    }

    fn changed(mut self, rng: &mut Rng) -> Self {
        for _ in 0..rng.u8(1..4) {
            let place = rng.u32(..self.constants.len() as u32) as usize;
            let name = pick(rng, &NAMES);
            let is_new = self.constants.iter().all(|constant| constant.name != name);
            match rng.u8(..9) {
                0 | 1 if is_new => self.constants.insert(place, Constant::new(rng, name)),
                2 if self.constants.len() > 1 => _ = self.constants.remove(place),
                3 => self.constants.swap(0, place),
                4 => self.constants[place] = Constant::new(rng, self.constants[place].name),
                5 => self.alias = (pick(rng, &TEXTS), place),
                6 => self.fallback = pick(rng, &[None, Some(place)]),
                7 => self.forms = [rng.u8(..3), self.forms[1], rng.u8(..6)],
                _ => self.limit = rng.i64(0..40),
            }
        }
        self
    }

    fn name_at(&self, position: usize) -> &str {
        self.constants[position % self.constants.len()].name
    }

    fn source(&self, name: &str, held: &str) -> String {
        let (alias, owner) = (self.alias.0, self.name_at(self.alias.1));
        let otherwise = self.fallback.map_or("null", |position| self.name_at(position));
        let [to_string, finder, json] = self.forms;

        let mut text = format!("enum {name} {{ ");
        for Constant { name, code, label } in &self.constants {
            match json {
                1 => text += &format!("@JsonProperty({label:?}) "),
                2 if *name == owner => text += &format!("@JsonAlias({alias:?}) "),
                _ => {}
            }
            text += &format!("{name}({code}L, {label:?}), ");
        }
        text += &format!(
            "; final long code; final String label; {held}
            {name}(long code, String label) {{ this.code = code; this.label = label; }}
            long getCode() {{ return code; }} boolean isBig() {{ return code > {}; }}",
            self.limit
        );

        text += match to_string {
            0 => "",
            1 => "public String toString() { return label; }",
            _ => "public String toString() { return code > 20 ? name() : label + code; }",
        };
        if finder > 0 {
            let otherwise = if finder == 1 { "null" } else { otherwise };
            text += &format!(
                "static {name} forCode(long code) {{
                    for ({name} each : values()) if (each.code == code) return each;
                    return {otherwise}; }}"
            );
        }
        let equals = match json {
            3 => "equals",
            4 => "equalsIgnoreCase",
            5 => return text + "@JsonValue String getLabel() { return label; } }\n",
            _ => return text + "}\n",
        };
        text + &format!(
            "@JsonCreator static {name} parse(String text) {{
                for ({name} each : values()) if (each.name().{equals}(text)) return each;
                return text.{equals}({alias:?}) ? {owner} : {otherwise}; }} }}\n"
        )
    }

    /// As someone would type it, with Java's codes or with numbers of their own.
    fn mirror(&self, name: &str, rng: &mut Rng) -> String {
        let codes: BTreeSet<i64> = self.constants.iter().map(|constant| constant.code).collect();
        let has_codes = codes.len() == self.constants.len() && rng.bool();
        let has_repr = rng.bool();
        let mut text = "#[derive(java_enum::JavaMirror)]\n".to_owned();
        text += if has_repr { "#[repr(i64)]\n" } else { "" };
        text += &format!("#[java(mirrors = \"old/All.java\", mirror_order = {})]\n", rng.bool());
        if has_codes {
            text += "#[java(mirror_fields(discriminant = \"code\"))]\n";
        }
        text += &format!("pub enum {name} {{\n");
        for Constant { name, code, .. } in &self.constants {
            text += &if has_codes { format!("{name} = {code},\n") } else { format!("{name},\n") };
        }
        let next_code = self.constants[self.constants.len() - 1].code + 1;
        if (!has_codes || has_repr && !codes.contains(&next_code)) && rng.bool() {
            text += "#[java(mirrors = false)] Unknown(u8),\n";
        }
        text + "}\n"
    }
}

/// A crate with `old/All.java` and `new/All.java`. Every third enum holds the one before it.
fn two_releases(name: &str, seed: u64) -> (Consumer, Vec<Java>) {
    let mut rng = Rng::with_seed(seed);
    let old: Vec<Java> = (0..ENUMS).map(|_| Java::new(&mut rng)).collect();
    let new: Vec<Java> = old.iter().map(|java| java.clone().changed(&mut rng)).collect();

    let consumer = Consumer::new(name).with_features(&["mirrors", "serde"]);
    let manifest = fs::read_to_string(consumer.path("Cargo.toml")).unwrap();
    consumer.write("Cargo.toml", manifest + SERDE);
    for (folder, release) in [("old", &old), ("new", &new)] {
        let mut source = "import com.fasterxml.jackson.annotation.*;\n".to_owned();
        for (number, java) in release.iter().enumerate() {
            let mut held = String::new();
            if number % 3 == 2 {
                let constant = release[number - 1].name_at(0);
                held = format!("final E{0} held = E{0}.{constant};", number - 1);
            }
            source += &java.source(&format!("E{number}"), &held);
        }
        consumer.write(&format!("{folder}/All.java"), source);
    }
    (consumer, old)
}

/// Each enum's text, by its number.
fn by_number(rust: &str) -> BTreeMap<usize, String> {
    let mut enums = BTreeMap::new();
    for part in rust.split("#[derive").skip(1) {
        let number = part.split_once("pub enum E").unwrap().1.split_once(' ').unwrap().0;
        enums.insert(number.parse().unwrap(), format!("#[derive{part}"));
    }
    enums
}

/// Updates a file to the new release. Returns the enums of which no error was reported.
fn updated(consumer: &Consumer, rust: &str) -> BTreeMap<usize, String> {
    consumer.write("src/old.rs", rust);
    let outcome = run(&consumer.path(""), &["update", "src/old.rs", "--to", "new"]);
    assert!(!outcome.stderr.contains("bug in"), "{}", outcome.stderr);

    let mut enums = by_number(&fs::read_to_string(consumer.path("src/old.rs")).unwrap());
    for line in outcome.stderr.lines().filter(|line| line.starts_with("error")) {
        let number: usize = line.split('`').nth(1).unwrap()[1..].parse().unwrap();
        enums.remove(&number);
        if number % 3 == 1 {
            enums.remove(&(number + 1));
        }
    }
    assert!(enums.len() >= LEAST_UPDATED, "{}", outcome.stderr);
    enums
}

/// The function that a port has for one of Java's members.
fn function_for<'a>(rust: &'a str, member: &str) -> Option<&'a str> {
    rust.split_once(&format!(" = {member:?}"))?.0.rsplit(['(', ' ']).next()
}

/// An expression for each answer of the enum at `path`.
fn questions(path: &str, rust: &str) -> BTreeMap<&'static str, String> {
    let each = |answer: &str| format!("{path}::values().iter().map(|c| show({answer}))");
    let mut questions = BTreeMap::from([("name", each("(c.name(), c.to_string())"))]);
    for method in ["getCode()", "isBig()", "getLabel()"] {
        if let Some(getter) = function_for(rust, method) {
            questions.insert(method, each(&format!("c.{getter}()")));
        }
    }
    if let Some(lookup) = function_for(rust, "forCode") {
        questions.insert("forCode", format!("(0..40).map(|key| show({path}::{lookup}(key)))"));
    }
    if rust.contains("mirror_json") {
        questions.insert("written", each("serde_json::to_string(c).ok()"));
        let read = format!("serde_json::from_str::<{path}>(&show(text)).ok()");
        questions.insert("read", format!("TEXTS.iter().map(|text| show({read}))"));
    }
    questions
}

#[test]
fn an_updated_port_answers_as_a_new_one() {
    let (consumer, _) = two_releases("agreeing", 1);
    let port = |folder| run(&consumer.path(""), &["port", folder, "--json", "jackson2"]).stdout;
    let new_port = port("new");
    let new = by_number(&new_port);
    let updated = updated(&consumer, &port("old"));

    let mut checks = String::new();
    let mut compared = BTreeMap::new();
    for (number, rust) in &updated {
        let of_new = questions(&format!("new::E{number}"), &new[number]);
        for (member, old) in questions(&format!("old::E{number}"), rust) {
            if let Some(new) = of_new.get(member) {
                checks += &format!("same(\"E{number} {member}\", &mut {old}, &mut {new});\n");
                *compared.entry(member).or_insert(0) += 1;
            }
        }
    }
    for (member, floor) in LEAST_COMPARED {
        let count = compared.get(member).copied().unwrap_or(0);
        assert!(count >= floor, "`{member}` is compared for only {count} enums");
    }

    let mut texts = Vec::from_iter(NAMES.into_iter().chain(TEXTS).map(str::to_owned));
    texts.extend(TEXTS.iter().flat_map(|text| (0..9).map(move |digit| format!("{text}{digit}"))));
    let program = format!(
        r#"#![allow(dead_code)]
        mod old; mod new;
        const TEXTS: &[&str] = &{texts:?};
        fn show(answer: impl std::fmt::Debug) -> String {{ format!("{{answer:?}}") }}
        type Answers<'a> = &'a mut dyn Iterator<Item = String>;
        fn same<'a>(what: &str, old: Answers<'a>, new: Answers<'a>) {{
            let [old, new] = [old, new].map(|all| all.map(|one| one.replace("Some(", "").replace(')', "")));
            if !old.eq(new) {{ println!("{{what}}"); }}
        }}
        fn main() {{ {checks} }}"#
    );
    let old_port =
        "use java_enum::JavaEnum;\n".to_owned() + &String::from_iter(updated.into_values());
    consumer.write("src/old.rs", old_port).write("src/new.rs", new_port);
    assert_eq!(consumer.write("src/main.rs", program).cargo("run"), Ok(String::new()));
}

#[test]
fn an_updated_mirror_compiles() {
    let (consumer, old) = two_releases("agreeing_mirrors", 2);
    let mut rng = Rng::with_seed(2);
    let mut rust = String::new();
    for (number, java) in old.iter().enumerate() {
        rust += &java.mirror(&format!("E{number}"), &mut rng);
    }
    let updated = String::from_iter(updated(&consumer, &rust).into_values());
    consumer.write("src/lib.rs", format!("#![allow(nonstandard_style)]\n{updated}"));
    assert_eq!(consumer.cargo("check"), Ok(String::new()));
}

#[test]
fn a_port_that_was_added_to_compiles() {
    let (consumer, _) = two_releases("agreeing_additions", 3);
    let port = |java: &str, selection: &[&str]| {
        let arguments = ["port", java, "--json", "jackson2", "--out", "src/port"];
        run(&consumer.path(""), &[&arguments, selection].concat())
    };
    let held: Vec<String> =
        (1..ENUMS).step_by(3).map(|number| format!("--class=E{number}")).collect();
    let held: Vec<&str> = held.iter().map(String::as_str).collect();
    assert_eq!(port("old", &held).status, 0);

    let mut refused = 0;
    for number in (2..ENUMS).step_by(3) {
        let outcome = port("new", &["--class", &format!("E{number}")]);
        assert!(outcome.status == 0 || outcome.stderr.contains("can't hold"), "{}", outcome.stderr);
        refused += outcome.status;
    }
    assert!((1..=MOST_REFUSED).contains(&refused), "{refused} additions are refused");
    assert_eq!(consumer.write("src/lib.rs", "pub mod port;").cargo("check"), Ok(String::new()));
}
