//! What each instruction does.

use super::class::Instruction;
use super::flow::{Flow, Frame, invalid};
use super::heap::{Instance, Object, Slot};
use super::machine::{Access, Machine};
use crate::arithmetic::{self, Binary, Comparison, Unary};
use crate::printable;
use crate::value::{Known, MAX_LEN, Primitive, Type, Unknown, Value};

/// An initialiser that asks for more elements may well fail, so nothing is known after it.
const MAX_PLAUSIBLE_LEN: usize = 1 << 24;

impl Machine<'_> {
    pub(super) fn step(
        &mut self,
        instruction: &Instruction,
        position: usize,
        frame: &mut Frame,
    ) -> Known<Flow> {
        let branch = |is_taken: Known<bool>, target: usize| match is_taken {
            Ok(true) => Flow::Jump(target),
            Ok(false) => Flow::Next,
            Err(reason) => Flow::Fork(vec![position + 1, target], reason),
        };
        Ok(match instruction {
            Instruction::Jump(target) => Flow::Jump(*target),
            Instruction::Branch(comparison, with, target) => {
                let right =
                    with.clone().map_or_else(|| frame.pop(1), |value| Ok(Slot::Value(value)))?;
                let left = frame.pop(1)?;
                let is_taken = match with {
                    Some(Value::Null) => is_same_object(&left, &right)
                        .map(|is_null| is_null == (*comparison == Comparison::Equal)),
                    _ => left
                        .int()
                        .and_then(|left| Ok(comparison.holds(left.partial_cmp(&right.int()?)))),
                };
                branch(is_taken, *target)
            }
            Instruction::BranchIfSame(wanted, target) => branch(
                is_same_object(&frame.pop(1)?, &frame.pop(1)?).map(|is_same| is_same == *wanted),
                *target,
            ),
            Instruction::Switch(cases, default) => {
                self.spend(cases.len() / 16)?;
                match frame.pop(1)?.int() {
                    Ok(key) => Flow::Jump(
                        cases.iter().find(|case| case.0 == key).map_or(*default, |case| case.1),
                    ),
                    Err(reason) => Flow::Fork(
                        cases.iter().map(|case| case.1).chain([*default]).collect(),
                        reason,
                    ),
                }
            }
            Instruction::Return(width) => Flow::Return(frame.pop(*width)?),
            Instruction::Throw => Flow::Throw,
            Instruction::Invoke(dispatch, method) => self.invoke(*dispatch, method, frame)?,
            Instruction::Binary(operator, ty) => binary(*operator, *ty, frame)?,
            Instruction::LoadElement(width) => self.load_element(*width, frame)?,
            Instruction::StoreElement(width) => self.store_element(*width, frame)?,
            Instruction::NewArray(element) => self.new_array(element, frame)?,
            _ => self.step_in_line(instruction, frame).map(|()| Flow::Next)?,
        })
    }

    fn step_in_line(&mut self, instruction: &Instruction, frame: &mut Frame) -> Known<()> {
        let (result, width) = match *instruction {
            Instruction::Push(ref value) => {
                (Slot::Value(value.clone()), value.primitive().map_or(1, Primitive::width))
            }
            Instruction::Load(index, width) => (frame.local(index)?.clone(), width),
            Instruction::Store(index, width) => {
                *frame.local(index)? = frame.pop(width)?;
                return Ok(());
            }
            Instruction::Increment(index, amount) => {
                let local = frame.local(index)?;
                *local = local.int().map(|old| Value::Int(old.wrapping_add(amount))).into();
                return Ok(());
            }
            Instruction::Shuffle(count, order) => {
                let slots = frame.pop_slots(count)?;
                frame.stack.extend(order.iter().map(|&index| slots[index].clone()));
                return Ok(());
            }
            Instruction::Negate(ty) => (
                frame
                    .pop(ty.width())?
                    .value()
                    .and_then(|value| arithmetic::unary(Unary::Minus, value))
                    .into(),
                ty.width(),
            ),
            Instruction::Cast(from, to) => {
                (frame.pop(from.width())?.narrowed(&Type::Primitive(to)), to.width())
            }
            Instruction::Order(ty, unordered) => {
                let (right, left) = (frame.pop(ty.width())?, frame.pop(ty.width())?);
                let ordering =
                    left.value().and_then(|left| arithmetic::compare(left, right.value()?));
                (
                    ordering
                        .map(|ordering| {
                            Value::Int(ordering.map_or(unordered, |ordering| ordering as i32))
                        })
                        .into(),
                    1,
                )
            }
            Instruction::GetStatic(ref field) => (self.get_static(field)?, field.result_width()),
            Instruction::GetField(ref field) => {
                (self.get_field(field, &frame.pop(1)?)?, field.result_width())
            }
            Instruction::PutStatic(ref field) => {
                return self.put_static(field, frame.pop(field.result_width())?);
            }
            Instruction::PutField(ref field) => {
                let value = frame.pop(field.result_width())?;
                self.put_field(field, &frame.pop(1)?, value);
                return Ok(());
            }
            Instruction::Dynamic(ref site, ref recipe) => {
                (self.call_site(site, recipe.as_deref(), frame)?, site.result_width())
            }
            Instruction::New(ref class) => (self.new_object(class)?, 1),
            Instruction::Length => {
                (self.elements(&frame.pop(1)?).map(|all| Value::Int(all.len() as i32)).into(), 1)
            }
            Instruction::Opaque(popped, width, what) => {
                frame.pop_slots(popped)?;
                (Slot::Unknown(Unknown::not_followed(what)), width)
            }
            Instruction::Check => return Ok(()),
            _ => return Err(invalid()),
        };
        frame.push(result, width);
        Ok(())
    }

    /// Nothing is made in doubt: a loop would otherwise never come back to the same state.
    pub(super) fn allocate(&mut self, object: Object) -> Slot {
        self.doubt.clone().map_or_else(|| self.heap.add(object), Slot::Unknown)
    }

    fn new_object(&mut self, class: &str) -> Known<Slot> {
        self.spend(8)?;
        Ok(match self.prepare(class)? {
            Access::Ready(class) => self.allocate(Object::Instance(Instance {
                class,
                identity: None,
                fields: Default::default(),
            })),
            Access::Cyclic(reason) => Slot::Unknown(reason),
            Access::OutOfReach if class == "java/lang/StringBuilder" => {
                self.allocate(Object::Builder(Value::text("")))
            }
            Access::OutOfReach => Slot::Unknown(Unknown::not_followed(&format!(
                "`new {}(…)`",
                printable(class.rsplit('/').next().unwrap_or(class))
            ))),
        })
    }

    fn new_array(&mut self, element: &Type, frame: &mut Frame) -> Known<Flow> {
        let array = match frame.pop(1)?.int().map(usize::try_from) {
            Ok(Ok(len @ ..=MAX_LEN)) => {
                self.spend(len / 2)?;
                self.allocate(Object::Array(
                    element.clone(),
                    vec![Slot::of(Ok(element.default_value()), element); len],
                ))
            }
            Ok(Ok(..=MAX_PLAUSIBLE_LEN)) => Slot::Unknown(Unknown::large_array()),
            Ok(Ok(len)) => {
                return Err(Unknown::new(format!(
                    "the initialiser asks for a huge array, of {len} elements"
                )));
            }
            Ok(Err(_)) => return Ok(Flow::Throw),
            Err(reason) => Slot::Unknown(reason),
        };
        frame.push(array, 1);
        Ok(Flow::Next)
    }

    fn elements(&self, array: &Slot) -> Known<&[Slot]> {
        match (self.heap.get(array), array) {
            (Some(Object::Array(_, elements)), _) => Ok(elements),
            (_, Slot::Unknown(reason)) => Err(reason.clone()),
            _ => Err(Unknown::changeable_array()),
        }
    }

    fn load_element(&mut self, width: usize, frame: &mut Frame) -> Known<Flow> {
        let (index, array) = (frame.pop(1)?.int(), frame.pop(1)?);
        let element = match (self.elements(&array), index) {
            (Ok(elements), Ok(index)) => match elements.get(index as usize) {
                Some(element) => element.clone(),
                None => return Ok(Flow::Throw),
            },
            (Ok(elements), Err(reason)) => {
                // Any of them may now be changed through the result.
                let elements = elements.to_vec();
                self.spend(elements.len())?;
                elements.iter().for_each(|element| self.heap.lose(element));
                Slot::Unknown(reason)
            }
            (Err(reason), _) => Slot::Unknown(reason),
        };
        frame.push(element, width);
        Ok(Flow::Next)
    }

    fn store_element(&mut self, width: usize, frame: &mut Frame) -> Known<Flow> {
        let (value, index, array) = (frame.pop(width)?, frame.pop(1)?.int(), frame.pop(1)?);
        match (self.heap.get_mut(&array), index, &self.doubt) {
            (Some(Object::Array(ty, elements)), Ok(index), None) => {
                match elements.get_mut(index as usize) {
                    Some(element) => *element = value.narrowed(ty),
                    None => return Ok(Flow::Throw),
                }
            }
            _ => [array, value].iter().for_each(|slot| self.heap.lose(slot)),
        }
        Ok(Flow::Next)
    }
}

fn binary(operator: Binary, ty: Primitive, frame: &mut Frame) -> Known<Flow> {
    let right = frame.pop(if matches!(operator, Binary::Shift(_)) { 1 } else { ty.width() })?;
    let left = frame.pop(ty.width())?;
    if matches!(operator, Binary::Divide | Binary::Remainder)
        && right.value().is_ok_and(|right| right.integer() == Some(0))
    {
        return Ok(Flow::Throw);
    }
    frame.push(
        left.value().and_then(|left| arithmetic::binary(operator, left, right.value()?)).into(),
        ty.width(),
    );
    Ok(Flow::Next)
}

fn is_same_object(left: &Slot, right: &Slot) -> Known<bool> {
    match (left, right) {
        (Slot::Object(left), Slot::Object(right)) => Ok(left == right),
        (Slot::Object(_), other) | (other, Slot::Object(_)) => other.value().map(|_| false),
        _ => arithmetic::is_same_object(left.value()?, right.value()?),
    }
}
