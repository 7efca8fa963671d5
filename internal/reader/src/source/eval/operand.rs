//! A value with its static type, and the conversions and operators that depend on both.

use super::object::Object;
use crate::java::arithmetic::{
    self, Binary, ComparisonOperator, ill_typed, is_same_object, promoted,
};
use crate::java::key::Symbol;
use crate::java::value::{Known, Primitive, Type, Unknown, Value};
use crate::printable;

#[derive(Clone)]
pub(super) struct Operand {
    pub ty: StaticType,
    /// An error if there is an `object`, so that code which doesn't expect one gives up.
    pub value: Known,
    pub object: Option<Object>,
    /// Whether it is a constant expression, which javac folds.
    pub is_constant: bool,
    pub is_hexadecimal: bool,
    /// The parameters whose value this is or contains, by their numbers within the enum.
    pub parameters: Vec<usize>,
}

#[derive(Clone, PartialEq)]
pub(super) enum StaticType {
    Unknown,
    Null,
    Of(Type),
}

impl StaticType {
    fn unboxed(&self) -> Option<Primitive> {
        match self {
            Self::Of(ty) => ty.unboxed(),
            Self::Unknown | Self::Null => None,
        }
    }

    /// The type of an array's elements.
    pub(super) fn element(&self) -> Option<&Type> {
        match self {
            Self::Of(Type::Array(element)) => Some(element),
            _ => None,
        }
    }

    pub(super) fn is_primitive(&self) -> bool {
        matches!(self, Self::Of(Type::Primitive(_)))
    }
}

impl From<Value> for Operand {
    /// Text is a `String`, and a number is not boxed.
    fn from(value: Value) -> Self {
        let ty = match (&value, value.primitive()) {
            (Value::Text(_), _) => StaticType::Of(Type::String),
            (_, Some(primitive)) => StaticType::Of(Type::Primitive(primitive)),
            _ => StaticType::Unknown,
        };
        Self::new(ty, Ok(value))
    }
}

impl Operand {
    pub(super) fn new(ty: StaticType, value: Known) -> Self {
        Self {
            ty,
            value,
            object: None,
            is_constant: false,
            is_hexadecimal: false,
            parameters: Vec::new(),
        }
    }

    pub(super) fn unknown(reason: Unknown) -> Self {
        Self::new(StaticType::Unknown, Err(reason))
    }

    pub(super) fn constant(value: Value) -> Self {
        Self { is_constant: true, ..value.into() }
    }

    pub(super) fn object(ty: StaticType, object: Object) -> Self {
        let reason = match object {
            Object::Key(_) | Object::Message => "it does more with its key than compare it",
            _ => "it uses an object in a way that is not followed",
        };
        Self { object: Some(object), ..Self::new(ty, Err(Unknown::new(reason))) }
    }

    pub(super) fn key(ty: Type, symbol: Symbol) -> Self {
        Self::object(StaticType::Of(ty), Object::Key(symbol))
    }

    pub(super) fn void() -> Self {
        Self::object(StaticType::Unknown, Object::Void)
    }

    /// The primitive type of its value, which may be boxed.
    pub(super) fn primitive(&self) -> Option<Primitive> {
        self.value.as_ref().map_or(self.ty.unboxed(), Value::primitive)
    }

    /// Its value as an operand of integer arithmetic. An `Object` that holds a box is none.
    pub(super) fn as_integer(&self) -> Option<i64> {
        if matches!(self.ty, StaticType::Of(Type::Class(_))) {
            return None;
        }
        self.value.as_ref().ok()?.integer()
    }

    pub(super) fn is_array(&self) -> bool {
        matches!(self.value, Ok(Value::Array(_)))
    }

    pub(super) fn has_inner_arrays(&self) -> bool {
        self.value.as_ref().is_ok_and(Value::has_inner_arrays)
    }

    pub(super) fn weight(&self) -> usize {
        self.value.as_ref().map_or(0, Value::weight)
    }

