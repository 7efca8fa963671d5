//! Casts, which may throw.

use super::evaluator::Evaluator;
use super::operand::{Operand, StaticType};
use crate::java::outcome::Outcome;
use crate::java::value::{ClassRef, Type, Unknown, Value};
use crate::source::syntax::{Expr, TypeName};

impl Evaluator<'_> {
    pub(super) fn cast_expression(&mut self, ty: &TypeName, operand: &Expr) -> Outcome<Operand> {
        let operand = self.evaluate_operand(operand)?;
        let to = self.resolve(ty);
        if self.may_fail_cast(&operand, &to) {
            let reason = Unknown::new("it has a cast that could fail");
            return Ok(Operand::new(StaticType::Of(to), Err(reason)));
        }
        Ok(self.cast(operand, &to))
    }

    fn may_fail_cast(&self, operand: &Operand, to: &Type) -> bool {
        match (&operand.ty, to) {
            _ if operand.is_null() => false,
            (StaticType::Of(from), _) if from.is_plain() => false,
            // Had it failed there, the enum couldn't be used at all.
            _ if self.is_constructing() => false,
            // An `Object` is cast only to the box that it is.
            (_, Type::Primitive(to) | Type::Boxed(to)) => {
                operand.primitive().is_some_and(|from| from != *to)
            }
            (_, Type::Class(to)) => !self.is_instance_of(operand, to),
            (from, Type::Array(_)) => *from != StaticType::Of(to.clone()),
            (_, Type::String) => false,
        }
    }

    /// In doubt, it is not.
    fn is_instance_of(&self, operand: &Operand, class: &ClassRef) -> bool {
        if class.is("java.lang.Object") {
            return true;
        }
        let Ok(value @ Value::Constant(constant)) = &operand.value else {
            let slot = operand.boxed();
            let mut names = class.candidates.iter().map(|name| name.replace('.', "/"));
            return names.any(|name| self.state.heap.is_collection_of_type(&slot, &name));
        };

        // javac has checked a cast from a class that can have no other subclass.
        let own_type = StaticType::Of(Type::Class(constant.class.clone().into()));
        if operand.ty == own_type || constant.class == *class {
            return true;
        }
        let interfaces = self.unit.found(self.class).hierarchy();
        let is_implemented = match self.unit.find(class) {
            Some(found) => interfaces.found.contains(&found),
            None => !class.candidates.is_empty() && interfaces.missing.contains(class),
        };
        is_implemented && self.ordinal_of(value).is_some()
    }
}
