//! The machine as a host of the model of collections.

use super::{Outcome, PlatformCall};
use crate::compiled::machine::{Machine, Query};
use crate::java::exception::Exception;
use crate::java::heap::{EntryKey, Heap, Object};
use crate::java::key::{Integers, Texts};
use crate::java::library::{self, Call, Host};
use crate::java::outcome::Stop;
use crate::java::slot::Slot;
use crate::java::value::{Known, Type, Value};

impl Machine<'_> {
    pub(crate) fn library(&mut self) -> &mut dyn Host {
        self
    }

    /// The object that `new` makes, if the class is modelled.
    pub(crate) fn new_of_platform(&mut self, class: &str) -> Option<Slot> {
        if matches!(class, "java/lang/StringBuffer" | "java/lang/StringBuilder") {
            return Some(self.allocate(Object::Builder(Ok(Value::text("")))));
        }
        match library::new_object(class) {
            Some(object) => Some(self.allocate(object)),
            None => Exception::named(class).map(Slot::Exception),
        }
    }

    pub(crate) fn on_library(&mut self, call: &PlatformCall<'_>) -> Outcome {
        let mut arguments = Vec::new();
        for (slot, ty) in call.typed_arguments() {
            arguments.push(match (slot, ty) {
                (Slot::Value(_), Type::Primitive(_)) => slot.typed(ty).into(),
                _ => slot.clone(),
            });
        }

        let method = call.method;
        let result = self.library().call(&Call {
            class: &method.class,
            name: method.name(),
            receiver: call.receiver,
            arguments: &arguments,
            ends_in_array: matches!(method.parameters.last(), Some(Type::Array(_))),
        })?;
        Ok(match &method.result {
            Some(ty @ Type::Primitive(_)) => Slot::of(result.value().cloned(), ty),
            _ => result,
        })
    }
}

impl Host for Machine<'_> {
    fn heap(&self) -> &Heap {
        &self.heap
    }

    fn heap_mut(&mut self) -> &mut Heap {
        &mut self.heap
    }

    fn allocate(&mut self, object: Object) -> Slot {
        self.allocate(object)
    }

    fn modify(&mut self, slot: &Slot) -> Known<Option<&mut Object>> {
        self.modify(slot)
    }

    fn spend(&mut self, steps: usize) -> Known<()> {
        self.spend(steps)
    }

    fn is_query(&self) -> bool {
        self.query.is_some()
    }

    fn as_query(&mut self, run: &mut dyn FnMut(&mut dyn Host) -> Outcome<bool>) -> Option<bool> {
        self.query = Some(Query::default());
        let outcome = run(self);
        if self.query.take()?.is_sure() { outcome.ok() } else { None }
    }

    fn keys(&mut self) -> (&mut Integers, &mut Texts) {
        (&mut self.integers, &mut self.texts)
    }

    fn entry_key(&self, slot: &Slot) -> Option<EntryKey> {
        self.heap.entry_key(slot)
    }

    fn apply(&mut self, lambda: &Slot, arguments: &[Slot]) -> Outcome {
        self.apply(lambda, arguments)
    }

    fn values_of(&mut self, class: &str) -> Outcome {
        self.values_of(class)
    }

    fn throw_something(&mut self) -> Stop {
        self.throw_something()
    }
}
