//! Why a path gave no enum.

use std::fmt::{self, Display, Formatter};
use std::io;
use std::path::PathBuf;

use crate::Unknown;

const MAX_LISTED: usize = 32;

/// Why a path gave no enum. Its `Display` text continues a sentence that starts with the path, as
/// in "`lib.jar` has no class `a.B`".
#[derive(Debug)]
#[allow(missing_docs)]
pub enum Failure {
    Missing {
        path: PathBuf,
    },
    Unreadable(io::Error),
    NotARegularFile,
    TooLarge {
        limit: &'static str,
    },
    /// A file of a folder or an archive failed.
    Inside {
        name: String,
        failure: Box<Failure>,
    },
    /// The first entry of a list lacks the class, and so do the others.
    InNoEntry(Box<Failure>),
    /// The path is a folder or an archive, where a simple name is not enough.
    ClassNeeded {
        candidates: Listing,
    },
    NoSuchClass {
        wanted: String,
        nearest: Listing,
        nested_jars: Listing,
    },
    NoSuchEnum {
        wanted: String,
        present: Listing,
    },
    Ambiguous {
        wanted: String,
        candidates: Listing,
    },
    Constants(ConstantsFailure),
    OtherPackage {
        declared: String,
        wanted: String,
    },

    Empty,
    Module,
    Kotlin,
    NotJava {
        line: u32,
        problem: String,
    },
    CutOff {
        line: u32,
        unfinished: &'static str,
    },
    /// The source failed, perhaps only because it was decoded wrongly.
    NotUtf8(Box<Failure>),
    UndecodableName {
        line: u32,
    },
    TooManyConstants {
        line: u32,
    },
    TooDeep {
        line: u32,
    },

    /// The path is a class file or an archive, and the feature `jar` is off.
    Unsupported {
        format: &'static str,
    },
    Damaged {
        format: &'static str,
        problem: String,
    },
    NotAnEnum {
        class: String,
        /// Those in the same file.
        enums: Listing,
    },
    HiddenNames,
    /// An archive's entry is stored in this way, which is not supported.
    Unpackable(String),
}

/// Why the fields of a class can't be taken for an enum. Its text continues as a [`Failure`]'s does.
#[derive(Debug)]
#[allow(missing_docs)]
pub enum ConstantsFailure {
    NoMatch {
        pattern: String,
    },
    TooMany,
    /// A field of each kind matches the pattern.
    Mixed {
        number: String,
        text: String,
    },
    /// The pattern would give these two fields one name.
    Namesakes {
        first: String,
        second: String,
    },
    UnreadableMember {
        line: u32,
        member: String,
    },
    UnclearSupertype(Unknown),
}

/// Why the entries of a class path gave no enum.
#[derive(Debug)]
pub struct EntryFailure {
    /// The position of the entry that the failure's text is about.
    pub entry: usize,
    /// What is wrong with it.
    pub failure: Failure,
}

/// The first few of some binary names.
#[derive(Debug, Default)]
pub struct Listing {
    /// At most 32 names, each safe to print.
    pub first: Vec<String>,
    /// How many there are.
    pub total: usize,
}

impl Failure {
    /// Wraps the failure of the file `name`, to make it the failure of its folder or archive.
    pub fn inside(self, name: &str) -> Self {
        Self::Inside { name: name.to_owned(), failure: self.into() }
    }

    /// The failure of the file itself.
    pub fn innermost(&self) -> &Self {
        match self {
            Self::Inside { failure, .. } | Self::InNoEntry(failure) => failure.innermost(),
            _ => self,
        }
    }
}

