use alloc::collections::BTreeMap;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::{self, Display, Formatter};

use jni::objects::{JString, JThrowable};
use jni::{Env, jni_sig, jni_str};

use crate::excerpt::OneLine;

const MAX_DIFFERENCES: usize = 20;
/// A chain of causes can be a circle.
const MAX_CAUSES: usize = 8;

/// Why a [`Bridge`](super::Bridge) could not be made, or could not convert something.
///
/// ```
/// let error = java_enum::jni::Error::from(jni::errors::Error::ObjectFreed);
/// assert!(std::error::Error::source(&error).is_some());
/// ```
#[derive(Debug)]
pub struct Error {
    fault: BridgeFault,
    /// The exception behind the one that Java threw, such as that of a failing initialiser.
    root_cause: Option<String>,
}

#[derive(Debug)]
pub(super) enum BridgeFault {
    Jni(jni::errors::Error),
    NoClass {
        name: &'static str,
        cause: jni::errors::Error,
    },
    /// What Java has is not what was asked for.
    Mismatch(String),
}

impl Error {
    pub(super) fn mismatch(message: String) -> Self {
        BridgeFault::Mismatch(message).into()
    }

    pub(super) fn with_exception_caught(mut self, env: &mut Env<'_>) -> Self {
        if let (BridgeFault::Jni(_), Err(caught)) = (&self.fault, env.exception_catch()) {
            self = caught.into();
        }
        if let Some(thrown) = self.thrown() {
            self.root_cause =
                env.with_local_frame(MAX_CAUSES, |env| root_cause(env, thrown)).unwrap_or(None);
            // An override of `getCause` or `toString` can throw too.
            env.exception_clear();
        }
        self
    }

    fn thrown(&self) -> Option<&JThrowable<'static>> {
        use jni::errors::Error::{CaughtJavaException, LinkageError};
        match &self.fault {
            BridgeFault::Jni(CaughtJavaException { exception, .. }) => Some(exception),
            BridgeFault::NoClass { cause: LinkageError { cause, .. }, .. } => cause.as_deref(),
            _ => None,
        }
    }
}

fn root_cause(env: &mut Env<'_>, thrown: &JThrowable<'_>) -> jni::errors::Result<Option<String>> {
    let mut root = thrown.get_cause(env)?;
    if root.is_null() {
        return Ok(None);
    }
    for _ in 1..MAX_CAUSES {
        match root.get_cause(env)? {
            cause if cause.is_null() => break,
            cause => root = cause,
        }
    }
    let text =
        env.call_method(&root, jni_str!("toString"), jni_sig!("()Ljava/lang/String;"), &[])?.l()?;
    env.cast_local::<JString<'_>>(text)?.try_to_string(env).map(Some)
}

impl From<BridgeFault> for Error {
    fn from(fault: BridgeFault) -> Self {
        Self { fault, root_cause: None }
    }
}

impl From<jni::errors::Error> for Error {
    fn from(error: jni::errors::Error) -> Self {
        BridgeFault::Jni(error).into()
    }
}

impl Display for Error {
    fn fmt(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        if let Some(root_cause) = &self.root_cause {
            write!(formatter, "Java threw {}, so ", OneLine(root_cause))?;
        }
        match &self.fault {
            BridgeFault::Jni(error) => write!(formatter, "a JNI call failed: {error}"),
            BridgeFault::NoClass { name, cause } => {
                write!(formatter, "the class {name} can't be loaded: {cause}")?;
                if matches!(cause, jni::errors::Error::NoClassDefFound { .. }) {
                    formatter.write_str("; if another loader has it, use `Bridge::with_class`")?;
                }
                Ok(())
            }
            BridgeFault::Mismatch(message) => OneLine(message).fmt(formatter),
        }
    }
}

/// What one side lacks comes first, since that usually explains the rest.
pub(super) fn differences<'a>(java: impl Iterator<Item = &'a str>, rust: &[&str]) -> String {
    let mut in_rust: BTreeMap<&str, usize> = rust.iter().copied().zip(0..).collect();
    let mut lacking = Vec::new();
    let mut moved = Vec::new();
    for (ordinal, name) in java.enumerate() {
        match in_rust.remove(name) {
            None => lacking.push(format!("{name} is only in Java")),
            Some(in_rust) if in_rust != ordinal => {
                moved.push(format!("{name} is ordinal {ordinal} in Java and {in_rust} in Rust"))
            }
            Some(_) => {}
        }
    }

    lacking.extend(in_rust.into_keys().map(|name| format!("{name} is only in Rust")).chain(moved));
    match lacking.len().saturating_sub(MAX_DIFFERENCES) {
        0 => lacking.join("; "),
        more => format!("{}; and {more} more", lacking[..MAX_DIFFERENCES].join("; ")),
    }
}

impl core::error::Error for Error {
    fn source(&self) -> Option<&(dyn core::error::Error + 'static)> {
        match &self.fault {
            BridgeFault::Jni(cause) | BridgeFault::NoClass { cause, .. } => Some(cause),
            _ => None,
        }
    }
}

/// Whether a class is called `name`, or is the body of one of its constants, such as `name$1`.
pub(super) fn has_name_of(class: &str, name: &str) -> bool {
    let Some(rest) = class.strip_prefix(name) else { return false };
    rest.is_empty() || rest.strip_prefix('$').is_some_and(|number| number.parse::<u32>().is_ok())
}
