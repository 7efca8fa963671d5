//! What the test of a `JavaMirror` calls the user's functions with, and what Java answers.

use std::ops::RangeInclusive;

use java_enum_mirror::spelling::{to_literal, type_for};
use java_enum_mirror::{
    Allowed, JavaTable, Pair, Probe, ProbeKind, Rule, Sides, in_json, json_of, not_read_back,
    type_of,
};
use java_enum_reader::Finder;
use java_enum_syntax::{Literal, RustType};

/// What a function must return.
pub(crate) struct Values {
    /// An integer of Java's width, `bool` or text.
    pub ty: RustType,
    pub rows: Vec<Row>,
}

/// An ordinal in Rust, and Java's value. `None` is `null`.
pub(crate) type Row = (usize, Option<Literal>);

/// What a decoder is called with, as in the runtime's type of this name.
pub(crate) struct Keys {
    pub probes: Vec<Probe>,
    pub integers: Option<Integers>,
}

pub(crate) struct Integers {
    pub ranges: Vec<RangeInclusive<i128>>,
    pub allowed: Allowed,
}

/// A decoder's keys, and their type in Java.
pub(crate) struct Decoding {
    pub ty: RustType,
    pub keys: Keys,
}

/// As the runtime's type of this name.
pub(crate) struct JsonCases {
    pub written: Vec<Row>,
    pub not_read_back: Vec<String>,
    pub keys: Keys,
}

impl Values {
    pub(crate) fn of_pair(sides: &Sides<'_>, pair: &Pair<'_>) -> Self {
        let (ty, values) = column(sides, pair);
        Self { ty, rows: rows(sides, &values) }
    }
}

impl Decoding {
    /// By the values of a field or a method.
    pub(crate) fn of_pair(sides: &Sides<'_>, pair: &Pair<'_>) -> Self {
        let (ty, values) = column(sides, pair);
        Self { ty, keys: Keys::new(sides, JavaTable::of_values(&values)) }
    }

    pub(crate) fn of_finder(sides: &Sides<'_>, finder: &Finder) -> Option<Self> {
        let table = JavaTable::of_finder(finder.key_type, finder.table.as_ref().ok()?);
        let ty = type_in_test(type_for(&finder.key_type.to_type(), &[], None));
        Some(Self { ty, keys: Keys::new(sides, table) })
    }
}

impl JsonCases {
    /// The JSON is the value of a field or a method.
    pub(crate) fn of_pair(sides: &Sides<'_>, pair: &Pair<'_>) -> Self {
        let mut values = Vec::new();
        for java in 0..sides.java.constants.len() {
            values.push(pair.column.value(java).ok().map(in_json));
        }
        let keys = Keys::new(sides, JavaTable::of_json_values(&values));
        Self { written: rows(sides, &values), not_read_back: Vec::new(), keys }
    }

    /// What the library of `mirror_json` writes and reads.
    pub(crate) fn of_library(sides: &Sides<'_>) -> Option<Self> {
        let json = json_of(sides.java, sides.mirror.json?.1).ok()?;
        let mut values = Vec::new();
        for value in &json.written {
            values.push(Some(in_json(value)));
        }

        let mut differences = Vec::new();
        for (java, difference) in not_read_back(sides.java, &json) {
            let Some(rust) = sides.rust_ordinals[java] else { continue };
            if sides.model.constants[rust].mirrors_fields {
                differences.push(difference);
            }
        }
        let keys = Keys::new(sides, JavaTable::of_json(sides.java, &json, true));
        Some(Self { written: rows(sides, &values), not_read_back: differences, keys })
    }
}

impl Keys {
    fn new(sides: &Sides<'_>, table: JavaTable<'_>) -> Self {
        let mut keys = Self { probes: Vec::new(), integers: None };
        for probe in Rule::new(sides, table).probes(&[]) {
            match (probe.kind, &probe.key) {
                (ProbeKind::Unlisted, &Literal::Integer(key)) => {
                    // Java has one result for them all.
                    let none_yet = Integers { ranges: Vec::new(), allowed: probe.allowed };
                    keys.integers.get_or_insert(none_yet).add(key);
                }
                _ => keys.probes.push(probe),
            }
        }
        keys
    }
}

impl Integers {
    fn add(&mut self, key: i128) {
        match self.ranges.last_mut() {
            Some(last) if *last.end() + 1 == key => *last = *last.start()..=key,
            _ => self.ranges.push(key..=key),
        }
    }
}

/// Its type, and its values by the ordinals in Java.
fn column(sides: &Sides<'_>, pair: &Pair<'_>) -> (RustType, Vec<Option<Literal>>) {
    let ty = type_in_test(type_of(pair.column));
    let mut values = Vec::new();
    for java in 0..sides.java.constants.len() {
        values.push(match pair.column.value(java) {
            Ok(value) => to_literal(&ty, value).ok(),
            Err(_) => None,
        });
    }
    (ty, values)
}

/// `values` are by the ordinals in Java.
fn rows(sides: &Sides<'_>, values: &[Option<Literal>]) -> Vec<Row> {
    let mut rows = Vec::new();
    for shared in sides.shared() {
        if shared.constant.mirrors_fields {
            rows.push((shared.rust, values[shared.java].clone()));
        }
    }
    rows
}

/// The test takes Java's `char` as a number, and keeps `null` apart from the type.
fn type_in_test(ty: Option<RustType>) -> RustType {
    match ty.as_ref().map(RustType::leaf) {
        Some(RustType::Char) | None => RustType::U16,
        Some(leaf) => leaf.clone(),
    }
}

/// As serde_json writes it.
pub(crate) fn json_text(value: &Literal) -> String {
    let Literal::Str(text) = value else { return value.shown().unwrap_or_default() };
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
    json + "\""
}
