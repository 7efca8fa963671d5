//! Joining text, which may call `toString`.

use super::{Outcome, PlatformCall, Unmodelled};
use crate::compiled::file::class::OBJECT;
use crate::compiled::file::instruction::Dispatch;
use crate::compiled::file::member::{MemberRef, Signature};
use crate::compiled::machine::Machine;
use crate::java::arithmetic::{concatenate, ill_typed};
use crate::java::heap::Object;
use crate::java::slot::Slot;
use crate::java::value::{Known, Type, Unknown, Value};

/// A builder has room to grow in, so its old text costs this much less than new text does.
const APPEND_DISCOUNT: usize = 16;

impl Machine<'_> {
    pub(super) fn on_text(&mut self, call: &PlatformCall<'_>) -> Outcome {
        match (call.receiver, call.parts()) {
            (Some(receiver), _) => self.on_builder(receiver, call),
            (None, ("java/lang/String", "valueOf(Object)", &[object]))
            | (None, ("java/util/Objects", "toString(Object)", &[object])) => {
                self.text_of(object, &call.method.parameters[0])
            }
            _ => Err(Unmodelled),
        }
    }

    fn on_builder(&mut self, builder: &Slot, call: &PlatformCall<'_>) -> Outcome {
        let Some(Object::Builder(text)) = self.heap.get(builder) else { return Err(Unmodelled) };
        let (_, signature, arguments) = call.parts();
        let part = match (signature, arguments) {
            ("toString()", _) => return Ok(text.clone().into()),
            ("<init>()", _) | ("<init>(int)", [Slot::Value(Value::Int(0..))]) => {
                return Ok(builder.clone());
            }
            ("<init>(String)", &[part]) if part.is_null() == Ok(false) => part,
            (_, &[part]) if call.method.name() == "append" && appends_as_text(signature, part) => {
                part
            }
            _ => return Err(Unmodelled),
        };
        let part = self.text_of(part, &call.method.parameters[0])?;
        self.append(builder, &part)
    }

    fn append(&mut self, builder: &Slot, part: &Slot) -> Outcome {
        let Some(Object::Builder(text)) = self.modify(builder)? else { return Err(Unmodelled) };
        *text = text.clone().and_then(|text| concatenate([&text, part.value()?]));
        let weight = text.as_ref().map_or(0, Value::weight);
        self.spend_on(weight / APPEND_DISCOUNT)?;
        Ok(builder.clone())
    }

    /// The `+` of strings. `None` among the parts stands for the next argument.
    pub(crate) fn join(&mut self, parts: &[Option<Value>], call: &PlatformCall<'_>) -> Outcome {
        self.spend(parts.len())?;
        let mut arguments = call.typed_arguments();
        let mut texts = Vec::new();
        for part in parts {
            texts.push(match part {
                Some(constant) => Ok(constant.clone()),
                None => {
                    let (argument, ty) = arguments.next().ok_or_else(ill_typed)?;
                    self.text_of(argument, ty)?.value().cloned()
                }
            });
        }
        let text =
            texts.into_iter().collect::<Known<Vec<_>>>().and_then(|texts| concatenate(&texts));
        self.spend_on(text.as_ref().map_or(0, Value::weight))?;
        Ok(text.into())
    }

    /// The text that `String.valueOf` makes of a value.
    fn text_of(&mut self, slot: &Slot, ty: &Type) -> Outcome {
        if ty.is_plain() || slot.is_plain() {
            return Ok(slot.typed(ty).and_then(|value| concatenate([&value])).into());
        }

        if self.has_callbacks() {
            self.skip_call(OBJECT, std::slice::from_ref(slot));
            return Ok(self.unknown_or_throw(Unknown::not_followed("a `toString()`")));
        }
        let signature = Signature::new("toString", "()Ljava/lang/String;");
        let to_string = MemberRef::getter(OBJECT, signature, Type::String);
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
