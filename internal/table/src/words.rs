//! Reads a text as a few numbers, with no branch on its length.

/// The most words that a text is read as.
#[cfg(any(feature = "build", test))]
pub(crate) const MAX_WORDS: usize = 8;

/// A loop over up to `MAX_WORDS` words that is unrolled already. LLVM would take longer to unroll
/// it, for each enum.
macro_rules! for_each_word {
    ($reading:expr, |$index:ident| $body:block) => {
        for_each_word!($reading, $index in [0, 1, 2, 3, 4, 5, 6, 7] $body)
    };
    ($reading:expr, $index:ident in [$($each:literal),*] $body:block) => {
        $(if $each < $reading.words {
            let $index = $each;
            $body
        })*
    };
}

pub(crate) use for_each_word;

/// How texts are read: as `words` numbers of `unit` bytes each.
///
/// The words come from both ends in turns, and overlap where the text is short. So they cover any
/// text of `unit` to `words * unit` bytes, and together with its length they determine it.
#[derive(Clone, Copy)]
pub(crate) struct Reading {
    pub(crate) unit: usize,
    pub(crate) words: usize,
}

impl Reading {
    /// The widest unit that the shortest text holds, and enough of them for the longest.
    #[inline(always)]
    pub(crate) const fn covering(min_len: usize, max_len: usize) -> Self {
        let unit = match min_len {
            8.. => 8,
            4.. => 4,
            2.. => 2,
            _ => 1,
        };
        Self { unit, words: max_len.div_ceil(unit) }
    }

    /// One of the words of `text`.
    #[inline]
    pub(crate) const fn word(self, text: &[u8], index: usize) -> u64 {
        let depth = (index / 2 + 1) * self.unit;
        let depth = if depth < text.len() { depth } else { text.len() };
        // Written so, neither read keeps a bounds check.
        if index % 2 == 0 {
            word_at(text.split_at(depth).0, depth - self.unit, self.unit)
        } else {
            word_at(text, text.len() - depth, self.unit)
        }
    }
}

/// The number of `size` bytes at `offset`, which must be there.
#[inline]
pub(crate) const fn word_at(bytes: &[u8], offset: usize, size: usize) -> u64 {
    match size {
        1 => u8::from_le_bytes(bytes_at(bytes, offset)) as u64,
        2 => u16::from_le_bytes(bytes_at(bytes, offset)) as u64,
        4 => u32::from_le_bytes(bytes_at(bytes, offset)) as u64,
        _ => u64::from_le_bytes(bytes_at(bytes, offset)),
    }
}

#[inline]
const fn bytes_at<const N: usize>(bytes: &[u8], offset: usize) -> [u8; N] {
    *bytes.split_at(offset).1.first_chunk().unwrap()
}
