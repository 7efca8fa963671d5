//! The few methods that may be called on a finder's key.

use super::{Outcome, PlatformCall, Unmodelled};
use crate::compiled::machine::Machine;
use crate::java::jdk;
use crate::java::key::Symbol;
use crate::java::slot::Slot;
use crate::java::value::{Type, Value};

impl Machine<'_> {
    pub(super) fn on_keys(&mut self, call: &PlatformCall<'_>) -> Outcome {
        let values: Vec<&Slot> = call.receiver.iter().chain(&call.arguments).copied().collect();
        let (class, signature, _) = call.parts();
        let result = call.method.result.as_ref();
        match (signature, &values[..], result) {
            (_, [Slot::Key(Symbol::Integer(offset))], Some(&Type::Boxed(ty)))
                if call.method.name() == "valueOf" && class.starts_with("java/lang/") =>
            {
                Ok(Slot::Key(Symbol::Boxed(*offset, ty)))
            }
            (_, [Slot::Key(Symbol::Boxed(offset, _))], Some(&Type::Primitive(ty)))
                if call.receiver.is_some() && signature.ends_with("Value()") =>
            {
                Ok(self.cast(Slot::Key(Symbol::Integer(*offset)), ty))
            }
            ("equalsIgnoreCase(String)", &[left, right], _) if call.receiver.is_some() => {
                self.equal_in_any_case(left, right)
            }
            ("equals(String,String,boolean)", &[left, right, Slot::Value(Value::Int(1))], _)
                if class == "kotlin/text/StringsKt" =>
            {
                self.equal_in_any_case(left, right)
            }
            (_, [Slot::Key(Symbol::Text(_)), others @ ..], _) if call.receiver.is_some() => {
                self.on_text_key(values[0], signature, others)
            }
            _ => Err(Unmodelled),
        }
    }

    fn on_text_key(&mut self, key: &Slot, signature: &str, arguments: &[&Slot]) -> Outcome {
        // `toLowerCase` and `toUpperCase` may take a locale.
        let folding = match arguments {
            [] => jdk::folding(signature, &[]),
            [Slot::Value(locale)] => jdk::folding(signature, std::slice::from_ref(locale)),
            _ => None,
        };
        Ok(match (signature, folding, &self.texts.spellings_of) {
            // All the spellings of one text become the same.
            (_, Some(folding), Some(text)) => Slot::Value(Value::text(&folding.apply(text))),
            (_, Some(_), None) => Slot::Key(Symbol::Text(folding)),
            ("intern()" | "toString()", ..) => key.clone(),
            ("hashCode()", ..) => Slot::Key(Symbol::Hash),
            ("length()", ..) => Slot::Key(Symbol::Length),
            ("isEmpty()", ..) => Slot::truth(self.texts.equals(None, &[])?),
            _ => return Err(Unmodelled),
        })
    }

    fn equal_in_any_case(&mut self, left: &Slot, right: &Slot) -> Outcome {
        match (left, right) {
            (Slot::Key(Symbol::Text(_)), Slot::Value(other))
            | (Slot::Value(other), Slot::Key(Symbol::Text(_))) => match other {
                Value::Text(other) => Ok(Slot::truth(self.texts.equals_in_any_case(other)?)),
                Value::Null => Ok(Slot::truth(false)),
                _ => Err(Unmodelled),
            },
            (Slot::Value(left @ Value::Text(_)), Slot::Value(right)) => {
                let values = [left.clone(), right.clone()];
                let is_equal = jdk::call("java/lang/String", "equalsIgnoreCase(String)", &values);
                Ok(Slot::truth(is_equal.ok_or(Unmodelled)? == Value::Boolean(true)))
            }
            _ => Err(Unmodelled),
        }
    }
}
