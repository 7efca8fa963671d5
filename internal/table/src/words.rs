//! Reads text as 64-bit words, in few instructions and with few branches on its length.

/// Which texts count as the same key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Case {
    /// Only identical ones.
    Exact,
    /// Also those that differ in the case of ASCII letters.
    IgnoreAscii,
}

/// How to cope with texts too short for a load of four or eight bytes.
///
/// A branch on the length is cheapest while most keys lie on one side of it. Otherwise it is
/// mispredicted, and reading zeros in place of a short text costs less.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reading {
    /// No text is shorter than eight bytes.
    Long,
    /// Branch at four and at eight bytes.
    Branching,
    /// Don't branch at eight bytes.
    AcrossEight,
    /// Don't branch at eight bytes. For texts of up to twelve, which three loads of four cover.
    Thirds,
    /// Don't branch at all. For texts of one word.
    AcrossFour,
}

/// The words of a text of 1 to `8 * WORDS` bytes. With its length, they determine it.
#[inline]
pub(crate) const fn read<const WORDS: usize>(
    text: &[u8],
    reading: Reading,
    case: Case,
) -> [u64; WORDS] {
    let mut words = [0; WORDS];
    match (reading, text.len()) {
        (Reading::Long, _) | (Reading::Branching, 8..) => fill(&mut words, 0, text, 0),
        (Reading::AcrossFour, len) => {
            words[0] = both_ends(or_zeros(text, 4)) | (few_bytes(text) * (len < 4) as u64);
        }
        (_, ..4) => words[0] = few_bytes(text),
        (Reading::Branching, _) => words[0] = both_ends(text),
        (Reading::Thirds, len) => {
            words[0] = both_ends(text);
            words[WORDS - 1] = u32::from_le_bytes(bytes_at(text, (len - 4) / 2)) as u64;
        }
        (Reading::AcrossEight, _) => {
            words[0] = both_ends(text);
            fill(&mut words, 1, or_zeros(text, 8), 4);
        }
    }

    let mut index = 0;
    while matches!(case, Case::IgnoreAscii) && index < WORDS {
        words[index] = to_ascii_lowercase(words[index]);
        index += 1;
    }
    words
}

/// Fills `words[index..]` from `text[offset..]`. The words overlap where the text runs out.
#[inline(always)]
const fn fill(words: &mut [u64], mut index: usize, text: &[u8], mut offset: usize) {
    while index < words.len() {
        words[index] = eight_bytes(text, offset);
        index += 1;
        offset += 8;
    }
}

/// The eight bytes at `offset`, or the last eight if there are fewer.
#[inline(always)]
const fn eight_bytes(text: &[u8], offset: usize) -> u64 {
    let end = if offset + 8 < text.len() { offset + 8 } else { text.len() };
    match text.split_at(end).0.last_chunk() {
        Some(bytes) => u64::from_le_bytes(*bytes),
        None => 0,
    }
}

/// The first four bytes and the last four.
#[inline(always)]
const fn both_ends(text: &[u8]) -> u64 {
    match (text.first_chunk(), text.last_chunk()) {
        (Some(first), Some(last)) => {
            u32::from_le_bytes(*first) as u64 | (u32::from_le_bytes(*last) as u64) << 32
        }
        _ => 0,
    }
}

/// The first, middle and last byte.
#[inline(always)]
const fn few_bytes(text: &[u8]) -> u64 {
    text[0] as u64 | (text[text.len() / 2] as u64) << 8 | (text[text.len() - 1] as u64) << 16
}

/// `text`, of at most 128 bytes, or zeros if it is shorter than `len`.
#[inline(always)]
const fn or_zeros(text: &[u8], len: usize) -> &[u8] {
    // LLVM would turn a comparison back into the branch that this avoids.
    [&[0; 8], text][(text.len() + 128 - len) / 128 % 2]
}

/// Each of the eight bytes.
#[inline(always)]
pub(crate) const fn to_ascii_lowercase(word: u64) -> u64 {
    const EACH_BYTE: u64 = u64::MAX / 0xff;
    let low_bits = word & (0x7f * EACH_BYTE);
    let from_a = low_bits + (0x80 - b'A' as u64) * EACH_BYTE;
    let past_z = low_bits + (0x7f - b'Z' as u64) * EACH_BYTE;
    let is_upper = from_a & !past_z & !word & (0x80 * EACH_BYTE);
    word | is_upper >> 2
}

/// Hashes a text's words and length. `seed` must be odd.
///
/// Texts with the same words and different lengths get hashes that are a multiple of 2¹⁶ apart.
#[inline]
pub(crate) const fn hash(words: &[u64], len: usize, seed: u64) -> u64 {
    // Keys that collide under one seed must not under the next, so it picks these too.
    let rotation = (seed >> 58) as u32 | 1;
    let len_weight = (seed & 0x7fff) << 16;
    let mut sum = 0_u64;
    let mut index = 0;
    while index < words.len() {
        sum = sum.rotate_left(rotation).wrapping_add(words[index]);
        index += 1;
    }
    sum.wrapping_add((len as u64).wrapping_mul(len_weight)).wrapping_mul(seed)
}

/// The fractional part of the golden ratio: an odd number with no pattern in its bits.
pub(crate) const SCRAMBLER: u64 = 0x9e37_79b9_7f4a_7c15;

/// Maps `hash` onto `0..count` by its high bits. For a constant power of two, this is one shift.
#[inline(always)]
pub(crate) const fn scale(hash: u64, count: usize) -> usize {
    ((hash as u128 * count as u128) >> 64) as usize
}

/// The `N` bytes at `offset`.
#[inline(always)]
pub(crate) const fn bytes_at<const N: usize>(bytes: &[u8], offset: usize) -> [u8; N] {
    match bytes.split_at(offset + N).0.last_chunk() {
        Some(chunk) => *chunk,
        None => [0; N],
    }
}
