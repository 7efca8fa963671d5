//! Maps, for looking up. A set is a map from each element to itself.

use std::rc::Rc;

use super::{Call, Host, require_non_null};
use crate::java::exception::Exception;
use crate::java::heap::{Entries, EntryKey, KeyedKind, Object, ViewKind};
use crate::java::key::Symbol;
use crate::java::outcome::Outcome;
use crate::java::outcome::Stop::Unmodelled;
use crate::java::slot::Slot;
use crate::java::value::{Type, Value};

/// An entry takes about as much memory as so many elements, and the limit on steps limits that.
const STEPS_PER_ENTRY: usize = 2;

impl dyn Host + '_ {
    /// The static methods of `Map` and `HashMap`.
    pub(super) fn make_map(&mut self, call: &Call<'_>) -> Outcome {
        match (call.name, call.arguments) {
            ("newHashMap", capacity) => self.new_map(KeyedKind::HashMap, capacity),
            ("of", pairs) => self.immutable_map(pairs),
            ("copyOf", original @ [_]) => {
                let copy = self.new_map(KeyedKind::StrictMap, original)?;
                self.view(&copy, ViewKind::ReadOnly)
            }
            _ => Err(Unmodelled),
        }
    }

    /// What a constructor makes of these arguments.
    pub(super) fn new_map(&mut self, kind: KeyedKind, arguments: &[Slot]) -> Outcome {
        let map = self.allocate(Object::empty(kind));
        self.initialise(&map, arguments)?;
        Ok(map)
    }

    /// `pairs` has each key before its value.
    pub(super) fn immutable_map(&mut self, pairs: &[Slot]) -> Outcome {
        self.refuse_nulls(pairs)?;
        let map = self.allocate(Object::empty(KeyedKind::StrictMap));
        for pair in pairs.chunks_exact(2) {
            self.put_distinct(&map, &pair[0], &pair[1])?;
        }
        self.view(&map, ViewKind::ReadOnly)
    }

    /// Fills a map that is new.
    pub(super) fn copy_entries(&mut self, original: &Slot, copy: &Slot) -> Outcome<()> {
        let Some(Object::Keyed(original_kind, original)) = self.heap().viewed(original).cloned()
        else {
            return Err(Unmodelled);
        };
        self.spend(STEPS_PER_ENTRY * original.len())?;
        let Some(Object::Keyed(kind, entries)) = self.modify(copy)? else { return Err(Unmodelled) };

        let has_null = original.contains_key(&EntryKey::Null)
            || original.values().any(|value| value.is_null() != Ok(false));
        let is_accepted = match kind {
            KeyedKind::HashMap => true,
            KeyedKind::TreeMap => original_kind == KeyedKind::TreeMap,
            // It can't tell its class from an empty map.
            KeyedKind::EnumMap => !has_null && !original.is_empty(),
            _ => !has_null,
        };
        if !is_accepted {
            return Err(Unmodelled);
        }
        *entries = original;
        Ok(())
    }

    /// A method of a set or a map.
    pub(super) fn on_keyed(&mut self, map: &Slot, call: &Call<'_>) -> Outcome {
        let Some(Object::Keyed(kind, entries)) = self.heap().viewed(map) else {
            return Err(Unmodelled);
        };
        Ok(match (call.name, call.arguments) {
            ("size", []) => Slot::from(entries.len() as i32),
            ("isEmpty", []) => Slot::boolean(entries.is_empty()),
            // `ConcurrentHashMap.contains` tests the values.
            ("contains", [_]) if kind.is_map() => return Err(Unmodelled),
            ("contains" | "containsKey", [key]) => Slot::boolean(self.get(map, key)?.is_some()),
            ("get", [key]) => self.get(map, key)?.unwrap_or(Slot::NULL),
            ("getOrDefault", [key, default]) => self.get(map, key)?.unwrap_or(default.clone()),
            ("put", [key, value]) => self.put(map, key, value)?.unwrap_or(Slot::NULL),
            ("putIfAbsent", [key, value]) => {
                let old = self.get(map, key)?.unwrap_or(Slot::NULL);
                require_non_null(value).or(Err(Unmodelled))?;
                // Where nothing changes, the old value is put again, which a view still refuses.
                self.put(map, key, if old.is_null()? { value } else { &old })?;
                old
            }
            _ => return Err(Unmodelled),
        })
    }

    /// What a map has for a key.
    pub(crate) fn get(&mut self, map: &Slot, key: &Slot) -> Outcome<Option<Slot>> {
        let Some(Object::Keyed(kind, entries)) = self.heap().viewed(map) else {
            return Err(Unmodelled);
        };
        let is_accepted = match kind {
            KeyedKind::HashMap => true,
            KeyedKind::TreeMap => can_compare(key, entries),
            // Some of these throw when they are asked for `null`.
            _ => key.is_null() == Ok(false),
        };
        if !is_accepted {
            return Err(Unmodelled);
        }
        self.look_up(&Rc::clone(entries), key)
    }

    pub(crate) fn look_up(&mut self, entries: &Entries, key: &Slot) -> Outcome<Option<Slot>> {
        let &Slot::Key(symbol) = key else {
            return Ok(entries.get(&self.entry_key(key).ok_or(Unmodelled)?).cloned());
        };
        self.spend(entries.len())?;
        for (entry, value) in entries {
            if self.key_equals(symbol, entry)? {
                return Ok(Some(value.clone()));
            }
        }
        Ok(None)
    }

    /// Returns what the key had before.
    pub(crate) fn put(&mut self, map: &Slot, key: &Slot, value: &Slot) -> Outcome<Option<Slot>> {
        self.spend(STEPS_PER_ENTRY)?;
        let entry_key = self.entry_key(key).ok_or(Unmodelled)?;
        self.heap_mut().escape(value);
        let Some(Object::Keyed(kind, entries)) = self.modify(map)? else { return Err(Unmodelled) };

        let has_null = value.is_null().or(Err(Unmodelled))? || entry_key == EntryKey::Null;
        let is_accepted = match kind {
            KeyedKind::HashMap => true,
            KeyedKind::TreeMap => can_compare(key, entries),
            KeyedKind::EnumMap => entry_key != EntryKey::Null,
            _ => !has_null,
        };
        if !is_accepted {
            return Err(Unmodelled);
        }
        Ok(Rc::make_mut(entries).insert(entry_key, value.clone()))
    }

    /// For the factories that throw at a key that comes twice.
    pub(super) fn put_distinct(&mut self, map: &Slot, key: &Slot, value: &Slot) -> Outcome<()> {
        match self.put(map, key, value)? {
            Some(_) => Err(Exception::ILLEGAL_ARGUMENT.into()),
            None => Ok(()),
        }
    }
}

/// Whether the key has a natural order that agrees with `equals`, and the class of the others.
fn can_compare(key: &Slot, entries: &Entries) -> bool {
    let ty = match key {
        Slot::Key(Symbol::Text(_)) | Slot::Value(Value::Text(_)) => Type::String,
        &Slot::Key(Symbol::Boxed(_, ty)) => Type::Boxed(ty),
        Slot::Value(value) => match value.primitive() {
            Some(ty) => Type::Boxed(ty),
            None => return false,
        },
        _ => return false,
    };
    match entries.keys().next() {
        Some(EntryKey::Text(_)) => ty == Type::String,
        Some(&EntryKey::Integer(other, _)) => ty == Type::Boxed(other),
        other => other.is_none(),
    }
}
