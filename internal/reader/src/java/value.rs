//! Java's values and types, as source and class files both give them.

use std::fmt::{self, Display, Formatter};
use std::ops::RangeInclusive;
use std::panic::Location;
use std::sync::Arc;

use crate::java::arithmetic::cast;
use crate::printable;

/// The most UTF-16 units of a string, and the most elements of an array, that are followed.
pub(crate) const MAX_LEN: usize = 65_535;
pub(crate) const MAX_DIMENSIONS: usize = 8;

/// What a field holds. A box is its primitive.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    /// `null`
    Null,
    /// A `boolean`.
    Boolean(bool),
    /// A `byte`.
    Byte(i8),
    /// A `short`.
    Short(i16),
    /// A `char`.
    Char(u16),
    /// An `int`.
    Int(i32),
    /// A `long`.
    Long(i64),
    /// A `float`.
    Float(f32),
    /// A `double`.
    Double(f64),
    /// A `String`, which may hold lone surrogates.
    Text(Arc<[u16]>),
    /// A constant of an enum.
    Constant(Arc<ConstantRef>),
    /// An array.
    Array(Arc<[Value]>),
}

/// A constant that a field refers to.
#[derive(Debug, PartialEq)]
pub struct ConstantRef {
    /// Its enum.
    pub class: ClassRef,
    /// Its name.
    pub name: String,
    /// False if the class could not be read. This is then some static field, and it is an enum
    /// constant only if a port of that class has a constant of this name.
    pub is_confirmed: bool,
}

/// A class that Java refers to.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ClassRef {
    /// The canonical names that it may have, in the order that javac would try them.
    pub candidates: Vec<String>,
    /// Whether it was written with type arguments.
    pub is_generic: bool,
}

/// A declared type.
#[derive(Clone, Debug, PartialEq)]
pub enum Type {
    /// Such as `int`.
    Primitive(Primitive),
    /// Such as `Integer`.
    Boxed(Primitive),
    /// `java.lang.String`
    String,
    /// Any other class or interface.
    Class(Arc<ClassRef>),
    /// An array of this.
    Array(Arc<Type>),
}

/// A primitive type. The numeric ones are in the order of widening, but nothing widens to `Char`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[allow(missing_docs)]
pub enum Primitive {
    Boolean,
    Byte,
    Short,
    Char,
    Int,
    Long,
    Float,
    Double,
}

/// Why a value can't be known for sure: a clause that is safe to print.
#[derive(Clone, Debug)]
pub struct Unknown {
    reason: Arc<str>,
    kind: UnknownKind,
}

/// It is the same for all reasons that one place in the reader gives, whatever Java they quote.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct UnknownKind(&'static Location<'static>);

/// A value, or the reason that there is none.
pub type Known<T = Value> = Result<T, Unknown>;

impl Value {
    /// A `String`.
    pub fn text(text: &str) -> Self {
        Self::Text(text.encode_utf16().collect())
    }

    /// What a `String` says, unless it has a lone surrogate.
    pub fn to_text(&self) -> Option<String> {
        match self {
            Self::Text(units) => String::from_utf16(units).ok(),
            _ => None,
        }
    }

