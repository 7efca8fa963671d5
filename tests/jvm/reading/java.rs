//! Java enums with one finder each, which may be a `@JsonCreator`, and what a JVM says of them.

use std::collections::HashMap;
use std::fmt::{self, Display, Formatter};
use std::path::Path;
use std::{env, fs};

use fastrand::Rng;

use crate::jdk;

pub(super) const NAMES: [&str; 4] = ["LOW", "HIGH", "NONE", "OTHER"];
const LABELS: [&str; 4] = ["bottom", "top", "nil", "rest"];
const OLD_LABEL: &str = "old";
pub(super) const UNKNOWN_LABEL: &str = "zzz";
const UNKNOWN_CODE: i32 = 40;

/// For each enum, it prints a line of what Jackson writes, and a line of the ordinals that are found.
const MAIN: &str = r#"
    static final ObjectMapper JACKSON = new ObjectMapper();

    static <K> void ask(Enum<?>[] constants, Find<K> find, K[] keys) throws Exception {
        for (var constant : constants) System.out.print(JACKSON.writeValueAsString(constant) + " ");
        System.out.println();
        for (K key : keys) {
            Object found;
            try { found = find.apply(key); } catch (Exception refused) { found = null; }
            System.out.print(found == null ? "- " : ((Enum<?>) found).ordinal() + " ");
        }
        System.out.println();
    }

    interface Find<K> { Object apply(K key) throws Exception; }
"#;

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Key {
    Code(i32),
    Text(String),
}

pub(super) struct Java {
    pub name: String,
    pub is_json: bool,
    pub takes_text: bool,
    /// The key of each constant, and then perhaps an old key of the first.
    keys: Vec<Key>,
    pub constants: usize,
    has_json_value: bool,
    ignores_case: bool,
    /// The statement for any other key.
    otherwise: String,
}

/// Constants go by their ordinals.
pub(super) struct Answers {
    pub written: Vec<Key>,
    found: HashMap<Key, Option<usize>>,
    pub otherwise: Option<usize>,
    pub ignores_case: bool,
}

impl Key {
    pub(super) fn text(text: &str) -> Self {
        Self::Text(text.to_owned())
    }

    /// In lower case, in upper case, and with a capital.
    pub(super) fn spellings(&self) -> Vec<Self> {
        let Self::Text(text) = self else { return vec![self.clone()] };
        let (lower, upper) = (text.to_lowercase(), text.to_uppercase());
        let capitalised = format!("{}{}", &upper[..1], &lower[1..]);
        [lower, upper, capitalised].map(Self::Text).into()
    }
}

/// As Java, Rust and JSON all spell it.
impl Display for Key {
    fn fmt(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Code(code) => write!(formatter, "{code}"),
            Self::Text(text) => write!(formatter, "{text:?}"),
        }
    }
}

impl Java {
    pub(super) fn new(number: usize, rng: &mut Rng) -> Self {
        let constants = rng.u8(2..=4).into();
        let takes_text = rng.u8(..5) < 3;
        let mut keys = Vec::new();
        if takes_text {
            let words = if rng.bool() { NAMES } else { LABELS };
            for word in &words[..constants] {
                keys.push(Key::Text(word.to_lowercase()));
            }
            keys.push(Key::text(OLD_LABEL));
        } else {
            keys.extend((-3..20).map(Key::Code));
            rng.shuffle(&mut keys);
        }
        keys.truncate(constants + usize::from(rng.bool()));

        let otherwise = match rng.u8(..4) {
            0 => "return null".to_owned(),
            1 => "throw new IllegalArgumentException()".to_owned(),
            _ => format!("return {}", NAMES[constants - 1]),
        };
        Self {
            name: format!("E{number}"),
            is_json: rng.u8(..5) < 3,
            takes_text,
            keys,
            constants,
            has_json_value: !takes_text || rng.u8(..4) > 0,
            ignores_case: rng.bool(),
            otherwise,
        }
    }

    /// All that are asked about.
    pub(super) fn keys(&self) -> Vec<Key> {
        if !self.takes_text {
            return (-5..=UNKNOWN_CODE).map(Key::Code).collect();
        }
        let words = NAMES.into_iter().chain(LABELS).chain([OLD_LABEL, UNKNOWN_LABEL]);
        words.flat_map(|word| Key::text(word).spellings()).collect()
    }

