//! A key of any length, which `const` code can hash and compare in few steps.
//!
//! Const evaluation gives up after two million calls and turns of loops. So this reads text with
//! patterns and operators, and calls as little as it can.

use crate::perfect::SCRAMBLER;

/// Which texts count as the same key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Case {
    /// Only identical ones.
    Exact,
    /// Also those that differ in the case of ASCII letters.
    IgnoreAscii,
}

/// The key of a look-up, whatever its type.
#[derive(Clone, Copy)]
pub enum LookupKey<'a> {
    /// An integer, a `bool` or a `char`.
    Scalar(u128),
    /// With the case in which it is compared.
    Text(&'a [u8], Case),
}

/// A product that can't overflow needs no call of `wrapping_mul`.
macro_rules! mix {
    ($sum:expr, $word:expr) => {{
        let product = ($sum ^ $word) as u128 * SCRAMBLER as u128;
        product as u64 ^ (product >> 64) as u64
    }};
}

impl LookupKey<'_> {
    /// Keys that are the same have the same hash.
    #[inline]
    pub const fn hash(self) -> u32 {
        let (mut text, case) = match self {
            Self::Scalar(scalar) => {
                return (mix!(scalar as u64, (scalar >> 64) as u64) >> 32) as u32;
            }
            Self::Text(text, case) => (text, case),
        };
        let mut sum = SCRAMBLER;
        while let [_, ..] = text {
            sum = mix!(sum, next_word(&mut text, case));
        }
        (sum >> 32) as u32
    }

    /// Whether they are the same, in the case of `self`.
    #[inline]
    pub const fn is(self, other: LookupKey<'_>) -> bool {
        match (self, other) {
            (Self::Scalar(left), LookupKey::Scalar(other)) => left == other,
            (Self::Text(mut left, case), LookupKey::Text(mut other, _))
                if left.len() == other.len() =>
            {
                while let [_, ..] = left {
                    if next_word(&mut left, case) != next_word(&mut other, case) {
                        return false;
                    }
                }
                true
            }
            _ => false,
        }
    }
}

/// Takes eight bytes, or else as many of the rest as a pattern has.
#[inline(always)]
const fn next_word(text: &mut &[u8], case: Case) -> u64 {
    macro_rules! word {
        ($($byte:ident)*) => {{ let word = 0; $(let word = word << 8 | *$byte as u64;)* word }};
    }
    let (word, rest): (u64, &[u8]) = match *text {
        [a, b, c, d, e, f, g, h, rest @ ..] => (word!(h g f e d c b a), rest),
        [a, b, c, d, rest @ ..] => (word!(d c b a), rest),
        [a, b, c] => (word!(c b a), &[]),
        [a, b] => (word!(b a), &[]),
        [a] => (word!(a), &[]),
        [] => (0, &[]),
    };

    *text = rest;
    match case {
        Case::Exact => word,
        Case::IgnoreAscii => to_ascii_lowercase(word),
    }
}

/// Each of the eight bytes.
#[inline(always)]
const fn to_ascii_lowercase(word: u64) -> u64 {
    const EACH_BYTE: u64 = u64::MAX / 0xff;
    let low_bits = word & (0x7f * EACH_BYTE);
    let from_a = low_bits + (0x80 - b'A' as u64) * EACH_BYTE;
    let past_z = low_bits + (0x7f - b'Z' as u64) * EACH_BYTE;
    let is_upper = from_a & !past_z & !word & (0x80 * EACH_BYTE);
    word | is_upper >> 2
}
