//! A value as Java's source writes it.

use super::value::Value;

impl Value {
    /// As Java's source would have it, for a message.
    pub fn spell(&self) -> String {
        match self {
            Self::Null => "null".to_owned(),
            Self::Boolean(truth) => truth.to_string(),
            Self::Char(unit) => format!("'{}'", escape(&[*unit])),
            Self::Float(real) => format!("{real:?}f"),
            Self::Double(real) => format!("{real:?}"),
            Self::Text(units) => format!("\"{}\"", escape(units)),
            Self::Constant(constant) => {
                crate::printable(&format!("{}.{}", constant.class.simple_name(), constant.name))
            }
            Self::Array(elements) => {
                format!("{{{}}}", elements.iter().map(Self::spell).collect::<Vec<_>>().join(", "))
            }
            Self::Byte(_) | Self::Short(_) | Self::Int(_) | Self::Long(_) => {
                self.integer().unwrap_or_default().to_string()
            }
        }
    }
}

fn escape(units: &[u16]) -> String {
    let escaped = char::decode_utf16(units.iter().copied()).map(|decoded| match decoded {
        Ok('\'') if units.len() > 1 => "'".to_owned(),
        Ok(character) => character.escape_debug().to_string(),
        Err(lone) => format!("\\u{:04x}", lone.unpaired_surrogate()),
    });
    escaped.collect()
}
