//! Why a file gave no enum to compare with.

use std::fmt::{self, Display, Formatter};
use std::io;
use std::path::PathBuf;

/// It displays as the rest of a sentence that starts with the file's path.
#[derive(Debug)]
pub enum Failure {
    Missing { path: PathBuf },
    Unreadable(io::Error),
    Folder,
    NotARegularFile,
    TooLarge,
    Empty,
    Module,
    OtherFormat(&'static str),
    NotJava { line: u32, problem: String },
    CutOff { line: u32, unfinished: &'static str },
    OtherPackage { declared: String, wanted: String },
    NoSuchEnum { wanted: String, present: Listing },
    Ambiguous { wanted: String, candidates: Listing },
    UndecodableName { line: u32 },
    TooManyConstants { line: u32 },
}

/// The binary names of the first few of `total` enums.
#[derive(Debug)]
pub struct Listing {
    pub first: Vec<String>,
    pub total: usize,
}

impl Display for Failure {
    fn fmt(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        let message = match self {
            Self::Missing { path } => format!("was not found: {path:?} does not exist"),
            Self::Unreadable(error) => format!("can't be read: {error}"),
            Self::Folder => "is a folder; name the .java file that declares the enum".to_owned(),
            Self::NotARegularFile => {
                "is a device, pipe or socket, not a regular file; name a .java file".to_owned()
            }
            Self::TooLarge => "is larger than the limit of 16 MiB".to_owned(),
            Self::Empty => "is empty: it has no Java source".to_owned(),
            Self::Module => {
                "declares a module, which has no enums; name the enum's own file".to_owned()
            }
            Self::OtherFormat(format) => {
                format!("is not Java source but {format}; name the .java file")
            }
            Self::NotJava { line, problem } => {
                format!("is not Java source: line {line} has {problem}")
            }
            Self::CutOff { line, unfinished } => {
                format!("is cut off: it ends inside {unfinished} that starts on line {line}")
            }
            Self::OtherPackage { declared, .. } => format!("is in {}", package(declared)),
            Self::NoSuchEnum { wanted, present } if present.total == 0 => {
                format!("has no enum `{wanted}`, nor any other")
            }
            Self::NoSuchEnum { wanted, .. } => {
                format!("has no enum `{wanted}`")
            }
            Self::Ambiguous { wanted, .. } => {
                format!("has several enums called `{wanted}`, so the name is ambiguous")
            }
            Self::UndecodableName { line } => {
                format!(
                    "has a name on line {line} whose encoding is unknown; save the file as UTF-8"
                )
            }
            Self::TooManyConstants { line } => {
                format!(
                    "has an enum on line {line} with more than 65,535 constants, which no Java \
                     class can hold"
                )
            }
        };
        formatter.write_str(&message)
    }
}

pub fn package(name: &str) -> String {
    match name {
        "" => "no package".to_owned(),
        _ => format!("package `{name}`"),
    }
}

impl Display for Listing {
    fn fmt(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        write!(formatter, "`{}`", self.first.join("`, `"))?;
        match self.total - self.first.len() {
            0 => Ok(()),
            more => write!(formatter, " and {more} more"),
        }
    }
}

/// A name from the file, cut to a length that a message can carry.
pub fn abridged(name: &str) -> String {
    const MAX_CHARACTERS: usize = 200;
    match name.char_indices().nth(MAX_CHARACTERS) {
        Some((end, _)) => format!("{}…", &name[..end]),
        None => name.to_owned(),
    }
}
