//! The types that the user's functions may take and return.
//!
//! `J` is the type of Java's value. `Marker` is inferred, and only keeps the impls from
//! overlapping.

use core::fmt::{self, Debug, Display, Formatter, Write};

use super::Json;

/// What a function of the user's returns.
#[diagnostic::on_unimplemented(
    message = "this function returns `{Self}`, which can't be compared with Java's `{J}`",
    note = "return an integer of any type, `bool`, `&str` or `String`, as Java does, or an \
            `Option` of that"
)]
pub trait Returned<J, Marker>: Debug {
    /// Its type without `Option`.
    type Key;
    fn is(&self, java: Option<J>) -> bool;
}

/// What a look-up of the user's takes.
#[diagnostic::on_unimplemented(
    message = "this look-up takes `{Self}`, and its keys are `{J}` in Java",
    note = "take an integer of any type, `bool`, `&str` or `String`, as Java has"
)]
pub trait Parameter<J, Marker>: Sized {
    /// `None` if it can't hold the value.
    fn from_java(java: J) -> Option<Self>;
}

/// What a look-up of the user's returns.
#[diagnostic::on_unimplemented(
    message = "this look-up returns `{Self}`",
    note = "return `{E}`, or an `Option` or a `Result` of it"
)]
pub trait Found<E, Marker> {
    fn into_option(self) -> Option<E>;
}

/// What a variant with no `example` holds.
#[diagnostic::on_unimplemented(
    message = "the test can't make a variant that holds `{Self}`, which has no `Default`",
    label = "give this variant `#[java(example = Self::Variant(...))]`"
)]
pub trait Data: Default {}

#[diagnostic::do_not_recommend]
impl<T: Default> Data for T {}

pub struct Defaults;

impl Defaults {
    pub fn value<T: Data>(&self) -> T {
        T::default()
    }
}

pub struct ScalarMarker;
pub struct TextMarker;

pub trait Integer: Copy + Debug + PartialEq + TryFrom<i128> {
    fn to_bits(self) -> i128;
    fn from_bits(bits: i128) -> Self;
}

macro_rules! integers {
    ($($ty:ty)*) => {$(
        impl Integer for $ty {
            fn to_bits(self) -> i128 {
                self as i128
            }

            fn from_bits(bits: i128) -> Self {
                bits as Self
            }
        }
    )*};
}

integers!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);

/// For an integer that is known to fit.
pub fn to_key<J: Integer>(integer: i64) -> J {
    J::from_bits(integer.into())
}

/// As for a field, an unsigned type of the same width takes the same bits.
#[diagnostic::do_not_recommend]
impl<J: Integer, T: Integer> Parameter<J, ScalarMarker> for T {
    fn from_java(java: J) -> Option<Self> {
        let bits = java.to_bits();
        if size_of::<T>() == size_of::<J>() {
            Some(T::from_bits(bits))
        } else {
            T::try_from(bits).ok()
        }
    }
}

#[diagnostic::do_not_recommend]
impl Parameter<bool, bool> for bool {
    fn from_java(java: bool) -> Option<Self> {
        Some(java)
    }
}

#[diagnostic::do_not_recommend]
impl<'a, T: From<&'a str>> Parameter<&'a str, TextMarker> for T {
    fn from_java(java: &'a str) -> Option<Self> {
        Some(java.into())
    }
}

#[diagnostic::do_not_recommend]
impl<J: Integer, T: Integer> Returned<J, ScalarMarker> for T {
    type Key = T;

    fn is(&self, java: Option<J>) -> bool {
        java.and_then(T::from_java) == Some(*self)
    }
}

#[diagnostic::do_not_recommend]
impl Returned<bool, bool> for bool {
    type Key = Self;

    fn is(&self, java: Option<bool>) -> bool {
        java == Some(*self)
    }
}

#[diagnostic::do_not_recommend]
impl<T: AsRef<str> + Debug> Returned<&str, TextMarker> for T {
    type Key = Self;

    fn is(&self, java: Option<&str>) -> bool {
        java == Some(self.as_ref())
    }
}

#[diagnostic::do_not_recommend]
impl<J, Marker, T: Returned<J, Marker>> Returned<J, Option<Marker>> for Option<T> {
    type Key = T::Key;

    fn is(&self, java: Option<J>) -> bool {
        match self {
            Some(answer) => answer.is(java),
            None => java.is_none(),
        }
    }
}

#[diagnostic::do_not_recommend]
impl Returned<Json<'_>, TextMarker> for Json<'_> {
    type Key = Self;

    fn is(&self, java: Option<Json<'_>>) -> bool {
        java.is_some_and(|java| java.0 == self.0)
    }
}

/// What `Display` shows.
pub(super) struct Shown<'a>(pub &'a dyn Display);

impl Debug for Shown<'_> {
    fn fmt(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        write!(formatter, "\"{}\"", self.0)
    }
}

#[diagnostic::do_not_recommend]
impl Returned<&str, ScalarMarker> for Shown<'_> {
    type Key = Self;

    fn is(&self, java: Option<&str>) -> bool {
        let mut rest = Remainder(java.unwrap_or("null"));
        write!(rest, "{}", self.0).is_ok() && rest.0.is_empty()
    }
}

/// Takes only the text that it starts with.
struct Remainder<'a>(&'a str);

impl Write for Remainder<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0 = self.0.strip_prefix(text).ok_or(fmt::Error)?;
        Ok(())
    }
}

#[diagnostic::do_not_recommend]
impl<E> Found<E, ScalarMarker> for E {
    fn into_option(self) -> Option<E> {
        Some(self)
    }
}

#[diagnostic::do_not_recommend]
impl<E> Found<E, Option<ScalarMarker>> for Option<E> {
    fn into_option(self) -> Option<E> {
        self
    }
}

#[diagnostic::do_not_recommend]
impl<E, Failure> Found<E, Result<ScalarMarker, ()>> for Result<E, Failure> {
    fn into_option(self) -> Option<E> {
        self.ok()
    }
}
