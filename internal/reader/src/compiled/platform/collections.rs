//! Lists, sets and maps, as far as an enum's tables need them.
//!
//! Whatever is put into one and could itself be changed escapes, so they hold only plain values and
//! constants.

use std::rc::Rc;

use super::{Outcome, PlatformCall, Unmodelled};
use crate::compiled::machine::Machine;
use crate::compiled::machine::heap::{Entries, EntryKey, KeyedKind, Object, ViewKind};
use crate::java::exception::Exception;
use crate::java::slot::Slot;
use crate::java::value::{MAX_LEN, Type, Value};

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
        let interface = match (self.heap.get(slot), self.heap.viewed(slot)) {
            (Some(Object::Array(..)), _) => return false,
            (Some(Object::View { kind: ViewKind::Collection, .. }), _) => "java/util/Collection",
            (_, Some(Object::Keyed(kind, _))) if kind.is_map() => return class == "java/util/Map",
            (_, Some(Object::Keyed(..))) => "java/util/Set",
            (_, Some(Object::Array(..) | Object::List(_))) => "java/util/List",
            _ => return false,
        };
        [interface, "java/lang/Iterable", "java/util/Collection"].contains(&class)
    }

    pub(super) fn on_collections(&mut self, call: &PlatformCall<'_>) -> Outcome {
        let Some(receiver) = call.receiver else { return self.make_collection(call) };
        match self.read_collection(receiver, call) {
            Err(Unmodelled) => self.change_collection(receiver, call),
            outcome => outcome,
        }
    }

    /// The elements of an array, a list or an `EnumSet`.
    pub(super) fn elements_in_order(&self, slot: &Slot) -> Outcome<Rc<Vec<Slot>>> {
        match self.heap.viewed(slot).ok_or(Unmodelled)? {
            Object::Array(Type::Primitive(_), _) => Err(Unmodelled),
            Object::Array(..) if self.heap.has_mutable_parts(slot) => Err(Unmodelled),
            Object::Array(_, elements) | Object::List(elements) => Ok(Rc::clone(elements)),
            Object::Keyed(KeyedKind::EnumSet, entries) => {
                Ok(Rc::new(entries.values().cloned().collect()))
            }
            _ => Err(Unmodelled),
        }
    }

    fn make_collection(&mut self, call: &PlatformCall<'_>) -> Outcome {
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
                let values = self.values_of(class)?;
                let all = self.elements_in_order(&values)?;
                self.new_set(KeyedKind::EnumSet, &all)
            }
            (ENUM_SET | "java/util/List" | "java/util/Set", "of", _) => {
                let elements = self.spread(call)?;
                let collection = match class {
                    ENUM_SET => return self.new_set(KeyedKind::EnumSet, &elements),
                    "java/util/Set" => {
                        let entries = elements.iter().map(|element| [element, element]);
                        self.of_distinct(KeyedKind::HashSet, entries)?
                    }
                    _ => self.allocate(Object::List(elements.into())),
                };
                self.view(&collection, ViewKind::ReadOnly)
            }
            ("java/util/Map", "of", _) => {
                let slots = self.spread(call)?;
                let entries = slots.chunks_exact(2).map(|entry| [&entry[0], &entry[1]]);
                let map = self.of_distinct(KeyedKind::StrictMap, entries)?;
                self.view(&map, ViewKind::ReadOnly)
            }
            ("java/util/Map", "copyOf", &[map]) => match self.heap.viewed(map) {
                Some(Object::Keyed(_, entries)) if !entries.contains_key(&EntryKey::Null) => {
                    let copy = Object::Keyed(KeyedKind::StrictMap, Rc::clone(entries));
                    let copy = self.allocate(copy);
                    self.view(&copy, ViewKind::ReadOnly)
                }
                _ => Err(Unmodelled),
            },
            _ => Err(Unmodelled),
        }
    }

    /// The arguments, with a variable number of them taken out of their array. None may be `null`.
    pub(super) fn spread(&self, call: &PlatformCall<'_>) -> Outcome<Vec<Slot>> {
        let mut elements = Vec::new();
        for (argument, ty) in call.typed_arguments() {
            match ty {
                Type::Array(_) => elements.extend_from_slice(&self.elements_in_order(argument)?),
                _ => elements.push(argument.clone()),
            }
        }
        for element in &elements {
            if matches!(self.heap.entry_key(element), None | Some(EntryKey::Null)) {
                return Err(Unmodelled);
            }
        }
        Ok(elements)
    }

    pub(super) fn view(&mut self, of: &Slot, kind: ViewKind) -> Outcome {
        if !matches!(self.heap.viewed(of), Some(Object::Keyed(..))) {
            self.elements_in_order(of)?;
        }
        Ok(self.allocate(Object::View { of: of.clone(), kind }))
    }

    pub(super) fn new_set(&mut self, kind: KeyedKind, elements: &[Slot]) -> Outcome {
        self.spend(elements.len())?;
        let mut entries = Entries::new();
        for element in elements {
            let key = self.heap.entry_key(element).ok_or(Unmodelled)?;
            entries.insert(key, element.clone());
        }
        Ok(self.allocate(Object::Keyed(kind, entries.into())))
    }

    /// `Set.of` and `Map.of` throw at a key that comes twice.
    fn of_distinct<'s>(
        &mut self,
        kind: KeyedKind,
        entries: impl Iterator<Item = [&'s Slot; 2]>,
    ) -> Outcome {
        let collection = self.allocate(Object::empty(kind));
        for [key, value] in entries {
            self.spend(1)?;
            if self.put(&collection, key, value, true)?.is_null() != Ok(true) {
                return Err(Exception::ILLEGAL_ARGUMENT.into());
            }
        }
        Ok(collection)
    }

    fn read_collection(&mut self, receiver: &Slot, call: &PlatformCall<'_>) -> Outcome {
        let (_, signature, arguments) = call.parts();
        // Some collections throw when they are asked for `null`.
        if arguments.first().is_some_and(|key| key.is_null() != Ok(false)) {
            return Err(Unmodelled);
        }

        match self.heap.viewed(receiver) {
            Some(Object::Keyed(..) | Object::Array(..) | Object::List(_))
                if signature == "iterator()" =>
            {
                let elements = self.elements_in_order(receiver)?;
                self.spend_on(elements.len())?;
                Ok(self.allocate(Object::Cursor { of: receiver.clone(), elements, next: 0 }))
            }
            // `ConcurrentHashMap.contains` tests the values.
            Some(Object::Keyed(kind, _)) if kind.is_map() && signature == "contains(Object)" => {
                Err(Unmodelled)
            }
            Some(Object::Keyed(_, entries)) => self.read_map(&Rc::clone(entries), call),
            Some(Object::Array(..) | Object::List(_)) => self.read_list(receiver, call),
            _ => Err(Unmodelled),
        }
    }

    /// A set is read as a map too.
    fn read_map(&mut self, entries: &Entries, call: &PlatformCall<'_>) -> Outcome {
        Ok(match call.parts() {
            (_, "size()", _) => Slot::from(entries.len() as i32),
            (_, "isEmpty()", _) => Slot::truth(entries.is_empty()),
            (_, "contains(Object)" | "containsKey(Object)", [key]) => {
                Slot::truth(self.look_up(entries, key)?.is_some())
            }
            (_, "get(Object)", [key]) => self.look_up(entries, key)?.unwrap_or(Slot::NULL),
            (_, "getOrDefault(Object,Object)", &[key, default]) => {
                self.look_up(entries, key)?.unwrap_or(default.clone())
            }
            _ => return Err(Unmodelled),
        })
    }

    fn read_list(&mut self, list: &Slot, call: &PlatformCall<'_>) -> Outcome {
        let elements = self.elements_in_order(list)?;
        match call.parts() {
            (_, "size()", _) => Ok(Slot::from(elements.len() as i32)),
            (_, "isEmpty()", _) => Ok(Slot::truth(elements.is_empty())),
            (_, "contains(Object)", [key]) => {
                self.spend(elements.len())?;
                for element in elements.iter() {
                    if self.are_equal(key, element)? {
                        return Ok(Slot::truth(true));
                    }
                }
                Ok(Slot::truth(false))
            }
            // Which exception is thrown depends on the kind of list.
            (_, "get(int)", [index]) => {
                self.element_at(&elements, index)?.ok_or_else(|| self.throw_something())
            }
            _ => Err(Unmodelled),
        }
    }

    /// `None` if it is out of bounds.
    pub(super) fn element_at(&mut self, elements: &[Slot], index: &Slot) -> Outcome<Option<Slot>> {
        let index = self.index(index, elements.len()).or(Err(Unmodelled))?;
        Ok(index.map(|index| elements[index].clone()))
    }

    fn change_collection(&mut self, receiver: &Slot, call: &PlatformCall<'_>) -> Outcome {
        let (_, signature, arguments) = call.parts();
        match self.heap.get(receiver) {
            Some(Object::List(_) | Object::Keyed(..)) => {}
            Some(Object::Cursor { .. }) if matches!(signature, "hasNext()" | "next()") => {
                return self.advance(receiver, signature == "next()");
            }
            _ => return Err(Unmodelled),
        }

        match (signature, arguments) {
            // A negative capacity throws, and so does a load factor that is not positive.
            ("<init>()" | "<init>(Class)", _)
            | ("<init>(int)", [Slot::Value(Value::Int(0..))])
            | (
                "<init>(int,float)",
                [Slot::Value(Value::Int(0..)), Slot::Value(Value::Float(f32::MIN_POSITIVE..))],
            ) => Ok(Slot::FILLER),
            ("<init>(Collection)", [source]) => {
                for element in self.elements_in_order(source)?.iter() {
                    self.add_to(receiver, element)?;
                }
                Ok(Slot::FILLER)
            }
            ("add(Object)", [element]) => self.add_to(receiver, element),
            ("put(Object,Object)", [key, value]) => self.put(receiver, key, value, true),
            ("putIfAbsent(Object,Object)", [key, value]) => self.put(receiver, key, value, false),
            _ => Err(Unmodelled),
        }
    }

    fn add_to(&mut self, collection: &Slot, element: &Slot) -> Outcome {
        self.spend(1)?;
        self.heap.escape(element);
        match self.modify(collection)? {
            Some(Object::List(elements))
                if elements.len() < MAX_LEN && Rc::strong_count(elements) == 1 =>
            {
                Rc::make_mut(elements).push(element.clone());
                Ok(Slot::truth(true))
            }
            _ if element.is_null() == Ok(false) => {
                let old = self.put(collection, element, element, true)?;
                Ok(Slot::truth(old.is_null() == Ok(true)))
            }
            _ => Err(Unmodelled),
        }
    }

    /// Returns what the key had before.
    pub(super) fn put(&mut self, map: &Slot, key: &Slot, value: &Slot, replaces: bool) -> Outcome {
        let key = self.heap.entry_key(key).ok_or(Unmodelled)?;
        self.heap.escape(value);
        let Some(Object::Keyed(kind, entries)) = self.modify(map)? else { return Err(Unmodelled) };
        if value.is_null() != Ok(false) || key == EntryKey::Null && *kind != KeyedKind::HashMap {
            return Err(Unmodelled);
        }
        let old = entries.get(&key).cloned();
        if replaces || old.is_none() {
            Rc::make_mut(entries).insert(key, value.clone());
        }
        Ok(old.unwrap_or(Slot::NULL))
    }

    /// `next()` or `hasNext()`, so long as the collection is as it was.
    fn advance(&mut self, cursor: &Slot, takes: bool) -> Outcome {
        let Some(Object::Cursor { of, elements, .. }) = self.heap.get(cursor) else {
            return Err(Unmodelled);
        };
        let is_unchanged = match self.heap.viewed(of) {
            Some(Object::Array(_, now) | Object::List(now)) => Rc::ptr_eq(now, elements),
            Some(Object::Keyed(_, entries)) => entries.len() == elements.len(),
            _ => false,
        };

        let Some(Object::Cursor { elements, next, .. }) = self.modify(cursor)? else {
            return Err(Unmodelled);
        };
        if !is_unchanged {
            return Err(Unmodelled);
        }
        match elements.get(*next) {
            Some(element) if takes => {
                *next += 1;
                Ok(element.clone())
            }
            None if takes => Err(Exception::NO_SUCH_ELEMENT.into()),
            element => Ok(Slot::truth(element.is_some())),
        }
    }
}
