//! What Java reads: some keys, and one result for all others.
//!
//! A field that is used as a key, a finder, and Jackson or Gson each give such a table. A key is
//! an integer, a text, or in JSON also `true`, `false` or `null`. Constants go by their ordinals in
//! Java.

use std::collections::HashMap;

use java_enum_reader::{
    Description, Finder, FinderKey, FinderTable, Json, KeyType, Primitive, Value,
};
use java_enum_syntax::Literal;

use crate::spelling::is_valid_name;

#[derive(Default)]
pub struct JavaTable<'a> {
    pub(crate) rows: Vec<Row>,
    positions: HashMap<Literal, usize>,
    /// It decides for every key that has no row. Without one, Java finds nothing for those.
    pub(crate) finder: Option<(KeyType, &'a FinderTable)>,
    pub(crate) is_json: bool,
}

pub(crate) struct Row {
    pub key: Literal,
    /// Several if they share a value, and none if a finder with a default refuses the key.
    pub constants: Vec<usize>,
    pub role: Role,
}

/// Why a key has a row.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Role {
    /// It is the constant's own value, or what is written for it.
    Own,
    /// A finder lists it. In JSON it is an alias, a map key, or a creator's text that can be an alias.
    Listed,
    /// It is a map key or a creator lists it, and no `alias` can say it.
    Tolerated,
}

impl<'a> JavaTable<'a> {
    /// `values` has each constant's key, unless that is unknown or `null`.
    pub fn of_values(values: &[Option<Literal>]) -> Self {
        let mut table = Self::default();
        for (java, value) in values.iter().enumerate() {
            let Some(key) = value else { continue };
            match table.positions.get(key) {
                Some(&position) => table.rows[position].constants.push(java),
                None => table.add(key.clone(), Some(java), Role::Own),
            }
        }
        table
    }

    /// The same, for values that are [written as JSON](in_json).
    pub fn of_json_values(values: &[Option<Literal>]) -> Self {
        Self { is_json: true, ..Self::of_values(values) }
    }

    pub fn of_finder(key_type: KeyType, finder: &'a FinderTable) -> Self {
        let mut table = Self { finder: Some((key_type, finder)), ..Self::default() };
        for (key, java) in finder.entries() {
            table.add(plain_key(key), java, Role::Listed);
        }
        table
    }

    /// `has_aliases` tells whether Rust's form can have any.
    pub fn of_json(java: &'a Description, json: &Json, has_aliases: bool) -> Self {
        let mut written = Vec::new();
        for value in &json.written {
            written.push(Some(in_json(value)));
        }
        let mut table = Self::of_json_values(&written);

        for (ordinal, aliases) in json.aliases.iter().enumerate() {
            for alias in aliases {
                table.add(text(alias), Some(ordinal), Role::Listed);
            }
            if let Some(key) = &json.keys[ordinal] {
                let role = if is_valid_name(key) { Role::Listed } else { Role::Tolerated };
                table.add(text(key), Some(ordinal), role);
            }
        }
        if let Some(Finder { key_type, table: Ok(creator), .. }) = creator(java, json) {
            table.finder = Some((*key_type, creator));
            table.add_creator(java, *key_type, creator, has_aliases);
        }
        table
    }

    fn add_creator(
        &mut self,
        java: &Description,
        key_type: KeyType,
        creator: &FinderTable,
        has_aliases: bool,
    ) {
        let is_text = self.is_text();
        let names: Vec<Literal> = java.names().map(text).collect();
        let written = self.rows.iter().map(|row| &row.key);
        let written = self.owners(written);
        let names = self.owners(names.iter());

        for (key, found) in creator.entries() {
            let key = as_input(key, key_type, is_text);
            let folded = self.folded(&key);
            if written.contains_key(&folded) {
                continue;
            }
            // `parse()` reads the aliases too, so none can be the name of another constant.
            let can_be_alias = matches!(&key, Literal::Str(text) if is_valid_name(text))
                && found.is_some()
                && names.get(&folded).is_none_or(|&named| Some(named) == found);
            let is_alias = has_aliases && is_text && can_be_alias;
            self.add(key, found, if is_alias { Role::Listed } else { Role::Tolerated });
        }
    }

