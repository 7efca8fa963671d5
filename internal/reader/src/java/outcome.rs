//! How an instruction or a call ends.

use super::slot::Slot;
use crate::java::exception::Exception;
use crate::java::value::Unknown;

pub(crate) type Outcome<T = Slot> = Result<T, Stop>;

/// Why there is no result.
pub(crate) enum Stop {
    Threw(Slot),
    /// The whole run ends.
    Failed(Unknown),
    /// No model can answer the call for sure. That stops only the model: the call is then skipped.
    Unmodelled,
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

pub(crate) fn invalid() -> Unknown {
    Unknown::new("the class has bytecode that is invalid or not supported")
}
