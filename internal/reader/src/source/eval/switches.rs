//! `switch`, as a statement and as an expression.

use super::evaluator::Evaluator;
use super::operand::{Operand, StaticType};
use super::statements::Flow;
use crate::java::arithmetic::{cast, ill_typed};
use crate::java::exception::Exception;
use crate::java::outcome::Outcome;
use crate::java::value::{Primitive, Type, Unknown, Value};
use crate::source::syntax::{Expr, LiteralToken, Local, Statement, Switch};

/// A `float` can hold every integer up to this.
const MAX_EXACT_FLOAT: u64 = 1 << f32::MANTISSA_DIGITS;

impl Evaluator<'_> {
    pub(super) fn switch(&mut self, switch: &Switch) -> Outcome<Flow> {
        let selector = self.evaluate_operand(&switch.selector)?;
        if selector.is_null() && !switch.labels.iter().any(|(label, _)| is_null(label)) {
            return Err(Exception::NULL_POINTER.into());
        }
        let mut start = switch.default;
        for (label, target) in &switch.labels {
            if self.matches_label(&selector, label)? {
                start = Some(*target);
                break;
            }
        }

        let Some(start) = start else { return Ok(Flow::Next) };
        let (skipped, rest) = switch.body.split_at(start);
        // A variable of an earlier case is still in scope.
        let outer_locals = self.frame.locals.len();
        self.spend_on(skipped.len())?;
        for statement in skipped {
            let Statement::Locals(locals) = statement else { continue };
            for Local { name, ty, .. } in locals {
                self.declare(&Local {
                    name: name.clone(),
                    ty: ty.clone(),
                    is_final: false,
                    value: None,
                    has_assignment: false,
                })?;
            }
        }

        let flow = self.run_block(rest)?;
        self.frame.locals.truncate(outer_locals);
        Ok(if let Flow::Break = flow { Flow::Next } else { flow })
    }

    fn matches_label(&mut self, selector: &Operand, label: &Expr) -> Outcome<bool> {
        match (&selector.value, label) {
            (Ok(Value::Null), _) => Ok(is_null(label)),
            // Such a label is found among the enum's constants, whatever else is in scope.
            (Ok(Value::Constant(constant)), Expr::Name(path)) if path.len() == 1 => {
                selector.definite()?;
                self.spend(1)?;
                Ok(constant.name == path[0])
            }
            _ => {
                let mut label = self.evaluate(label)?;
                if let (Some(ty), false) = (selector.primitive(), label.value == Ok(Value::Null)) {
                    label = label.convert(&Type::Primitive(ty));
                }
                Ok(self.are_equal(selector, &label)?)
            }
        }
    }

    /// What a `switch` expression yields, before that is converted.
    pub(super) fn yielded(&mut self, switch: &Switch) -> Outcome<Operand> {
        match self.switch(switch)? {
            Flow::Yield(result) => Ok(Operand { is_constant: false, ..result }),
            _ => Err(ill_typed().into()),
        }
    }

    /// A `switch` expression that takes its type from its cases, by section 15.28.1. Its numbers are
    /// promoted only if it `is_operand`: as an argument, each could be boxed as it is.
    pub(super) fn typed_switch(&mut self, switch: &Switch, is_operand: bool) -> Outcome<Operand> {
        let result = self.yielded(switch)?;
        match result.primitive() {
            None | Some(Primitive::Boolean) => {
                // The other cases may have other types.
                return Ok(Operand { ty: StaticType::Unknown, ..result });
            }
            Some(_) => {}
        }

        let mut cases = Vec::new();
        for statement in &switch.body {
            match statement {
                Statement::Yield(expr) => {
                    cases.push(self.evaluate_if(&Value::Boolean(false).into(), true, expr)?);
                }
                Statement::Throw(_) | Statement::Break => {}
                _ => return Err(untyped_switch().into()),
            }
        }
        if !is_operand && cases.iter().any(|case| case.ty != result.ty) {
            return Err(untyped_switch().into());
        }
        let ty = common_type(&cases).ok_or_else(untyped_switch)?;
        // javac may skip the promotion and convert straight to the operator's type, rounding less.
        let is_large = result.as_integer().is_some_and(|int| int.unsigned_abs() > MAX_EXACT_FLOAT);
        if is_large && ty > Primitive::Long {
            return Err(untyped_switch().into());
        }
        Ok(result.convert(&Type::Primitive(ty)))
    }
}

fn is_null(label: &Expr) -> bool {
    matches!(label, Expr::Literal(LiteralToken { ty: None, .. }))
}

/// The type to which these numbers are promoted. `None` unless all are primitive numbers.
fn common_type(cases: &[Operand]) -> Option<Primitive> {
    use Primitive::{Boolean, Byte, Char, Int, Short};

    let mut types = Vec::new();
    for case in cases {
        match case.ty {
            StaticType::Of(Type::Primitive(ty)) if ty != Boolean => types.push(ty),
            _ => return None,
        }
        // An `int` that is not known could be a constant.
        if types.last() == Some(&Int) && case.value.is_err() && cases.iter().any(is_narrow) {
            return None;
        }
    }

    for narrow in [Short, Byte, Char] {
        if types.contains(&narrow) && cases.iter().all(|case| fits(case, narrow)) {
            return Some(narrow);
        }
    }
    types.into_iter().chain([Int]).max()
}

fn is_narrow(case: &Operand) -> bool {
    case.primitive().is_some_and(|ty| ty < Primitive::Int)
}

/// Whether it widens to the type, or is an `int` constant that the type can hold.
fn fits(case: &Operand, ty: Primitive) -> bool {
    match &case.value {
        Ok(int @ Value::Int(_)) if case.is_constant => {
            cast(int, ty).is_ok_and(|narrowed| narrowed.integer() == int.integer())
        }
        _ => case.primitive().is_some_and(|own| own.widens_to(ty)),
    }
}

pub(super) fn untyped_switch() -> Unknown {
    Unknown::not_followed("the type of a `switch`")
}
