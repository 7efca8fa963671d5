//! The objects that an evaluator keeps track of.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::mem;
use std::rc::Rc;
use std::sync::Arc;

use crate::java::slot::{ObjectId, Slot};
use crate::java::value::{Known, Primitive, Type, Unknown, Value};

/// A position among the classes that the machine has loaded.
pub(crate) type LoadedClassId = usize;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct FieldId {
    pub class: LoadedClassId,
    /// Among all the fields of the class.
    pub position: usize,
}

#[derive(Clone)]
pub(crate) enum Object {
    Instance(Instance),
    /// A clone shares its elements until one is written.
    Array(Type, Rc<Vec<Slot>>),
    /// A `StringBuilder`, with its text.
    Builder(Known),
    List(Rc<Vec<Slot>>),
    /// A set is a map from each element to itself.
    Keyed(KeyedKind, Rc<Entries>),
    /// An array as a list, or a collection that can only be read.
    View {
        of: Slot,
        kind: ViewKind,
    },
    /// An iterator, with the elements that it started out with.
    Cursor {
        of: Slot,
        elements: Rc<Vec<Slot>>,
        next: usize,
    },
    /// An `Optional`, which is empty if this is `null`.
    Optional(Slot),
    /// Kotlin's `Pair`.
    Pair([Slot; 2]),
    Stream(Stream),
    /// Guava's `ImmutableMap.Builder`, with each key before its value.
    MapBuilder(Vec<Slot>),
    /// What `Collectors.toMap` makes of its functions.
    ToMap {
        functions: Vec<Slot>,
        kind: ViewKind,
    },
    /// `Function.identity()`
    Identity,
    /// A lambda or a method reference.
    Lambda {
        /// A position in the evaluator's own list of them.
        code: usize,
        captured: Vec<Slot>,
    },
    /// An object that unfollowed code got hold of, and may have changed. An instance never becomes
    /// this.
    Escaped,
}

/// A stream that has not been used.
#[derive(Clone)]
pub(crate) struct Stream {
    pub source: Slot,
    /// The predicates that its elements have yet to pass.
    pub filters: Vec<Slot>,
}

/// A constant of an enum, or an object of a class that is nested in one. Only class files have
/// these: in source, a constant is a plain value.
#[derive(Clone)]
pub(crate) struct Instance {
    pub class: LoadedClassId,
    /// Set for a constant, once `Enum`'s constructor has run.
    pub identity: Option<Identity>,
    pub fields: HashMap<FieldId, Slot>,
}

#[derive(Clone)]
pub(crate) struct Identity {
    pub name: Arc<[u16]>,
    pub ordinal: i32,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum KeyedKind {
    /// The only kind whose order of iteration is known.
    EnumSet,
    HashSet,
    HashMap,
    /// It refuses `null` only as a key.
    EnumMap,
    /// A map that refuses `null`.
    StrictMap,
    /// In natural order, so that it refuses keys of two classes.
    TreeMap,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum ViewKind {
    Writable,
    ReadOnly,
    /// Read-only, and neither a `List` nor a `Set`, whatever it shows.
    Collection,
}

pub(crate) type Entries = BTreeMap<EntryKey, Slot>;

/// An object whose `equals` is known.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum EntryKey {
    Null,
    Text(Arc<[u16]>),
    Integer(Primitive, i64),
    Constant {
        ordinal: i32,
        object: ObjectId,
    },
    /// In source, another enum's constant, with its full name. Its ordinal is not known.
    Named(String),
}

#[derive(Default)]
pub(crate) struct Heap {
    pub objects: Vec<Object>,
    /// How many objects are older than the running query, which must leave them as they are.
    pub older: usize,
    /// Grows whenever something stops being known. A loop is followed until this stays the same.
    pub version: usize,
    /// Whether a lambda has gone where code that is not followed could call it.
    pub has_escaped_lambda: bool,
    /// The objects whose contents may change between two calls.
    stale: HashSet<ObjectId>,
}

impl KeyedKind {
    pub(crate) fn is_map(self) -> bool {
        matches!(self, Self::HashMap | Self::EnumMap | Self::StrictMap | Self::TreeMap)
    }
}

impl Stream {
    pub(crate) fn of(source: &Slot) -> Self {
        Self { source: source.clone(), filters: Vec::new() }
    }
}

impl Object {
    pub(crate) fn empty(kind: KeyedKind) -> Self {
        Self::Keyed(kind, Rc::default())
    }

    /// Whether Java may reuse an object, as `Optional.empty()` does, where the model makes a new one.
    fn may_be_shared(&self) -> bool {
        !matches!(
            self,
            Self::Instance(_)
                | Self::Array(..)
                | Self::Builder(_)
                | Self::List(_)
                | Self::Keyed(..)
        )
    }

    /// The objects that can be changed by whoever has this one. Collections hold none.
    fn parts(&self) -> &[Slot] {
        match self {
            Self::Array(_, slots) => slots,
            Self::Stream(Stream { filters: slots, .. }) | Self::Lambda { captured: slots, .. } => {
                slots
            }
            Self::View { of, .. } | Self::Cursor { of, .. } => std::slice::from_ref(of),
            Self::ToMap { functions, .. } => functions,
            _ => &[],
        }
    }
}

impl Heap {
    pub(crate) fn add(&mut self, object: Object) -> Slot {
        self.objects.push(object);
        Slot::Object(self.objects.len() - 1)
    }

    pub(crate) fn get(&self, slot: &Slot) -> Option<&Object> {
        match *slot {
            Slot::Object(id) => self.objects.get(id),
            _ => None,
        }
    }

