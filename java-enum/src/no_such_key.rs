use core::error::Error;
use core::fmt::{self, Debug, Display, Formatter};

use crate::__private::fallback;
use crate::excerpt::Excerpt;
use crate::{EnumClass, JavaEnum};

/// No constant has that key.
///
/// It is the error of the `TryFrom` that `discriminant(code: u16)` or `convert(code)` implements,
/// and of `parse()` under `from_str = field`.
///
/// It allocates nothing, and shows text as [`NoSuchConstant`](crate::NoSuchConstant) does.
///
/// ```
/// use java_enum::JavaEnum;
///
/// #[derive(Clone, Copy, Debug, JavaEnum)]
/// #[java(class = "com.acme.Status", discriminant(code: u16))]
/// enum Status {
///     OK = 200,
/// }
///
/// let error = Status::try_from(7).unwrap_err();
/// assert_eq!(error.to_string(), "No enum constant com.acme.Status with code 7");
/// ```
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct NoSuchKey {
    class: &'static EnumClass,
    field: &'static str,
    key: MissingKey,
}

impl Display for NoSuchKey {
    fn fmt(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        write!(
            formatter,
            "No enum constant {} with {} {}",
            self.class.canonical_name(),
            self.field,
            self.key
        )
    }
}

impl Debug for NoSuchKey {
    fn fmt(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("NoSuchKey")
            .field("class", &self.class.name())
            .field(self.field, &format_args!("{}", self.key))
            .finish()
    }
}

impl Error for NoSuchKey {}

/// `found`, or else the error for this key.
#[inline(always)]
pub fn or_no_such_key<E: JavaEnum>(
    found: Option<E>,
    field: &'static str,
    key: impl Into<MissingKey>,
) -> Result<E, NoSuchKey> {
    found.ok_or_else(|| NoSuchKey { class: E::declaring_class(), field, key: key.into() })
}

/// `found`, or else the enum's `fallback`, or else the error for this text.
#[inline(always)]
pub fn or_fallback<E: JavaEnum>(
    found: Option<E>,
    field: &'static str,
    text: &str,
) -> Result<E, NoSuchKey> {
    or_no_such_key(found.or(const { fallback() }), field, text)
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MissingKey {
    Signed(i128),
    Unsigned(u128),
    /// `true`, `false` or `null`.
    Word(&'static str),
    Text(Excerpt),
}

impl Display for MissingKey {
    fn fmt(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Signed(integer) => write!(formatter, "{integer}"),
            Self::Unsigned(integer) => write!(formatter, "{integer}"),
            Self::Word(word) => formatter.write_str(word),
            Self::Text(text) => write!(formatter, "\"{text}\""),
        }
    }
}

macro_rules! keys {
    ($($($ty:ty),+ => |$key:ident| $value:expr;)*) => {$($(
        impl From<$ty> for MissingKey {
            #[inline]
            fn from($key: $ty) -> Self {
                $value
            }
        }
    )+)*};
}

keys! {
    i8, i16, i32, i64, i128, isize => |integer| Self::Signed(integer as i128);
    u8, u16, u32, u64, u128, usize => |integer| Self::Unsigned(integer as u128);
    bool => |truth| Self::Word(if truth { "true" } else { "false" });
    char => |character| Self::Text(Excerpt::new(character.encode_utf8(&mut [0; 4])));
    &str => |text| Self::Text(Excerpt::new(text));
}
