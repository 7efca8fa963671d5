//! Operators and `equals`, where one side may be a finder's key or an object on the heap.

use super::evaluator::Evaluator;
use super::object::Object;
use super::operand::{Operand, StaticType};
use crate::java::arithmetic::{Binary, ComparisonOperator, promoted};
use crate::java::exception::Exception;
use crate::java::jdk;
use crate::java::key::Symbol;
use crate::java::outcome::Outcome;
use crate::java::value::{Known, Primitive, Type, Unknown, Value};

impl Evaluator<'_> {
    pub(super) fn operate(
        &mut self,
        left: &Operand,
        operator: Binary,
        right: &Operand,
    ) -> Outcome<Operand> {
        if self.is_constructing() {
            return Ok(left.binary(operator, right));
        }
        let result = match (left.object, operator, right.object) {
            (_, Binary::Add, _) if left.is_text() || right.is_text() => {
                return self.concatenate(left, right);
            }
            (None, Binary::Divide | Binary::Remainder, None)
                if left.as_integer().is_some() && right.as_integer() == Some(0) =>
            {
                return Err(Exception::ARITHMETIC.into());
            }
            (Some(_), _, None) => self.on_object(left, operator, right),
            (None, Binary::Add, Some(_)) => self.on_object(right, operator, left),
            (None, Binary::Compare(comparison), Some(_)) => {
                self.on_object(right, Binary::Compare(comparison.reversed()), left)
            }
            _ => None,
        };
        Ok(result.unwrap_or_else(|| left.binary(operator, right)))
    }

    fn concatenate(&mut self, left: &Operand, right: &Operand) -> Outcome<Operand> {
        let left = self.shown(left)?;
        let right = self.shown(right)?;
        let has_key =
            |part: &Operand| matches!(part.object, Some(Object::Key(_) | Object::Message));
        let runs_no_code = |part: &Operand| has_key(part) || part.boxed().is_plain();
        if (has_key(&left) || has_key(&right)) && runs_no_code(&left) && runs_no_code(&right) {
            return Ok(Operand::object(StaticType::Of(Type::String), Object::Message));
        }
        Ok(left.binary(Binary::Add, &right))
    }

    /// One of the enum's constants is joined to text by its `toString`.
    fn shown(&mut self, part: &Operand) -> Outcome<Operand> {
        match part.value.as_ref().ok().and_then(|value| self.ordinal_of(value)) {
            Some(ordinal) => self.call_on(ordinal, "toString"),
            None => Ok(part.clone()),
        }
    }

    fn on_object(&mut self, left: &Operand, operator: Binary, right: &Operand) -> Option<Operand> {
        use ComparisonOperator::{Equal, NotEqual};

        let value = right.value.as_ref().ok()?;
        let truth = match (left.object.as_ref()?, operator) {
            (Object::Void, _) => return None,
            (_, Binary::Compare(comparison @ (Equal | NotEqual))) if *value == Value::Null => {
                // Against a primitive, `null` would be unboxed.
                if left.ty.is_primitive() {
                    return None;
                }
                comparison == NotEqual
            }
            // Two boxes are compared by identity.
            (_, Binary::Compare(Equal | NotEqual))
                if !left.ty.is_primitive() && !right.ty.is_primitive() =>
            {
                return None;
            }
            (&Object::Key(Symbol::Integer(offset)), Binary::Compare(comparison)) => {
                self.integers.holds(offset, comparison, right.as_integer()?)
            }
            (&Object::Key(Symbol::Integer(offset)), Binary::Add | Binary::Subtract) => {
                let sign = if operator == Binary::Add { 1 } else { -1 };
                let offset = offset.checked_add(right.as_integer()?.checked_mul(sign)?)?;
                return self.wrapped(offset, promoted(left.primitive()?, value.primitive()?));
            }
            (Object::Key(Symbol::Length), Binary::Compare(comparison))
                if *value == Value::Int(0) =>
            {
                self.texts.equals(None, &[]).ok()?;
                comparison.holds(Some(1.cmp(&0)))
            }
            _ => return None,
        };
        Some(Value::Boolean(truth).into())
    }

    fn wrapped(&mut self, offset: i64, ty: Primitive) -> Option<Operand> {
        let offset = self.integers.wrap(offset, ty)?;
        Some(Operand::key(Type::Primitive(ty), Symbol::Integer(offset)))
    }

    pub(super) fn cast(&mut self, operand: Operand, to: &Type) -> Operand {
        if let (Some(Object::Key(Symbol::Integer(offset))), &Type::Primitive(ty)) =
            (&operand.object, to)
        {
            if let Some(key) = self.wrapped(*offset, ty) {
                return key;
            }
        }
        operand.convert(to)
    }

    /// `Objects.equals`, for which boxes of different types are never equal.
    pub(super) fn are_equal(&mut self, left: &Operand, right: &Operand) -> Known<bool> {
        if right.object.is_some() && left.object.is_none() {
            return self.are_equal(right, left);
        }
        self.is_equal_to(left, right.definite()?)
    }

    pub(super) fn is_equal_to(&mut self, operand: &Operand, value: &Value) -> Known<bool> {
        if let Some(reason) = value.unconfirmed() {
            return Err(reason);
        }
        match (&operand.object, value, operand.primitive()) {
            (&Some(Object::Key(Symbol::Text(folding))), Value::Text(text), _) => {
                self.texts.equals(folding, text)
            }
            (Some(Object::Key(Symbol::Text(_))), ..) => Ok(false),
            (&Some(Object::Key(Symbol::Integer(offset))), _, Some(ty)) => {
                let number = value.integer().filter(|_| value.primitive() == Some(ty));
                Ok(number.is_some_and(|number| self.integers.equals(offset, number)))
            }
            _ => match operand.definite()? {
                Value::Float(_) | Value::Double(_) | Value::Array(_) => {
                    Err(Unknown::not_followed("`equals` of a floating-point number or an array"))
                }
                plain => Ok(plain == value),
            },
        }
    }

    /// A method that is called on the key, or compares a text with it.
    pub(super) fn call_on_key(
        &mut self,
        receiver: &Operand,
        name: &str,
        arguments: &[Operand],
    ) -> Option<Operand> {
        let truth = match (&receiver.object, name, arguments) {
            (_, "equals", [other]) if receiver.value != Ok(Value::Null) => {
                self.are_equal(receiver, other).ok()?
            }
            (None, "equalsIgnoreCase", [key]) if receiver.value != Ok(Value::Null) => {
                return self.call_on_key(key, name, std::slice::from_ref(receiver));
            }
            (Some(Object::Key(Symbol::Text(_))), "equalsIgnoreCase", [other]) => {
                match other.value.as_ref().ok()? {
                    Value::Text(text) => self.texts.equals_in_any_case(text).ok()?,
                    _ => other.definite().map(|_| false).ok()?,
                }
            }
            (Some(Object::Key(Symbol::Text(_))), "isEmpty", []) => {
                self.texts.equals(None, &[]).ok()?
            }
            (Some(Object::Key(Symbol::Text(_))), "intern" | "toString", []) => {
                return Some(receiver.clone());
            }
            (Some(Object::Key(Symbol::Text(_))), "length", []) => {
                return Some(Operand::key(Type::Primitive(Primitive::Int), Symbol::Length));
            }
            (Some(Object::Key(Symbol::Text(_))), _, [] | [_]) => {
                return self.folded(name, arguments.first());
            }
            // `intValue()` and its like.
            (&Some(Object::Key(Symbol::Integer(offset))), _, []) => {
                return self.wrapped(offset, Primitive::from_keyword(name.strip_suffix("Value")?)?);
            }
            _ => return None,
        };
        Some(Value::Boolean(truth).into())
    }

    /// The key after `toLowerCase` or `toUpperCase`.
    fn folded(&self, method: &str, locale: Option<&Operand>) -> Option<Operand> {
        let locale = locale.map(|locale| locale.value.clone()).transpose().ok()?;
        let folding = jdk::folding(&format!("{method}()"), locale.as_slice())?;
        Some(match &self.texts.spellings_of {
            // All the spellings of one text become the same.
            Some(text) => Value::text(&folding.apply(text)).into(),
            None => Operand::key(Type::String, Symbol::Text(Some(folding))),
        })
    }
}