    pub(crate) fn instance(&self, slot: &Slot) -> Option<&Instance> {
        match self.get(slot)? {
            Object::Instance(instance) => Some(instance),
            _ => None,
        }
    }

    /// What a view shows, or else the slot itself.
    fn behind_views<'a>(&'a self, mut slot: &'a Slot) -> &'a Slot {
        while let Some(Object::View { of, .. }) = self.get(slot) {
            slot = of;
        }
        slot
    }

    /// The object behind any views.
    pub(crate) fn viewed(&self, slot: &Slot) -> Option<&Object> {
        self.get(self.behind_views(slot))
    }

    pub(crate) fn has_escaped(&self, slot: &Slot) -> bool {
        matches!(self.viewed(slot), Some(Object::Escaped))
    }

    /// Whether it is a collection that surely passes a cast to this class.
    pub(crate) fn is_collection_of_type(&self, slot: &Slot, class: &str) -> bool {
        let interface = match (self.get(slot), self.viewed(slot)) {
            (Some(Object::Array(..)), _) => return false,
            (Some(Object::View { kind: ViewKind::Collection, .. }), _) => "java/util/Collection",
            (_, Some(Object::Keyed(kind, _))) if kind.is_map() => return class == "java/util/Map",
            (_, Some(Object::Keyed(..))) => "java/util/Set",
            (_, Some(Object::Array(..) | Object::List(_))) => "java/util/List",
            _ => return false,
        };
        [interface, "java/lang/Iterable", "java/util/Collection"].contains(&class)
    }

    /// `==`
    pub(crate) fn are_identical(&self, left: &Slot, right: &Slot) -> Known<bool> {
        let may_be_shared = |slot| self.get(slot).is_some_and(Object::may_be_shared);
        if may_be_shared(left) && may_be_shared(right) && !left.is_same(right) {
            return Err(Unknown::new("it uses `==` on objects that the library may share"));
        }
        left.is_identical(right)
    }

    pub(crate) fn entry_key(&self, slot: &Slot) -> Option<EntryKey> {
        Some(match slot {
            Slot::Value(Value::Null) => EntryKey::Null,
            Slot::Value(Value::Text(units)) => EntryKey::Text(Arc::clone(units)),
            &Slot::Value(Value::Boolean(truth)) => {
                EntryKey::Integer(Primitive::Boolean, truth.into())
            }
            Slot::Value(boxed) => EntryKey::Integer(boxed.primitive()?, boxed.integer()?),
            &Slot::Object(object) => EntryKey::Constant {
                ordinal: self.instance(slot)?.identity.as_ref()?.ordinal,
                object,
            },
            _ => return None,
        })
    }

    /// Whether whoever has this reference can change what is behind it. An instance's fields are
    /// guarded by their modifiers instead.
    pub(crate) fn is_mutable(&self, slot: &Slot) -> bool {
        self.get(slot).is_some_and(|object| match object {
            Object::Instance(_) | Object::Optional(_) | Object::Pair(_) => false,
            Object::Identity | Object::Escaped => false,
            Object::View { kind, .. } => *kind == ViewKind::Writable,
            _ => true,
        })
    }

    /// Whether it is an array with something mutable in it, which even a reader can then change.
    pub(crate) fn has_mutable_parts(&self, slot: &Slot) -> bool {
        let parts = self.viewed(slot).map_or(&[][..], Object::parts);
        parts.iter().any(|part| self.is_mutable(part))
    }

    /// All that can be changed through a reference.
    fn mutable_through(&self, slot: &Slot) -> HashSet<ObjectId> {
        let mut found = HashSet::new();
        let mut pending = vec![slot];
        while let Some(slot) = pending.pop() {
            let &Slot::Object(id) = slot else { continue };
            if id >= self.older && self.is_mutable(slot) && found.insert(id) {
                pending.extend(self.objects[id].parts());
            }
        }
        found
    }

    /// Forgets what is behind a reference, because it has gone to code that is not followed.
    pub(crate) fn escape(&mut self, slot: &Slot) {
        if !self.is_mutable(slot) {
            return;
        }
        for id in self.mutable_through(slot) {
            let object = mem::replace(&mut self.objects[id], Object::Escaped);
            self.has_escaped_lambda |= matches!(object, Object::Lambda { .. }) && self.older == 0;
            self.version += 1;
        }
    }

    /// Notes that other code can change what is behind a reference, once its class is initialised.
    pub(crate) fn make_stale(&mut self, slot: &Slot) {
        let found = self.mutable_through(slot);
        self.stale.extend(found);
    }

    pub(crate) fn is_stale(&self, slot: &Slot) -> bool {
        matches!(self.behind_views(slot), Slot::Object(id) if self.stale.contains(id))
    }

    /// What a place holds if it may hold either.
    pub(crate) fn merge(&mut self, first: &Slot, other: &Slot, condition: &Unknown) -> Slot {
        if first.is_same(other) {
            return first.clone();
        }
        self.escape(first);
        self.escape(other);
        match first {
            Slot::Unknown(_) => first.clone(),
            _ => Slot::Unknown(condition.clone()),
        }
    }

    /// What a place holds after `new` is written over `old`, surely or on an unknown condition.
    pub(crate) fn overwrite(&mut self, old: &Slot, new: Slot, condition: Option<&Unknown>) -> Slot {
        let Some(condition) = condition else { return new };
        let merged = self.merge(old, &new, condition);
        if !merged.is_same(old) {
            self.version += 1;
        }
        merged
    }
}
