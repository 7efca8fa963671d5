//! Evaluates expressions.
//!
//! An unknown value is an [`Operand`] like any other. An `Err` means that some effect was missed,
//! so that nothing is known of the constant.

use super::evaluator::{Evaluator, too_deep};
use super::names::not_constant;
use super::object::{Kind, Object};
use super::operand::{Operand, StaticType};
use super::statements::Flow;
use crate::java::arithmetic::{Binary, ill_typed};
use crate::java::key::Symbol;
use crate::java::outcome::{Outcome, Stop};
use crate::java::value::{ClassRef, Type, Unknown, Value};
use crate::source::syntax::{
    Assignment, Expr, Infix, LiteralToken, MethodCall, Switch, TypeHint, TypeName,
};
use crate::source::tokens::Span;

/// Text that is only passed on is copied this much faster than other work is done.
const COPY_DISCOUNT: usize = 16;

impl Evaluator<'_> {
    pub(super) fn evaluate(&mut self, expr: &Expr) -> Outcome<Operand> {
        let operand = self.deeper(|evaluator| evaluator.evaluate_node(expr))??;
        self.construction.has_skipped_code |= operand.value.is_err();
        self.check_known(&operand)?;
        Ok(operand)
    }

    pub(super) fn evaluate_all(&mut self, list: &[Expr]) -> Outcome<Vec<Operand>> {
        list.iter().map(|expr| self.evaluate(expr)).collect()
    }

    /// For what is assigned or returned, which may be `{a, b}` or a `switch` that takes that type.
    pub(super) fn evaluate_for(&mut self, expr: &Expr, ty: Option<&Type>) -> Outcome<Operand> {
        match (expr, ty) {
            (Expr::Array(None, elements), Some(ty)) => self.array(ty, elements),
            (Expr::Switch(switch), Some(ty)) => Ok(self.yielded(switch)?.convert(ty)),
            _ => self.evaluate(expr),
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
            Expr::Cast(ty, operand) => {
                let operand = self.evaluate(operand)?;
                match self.resolve(ty) {
                    Type::Class(to) if !self.is_constructing() && may_fail_cast(&operand, &to) => {
                        Err(Unknown::new("it has a cast that could fail").into())
                    }
                    ty => Ok(self.cast(operand, &ty)),
                }
            }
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
                let parts = self.evaluate_all(&parts[..])?;
                self.element(&parts[0], &parts[1])
            }
            Expr::New(class, arguments, span) => match self.create(class, arguments)? {
                Some(container) => Ok(container),
                None => self.unfollowed(span, &TypeHint::Nothing),
            },
            Expr::NewArray(element, len) => self.create_array(element, len),
            // Among numbers, its type would depend on all its cases.
            Expr::Switch(switch) => match self.yielded(switch)? {
                result if result.primitive().is_some() => {
                    Err(Unknown::not_followed("the type of a `switch`").into())
                }
                result => Ok(Operand { ty: StaticType::Unknown, ..result }),
            },
            Expr::Lambda(..) | Expr::MethodReference(..) | Expr::Class(_) => {
                Ok(Operand::unknown(Unknown::not_followed("a function or a class as a value")))
            }
            Expr::Unfollowed(span, hint) => self.unfollowed(span, hint),
        }
    }

    fn yielded(&mut self, switch: &Switch) -> Outcome<Operand> {
        match self.switch(switch)? {
            Flow::Yield(result) => Ok(Operand { is_constant: false, ..result }),
            _ => Err(ill_typed().into()),
        }
    }

    pub(super) fn resolve(&self, ty: &TypeName) -> Type {
        self.unit.resolve_type(self.frame.scope, ty)
    }

    fn chain(&mut self, first: &Expr, rest: &[(Infix, Expr)]) -> Outcome<Operand> {
        let mut left = self.evaluate(first)?;
        for (operator, right) in rest {
            left = match *operator {
                Infix::Plain(operator) => {
                    let right = self.evaluate(right)?;
                    self.operate(&left, operator, &right)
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
    fn evaluate_if(&mut self, condition: &Operand, wanted: bool, expr: &Expr) -> Outcome<Operand> {
        let unknown_condition = match condition.truth() {
            Ok(truth) if truth == wanted => return self.evaluate(expr),
            Ok(_) => Unknown::new("it is assigned within a condition"),
            Err(reason) => reason,
        };
        let locals = self.frame.locals.len();
        let result = self.conditionally(unknown_condition, |evaluator| evaluator.evaluate(expr));
        if self.is_constructing() {
            return result;
        }

        // In a method the condition is known, so nothing in this branch happens.
        condition.truth()?;
        self.frame.locals.truncate(locals);
        Ok(result.map_err(Stop::reason).unwrap_or_else(Operand::unknown))
    }

    fn assignment(&mut self, assignment: &Assignment) -> Outcome<Operand> {
        let (name, local) = match &assignment.target {
            Expr::Name(path) => (&path[0], self.local(&path[0])),
            Expr::ThisField(name) => (name, None),
            Expr::Index(parts) if assignment.operator.is_none() => {
                return self.store(parts, &assignment.value);
            }
            _ => return Err(ill_typed().into()),
        };
        if !self.is_constructing() && local.is_none() {
            return self.assign_static(name, assignment);
        }

        let Some(lvalue) = local.or(self.instance_field(name)) else {
            let value = self.evaluate(&assignment.value)?;
            self.lose_track_of(&value);
            return Ok(not_constant(name));
        };
        let old = self.read_field(lvalue);
        let mut new = self.evaluate_for(&assignment.value, self.type_of(lvalue).as_ref())?;
        if let Some(operator) = assignment.operator {
            new = self.operate(&old, operator, &new);
            self.spend_on(new.weight())?;
        }
        let new = self.write(lvalue, new);
        Ok(if assignment.yields_old_value { old } else { new })
    }

    fn assign_static(&mut self, name: &str, assignment: &Assignment) -> Outcome<Operand> {
        let members = self.unit.members(self.class);
        match members.field_named.get(name) {
            Some(&field)
                if members.fields[field].modifiers.is_static
                    && !self.frame.has_this
                    && assignment.operator.is_none() =>
            {
                let value =
                    self.evaluate_for(&assignment.value, Some(&self.program.field_types[field]))?;
                Ok(self.write_static(field, value)?)
            }
            _ => Err(Unknown::new("it has a side effect").into()),
        }
    }

    /// `array[index] = value`
    fn store(&mut self, parts: &[Expr; 2], value: &Expr) -> Outcome<Operand> {
        let parts = self.evaluate_all(parts)?;
        let value = self.evaluate(value)?;
        let array = self.changeable(&parts[0])?;
        let Kind::Array(ty) = &array.kind else { return Err(ill_typed().into()) };
        let position = self.position(&array, &parts[1])?;
        let value = Operand { is_constant: false, ..value.convert(ty) };
        array.values.borrow_mut()[position] = value.element()?;
        Ok(value)
    }

    fn array(&mut self, ty: &Type, elements: &[Expr]) -> Outcome<Operand> {
        let Type::Array(element_type) = ty else {
            return Err(ill_typed().into());
        };
        let elements =
            elements.iter().map(|element| self.evaluate_for(element, Some(element_type)));
        let elements = elements.collect::<Outcome<_>>()?;
        let array = self.gather(element_type, elements)?;
        Ok(self.with_identity(array))
    }

    pub(super) fn gather(
        &mut self,
        element_type: &Type,
        elements: Vec<Operand>,
    ) -> Outcome<Operand> {
        let ty = StaticType::Of(element_type.clone().with_dimensions(1));
        let values = elements.iter().map(|element| element.clone().convert(element_type).value);
        let mut array = Operand::new(ty, Value::array(values));

        array.is_hexadecimal = elements.iter().any(|element| element.is_hexadecimal);
        array.parameters = elements.iter().flat_map(|element| element.parameters.clone()).collect();
        array.parameters.sort_unstable();
        array.parameters.dedup();

        if !array.is_array() {
            elements.iter().for_each(|element| self.lose_track_of(element));
        }
        self.spend(array.weight())?;
        Ok(array)
    }

    fn require_non_null(&mut self, call: &MethodCall) -> Outcome<Operand> {
        if self.jdk_owner(call).as_deref() != Some("java/util/Objects") {
            return Err(Unknown::not_followed(&self.unit.code.quote(&call.span)).into());
        }
        match self.evaluate(&call.arguments[0])? {
            Operand { value: Ok(Value::Null), .. } => {
                Err(Unknown::new("its constructor throws").into())
            }
            key @ Operand { object: Some(Object::Key(Symbol::Text(_))), .. } => Ok(key),
            // The method is generic, so its type depends on where it is used.
            operand => Ok(Operand { ty: StaticType::Unknown, is_constant: false, ..operand }),
        }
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

/// javac has checked a cast from a class that can have no other subclass.
fn may_fail_cast(operand: &Operand, to: &ClassRef) -> bool {
    match (&operand.ty, &operand.value) {
        (_, Ok(Value::Null)) => false,
        (StaticType::Of(from), _) if from.is_plain() => false,
        (StaticType::Of(Type::Class(from)), Ok(Value::Constant(constant))) => {
            constant.class != **from && constant.class != *to && !to.is("java.lang.Object")
        }
        _ => !to.is("java.lang.Object"),
    }
}

impl From<&LiteralToken> for Operand {
    fn from(LiteralToken { ty, value, is_hexadecimal }: &LiteralToken) -> Self {
        let operand = Self::new(ty.clone().map_or(StaticType::Null, StaticType::Of), value.clone());
        Self { is_constant: ty.is_some(), is_hexadecimal: *is_hexadecimal, ..operand }
    }
}
