//! A reader as a user would write it, under either derive. Variants go by Java's ordinals.

use fastrand::Rng;

use super::java::{Answers, Java, Key, NAMES, UNKNOWN_LABEL};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Derive {
    JavaEnum,
    JavaMirror,
}

#[derive(Clone, Copy)]
pub(super) enum Mistake {
    WrongArm,
    MissingArm,
    SurplusArm,
    OtherDefault,
    OtherSpelling,
    OtherCase,
}

pub(super) const MISTAKES: [Mistake; 6] = [
    Mistake::WrongArm,
    Mistake::MissingArm,
    Mistake::SurplusArm,
    Mistake::OtherDefault,
    Mistake::OtherSpelling,
    Mistake::OtherCase,
];

#[derive(Clone)]
pub(super) struct Reader<'a> {
    derive: Derive,
    pub java: &'a Java,
    pub answers: &'a Answers,
    arms: Vec<(Key, usize)>,
    ignores_case: bool,
    default: Option<usize>,
    /// The variant that has the key `fallback`.
    pub fallback: Option<usize>,
    pub left_out: Option<usize>,
    /// Whether it has `Serialize`.
    pub writes: bool,
    pub written: Vec<Key>,
}

fn pick<T: Clone>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.u32(..choices.len() as u32) as usize].clone()
}

impl<'a> Reader<'a> {
    pub(super) fn right(
        derive: Derive,
        java: &'a Java,
        answers: &'a Answers,
        rng: &mut Rng,
    ) -> Self {
        let is_mirror = derive == Derive::JavaMirror;
        let left_out =
            Some(usize::from(rng.u8(..8))).filter(|&one| is_mirror && one < java.constants);
        let mut reader = Self {
            derive,
            java,
            answers,
            arms: Vec::new(),
            ignores_case: answers.ignores_case,
            default: answers.otherwise.filter(|&default| Some(default) != left_out),
            fallback: None,
            left_out,
            writes: !is_mirror || rng.bool(),
            written: answers.written.clone(),
        };

        if java.is_json {
            for variant in reader.variants() {
                reader.arms.push((answers.written[variant].clone(), variant));
            }
        }
        for key in java.keys() {
            let Some(variant) = answers.of(&key) else { continue };
            if reader.read(&key) == Some(variant) || Some(variant) == left_out {
                continue;
            }
            if reader.has_only_written_arms() {
                reader.default = None;
            } else if reader.arm(&key).is_none() {
                reader.arms.push((key, variant));
            }
        }
        // JSON may be read more strictly than Java does.
        if java.is_json && rng.u8(..3) == 0 {
            (reader.default, reader.ignores_case) = (None, false);
        }
        reader.mark_default(false);
        reader
    }

    /// `serde = code` takes no aliases.
    fn has_only_written_arms(&self) -> bool {
        self.derive == Derive::JavaEnum && self.java.is_json && !self.java.takes_text
    }

    /// Under `JavaEnum`, a default is `fallback` for serde, and `or` for a look-up.
    fn mark_default(&mut self, is_marked_in_a_mirror: bool) {
        let is_marked = match self.derive {
            Derive::JavaEnum => self.java.is_json,
            Derive::JavaMirror => is_marked_in_a_mirror,
        };
        self.fallback = self.default.filter(|_| is_marked);
    }

    /// `None` if the derive has no way to say it.
    pub(super) fn with(&self, mistake: Mistake, rng: &mut Rng) -> Option<Self> {
        let mut reader = self.clone();
        let variant = pick(rng, &self.variants());
        // The later arms are those that are only read.
        let arm = self.arms.len().checked_sub(rng.u8(1..=2).into());
        match mistake {
            Mistake::WrongArm => reader.arms[arm?].1 = variant,
            Mistake::MissingArm => _ = reader.arms.remove(arm?),
            Mistake::SurplusArm => {
                let key = self.surplus_key(variant, rng);
                if self.arm(&key).is_some() {
                    return None;
                }
                reader.arms.push((key, variant));
            }
            Mistake::OtherDefault => {
                reader.default = Some(variant).filter(|_| self.default != Some(variant));
                reader.mark_default(rng.bool());
            }
            Mistake::OtherSpelling if self.java.takes_text => {
                let (key, variant) = &self.arms[arm?];
                let spelling = pick(rng, &key.spellings());
                if self.written[*variant] == *key {
                    reader.written[*variant] = spelling.clone();
                }
                reader.arms[arm?].0 = spelling;
            }
            Mistake::OtherCase if self.java.takes_text => reader.ignores_case ^= true,
            Mistake::OtherSpelling | Mistake::OtherCase => return None,
        }
        reader.can_be_written().then_some(reader)
    }

    /// The test of a `JavaMirror` can't guess just any text, but it tries the constants' names.
    fn surplus_key(&self, variant: usize, rng: &mut Rng) -> Key {
        match (self.java.takes_text, self.derive, self.left_out) {
            (_, _, Some(left_out)) if self.java.is_json => self.written[left_out].clone(),
            (false, ..) => pick(rng, &self.java.keys()),
            (true, Derive::JavaMirror, _) => Key::text(pick(rng, &NAMES[..self.java.constants])),
            (true, Derive::JavaEnum, _) => Key::text(pick(rng, &[NAMES[variant], UNKNOWN_LABEL])),
        }
    }

