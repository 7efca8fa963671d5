//! Joining text, which may call `toString`.

use super::{Call, Modelled, returned, returns};
use crate::compiled::file::class::OBJECT;
use crate::compiled::file::instruction::Dispatch;
use crate::compiled::file::member::{Member, Signature};
use crate::compiled::machine::Machine;
use crate::compiled::machine::flow::Outcome;
use crate::compiled::machine::heap::Object;
use crate::compiled::machine::slot::Slot;
use crate::java::arithmetic::{concatenate, ill_typed};
use crate::java::value::{Known, Type, Unknown, Value};

/// A builder has room to grow in, so its old text costs this much less than new text does.
const APPEND_DISCOUNT: usize = 16;

impl Machine<'_> {
    pub(super) fn on_text(&mut self, call: &Call<'_>) -> Modelled {
        let receiver = call.receiver.and_then(|receiver| self.heap.get(receiver));
        match (receiver, call.parts(), call.receiver) {
            (Some(Object::Builder(text)), (_, "toString()", _), _) => returns(text.clone().into()),
            (Some(Object::Builder(_)), (_, "<init>()", _), Some(builder)) => {
                returns(builder.clone())
            }
            (
                Some(Object::Builder(_)),
                (_, "<init>(int)", &[Slot::Value(Value::Int(0..))]),
                Some(builder),
            ) => returns(builder.clone()),
            (Some(Object::Builder(_)), (_, signature, &[part]), Some(builder))
                if call.method.name() == "append" && appends_as_text(signature, part)
                    || signature == "<init>(String)" && part.is_null() == Ok(false) =>
            {
                let part = returned!(self.text_of(part, &call.method.parameters[0]).map(Some));
                self.append(builder, &part)
            }
            (_, ("java/lang/String", "valueOf(Object)", &[object]), None)
            | (_, ("java/util/Objects", "toString(Object)", &[object]), None) => {
                self.text_of(object, &call.method.parameters[0]).map(Some)
            }
            _ => Ok(None),
        }
    }

    fn append(&mut self, builder: &Slot, part: &Slot) -> Modelled {
        let Some(Object::Builder(text)) = self.modify(builder)? else { return Ok(None) };
        *text = text.clone().and_then(|text| concatenate([&text, part.value()?]));
        let weight = text.as_ref().map_or(0, Value::weight);
        self.spend_on(weight / APPEND_DISCOUNT)?;
        returns(builder.clone())
    }

    /// The `+` of strings. `None` among the parts stands for the next argument.
    pub(crate) fn join(&mut self, parts: &[Option<Value>], call: &Call<'_>) -> Known<Outcome> {
        self.spend(parts.len())?;
        let mut arguments = call.typed_arguments();
        let mut texts = Vec::new();
        for part in parts {
            texts.push(match part {
                Some(constant) => Ok(constant.clone()),
                None => {
                    let (argument, ty) = arguments.next().ok_or_else(ill_typed)?;
                    match self.text_of(argument, ty)? {
                        Outcome::Returned(text) => text.value().cloned(),
                        threw => return Ok(threw),
                    }
                }
            });
        }
        let text =
            texts.into_iter().collect::<Known<Vec<_>>>().and_then(|texts| concatenate(&texts));
        self.spend_on(text.as_ref().map_or(0, Value::weight))?;
        Ok(Outcome::Returned(text.into()))
    }

    /// As `String.valueOf` makes it.
    fn text_of(&mut self, slot: &Slot, ty: &Type) -> Known<Outcome> {
        let is_plain = ty.is_plain() || matches!(slot, Slot::Key(_)) || slot.value().is_ok();
        if is_plain {
            return Ok(Outcome::Returned(
                slot.typed(ty).and_then(|value| concatenate([&value])).into(),
            ));
        }

        if self.has_callbacks() {
            self.skip_call(OBJECT, std::slice::from_ref(slot));
            return Ok(Outcome::Returned(
                self.unknown_or_throw(Unknown::not_followed("a `toString()`")),
            ));
        }
        let signature = Signature::new("toString", "()Ljava/lang/String;");
        let to_string = Member::getter(OBJECT, signature, Type::String);
        self.invoke(Dispatch::Virtual, &to_string, vec![slot.clone()])
    }
}

/// These two overloads read characters, and don't call `toString`.
fn appends_as_text(signature: &str, part: &Slot) -> bool {
    match signature {
        "append(char[])" => false,
        "append(CharSequence)" => part.value().is_ok(),
        _ => true,
    }
}
