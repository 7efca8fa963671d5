//! The keys that make serde read what Jackson or Gson does.

use std::collections::HashMap;

use java_enum_reader::{Description, FinderKey, Json, KeyType, Value};
use java_enum_syntax::Literal;

use crate::spelling::is_valid_name;
use crate::table::{JavaTable, Role};

/// Everything in it is by the ordinals in Java.
pub struct Reading {
    pub aliases: Vec<Vec<String>>,
    pub fallback: Option<usize>,
    pub ignores_case: bool,
    /// The name of a `@JsonCreator` that reads more than any keys can.
    pub unread_creator: Option<String>,
}

impl Reading {
    /// Only a form that `is_by_name` has aliases.
    pub fn new(java: &Description, json: &Json, is_by_name: bool) -> Self {
        let table = JavaTable::of_json(java, json, is_by_name);
        let mut aliases = vec![Vec::new(); json.written.len()];
        for row in &table.rows {
            if let (Literal::Str(alias), Role::Listed) = (&row.key, row.role) {
                aliases[row.constants[0]].push(alias.clone());
            }
        }

        let reading = Self {
            aliases,
            fallback: table.otherwise(),
            ignores_case: table.ignores_case(),
            unread_creator: None,
        };
        let Some(creator) = &json.creator else { return reading };
        if can_imitate(&table, json) && (!is_by_name || reading.is_valid(java, json)) {
            return reading;
        }
        // A `fallback` would take the rest for unknown.
        let unread_creator = Some(creator.name.clone());
        Self { fallback: None, ignores_case: false, unread_creator, ..reading }
    }

    /// Whether the derive takes these aliases, which `parse()` reads beside the names.
    pub fn is_valid(&self, java: &Description, json: &Json) -> bool {
        let names = java.names().map(str::to_owned);
        let written = json.written.iter().filter_map(Value::to_text);
        self.aliases.iter().flatten().all(|alias| is_valid_name(alias))
            && self.is_distinct_from(names)
            && self.is_distinct_from(written)
    }

    /// Whether no two constants share a text, if each has one of these besides its aliases.
    fn is_distinct_from(&self, names: impl Iterator<Item = String>) -> bool {
        let mut owners = HashMap::new();
        for (ordinal, name) in names.enumerate() {
            for text in self.aliases[ordinal].iter().chain([&name]) {
                let key = FinderKey::Text(text.clone()).folded(self.ignores_case);
                if *owners.entry(key).or_insert(ordinal) != ordinal {
                    return false;
                }
            }
        }
        true
    }
}

/// Whether the creator is known, reads back what is written as it is, and lists only aliases besides.
fn can_imitate(table: &JavaTable<'_>, json: &Json) -> bool {
    let Some((key_type, _)) = table.finder else { return false };
    for value in &json.written {
        let is_taken_as_it_is = match (value, key_type) {
            (Value::Null, _) => true,
            (_, KeyType::Text) => value.to_text().is_some(),
            (_, KeyType::Integer(_)) => value.integer().is_some(),
        };
        if !is_taken_as_it_is {
            return false;
        }
    }
    table.not_read_back().is_empty() && table.rows.iter().all(|row| row.role != Role::Tolerated)
}