    /// The value, unless it is only the name of a field in another file.
    pub(super) fn definite(&self) -> Known<&Value> {
        match self.value.as_ref().map_err(Unknown::clone)? {
            Value::Constant(field) if !field.is_confirmed => Err(field.out_of_reach()),
            value => Ok(value),
        }
    }

    pub(super) fn truth(&self) -> Known<bool> {
        match self.definite()? {
            Value::Boolean(truth) => Ok(*truth),
            _ => Err(ill_typed()),
        }
    }

    /// Converts as an assignment or a cast would.
    pub(super) fn convert(mut self, to: &Type) -> Self {
        let keeps_object = match (self.object, self.ty.unboxed().zip(to.unboxed())) {
            (Some(Object::Key(Symbol::Text(_)) | Object::Message), _) => *to == Type::String,
            (Some(Object::Key(_)), types) => {
                types.is_some_and(|(from, to)| from.widens_to(to) && to <= Primitive::Long)
            }
            (Some(Object::OnHeap(_) | Object::Class { .. }), _) => !to.is_plain(),
            (Some(Object::Void) | None, _) => false,
        };
        if !keeps_object {
            self.object = None;
        }

        let value = match to {
            Type::Class(_) => self.value.clone(),
            _ => self.definite().and_then(|value| match (to, value) {
                (Type::Primitive(_), Value::Null) => Err(Unknown::new("it unboxes `null`")),
                (_, Value::Null)
                | (Type::String, Value::Text(_))
                | (Type::Array(_), Value::Array(_)) => Ok(value.clone()),
                _ => arithmetic::cast(value, to.unboxed().ok_or_else(ill_typed)?),
            }),
        };
        let is_constant = self.is_constant && matches!(to, Type::Primitive(_) | Type::String);
        Self { ty: StaticType::Of(to.clone()), value, is_constant, ..self }
    }

    pub(super) fn is_text(&self) -> bool {
        self.ty == StaticType::Of(Type::String) || matches!(self.value, Ok(Value::Text(_)))
    }

    pub(super) fn binary(&self, operator: Binary, right: &Self) -> Self {
        let values = self.definite().and_then(|left| Ok((left, right.definite()?)));
        let (ty, value) = match operator {
            Binary::Add if self.is_text() || right.is_text() => (
                Some(Type::String),
                values.and_then(|(left, right)| arithmetic::concatenate([left, right])),
            ),
            Binary::Compare(
                comparison @ (ComparisonOperator::Equal | ComparisonOperator::NotEqual),
            ) if !self.ty.is_primitive() && !right.ty.is_primitive() => {
                let is_same = values.and_then(|(left, right)| is_same_object(left, right));
                let value = is_same.map(|is_same| {
                    Value::Boolean(is_same == (comparison == ComparisonOperator::Equal))
                });
                (Some(Type::Primitive(Primitive::Boolean)), value)
            }
            _ => {
                let primitive = match (operator, self.ty.unboxed(), right.ty.unboxed()) {
                    (Binary::Compare(_), ..) => Some(Primitive::Boolean),
                    (Binary::Shift(_), left, _) => left.map(|left| promoted(left, left)),
                    (_, left, right) => left.zip(right).map(|(left, right)| promoted(left, right)),
                };
                let value =
                    values.and_then(|(left, right)| arithmetic::binary(operator, left, right));
                (primitive.map(Type::Primitive), value)
            }
        };
        let ty = ty.map_or(StaticType::Unknown, StaticType::Of);
        Self { is_constant: self.is_constant && right.is_constant, ..Self::new(ty, value) }
    }

