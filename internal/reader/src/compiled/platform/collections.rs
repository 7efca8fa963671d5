//! Lists, sets and maps, as far as an enum's tables need them.
//!
//! Whatever is put into one and could itself be changed escapes, so they hold only plain values and
//! constants.

use std::rc::Rc;

use super::{
    Modelled, PlatformCall, returned, returns, returns_if_known, returns_int, returns_nothing,
};
use crate::compiled::machine::Machine;
use crate::compiled::machine::exception::Exception;
use crate::compiled::machine::heap::{Entries, EntryKey, KeyedKind, Object, ViewKind};
use crate::compiled::machine::slot::Slot;
use crate::java::value::{Known, MAX_LEN, Type, Value};

const ENUM_SET: &str = "java/util/EnumSet";

impl Machine<'_> {
    /// The object that `new` makes, if the class is modelled.
    pub(crate) fn new_of_platform(&mut self, class: &str) -> Option<Slot> {
        Some(self.allocate(match class {
            "java/lang/StringBuffer" | "java/lang/StringBuilder" => {
                Object::Builder(Ok(Value::text("")))
            }
            "java/util/ArrayList" => Object::List(Rc::default()),
            "java/util/HashSet" | "java/util/LinkedHashSet" => Object::empty(KeyedKind::HashSet),
            "java/util/HashMap" | "java/util/LinkedHashMap" => Object::empty(KeyedKind::HashMap),
            "java/util/EnumMap" | "java/util/concurrent/ConcurrentHashMap" => {
                Object::empty(KeyedKind::StrictMap)
            }
            _ => return Exception::named(class).map(Slot::Exception),
        }))
    }

    /// Whether a collection surely passes a cast to this class.
    pub(crate) fn has_platform_type(&self, slot: &Slot, class: &str) -> bool {
        let interface = match (self.heap.get(slot), self.heap.get(self.heap.behind_views(slot))) {
            (Some(Object::Array(..)), _) => return false,
            (Some(Object::View { kind: ViewKind::Collection, .. }), _) => "java/util/Collection",
            (_, Some(Object::Keyed(kind, _))) if kind.is_map() => return class == "java/util/Map",
            (_, Some(Object::Keyed(..))) => "java/util/Set",
            (_, Some(Object::Array(..) | Object::List(_))) => "java/util/List",
            _ => return false,
        };
        [interface, "java/lang/Iterable", "java/util/Collection"].contains(&class)
    }

    pub(super) fn on_collections(&mut self, call: &PlatformCall<'_>) -> Modelled {
        let Some(receiver) = call.receiver else { return self.make_collection(call) };
        match self.read_collection(receiver, call)? {
            None => self.change_collection(receiver, call),
            outcome => Ok(outcome),
        }
    }

    /// The elements of an array, a list or an `EnumSet`.
    pub(super) fn elements_in_order(&self, slot: &Slot) -> Option<Rc<Vec<Slot>>> {
        match self.heap.get(self.heap.behind_views(slot))? {
            Object::Array(Type::Primitive(_), _) => None,
            Object::Array(..) if self.heap.has_mutable_parts(slot) => None,
            Object::Array(_, elements) | Object::List(elements) => Some(Rc::clone(elements)),
            Object::Keyed(KeyedKind::EnumSet, entries) => {
                Some(Rc::new(entries.values().cloned().collect()))
            }
            _ => None,
        }
    }

    fn make_collection(&mut self, call: &PlatformCall<'_>) -> Modelled {
        let (class, _, arguments) = call.parts();
        match (class, call.method.name(), arguments) {
            ("java/util/Arrays", "asList", &[array]) => self.view(array, ViewKind::Writable),
            ("kotlin/enums/EnumEntriesKt", "enumEntries", &[of])
            | (
                "java/util/Collections",
                "unmodifiableList" | "unmodifiableMap" | "unmodifiableSet",
                &[of],
            ) => self.view(of, ViewKind::ReadOnly),
            ("java/util/Collections", "unmodifiableCollection", &[of]) => {
                self.view(of, ViewKind::Collection)
            }
            (ENUM_SET, "noneOf", [Slot::Class(_)]) => self.new_set(KeyedKind::EnumSet, &[]),
            (ENUM_SET, "allOf", [Slot::Class(class)]) => {
                let values = returned!(self.values_of(class));
                let Some(all) = self.elements_in_order(&values) else { return Ok(None) };
                self.new_set(KeyedKind::EnumSet, &all)
            }
            (ENUM_SET | "java/util/List" | "java/util/Set", "of", _) => {
                let Some(elements) = self.spread(call) else { return Ok(None) };
                let collection = match class {
                    ENUM_SET => return self.new_set(KeyedKind::EnumSet, &elements),
                    "java/util/Set" => {
                        let entries = elements.iter().map(|element| [element, element]);
                        returned!(self.of_distinct(KeyedKind::HashSet, entries))
                    }
                    _ => self.allocate(Object::List(elements.into())),
                };
                self.view(&collection, ViewKind::ReadOnly)
            }
            ("java/util/Map", "of", _) => {
                let Some(slots) = self.spread(call) else { return Ok(None) };
                let entries = slots.chunks_exact(2).map(|entry| [&entry[0], &entry[1]]);
                let map = returned!(self.of_distinct(KeyedKind::StrictMap, entries));
                self.view(&map, ViewKind::ReadOnly)
            }
            ("java/util/Map", "copyOf", &[map]) => match self.heap.get(self.heap.behind_views(map))
            {
                Some(Object::Keyed(_, entries)) if !entries.contains_key(&EntryKey::Null) => {
                    let copy = Object::Keyed(KeyedKind::StrictMap, Rc::clone(entries));
                    let copy = self.allocate(copy);
                    self.view(&copy, ViewKind::ReadOnly)
                }
                _ => Ok(None),
            },
            _ => Ok(None),
        }
    }

    /// The arguments, with a variable number of them taken out of their array. None may be `null`.
    pub(super) fn spread(&self, call: &PlatformCall<'_>) -> Option<Vec<Slot>> {
        let mut elements = Vec::new();
        for (argument, ty) in call.typed_arguments() {
            match ty {
                Type::Array(_) => elements.extend_from_slice(&self.elements_in_order(argument)?),
                _ => elements.push(argument.clone()),
            }
        }
        for element in &elements {
            if self.heap.entry_key(element)? == EntryKey::Null {
                return None;
            }
        }
        Some(elements)
    }

    pub(super) fn view(&mut self, of: &Slot, kind: ViewKind) -> Modelled {
        let is_known = matches!(self.heap.get(self.heap.behind_views(of)), Some(Object::Keyed(..)))
            || self.elements_in_order(of).is_some();
        if is_known {
            returns(self.allocate(Object::View { of: of.clone(), kind }))
        } else {
            Ok(None)
        }
    }

    pub(super) fn new_set(&mut self, kind: KeyedKind, elements: &[Slot]) -> Modelled {
        self.spend(elements.len())?;
        let mut entries = Entries::new();
        for element in elements {
            let Some(key) = self.heap.entry_key(element) else { return Ok(None) };
            entries.insert(key, element.clone());
        }
        returns(self.allocate(Object::Keyed(kind, entries.into())))
    }

    /// `Set.of` and `Map.of` throw at a key that comes twice.
    fn of_distinct<'s>(
        &mut self,
        kind: KeyedKind,
        entries: impl Iterator<Item = [&'s Slot; 2]>,
    ) -> Modelled {
        let collection = self.allocate(Object::empty(kind));
        for [key, value] in entries {
            self.spend(1)?;
            if returned!(self.put(&collection, key, value, true)).is_null() != Ok(true) {
                return Ok(Some(Exception::ILLEGAL_ARGUMENT.into()));
            }
        }
        returns(collection)
    }

    fn read_collection(&mut self, receiver: &Slot, call: &PlatformCall<'_>) -> Modelled {
        let (_, signature, arguments) = call.parts();
        // Some collections throw when they are asked for `null`.
        if arguments.first().is_some_and(|key| key.is_null() != Ok(false)) {
            return Ok(None);
        }

        match self.heap.get(self.heap.behind_views(receiver)) {
            Some(Object::Keyed(..) | Object::Array(..) | Object::List(_))
                if signature == "iterator()" =>
            {
                let Some(elements) = self.elements_in_order(receiver) else { return Ok(None) };
                self.spend_on(elements.len())?;
                returns(self.allocate(Object::Cursor { of: receiver.clone(), elements, next: 0 }))
            }
            // `ConcurrentHashMap.contains` tests the values.
            Some(Object::Keyed(kind, _)) if kind.is_map() && signature == "contains(Object)" => {
                Ok(None)
            }
            Some(Object::Keyed(_, entries)) => self.read_map(&Rc::clone(entries), call),
            Some(Object::Array(..) | Object::List(_)) => self.read_list(receiver, call),
            _ => Ok(None),
        }
    }

    /// A set is read as a map too.
    fn read_map(&mut self, entries: &Entries, call: &PlatformCall<'_>) -> Modelled {
        let (_, signature, arguments) = call.parts();
        match (signature, arguments) {
            ("size()", _) => returns_int(entries.len() as i32),
            ("isEmpty()", _) => returns(Slot::truth(entries.is_empty())),
            ("contains(Object)" | "containsKey(Object)", [key]) => {
                let Some(found) = self.look_up(entries, key)? else { return Ok(None) };
                returns(Slot::truth(found.is_some()))
            }
            ("get(Object)" | "getOrDefault(Object,Object)", [key, default @ ..]) => {
                let Some(found) = self.look_up(entries, key)? else { return Ok(None) };
                let default = default.first().map_or(Slot::NULL, |&slot| slot.clone());
                returns(found.unwrap_or(default))
            }
            _ => Ok(None),
        }
    }

    fn read_list(&mut self, list: &Slot, call: &PlatformCall<'_>) -> Modelled {
        let Some(elements) = self.elements_in_order(list) else { return Ok(None) };
        let (_, signature, arguments) = call.parts();
        match (signature, arguments) {
            ("size()", _) => returns_int(elements.len() as i32),
            ("isEmpty()", _) => returns(Slot::truth(elements.is_empty())),
            ("contains(Object)", [key]) => {
                returns_if_known(self.contains(&elements, key)?.map(Slot::truth))
            }
            ("get(int)", [index]) => match self.index(index, elements.len()) {
                Ok(Some(index)) => returns(elements[index].clone()),
                // Which exception is thrown depends on the kind of list.
                Ok(None) => self.throw_something(),
                Err(_) => Ok(None),
            },
            _ => Ok(None),
        }
    }

    fn contains(&mut self, elements: &[Slot], key: &Slot) -> Known<Option<bool>> {
        self.spend(elements.len())?;
        for element in elements {
            match self.are_equal(key, element)? {
                Some(false) => {}
                found => return Ok(found),
            }
        }
        Ok(Some(false))
    }

    fn change_collection(&mut self, receiver: &Slot, call: &PlatformCall<'_>) -> Modelled {
        let (_, signature, arguments) = call.parts();
        match self.heap.get(receiver) {
            Some(Object::List(_) | Object::Keyed(..)) => {}
            Some(Object::Cursor { .. }) if matches!(signature, "hasNext()" | "next()") => {
                return self.advance(receiver, signature == "next()");
            }
            _ => return Ok(None),
        }

        match (signature, arguments) {
            ("<init>()" | "<init>(Class)", _) => returns_nothing(),
            // A negative capacity throws, and so does a load factor that is not positive.
            ("<init>(int)", [Slot::Value(Value::Int(0..))]) => returns_nothing(),
            (
                "<init>(int,float)",
                [Slot::Value(Value::Int(0..)), Slot::Value(Value::Float(f32::MIN_POSITIVE..))],
            ) => returns_nothing(),
            ("<init>(Collection)", [source]) => {
                let Some(elements) = self.elements_in_order(source) else { return Ok(None) };
                for element in &*elements {
                    returned!(self.add_to(receiver, element));
                }
                returns_nothing()
            }
            ("add(Object)", [element]) => self.add_to(receiver, element),
            ("put(Object,Object)", [key, value]) => self.put(receiver, key, value, true),
            ("putIfAbsent(Object,Object)", [key, value]) => self.put(receiver, key, value, false),
            _ => Ok(None),
        }
    }

    fn add_to(&mut self, collection: &Slot, element: &Slot) -> Modelled {
        self.spend(1)?;
        self.heap.escape(element);
        match self.modify(collection)? {
            Some(Object::List(elements))
                if elements.len() < MAX_LEN && Rc::strong_count(elements) == 1 =>
            {
                Rc::make_mut(elements).push(element.clone());
                returns(Slot::truth(true))
            }
            _ if element.is_null() == Ok(false) => {
                let old = returned!(self.put(collection, element, element, true));
                returns(Slot::truth(old.is_null() == Ok(true)))
            }
            _ => Ok(None),
        }
    }

    /// Returns what the key had before.
    pub(super) fn put(&mut self, map: &Slot, key: &Slot, value: &Slot, replaces: bool) -> Modelled {
        let Some(key) = self.heap.entry_key(key) else { return Ok(None) };
        self.heap.escape(value);
        let Some(Object::Keyed(kind, entries)) = self.modify(map)? else { return Ok(None) };
        if value.is_null() != Ok(false) || key == EntryKey::Null && *kind != KeyedKind::HashMap {
            return Ok(None);
        }
        let old = entries.get(&key).cloned();
        if replaces || old.is_none() {
            Rc::make_mut(entries).insert(key, value.clone());
        }
        returns(old.unwrap_or(Slot::NULL))
    }

    /// `next()` or `hasNext()`, so long as the collection is as it was.
    fn advance(&mut self, cursor: &Slot, takes: bool) -> Modelled {
        let Some(Object::Cursor { of, elements, .. }) = self.heap.get(cursor) else {
            return Ok(None);
        };
        let is_unchanged = match self.heap.get(self.heap.behind_views(of)) {
            Some(Object::Array(_, now) | Object::List(now)) => Rc::ptr_eq(now, elements),
            Some(Object::Keyed(_, entries)) => entries.len() == elements.len(),
            _ => false,
        };

        let Some(Object::Cursor { elements, next, .. }) = self.modify(cursor)? else {
            return Ok(None);
        };
        if !is_unchanged {
            return Ok(None);
        }
        match elements.get(*next) {
            Some(element) if takes => {
                *next += 1;
                returns(element.clone())
            }
            None if takes => Ok(Some(Exception::NO_SUCH_ELEMENT.into())),
            element => returns(Slot::truth(element.is_some())),
        }
    }
}
