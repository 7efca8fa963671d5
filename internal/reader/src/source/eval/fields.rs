//! Reads the fields of the enum's constants.

use super::evaluator::{Evaluator, Lvalue};
use super::operand::{Operand, StaticType};
use crate::java::description::Property;
use crate::java::outcome::Outcome;
use crate::java::value::{Type, Unknown, Value};
use crate::printable;

impl Evaluator<'_> {
    /// The length of an array, or a field of one of the enum's constants.
    pub(super) fn field_of(&mut self, owner: &Operand, name: &str) -> Outcome<Operand> {
        if let (StaticType::Of(Type::Array(_)), "length") = (&owner.ty, name) {
            return Ok(Value::Int(owner.container()?.len() as i32).into());
        }

        // Under the type of an interface, the name would be that of a constant in it.
        let is_interface =
            matches!(&owner.ty, StaticType::Of(Type::Class(class)) if **class != self.class_ref);
        let field = match self.ordinal_of(owner.definite()?) {
            Some(ordinal) if !is_interface => self.on_constant(ordinal, |evaluator| {
                evaluator.instance_field(name).map(|field| evaluator.read_field(field))
            })?,
            _ => None,
        };
        field.ok_or_else(|| {
            Unknown::not_followed(&format!("`{}` of another class", printable(name))).into()
        })
    }

    /// Like [`read`](Self::read), but a field that other code may have written is unknown.
    pub(super) fn read_field(&mut self, lvalue: Lvalue) -> Operand {
        let mut operand = self.read(lvalue);
        if let Lvalue::Field(field) = lvalue {
            if let Err(reason) = &self.construction.field_checks[field] {
                let reason = reason.clone();
                self.lose_track_of(&operand);
                operand.value = Err(reason);
            }
            if !self.is_constructing() && self.trace.varies.is_none() {
                self.trace.varies = self.state.later_checks[field].clone().err();
            }
            self.note_read(Property::Field(field));
        }
        operand
    }
}