    /// Like `==`, but integers of any width are alike, and NaN is like itself.
    pub(crate) fn is_alike(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Char(_), _) | (_, Self::Char(_)) => self == other,
            (Self::Float(left), Self::Float(other)) => left.to_bits() == other.to_bits(),
            (Self::Double(left), Self::Double(other)) => left.to_bits() == other.to_bits(),
            _ => self == other || self.integer().is_some_and(|left| Some(left) == other.integer()),
        }
    }

    /// Its type, if that is primitive.
    pub fn primitive(&self) -> Option<Primitive> {
        Some(match self {
            Self::Boolean(_) => Primitive::Boolean,
            Self::Byte(_) => Primitive::Byte,
            Self::Short(_) => Primitive::Short,
            Self::Char(_) => Primitive::Char,
            Self::Int(_) => Primitive::Int,
            Self::Long(_) => Primitive::Long,
            Self::Float(_) => Primitive::Float,
            Self::Double(_) => Primitive::Double,
            Self::Null | Self::Text(_) | Self::Constant(_) | Self::Array(_) => return None,
        })
    }

    /// The number of an integer or a `char`.
    pub fn integer(&self) -> Option<i64> {
        match *self {
            Self::Byte(value) => Some(value.into()),
            Self::Short(value) => Some(value.into()),
            Self::Char(value) => Some(value.into()),
            Self::Int(value) => Some(value.into()),
            Self::Long(value) => Some(value),
            _ => None,
        }
    }

    /// Makes an array. Its size and depth are limited, so that any later walk over a value is
    /// short.
    pub(crate) fn array(elements: impl IntoIterator<Item = Known>) -> Known {
        let mut array = Vec::new();
        let mut size = 0;
        for element in elements {
            let element = element?;
            size += 1 + element.size();
            if size > MAX_LEN || element.dimensions() >= MAX_DIMENSIONS {
                return Err(Unknown::large_array());
            }
            array.push(element);
        }
        Ok(Self::Array(array.into()))
    }

    /// The length of a text or the size of an array, as a measure of work.
    pub(crate) fn weight(&self) -> usize {
        match self {
            Self::Text(units) => units.len(),
            _ => self.size(),
        }
    }

    /// How many elements it has, at all depths.
    fn size(&self) -> usize {
        self.elements().iter().map(|element| 1 + element.size()).sum()
    }

    pub(crate) fn has_inner_arrays(&self) -> bool {
        self.dimensions() > 1
    }

    fn dimensions(&self) -> usize {
        let inner = self.elements().iter().map(Self::dimensions).max();
        usize::from(matches!(self, Self::Array(_))) + inner.unwrap_or(0)
    }

    /// The elements of an array. Any other value has none.
    pub fn elements(&self) -> &[Self] {
        match self {
            Self::Array(elements) => elements,
            _ => &[],
        }
    }

    /// If the value is or holds a constant that is not confirmed, the reason why it is unknown.
    pub fn unconfirmed(&self) -> Option<Unknown> {
        self.leaves().into_iter().find_map(|leaf| match leaf {
            Self::Constant(constant) if !constant.is_confirmed => Some(constant.out_of_reach()),
            _ => None,
        })
    }

    /// The value itself, or else every value in it at any depth.
    pub fn leaves(&self) -> Vec<&Self> {
        match self {
            Self::Array(elements) => elements.iter().flat_map(Self::leaves).collect(),
            leaf => vec![leaf],
        }
    }
}

impl ConstantRef {
    /// Why nothing but its name can be said of one that is not confirmed.
    pub(crate) fn out_of_reach(&self) -> Unknown {
        let field = printable(&format!("{}.{}", self.class.simple_name(), self.name));
        Unknown::new(format!(
            "`{field}` is in another file, and no entry of `mirrors` has it as a constant"
        ))
    }
}

impl ClassRef {
    /// As much of its full name as all the candidates share.
    pub fn sure_name(&self) -> &str {
        let mut name = self.candidates.first().map_or("", String::as_str);
        let is_shared = |name: &str| {
            let mut starts = self.candidates.iter().map(|other| other.strip_suffix(name));
            starts.all(|start| start.is_some_and(|start| start.is_empty() || start.ends_with('.')))
        };
        while let (false, Some((_, rest))) = (is_shared(name), name.split_once('.')) {
            name = rest;
        }
        name
    }

    pub(crate) fn exactly(binary_name: &str) -> Self {
        Self { candidates: vec![binary_name.replace(['$', '/'], ".")], is_generic: false }
    }

    /// The name without the package and the enclosing classes.
    pub fn simple_name(&self) -> &str {
        self.candidates.first().and_then(|name| name.rsplit('.').next()).unwrap_or_default()
    }

    /// Whether it is the JDK's class of this name, unless the user's package hides that.
    pub(crate) fn is(&self, canonical_name: &str) -> bool {
        self.candidates.iter().any(|candidate| candidate == canonical_name)
    }
}

impl Type {
    pub(crate) fn of_class(class: ClassRef) -> Self {
        let name = class.simple_name();
        if class.is(&format!("java.lang.{name}")) {
            if name == "String" {
                return Self::String;
            }
            if let Some(primitive) = Primitive::of_box(name) {
                return Self::Boxed(primitive);
            }
        }
        Self::Class(class.into())
    }

    pub(crate) fn with_dimensions(self, dimensions: u8) -> Self {
        (0..dimensions).fold(self, |element, _| Self::Array(element.into()))
    }

