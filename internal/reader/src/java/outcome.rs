//! How an instruction, an expression or a call ends.

use super::slot::Slot;
use crate::java::exception::Exception;
use crate::java::value::Unknown;

pub(crate) type Outcome<T = Slot> = Result<T, Stop>;

/// Why there is no result.
pub(crate) enum Stop {
    /// With the exception, which is unknown if its class is.
    Threw(Slot),
    /// The whole run ends.
    Failed(Unknown),
    /// No model can answer the call for sure. That stops only the model: the call is not followed.
    Unmodelled,
}

impl Stop {
    /// For a caller that needs a value, and can do nothing with an exception.
    pub(crate) fn reason(self) -> Unknown {
        match self {
            Self::Threw(_) => Unknown::new("it throws"),
            Self::Failed(reason) => reason,
            Self::Unmodelled => Unknown::not_followed("a collection"),
        }
    }
}

impl From<Exception> for Stop {
    fn from(exception: Exception) -> Self {
        Self::Threw(Slot::Exception(exception))
    }
}

impl From<Unknown> for Stop {
    fn from(reason: Unknown) -> Self {
        Self::Failed(reason)
    }
}
