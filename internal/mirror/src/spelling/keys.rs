//! A finder's keys as a look-up has them.

use super::{Literal, RustType};
use crate::{Key, KeyType, Primitive, Value};

impl Literal {
    /// The keys in the value of a look-up's field.
    pub fn keys(&self) -> Vec<&Self> {
        match self {
            Self::None => Vec::new(),
            Self::Some(key) => key.keys(),
            Self::Slice(all) => all.iter().flat_map(Self::keys).collect(),
            key => vec![key],
        }
    }
}

impl RustType {
    /// The type that a person would choose for these keys of a finder.
    pub fn of_keys<'a>(key_type: KeyType, keys: impl Iterator<Item = &'a Key>) -> Option<Self> {
        let values: Vec<Value> = keys.map(|key| key_type.value(key)).collect();
        Self::suiting(&key_type.to_type(), &Vec::from_iter(&values), None)
    }

    /// Whether a key of this type and a finder's are both text, or both integers or characters.
    pub fn is_of_kind(&self, key_type: KeyType) -> bool {
        match key_type {
            KeyType::Text => *self == Self::Str,
            KeyType::Integer(_) => matches!(self, Self::Integer(_) | Self::Char),
        }
    }

    /// A finder's key in this type, if it fits.
    pub fn key_literal(&self, key: &Key, key_type: KeyType) -> Option<Literal> {
        match (self, key, key_type) {
            (Self::Char, &Key::Integer(code), _) => {
                char::from_u32(code.try_into().ok()?).map(Literal::Char)
            }
            (Self::Integer(ty), &Key::Integer(code), KeyType::Integer(Primitive::Char)) => {
                ty.holds(code.into()).then_some(Literal::Integer(code.into()))
            }
            _ => self.literal(&key_type.value(key)).ok(),
        }
    }

    /// A key of this type as a finder would be given it, if it can be.
    pub fn java_key(&self, literal: &Literal, key_type: KeyType) -> Option<Key> {
        let integer = match *literal {
            Literal::Str(ref text) => return Some(Key::Text(text.clone())),
            Literal::Char(character) => u32::from(character).into(),
            Literal::Integer(integer) => integer as i64,
            _ => return None,
        };
        let key = Key::Integer(key_type.value(&Key::Integer(integer)).integer()?);
        (self.key_literal(&key, key_type).as_ref() == Some(literal)).then_some(key)
    }

    /// The value of this type that has just these keys.
    pub fn holding(&self, mut keys: Vec<Literal>) -> Option<Literal> {
        match (self, keys.len()) {
            (Self::Slice(_), _) => Some(Literal::Slice(keys)),
            (Self::Option(_), 0) => Some(Literal::None),
            (Self::Option(_), 1) => Some(Literal::Some(keys.pop()?.into())),
            (_, 1) => keys.pop(),
            _ => None,
        }
    }
}
