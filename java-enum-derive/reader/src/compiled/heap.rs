//! The objects that the machine keeps track of.

use std::collections::HashMap;
use std::sync::Arc;

use crate::arithmetic::{cast, ill_typed};
use crate::value::{Known, Primitive, Type, Unknown, Value};

/// A position among the classes that the machine has loaded.
pub(super) type ClassId = usize;
/// A class, and a position among its fields.
pub(super) type FieldId = (ClassId, usize);
pub(super) type ObjectId = usize;

/// What a variable, an element or a place on the stack holds.
#[derive(Clone)]
pub(super) enum Slot {
    /// A number, `null`, a string, a box, or a static field of a class that is out of reach.
    /// A primitive that is narrower than `int` is an `int`.
    Value(Value),
    Object(ObjectId),
    Unknown(Unknown),
}

pub(super) enum Object {
    Instance(Instance),
    Array(Type, Vec<Slot>),
    /// A `StringBuilder`.
    Builder(Value),
    /// An array or builder that may have been changed unseen.
    Lost,
}

/// A constant of an enum.
pub(super) struct Instance {
    pub(super) class: ClassId,
    /// Its name and ordinal, once `Enum`'s constructor has run.
    pub(super) identity: Option<(Arc<[u16]>, i32)>,
    pub(super) fields: HashMap<FieldId, Slot>,
}

#[derive(Default)]
pub(super) struct Heap {
    pub(super) objects: Vec<Object>,
    /// It grows whenever something stops being known.
    pub(super) losses: usize,
}

impl Slot {
    /// The second half of a wide value, and a variable that is not yet assigned.
    pub(super) const FILLER: Self = Self::Value(Value::Null);

    pub(super) fn value(&self) -> Known<&Value> {
        match self {
            Self::Value(Value::Constant(field)) => Err(field.out_of_reach()),
            Self::Value(value) => Ok(value),
            Self::Object(_) => Err(Unknown::new("it is computed from an object")),
            Self::Unknown(reason) => Err(reason.clone()),
        }
    }

    pub(super) fn int(&self) -> Known<i32> {
        match self.value()? {
            Value::Int(int) => Ok(*int),
            _ => Err(ill_typed()),
        }
    }

    /// The value in a variable of this type, where an `int` may stand for less.
    pub(super) fn typed(&self, ty: &Type) -> Known {
        match ty {
            Type::Primitive(Primitive::Boolean) => Ok(Value::Boolean(self.int()? & 1 == 1)),
            Type::Primitive(primitive) => cast(self.value()?, *primitive),
            _ => self.value().cloned(),
        }
    }

    /// A result of this type, as the JVM's stack would hold it.
    pub(super) fn of(value: Known, ty: &Type) -> Self {
        let widened = value.and_then(|value| match (ty, &value) {
            (Type::Primitive(_), &Value::Boolean(truth)) => Ok(Value::Int(truth.into())),
            (Type::Primitive(Primitive::Byte | Primitive::Short | Primitive::Char), _) => {
                cast(&value, Primitive::Int)
            }
            _ => Ok(value),
        });
        widened.into()
    }

    /// As it is once stored in a variable of this type.
    pub(super) fn narrowed(self, ty: &Type) -> Self {
        if matches!(ty, Type::Primitive(_)) { Self::of(self.typed(ty), ty) } else { self }
    }

    pub(super) fn is_same(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Value(Value::Float(own)), Self::Value(Value::Float(other))) => {
                own.to_bits() == other.to_bits()
            }
            (Self::Value(Value::Double(own)), Self::Value(Value::Double(other))) => {
                own.to_bits() == other.to_bits()
            }
            (Self::Value(Value::Text(own)), Self::Value(Value::Text(other))) => {
                Arc::ptr_eq(own, other)
            }
            (Self::Value(own), Self::Value(other)) => own == other,
            (Self::Object(own), Self::Object(other)) => own == other,
            (own, other) => matches!((own, other), (Self::Unknown(_), Self::Unknown(_))),
        }
    }
}

impl From<Known> for Slot {
    fn from(value: Known) -> Self {
        value.map_or_else(Self::Unknown, Self::Value)
    }
}

impl Heap {
    pub(super) fn add(&mut self, object: Object) -> Slot {
        self.objects.push(object);
        Slot::Object(self.objects.len() - 1)
    }

    pub(super) fn get(&self, slot: &Slot) -> Option<&Object> {
        match *slot {
            Slot::Object(id) => Some(&self.objects[id]),
            _ => None,
        }
    }

    pub(super) fn get_mut(&mut self, slot: &Slot) -> Option<&mut Object> {
        match *slot {
            Slot::Object(id) => Some(&mut self.objects[id]),
            _ => None,
        }
    }

    pub(super) fn instance(&self, slot: &Slot) -> Option<&Instance> {
        match self.get(slot)? {
            Object::Instance(instance) => Some(instance),
            _ => None,
        }
    }

    /// For a reference that goes where it can't be followed: its contents could now be anything.
    /// A constant's fields are guarded by their modifiers instead.
    pub(super) fn lose(&mut self, slot: &Slot) {
        let mut pending = vec![slot.clone()];
        while let Some(slot) = pending.pop() {
            if let Some(object @ (Object::Array(..) | Object::Builder(_))) = self.get_mut(&slot) {
                if let Object::Array(_, elements) = std::mem::replace(object, Object::Lost) {
                    pending.extend(elements);
                }
                self.losses += 1;
            }
        }
    }

    /// What a place holds if it may hold either.
    pub(super) fn either(&mut self, own: &Slot, other: &Slot, doubt: &Unknown) -> Slot {
        if own.is_same(other) {
            return own.clone();
        }
        self.lose(own);
        self.lose(other);
        match own {
            Slot::Unknown(_) => own.clone(),
            _ => Slot::Unknown(doubt.clone()),
        }
    }

    /// What a place holds after `new` is written over `old`, surely or in doubt.
    pub(super) fn overwrite(&mut self, old: &Slot, new: Slot, doubt: Option<&Unknown>) -> Slot {
        let Some(doubt) = doubt else { return new };
        let merged = self.either(old, &new, doubt);
        self.losses += usize::from(!merged.is_same(old));
        merged
    }
}
