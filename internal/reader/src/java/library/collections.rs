//! Arrays, lists and sets, as far as an enum's tables need them.
//!
//! Whatever is put into a collection and could itself be changed escapes, so they hold only plain
//! values and constants.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::{Call, Host, require_non_null};
use crate::java::exception::Exception;
use crate::java::heap::{EntryKey, KeyedKind, Object, Stream, ViewKind};
use crate::java::outcome::Outcome;
use crate::java::outcome::Stop::Unmodelled;
use crate::java::slot::Slot;
use crate::java::value::{MAX_LEN, Type, Value};

/// Scanning this many elements takes about as long as one of an evaluator's steps.
const ELEMENTS_PER_STEP: usize = 8;

/// What `new` makes of a modelled class, for a call of `<init>` to fill.
pub(crate) fn new_object(class: &str) -> Option<Object> {
    Some(match class {
        "java/util/ArrayList" => Object::List(Rc::default()),
        "java/util/HashSet" | "java/util/LinkedHashSet" => Object::empty(KeyedKind::HashSet),
        "java/util/HashMap" | "java/util/LinkedHashMap" => Object::empty(KeyedKind::HashMap),
        "java/util/EnumMap" => Object::empty(KeyedKind::EnumMap),
        "java/util/concurrent/ConcurrentHashMap" => Object::empty(KeyedKind::StrictMap),
        "java/util/TreeMap" => Object::empty(KeyedKind::TreeMap),
        "com/google/common/collect/ImmutableMap$Builder" => Object::MapBuilder(Vec::new()),
        _ => return None,
    })
}

