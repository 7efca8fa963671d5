//! The keys that make serde read what Jackson or Gson does.

use std::collections::HashMap;

use java_enum_reader::{Description, FinderKey, FinderTable, Json, KeyType, Value};

use crate::spelling::is_valid_name;

/// Everything in it is by the ordinals in Java.
pub struct Reading {
    pub aliases: Vec<Vec<String>>,
    pub fallback: Option<usize>,
    pub ignores_case: bool,
    /// The name of a `@JsonCreator` that no keys can imitate.
    pub unread_creator: Option<String>,
}

impl Reading {
    /// Only a form that `is_by_name` has aliases.
    pub fn new(java: &Description, json: &Json, is_by_name: bool) -> Self {
        if let Some(reading) = Self::like_creator(java, json, is_by_name) {
            return reading;
        }

        let mut aliases = json.aliases.clone();
        for (aliases, key) in aliases.iter_mut().zip(&json.keys) {
            aliases.extend(key.clone());
        }
        let unread_creator = json.creator.as_ref().map(|creator| creator.name.clone());
        Self { aliases, fallback: None, ignores_case: false, unread_creator }
    }

    fn like_creator(java: &Description, json: &Json, is_by_name: bool) -> Option<Self> {
        let (key_type, table) = creator_table(java, json)?;

        // The creator must read back everything that is written.
        let mut pairs = Vec::new();
        for (ordinal, value) in json.written.iter().enumerate() {
            let key = match (value, key_type) {
                (Value::Null, _) => continue,
                (_, KeyType::Text) => FinderKey::Text(value.to_text()?),
                (_, KeyType::Integer(_)) => FinderKey::Integer(value.integer()?),
            };
            if table.get(&key) != Some(ordinal) {
                return None;
            }
            pairs.push((key, Some(ordinal)));
        }
        let written = FinderTable::new(pairs, table.otherwise(), table.ignores_case());

        // Whatever else it reads must become an alias.
        let mut aliases = vec![Vec::new(); json.written.len()];
        for (key, ordinal) in table.entries() {
            match key {
                _ if written.get(key) == ordinal => {}
                FinderKey::Text(alias) if is_by_name => aliases[ordinal?].push(alias.clone()),
                _ => return None,
            }
        }

        let reading = Self {
            aliases,
            fallback: table.otherwise(),
            ignores_case: table.ignores_case(),
            unread_creator: None,
        };
        if !is_by_name || reading.is_valid(java, json) { Some(reading) } else { None }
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

/// What the `@JsonCreator` takes and finds, if there is one and that is known.
pub fn creator_table<'a>(java: &'a Description, json: &Json) -> Option<(KeyType, &'a FinderTable)> {
    let finder = &java.finders[json.creator.as_ref()?.finder?];
    Some((finder.key_type, finder.table.as_ref().ok()?))
}