    fn key_type(&self) -> &str {
        if self.takes_text { "String" } else { "int" }
    }

    pub(super) fn source(&self) -> String {
        let Self { name, otherwise, .. } = self;
        let ty = self.key_type();
        let is = |other: &dyn Display| match (self.takes_text, self.ignores_case) {
            (false, _) => format!("key == {other}"),
            (true, false) => format!("key.equals({other})"),
            (true, true) => format!("key.equalsIgnoreCase({other})"),
        };

        let mut constants = String::new();
        for (name, key) in NAMES[..self.constants].iter().zip(&self.keys) {
            constants += &format!("{name}({key}), ");
        }
        let json_value = if self.has_json_value { "@JsonValue" } else { "" };
        let creator = if self.is_json { "@JsonCreator" } else { "" };
        let is_its_key = is(&"each.value");
        let old_key = match self.keys.get(self.constants) {
            Some(key) => format!("if ({}) return LOW;", is(key)),
            None => String::new(),
        };
        format!(
            "public enum {name} {{
                {constants};
                {json_value} final {ty} value;
                {name}({ty} value) {{ this.value = value; }}
                {creator} static {name} of({ty} key) {{
                    for ({name} each : values()) if ({is_its_key}) return each;
                    {old_key} {otherwise};
                }}
            }}\n"
        )
    }

    fn question(&self) -> String {
        let name = &self.name;
        let find = if self.is_json {
            format!("key -> JACKSON.readValue(JACKSON.writeValueAsString(key), {name}.class)")
        } else {
            format!("{name}::of")
        };
        let ty = if self.takes_text { "String" } else { "Integer" };
        let keys = Vec::from_iter(self.keys().iter().map(Key::to_string)).join(", ");
        format!("ask({name}.values(), {find}, new {ty}[] {{ {keys} }});\n")
    }
}

pub(super) fn source(enums: &[Java]) -> String {
    let declarations = String::from_iter(enums.iter().map(Java::source));
    let questions = String::from_iter(enums.iter().map(Java::question));
    format!(
        "import com.fasterxml.jackson.annotation.*;
        import com.fasterxml.jackson.databind.ObjectMapper;
        public class Reading {{
            {declarations} {MAIN}
            public static void main(String[] arguments) throws Exception {{ {questions} }}
        }}"
    )
}

pub(super) fn ask(source: &str, enums: &[Java]) -> Vec<Answers> {
    let jars = env::var("JACKSON").expect("JACKSON is a class path");
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join("Reading.java");
    fs::write(&path, source).unwrap();
    let classes = jdk::compile("reading", &["-cp", &jars], &[path]);
    let output = jdk::run(format!("{}:{jars}", classes.display()), "Reading", &[]);

    let lines = Vec::from_iter(output.lines());
    assert_eq!(lines.len(), 2 * enums.len(), "{output}");
    let mut answers = Vec::new();
    for (java, pair) in enums.iter().zip(lines.chunks(2)) {
        answers.push(Answers::parse(java, pair[0], pair[1]));
    }
    answers
}

impl Answers {
    fn parse(java: &Java, written_line: &str, found_line: &str) -> Self {
        let mut written = Vec::new();
        for json in written_line.split_whitespace() {
            written.push(json.parse().map_or(Key::text(json.trim_matches('"')), Key::Code));
        }
        let ordinals = found_line.split_whitespace().map(|ordinal| ordinal.parse().ok());
        let found = HashMap::from_iter(java.keys().into_iter().zip(ordinals));

        let unknown = java.keys().pop().unwrap();
        let otherwise = found[&unknown];
        let is_alike = |key: &Key| key.spellings().iter().all(|other| found[other] == found[key]);
        let ignores_case = java.takes_text && found.keys().all(is_alike);
        Self { written, found, otherwise, ignores_case }
    }

    pub(super) fn of(&self, key: &Key) -> Option<usize> {
        self.found[key]
    }

    pub(super) fn reads_back(&self) -> bool {
        self.written.iter().zip(0..).all(|(key, constant)| self.of(key) == Some(constant))
    }
}
