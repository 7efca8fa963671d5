//! The types that can be understood without a compiler.

use std::fmt::{self, Display, Formatter};

use quote::ToTokens;
use syn::{GenericArgument, Path, PathArguments, Type};

use crate::Literal;

/// The type of a field.
#[derive(Clone, Debug, PartialEq)]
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
    pub limits: (u128, u128),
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
}

impl RustType {
    /// That of an ordinal.
    pub const USIZE: Self = Self::Integer(integer_types!(usize)[0]);

    /// That of a discriminant, where there is no `repr`.
    pub const ISIZE: Self = Self::Integer(integer_types!(isize)[0]);

    /// That of a `char` of Java's, as a number.
    pub const U16: Self = Self::Integer(integer_types!(u16)[0]);

    /// Whatever is not recognised, an alias too, is taken for an enum.
    pub fn of(ty: &Type) -> Self {
        match Self::recognise(ty) {
            Some(recognised) => recognised,
            None => Self::Enum(ty.to_token_stream().to_string().replace(" :: ", "::")),
        }
    }

    fn recognise(ty: &Type) -> Option<Self> {
        match unwrapped(ty) {
            Type::Reference(reference) if reference.mutability.is_none() => {
                match unwrapped(&reference.elem) {
                    Type::Slice(slice) => Some(Self::Slice(Self::of(&slice.elem).into())),
                    Type::Path(ty) if is_path_of(&ty.path, "primitive", "str") => Some(Self::Str),
                    _ => None,
                }
            }
            Type::Path(ty) => Self::recognise_path(&ty.path),
            _ => None,
        }
    }

    fn recognise_path(path: &Path) -> Option<Self> {
        let last = path.segments.last()?;
        if let PathArguments::AngleBracketed(generic) = &last.arguments {
            return match generic.args.first()? {
                GenericArgument::Type(inner) if is_path_of(path, "option", "Option") => {
                    Some(Self::Option(Self::of(inner).into()))
                }
                _ => None,
            };
        }

        let name = last.ident.to_string();
        if is_path_of(path, "primitive", &name) { Self::primitive(&name) } else { None }
    }

    /// Whether a look-up can take a key of this type.
    pub fn is_key(&self) -> bool {
        matches!(self, Self::Integer(_) | Self::Bool | Self::Char | Self::Str)
    }

    /// Whether it is such a key, or an `Option` of one.
    pub fn is_nullable_key(&self) -> bool {
        match self {
            Self::Option(inner) => inner.is_key(),
            _ => self.is_key(),
        }
    }

    /// The value of this type that has just these keys.
    pub fn holding(&self, mut keys: Vec<Literal>) -> Option<Literal> {
        match (self, keys.len()) {
            (Self::Slice(_), _) => Some(Literal::Slice(keys)),
            (Self::Option(_), 0) => Some(Literal::None),
            (Self::Option(_), 1) => Some(Literal::Some(keys.pop()?.into())),
            (_, 1) => keys.pop(),
            _ => None,
        }
    }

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

    /// The value of this type that is [shown](Literal::shown) as `text`.
    pub fn shown_as(&self, text: &str) -> Option<Literal> {
        let literal = match self {
            Self::Integer(ty) => {
                Literal::Integer(text.parse().ok().filter(|&integer| ty.holds(integer))?)
            }
            Self::Bool => Literal::Bool(text.parse().ok()?),
            Self::Char => Literal::Char(text.parse().ok()?),
            Self::Str => Literal::Str(text.to_owned()),
            Self::Option(_) if text == "null" => Literal::None,
            Self::Option(inner) => Literal::Some(inner.shown_as(text)?.into()),
            _ => return None,
        };
        Some(literal).filter(|parsed| parsed.shown().as_deref() == Some(text))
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

fn unwrapped(ty: &Type) -> &Type {
    match ty {
        Type::Group(group) => unwrapped(&group.elem),
        Type::Paren(paren) => unwrapped(&paren.elem),
        _ => ty,
    }
}

/// Whether `path` is `name`, or ends in `parent::name`.
pub(crate) fn is_path_of(path: &Path, parent: &str, name: &str) -> bool {
    let mut segments = path.segments.iter().rev();
    segments.next().is_some_and(|last| last.ident == name)
        && segments.next().is_none_or(|before| before.ident == parent)
}
