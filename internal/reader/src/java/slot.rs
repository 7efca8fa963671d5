//! What a variable, an element or a place on the stack holds.

use std::rc::Rc;
use std::sync::Arc;

use crate::java::arithmetic::{cast, ill_typed, is_same_object};
use crate::java::exception::Exception;
use crate::java::key::Symbol;
use crate::java::value::{Known, Primitive, Type, Unknown, Value};

/// A position on the heap.
pub(crate) type ObjectId = usize;

#[derive(Clone)]
pub(crate) enum Slot {
    /// A number, `null`, a string, a box, or a static field of a class that is out of reach.
    /// In bytecode, a primitive that is narrower than `int` is an `int`. In source, an enum's
    /// constant is a value too.
    Value(Value),
    Object(ObjectId),
    /// A class literal.
    Class(Rc<str>),
    Exception(Exception),
    /// The argument of a finder, while that stands for many keys at once.
    Key(Symbol),
    Unknown(Unknown),
}

impl Slot {
    /// The second half of a wide value, and a variable that is not yet assigned.
    pub(crate) const FILLER: Self = Self::NULL;
    /// What a method that is `void` returns.
    pub(crate) const VOID: Self = Self::NULL;
    pub(crate) const NULL: Self = Self::Value(Value::Null);

    pub(crate) fn value(&self) -> Known<&Value> {
        match self {
            Self::Value(Value::Constant(field)) if !field.is_confirmed => Err(field.out_of_reach()),
            Self::Value(value) => Ok(value),
            Self::Key(_) => Err(Unknown::new("it does more with its key than compare it")),
            Self::Unknown(reason) => Err(reason.clone()),
            _ => Err(Unknown::new("it is computed from an object")),
        }
    }

    pub(crate) fn truth(truth: bool) -> Self {
        i32::from(truth).into()
    }

    /// A `Boolean`, where [`truth`](Self::truth) is a `boolean` on the stack.
    pub(crate) fn boolean(truth: bool) -> Self {
        Self::Value(Value::Boolean(truth))
    }

    /// Whether it is a string, a box or `null`, whose `toString` runs none of the user's code.
    pub(crate) fn is_plain(&self) -> bool {
        match self {
            Self::Value(value) => !matches!(value, Value::Constant(_) | Value::Array(_)),
            _ => matches!(self, Self::Key(_)),
        }
    }

    pub(crate) fn is_null(&self) -> Known<bool> {
        match self {
            Self::Value(_) | Self::Unknown(_) => Ok(*self.value()? == Value::Null),
            _ => Ok(false),
        }
    }

    /// Java's `==` of references.
    pub(crate) fn is_identical(&self, other: &Self) -> Known<bool> {
        match (self, other) {
            (Self::Object(left), Self::Object(other)) => Ok(left == other),
            (Self::Class(left), Self::Class(other)) => Ok(left == other),
            (Self::Value(Value::Null), slot) | (slot, Self::Value(Value::Null)) => slot.is_null(),
            (Self::Object(_), slot) | (slot, Self::Object(_)) => slot.value().map(|_| false),
            _ => is_same_object(self.value()?, other.value()?),
        }
    }

    pub(crate) fn int(&self) -> Known<i32> {
        match self.value()? {
            Value::Int(int) => Ok(*int),
            _ => Err(ill_typed()),
        }
    }

    /// The value as a variable of this type has it. On the stack, narrower types are `int`s.
    pub(crate) fn typed(&self, ty: &Type) -> Known {
        match ty {
            Type::Primitive(Primitive::Boolean) => Ok(Value::Boolean(self.int()? & 1 == 1)),
            Type::Primitive(primitive) => cast(self.value()?, *primitive),
            _ => self.value().cloned(),
        }
    }

    /// A result of this type, as the JVM's stack would hold it.
    pub(crate) fn of(value: Known, ty: &Type) -> Self {
        let widened = value.and_then(|value| match (ty, &value) {
            (Type::Primitive(_), &Value::Boolean(truth)) => Ok(Value::Int(truth.into())),
            (Type::Primitive(Primitive::Byte | Primitive::Short | Primitive::Char), _) => {
                cast(&value, Primitive::Int)
            }
            _ => Ok(value),
        });
        widened.into()
    }

    /// The slot once it is stored in a variable of this type.
    pub(crate) fn narrowed(self, ty: &Type) -> Self {
        if matches!(ty, Type::Primitive(_)) { Self::of(self.typed(ty), ty) } else { self }
    }

    /// Whether both are the same known value, or both are unknown.
    pub(crate) fn is_same(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Value(Value::Text(left)), Self::Value(Value::Text(other))) => {
                Arc::ptr_eq(left, other)
            }
            (Self::Value(left), Self::Value(other)) => {
                left.primitive() == other.primitive() && left.is_alike(other)
            }
            (Self::Object(left), Self::Object(other)) => left == other,
            (Self::Class(left), Self::Class(other)) => left == other,
            (Self::Unknown(_), Self::Unknown(_)) => true,
            _ => false,
        }
    }
}

impl From<i32> for Slot {
    fn from(int: i32) -> Self {
        Self::Value(Value::Int(int))
    }
}

impl From<Known> for Slot {
    fn from(value: Known) -> Self {
        value.map_or_else(Self::Unknown, Self::Value)
    }
}
