//! Evaluates expressions.
//!
//! An unknown value is an [`Operand`] like any other. An `Err` means that some effect was missed,
//! so that nothing is known of the constant.

use std::mem;

use super::evaluator::{Evaluator, Mode, too_deep};
use super::names::not_constant;
use super::object::Object;
use super::operand::{Operand, StaticType};
use super::switches::untyped_switch;
use crate::java::arithmetic::{Binary, ill_typed};
use crate::java::exception::Exception;
use crate::java::outcome::{Outcome, Stop};
use crate::java::value::{ClassRef, Primitive, Type, Unknown, Value};
use crate::source::syntax::{Expr, Infix, LiteralToken, TypeHint, TypeName};
use crate::source::tokens::Span;

/// Text that is only passed on is copied this much faster than other work is done.
const COPY_DISCOUNT: usize = 16;

impl Evaluator<'_> {
    pub(super) fn evaluate(&mut self, expr: &Expr) -> Outcome<Operand> {
        let operand = self.deeper(|evaluator| evaluator.evaluate_node(expr))??;
        self.construction.has_skipped_code |= operand.value.is_err();
        if let Ok(Value::Constant(constant)) = &operand.value {
            self.trace.has_used_other_class |= self.mode != Mode::Querying
                && constant.class != self.class_ref
                && !constant.class.is("java.util.Locale");
        }
        self.check_known(&operand)?;
        Ok(operand)
    }

    /// For the operand of an operator or a cast, where a `switch` has a type of its own.
    pub(super) fn evaluate_operand(&mut self, expr: &Expr) -> Outcome<Operand> {
        match expr {
            Expr::Switch(switch) => {
                self.deeper(|evaluator| evaluator.typed_switch(switch, true))?
            }
            _ => self.evaluate(expr),
        }
    }

    pub(super) fn evaluate_all(&mut self, list: &[Expr]) -> Outcome<Vec<Operand>> {
        list.iter().map(|expr| self.evaluate(expr)).collect()
    }

    /// For what is assigned or returned, which may be `{a, b}` or a `switch` that takes that type.
    pub(super) fn evaluate_for(&mut self, expr: &Expr, ty: Option<&Type>) -> Outcome<Operand> {
        let operand = match (expr, ty) {
            (Expr::Array(None, elements), Some(ty)) => self.array(ty, elements)?,
            (Expr::Switch(switch), _) => self.deeper(|evaluator| evaluator.yielded(switch))??,
            _ => self.evaluate(expr)?,
        };
        match (expr, ty) {
            (_, Some(Type::Primitive(_))) if operand.is_null() && !self.is_constructing() => {
                Err(Exception::NULL_POINTER.into())
            }
            (Expr::Switch(_), Some(ty)) => Ok(operand.convert(ty)),
            // A number takes the type that a lambda must return, which is not tracked.
            (Expr::Switch(_), None) if operand.primitive() > Some(Primitive::Boolean) => {
                Err(untyped_switch().into())
            }
            _ => Ok(operand),
        }
    }

    fn evaluate_node(&mut self, expr: &Expr) -> Outcome<Operand> {
        match expr {
            Expr::Literal(literal) => Ok(literal.into()),
            Expr::Name(path) => self.name(path),
            Expr::ThisField(name) => match self.instance_field(name) {
                Some(lvalue) => Ok(self.read_field(lvalue)),
                None => Ok(not_constant(&format!("this.{name}"))),
            },
            Expr::Cast(ty, operand) => self.cast_expression(ty, operand),
            Expr::Chain(first, rest) => self.chain(first, rest),
            Expr::Conditional(parts) => self.conditional(parts),
            Expr::Assignment(assignment) => self.assignment(assignment),
            Expr::Array(Some(ty), elements) => self.array(&self.resolve(ty), elements),
            Expr::Array(None, _) => Err(ill_typed().into()),
            Expr::This(_) if !self.is_constructing() && self.frame.has_this => {
                Ok(self.enum_constant(self.class, self.instance.ordinal))
            }
            Expr::This(span) => self.unfollowed(span, &TypeHint::Nothing),
            Expr::Call(call) => self.call_method(call),
            Expr::RequireNonNull(call) => self.require_non_null(call),
            Expr::Field(owner, name) => {
                let owner = self.evaluate(owner)?;
                self.field_of(&owner, name)
            }
            Expr::Index(parts) => {
                let array = self.evaluate(&parts[0])?;
                let index = self.evaluate_operand(&parts[1])?;
                let position = self.position(&array, &index)?;
                Ok(self.element(&array, position)?)
            }
            Expr::New(class, arguments, span) => match self.new_object(class, arguments) {
                Err(Stop::Unmodelled) => self.unfollowed(span, &TypeHint::Nothing),
                outcome => outcome,
            },
            Expr::NewArray(element, len) => self.new_array(element, len),
            Expr::Switch(switch) => self.typed_switch(switch, false),
            Expr::Lambda(lambda) => self.lambda(lambda),
            Expr::MethodReference(owner, name) => self.method_reference(owner, name),
            Expr::Class(path) => {
                let is_this_enum = self.is_this_enum(path);
                Ok(Operand::object(StaticType::Unknown, Object::Class { is_this_enum }))
            }
            Expr::Unfollowed(span, hint) => self.unfollowed(span, hint),
        }
    }

    fn new_object(&mut self, class: &[String], arguments: &[Expr]) -> Outcome<Operand> {
        let class = self.library_class(class).ok_or(Stop::Unmodelled)?;
        let arguments = self.evaluate_all(arguments)?;
        self.create(&class, &arguments)
    }

    pub(super) fn resolve(&self, ty: &TypeName) -> Type {
        self.unit.resolve_type(self.frame.scope, ty)
    }

    fn chain(&mut self, first: &Expr, rest: &[(Infix, Expr)]) -> Outcome<Operand> {
        let mut left = self.evaluate_operand(first)?;
        for (operator, right) in rest {
            left = match *operator {
                Infix::Plain(operator) => {
                    let right = self.evaluate_operand(right)?;
                    self.operate(&left, operator, &right)?
                }
                Infix::ShortCircuit(decisive) => self.short_circuit(&left, decisive, right)?,
            };
            self.check_known(&left)?;
            self.spend_on(left.weight() / COPY_DISCOUNT)?;
        }
        // Text that is kept costs memory too.
        self.spend_on(left.weight())?;
        Ok(left)
    }

    /// `left || right` if `decisive` is true, or else `left && right`.
    fn short_circuit(&mut self, left: &Operand, decisive: bool, right: &Expr) -> Outcome<Operand> {
        let right = self.evaluate_if(left, !decisive, right)?;
        let both = left.binary(if decisive { Binary::Or } else { Binary::And }, &right);
        if left.truth() != Ok(decisive) {
            return Ok(both);
        }
        // The result is known even if the right side is not.
        Ok(Operand { is_constant: both.is_constant, ..Operand::constant(Value::Boolean(decisive)) })
    }

    fn conditional(&mut self, [condition, then, otherwise]: &[Expr; 3]) -> Outcome<Operand> {
        let condition = self.evaluate(condition)?;
        let then = self.evaluate_if(&condition, true, then)?;
        let otherwise = self.evaluate_if(&condition, false, otherwise)?;
        if condition.truth().is_err() {
            self.lose_track_of(&then);
            self.lose_track_of(&otherwise);
        }
        Ok(Operand::conditional(&condition, then, otherwise))
    }

    /// Even a branch that is not taken is evaluated, since its type counts.
    pub(super) fn evaluate_if(
        &mut self,
        condition: &Operand,
        wanted: bool,
        expr: &Expr,
    ) -> Outcome<Operand> {
        let unknown_condition = match condition.truth() {
            Ok(truth) if truth == wanted => return self.evaluate(expr),
            Ok(_) => Unknown::new("it is assigned within a condition"),
            Err(reason) => reason,
        };
        let locals = self.frame.locals.len();
        let run = |evaluator: &mut Self| evaluator.evaluate(expr);
        if self.is_constructing() {
            return self.conditionally(unknown_condition, run);
        }

        // In a method the condition is known, so nothing in this branch happens.
        condition.truth()?;
        let outside =
            (mem::take(&mut self.integers), mem::take(&mut self.texts), mem::take(&mut self.trace));
        let result = self.conditionally(unknown_condition, run);
        (self.integers, self.texts, self.trace) = outside;
        self.frame.locals.truncate(locals);
        Ok(result.map_err(Stop::reason).unwrap_or_else(Operand::unknown))
    }

    pub(super) fn unfollowed(&mut self, span: &Span, hint: &TypeHint) -> Outcome<Operand> {
        let reason = match hint {
            TypeHint::TooDeep => too_deep(),
            _ => Unknown::not_followed(&self.unit.code.quote(span)),
        };
        self.forget_what_changes(span, &reason)?;
        let ty = match hint {
            TypeHint::Nothing | TypeHint::TooDeep => StaticType::Unknown,
            TypeHint::SomeObject => StaticType::Of(Type::Class(ClassRef::default().into())),
            TypeHint::Type(ty) => StaticType::Of(self.resolve(ty)),
        };
        Ok(Operand::new(ty, Err(reason)))
    }
}

impl From<&LiteralToken> for Operand {
    fn from(LiteralToken { ty, value, is_hexadecimal }: &LiteralToken) -> Self {
        let operand = Self::new(ty.clone().map_or(StaticType::Null, StaticType::Of), value.clone());
        Self { is_constant: ty.is_some(), is_hexadecimal: *is_hexadecimal, ..operand }
    }
}
