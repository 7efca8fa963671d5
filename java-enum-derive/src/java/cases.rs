//! What the test of a `JavaMirror` calls the user's functions with, and what Java answers.

use std::collections::{BTreeMap, BTreeSet};

use java_enum_mirror::spelling::{to_literal, type_for};
use java_enum_mirror::{Pair, Sides, creator_table, in_json, json_of, type_of};
use java_enum_reader::{Finder, FinderKey, KeyType, Value};
use java_enum_syntax::{Literal, RustType};

pub(crate) struct Cases {
    /// An integer of Java's width, `bool` or text.
    pub ty: RustType,
    /// By the ordinal in Rust. `None` is `null`.
    pub values: Vec<(usize, Option<Literal>)>,
    pub probes: Vec<Probe>,
    /// Keys that show what the look-up finds for one that it doesn't know.
    pub unknown: Vec<Literal>,
}

/// As the runtime's type of that name.
pub(crate) struct Probe {
    pub key: Literal,
    pub in_java: String,
    pub variants: Vec<usize>,
    pub is_recased: bool,
}

/// The values of a field or a method, which are also the keys of its look-up.
pub(crate) fn of_pair(sides: &Sides<'_>, pair: &Pair<'_>) -> Cases {
    let ty = type_in_test(type_of(pair.column));
    let mut values = Vec::new();
    for java in 0..sides.java.constants.len() {
        let value = pair.column.value(java).ok();
        values.push(value.and_then(|value| to_literal(&ty, value).ok()));
    }
    Cases::of_values(sides, ty, values)
}

pub(crate) fn of_pair_in_json(sides: &Sides<'_>, pair: &Pair<'_>) -> Cases {
    let ordinals = 0..sides.java.constants.len();
    let values = ordinals.map(|java| pair.column.value(java).ok().map(json_text));
    Cases::of_json(sides, values.collect())
}

/// What the library of `mirror_json` writes and reads.
pub(crate) fn of_library(sides: &Sides<'_>) -> Option<Cases> {
    let json = json_of(sides.java, sides.mirror.json?.1).ok()?;
    let written = json.written.iter().map(|value| Some(json_text(value)));
    let mut cases = Cases::of_json(sides, written.collect());

    if let Some((key_type, table)) = creator_table(sides.java, &json) {
        cases.probes.clear();
        for (key, java) in table.entries() {
            cases.probes.push(Probe::new(sides, json_text(&key_type.value(key)), java.as_slice()));
        }
    } else {
        for (java, aliases) in json.aliases.iter().enumerate() {
            for alias in aliases {
                cases.probes.push(Probe::new(sides, json_text(&Value::text(alias)), &[java]));
            }
        }
    }
    Some(cases)
}

/// The keys of a finder's table, those in another case, and their neighbours.
pub(crate) fn of_finder(sides: &Sides<'_>, finder: &Finder) -> Option<Cases> {
    let table = finder.table.as_ref().ok()?;
    let mut keys = Vec::from_iter(table.entries().map(|(key, _)| key.clone()));
    let mut recased = Vec::new();
    let mut misses = Vec::new();
    for key in &keys {
        match key {
            FinderKey::Integer(key) => {
                misses.extend([-1, 1].map(|step| FinderKey::Integer(key.saturating_add(step))));
            }
            FinderKey::Text(key) => {
                let spellings =
                    [key.to_ascii_lowercase(), key.to_ascii_uppercase(), mixed_case(key)];
                recased.extend(spellings.map(FinderKey::Text));
            }
        }
    }

    match finder.key_type {
        KeyType::Text => {
            // A parser may take a constant's name by mistake.
            let names = sides.java.names().chain([""]);
            misses.extend(names.map(|name| FinderKey::Text(name.to_owned())));
        }
        KeyType::Integer(_) => misses.extend([-1, 0].map(FinderKey::Integer)),
    }

    let ty = type_in_test(type_for(&finder.key_type.to_type(), &[], None));
    let as_literal = |key: &FinderKey| match (key, &ty) {
        (&FinderKey::Integer(key), RustType::Integer(ty)) if !ty.holds(key.into()) => None,
        (&FinderKey::Integer(key), _) => Some(Literal::Integer(key.into())),
        (FinderKey::Text(key), _) => Some(Literal::Str(key.clone())),
    };
    let unknown = unknown_keys(&ty, &Vec::from_iter(keys.iter().filter_map(as_literal)));
    misses.extend(unknown.iter().map(|key| match key {
        &Literal::Integer(key) => FinderKey::Integer(key as i64),
        text => FinderKey::Text(text.shown().unwrap_or_default()),
    }));

    let recased_positions = keys.len()..keys.len() + recased.len();
    keys.extend(recased.into_iter().chain(misses));
    let mut seen = BTreeSet::new();
    let mut probes = Vec::new();
    for (position, key) in keys.iter().enumerate() {
        if let (true, Some(literal)) = (seen.insert(key), as_literal(key)) {
            let probe = Probe::new(sides, literal, table.get(key).as_slice());
            probes.push(Probe { is_recased: recased_positions.contains(&position), ..probe });
        }
    }
    Some(Cases { ty, values: Vec::new(), probes, unknown })
}

