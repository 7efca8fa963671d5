/// A 64-bit hash of a text that ignores ASCII case, whitespace, `-` and `_`.
///
/// It lets an error suggest a name for input that is too long to keep.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Fingerprint(u64);

impl Fingerprint {
    /// Stands for no text.
    pub(crate) const NONE: Self = Self(0);

    /// Gives up with [`NONE`](Self::NONE) once more than `limit` bytes count.
    #[inline(never)]
    pub(crate) const fn of(text: &str, mut limit: usize) -> Self {
        // FNV-1a.
        let mut hash = 0xcbf2_9ce4_8422_2325_u64;
        let mut bytes = text.as_bytes();
        loop {
            // The separators, then Unicode's White_Space in UTF-8: `chars()` is not const.
            bytes = match bytes {
                [] => return Self(hash),
                [b'-' | b'_', rest @ ..]
                | [b'\t'..=b'\r' | b' ', rest @ ..]
                | [0xc2, 0x85 | 0xa0, rest @ ..]
                | [0xe1, 0x9a, 0x80, rest @ ..]
                | [0xe2, 0x80, 0x80..=0x8a | 0xa8 | 0xa9 | 0xaf, rest @ ..]
                | [0xe2, 0x81, 0x9f, rest @ ..]
                | [0xe3, 0x80, 0x80, rest @ ..] => rest,
                _ if limit == 0 => return Self::NONE,
                [byte, rest @ ..] => {
                    hash = (hash ^ byte.to_ascii_lowercase() as u64).wrapping_mul(0x100_0000_01b3);
                    limit -= 1;
                    rest
                }
            };
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Fingerprint;

    #[test]
    fn ignores_what_std_calls_whitespace() {
        let empty = Fingerprint::of("", 4);
        for character in '\0'..='\u{ffff}' {
            let is_ignored = Fingerprint::of(character.encode_utf8(&mut [0; 4]), 4) == empty;
            let expected = character.is_whitespace() || matches!(character, '-' | '_');
            assert_eq!(is_ignored, expected, "{character:?}");
        }
    }
}
