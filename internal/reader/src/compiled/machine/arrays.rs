//! The instructions on arrays.

use std::rc::Rc;

use super::Machine;
use super::exception::Exception;
use super::flow::Outcome;
use super::heap::Object;
use super::slot::Slot;
use crate::java::key::Symbol;
use crate::java::value::{Known, MAX_LEN, Type, Unknown, Value};

/// Code that asks for more elements may well fail, so nothing is known after it.
const MAX_PLAUSIBLE_LEN: usize = 1 << 24;
/// A new element costs more than a copied one, so that the limit on steps also limits memory.
const NEW_ELEMENTS_PER_STEP: usize = 2;

impl Machine<'_> {
    pub(super) fn new_array(&mut self, element: &Type, len: &Slot) -> Known<Outcome> {
        Ok(Outcome::Returned(match len.int().map(usize::try_from) {
            Ok(Ok(len @ ..=MAX_LEN)) => {
                self.spend(len / NEW_ELEMENTS_PER_STEP)?;
                let elements = vec![Slot::of(Ok(element.default_value()), element); len];
                self.allocate(Object::Array(element.clone(), elements.into()))
            }
            Ok(Ok(..=MAX_PLAUSIBLE_LEN)) => Slot::Unknown(Unknown::large_array()),
            Ok(Ok(len)) => {
                return Err(Unknown::new(format!(
                    "the code asks for a huge array, of {len} elements"
                )));
            }
            Ok(Err(_)) => return Ok(Exception::NEGATIVE_SIZE.into()),
            Err(reason) => self.unknown_or_throw(reason),
        }))
    }

    /// The array's elements, or if they are not known, the outcome of the instruction.
    fn elements(&mut self, array: &Slot) -> Result<Rc<Vec<Slot>>, Outcome> {
        let reason = match (self.heap.get(array), array) {
            (Some(Object::Array(_, elements)), _) => return Ok(Rc::clone(elements)),
            (_, Slot::Value(Value::Null)) => return Err(Exception::NULL_POINTER.into()),
            (_, Slot::Unknown(reason)) => reason.clone(),
            _ => Unknown::changeable_array(),
        };
        Err(Outcome::Returned(self.unknown_or_throw(reason)))
    }

    pub(super) fn length(&mut self, array: &Slot) -> Outcome {
        match self.elements(array) {
            Ok(elements) => Outcome::Returned(Slot::Value(Value::Int(elements.len() as i32))),
            Err(outcome) => outcome,
        }
    }

    /// `None` if it is out of bounds.
    pub(crate) fn index(&mut self, index: &Slot, len: usize) -> Known<Option<usize>> {
        match *index {
            Slot::Key(Symbol::Integer(offset)) => Ok(self.integers.index(offset, len)),
            _ => Ok(usize::try_from(index.int()?).ok().filter(|&index| index < len)),
        }
    }

    pub(super) fn load_element(&mut self, array: &Slot, index: &Slot) -> Known<Outcome> {
        let elements = match self.elements(array) {
            Ok(elements) => elements,
            Err(outcome) => return Ok(outcome),
        };
        Ok(match self.index(index, elements.len()) {
            Ok(Some(index)) => Outcome::Returned(elements[index].clone()),
            Ok(None) => Exception::ARRAY_INDEX.into(),
            Err(reason) => {
                // Any element may now be changed through the result.
                self.spend(elements.len())?;
                for element in elements.iter() {
                    self.heap.escape(element);
                }
                Outcome::Returned(self.unknown_or_throw(reason))
            }
        })
    }

    pub(crate) fn store_element(
        &mut self,
        array: &Slot,
        index: &Slot,
        value: Slot,
    ) -> Known<Outcome> {
        if self.heap.is_mutable(&value) {
            self.unfollowed.recheck_exposed();
        }
        let (Some(Object::Array(ty, elements)), Ok(index)) = (self.modify(array)?, index.int())
        else {
            for slot in [array, &value] {
                self.heap.escape(slot);
            }
            return Ok(Outcome::Returned(self.unknown_or_throw(Unknown::changeable_array())));
        };

        // An array shares its elements with its clones, until it is written.
        let copied = if Rc::strong_count(elements) > 1 { elements.len() } else { 0 };
        match Rc::make_mut(elements).get_mut(index as usize) {
            Some(element) => *element = value.narrowed(ty),
            None => return Ok(Exception::ARRAY_INDEX.into()),
        }
        self.spend(copied / NEW_ELEMENTS_PER_STEP)?;
        Ok(Outcome::Returned(Slot::FILLER))
    }
}
