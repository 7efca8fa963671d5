//! The values of `mirror_json`.

/// A JSON library of Java's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum JsonLibrary {
    Jackson,
    Gson,
}

impl JsonLibrary {
    /// As `--json` and `mirror_json` spell it.
    pub fn key(self) -> &'static str {
        match self {
            Self::Jackson => "jackson",
            Self::Gson => "gson",
        }
    }

    /// The library of this [`key`](Self::key), or else a message.
    pub fn parse(key: &str) -> Result<Self, String> {
        let known = [Self::Jackson, Self::Gson].into_iter().find(|library| library.key() == key);
        known.ok_or_else(|| format!(r#"unknown library {key:?}; expected "jackson" or "gson""#))
    }
}
