//! Java's operators and conversions, by chapters 5 and 15 of the Java Language Specification.

use std::cmp::Ordering;

use crate::java::value::{Known, MAX_LEN, Primitive, Unknown, Value};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Binary {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    And,
    Or,
    Xor,
    Shift(Shift),
    Compare(ComparisonOperator),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Shift {
    Left,
    Right,
    UnsignedRight,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum ComparisonOperator {
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
}

pub(crate) fn ill_typed() -> Unknown {
    Unknown::new("it is computed from a value of a type that doesn't fit")
}

/// A cast between primitive types. Rust's `as` rounds, saturates and truncates as Java does.
pub(crate) fn cast(value: &Value, to: Primitive) -> Known {
    match *value {
        Value::Boolean(_) if to == Primitive::Boolean => Ok(value.clone()),
        Value::Float(real) => cast_real(real.into(), to),
        Value::Double(real) => cast_real(real, to),
        _ => cast_integer(value.integer().ok_or_else(ill_typed)?, to),
    }
}

fn cast_integer(integer: i64, to: Primitive) -> Known {
    Ok(match to {
        Primitive::Boolean => return Err(ill_typed()),
        Primitive::Byte => Value::Byte(integer as i8),
        Primitive::Short => Value::Short(integer as i16),
        Primitive::Char => Value::Char(integer as u16),
        Primitive::Int => Value::Int(integer as i32),
        Primitive::Long => Value::Long(integer),
        Primitive::Float => Value::Float(integer as f32),
        Primitive::Double => Value::Double(integer as f64),
    })
}

fn cast_real(real: f64, to: Primitive) -> Known {
    match to {
        Primitive::Long => Ok(Value::Long(real as i64)),
        Primitive::Float => Ok(Value::Float(real as f32)),
        Primitive::Double => Ok(Value::Double(real)),
        // Java saturates at `int`, and then truncates.
        _ => cast_integer((real as i32).into(), to),
    }
}

/// The type in which an operator works on operands of these types.
pub(crate) fn promoted(left: Primitive, right: Primitive) -> Primitive {
    match left.max(right) {
        Primitive::Boolean => Primitive::Boolean,
        wider => wider.max(Primitive::Int),
    }
}

fn promote(value: &Value, with: &Value) -> Known {
    let (first, other) = value.primitive().zip(with.primitive()).ok_or_else(ill_typed)?;
    cast(value, promoted(first, other))
}

/// An operator on two primitives.
pub(crate) fn binary(operator: Binary, left: &Value, right: &Value) -> Known {
    match operator {
        Binary::Shift(direction) => return shift(direction, left, right),
        Binary::Compare(comparison) => {
            return Ok(Value::Boolean(comparison.holds(compare(left, right)?)));
        }
        _ => {}
    }

    Ok(match (promote(left, right)?, promote(right, left)?) {
        (Value::Int(left), Value::Int(right)) => {
            Value::Int(on_integers(operator, left.into(), right.into())? as i32)
        }
        (Value::Long(left), Value::Long(right)) => Value::Long(on_integers(operator, left, right)?),
        // A `double` has more than twice the digits, so rounding twice does no harm.
        (Value::Float(left), Value::Float(right)) => {
            Value::Float(on_reals(operator, left.into(), right.into())? as f32)
        }
        (Value::Double(left), Value::Double(right)) => {
            Value::Double(on_reals(operator, left, right)?)
        }
        (Value::Boolean(left), Value::Boolean(right)) => Value::Boolean(match operator {
            Binary::And => left & right,
            Binary::Or => left | right,
            Binary::Xor => left ^ right,
            _ => return Err(ill_typed()),
        }),
        _ => return Err(ill_typed()),
    })
}

fn on_integers(operator: Binary, left: i64, right: i64) -> Known<i64> {
    Ok(match operator {
        Binary::Divide | Binary::Remainder if right == 0 => {
            return Err(Unknown::new("it divides by zero"));
        }
        Binary::Add => left.wrapping_add(right),
        Binary::Subtract => left.wrapping_sub(right),
        Binary::Multiply => left.wrapping_mul(right),
        Binary::Divide => left.wrapping_div(right),
        Binary::Remainder => left.wrapping_rem(right),
        Binary::And => left & right,
        Binary::Or => left | right,
        Binary::Xor => left ^ right,
        Binary::Shift(_) | Binary::Compare(_) => return Err(ill_typed()),
    })
}

fn on_reals(operator: Binary, left: f64, right: f64) -> Known<f64> {
    Ok(match operator {
        Binary::Add => left + right,
        Binary::Subtract => left - right,
        Binary::Multiply => left * right,
        Binary::Divide => left / right,
        Binary::Remainder => left % right,
        _ => return Err(ill_typed()),
    })
}

fn shift(direction: Shift, value: &Value, distance: &Value) -> Known {
    let ty = value.primitive().ok_or_else(ill_typed)?.max(Primitive::Int);
    let (value, distance) = value.integer().zip(distance.integer()).ok_or_else(ill_typed)?;
    let distance = distance as u32 % ty.bits();
    let unsigned = value as u64 & u64::MAX >> (64 - ty.bits());
    let shifted = match direction {
        Shift::Left => value << distance,
        Shift::Right => value >> distance,
        Shift::UnsignedRight => (unsigned >> distance) as i64,
    };
    cast_integer(shifted, ty)
}

/// `None` if either is NaN.
pub(crate) fn compare(left: &Value, right: &Value) -> Known<Option<Ordering>> {
    Ok(match (promote(left, right)?, promote(right, left)?) {
        (Value::Boolean(left), Value::Boolean(right)) => left.partial_cmp(&right),
        (Value::Float(left), Value::Float(right)) => left.partial_cmp(&right),
        (Value::Double(left), Value::Double(right)) => left.partial_cmp(&right),
        (left, right) => left.integer().partial_cmp(&right.integer()),
    })
}

impl ComparisonOperator {
    /// The same test, for operands that have changed places.
    pub(crate) fn reversed(self) -> Self {
        match self {
            Self::Equal | Self::NotEqual => self,
            Self::Less => Self::Greater,
            Self::LessOrEqual => Self::GreaterOrEqual,
            Self::Greater => Self::Less,
            Self::GreaterOrEqual => Self::LessOrEqual,
        }
    }

    /// `ordering` is `None` for NaN, which is unequal to everything.
    pub(crate) fn holds(self, ordering: Option<Ordering>) -> bool {
        let Some(ordering) = ordering else { return self == Self::NotEqual };
        match self {
            Self::Equal => ordering.is_eq(),
            Self::NotEqual => ordering.is_ne(),
            Self::Less => ordering.is_lt(),
            Self::LessOrEqual => ordering.is_le(),
            Self::Greater => ordering.is_gt(),
            Self::GreaterOrEqual => ordering.is_ge(),
        }
    }
}

/// The `==` of references.
pub(crate) fn is_same_object(left: &Value, right: &Value) -> Known<bool> {
    match (left, right) {
        (Value::Null, other) | (other, Value::Null) => Ok(*other == Value::Null),
        (Value::Constant(left), Value::Constant(right)) => Ok(left == right),
        _ => Err(Unknown::new("it compares objects by identity")),
    }
}

/// The `+` of strings.
pub(crate) fn concatenate<'a>(parts: impl IntoIterator<Item = &'a Value>) -> Known {
    let mut units = Vec::new();
    for part in parts {
        match part {
            Value::Text(text) => units.extend_from_slice(text),
            Value::Char(unit) => units.push(*unit),
            other => units.extend(to_string(other)?.encode_utf16()),
        }
        if units.len() > MAX_LEN {
            return Err(Unknown::new("the text is longer than the limit of 65,535 characters"));
        }
    }
    Ok(Value::Text(units.into()))
}

fn to_string(value: &Value) -> Known<String> {
    match *value {
        Value::Null => Ok("null".to_owned()),
        Value::Boolean(value) => Ok(value.to_string()),
        Value::Float(real) => real_to_string(real.into(), format!("{real:?}"), 6),
        Value::Double(real) => real_to_string(real, format!("{real:?}"), 15),
        _ => match value.integer() {
            Some(integer) => Ok(integer.to_string()),
            None => Err(Unknown::new("it is made from an object's `toString()`")),
        },
    }
}

/// Java 19 changed the digits of many numbers. The short ones without an exponent stayed.
fn real_to_string(real: f64, shortest: String, max_digits: usize) -> Known<String> {
    let digits = shortest.replace(['-', '.'], "").trim_matches('0').len();
    if !real.is_finite() {
        Ok(shortest.replace("inf", "Infinity"))
    } else if real == 0.0 || ((1e-3..1e7).contains(&real.abs()) && digits <= max_digits) {
        Ok(shortest)
    } else {
        Err(Unknown::new(format!("the text of {shortest} can differ between versions of Java")))
    }
}