impl dyn Host + '_ {
    /// The static methods of the classes in `java.util` that make a list or a set.
    pub(super) fn make_collection(&mut self, call: &Call<'_>) -> Outcome {
        let class = call.class.strip_prefix("java/util/").ok_or(Unmodelled)?;
        match (class, call.name, call.arguments) {
            ("Arrays", "copyOf", [array, len]) => self.copy_array(array, Some(len)),
            ("Arrays", "stream", [array]) => self.stream_of(array),
            ("Arrays", "asList", _) => {
                let array = self.variadic_array(call)?;
                self.view(&array, ViewKind::Writable)
            }
            ("Collections", "unmodifiableList" | "unmodifiableMap" | "unmodifiableSet", [of]) => {
                self.view(of, ViewKind::ReadOnly)
            }
            ("Collections", "unmodifiableCollection", [of]) => self.view(of, ViewKind::Collection),

            ("EnumSet", "noneOf", [Slot::Class(_)]) => self.new_set(KeyedKind::EnumSet, &[]),
            ("EnumSet", "allOf", [Slot::Class(class)]) => {
                let values = self.values_of(class)?;
                let all = self.elements_in_order(&values)?;
                self.new_set(KeyedKind::EnumSet, &all)
            }
            ("EnumSet" | "List" | "Set", "of" | "copyOf", _) => self.collection_of(class, call),
            _ => Err(Unmodelled),
        }
    }

    /// `of` and `copyOf`, for the class of this simple name.
    fn collection_of(&mut self, class: &str, call: &Call<'_>) -> Outcome {
        let elements = match (class, call.name, call.arguments) {
            ("List", "copyOf", [original]) => self.elements_in_order(original)?.to_vec(),
            (_, "copyOf", [original]) => self.elements_in_any_order(original)?.to_vec(),
            ("EnumSet", _, [first, rest]) if call.ends_in_array => {
                let mut elements = vec![first.clone()];
                elements.extend_from_slice(&self.elements_in_order(rest)?);
                elements
            }
            _ => {
                let array = self.variadic_array(call)?;
                self.elements_in_order(&array)?.to_vec()
            }
        };
        self.spend(elements.len())?;
        self.refuse_nulls(&elements)?;

        let collection = match (class, call.name) {
            // Whether it throws depends on the class of what it copies.
            ("EnumSet", _) if elements.is_empty() => return Err(Unmodelled),
            ("EnumSet", _) => return self.new_set(KeyedKind::EnumSet, &elements),
            ("List", _) => self.allocate(Object::List(elements.into())),
            (_, "copyOf") => self.new_set(KeyedKind::HashSet, &elements)?,
            _ => {
                let set = self.allocate(Object::empty(KeyedKind::HashSet));
                for element in &elements {
                    self.put_distinct(&set, element, element)?;
                }
                set
            }
        };
        self.view(&collection, ViewKind::ReadOnly)
    }

    /// For the factories that throw at `null`. A repeat before it could make them throw first.
    pub(super) fn refuse_nulls(&mut self, slots: &[Slot]) -> Outcome<()> {
        let mut seen = BTreeSet::new();
        let mut may_repeat = false;
        for slot in slots {
            match require_non_null(slot) {
                Err(_) if may_repeat => return Err(Unmodelled),
                outcome => outcome?,
            }
            may_repeat |= self.entry_key(slot).is_none_or(|key| !seen.insert(key));
        }
        Ok(())
    }

    /// The array that a method gets, if its only parameter is a `T...`.
    pub(super) fn variadic_array(&mut self, call: &Call<'_>) -> Outcome {
        match call.arguments {
            [array] if call.ends_in_array => Ok(array.clone()),
            // Whether it is an element or the array depends on its static type.
            [only] if only.is_null() != Ok(false) || self.heap().has_escaped(only) => {
                Err(Unmodelled)
            }
            elements => {
                let object = Type::Class(Default::default());
                Ok(self.allocate(Object::Array(object, elements.to_vec().into())))
            }
        }
    }

    /// `clone`, or `Arrays.copyOf` to the same length.
    pub(super) fn copy_array(&mut self, array: &Slot, len: Option<&Slot>) -> Outcome {
        match self.heap().get(array) {
            Some(copy @ Object::Array(_, elements))
                if len.is_none_or(|len| len.int() == Ok(elements.len() as i32)) =>
            {
                Ok(self.allocate(copy.clone()))
            }
            _ => Err(Unmodelled),
        }
    }

    pub(crate) fn view(&mut self, of: &Slot, kind: ViewKind) -> Outcome {
        if !matches!(self.heap().viewed(of), Some(Object::Keyed(..))) {
            self.elements_in_order(of)?;
        }
        Ok(self.allocate(Object::View { of: of.clone(), kind }))
    }

    pub(crate) fn new_set(&mut self, kind: KeyedKind, elements: &[Slot]) -> Outcome {
        let set = self.allocate(Object::empty(kind));
        for element in elements {
            self.put(&set, element, element)?;
        }
        Ok(set)
    }

    /// The elements of an array of objects, a list or an `EnumSet`.
    pub(crate) fn elements_in_order(&mut self, slot: &Slot) -> Outcome<Rc<Vec<Slot>>> {
        match self.heap().viewed(slot) {
            Some(Object::Keyed(KeyedKind::EnumSet, entries))
                if !matches!(entries.keys().next(), Some(EntryKey::Named(_))) => {}
            Some(Object::Keyed(..)) => return Err(Unmodelled),
            _ => {}
        }
        self.elements_in_any_order(slot)
    }

    fn elements_in_any_order(&mut self, slot: &Slot) -> Outcome<Rc<Vec<Slot>>> {
        let heap = self.heap();
        let elements = match heap.viewed(slot).ok_or(Unmodelled)? {
            Object::Array(Type::Primitive(_), _) => return Err(Unmodelled),
            Object::Array(..) if heap.has_mutable_parts(slot) => return Err(Unmodelled),
            Object::Array(_, elements) | Object::List(elements) => Rc::clone(elements),
            Object::Keyed(kind, entries) if !kind.is_map() => {
                let elements = Vec::from_iter(entries.values().cloned());
                self.spend(elements.len())?;
                Rc::new(elements)
            }
            _ => return Err(Unmodelled),
        };
        self.spend(elements.len() / ELEMENTS_PER_STEP)?;
        Ok(elements)
    }

    /// Whether a collection still has the elements that were taken from it.
    pub(super) fn is_unchanged(&self, collection: &Slot, elements: &Rc<Vec<Slot>>) -> bool {
        match self.heap().viewed(collection) {
            // What is shared is copied before it is changed.
            Some(Object::Array(_, now) | Object::List(now)) => Rc::ptr_eq(now, elements),
            // Nothing that is modelled removes an entry.
            Some(Object::Keyed(_, entries)) => entries.len() == elements.len(),
            _ => false,
        }
    }

    /// A method of a list, a set or a map.
    pub(super) fn on_collection(&mut self, collection: &Slot, call: &Call<'_>) -> Outcome {
        match (call.name, call.arguments) {
            ("<init>", arguments) => self.initialise(collection, arguments),
            ("iterator", []) => self.iterator(collection),
            ("stream", []) => self.stream_of(collection),
            ("forEach", [action]) => self.for_each(&Stream::of(collection), action),
            ("add", [_]) | ("put", [_, _]) if self.refuses_growth(collection) => {
                Err(Exception::UNSUPPORTED_OPERATION.into())
            }
            ("add", [element]) => Ok(Slot::boolean(self.add(collection, element)?)),
            _ => match self.heap().viewed(collection) {
                Some(Object::Keyed(..)) => self.on_keyed(collection, call),
                _ => self.read_list(collection, call),
            },
        }
    }

    fn refuses_growth(&self, collection: &Slot) -> bool {
        let Some(Object::View { of, kind }) = self.heap().get(collection) else { return false };
        *kind != ViewKind::Writable || matches!(self.heap().get(of), Some(Object::Array(..)))
    }

    /// A constructor, which takes a capacity or what to copy.
    pub(super) fn initialise(&mut self, collection: &Slot, arguments: &[Slot]) -> Outcome {
        use Value::{Float, Int};

        match (arguments, self.heap().get(collection)) {
            // A negative capacity throws, and so does a load factor that is not positive.
            ([] | [Slot::Class(_) | Slot::Value(Int(0..))], _) => {}
            ([Slot::Value(Int(0..)), Slot::Value(Int(1..) | Float(f32::MIN_POSITIVE..))], _) => {}
            ([original], Some(Object::Keyed(kind, _))) if kind.is_map() => {
                self.copy_entries(original, collection)?;
            }
            ([original], Some(object)) => {
                let elements = match object {
                    Object::List(_) => self.elements_in_order(original)?,
                    _ => self.elements_in_any_order(original)?,
                };
                for element in elements.iter() {
                    self.add(collection, element)?;
                }
            }
            _ => return Err(Unmodelled),
        }
        Ok(Slot::VOID)
    }

    fn read_list(&mut self, list: &Slot, call: &Call<'_>) -> Outcome {
        let elements = self.elements_in_order(list)?;
        match (call.name, call.arguments) {
            ("size", []) => Ok(Slot::from(elements.len() as i32)),
            ("isEmpty", []) => Ok(Slot::boolean(elements.is_empty())),
            // Some lists throw when they are asked for `null`.
            ("contains", [wanted]) if wanted.is_null() == Ok(false) => {
                self.spend(elements.len())?;
                for element in elements.iter() {
                    if self.are_equal(wanted, element)? {
                        return Ok(Slot::boolean(true));
                    }
                }
                Ok(Slot::boolean(false))
            }
            ("get", [index]) => match self.position(index, elements.len()) {
                Ok(Some(position)) => Ok(elements[position].clone()),
                // Which exception is thrown depends on the kind of list.
                Ok(None) => Err(self.throw_something()),
                Err(_) => Err(Unmodelled),
            },
            _ => Err(Unmodelled),
        }
    }

    /// Returns whether the collection has changed.
    fn add(&mut self, collection: &Slot, element: &Slot) -> Outcome<bool> {
        self.heap_mut().escape(element);
        match self.modify(collection)? {
            Some(Object::List(elements)) if elements.len() < MAX_LEN => {
                let copied = if Rc::strong_count(elements) > 1 { elements.len() } else { 0 };
                Rc::make_mut(elements).push(element.clone());
                self.spend(1 + copied)?;
                Ok(true)
            }
            _ => Ok(self.put(collection, element, element)?.is_none()),
        }
    }

    pub(crate) fn iterator(&mut self, collection: &Slot) -> Outcome {
        let elements = self.elements_in_order(collection)?;
        Ok(self.allocate(Object::Cursor { of: collection.clone(), elements, next: 0 }))
    }

    pub(super) fn on_iterator(&mut self, cursor: &Slot, call: &Call<'_>) -> Outcome {
        match (call.name, call.arguments) {
            ("hasNext", []) => Ok(Slot::boolean(self.peek(cursor)?.is_some())),
            ("next", []) => self.next(cursor)?.ok_or(Exception::NO_SUCH_ELEMENT.into()),
            _ => Err(Unmodelled),
        }
    }

    /// The next element, so long as the collection is as it was.
    fn peek(&self, cursor: &Slot) -> Outcome<Option<Slot>> {
        match self.heap().get(cursor) {
            Some(Object::Cursor { of, elements, next }) if self.is_unchanged(of, elements) => {
                Ok(elements.get(*next).cloned())
            }
            _ => Err(Unmodelled),
        }
    }

    pub(crate) fn next(&mut self, cursor: &Slot) -> Outcome<Option<Slot>> {
        let element = self.peek(cursor)?;
        let Some(Object::Cursor { next, .. }) = self.modify(cursor)? else {
            return Err(Unmodelled);
        };
        *next += 1;
        Ok(element)
    }
}
