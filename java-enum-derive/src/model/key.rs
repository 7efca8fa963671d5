//! The types that a look-up's key may have, and the keys that can be read without a compiler.

use java_enum_table::Case;
use syn::{Expr, ExprUnary, Lit, LitInt, Type, UnOp};

use super::folded;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum KeyType {
    Integer(IntegerType),
    Bool,
    Char,
    Text,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct IntegerType {
    name: &'static str,
    /// The magnitudes of its least and greatest values.
    limits: (u128, u128),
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

impl KeyType {
    pub(crate) fn of(ty: &Type) -> Option<Self> {
        match unwrapped(ty) {
            Type::Reference(reference) if reference.mutability.is_none() => {
                (primitive_name(&reference.elem)? == "str").then_some(Self::Text)
            }
            ty => {
                let name = primitive_name(ty)?;
                let mut scalars =
                    INTEGER_TYPES.map(Self::Integer).into_iter().chain([Self::Bool, Self::Char]);
                scalars.find(|scalar| scalar.primitive() == name)
            }
        }
    }

    /// The name of the primitive type, which for text is behind a reference.
    pub(crate) fn primitive(self) -> &'static str {
        match self {
            Self::Integer(integer) => integer.name,
            Self::Bool => "bool",
            Self::Char => "char",
            Self::Text => "str",
        }
    }
}

fn unwrapped(ty: &Type) -> &Type {
    match ty {
        Type::Group(group) => unwrapped(&group.elem),
        Type::Paren(paren) => unwrapped(&paren.elem),
        _ => ty,
    }
}

/// The `i32` of `i32` or of `core::primitive::i32`.
fn primitive_name(ty: &Type) -> Option<String> {
    let Type::Path(ty) = unwrapped(ty) else {
        return None;
    };
    let mut segments = ty.path.segments.iter().rev();
    let name = segments.next()?.ident.to_string();
    segments.next().is_none_or(|module| module.ident == "primitive").then_some(name)
}

/// A literal key. Two are equal when a look-up can't tell them apart.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) enum KeyValue {
    Integer { is_negative: bool, magnitude: u128 },
    Bool(bool),
    Char(char),
    Text(String),
}

impl KeyValue {
    /// `None` unless `expr` is a literal that suits `ty`. The compiler judges all the others.
    pub(crate) fn of(expr: &Expr, ty: KeyType, case: Case) -> Option<Self> {
        match (signed_literal(expr)?, ty) {
            ((is_negative, Lit::Int(literal)), KeyType::Integer(ty)) => {
                Self::integer(is_negative, literal, ty)
            }
            ((false, Lit::Bool(literal)), KeyType::Bool) => Some(Self::Bool(literal.value)),
            ((false, Lit::Char(literal)), KeyType::Char) => Some(Self::Char(literal.value())),
            ((false, Lit::Str(literal)), KeyType::Text) => {
                Some(Self::Text(folded(&literal.value(), case)))
            }
            _ => None,
        }
    }

    fn integer(is_negative: bool, literal: &LitInt, ty: IntegerType) -> Option<Self> {
        let magnitude: u128 = literal.base10_parse().ok()?;
        let limit = if is_negative { ty.limits.0 } else { ty.limits.1 };
        let suits = magnitude <= limit && ["", ty.name].contains(&literal.suffix());
        suits.then_some(Self::Integer { is_negative: is_negative && magnitude != 0, magnitude })
    }
}

/// Whether the literal is negated, and the literal.
fn signed_literal(expr: &Expr) -> Option<(bool, &Lit)> {
    match expr {
        Expr::Lit(literal) => Some((false, &literal.lit)),
        Expr::Group(group) => signed_literal(&group.expr),
        Expr::Unary(ExprUnary { op: UnOp::Neg(_), expr, .. }) => {
            signed_literal(expr).map(|(is_negative, literal)| (!is_negative, literal))
        }
        _ => None,
    }
}
