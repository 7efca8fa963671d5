//! Which Rust types can hold which of Java's values.

use std::fmt::{self, Display, Formatter};

use super::Literal;
use crate::java::value::{Primitive, Type, Value};

/// The type of a field.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs)]
pub enum RustType {
    Integer(IntegerType),
    Bool,
    Char,
    F32,
    F64,
    Str,
    /// Any other type, which must be a derived enum, by its path.
    Enum(String),
    Option(Box<RustType>),
    Slice(Box<RustType>),
}

/// One of Rust's integer types.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct IntegerType {
    /// Such as `i32`.
    pub name: &'static str,
    /// The magnitudes of its least and greatest values.
    limits: (u128, u128),
}

/// Why a type can't hold a value.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Misfit {
    /// It is `null`, and the type is no `Option`.
    Null,
    /// It is a number that is too large or too small.
    Range,
    /// It has half of a surrogate pair, which no `char` or `str` can hold.
    Surrogate,
    /// It is of another kind altogether.
    Kind,
}

macro_rules! integer_types {
    ($($ty:ident)*) => {
        [$(IntegerType {
            name: stringify!($ty),
            limits: (($ty::MIN as i128).unsigned_abs(), $ty::MAX as u128),
        }),*]
    };
}

const INTEGER_TYPES: [IntegerType; 12] =
    integer_types!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);

impl IntegerType {
    /// Whether it has this value.
    pub fn holds(self, integer: i128) -> bool {
        integer.unsigned_abs() <= if integer < 0 { self.limits.0 } else { self.limits.1 }
    }

    /// The value of a signed type that has these bits.
    pub fn with_bits(self, bits: u64) -> Option<i128> {
        let count = i128::try_from(self.limits.0.checked_mul(2)?).ok()?;
        [i128::from(bits), i128::from(bits) - count]
            .into_iter()
            .find(|&own| self.holds(own) && i128::from(bits) < count)
    }

    fn literal(self, value: &Value) -> Result<Literal, Misfit> {
        let integer = match (value, self.name) {
            (&Value::Char(unit), "u16") => unit.into(),
            (Value::Char(_), _) => return Err(Misfit::Kind),
            (&Value::Byte(bits), "u8") => (bits as u8).into(),
            (&Value::Short(bits), "u16") => (bits as u16).into(),
            (&Value::Int(bits), "u32") => (bits as u32).into(),
            (&Value::Long(bits), "u64") => (bits as u64).into(),
            _ => i128::from(value.integer().ok_or(Misfit::Kind)?),
        };
        self.holds(integer).then_some(Literal::Integer(integer)).ok_or(Misfit::Range)
    }
}

impl RustType {
    /// That of an ordinal.
    pub const USIZE: Self = Self::Integer(integer_types!(usize)[0]);

    /// The type of this name, such as `u8` or `bool`.
    pub fn primitive(name: &str) -> Option<Self> {
        Some(match name {
            "bool" => Self::Bool,
            "char" => Self::Char,
            "f32" => Self::F32,
            "f64" => Self::F64,
            _ => Self::Integer(INTEGER_TYPES.into_iter().find(|ty| ty.name == name)?),
        })
    }

    /// The type that a person would choose for these values of a `declared` type. `enum_path` is
    /// that of its enum, if it has one. Not all the values need fit it.
    pub fn suiting(declared: &Type, values: &[&Value], enum_path: Option<&str>) -> Option<Self> {
        let present: Vec<&Value> =
            values.iter().copied().filter(|&value| *value != Value::Null).collect();
        let elements = || present.iter().flat_map(|array| array.elements()).collect::<Vec<_>>();
        let is_surrogate = |value: &&Value| matches!(value, Value::Char(0xd800..=0xdfff));
        let ty = match (declared, present.first()) {
            (Type::Array(element), _) => {
                Self::Slice(Self::suiting(element, &elements(), enum_path)?.into())
            }
            (Type::String, _) | (_, Some(Value::Text(_))) => Self::Str,
            (_, Some(Value::Constant(_))) | (Type::Class(_), None) => {
                Self::Enum(enum_path?.to_owned())
            }
            (_, first) => {
                Self::primitive(match declared.unboxed().or_else(|| first?.primitive())? {
                    Primitive::Boolean => "bool",
                    Primitive::Byte => "i8",
                    Primitive::Short => "i16",
                    Primitive::Char if present.iter().any(is_surrogate) => "u16",
                    Primitive::Char => "char",
                    Primitive::Int => "i32",
                    Primitive::Long => "i64",
                    Primitive::Float => "f32",
                    Primitive::Double => "f64",
                })?
            }
        };
        Some(if present.len() < values.len() { Self::Option(ty.into()) } else { ty })
    }

