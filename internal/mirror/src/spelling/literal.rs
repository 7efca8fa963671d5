//! A value as Rust source writes it.

use java_enum_reader::{Column, Description};
use java_enum_syntax::{Literal, RustType};

/// How to write an integer.
#[derive(Clone, Copy)]
pub enum Radix {
    /// Bare decimal digits, for a message.
    Plain,
    /// As a person would in decimal.
    Decimal,
    /// As a person would in hexadecimal.
    Hexadecimal,
}

impl Radix {
    /// The radix that Java's source uses for a field, or for the field that a method returns.
    pub fn of(column: &Column, java: &Description) -> Self {
        match java.field_behind(column) {
            Some(position) if java.fields[position].is_hexadecimal => Self::Hexadecimal,
            _ => Self::Decimal,
        }
    }

    pub(crate) fn spell(self, integer: i128, ty: &str) -> String {
        let signed_bits = ty.strip_prefix('i').and_then(|bits| bits.parse::<u32>().ok());
        let width = signed_bits.filter(|&bits| bits < 128);
        let sign = if integer < 0 { "-" } else { "" };
        let digits = integer.unsigned_abs().to_string();
        match (self, width) {
            (Self::Hexadecimal, _) if integer >= 0 => {
                format!("0x{}", grouped(&format!("{integer:02x}"), 4))
            }
            (Self::Hexadecimal, Some(bits)) if integer < -1 => {
                format!("0x{}_u{bits} as {ty}", grouped(&format!("{:x}", integer + (1 << bits)), 4))
            }
            (Self::Decimal, Some(bits @ 32..)) if integer == (1 << (bits - 1)) - 1 => {
                format!("{ty}::MAX")
            }
            (Self::Decimal, Some(bits @ 32..)) if integer == -(1 << (bits - 1)) => {
                format!("{ty}::MIN")
            }
            (Self::Decimal, _) if digits.len() > 6 => format!("{sign}{}", grouped(&digits, 3)),
            _ => integer.to_string(),
        }
    }
}

/// A value's source text.
///
/// `variant` gives the identifier for the name of a constant. If it has none, the result is `None`.
pub fn spell(
    value: &Literal,
    ty: &RustType,
    radix: Radix,
    variant: &dyn Fn(&str) -> Option<String>,
) -> Option<String> {
    Some(match value {
        &Literal::Integer(integer) => radix.spell(integer, &ty.leaf().to_string()),
        Literal::Bool(truth) => truth.to_string(),
        Literal::Char(character) => format!("{character:?}"),
        &Literal::F32(bits) => real(format!("{:?}", f32::from_bits(bits)), "f32"),
        &Literal::F64(bits) => real(format!("{:?}", f64::from_bits(bits)), "f64"),
        Literal::Str(text) => string(text),
        Literal::Constant(name) => format!("{}::{}", ty.leaf(), variant(name)?),
        Literal::None => "None".to_owned(),
        Literal::Some(inner) => format!("Some({})", spell(inner, ty, radix, variant)?),
        Literal::Slice(elements) => {
            let elements = elements.iter().map(|element| spell(element, ty, radix, variant));
            format!("&[{}]", elements.collect::<Option<Vec<_>>>()?.join(", "))
        }
    })
}

fn real(shortest: String, ty: &str) -> String {
    match shortest.as_str() {
        "NaN" => format!("{ty}::NAN"),
        "inf" => format!("{ty}::INFINITY"),
        "-inf" => format!("{ty}::NEG_INFINITY"),
        _ => shortest,
    }
}

/// A string literal.
pub fn string(text: &str) -> String {
    // Clippy takes `\0` before a digit for an attempt at an octal escape.
    let mut parts = Vec::new();
    for part in text.split('\0') {
        let quoted = format!("{part:?}");
        parts.push(quoted[1..quoted.len() - 1].to_owned());
    }
    format!("\"{}\"", parts.join("\\x00"))
}

fn grouped(digits: &str, size: usize) -> String {
    let groups: Vec<_> =
        digits.as_bytes().rchunks(size).rev().map(String::from_utf8_lossy).collect();
    groups.join("_")
}