    /// The primitive type that it is, or is a box of.
    pub fn unboxed(&self) -> Option<Primitive> {
        match *self {
            Self::Primitive(primitive) | Self::Boxed(primitive) => Some(primitive),
            _ => None,
        }
    }

    /// Whether it is a primitive, a box or `String`, which run no code and can't be changed.
    pub(crate) fn is_plain(&self) -> bool {
        !matches!(self, Self::Class(_) | Self::Array(_))
    }

    /// What a field holds before anything is assigned to it.
    pub(crate) fn default_value(&self) -> Value {
        match *self {
            Self::Primitive(Primitive::Boolean) => Value::Boolean(false),
            Self::Primitive(number) => {
                cast(&Value::Int(0), number).expect("0 is a number of any type")
            }
            _ => Value::Null,
        }
    }
}

impl Display for Type {
    fn fmt(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Primitive(primitive) => formatter.write_str(primitive.names().0),
            Self::Boxed(primitive) => formatter.write_str(primitive.names().1),
            Self::String => formatter.write_str("String"),
            Self::Class(class) => formatter.write_str(&printable(class.simple_name())),
            Self::Array(element) => write!(formatter, "{element}[]"),
        }
    }
}

impl Primitive {
    const ALL: [Self; 8] = {
        use Primitive::*;
        [Boolean, Byte, Short, Char, Int, Long, Float, Double]
    };

    pub(crate) fn from_keyword(keyword: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|primitive| primitive.names().0 == keyword)
    }

    pub(crate) fn of_box(simple_name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|primitive| primitive.names().1 == simple_name)
    }

    /// Its keyword, and the name of its box.
    fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Boolean => ("boolean", "Boolean"),
            Self::Byte => ("byte", "Byte"),
            Self::Short => ("short", "Short"),
            Self::Char => ("char", "Character"),
            Self::Int => ("int", "Integer"),
            Self::Long => ("long", "Long"),
            Self::Float => ("float", "Float"),
            Self::Double => ("double", "Double"),
        }
    }

    pub(crate) fn bits(self) -> u32 {
        match self {
            Self::Boolean | Self::Byte => 8,
            Self::Short | Self::Char => 16,
            Self::Int | Self::Float => 32,
            Self::Long | Self::Double => 64,
        }
    }

    /// The values of an integer type or of `char`.
    pub(crate) fn range(self) -> RangeInclusive<i64> {
        let max = i64::MAX >> (64 - self.bits());
        if self == Self::Char { 0..=u16::MAX.into() } else { -max - 1..=max }
    }

    /// Whether it converts to `other` without a cast.
    pub(crate) fn widens_to(self, other: Self) -> bool {
        self == other || (self != Self::Boolean && other != Self::Char && self < other)
    }
}

impl Unknown {
    /// `reason` completes "can't tell, because".
    #[track_caller]
    pub fn new(reason: impl Into<Arc<str>>) -> Self {
        Self { reason: reason.into(), kind: UnknownKind(Location::caller()) }
    }

    /// What it has in common with similar reasons.
    pub fn kind(&self) -> UnknownKind {
        self.kind
    }

    /// For a constant of `other`, an enum whose own constants refer back.
    pub fn cyclic(other: &str) -> Self {
        Self::new(format!(
            "`{}` refers back to this enum, so whichever is used second sees `null`",
            printable(other)
        ))
    }

    pub(crate) fn not_constant(field: &str) -> Self {
        Self::new(format!("`{}` is not a compile-time constant", printable(field)))
    }

    /// `code` is safe to print.
    pub(crate) fn not_followed(code: &str) -> Self {
        Self::new(format!("it depends on {code}, which is not followed"))
    }

    pub(crate) fn side_effect() -> Self {
        Self::new("it has a side effect")
    }

    pub(crate) fn too_slow() -> Self {
        Self::new("evaluating it exceeds the limit on steps")
    }

    pub(crate) fn changeable_array() -> Self {
        Self::new("code that is not followed could change the array or collection")
    }

    pub(crate) fn wrong_element() -> Self {
        Self::new("it stores in an array that may be of another type")
    }

    pub(crate) fn large_array() -> Self {
        Self::new("the array is beyond the limits of 65,535 elements and 8 dimensions")
    }
}

impl PartialEq for Unknown {
    fn eq(&self, other: &Self) -> bool {
        self.reason == other.reason
    }
}

impl Display for Unknown {
    fn fmt(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.reason)
    }
}
