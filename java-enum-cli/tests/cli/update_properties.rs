//! `update` on seeded enums in any layout, whose Java is edited at random.

use std::collections::HashMap;
use std::fs;

use fastrand::Rng;

use crate::consumer::Consumer;
use crate::run;

const ENUMS: usize = 150;
const NAMES: [&str; 8] = ["A", "B", "C", "D", "ÉTÉ", "F_1", "G", "H"];

struct Constant {
    name: &'static str,
    code: i32,
    text: &'static str,
}

fn constants(rng: &mut Rng) -> Vec<Constant> {
    let mut names = NAMES.to_vec();
    names.retain(|_| rng.u8(..4) > 0);
    for _ in 0..rng.u8(..3).min(names.len() as u8) {
        let [from, to] = [(); 2].map(|()| rng.u32(..names.len() as u32) as usize);
        names.swap(from, to);
    }
    let texts = ["", "", "x", r#"\"//\\"#, "/* é"];
    names
        .into_iter()
        .map(|name| Constant { name, code: rng.i32(-1..2), text: texts[rng.u8(..5) as usize] })
        .collect()
}

fn java(name: &str, constants: &[Constant]) -> String {
    let rows: String = constants
        .iter()
        .map(|own| format!("/** Of Java. */ {}({}, \"{}\"), ", own.name, own.code, own.text))
        .collect();
    format!(
        "enum {name} {{ {rows}; final int code; final String text; {name}(int c, String t) {{ code = c; text = t; }}
        public String toString() {{ return code == 0 ? name() : text; }} }}\n"
    )
}

/// Writes blanks and numbered comments between any two tokens.
struct Layout<'a> {
    rng: &'a mut Rng,
    comments: &'a mut usize,
    is_on_lines: bool,
}

impl Layout<'_> {
    fn gap(&mut self, usual: &str) -> String {
        *self.comments += 1;
        match (self.rng.u8(..16), *self.comments) {
            (0, number) => format!(" /* <{number}> */{usual}"),
            (1, number) => format!(" // <{number}>, \"\n{usual}"),
            (2, number) => format!("{usual}/* <{number}>\n\n /* nested */ */ "),
            (3, _) => format!("\n{usual}"),
            _ => usual.to_owned(),
        }
    }

    fn variant(&mut self, Constant { name, code, text }: &Constant) -> String {
        let line = if self.is_on_lines { "\n    " } else { " " };
        let text_argument = if text.is_empty() {
            String::new()
        } else {
            format!(",{}text = \"{text}\"", self.gap(" "))
        };
        let display = if *code == 0 {
            String::new()
        } else {
            format!(",{}display ={}\"{text}\"", self.gap(" "), self.gap(" "))
        };
        let doc = if self.rng.bool() { "/// Ours.\n    " } else { "" };
        let [before, inside, between, after] = [line, "", line, ""].map(|usual| self.gap(usual));
        format!(
            "{before}{doc}#[java(args({code}{inside}{text_argument}){display})]{between}{name}{after}"
        )
    }

    fn rust(&mut self, name: &str, constants: &[Constant]) -> String {
        let variants: Vec<String> = constants.iter().map(|own| self.variant(own)).collect();
        let comma = if !variants.is_empty() && self.rng.bool() { "," } else { "" };
        format!(
            "#[derive(Clone, Copy, java_enum::JavaEnum)]
#[java(mirrors = \"All.java\", fields(code: i32, text: &'static str = \"\"))]
#[java(mirror_fields, mirror_fields(to_string = \"toString()\"))]
pub enum {name} {{{}{comma}{}}}\n",
            variants.join(","),
            self.gap(if self.is_on_lines { "\n" } else { " " })
        )
    }
}

fn comment_numbers(rust: &str) -> HashMap<&str, usize> {
    let mut counts = HashMap::new();
    rust.split('<')
        .skip(1)
        .filter_map(|rest| rest.split_once('>'))
        .for_each(|(number, _)| *counts.entry(number).or_default() += 1);
    counts
}

#[test]
fn the_comparison_passes_every_comment_survives_and_a_second_run_changes_nothing() {
    let (mut rng, mut comments) = (Rng::with_seed(1), 0);
    let (mut rust, mut all_java) = ("#![allow(non_camel_case_types)]\n".to_owned(), String::new());
    for name in (0..ENUMS).map(|number| format!("E{number}")) {
        let (old, new, is_on_lines) = (constants(&mut rng), constants(&mut rng), rng.bool());
        rust += &Layout { rng: &mut rng, comments: &mut comments, is_on_lines }.rust(&name, &old);
        all_java += &java(&name, &new);
    }
    let consumer = Consumer::new("updated").with_features(&["mirrors"]);
    consumer.write("All.java", all_java);
    for rust in [rust.replace('\n', "\r\n"), rust] {
        let outcome = run(&consumer.write("src/lib.rs", &rust).path(""), &["update"]);
        let updated = fs::read_to_string(consumer.path("src/lib.rs")).unwrap();
        assert_eq!(outcome.status, 0, "{}", outcome.stderr);
        let (before, after) = (comment_numbers(&rust), comment_numbers(&updated));
        assert_eq!(
            Vec::from_iter(before.iter().filter(|&(own, count)| after.get(own) != Some(count))),
            []
        );
        assert_eq!(
            updated.matches("\r\n").count(),
            if rust.contains('\r') { updated.matches('\n').count() } else { 0 }
        );
        assert_eq!(run(&consumer.path(""), &["update", "--check"]).status, 0);
    }
    assert_eq!(consumer.cargo("check"), Ok(String::new()));
}