    fn can_be_written(&self) -> bool {
        if self.derive == Derive::JavaMirror {
            return true;
        }
        for (position, (key, variant)) in self.arms.iter().enumerate() {
            let is_repeated =
                self.arms[..position].iter().any(|(other, _)| self.is_same(key, other));
            let named = NAMES.iter().position(|name| self.is_same(key, &Key::text(name)));
            let is_anothers_name = self.java.is_json && named.is_some_and(|one| one != *variant);
            if is_repeated || is_anothers_name {
                return false;
            }
        }
        let reads_its_own = |variant: usize| self.arm(&self.written[variant]) == Some(variant);
        let has_aliases = self.arms.len() > self.java.constants;
        !self.java.is_json
            || self.variants().into_iter().all(reads_its_own)
                && !(has_aliases && self.has_only_written_arms())
    }

    pub(super) fn variants(&self) -> Vec<usize> {
        (0..self.java.constants).filter(|&constant| Some(constant) != self.left_out).collect()
    }

    fn is_same(&self, key: &Key, other: &Key) -> bool {
        key == other || self.ignores_case && key.spellings().contains(other)
    }

    fn arm(&self, key: &Key) -> Option<usize> {
        let (_, variant) = self.arms.iter().find(|(other, _)| self.is_same(key, other))?;
        Some(*variant)
    }

    pub(super) fn read(&self, key: &Key) -> Option<usize> {
        self.arm(key).or(self.default)
    }

    pub(super) fn source(&self, name: &str) -> String {
        let mut keys =
            format!("class = \"Reading${}\", mirrors = \"Reading.java\", ", self.java.name);
        keys += if self.java.is_json {
            "mirror_json = \"jackson2\""
        } else {
            "mirror_lookups(of = \"of\")"
        };
        if let Some(constant) = self.left_out {
            keys += &format!(", mirror_except({:?})", NAMES[constant]);
        }

        let mut variants = String::new();
        for variant in self.variants() {
            let mut keys = Vec::new();
            if self.derive == Derive::JavaEnum {
                keys = self.keys_of_variant(variant);
            }
            if self.fallback == Some(variant) {
                keys.push("fallback".to_owned());
            }
            variants += &format!("    #[java({})] {},\n", keys.join(", "), NAMES[variant]);
        }

        let (more_keys, impls) = match self.derive {
            Derive::JavaEnum => (self.keys_of_enum(), String::new()),
            Derive::JavaMirror => (String::new(), self.impls(name)),
        };
        format!(
            "#[derive(Clone, Copy, java_enum::{:?})]\n#[java({keys}, {more_keys})]\n\
             pub enum {name} {{\n{variants}}}\n{impls}",
            self.derive
        )
    }

    fn key_type(&self) -> &str {
        if self.java.takes_text { "&'static str" } else { "i32" }
    }

    fn keys_of_enum(&self) -> String {
        let ignore_case = if self.ignores_case { ", ignore_case" } else { "" };
        if self.has_only_written_arms() {
            return "fields(code: i32), lookup(of = code), serde = code".to_owned();
        } else if self.java.is_json {
            return format!("serde{ignore_case}");
        }
        let or = self.default.map(|variant| format!(", or = {}", NAMES[variant]));
        let (ty, or) = (self.key_type(), or.unwrap_or_default());
        format!("fields(keys: &'static [{ty}]), lookup(of = keys{ignore_case}{or})")
    }

    fn keys_of_variant(&self, variant: usize) -> Vec<String> {
        let mut arms = Vec::new();
        for (key, _) in self.arms.iter().filter(|arm| arm.1 == variant) {
            arms.push(key.to_string());
        }
        let written = self.written[variant].to_string();
        if !self.java.is_json {
            return vec![format!("args(&[{}])", arms.join(", "))];
        } else if self.has_only_written_arms() {
            return vec![format!("args({written})")];
        }

        let mut keys = vec![format!("serde_name = {written}")];
        for alias in arms.iter().filter(|&key| *key != written) {
            keys.push(format!("alias = {alias}"));
        }
        keys
    }

    fn impls(&self, name: &str) -> String {
        let mut arms = String::new();
        for (key, variant) in &self.arms {
            let pattern = if self.ignores_case {
                format!("_ if key.eq_ignore_ascii_case({key})")
            } else {
                key.to_string()
            };
            arms += &format!("{pattern} => Self::{}, ", NAMES[*variant]);
        }
        let default =
            self.default.map_or("None?".to_owned(), |one| format!("Self::{}", NAMES[one]));
        let ty = self.key_type().replace("'static ", "");
        let mut impls = format!(
            "impl {name} {{
                fn of(key: {ty}) -> Option<Self> {{ Some(match key {{ {arms} _ => {default} }}) }}
            }}\n"
        );
        if !self.java.is_json {
            return impls;
        }

        let ty = self.key_type().replace("'static", "'de");
        impls += &format!(
            "impl<'de> serde::Deserialize<'de> for {name} {{
                fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {{
                    Self::of(<{ty}>::deserialize(from)?).ok_or(serde::de::Error::custom(0))
                }}
            }}\n"
        );
        if self.writes {
            let mut arms = String::new();
            for variant in self.variants() {
                arms += &format!("Self::{} => {}, ", NAMES[variant], self.written[variant]);
            }
            impls += &format!(
                "impl serde::Serialize for {name} {{
                    fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {{
                        (match self {{ {arms} }}).serialize(to)
                    }}
                }}\n"
            );
        }
        impls
    }
}
