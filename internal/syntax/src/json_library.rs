//! The values of `mirror_json`.

use std::fmt::{self, Display, Formatter};

/// A JSON library of Java's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum JsonLibrary {
    /// Both versions, which must then agree.
    Jackson,
    Jackson2,
    Jackson3,
    Gson,
}

impl JsonLibrary {
    /// As `--json` and `mirror_json` spell it.
    pub fn key(self) -> &'static str {
        match self {
            Self::Jackson => "jackson",
            Self::Jackson2 => "jackson2",
            Self::Jackson3 => "jackson3",
            Self::Gson => "gson",
        }
    }

    /// The library of this [`key`](Self::key), or else a message.
    pub fn parse(key: &str) -> Result<Self, String> {
        let known = [Self::Jackson, Self::Jackson2, Self::Jackson3, Self::Gson]
            .into_iter()
            .find(|library| library.key() == key);
        known.ok_or_else(|| {
            format!(
                r#"unknown library {key:?}; expected "jackson", "jackson2", "jackson3" or "gson""#
            )
        })
    }
}

impl Display for JsonLibrary {
    fn fmt(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Jackson => "Jackson",
            Self::Jackson2 => "Jackson 2",
            Self::Jackson3 => "Jackson 3",
            Self::Gson => "Gson",
        })
    }
}
