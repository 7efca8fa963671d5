//! Reads text as 64-bit words, without branching on its length.

/// Which texts count as the same key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Case {
    /// Only identical ones.
    Exact,
    /// Also those that differ in the case of ASCII letters.
    IgnoreAscii,
}

/// Word `index` of a text that is not empty.
///
/// The length and the first `len.div_ceil(8)` words determine the text. Word 0 holds both ends, and
/// the others walk through the middle, overlapping where it runs out.
#[inline(always)]
pub(crate) const fn word(text: &[u8], index: usize, case: Case) -> u64 {
    let word = if index == 0 {
        ends(text)
    } else {
        middle(text, index)
    };
    match case {
        Case::Exact => word,
        Case::IgnoreAscii => to_ascii_lowercase(word),
    }
}

#[inline(always)]
const fn ends(text: &[u8]) -> u64 {
    let len = text.len();
    let tiny = text[0] as u64 | (text[len / 2] as u64) << 8 | (text[len - 1] as u64) << 16;
    let source = or_zeros(text, 4);
    let (Some(first), Some(last)) = (source.first_chunk(), source.last_chunk()) else {
        return 0;
    };
    let wide = u32::from_le_bytes(*first) as u64 | (u32::from_le_bytes(*last) as u64) << 32;
    wide | (tiny * (len < 4) as u64)
}

#[inline(always)]
const fn middle(text: &[u8], index: usize) -> u64 {
    let source = or_zeros(text, 8);
    let end = 4 + 8 * index;
    let end = if end < source.len() {
        end
    } else {
        source.len()
    };
    match source.split_at(end).0.last_chunk() {
        Some(bytes) => u64::from_le_bytes(*bytes),
        None => 0,
    }
}

/// `text`, or zeros if it is shorter than `len`. An `if` would be mispredicted on mixed lengths.
#[inline(always)]
const fn or_zeros(text: &[u8], len: usize) -> &[u8] {
    [&[0; 8], text][(text.len() >= len) as usize]
}

#[inline(always)]
const fn to_ascii_lowercase(word: u64) -> u64 {
    const EACH_BYTE: u64 = u64::MAX / 0xff;
    let low_bits = word & (0x7f * EACH_BYTE);
    let from_a = low_bits + (0x80 - b'A' as u64) * EACH_BYTE;
    let past_z = low_bits + (0x7f - b'Z' as u64) * EACH_BYTE;
    let is_upper = from_a & !past_z & !word & (0x80 * EACH_BYTE);
    word | is_upper >> 2
}

/// The fractional part of the golden ratio: an odd number with no pattern in its bits.
pub(crate) const SCRAMBLER: u64 = 0x9e37_79b9_7f4a_7c15;

/// Multiplies to 128 bits and folds the halves together.
#[inline(always)]
pub(crate) const fn mix(left: u64, right: u64) -> u64 {
    let product = left as u128 * right as u128;
    product as u64 ^ (product >> 64) as u64
}

/// Maps `hash` onto `0..count` by its high bits.
#[inline(always)]
pub(crate) const fn scale(hash: u32, count: usize) -> usize {
    ((hash as u64 * count as u64) >> 32) as usize
}

/// The `N` bytes at `offset`.
#[inline(always)]
pub(crate) const fn bytes_at<const N: usize>(bytes: &[u8], offset: usize) -> [u8; N] {
    match bytes.split_at(offset + N).0.last_chunk() {
        Some(chunk) => *chunk,
        None => [0; N],
    }
}
