//! Which Rust types can hold which of Java's values.

use java_enum_reader::{Primitive, Type, Value};
use java_enum_syntax::{IntegerType, Literal, RustType};

/// Why a type can't hold a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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

/// The type that a person would choose for these values of a `declared` type. `enum_path` is
/// that of its enum, if it has one. Not all the values need fit it.
pub fn type_for(declared: &Type, values: &[&Value], enum_path: Option<&str>) -> Option<RustType> {
    let present: Vec<&Value> =
        values.iter().copied().filter(|&value| *value != Value::Null).collect();
    let has_surrogate = present.iter().any(|value| matches!(value, Value::Char(0xd800..=0xdfff)));
    let ty = match (declared, present.first()) {
        (Type::Array(element), _) => {
            let elements: Vec<&Value> = present.iter().flat_map(|array| array.elements()).collect();
            RustType::Slice(type_for(element, &elements, enum_path)?.into())
        }
        (Type::String, _) | (_, Some(Value::Text(_))) => RustType::Str,
        (_, Some(Value::Constant(_))) | (Type::Class(_), None) => {
            RustType::Enum(enum_path?.to_owned())
        }
        (_, first) => {
            RustType::primitive(match declared.unboxed().or_else(|| first?.primitive())? {
                Primitive::Boolean => "bool",
                Primitive::Byte => "i8",
                Primitive::Short => "i16",
                Primitive::Char if has_surrogate => "u16",
                Primitive::Char => "char",
                Primitive::Int => "i32",
                Primitive::Long => "i64",
                Primitive::Float => "f32",
                Primitive::Double => "f64",
            })?
        }
    };
    Some(if present.len() < values.len() { RustType::Option(ty.into()) } else { ty })
}

/// The value of a type that stands for Java's.
pub fn to_literal(ty: &RustType, value: &Value) -> Result<Literal, Misfit> {
    Ok(match (ty, value) {
        (RustType::Option(_), Value::Null) => Literal::None,
        (RustType::Option(inner), _) => Literal::Some(to_literal(inner, value)?.into()),
        (_, Value::Null) => return Err(Misfit::Null),
        (RustType::Integer(ty), _) => to_integer(*ty, value)?,
        (RustType::Bool, &Value::Boolean(truth)) => Literal::Bool(truth),
        (RustType::Char, &Value::Char(unit)) => {
            Literal::Char(char::from_u32(unit.into()).ok_or(Misfit::Surrogate)?)
        }
        // All NaNs are one value to Java.
        (RustType::F32, Value::Float(real)) if real.is_nan() => Literal::F32(f32::NAN.to_bits()),
        (RustType::F64, Value::Double(real)) if real.is_nan() => Literal::F64(f64::NAN.to_bits()),
        (RustType::F32, &Value::Float(real)) => Literal::F32(real.to_bits()),
        (RustType::F64, &Value::Double(real)) => Literal::F64(real.to_bits()),
        (RustType::Str, Value::Text(units)) => {
            Literal::Str(String::from_utf16(units).map_err(|_| Misfit::Surrogate)?)
        }
        (RustType::Enum(_), Value::Constant(constant)) => Literal::Constant(constant.name.clone()),
        (RustType::Slice(element), Value::Array(elements)) => Literal::Slice(
            elements.iter().map(|value| to_literal(element, value)).collect::<Result<_, _>>()?,
        ),
        _ => return Err(Misfit::Kind),
    })
}

/// An unsigned type of the same width takes the same bits.
fn to_integer(ty: IntegerType, value: &Value) -> Result<Literal, Misfit> {
    let integer = match (value, ty.name) {
        (&Value::Char(unit), _) => unit.into(),
        (&Value::Byte(bits), "u8") => (bits as u8).into(),
        (&Value::Short(bits), "u16") => (bits as u16).into(),
        (&Value::Int(bits), "u32") => (bits as u32).into(),
        (&Value::Long(bits), "u64") => (bits as u64).into(),
        _ => i128::from(value.integer().ok_or(Misfit::Kind)?),
    };
    if ty.holds(integer) { Ok(Literal::Integer(integer)) } else { Err(Misfit::Range) }
}
