//! What each instruction does.

use std::cmp::Ordering;

use super::flow::Flow;
use super::frame::Frame;
use super::initialise::Access;
use super::{Machine, invalid};
use crate::compiled::file::class::{ENUM, OBJECT};
use crate::compiled::file::instruction::Instruction;
use crate::java::arithmetic::{self, Binary, ComparisonOperator};
use crate::java::binary_name::without_package;
use crate::java::exception::Exception;
use crate::java::heap::{Instance, Object};
use crate::java::key::Symbol;
use crate::java::outcome::{Outcome, Stop};
use crate::java::slot::Slot;
use crate::java::value::{Known, Primitive, Type, Unknown, Value};
use crate::printable;

/// What making an object costs, so that the limit on steps also limits memory.
const STEPS_PER_OBJECT: usize = 8;

fn branch(is_taken: Known<bool>, target: usize) -> Flow {
    match is_taken {
        Ok(true) => Flow::Jump(target),
        Ok(false) => Flow::Next,
        Err(reason) => Flow::Fork(reason),
    }
}

impl Machine<'_> {
    pub(super) fn step(&mut self, instruction: &Instruction, frame: &mut Frame) -> Outcome<Flow> {
        let (popped, pushed) = instruction.stack_effect();
        match *instruction {
            Instruction::Jump(target) => return Ok(Flow::Jump(target)),
            Instruction::Branch(comparison, ref with, target) => {
                let right = match with {
                    Some(value) => Slot::Value(value.clone()),
                    None => frame.pop(1)?,
                };
                return Ok(branch(self.compare(comparison, &frame.pop(1)?, &right), target));
            }
            Instruction::BranchIfSame(wanted, target) => {
                let is_same = self.heap.are_identical(&frame.pop(1)?, &frame.pop(1)?);
                return Ok(branch(is_same.map(|is_same| is_same == wanted), target));
            }
            Instruction::Switch(ref cases, default) => {
                self.spend_on(cases.len())?;
                return Ok(match self.case_for(&frame.pop(1)?, cases) {
                    Ok(target) => Flow::Jump(target.unwrap_or(default)),
                    Err(reason) => Flow::Fork(reason),
                });
            }
            Instruction::Return(width) => return Ok(Flow::Return(frame.pop(width)?)),
            Instruction::Throw => match frame.pop(1)? {
                known @ Slot::Exception(_) => return Err(Stop::Threw(known)),
                _ => return Err(self.throw_something()),
            },

            Instruction::Shuffle(count, order) => {
                let slots = frame.pop_slots(count)?;
                frame.stack.extend(order.iter().map(|&index| slots[index].clone()));
            }
            Instruction::Store(index, width) => *frame.local(index)? = frame.pop(width)?,
            Instruction::Increment(index, amount) => {
                let local = frame.local(index)?;
                *local = self.binary(Binary::Add, Primitive::Int, local, &amount.into())?;
            }
            Instruction::PutStatic(ref field) => self.put_static(field, frame.pop(popped)?)?,
            Instruction::PutField(ref field) => {
                let value = frame.pop(field.result_width())?;
                self.put_field(field, &frame.pop(1)?, value)?;
            }
            _ => {
                let result = self.compute(instruction, frame, popped)?;
                frame.push(result, pushed);
            }
        }
        Ok(Flow::Next)
    }

    /// What an instruction pushes, once it has taken `popped` slots.
    fn compute(&mut self, instruction: &Instruction, frame: &mut Frame, popped: usize) -> Outcome {
        Ok(match *instruction {
            Instruction::Push(ref value) => Slot::Value(value.clone()),
            Instruction::PushClass(ref class) => Slot::Class(class.clone()),
            Instruction::Load(index, _) => frame.local(index)?.clone(),
            Instruction::Negate(ty) => {
                self.binary(Binary::Multiply, ty, &frame.pop(popped)?, &Slot::from(-1))?
            }
            Instruction::Binary(operator, ty) => {
                let right = frame.pop(popped - ty.width())?;
                self.binary(operator, ty, &frame.pop(ty.width())?, &right)?
            }
            Instruction::Cast(_, to) => self.cast(frame.pop(popped)?, to),
            Instruction::Order(ty, unordered) => {
                let right = frame.pop(ty.width())?;
                match self.order(&frame.pop(ty.width())?, &right) {
                    Ok(ordering) => ordering.map_or(unordered, |ordering| ordering as i32).into(),
                    Err(reason) => Slot::Unknown(reason),
                }
            }
            Instruction::GetStatic(ref field) => self.get_static(field)?,
            Instruction::GetField(ref field) => self.get_field(field, &frame.pop(1)?)?,
            Instruction::Invoke(dispatch, ref method) => {
                self.invoke(dispatch, method, frame.pop_slots(popped)?)?
            }
            Instruction::Dynamic(ref site, ref linkage) => {
                self.link(site, linkage, frame.pop_slots(popped)?)?
            }
            Instruction::New(ref class) => self.new_object(class)?,
            Instruction::NewArray(ref element) => self.new_array(element, &frame.pop(1)?)?,
            Instruction::Length => self.length(&frame.pop(1)?)?,
            Instruction::LoadElement(_) => {
                let index = frame.pop(1)?;
                self.load_element(&frame.pop(1)?, &index)?
            }
            Instruction::StoreElement(width) => {
                let value = frame.pop(width)?;
                let index = frame.pop(1)?;
                self.store_element(&frame.pop(1)?, &index, value)?
            }
            Instruction::Check(ref class, ref ty) => {
                let slot = frame.pop(1)?;
                match self.is_instance_of(&slot, class, ty) {
                    Ok(false) if slot.is_null() != Ok(true) => {
                        return Err(Exception::CLASS_CAST.into());
                    }
                    Ok(_) => {}
                    Err(reason) => self.may_throw(&reason),
                }
                slot
            }
            Instruction::InstanceOf(ref class, ref ty) => {
                let is_instance = self.is_instance_of(&frame.pop(1)?, class, ty);
                is_instance.map_or_else(Slot::Unknown, Slot::truth)
            }
            Instruction::Opaque(_, _, what) => {
                frame.pop_slots(popped)?;
                self.unknown_or_throw(Unknown::not_followed(what))
            }
            _ => return Err(invalid().into()),
        })
    }

    /// Throws an exception whose class is not known.
    pub(crate) fn throw_something(&mut self) -> Stop {
        Stop::Threw(self.unknown_or_throw(Unknown::not_followed("an exception")))
    }

    fn compare(
        &mut self,
        comparison: ComparisonOperator,
        left: &Slot,
        right: &Slot,
    ) -> Known<bool> {
        match (left, right) {
            (_, Slot::Value(Value::Null)) => {
                Ok(left.is_null()? == (comparison == ComparisonOperator::Equal))
            }
            (&Slot::Key(Symbol::Integer(offset)), other) => {
                Ok(self.integers.holds(offset, comparison, other.int()?.into()))
            }
            // The empty text gets a run of its own, so this run is for longer ones.
            (Slot::Key(Symbol::Length), Slot::Value(Value::Int(0))) => {
                self.texts.equals(None, &[])?;
                Ok(comparison.holds(Some(Ordering::Greater)))
            }
            (Slot::Value(_), Slot::Key(_)) => self.compare(comparison.reversed(), right, left),
            _ => Ok(comparison.holds(left.int()?.partial_cmp(&right.int()?))),
        }
    }

    fn order(&mut self, left: &Slot, right: &Slot) -> Known<Option<Ordering>> {
        match (left, right) {
            (&Slot::Key(Symbol::Integer(offset)), &Slot::Value(Value::Long(other))) => {
                Ok(Some(self.integers.order(offset, other)))
            }
            (Slot::Value(_), Slot::Key(_)) => Ok(self.order(right, left)?.map(Ordering::reverse)),
            _ => arithmetic::compare(left.value()?, right.value()?),
        }
    }

    /// Where a `switch` jumps, or `None` for its default.
    fn case_for(&mut self, slot: &Slot, cases: &[(i32, usize)]) -> Known<Option<usize>> {
        let found = match *slot {
            Slot::Key(Symbol::Integer(offset)) => {
                cases.iter().position(|case| self.integers.equals(offset, case.0.into()))
            }
            Slot::Key(Symbol::Hash) => self.texts.switch_on_hash(cases.len())?,
            _ => slot.int().map(|key| cases.iter().position(|case| case.0 == key))?,
        };
        Ok(found.map(|position| cases[position].1))
    }

    fn binary(&mut self, operator: Binary, ty: Primitive, left: &Slot, right: &Slot) -> Outcome {
        if matches!(operator, Binary::Divide | Binary::Remainder) && ty <= Primitive::Long {
            match right.value() {
                Ok(divisor) if divisor.integer() == Some(0) => {
                    return Err(Exception::ARITHMETIC.into());
                }
                Ok(_) => {}
                Err(reason) => self.may_throw(&reason),
            }
        }

        let offset = match (operator, left, right) {
            (
                Binary::Add,
                &Slot::Key(Symbol::Integer(offset)),
                &Slot::Value(Value::Int(amount)),
            )
            | (
                Binary::Add,
                &Slot::Value(Value::Int(amount)),
                &Slot::Key(Symbol::Integer(offset)),
            ) => offset.wrapping_add(amount.into()),
            (
                Binary::Subtract,
                &Slot::Key(Symbol::Integer(offset)),
                &Slot::Value(Value::Int(amount)),
            ) => offset.wrapping_sub(amount.into()),
            _ => {
                let result = left
                    .value()
                    .and_then(|left| arithmetic::binary(operator, left, right.value()?));
                return Ok(result.into());
            }
        };
        Ok(self.cast(Slot::Key(Symbol::Integer(offset)), Primitive::Int))
    }

    pub(crate) fn cast(&mut self, slot: Slot, to: Primitive) -> Slot {
        if let Slot::Key(Symbol::Integer(offset)) = slot {
            if let Some(offset) = self.integers.wrap(offset, to) {
                return Slot::Key(Symbol::Integer(offset));
            }
        }
        slot.narrowed(&Type::Primitive(to))
    }

    fn new_object(&mut self, name: &str) -> Known<Slot> {
        self.spend(STEPS_PER_OBJECT)?;
        Ok(match self.prepare(name)? {
            Access::Ready(class) => {
                let fields = Default::default();
                self.allocate(Object::Instance(Instance { class, identity: None, fields }))
            }
            Access::Refused(reason) => Slot::Unknown(reason),
            Access::OutOfReach => self.new_of_platform(name).unwrap_or_else(|| {
                let class = printable(without_package(name));
                Slot::Unknown(Unknown::not_followed(&format!("`new {class}(…)`")))
            }),
        })
    }

    pub(super) fn is_instance_of(&mut self, slot: &Slot, class: &str, ty: &Type) -> Known<bool> {
        if slot.is_null()? {
            return Ok(false);
        }
        if class == OBJECT || self.heap.is_collection_of_type(slot, class) {
            return Ok(true);
        }

        let actual_type = match (slot, self.heap.get(slot)) {
            (Slot::Exception(exception), _) if exception.is_instance_of(class) => return Ok(true),
            (Slot::Value(Value::Text(_)) | Slot::Key(Symbol::Text(_)), _) => Some(Type::String),
            (&Slot::Key(Symbol::Boxed(_, primitive)), _) => Some(Type::Boxed(primitive)),
            (Slot::Value(boxed), _) => boxed.primitive().map(Type::Boxed),
            (_, Some(Object::Array(element, _))) => Some(Type::Array(element.clone().into())),
            (_, Some(&Object::Instance(Instance { class: id, ref identity, .. }))) => {
                if self.classes.lineage(id).iter().any(|&id| self.classes[id].class.name == class)
                    || identity.is_some() && [ENUM, "java/lang/Comparable"].contains(&class)
                    || self.classes.interfaces(id).iter().any(|interface| interface.name == class)
                {
                    return Ok(true);
                }
                None
            }

            _ => None,
        };

        match actual_type {
            Some(actual) if actual == *ty => Ok(true),
            Some(Type::String) if class == "java/lang/CharSequence" => Ok(true),
            Some(actual) if actual.is_plain() && ty.is_plain() => Ok(false),
            _ => Err(Unknown::not_followed("a cast or `instanceof`")),
        }
    }
}
