//! The methods of the JDK and of Kotlin that work on the machine's objects.
//!
//! Source shares the functions of plain values in `java::jdk`, and the collections in `java::library`.
//! A call that a model can't answer for sure is [`Unmodelled`], and is then not followed.

mod keys;
mod kotlin;
mod library;
mod objects;
mod text;

use super::file::member::MemberRef;
use super::machine::Machine;
use crate::java::jdk;
use crate::java::outcome::Outcome;
use crate::java::outcome::Stop::Unmodelled;
use crate::java::slot::Slot;
use crate::java::value::{Known, Type, Value};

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

impl Machine<'_> {
    pub(super) fn model(&mut self, call: &PlatformCall<'_>) -> Outcome {
        let models = [
            Self::on_values,
            Self::on_objects,
            Self::on_keys,
            Self::on_text,
            Self::on_library,
            Self::on_kotlin,
        ];
        for model in models {
            match model(self, call) {
                Err(Unmodelled) => {}
                outcome => return outcome,
            }
        }
        Err(Unmodelled)
    }

    fn on_values(&mut self, call: &PlatformCall<'_>) -> Outcome {
        let (Ok(values), Some(ty)) = (call.values(), &call.method.result) else {
            return Err(Unmodelled);
        };
        // A call on a string may name a supertype, such as `CharSequence`.
        let class = match (call.receiver, values.first()) {
            (Some(_), Some(Value::Text(_))) => "java/lang/String",
            _ => &call.method.class,
        };
        let result = jdk::call(class, call.method.in_java(), &values).ok_or(Unmodelled)?;
        self.spend_on(values.iter().chain([&result]).map(Value::weight).sum())?;
        Ok(Slot::of(Ok(result), ty))
    }
}
