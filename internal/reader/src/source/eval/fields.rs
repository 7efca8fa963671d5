//! Reads the fields of the enum's constants.

use super::evaluator::{Evaluator, Lvalue, Mode};
use super::operand::{Operand, StaticType};
use crate::java::description::Property;
use crate::java::exception::Exception;
use crate::java::outcome::Outcome;
use crate::java::value::{Type, Unknown, Value};
use crate::printable;

impl Evaluator<'_> {
    /// The length of an array, or a field of one of the enum's constants.
    pub(super) fn field_of(&mut self, owner: &Operand, name: &str) -> Outcome<Operand> {
        if let (StaticType::Of(Type::Array(_)), "length") = (&owner.ty, name) {
            return Ok(Value::Int(self.length(owner)? as i32).into());
        }

        // Under the type of an interface, the name would be that of a constant in it.
        let is_interface =
            matches!(&owner.ty, StaticType::Of(Type::Class(class)) if **class != self.class_ref);
        let is_of_enum = !is_interface && owner.ty != StaticType::Unknown;
        if owner.is_null() && is_of_enum && self.has_instance_field(name) {
            return Err(Exception::NULL_POINTER.into());
        }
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

    fn has_instance_field(&self, name: &str) -> bool {
        self.unit.members(self.class).instance_fields().any(|(_, field)| field.name == name)
    }

    /// Like [`read`](Self::read), but it heeds that other code may have written a field.
    pub(super) fn read_field(&mut self, lvalue: Lvalue) -> Operand {
        let mut operand = self.read(lvalue);
        let Lvalue::Field(field) = lvalue else { return operand };
        self.note_read(Property::Field(field));
        match self.mode {
            Mode::Constructing => {
                if let Err(reason) = self.construction.field_checks[field].clone() {
                    self.lose_track_of(&operand);
                    operand.value = Err(reason);
                }
            }
            Mode::Initialising if !self.state.has_run_other_code => {}
            Mode::Initialising | Mode::Querying => {
                if let Err(reason) = &self.state.later_checks[field] {
                    self.trace.varies.get_or_insert_with(|| reason.clone());
                }
            }
        }
        operand
    }
}
