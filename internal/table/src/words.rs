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
    #[inline(always)]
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

/// The number of `size` bytes at `offset`.
#[inline(always)]
pub(crate) const fn word_at(bytes: &[u8], offset: usize, size: usize) -> u64 {
    let Some((_, rest)) = bytes.split_at_checked(offset) else { return 0 };
    match (size, rest) {
        (1, &[a, ..]) => a as u64,
        (2, &[a, b, ..]) => u16::from_le_bytes([a, b]) as u64,
        (4, &[a, b, c, d, ..]) => u32::from_le_bytes([a, b, c, d]) as u64,
        (8, &[a, b, c, d, e, f, g, h, ..]) => u64::from_le_bytes([a, b, c, d, e, f, g, h]),
        _ => 0,
    }
}
