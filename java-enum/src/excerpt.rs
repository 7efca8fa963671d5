use core::fmt::{self, Display, Formatter, Write};

/// The start of some untrusted text, which is safe to show in a message.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(C)]
pub struct Excerpt {
    len: u8,
    /// 0 or 1. A `bool` would lend `Result` a niche, and then telling `Ok` from `Err` would depend
    /// on the call to `new`.
    is_cut: u8,
    bytes: [u8; Self::CAPACITY],
}

impl Excerpt {
    pub(crate) const CAPACITY: usize = 64;

    /// Each crate gets one copy, in which LLVM sees no loop and no panic, so unused calls vanish.
    #[cold]
    #[inline]
    pub(crate) const fn new(text: &str) -> Self {
        let text = text.as_bytes();
        // The continuation bytes of a character that doesn't fit.
        let overhang = match text.first_chunk::<{ Self::CAPACITY + 1 }>() {
            Some([.., 0x80..0xc0, 0x80..0xc0, 0x80..0xc0]) => 3,
            Some([.., 0x80..0xc0, 0x80..0xc0]) => 2,
            Some([.., 0x80..0xc0]) => 1,
            _ => 0,
        };

        let limit = Self::CAPACITY - overhang;
        let len = if text.len() < limit { text.len() } else { limit };
        let kept = text.split_at(len).0;
        let mut bytes = [0; Self::CAPACITY];
        let room = bytes.split_at_mut(len).0;
        let mut index = 0;
        while index < len {
            room[index] = kept[index];
            index += 1;
        }
        Self { len: len as u8, is_cut: (len < text.len()) as u8, bytes }
    }

    pub(crate) fn is_cut(&self) -> bool {
        self.is_cut != 0
    }

    pub(crate) fn as_str(&self) -> &str {
        core::str::from_utf8(&self.bytes[..self.len.into()]).unwrap_or_default()
    }
}

impl Display for Excerpt {
    fn fmt(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        let ellipsis = if self.is_cut() { "…" } else { "" };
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
