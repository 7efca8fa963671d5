//! Lists, sets, maps, optionals and streams: one model, which both evaluators drive.
//!
//! It works on an evaluator's [`Heap`], and calls back for what only that evaluator can do, such as
//! running a lambda. A call that it can't answer for sure is [`Unmodelled`], and is then not followed.

mod collections;
mod guava;
mod maps;
mod optionals;
mod streams;

pub(crate) use self::collections::new_object;
use super::exception::Exception;
use super::heap::{EntryKey, Heap, Object};
use super::key::{Integers, Symbol, Texts};
use super::outcome::Stop::Unmodelled;
use super::outcome::{Outcome, Stop};
use super::slot::Slot;
use super::value::Known;

/// How the names of Guava's classes start.
pub(crate) const GUAVA: &str = "com/google/common/";

/// An evaluator, as the model sees it. The model's own methods are those of `dyn Host`.
pub(crate) trait Host {
    fn heap(&self) -> &Heap;
    fn heap_mut(&mut self) -> &mut Heap;
    fn allocate(&mut self, object: Object) -> Slot;
    /// The object, if it can be changed for sure. A query ends here if the object is older than it.
    fn modify(&mut self, slot: &Slot) -> Known<Option<&mut Object>>;
    fn spend(&mut self, steps: usize) -> Known<()>;

    /// Whether a method or a finder is running, which has no lasting effects.
    fn is_query(&self) -> bool;
    /// Runs a part of an initialiser as a query. `None` unless it surely returns, with no effects.
    fn as_query(&mut self, run: &mut dyn FnMut(&mut dyn Host) -> Outcome<bool>) -> Option<bool>;
    /// What a [`Slot::Key`] stands for.
    fn keys(&mut self) -> (&mut Integers, &mut Texts);
    /// `None` for a value whose `equals` is not known.
    fn entry_key(&self, slot: &Slot) -> Option<EntryKey>;

    /// Calls a lambda, and boxes its result.
    fn apply(&mut self, lambda: &Slot, arguments: &[Slot]) -> Outcome;
    /// What the enum's `values()` returns, which is where the JDK gets its constants.
    fn values_of(&mut self, class: &str) -> Outcome;
    /// Throws an exception whose class is not known.
    fn throw_something(&mut self) -> Stop;
}

/// A call. Its primitive arguments and its result are as their boxes would be.
///
/// Source doesn't say which overload is meant, so the model tells that from the arguments.
pub(crate) struct Call<'a> {
    /// A binary name with `/`. It counts only if there is no receiver.
    pub class: &'a str,
    pub name: &'a str,
    pub receiver: Option<&'a Slot>,
    pub arguments: &'a [Slot],
    /// Whether the last argument has the type of an array, and so may stand for a `T...`.
    pub ends_in_array: bool,
}

impl dyn Host + '_ {
    pub(crate) fn call(&mut self, call: &Call<'_>) -> Outcome {
        let Some(receiver) = call.receiver else { return self.call_static(call) };
        match (receiver, self.heap().get(receiver)) {
            (Slot::Class(class), _) if call.name == "getEnumConstants" => self.values_of(class),
            (_, Some(Object::Array(..))) if call.name == "clone" => self.copy_array(receiver, None),
            (_, Some(Object::List(_) | Object::Keyed(..) | Object::View { .. })) => {
                self.on_collection(receiver, call)
            }
            (_, Some(Object::Cursor { .. })) => self.on_iterator(receiver, call),
            (_, Some(Object::Optional(content))) => self.on_optional(content.clone(), call),
            (_, Some(Object::Stream(stream))) => self.on_stream(receiver, stream.clone(), call),
            (_, Some(Object::MapBuilder(_))) => self.on_map_builder(receiver, call),
            _ => Err(Unmodelled),
        }
    }

    fn call_static(&mut self, call: &Call<'_>) -> Outcome {
        match call.class {
            "java/util/Map" | "java/util/HashMap" => self.make_map(call),
            "java/util/Optional" => self.make_optional(call),
            "java/util/function/Function" if call.name == "identity" => {
                Ok(self.allocate(Object::Identity))
            }
            "java/util/stream/Collectors" | "java/util/stream/Stream" => self.make_stream(call),
            class => match class.strip_prefix(GUAVA) {
                Some(class) => self.call_guava(class, call),
                None => self.make_collection(call),
            },
        }
    }

    /// Calls a function that was passed to the library.
    fn invoke(&mut self, function: &Slot, arguments: &[Slot]) -> Outcome {
        match (self.heap().get(function), arguments) {
            (Some(Object::Identity), [only]) => Ok(only.clone()),
            _ => self.apply(function, arguments),
        }
    }

    /// `equals`, where that is known.
    pub(crate) fn are_equal(&mut self, left: &Slot, right: &Slot) -> Outcome<bool> {
        match (left, right) {
            (&Slot::Key(symbol), other) | (other, &Slot::Key(symbol)) => {
                let other = self.entry_key(other).ok_or(Unmodelled)?;
                Ok(self.key_equals(symbol, &other)?)
            }
            _ => {
                let left = self.entry_key(left).ok_or(Unmodelled)?;
                Ok(left == self.entry_key(right).ok_or(Unmodelled)?)
            }
        }
    }

    fn key_equals(&mut self, key: Symbol, other: &EntryKey) -> Known<bool> {
        let (integers, texts) = self.keys();
        match (key, other) {
            (Symbol::Text(folding), EntryKey::Text(other)) => texts.equals(folding, other),
            (Symbol::Boxed(offset, key_type), &EntryKey::Integer(ty, other)) => {
                Ok(key_type == ty && integers.equals(offset, other))
            }
            _ => Ok(false),
        }
    }

    /// The position that `index` stands for among so many elements. `None` if it is out of bounds.
    pub(crate) fn position(&mut self, index: &Slot, len: usize) -> Known<Option<usize>> {
        if let Slot::Key(Symbol::Integer(offset) | Symbol::Boxed(offset, _)) = *index {
            return Ok(self.keys().0.index(offset, len));
        }
        let position = index.value()?.integer().and_then(|index| usize::try_from(index).ok());
        Ok(position.filter(|&position| position < len))
    }
}

/// For the calls that throw at `null`.
fn require_non_null(slot: &Slot) -> Outcome<()> {
    match slot.is_null() {
        Ok(false) => Ok(()),
        Ok(true) => Err(Exception::NULL_POINTER.into()),
        Err(_) => Err(Unmodelled),
    }
}
