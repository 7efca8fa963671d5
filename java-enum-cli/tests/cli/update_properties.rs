//! `update` on seeded ports that were edited at random, and whose Java then changes at random.

use std::collections::HashMap;
use std::fs;

use fastrand::Rng;

use crate::consumer::Consumer;
use crate::update::update;

const ENUMS: usize = 300;
const NAMES: [&str; 8] = ["A", "B", "C", "D", "ÉTÉ", "F_1", "G", "H"];
const TEXTS: [&str; 5] = ["", "", "x", r#"\"//\\"#, "/* é"];

#[derive(Clone)]
struct Constant {
    name: &'static str,
    code: i32,
    text: &'static str,
}

/// Something that the user wrote, which is unique in the file.
struct Mark {
    text: String,
    enumeration: String,
    /// The constant whose removal may take it along.
    owner: Option<&'static str>,
}

struct Author {
    rng: Rng,
    marks: Vec<Mark>,
    enumeration: String,
    /// One in so many chances is taken.
    odds: u8,
}

fn pick<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.u32(..choices.len() as u32) as usize]
}

fn constant(rng: &mut Rng, name: &'static str) -> Constant {
    Constant { name, code: rng.i32(-1..2), text: pick(rng, &TEXTS) }
}

fn changed(rng: &mut Rng, old: &[Constant]) -> Vec<Constant> {
    let mut new = old.to_vec();
    for _ in 0..rng.u8(..4) {
        let name = pick(rng, &NAMES);
        let position = new.iter().position(|constant| constant.name == name);
        let taken = position.map(|position| new.remove(position));
        let place = rng.u32(..=new.len() as u32) as usize;
        match (taken, position, rng.u8(..3)) {
            (Some(_), _, 0) => {}
            (Some(moved), _, 1) => new.insert(place, moved),
            _ => new.insert(position.unwrap_or(place), constant(rng, name)),
        }
    }
    new
}

fn java(name: &str, constants: &[Constant]) -> String {
    let mut rows = String::new();
    for Constant { name, code, text } in constants {
        rows += &format!("/** Of Java. */ {name}({code}, \"{text}\"), ");
    }
    format!(
        "enum {name} {{ {rows}; final int code; final String text; {name}(int c, String t) {{ code = c; text = t; }}
        public String toString() {{ return code == 0 ? name() : text; }} }}\n"
    )
}

impl Author {
    /// Now and then, `pattern` with a new mark in place of its `@`.
    fn perhaps(&mut self, pattern: &str, owner: Option<&'static str>) -> String {
        if self.rng.u8(..self.odds) > 0 {
            return String::new();
        }
        let text = format!("7{:05}7", self.marks.len());
        self.marks.push(Mark { text: text.clone(), enumeration: self.enumeration.clone(), owner });
        pattern.replace('@', &text)
    }

    fn variant(&mut self, constant: &Constant, has_discriminants: bool, blank: &str) -> String {
        let Constant { name, code, text } = *constant;
        let owner = Some(name);
        let mut rust = self.perhaps("\n\n// @, a heading\n\n", None);
        for pattern in
            ["\n// @ \"\n", "/* @\n\n /* nested */ */ ", "\n/// @\n", "#[doc(alias = \"@\")] "]
        {
            rust += &self.perhaps(pattern, owner);
        }
        rust += &format!("#[java(args({code}{}, ", self.perhaps(" /* @ */", owner));
        rust += &format!("\"{text}\"{})", self.perhaps(", weight = @", owner));
        if code != 0 {
            rust += &format!(", display{} = \"{text}\"", self.perhaps(" /* @ */", owner));
        }
        rust += &format!("{})]{blank}{name}", self.perhaps(", alias = \"@\"", owner));
        if has_discriminants {
            rust += &self.perhaps(" = @", owner);
        }
        rust + "," + &self.perhaps(" // @\n", owner) + blank
    }

    fn port(&mut self, constants: &[Constant]) -> String {
        let blank = pick(&mut self.rng, &["\n    ", "\n    ", " "]);
        let has_discriminants = self.rng.u8(..4) == 0;
        let variants: String = constants
            .iter()
            .map(|constant| self.variant(constant, has_discriminants, blank))
            .collect();
        format!(
            r#"#[derive(Clone, Copy, java_enum::JavaEnum)]
#[java(fields(code: i32, text: &'static str, weight: u32 = 0), mirrors = "E.java")]
#[java(mirror_fields(code, text, to_string = "toString()"))]
pub enum {} {{{blank}{variants}}}
"#,
            self.enumeration
        )
    }
}

/// Each enum's text, by its name.
fn by_name(rust: &str) -> HashMap<&str, &str> {
    let parts = rust.split("#[derive").skip(1);
    parts
        .map(|part| (part.split_once("pub enum ").unwrap().1.split_once(' ').unwrap().0, part))
        .collect()
}

#[test]
fn nothing_of_the_users_is_lost_without_a_word() {
    let mut author =
        Author { rng: Rng::with_seed(1), marks: Vec::new(), enumeration: String::new(), odds: 1 };
    let mut before = String::new();
    let mut new_java = String::new();
    for number in 0..ENUMS {
        let rng = &mut author.rng;
        let names: Vec<_> = NAMES.into_iter().filter(|_| rng.u8(..4) > 0).collect();
        let old: Vec<Constant> = names.into_iter().map(|name| constant(rng, name)).collect();
        author.odds = pick(rng, &[4, 30]);
        author.enumeration = format!("E{number}");
        new_java += &java(&author.enumeration, &changed(rng, &old));
        before += &author.port(&old);
    }
    let consumer = Consumer::new("updated").with_features(&["mirrors"]);
    consumer.write("E.java", new_java).write("src/lib.rs", &before);

    let (after, outcome) = update(&consumer.path(""), &[]);
    let said = |enumeration: &str| {
        outcome.stderr.lines().find(|line| line.contains(&format!(": `{enumeration}`: ")))
    };
    let (old_texts, new_texts) = (by_name(&before), by_name(&after));
    for Mark { text, enumeration, owner } in &author.marks {
        let removed =
            said(enumeration).and_then(|line| line.split_once("removed ")?.1.split(';').next());
        let is_excused = owner
            .zip(removed)
            .is_some_and(|(owner, removed)| removed.contains(&format!("`{owner}`")));
        assert!(
            new_texts[enumeration.as_str()].contains(text) || is_excused,
            "{text} of {enumeration} is lost"
        );
    }

    // An enum is either skipped and untouched, or matches Java by the derive's own check.
    let mut updated =
        "#![allow(nonstandard_style, uncommon_codepoints, mixed_script_confusables)]\n".to_owned();
    let mut skipped = 0;
    for (name, text) in new_texts {
        if said(name).is_some_and(|line| line.starts_with("error")) {
            assert!(
                said(name).unwrap().contains("is skipped") && !said(name).unwrap().contains("bug"),
                "{:?}",
                said(name)
            );
            assert_eq!(text, old_texts[name]);
            skipped += 1;
        } else {
            updated += &format!("#[derive{text}");
        }
    }
    assert!((1..ENUMS / 2).contains(&skipped), "{skipped} are skipped");
    fs::write(consumer.path("src/lib.rs"), &updated).unwrap();
    let (unchanged, outcome) = update(&consumer.path(""), &[]);
    assert_eq!((unchanged, outcome.status), (updated, 0));
    assert_eq!(consumer.cargo("check"), Ok(String::new()));
}