    /// `condition ? then : otherwise`, by section 15.25.
    pub(super) fn conditional(condition: &Self, then: Self, otherwise: Self) -> Self {
        let is_constant = condition.is_constant && then.is_constant && otherwise.is_constant;
        let ty = conditional_type(&then, &otherwise);
        let has_unknown_type =
            [&then, &otherwise].iter().any(|side| side.ty == StaticType::Unknown)
                || then.ty.unboxed().is_some() && otherwise.ty.unboxed().is_some();
        // Beside a number, a box that is `null` could be unboxed.
        let may_unbox_null =
            [(&then, &otherwise), (&otherwise, &then)].iter().any(|(side, other)| {
                side.is_null() && side.ty == StaticType::Unknown && other.primitive().is_some()
            });
        let chosen = match condition.truth() {
            Ok(true) => then,
            Ok(false) => otherwise,
            Err(reason) => Self::unknown(reason),
        };

        let result = match ty {
            Some(ty) => chosen.convert(&ty),
            None if has_unknown_type
                && chosen.primitive().is_some()
                && (chosen.value.is_ok() || chosen.object.is_some()) =>
            {
                Self::unknown(untyped_conditional())
            }
            None if may_unbox_null && chosen.is_null() => Self::unknown(untyped_conditional()),
            None => Self { ty: StaticType::Unknown, ..chosen },
        };
        Self { is_constant, ..result }
    }
}

fn untyped_conditional() -> Unknown {
    Unknown::new("the type of a `?:` depends on code that is not followed")
}

fn conditional_type(left: &Operand, right: &Operand) -> Option<Type> {
    match (&left.ty, &right.ty) {
        (StaticType::Of(left), StaticType::Of(right)) if left == right => {
            return Some(left.clone());
        }
        (StaticType::Of(ty), StaticType::Null) | (StaticType::Null, StaticType::Of(ty)) => {
            return if ty.unboxed().is_none() { Some(ty.clone()) } else { None };
        }
        _ => {}
    }

    let mut narrow = left.ty.unboxed()?;
    let mut wide = right.ty.unboxed()?;
    let mut wide_operand = right;
    if narrow > wide {
        std::mem::swap(&mut narrow, &mut wide);
        wide_operand = left;
    }
    if narrow == wide {
        return Some(Type::Primitive(wide));
    }

    Some(Type::Primitive(match (narrow, wide) {
        (Primitive::Boolean, _) => return None,
        (Primitive::Byte, Primitive::Short) => Primitive::Short,
        // An `int` constant takes the narrower type, if its value fits in that.
        (_, Primitive::Int) => {
            let value = wide_operand.definite().ok()?;
            let fits = arithmetic::cast(value, narrow).ok()?.integer() == value.integer();
            if fits && wide_operand.is_constant { narrow } else { wide }
        }
        _ => promoted(narrow, wide),
    }))
}

/// A static field of a box, such as `Integer.MAX_VALUE`.
pub(super) fn field_of_box(primitive: Primitive, name: &str) -> Operand {
    if let (Primitive::Boolean, "FALSE" | "TRUE") = (primitive, name) {
        return Operand::from(Value::Boolean(name == "TRUE")).convert(&Type::Boxed(primitive));
    }
    limit(primitive, name).map_or_else(Operand::unknown, Operand::constant)
}

fn limit(primitive: Primitive, name: &str) -> Known {
    let [min, max] = match primitive {
        Primitive::Float => [f32::from_bits(1), f32::MAX].map(Value::Float),
        Primitive::Double => [f64::from_bits(1), f64::MAX].map(Value::Double),
        _ => [*primitive.range().start(), *primitive.range().end()].map(Value::Long),
    };
    let value = match name {
        "BYTES" => return Ok(Value::Int(primitive.bits() as i32 / 8)),
        "SIZE" => return Ok(Value::Int(primitive.bits() as i32)),
        "MIN_VALUE" => min,
        "MAX_VALUE" => max,
        "NaN" => Value::Double(f64::NAN),
        "POSITIVE_INFINITY" => Value::Double(f64::INFINITY),
        "NEGATIVE_INFINITY" => Value::Double(f64::NEG_INFINITY),
        _ => {
            let (class, name) = (Type::Boxed(primitive), printable(name));
            return Err(Unknown::new(format!("`{class}.{name}` is declared in another file")));
        }
    };
    arithmetic::cast(&value, primitive)
}
