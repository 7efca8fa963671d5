//! A finder's keys as a look-up has them.

use java_enum_reader::{FinderKey, KeyType, Primitive, Value};
use java_enum_syntax::{Literal, RustType};

use super::{to_literal, type_for};

/// The type that a person would choose for these keys of a finder.
pub fn type_for_keys<'a>(
    key_type: KeyType,
    keys: impl Iterator<Item = &'a FinderKey>,
) -> Option<RustType> {
    let values: Vec<Value> = keys.map(|key| key_type.value(key)).collect();
    type_for(&key_type.to_type(), &Vec::from_iter(&values), None)
}

/// Whether a key of a type and a finder's are both text, or both integers or characters.
pub fn is_same_kind(ty: &RustType, key_type: KeyType) -> bool {
    match key_type {
        KeyType::Text => *ty == RustType::Str,
        KeyType::Integer(_) => matches!(ty, RustType::Integer(_) | RustType::Char),
    }
}

/// A finder's key in a type, if it fits.
pub fn key_literal(ty: &RustType, key: &FinderKey, key_type: KeyType) -> Option<Literal> {
    match (ty, key, key_type) {
        (RustType::Char, &FinderKey::Integer(code), _) => {
            char::from_u32(code.try_into().ok()?).map(Literal::Char)
        }
        (RustType::Integer(ty), &FinderKey::Integer(code), KeyType::Integer(Primitive::Char)) => {
            if ty.holds(code.into()) {
                Some(Literal::Integer(code.into()))
            } else {
                None
            }
        }
        _ => to_literal(ty, &key_type.value(key)).ok(),
    }
}

/// A look-up's key as the finder would get it, if the finder's type can hold it.
pub fn java_key(ty: &RustType, literal: &Literal, key_type: KeyType) -> Option<FinderKey> {
    let integer = match *literal {
        Literal::Str(ref text) => return Some(FinderKey::Text(text.clone())),
        Literal::Char(character) => u32::from(character).into(),
        Literal::Integer(integer) => integer as i64,
        _ => return None,
    };
    let key = FinderKey::Integer(key_type.value(&FinderKey::Integer(integer)).integer()?);
    // A key that was cut to the finder's width doesn't convert back.
    if key_literal(ty, &key, key_type)? == *literal { Some(key) } else { None }
}
