//! Arrays.
//!
//! One that a constructor makes is a plain value, which no followed code can change. One that a
//! method or a static initialiser makes is on the heap.

use std::rc::Rc;

use super::evaluator::{Evaluator, Mode};
use super::operand::{Operand, StaticType};
use crate::java::arithmetic::ill_typed;
use crate::java::exception::Exception;
use crate::java::heap::Object;
use crate::java::library::Host;
use crate::java::outcome::Outcome;
use crate::java::slot::Slot;
use crate::java::value::{Known, MAX_DIMENSIONS, MAX_LEN, Type, Unknown, Value};
use crate::source::syntax::{Expr, TypeName};

impl Evaluator<'_> {
    /// `{a, b}`
    pub(super) fn array(&mut self, ty: &Type, elements: &[Expr]) -> Outcome<Operand> {
        let Type::Array(element_type) = ty else { return Err(ill_typed().into()) };
        let mut operands = Vec::new();
        for element in elements {
            operands.push(self.evaluate_for(element, Some(element_type))?);
        }
        Ok(self.gather(element_type, operands)?)
    }

    /// Makes an array of these elements.
    pub(super) fn gather(&mut self, element_type: &Type, elements: Vec<Operand>) -> Known<Operand> {
        if self.is_constructing() || elements.iter().any(Operand::is_array) {
            return self.plain_array(element_type, elements);
        }
        let mut slots = Vec::new();
        for element in elements {
            slots.push(self.storable(&element.convert(element_type))?.boxed());
        }
        self.heap_array(element_type, slots)
    }

    fn plain_array(&mut self, element_type: &Type, elements: Vec<Operand>) -> Known<Operand> {
        let ty = StaticType::Of(element_type.clone().with_dimensions(1));
        let values = elements.iter().map(|element| element.clone().convert(element_type).value);
        let mut array = Operand::new(ty, Value::array(values));

        for element in &elements {
            array.is_hexadecimal |= element.is_hexadecimal;
            array.parameters.extend_from_slice(&element.parameters);
            if !array.is_array() {
                self.lose_track_of(element);
            }
        }
        array.parameters.sort_unstable();
        array.parameters.dedup();
        self.spend(array.weight())?;
        Ok(array)
    }

    fn heap_array(&mut self, element_type: &Type, elements: Vec<Slot>) -> Known<Operand> {
        self.spend(elements.len())?;
        let ty = StaticType::Of(element_type.clone().with_dimensions(1));
        let array = self.allocate(Object::Array(element_type.clone(), elements.into()));
        Ok(Operand { ty, ..Operand::held(array) })
    }

    /// `new T[len]`
    pub(super) fn new_array(&mut self, element: &TypeName, len: &Expr) -> Outcome<Operand> {
        let element = self.resolve(element);
        let len = self.evaluate(len)?.definite()?.integer().ok_or_else(ill_typed)?;
        let len = usize::try_from(len).or(Err(Exception::NEGATIVE_SIZE))?;
        if len > MAX_LEN {
            return Err(Unknown::large_array().into());
        }
        Ok(self.heap_array(&element, vec![Slot::Value(element.default_value()); len])?)
    }

    /// A copy on the heap of an array that is a plain value.
    pub(super) fn copy_to_heap(&mut self, array: &Operand) -> Known<Operand> {
        let element_type = array.ty.element().filter(|_| !array.has_inner_arrays());
        let element_type = element_type.ok_or_else(Unknown::changeable_array)?;
        let mut elements = Vec::new();
        for element in array.definite()?.elements() {
            elements.push(Slot::Value(element.clone()));
        }
        self.heap_array(element_type, elements)
    }

    /// The same, for a view of it. That holds only until other code could change the original.
    pub(super) fn lend(&mut self, array: &Operand) -> Known<Slot> {
        let copy = self.copy_to_heap(array)?.boxed();
        if self.mode == Mode::Initialising {
            self.state.lent_arrays.push(copy.clone());
        }
        Ok(copy)
    }

    pub(super) fn is_heap_array(&self, slot: &Slot) -> bool {
        matches!(self.state.heap.get(slot), Some(Object::Array(..)))
    }

    pub(super) fn length(&self, array: &Operand) -> Outcome<usize> {
        match (&array.value, self.state.heap.get(&array.boxed())) {
            (Ok(Value::Array(elements)), _) => Ok(elements.len()),
            (Ok(Value::Null), _) => Err(Exception::NULL_POINTER.into()),
            (_, Some(Object::Array(_, elements))) => Ok(elements.len()),
            (_, Some(_)) => Err(Unknown::changeable_array().into()),
            _ => Err(array.definite().err().unwrap_or_else(ill_typed).into()),
        }
    }

    /// The position that `index` stands for. Out of bounds, it throws.
    pub(super) fn position(&mut self, array: &Operand, index: &Operand) -> Outcome<usize> {
        let len = self.length(array)?;
        // Unboxing `null` throws another exception.
        if index.is_null() {
            return Err(Exception::NULL_POINTER.into());
        }
        let position = self.library().position(&index.boxed(), len)?;
        position.ok_or(Exception::ARRAY_INDEX.into())
    }

    /// `position` is within the array's [`length`](Self::length).
    pub(super) fn element(&self, array: &Operand, position: usize) -> Known<Operand> {
        let element = match (&array.value, self.state.heap.get(&array.boxed())) {
            (Ok(Value::Array(elements)), _) => Slot::Value(elements[position].clone()),
            (_, Some(Object::Array(_, elements))) => elements[position].clone(),
            _ => return Err(Unknown::changeable_array()),
        };
        Ok(match array.ty.element() {
            Some(ty) => Operand::held(element).convert(ty),
            None => Operand::held(element),
        })
    }

    /// Returns what was stored.
    pub(super) fn store(
        &mut self,
        array: &Operand,
        position: usize,
        value: Operand,
    ) -> Known<Operand> {
        let ty = array.ty.element().ok_or_else(Unknown::changeable_array)?;
        let value = self.storable(&value.convert(ty))?;
        let Some(Object::Array(actual, elements)) = self.modify(&array.boxed())? else {
            return Err(Unknown::side_effect());
        };
        if actual != ty && !value.is_null() {
            return Err(Unknown::wrong_element());
        }

        // An array shares its elements with its clones, until it is written.
        let copied = if Rc::strong_count(elements) > 1 { elements.len() } else { 0 };
        Rc::make_mut(elements)[position] = value.boxed();
        self.spend(copied)?;
        Ok(value)
    }

    /// The value, if an array or a static field may hold it.
    pub(super) fn storable(&self, operand: &Operand) -> Known<Operand> {
        self.check_known(operand)?;
        // Nothing would tell of a change to a plain array, or of a later call of a function.
        if operand.is_array() {
            return Err(Unknown::changeable_array());
        }
        match self.state.heap.get(&operand.boxed()) {
            Some(Object::Stream(stream)) if stream.filters.is_empty() => Ok(operand.clone()),
            Some(Object::Lambda { .. } | Object::Stream(_) | Object::ToMap { .. }) => {
                Err(Unknown::not_followed("a function that is kept for later"))
            }
            _ => Ok(Operand { is_constant: false, ..operand.clone() }),
        }
    }

    /// The value, with nothing left on the heap.
    pub(super) fn export(&mut self, operand: &Operand, depth: usize) -> Known {
        let Some(Object::Array(_, elements)) = self.state.heap.get(&operand.boxed()) else {
            return operand.value.clone();
        };
        if depth == MAX_DIMENSIONS {
            return Err(Unknown::large_array());
        }
        let elements = Rc::clone(elements);
        self.spend(elements.len())?;
        Value::array(
            elements.iter().map(|slot| self.export(&Operand::held(slot.clone()), depth + 1)),
        )
    }
}
