//! Standard error, and the exit status.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

#[derive(Default)]
pub(crate) struct Log {
    has_failed: bool,
    is_silent: bool,
}

impl Log {
    pub(crate) fn silent() -> Self {
        Self { has_failed: false, is_silent: true }
    }

    /// The work goes on, but the exit status will be 1.
    pub(crate) fn error(&mut self, message: impl Display) {
        self.has_failed = true;
        self.say(format_args!("error: {message}"));
    }

    /// Unlike `eprintln!`, it doesn't panic at a closed pipe.
    pub(crate) fn say(&self, message: impl Display) {
        if !self.is_silent {
            _ = writeln!(io::stderr(), "{message}");
        }
    }

    pub(crate) fn has_failed(&self) -> bool {
        self.has_failed
    }

    pub(crate) fn exit_code(&self) -> ExitCode {
        if self.has_failed { ExitCode::FAILURE } else { ExitCode::SUCCESS }
    }
}

/// Says which path an error is about.
pub(crate) fn at(path: &Path) -> impl Fn(io::Error) -> io::Error {
    move |error| io::Error::other(format!("{}: {error}", quoted(path)))
}

/// A path in backquotes, whole and on one line.
pub(crate) fn quoted(path: &Path) -> String {
    format!("`{}`", unquoted(path))
}

/// A path as it starts a message, before `:line:`.
pub(crate) fn unquoted(path: &Path) -> String {
    path.to_string_lossy().escape_debug().to_string()
}

/// "1 enum", "2 enums"
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// "a, b and 3 more"
pub(crate) fn first_few(items: impl ExactSizeIterator<Item = String>, count: usize) -> String {
    let more = items.len().saturating_sub(count);
    let first = items.take(count).collect::<Vec<_>>().join(", ");
    if more > 0 { format!("{first} and {more} more") } else { first }
}
