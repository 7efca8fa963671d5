//! Assignments to variables, fields and the elements of arrays.

use super::evaluator::{Evaluator, Lvalue};
use super::names::not_constant;
use super::operand::Operand;
use crate::java::arithmetic::ill_typed;
use crate::java::outcome::Outcome;
use crate::java::value::{Type, Unknown};
use crate::source::syntax::{Assignment, Expr};

impl Evaluator<'_> {
    pub(super) fn assignment(&mut self, assignment: &Assignment) -> Outcome<Operand> {
        let (name, local) = match &assignment.target {
            Expr::Index(parts) => return self.assign_element(parts, assignment),
            Expr::Name(path) if path.len() == 1 => (&path[0], self.local(&path[0])),
            Expr::Name(path) if self.is_this_enum(&path[..path.len() - 1]) => {
                (&path[path.len() - 1], None)
            }
            Expr::Name(_) => return Err(Unknown::side_effect().into()),
            Expr::ThisField(name) => (name, None),
            _ => return Err(ill_typed().into()),
        };
        if !self.is_constructing() && local.is_none() {
            return self.assign_static(name, assignment);
        }
        if let Some(lvalue) = local.or(self.instance_field(name)) {
            return self.assign_variable(lvalue, assignment);
        }
        let value = self.evaluate(&assignment.value)?;
        self.lose_track_of(&value);
        Ok(not_constant(name))
    }

    fn assign_variable(&mut self, lvalue: Lvalue, assignment: &Assignment) -> Outcome<Operand> {
        let old = self.read_field(lvalue);
        let new = self.new_value(&old, self.type_of(lvalue).as_ref(), assignment)?;
        let new = self.write(lvalue, new);
        Ok(if assignment.yields_old_value { old } else { new })
    }

    fn assign_static(&mut self, name: &str, assignment: &Assignment) -> Outcome<Operand> {
        let members = self.unit.members(self.class);
        let field = match members.field_named.get(name) {
            Some(&field) if members.fields[field].modifiers.is_static && !self.frame.has_this => {
                field
            }
            _ => return Err(Unknown::side_effect().into()),
        };
        let old = self.read_static(field);
        let new = self.new_value(&old, Some(&self.program.field_types[field]), assignment)?;
        let new = self.write_static(field, new)?;
        Ok(if assignment.yields_old_value { old } else { new })
    }

    fn assign_element(&mut self, parts: &[Expr; 2], assignment: &Assignment) -> Outcome<Operand> {
        let array = self.evaluate(&parts[0])?;
        let index = self.evaluate(&parts[1])?;
        // With `=`, the index is checked only after the value is evaluated.
        if assignment.operator.is_none() {
            let new = self.evaluate_for(&assignment.value, array.ty.element())?;
            let position = self.position(&array, &index)?;
            return Ok(self.store(&array, position, new)?);
        }

        let position = self.position(&array, &index)?;
        let old = self.element(&array, position)?;
        let new = self.new_value(&old, None, assignment)?;
        let new = self.store(&array, position, new)?;
        Ok(if assignment.yields_old_value { old } else { new })
    }

    /// What is assigned to a place of this type, before it is converted.
    fn new_value(
        &mut self,
        old: &Operand,
        ty: Option<&Type>,
        assignment: &Assignment,
    ) -> Outcome<Operand> {
        let Some(operator) = assignment.operator else {
            return self.evaluate_for(&assignment.value, ty);
        };
        let right = self.evaluate_operand(&assignment.value)?;
        let new = self.operate(old, operator, &right)?;
        self.spend_on(new.weight())?;
        Ok(new)
    }
}
