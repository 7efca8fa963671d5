use alloc::string::String;
use core::fmt::{self, Display, Formatter};

use crate::excerpt::OneLine;
use crate::{EnumClass, NoSuchConstant};

/// Why [`from_slice`](super::from_slice) refused a stream.
///
/// ```
/// use java_enum::{NvtxColor, object_stream};
///
/// let error = object_stream::from_slice::<NvtxColor>(b"\xac\xed\0\x05\x70").unwrap_err();
/// assert_eq!(error.to_string(), "the stream holds null, not an enum constant");
/// ```
#[derive(Debug)]
pub struct Error(StreamFault);

/// What kind of [`Error`] it is, for code that treats a newer constant unlike damage.
///
/// ```
/// use java_enum::object_stream::{self, ErrorKind};
/// use java_enum::{CostType, NvtxColor};
///
/// let bytes = object_stream::to_vec(NvtxColor::RED);
/// let error = object_stream::from_slice::<CostType>(&bytes).unwrap_err();
/// assert_eq!(error.kind(), ErrorKind::OtherClass);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The stream is sound and of the right class, but the enum has no constant of its name.
    UnknownConstant,
    /// It holds a constant of another enum.
    OtherClass,
    /// It holds null, or an object that is no constant.
    OtherObject,
    /// It ends too early.
    CutOff,
    /// It breaks the protocol, or goes on after the constant.
    Malformed,
}

impl Error {
    /// What kind of error this is.
    ///
    /// ```
    /// # use java_enum::{CostType, object_stream::{ErrorKind, from_slice}};
    /// assert_eq!(from_slice::<CostType>(b"\xac").unwrap_err().kind(), ErrorKind::CutOff);
    /// ```
    pub fn kind(&self) -> ErrorKind {
        match self.0 {
            StreamFault::UnknownConstant(_) => ErrorKind::UnknownConstant,
            StreamFault::OtherClass { .. } => ErrorKind::OtherClass,
            StreamFault::OtherObject { .. } => ErrorKind::OtherObject,
            StreamFault::CutOff { .. } => ErrorKind::CutOff,
            StreamFault::Malformed { .. } | StreamFault::TrailingBytes { .. } => {
                ErrorKind::Malformed
            }
        }
    }
}

#[derive(Debug)]
pub(super) enum StreamFault {
    CutOff { len: usize },
    Malformed { offset: usize, expected: &'static str },
    OtherObject { found: &'static str },
    OtherClass { found: String, expected: &'static EnumClass },
    UnknownConstant(NoSuchConstant),
    TrailingBytes { count: usize },
}

/// Enough for any real class name, and little enough for a log.
const SHOWN_CHARACTERS: usize = 256;

impl From<StreamFault> for Error {
    fn from(fault: StreamFault) -> Self {
        Self(fault)
    }
}

impl Display for Error {
    fn fmt(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        match &self.0 {
            StreamFault::CutOff { len } => write!(formatter, "the stream is cut off at byte {len}"),
            StreamFault::Malformed { offset, expected } => {
                write!(formatter, "the stream is malformed at byte {offset}: expected {expected}")
            }
            StreamFault::OtherObject { found } => {
                write!(formatter, "the stream holds {found}, not an enum constant")
            }
            StreamFault::OtherClass { found, expected } => {
                let (shown, ellipsis) = match found.char_indices().nth(SHOWN_CHARACTERS) {
                    Some((end, _)) => (&found[..end], "…"),
                    None => (found.as_str(), ""),
                };
                write!(
                    formatter,
                    "the stream holds a constant of class {}{ellipsis}, not of {}",
                    OneLine(shown),
                    expected.name(),
                )
            }
            StreamFault::UnknownConstant(error) => error.fmt(formatter),
            StreamFault::TrailingBytes { count } => {
                write!(formatter, "the stream has trailing bytes after the constant: {count}")
            }
        }
    }
}

impl core::error::Error for Error {}