impl Cases {
    /// `values` are by the ordinal in Java.
    fn of_values(sides: &Sides<'_>, ty: RustType, values: Vec<Option<Literal>>) -> Self {
        let mut owners = BTreeMap::<_, Vec<usize>>::new();
        for (java, value) in values.iter().enumerate() {
            owners.entry(value.as_ref().and_then(Literal::shown)).or_default().push(java);
        }

        let is_checked = |rust: usize| sides.model.constants[rust].mirrors_fields;
        let mut cases = Self { ty, values: Vec::new(), probes: Vec::new(), unknown: Vec::new() };
        for (java, value) in values.iter().enumerate() {
            if let Some(rust) = sides.rust_ordinals[java].filter(|&rust| is_checked(rust)) {
                cases.values.push((rust, value.clone()));
            }
            let Some(key) = value else { continue };
            let Some(owners) = owners.remove(&key.shown()) else { continue };
            let probe = Probe::new(sides, key.clone(), &owners);
            if probe.variants.is_empty() || probe.variants.iter().copied().any(is_checked) {
                cases.probes.push(probe);
            }
        }
        cases.values.sort_by_key(|&(rust, _)| rust);
        cases.unknown = unknown_keys(&cases.ty, &Vec::from_iter(values.into_iter().flatten()));
        cases
    }

    fn of_json(sides: &Sides<'_>, texts: Vec<Option<Literal>>) -> Self {
        let is_text =
            texts.iter().flatten().flat_map(Literal::shown).any(|text| text.starts_with('"'));
        let numbers = texts.iter().flatten().filter_map(|text| text.shown()?.parse().ok());
        let numbers = Vec::from_iter(numbers.map(Literal::Integer));
        let unknown =
            unknown_keys(if is_text { &RustType::Str } else { &RustType::USIZE }, &numbers);
        let unknown = unknown.into_iter().map(json_of_literal).collect();
        Self { unknown, ..Self::of_values(sides, RustType::Str, texts) }
    }
}

impl Probe {
    /// `constants` are the ordinals in Java of those that the key may find.
    fn new(sides: &Sides<'_>, key: Literal, constants: &[usize]) -> Self {
        let variants: Vec<usize> =
            constants.iter().filter_map(|&java| sides.rust_ordinals[java]).collect();
        let in_java = match (variants.first(), constants.first()) {
            (Some(&rust), _) => format!("`{}`", sides.label(rust)),
            (None, Some(&java)) => {
                format!("`{}`, which is left out", sides.java.constants[java].label())
            }
            (None, None) => "nothing".to_owned(),
        };
        Self { key, in_java, variants, is_recased: false }
    }
}

/// The test takes Java's `char` as a number, and keeps `null` apart from the type.
fn type_in_test(ty: Option<RustType>) -> RustType {
    match ty.as_ref().map(RustType::leaf) {
        Some(RustType::Char) | None => RustType::U16,
        Some(leaf) => leaf.clone(),
    }
}

/// Some keys that are far from those `taken`. One fits any integer type, if there is room.
fn unknown_keys(ty: &RustType, taken: &[Literal]) -> Vec<Literal> {
    let RustType::Integer(ty) = ty else {
        return Vec::from_iter(
            (*ty == RustType::Str).then(|| Literal::Str("no such key".to_owned())),
        );
    };
    let mut integers = BTreeSet::new();
    for key in taken {
        if let Literal::Integer(key) = *key {
            integers.insert(key);
        }
    }
    let small = (0..=113).rev().chain(114..=255).find(|key| !integers.contains(key));
    let large = integers.last().map(|last| last + 37);
    small.into_iter().chain(large).filter(|&key| ty.holds(key)).map(Literal::Integer).collect()
}

fn mixed_case(key: &str) -> String {
    let mut mixed = key.to_ascii_lowercase();
    if let Some(first) = mixed.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    mixed
}

fn json_text(value: &Value) -> Literal {
    json_of_literal(in_json(value))
}

/// As serde_json writes it.
fn json_of_literal(value: Literal) -> Literal {
    let Literal::Str(text) = value else { return Literal::Str(value.shown().unwrap_or_default()) };
    let mut json = String::from('"');
    for character in text.chars() {
        match character {
            '"' | '\\' | '\n' | '\r' | '\t' => json.extend(character.escape_default()),
            '\u{8}' => json += "\\b",
            '\u{c}' => json += "\\f",
            ..' ' => json += &format!("\\u{:04x}", u32::from(character)),
            _ => json.push(character),
        }
    }
    Literal::Str(json + "\"")
}
