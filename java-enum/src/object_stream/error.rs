use alloc::string::String;
use core::fmt::{self, Display, Formatter};

/// Why [`from_slice`](super::from_slice) refused a stream.
///
/// ```
/// use java_enum::{NvtxColor, object_stream};
///
/// let error = object_stream::from_slice::<NvtxColor>(b"\xac\xed\0\x05\x70").unwrap_err();
/// assert_eq!(error.to_string(), "the stream holds null, not an enum constant");
/// ```
#[derive(Debug)]
pub struct Error {
    pub(super) kind: ErrorKind,
    pub(super) message: String,
}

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
        self.kind
    }
}

impl Display for Error {
    fn fmt(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.message)
    }
}

impl core::error::Error for Error {}
