//! The instructions on arrays.

use std::rc::Rc;

use super::Machine;
use crate::java::exception::Exception;
use crate::java::heap::Object;
use crate::java::outcome::Outcome;
use crate::java::slot::Slot;
use crate::java::value::{ClassRef, Known, MAX_LEN, Type, Unknown, Value};

/// Code that asks for more elements may well fail, so nothing is known after it.
const MAX_PLAUSIBLE_LEN: usize = 1 << 24;
/// A new element costs more than a copied one, so that the limit on steps also limits memory.
const NEW_ELEMENTS_PER_STEP: usize = 2;

impl Machine<'_> {
    pub(super) fn new_array(&mut self, element: &Type, len: &Slot) -> Outcome {
        Ok(match len.int().map(usize::try_from) {
            Ok(Ok(len @ ..=MAX_LEN)) => {
                self.spend(len / NEW_ELEMENTS_PER_STEP)?;
                let elements = vec![Slot::of(Ok(element.default_value()), element); len];
                self.allocate(Object::Array(element.clone(), elements.into()))
            }
            Ok(Ok(..=MAX_PLAUSIBLE_LEN)) => Slot::Unknown(Unknown::large_array()),
            Ok(Ok(len)) => {
                let reason = format!("the code asks for a huge array, of {len} elements");
                return Err(Unknown::new(reason).into());
            }
            Ok(Err(_)) => return Err(Exception::NEGATIVE_SIZE.into()),
            Err(reason) => self.unknown_or_throw(reason),
        })
    }

    fn elements(&self, array: &Slot) -> Outcome<Known<Rc<Vec<Slot>>>> {
        Ok(match (self.heap.get(array), array) {
            (Some(Object::Array(_, elements)), _) => Ok(Rc::clone(elements)),
            (_, Slot::Value(Value::Null)) => return Err(Exception::NULL_POINTER.into()),
            (_, Slot::Unknown(reason)) => Err(reason.clone()),
            _ => Err(Unknown::changeable_array()),
        })
    }

    pub(super) fn length(&mut self, array: &Slot) -> Outcome {
        Ok(match self.elements(array)? {
            Ok(elements) => Slot::from(elements.len() as i32),
            Err(reason) => self.unknown_or_throw(reason),
        })
    }

    pub(super) fn load_element(&mut self, array: &Slot, index: &Slot) -> Outcome {
        let elements = match self.elements(array)? {
            Ok(elements) => elements,
            Err(reason) => return Ok(self.unknown_or_throw(reason)),
        };
        Ok(match self.library().position(index, elements.len()) {
            Ok(index) => elements[index.ok_or(Exception::ARRAY_INDEX)?].clone(),
            Err(reason) => {
                // Any element may now be changed through the result.
                self.spend(elements.len())?;
                for element in elements.iter() {
                    self.heap.escape(element);
                }
                self.unknown_or_throw(reason)
            }
        })
    }

    pub(crate) fn store_element(&mut self, array: &Slot, index: &Slot, value: Slot) -> Outcome {
        if self.heap.is_mutable(&value) {
            self.unfollowed.recheck_exposed();
        }
        if self.may_refuse(array, &value) {
            self.may_throw(&Unknown::wrong_element());
        }
        let (Some(Object::Array(ty, elements)), Ok(index)) = (self.modify(array)?, index.int())
        else {
            for slot in [array, &value] {
                self.heap.escape(slot);
            }
            return Ok(self.unknown_or_throw(Unknown::changeable_array()));
        };

        // An array shares its elements with its clones, until it is written.
        let copied = if Rc::strong_count(elements) > 1 { elements.len() } else { 0 };
        let element = Rc::make_mut(elements).get_mut(index as usize);
        *element.ok_or(Exception::ARRAY_INDEX)? = value.narrowed(ty);
        self.spend(copied / NEW_ELEMENTS_PER_STEP)?;
        Ok(Slot::FILLER)
    }

    /// Whether storing the value could throw an `ArrayStoreException`.
    fn may_refuse(&mut self, array: &Slot, value: &Slot) -> bool {
        let Some(Object::Array(ty, _)) = self.heap.get(array) else { return false };
        let ty = ty.clone();
        let class = match (&ty, value) {
            (Type::Primitive(_), _) | (_, Slot::Value(Value::Null) | Slot::Unknown(_)) => {
                return false;
            }
            (Type::Class(class), Slot::Value(Value::Constant(field))) if **class == field.class => {
                return false;
            }
            // Too little is known of what these can hold, so they are doubted only in a `try`.
            (Type::Array(_), _) if self.tries.open == 0 => return false,
            (Type::Class(class), _)
                if self.tries.open == 0 && class.sure_name().starts_with("java.") =>
            {
                return false;
            }
            (Type::Class(class), _) if self.inherits_from(value, class) => return false,
            (Type::Class(class), _) => class.sure_name().replace('.', "/"),
            _ => String::new(),
        };
        self.is_instance_of(value, &class, &ty) != Ok(true)
    }

    fn inherits_from(&mut self, value: &Slot, class: &ClassRef) -> bool {
        let Some(id) = self.heap.instance(value).map(|instance| instance.class) else {
            return false;
        };
        let is_it = |name: &str| ClassRef::exactly(name) == *class;
        self.classes.lineage(id).iter().any(|&id| is_it(&self.classes[id].class.name))
            || self.classes.interfaces(id).iter().any(|interface| is_it(&interface.name))
    }
}
