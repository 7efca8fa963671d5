//! What a method can compute with, besides plain values.

use super::operand::{Operand, StaticType};
use crate::java::key::Symbol;
use crate::java::slot::{ObjectId, Slot};
use crate::java::value::{Type, Unknown, Value};

/// What a [`Slot::Class`] calls the enum that is being read. Other classes are not told apart.
pub(super) const THIS_ENUM: &str = "this";

#[derive(Clone, Copy)]
pub(super) enum Object {
    /// A finder's argument, which stands for many keys.
    Key(Symbol),
    /// An array, a collection or a lambda.
    OnHeap(ObjectId),
    /// A class literal.
    Class { is_this_enum: bool },
    /// A text that has the key in it, and is good only as the message of an exception.
    Message,
    /// The result of a method that is `void`.
    Void,
}

impl Operand {
    /// As an `Object`. The array of a field is a plain value, and can't be passed on as one.
    pub(super) fn boxed(&self) -> Slot {
        match (self.object, self.primitive()) {
            (Some(Object::Key(Symbol::Integer(offset))), Some(ty)) => {
                Slot::Key(Symbol::Boxed(offset, ty))
            }
            (Some(Object::Key(text @ Symbol::Text(_))), _) => Slot::Key(text),
            (Some(Object::OnHeap(id)), _) => Slot::Object(id),
            (Some(Object::Class { is_this_enum }), _) => {
                Slot::Class(if is_this_enum { THIS_ENUM } else { "" }.into())
            }
            _ if self.is_array() => Slot::Unknown(Unknown::changeable_array()),
            _ => self.value.clone().into(),
        }
    }

    /// What comes out of something generic, whose type arguments are not tracked.
    pub(super) fn held(slot: Slot) -> Self {
        let object = match slot {
            Slot::Key(Symbol::Boxed(offset, ty)) => {
                return Self::key(Type::Boxed(ty), Symbol::Integer(offset));
            }
            Slot::Key(text) => return Self::key(Type::String, text),
            Slot::Value(value) => return Self::new(StaticType::Unknown, Ok(value)),
            Slot::Object(id) => Object::OnHeap(id),
            Slot::Class(class) => Object::Class { is_this_enum: *class == *THIS_ENUM },
            Slot::Exception(_) => return Self::unknown(Unknown::not_followed("an exception")),
            Slot::Unknown(reason) => return Self::unknown(reason),
        };
        Self::object(StaticType::Unknown, object)
    }

    pub(super) fn is_null(&self) -> bool {
        matches!(self.value, Ok(Value::Null))
    }
}
