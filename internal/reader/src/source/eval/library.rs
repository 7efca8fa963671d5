//! The evaluator as a host of the model of collections.

use std::mem;
use std::rc::Rc;

use super::evaluator::{Evaluator, Mode};
use super::object::THIS_ENUM;
use super::operand::{Operand, StaticType};
use super::statements::some_exception;
use crate::java::heap::{EntryKey, Heap, Object};
use crate::java::key::{Integers, Texts};
use crate::java::library::{self, Call, Host};
use crate::java::outcome::Stop::Unmodelled;
use crate::java::outcome::{Outcome, Stop};
use crate::java::slot::Slot;
use crate::java::value::{Known, Type, Unknown, Value};

/// What making an object costs, so that the limit on steps also limits memory.
const STEPS_PER_OBJECT: usize = 2;
/// The modelled methods that return a primitive. The others are generic, or return a collection.
const PRIMITIVE_RESULTS: [&str; 8] =
    ["add", "anyMatch", "contains", "containsKey", "hasNext", "isEmpty", "isPresent", "size"];

impl Evaluator<'_> {
    pub(super) fn library(&mut self) -> &mut dyn Host {
        self
    }

    /// `new HashMap<>()` and its like.
    pub(super) fn create(&mut self, class: &str, arguments: &[Operand]) -> Outcome<Operand> {
        let object = library::new_object(class).ok_or(Unmodelled)?;
        let created = Operand::held(self.allocate(object));
        self.call_model(class, "<init>", Some(&created), arguments)?;
        Ok(created)
    }

    /// `class` counts only if there is no receiver.
    pub(super) fn call_model(
        &mut self,
        class: &str,
        name: &str,
        receiver: Option<&Operand>,
        arguments: &[Operand],
    ) -> Outcome<Operand> {
        self.spend(1 + arguments.len())?;
        let mut slots = Vec::new();
        for argument in arguments {
            // What these make of an array can only read it.
            let is_lent = argument.is_array() && class.starts_with("java/util/");
            slots.push(if is_lent { self.lend(argument)? } else { argument.boxed() });
        }
        let receiver_slot = receiver.map(Operand::boxed);
        let call = Call {
            class,
            name,
            receiver: receiver_slot.as_ref(),
            arguments: &slots,
            ends_in_array: arguments.last().is_some_and(|last| last.ty.element().is_some()),
        };

        let result = match self.library().call(&call) {
            Ok(result) => result,
            Err(Unmodelled) if self.uses_escaped(&call) => {
                return Err(Unknown::changeable_array().into());
            }
            Err(stop) => return Err(stop),
        };
        Ok(match (result, name, receiver.or(arguments.first())) {
            (Slot::Value(value), ..) if PRIMITIVE_RESULTS.contains(&name) => value.into(),
            (copy, "clone" | "copyOf", Some(original)) if self.is_heap_array(&copy) => {
                Operand { ty: original.ty.clone(), ..Operand::held(copy) }
            }
            (result, ..) => Operand::held(result),
        })
    }

    fn uses_escaped(&self, call: &Call<'_>) -> bool {
        let mut slots = call.receiver.into_iter().chain(call.arguments);
        slots.any(|slot| self.state.heap.has_escaped(slot))
    }

    /// What `values()` returns.
    pub(super) fn values(&mut self) -> Operand {
        let element = Type::Class(self.class_ref.clone().into());
        let ty = StaticType::Of(element.clone().with_dimensions(1));
        let array = self.allocate(Object::Array(element, Rc::clone(&self.state.values)));
        Operand { ty, ..Operand::held(array) }
    }
}

impl Host for Evaluator<'_> {
    fn heap(&self) -> &Heap {
        &self.state.heap
    }

    fn heap_mut(&mut self) -> &mut Heap {
        &mut self.state.heap
    }

    fn allocate(&mut self, object: Object) -> Slot {
        self.steps += STEPS_PER_OBJECT;
        self.state.heap.add(object)
    }

    fn modify(&mut self, slot: &Slot) -> Known<Option<&mut Object>> {
        let heap = &mut self.state.heap;
        match *slot {
            Slot::Object(id) if id < heap.older => Err(Unknown::side_effect()),
            Slot::Object(id) if self.frame.why_uncertain().is_none() => {
                Ok(heap.objects.get_mut(id))
            }
            _ => Ok(None),
        }
    }

    fn spend(&mut self, steps: usize) -> Known<()> {
        self.spend(steps)
    }

    fn is_query(&self) -> bool {
        self.mode == Mode::Querying
    }

    fn as_query(&mut self, run: &mut dyn FnMut(&mut dyn Host) -> Outcome<bool>) -> Option<bool> {
        let mode = mem::replace(&mut self.mode, Mode::Querying);
        let outer = mem::take(&mut self.trace);
        let outcome = run(self);
        self.mode = mode;
        let trace = mem::replace(&mut self.trace, outer);
        outcome.ok().filter(|_| trace.varies.is_none() && trace.may_throw.is_none())
    }

    fn keys(&mut self) -> (&mut Integers, &mut Texts) {
        (&mut self.integers, &mut self.texts)
    }

    fn entry_key(&self, slot: &Slot) -> Option<EntryKey> {
        let Slot::Value(value @ Value::Constant(constant)) = slot else {
            return self.state.heap.entry_key(slot);
        };
        match self.ordinal_of(value) {
            Some(ordinal) => Some(EntryKey::Constant { ordinal: ordinal as i32, object: 0 }),
            None if constant.is_confirmed => {
                Some(EntryKey::Named(format!("{}.{}", constant.class.sure_name(), constant.name)))
            }
            None => None,
        }
    }

    fn apply(&mut self, lambda: &Slot, arguments: &[Slot]) -> Outcome {
        self.apply(lambda, arguments)
    }

    fn values_of(&mut self, class: &str) -> Outcome {
        if class == THIS_ENUM { Ok(self.values().boxed()) } else { Err(Unmodelled) }
    }

    fn throw_something(&mut self) -> Stop {
        some_exception()
    }
}