    /// The constant of each key, if there is one key for each.
    fn owners<'k>(&self, keys: impl Iterator<Item = &'k Literal>) -> HashMap<Literal, usize> {
        keys.map(|key| self.folded(key)).zip(0..).collect()
    }

    /// Where a key is given twice, the first counts.
    fn add(&mut self, key: Literal, java: Option<usize>, role: Role) {
        if !self.positions.contains_key(&key) {
            self.positions.insert(key.clone(), self.rows.len());
            self.rows.push(Row { key, constants: Vec::from_iter(java), role });
        }
    }

    pub(crate) fn row(&self, key: &Literal) -> Option<&Row> {
        Some(&self.rows[*self.positions.get(key)?])
    }

    /// The constants that a key may stand for.
    pub(crate) fn get(&self, key: &Literal) -> Vec<usize> {
        match self.row(key) {
            Some(row) => row.constants.clone(),
            None => Vec::from_iter(self.ask_finder(key)),
        }
    }

    fn ask_finder(&self, key: &Literal) -> Option<usize> {
        let (key_type, finder) = self.finder?;
        finder.get(&as_argument(key, key_type)?)
    }

    /// What Java finds for an unknown key.
    pub(crate) fn otherwise(&self) -> Option<usize> {
        self.finder?.1.otherwise()
    }

    /// Whether Java has an answer of its own for the key, in this spelling or another.
    pub(crate) fn lists(&self, key: &Literal) -> bool {
        let found = self.ask_finder(key);
        self.row(key).is_some() || found.is_some() && found != self.otherwise()
    }

    pub(crate) fn ignores_case(&self) -> bool {
        self.finder.is_some_and(|(_, finder)| finder.ignores_case())
    }

    /// In lower case, if it is text and Java ignores its case.
    pub(crate) fn folded(&self, key: &Literal) -> Literal {
        if self.ignores_case() { lowercased(key) } else { key.clone() }
    }

    /// Whether the keys that Java sends or lists are text.
    pub(crate) fn is_text(&self) -> bool {
        match self.finder {
            Some((key_type, _)) if !self.is_json => key_type == KeyType::Text,
            _ => self.rows.iter().any(|row| row.role == Role::Own && is_text(&row.key)),
        }
    }

    /// The constants that a known creator doesn't read back, each with what it finds instead.
    pub(crate) fn not_read_back(&self) -> Vec<(usize, Option<usize>)> {
        let mut lost = Vec::new();
        for row in &self.rows {
            // Jackson reads `null` without asking the creator.
            if self.finder.is_none() || row.role != Role::Own || row.key == Literal::None {
                continue;
            }
            let found = self.ask_finder(&row.key);
            if found != Some(row.constants[0]) {
                lost.push((row.constants[0], found));
            }
        }
        lost
    }
}

fn creator<'a>(java: &'a Description, json: &Json) -> Option<&'a Finder> {
    Some(&java.finders[json.creator.as_ref()?.finder?])
}

/// JSON has `null`, `true` and `false`, numbers of no width, and text.
pub fn in_json(value: &Value) -> Literal {
    match *value {
        Value::Null => Literal::None,
        Value::Boolean(truth) => Literal::Bool(truth),
        Value::Char(unit) => Literal::Str(String::from_utf16_lossy(&[unit])),
        Value::Text(ref units) => Literal::Str(String::from_utf16_lossy(units)),
        _ => Literal::Integer(value.integer().unwrap_or_default().into()),
    }
}

pub(crate) fn plain_key(key: &FinderKey) -> Literal {
    match key {
        &FinderKey::Integer(integer) => Literal::Integer(integer.into()),
        FinderKey::Text(key) => text(key),
    }
}

/// What a finder is called with for a key. Jackson converts between numbers and text for a creator.
fn as_argument(key: &Literal, key_type: KeyType) -> Option<FinderKey> {
    let KeyType::Integer(ty) = key_type else { return key.shown().map(FinderKey::Text) };
    let integer = match (key, ty) {
        (&Literal::Integer(integer), _) => integer.try_into().ok()?,
        (Literal::Str(text), Primitive::Char) => u32::from(text.parse::<char>().ok()?).into(),
        (Literal::Str(text), _) => text.parse().ok()?,
        _ => return None,
    };
    let argument = FinderKey::Integer(integer);
    let fits = key_type.value(&argument).integer() == Some(integer);
    fits.then_some(argument)
}

/// The JSON that gives a creator this argument. If it can, it is of the kind that Java writes.
pub(crate) fn as_input(argument: &FinderKey, key_type: KeyType, is_text: bool) -> Literal {
    match argument {
        FinderKey::Integer(_) if is_text => {
            Literal::Str(in_json(&key_type.value(argument)).shown().unwrap_or_default())
        }
        FinderKey::Text(digits) if !is_text => match digits.parse::<i64>() {
            Ok(number) if number.to_string() == *digits => Literal::Integer(number.into()),
            _ => text(digits),
        },
        _ => plain_key(argument),
    }
}

pub(crate) fn text(text: &str) -> Literal {
    Literal::Str(text.to_owned())
}

fn is_text(key: &Literal) -> bool {
    matches!(key, Literal::Str(_))
}

pub(crate) fn lowercased(key: &Literal) -> Literal {
    match key {
        Literal::Str(text) => Literal::Str(text.to_ascii_lowercase()),
        _ => key.clone(),
    }
}

/// Whether a finder of this type can be called with the key.
pub(crate) fn can_take(key_type: KeyType, key: &Literal) -> bool {
    as_argument(key, key_type).is_some()
}
