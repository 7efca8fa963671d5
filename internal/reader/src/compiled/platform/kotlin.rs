//! The parts of Kotlin's library that its idioms for an enum compile to, such as `associateBy`.

use super::{Outcome, PlatformCall, Unmodelled};
use crate::compiled::machine::Machine;
use crate::java::exception::Exception;
use crate::java::heap::{KeyedKind, Object, ViewKind};
use crate::java::jdk;
use crate::java::slot::Slot;
use crate::java::value::{Type, Value};

const ARRAYS: &str = "kotlin/collections/ArraysKt";
const COLLECTIONS: &str = "kotlin/collections/CollectionsKt";
const MAPS: &str = "kotlin/collections/MapsKt";
const SETS: &str = "kotlin/collections/SetsKt";
/// The mask with which a call says that it leaves the third parameter to its default.
const WITHOUT_IGNORE_CASE: i32 = 1 << 2;

impl Machine<'_> {
    pub(super) fn on_kotlin(&mut self, call: &PlatformCall<'_>) -> Outcome {
        match call.parts() {
            // Versions differ in how much room they add, but the result only ever sizes a map.
            (MAPS, "mapCapacity(int)", [Slot::Value(Value::Int(size @ 0..))]) => {
                Ok(Slot::from(*size))
            }
            (
                "kotlin/ranges/RangesKt",
                "coerceAtLeast(int,int)",
                [Slot::Value(Value::Int(value)), Slot::Value(Value::Int(least))],
            ) => Ok(Slot::from(*value.max(least))),
            (COLLECTIONS, "collectionSizeOrDefault(Iterable,int)", [all, _]) => {
                Ok(Slot::from(self.library().elements_in_order(all)?.len() as i32))
            }
            (ARRAYS, "getOrNull(Object[],int)", [all, index])
            | (COLLECTIONS, "getOrNull(List,int)", [all, index]) => self.get_or_null(all, index),
            (COLLECTIONS, "listOf(Object[])", [array]) => {
                self.library().view(array, ViewKind::Writable)
            }
            ("kotlin/enums/EnumEntriesKt", "enumEntries(Enum[])", [array]) => {
                self.library().view(array, ViewKind::ReadOnly)
            }
            (SETS, "setOf(Object[])" | "setOf(Object)", [_]) => {
                let set = self.set_of(call)?;
                // A set of one element can't be changed, and a larger one can.
                self.library().view(&set, ViewKind::Writable)
            }
            ("kotlin/TuplesKt", "to(Object,Object)", &[first, second]) => {
                self.heap.escape(first);
                self.heap.escape(second);
                Ok(self.allocate(Object::Pair([first.clone(), second.clone()])))
            }
            ("kotlin/Pair", "getFirst()", _) => self.of_pair(call, 0),
            ("kotlin/Pair", "getSecond()", _) => self.of_pair(call, 1),
            (MAPS, "mapOf(Pair[])" | "toMap(Iterable)", [pairs]) => self.map_of_pairs(pairs),
            (MAPS, "getValue(Map,Object)", [map, key]) => self.get_value(map, key),
            ("kotlin/text/StringsKt", _, [text, old, new, _, mask, _])
                if call.method.name() == "replace$default"
                    && mask.int() == Ok(WITHOUT_IGNORE_CASE) =>
            {
                self.replace([text, old, new], &call.method.parameters)
            }
            _ => Err(Unmodelled),
        }
    }

    fn get_or_null(&mut self, all: &Slot, index: &Slot) -> Outcome {
        let elements = self.library().elements_in_order(all)?;
        let position = self.library().position(index, elements.len()).or(Err(Unmodelled))?;
        Ok(position.map_or(Slot::NULL, |position| elements[position].clone()))
    }

    fn set_of(&mut self, call: &PlatformCall<'_>) -> Outcome {
        let elements = match call.parts() {
            (_, "setOf(Object[])", [array]) => self.library().elements_in_order(array)?.to_vec(),
            (.., arguments) => vec![arguments[0].clone()],
        };
        self.library().new_set(KeyedKind::HashSet, &elements)
    }

    fn of_pair(&self, call: &PlatformCall<'_>, position: usize) -> Outcome {
        match call.receiver.and_then(|pair| self.heap.get(pair)) {
            Some(Object::Pair(pair)) => Ok(pair[position].clone()),
            _ => Err(Unmodelled),
        }
    }

    fn map_of_pairs(&mut self, pairs: &Slot) -> Outcome {
        let pairs = self.library().elements_in_order(pairs)?;
        self.spend(pairs.len())?;
        let map = self.allocate(Object::empty(KeyedKind::HashMap));
        for pair in &*pairs {
            let Some(Object::Pair([key, value])) = self.heap.get(pair).cloned() else {
                return Err(Unmodelled);
            };
            self.library().put(&map, &key, &value)?;
        }
        Ok(map)
    }

    fn get_value(&mut self, map: &Slot, key: &Slot) -> Outcome {
        self.library().get(map, key)?.ok_or(Exception::NO_SUCH_ELEMENT.into())
    }

    fn replace(&mut self, slots: [&Slot; 3], types: &[Type]) -> Outcome {
        let values = slots.iter().zip(types).map(|(slot, ty)| slot.typed(ty).ok());
        let values = values.collect::<Option<Vec<Value>>>().ok_or(Unmodelled)?;
        let signature = match values[1] {
            Value::Char(_) => "replace(char,char)",
            _ => "replace(CharSequence,CharSequence)",
        };
        let result = jdk::call("java/lang/String", signature, &values).ok_or(Unmodelled)?;
        self.spend_on(values[0].weight() + result.weight())?;
        Ok(Slot::Value(result))
    }
}
