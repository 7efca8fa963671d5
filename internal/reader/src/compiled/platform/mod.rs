//! The methods of the JDK and of Kotlin that work on the machine's objects.
//!
//! Those that are functions of plain values are in `java::jdk`, which source shares. A model gives
//! `None` for a call that it can't answer for sure, and that call is then not followed.

mod collections;
mod keys;
mod kotlin;
mod objects;
mod streams;
mod text;

use super::file::member::MemberRef;
use super::machine::Machine;
use super::machine::flow::Outcome;
use super::machine::slot::Slot;
use crate::java::jdk;
use crate::java::value::{Known, Type, Unknown, Value};

/// How a modelled call ends, or `None` if the model can't tell. An error ends the whole run.
type Modelled = Known<Option<Outcome>>;

/// A call, with one slot for each value however wide it is.
pub(super) struct PlatformCall<'a> {
    method: &'a MemberRef,
    receiver: Option<&'a Slot>,
    arguments: Vec<&'a Slot>,
}

impl<'a> PlatformCall<'a> {
    pub(super) fn new(method: &'a MemberRef, has_receiver: bool, slots: &'a [Slot]) -> Self {
        let mut arguments = Vec::new();
        let mut start = usize::from(has_receiver);
        for ty in &method.parameters {
            arguments.extend(slots.get(start));
            start += ty.width();
        }
        let receiver = if has_receiver { slots.first() } else { None };
        Self { method, receiver, arguments }
    }

    /// The class that the call names, the method as [`jdk::signature`] spells it, and the
    /// arguments.
    fn parts(&self) -> (&'a str, &'a str, &[&'a Slot]) {
        (&self.method.class, self.method.in_java(), &self.arguments)
    }

    /// The receiver and the arguments, if they are all plain values.
    fn values(&self) -> Known<Vec<Value>> {
        let mut values = Vec::new();
        if let Some(receiver) = self.receiver {
            values.push(receiver.value()?.clone());
        }
        for (slot, ty) in self.typed_arguments() {
            values.push(match slot {
                // A static field that is out of reach is kept, as it may be a locale.
                Slot::Value(field @ Value::Constant(_)) => field.clone(),
                _ => slot.typed(ty)?,
            });
        }
        Ok(values)
    }

    fn typed_arguments(&self) -> impl Iterator<Item = (&'a Slot, &'a Type)> {
        self.arguments.iter().copied().zip(&self.method.parameters)
    }
}

fn returns(slot: Slot) -> Modelled {
    Ok(Some(Outcome::Returned(slot)))
}

fn returns_int(int: i32) -> Modelled {
    returns(Slot::Value(Value::Int(int)))
}

fn returns_if_known(slot: Option<Slot>) -> Modelled {
    Ok(slot.map(Outcome::Returned))
}

fn returns_nothing() -> Modelled {
    returns(Slot::FILLER)
}

/// The result of a nested call. If it has none, the model ends as that call did.
macro_rules! returned {
    ($modelled:expr) => {
        match $modelled? {
            Some($crate::compiled::machine::flow::Outcome::Returned(slot)) => slot,
            other => return Ok(other),
        }
    };
}
use returned;

impl Machine<'_> {
    pub(super) fn model(&mut self, call: &PlatformCall<'_>) -> Modelled {
        let models = [
            Self::on_values,
            Self::on_objects,
            Self::on_keys,
            Self::on_text,
            Self::on_collections,
            Self::on_streams,
            Self::on_kotlin,
        ];
        for model in models {
            if let Some(outcome) = model(self, call)? {
                return Ok(Some(outcome));
            }
        }
        Ok(None)
    }

    /// Throws an exception whose class is not known.
    fn throw_something(&mut self) -> Modelled {
        Ok(Some(Outcome::Threw(self.unknown_or_throw(Unknown::not_followed("an exception")))))
    }

    fn on_values(&mut self, call: &PlatformCall<'_>) -> Modelled {
        let (Ok(values), Some(ty)) = (call.values(), &call.method.result) else { return Ok(None) };
        // A call on a string may name a supertype, such as `CharSequence`.
        let class = match (call.receiver, values.first()) {
            (Some(_), Some(Value::Text(_))) => "java/lang/String",
            _ => &call.method.class,
        };
        let Some(result) = jdk::call(class, call.method.in_java(), &values) else {
            return Ok(None);
        };
        self.spend_on(values.iter().chain([&result]).map(Value::weight).sum())?;
        returns(Slot::of(Ok(result), ty))
    }
}