    /// The value of this type that stands for Java's.
    pub fn literal(&self, value: &Value) -> Result<Literal, Misfit> {
        Ok(match (self, value) {
            (Self::Option(_), Value::Null) => Literal::None,
            (Self::Option(inner), _) => Literal::Some(inner.literal(value)?.into()),
            (_, Value::Null) => return Err(Misfit::Null),
            (Self::Integer(ty), _) => ty.literal(value)?,
            (Self::Bool, &Value::Boolean(truth)) => Literal::Bool(truth),
            (Self::Char, &Value::Char(unit)) => {
                Literal::Char(char::from_u32(unit.into()).ok_or(Misfit::Surrogate)?)
            }
            // All NaNs are one value to Java.
            (Self::F32, Value::Float(real)) if real.is_nan() => Literal::F32(f32::NAN.to_bits()),
            (Self::F64, Value::Double(real)) if real.is_nan() => Literal::F64(f64::NAN.to_bits()),
            (Self::F32, &Value::Float(real)) => Literal::F32(real.to_bits()),
            (Self::F64, &Value::Double(real)) => Literal::F64(real.to_bits()),
            (Self::Str, Value::Text(units)) => {
                Literal::Str(String::from_utf16(units).map_err(|_| Misfit::Surrogate)?)
            }
            (Self::Enum(_), Value::Constant(constant)) => Literal::Constant(constant.name.clone()),
            (Self::Slice(element), Value::Array(elements)) => Literal::Slice(
                elements.iter().map(|value| element.literal(value)).collect::<Result<_, _>>()?,
            ),
            _ => return Err(Misfit::Kind),
        })
    }

    /// The value of an associated constant, such as `MAX` or `NAN`.
    pub fn limit(&self, name: &str) -> Option<Literal> {
        let real = match (self, name) {
            (Self::Integer(ty), "MAX") => return ty.limits.1.try_into().ok().map(Literal::Integer),
            (Self::Integer(ty), "MIN") => {
                return 0_i128.checked_sub_unsigned(ty.limits.0).map(Literal::Integer);
            }
            (_, "NAN") => f64::NAN,
            (_, "INFINITY") => f64::INFINITY,
            (_, "NEG_INFINITY") => f64::NEG_INFINITY,
            _ => return None,
        };
        self.literal(&Value::Double(real))
            .or_else(|_| self.literal(&Value::Float(real as f32)))
            .ok()
    }

    /// The value of this type that is [shown](Literal::shown) as `text`.
    pub fn shown_as(&self, text: &str) -> Option<Literal> {
        let literal = match self {
            Self::Integer(ty) => Literal::Integer(text.parse().ok().filter(|&own| ty.holds(own))?),
            Self::Bool => Literal::Bool(text.parse().ok()?),
            Self::Char => Literal::Char(text.parse().ok()?),
            Self::Str => Literal::Str(text.to_owned()),
            Self::Option(_) if text == "null" => Literal::None,
            Self::Option(inner) => Literal::Some(inner.shown_as(text)?.into()),
            _ => return None,
        };
        Some(literal).filter(|own| own.shown().as_deref() == Some(text))
    }

    /// The same `Option`s and slices, around another type.
    pub fn with_leaf(&self, leaf: Self) -> Self {
        match self {
            Self::Option(inner) => Self::Option(inner.with_leaf(leaf).into()),
            Self::Slice(element) => Self::Slice(element.with_leaf(leaf).into()),
            _ => leaf,
        }
    }

    /// What is left without `Option` and slices.
    pub fn leaf(&self) -> &Self {
        match self {
            Self::Option(inner) | Self::Slice(inner) => inner.leaf(),
            leaf => leaf,
        }
    }
}

impl Display for RustType {
    fn fmt(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Integer(ty) => formatter.write_str(ty.name),
            Self::Bool => formatter.write_str("bool"),
            Self::Char => formatter.write_str("char"),
            Self::F32 => formatter.write_str("f32"),
            Self::F64 => formatter.write_str("f64"),
            Self::Str => formatter.write_str("&'static str"),
            Self::Enum(path) => formatter.write_str(path),
            Self::Option(inner) => write!(formatter, "Option<{inner}>"),
            Self::Slice(element) => write!(formatter, "&'static [{element}]"),
        }
    }
}