impl Display for Failure {
    fn fmt(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        let message = match self {
            Self::Missing { path } => format!("was not found: {path:?} does not exist"),
            Self::Unreadable(error) => format!("can't be read: {error}"),
            Self::NotARegularFile => "is a device, pipe or socket, not a regular file".to_owned(),
            Self::TooLarge { limit } => format!("is larger than the limit of {limit}"),
            Self::Inside { name, failure } => {
                format!("holds `{}`, which {failure}", printable(name))
            }
            Self::InNoEntry(failure) => format!("{failure}; the other entries lack it too"),
            Self::ClassNeeded { .. } => {
                "has many classes, so a simple name is not enough to pick one".to_owned()
            }
            Self::NoSuchClass { wanted, nearest, nested_jars } => {
                let mut message = format!("has no class `{wanted}`");
                if nearest.total > 0 {
                    message += &format!("; the nearest are {nearest}");
                }
                if nested_jars.total > 0 {
                    message += &format!("; the jars inside it are not read: {nested_jars}");
                }
                message
            }
            Self::NoSuchEnum { wanted, present } if present.total == 0 => {
                format!("has no enum `{wanted}`; it has no enums at all")
            }
            Self::NoSuchEnum { wanted, present } => {
                format!("has no enum `{wanted}`, only {present}")
            }
            Self::Ambiguous { wanted, candidates } => {
                format!("has several enums called `{wanted}`: {candidates}")
            }
            Self::Constants(failure) => failure.to_string(),
            Self::OtherPackage { declared, wanted } => {
                format!("is in {}, not in {}", package(declared), package(wanted))
            }

            Self::Empty => "is empty: it has no Java source".to_owned(),
            Self::Module => "declares a module, which has no enums".to_owned(),
            Self::Kotlin => "is Kotlin source, and only compiled Kotlin can be read".to_owned(),
            Self::NotJava { line, problem } => {
                format!("is not Java source: line {line} has {problem}")
            }
            Self::CutOff { line, unfinished } => {
                format!("is cut off: it ends inside {unfinished} that starts on line {line}")
            }
            Self::NotUtf8(failure) => format!(
                "{failure}\n\
                 help: the likely cause is that the file is not UTF-8; save it as UTF-8, or \
                 convert it as in `iconv -f SHIFT_JIS -t UTF-8`"
            ),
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
            Self::TooDeep { line } => {
                format!(
                    "has an enum on line {line} that is nested deeper than the limit of 63 classes"
                )
            }

            Self::Unsupported { format } => format!("is not Java source but {format}"),
            Self::Damaged { format, problem } => {
                format!("is {format} that is cut off or damaged: {}", printable(problem))
            }
            Self::NotAnEnum { class, enums } if enums.total == 0 => {
                format!("is the class `{}`, which is not an enum", printable(class))
            }
            Self::NotAnEnum { class, enums } => {
                format!("has `{}`, which is not an enum, unlike {enums}", printable(class))
            }
            Self::Unpackable(how) => format!("is {how}, and can't be unpacked"),
            Self::HiddenNames => {
                "is an enum whose initialiser doesn't show the names of its constants".to_owned()
            }
        };
        formatter.write_str(&message)
    }
}

impl From<ConstantsFailure> for Failure {
    fn from(failure: ConstantsFailure) -> Self {
        Self::Constants(failure)
    }
}

impl Display for ConstantsFailure {
    fn fmt(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoMatch { pattern } => write!(
                formatter,
                "has no `static final` integer or text that matches `{}` in that class",
                printable(pattern)
            ),
            Self::TooMany => formatter.write_str("has more constants than the limit of 65,535"),
            Self::Mixed { number, text } => write!(
                formatter,
                "has both numbers, such as `{number}`, and text, such as `{text}`, among those \
                 constants; make the pattern narrower"
            ),
            Self::Namesakes { first, second } => write!(
                formatter,
                "has the fields `{first}` and `{second}`, which the pattern gives one name; make \
                 it wider or narrower"
            ),
            Self::UnreadableMember { line, member } => write!(
                formatter,
                "may have constants in the member {member} of the class on line {line}, which is \
                 not understood"
            ),
            Self::UnclearSupertype(reason) => {
                write!(formatter, "may inherit constants that can't be listed: {reason}")
            }
        }
    }
}

fn package(name: &str) -> String {
    match name {
        "" => "the unnamed package".to_owned(),
        _ => format!("package `{name}`"),
    }
}

impl Listing {
    /// Keeps the first few.
    pub fn new(names: impl ExactSizeIterator<Item = String>) -> Self {
        let total = names.len();
        Self { first: names.take(MAX_LISTED).map(|name| printable(&name)).collect(), total }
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

/// Makes text from the input safe for a message or a comment: short, visible and on one line.
pub fn printable(text: &str) -> String {
    const MAX_CHARACTERS: usize = 200;

    let mut printable = String::new();
    for (count, character) in text.chars().enumerate() {
        if count == MAX_CHARACTERS {
            printable.push('…');
            break;
        }
        match character {
            '"' | '\'' | '\\' => printable.push(character),
            _ => printable.extend(character.escape_debug()),
        }
    }
    printable
}
