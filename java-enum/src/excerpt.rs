use core::fmt::{self, Display, Formatter, Write};

/// The start of some untrusted text, which is safe to show in a message.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(C)]
pub(crate) struct Excerpt {
    len: u8,
    is_cut: bool,
    bytes: [u8; Self::CAPACITY],
}

impl Excerpt {
    pub(crate) const CAPACITY: usize = 64;

    /// Once optimised, this has no loop and can't panic, so an unused call is removed.
    #[inline]
    pub(crate) const fn new(text: &str) -> Self {
        let text = text.as_bytes();
        let is_cut = text.len() > Self::CAPACITY;
        let len = if is_cut { Self::CAPACITY } else { text.len() };
        let mut bytes = [0; Self::CAPACITY];
        let mut index = 0;
        while index < len {
            bytes[index] = text[index];
            index += 1;
        }
        Self {
            bytes,
            len: len as u8,
            is_cut,
        }
    }

    /// The text that was kept, less a last character that was cut in two.
    pub(crate) fn as_str(&self) -> &str {
        let kept = &self.bytes[..self.len.into()];
        kept.utf8_chunks().next().map_or("", |chunk| chunk.valid())
    }
}

impl Display for Excerpt {
    fn fmt(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        let ellipsis = if self.is_cut { "…" } else { "" };
        write!(formatter, "{}{ellipsis}", OneLine(self.as_str()))
    }
}

/// Shows control characters and line separators escaped, so that text can't forge a log line.
pub(crate) struct OneLine<'a>(pub(crate) &'a str);

impl Display for OneLine<'_> {
    fn fmt(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        self.0.chars().try_for_each(|character| {
            if character.is_control() || matches!(character, '\u{2028}' | '\u{2029}') {
                write!(formatter, "{}", character.escape_debug())
            } else {
                formatter.write_char(character)
            }
        })
    }
}
