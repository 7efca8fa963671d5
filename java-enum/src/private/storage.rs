//! The arrays behind `EnumSet` and `EnumMap`, whose lengths generic code can't spell.

use core::panic::{RefUnwindSafe, UnwindSafe};

/// A bit for each constant. Its words come and go as `u64`s, whatever their real width. Bits past
/// the last constant are always 0.
pub trait Storage: Copy + Eq + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static {
    const WORDS: usize;
    const EMPTY: Self;
    const FULL: Self;

    /// An `Option<V>` for each constant.
    type Slots<V>: Slots<V>;

    fn word(&self, index: usize) -> u64;
    fn set_word(&mut self, index: usize, word: u64);
    fn contains(&self, ordinal: usize) -> bool;
    fn insert(&mut self, ordinal: usize);
    fn remove(&mut self, ordinal: usize);
}

pub trait Slots<V>: AsRef<[Option<V>]> + AsMut<[Option<V>]> {
    const VACANT: Self;
}

impl<V, const N: usize> Slots<V> for [Option<V>; N] {
    const VACANT: Self = [const { None }; N];
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Bits<Word, const CONSTANTS: usize, const WORDS: usize = 1>([Word; WORDS]);

macro_rules! storage {
    ($($word:ty)*) => {$(
        impl<const CONSTANTS: usize, const WORDS: usize> Bits<$word, CONSTANTS, WORDS> {
            pub const fn with(mut self, ordinal: usize) -> Self {
                self.0[ordinal / 64] |= 1 << (ordinal % 64);
                self
            }

            pub const fn with_all(mut self, other: Self) -> Self {
                let mut index = 0;
                while index < WORDS {
                    self.0[index] |= other.0[index];
                    index += 1;
                }
                self
            }
        }

        impl<const CONSTANTS: usize, const WORDS: usize> Storage for Bits<$word, CONSTANTS, WORDS> {
            const WORDS: usize = WORDS;
            const EMPTY: Self = Self([0; WORDS]);
            const FULL: Self = {
                let mut words = [<$word>::MAX; WORDS];
                let bits_in_last = CONSTANTS - 64 * (WORDS - 1);
                words[WORDS - 1] = ((1_u128 << bits_in_last) - 1) as $word;
                Self(words)
            };

            type Slots<V> = [Option<V>; CONSTANTS];

            #[inline]
            fn word(&self, index: usize) -> u64 {
                self.0[index].into()
            }

            #[inline]
            fn set_word(&mut self, index: usize, word: u64) {
                self.0[index] = word as $word;
            }

            #[inline]
            fn contains(&self, ordinal: usize) -> bool {
                self.0[ordinal / 64] & 1 << (ordinal % 64) != 0
            }

            #[inline]
            fn insert(&mut self, ordinal: usize) {
                self.0[ordinal / 64] |= 1 << (ordinal % 64);
            }

            #[inline]
            fn remove(&mut self, ordinal: usize) {
                self.0[ordinal / 64] &= !(1 << (ordinal % 64));
            }
        }
    )*};
}

storage!(u8 u16 u32 u64);
