//! Guava's maps and checks.

use std::slice;

use super::{Call, Host, require_non_null};
use crate::java::exception::Exception;
use crate::java::heap::{KeyedKind, Object, ViewKind};
use crate::java::outcome::Outcome;
use crate::java::outcome::Stop::Unmodelled;
use crate::java::slot::Slot;
use crate::java::value::Value;

impl dyn Host + '_ {
    /// A static method. `class` is what follows [`GUAVA`](super::GUAVA).
    pub(super) fn call_guava(&mut self, class: &str, call: &Call<'_>) -> Outcome {
        match class {
            "base/Functions" if call.name == "identity" => Ok(self.allocate(Object::Identity)),
            "base/Preconditions" => self.check(call),
            "collect/ImmutableMap" => self.make_immutable_map(call),
            "collect/Maps" => self.call_maps(call),
            _ => Err(Unmodelled),
        }
    }

    fn check(&mut self, call: &Call<'_>) -> Outcome {
        let (checked, message) = call.arguments.split_first().ok_or(Unmodelled)?;
        let exception = match (call.name, checked) {
            ("checkNotNull", Slot::Value(Value::Null)) => Exception::NULL_POINTER,
            ("checkNotNull", _) if checked.is_null().is_ok() => return Ok(checked.clone()),
            ("checkArgument" | "checkState", Slot::Value(Value::Boolean(true))) => {
                return Ok(Slot::VOID);
            }
            ("checkArgument", Slot::Value(Value::Boolean(false))) => Exception::ILLEGAL_ARGUMENT,
            ("checkState", Slot::Value(Value::Boolean(false))) => Exception::ILLEGAL_STATE,
            _ => return Err(Unmodelled),
        };

        // The message is made with each part's `toString`, which could do anything.
        if message.iter().all(Slot::is_plain) {
            Err(exception.into())
        } else if self.is_query() {
            Err(self.throw_something())
        } else {
            Err(Unmodelled)
        }
    }

    fn make_immutable_map(&mut self, call: &Call<'_>) -> Outcome {
        match (call.name, call.arguments) {
            ("of" | "copyOf", _) => self.make_map(call),
            ("builder", []) | ("builderWithExpectedSize", [Slot::Value(Value::Int(0..))]) => {
                Ok(self.allocate(Object::MapBuilder(Vec::new())))
            }
            ("toImmutableMap", functions) => self.map_collector(functions, ViewKind::ReadOnly),
            _ => Err(Unmodelled),
        }
    }

    pub(super) fn on_map_builder(&mut self, builder: &Slot, call: &Call<'_>) -> Outcome {
        match (call.name, call.arguments, self.heap().get(builder)) {
            ("<init>", [], _) => Ok(Slot::VOID),
            ("put", [key, value], _) => {
                for slot in [key, value] {
                    require_non_null(slot)?;
                    self.heap_mut().escape(slot);
                }
                let Some(Object::MapBuilder(pairs)) = self.modify(builder)? else {
                    return Err(Unmodelled);
                };
                pairs.extend_from_slice(call.arguments);
                Ok(builder.clone())
            }
            ("build" | "buildOrThrow", [], Some(Object::MapBuilder(pairs))) => {
                let pairs = pairs.clone();
                self.spend(pairs.len())?;
                self.immutable_map(&pairs)
            }
            _ => Err(Unmodelled),
        }
    }

    fn call_maps(&mut self, call: &Call<'_>) -> Outcome {
        match (call.name, call.arguments) {
            ("newHashMap" | "newHashMapWithExpectedSize" | "newLinkedHashMap", arguments) => {
                self.new_map(KeyedKind::HashMap, arguments)
            }
            ("newTreeMap", arguments) => self.new_map(KeyedKind::TreeMap, arguments),
            ("uniqueIndex", [values, key_of]) => self.unique_index(values, key_of),
            _ => Err(Unmodelled),
        }
    }

    fn unique_index(&mut self, values: &Slot, key_of: &Slot) -> Outcome {
        require_non_null(key_of)?;
        let cursor = self.iterator(values)?;
        let mut pairs = Vec::new();
        while let Some(value) = self.next(&cursor)? {
            let key = self.invoke(key_of, slice::from_ref(&value))?;
            require_non_null(&key)?;
            require_non_null(&value)?;
            pairs.extend([key, value]);
        }
        self.immutable_map(&pairs)
    }
}
