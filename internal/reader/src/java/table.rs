//! What a finder finds: a few keys with their constants, and one outcome for all other keys.

use std::collections::BTreeMap;
use std::fmt::{self, Display, Formatter};

use super::arithmetic::cast;
use super::value::{Primitive, Type, Value};

/// What a finder takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum KeyType {
    /// A `String`.
    Text,
    /// An integer or a `char`, boxed or not.
    Integer(Primitive),
}

/// A key of some [`KeyType`].
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs)]
pub enum FinderKey {
    Integer(i64),
    Text(String),
}

/// A function from keys to constants. An outcome is an ordinal, or `None` for no constant.
#[derive(Clone, Debug, PartialEq)]
pub struct FinderTable {
    /// The keys whose outcome is not `otherwise`, as Java spells them. They are sorted by their
    /// [`folded`](FinderKey::folded) form.
    entries: Vec<(FinderKey, Option<usize>)>,
    otherwise: Option<usize>,
    ignores_case: bool,
}

impl KeyType {
    pub(crate) fn of(ty: &Type) -> Option<Self> {
        match ty.unboxed() {
            Some(Primitive::Boolean | Primitive::Float | Primitive::Double) => None,
            Some(integer) => Some(Self::Integer(integer)),
            None => (*ty == Type::String).then_some(Self::Text),
        }
    }

    /// The type of a field that holds such a key.
    pub fn to_type(self) -> Type {
        match self {
            Self::Text => Type::String,
            Self::Integer(primitive) => Type::Primitive(primitive),
        }
    }

    /// A key as a field would hold it.
    pub fn value(self, key: &FinderKey) -> Value {
        match (key, self) {
            (FinderKey::Text(text), _) => Value::text(text),
            (&FinderKey::Integer(integer), Self::Integer(ty)) => {
                cast(&Value::Long(integer), ty).unwrap_or(Value::Long(integer))
            }
            (&FinderKey::Integer(integer), Self::Text) => Value::Long(integer),
        }
    }
}

impl FinderKey {
    /// In lower case, if it is text and case is ignored.
    pub fn folded(&self, ignores_case: bool) -> Self {
        match self {
            Self::Text(text) if ignores_case => Self::Text(text.to_ascii_lowercase()),
            _ => self.clone(),
        }
    }

    /// Whether its case could make a difference.
    pub fn has_letters(&self) -> bool {
        matches!(self, Self::Text(text) if text.bytes().any(|byte| byte.is_ascii_alphabetic()))
    }
}

impl Display for FinderKey {
    fn fmt(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Integer(integer) => write!(formatter, "{integer}"),
            Self::Text(text) => write!(formatter, "{text:?}"),
        }
    }
}

impl FinderTable {
    /// Where a key is given twice, the first counts.
    pub fn new(
        pairs: impl IntoIterator<Item = (FinderKey, Option<usize>)>,
        otherwise: Option<usize>,
        ignores_case: bool,
    ) -> Self {
        let mut by_folded = BTreeMap::new();
        for (key, outcome) in pairs {
            by_folded.entry(key.folded(ignores_case)).or_insert((key, outcome));
        }
        let entries: Vec<_> =
            by_folded.into_values().filter(|entry| entry.1 != otherwise).collect();
        let ignores_case = ignores_case && entries.iter().any(|(key, _)| key.has_letters());
        Self { entries, otherwise, ignores_case }
    }

    /// The outcome for any key that is not among the [`entries`](Self::entries).
    pub fn otherwise(&self) -> Option<usize> {
        self.otherwise
    }

    /// Whether its keys match in any ASCII case, and that makes a difference.
    pub fn ignores_case(&self) -> bool {
        self.ignores_case
    }

    /// The keys that have an outcome of their own.
    pub fn entries(&self) -> impl Iterator<Item = (&FinderKey, Option<usize>)> {
        self.entries.iter().map(|(key, outcome)| (key, *outcome))
    }

    /// The outcome for a key.
    pub fn get(&self, key: &FinderKey) -> Option<usize> {
        let key = key.folded(self.ignores_case);
        let found =
            self.entries.binary_search_by_key(&key, |entry| entry.0.folded(self.ignores_case));
        found.map_or(self.otherwise, |position| self.entries[position].1)
    }

    /// For each ordinal up to `constants`, the keys that find it.
    pub fn keys_by_ordinal(&self, constants: usize) -> Vec<Vec<&FinderKey>> {
        let mut keys = vec![Vec::new(); constants];
        for (key, outcome) in self.entries() {
            if let Some(ordinal) = outcome {
                keys[ordinal].push(key);
            }
        }
        keys
    }

    /// The same table, without the keys that don't fit a narrower type.
    pub fn within(&self, key_type: KeyType) -> Self {
        let mut narrower = self.clone();
        narrower.entries.retain(|(key, _)| match (key, key_type) {
            (FinderKey::Integer(key), KeyType::Integer(ty)) => ty.range().contains(key),
            _ => true,
        });
        narrower
    }

    /// Whether the two have the same outcome for every key.
    pub fn answers_as(&self, other: &Self) -> bool {
        self.folded() == other.folded()
    }

    /// Without Java's spelling of the keys whose case is ignored.
    pub(crate) fn folded(&self) -> Self {
        let mut folded = self.clone();
        for (key, _) in &mut folded.entries {
            *key = key.folded(self.ignores_case);
        }
        folded
    }
}
