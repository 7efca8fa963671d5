//! [`EnumSet`] and its iterators.

mod iter;
mod ops;
#[cfg(feature = "serde")]
mod serde;
mod traits;
mod words;

pub use self::iter::Iter;
pub use self::words::Words;
use crate::__private::Storage;
use crate::JavaEnum;

/// A set of constants, with one bit for each: Java's `EnumSet`.
///
/// It is `Copy`, uses no heap, and iterates in ordinal order. It takes 1, 2, 4 or 8 bytes for up to
/// 64 constants, and 8 bytes per 64 beyond that. The operators `|`, `&`, `^`, `-` and `!` give
/// union, intersection, symmetric difference, difference and complement.
///
/// With the `serde` feature it is a sequence of its constants, as in Jackson. Repeats are accepted.
///
/// ```
/// use java_enum::{EnumSet, NvtxColor::{self, *}, enum_set};
///
/// const WARM: EnumSet<NvtxColor> = enum_set![RED, ORANGE, YELLOW];
///
/// let used = EnumSet::from([RED, GREEN]);
/// assert_eq!((WARM - used).to_string(), "[YELLOW, ORANGE]");
/// assert_eq!((!WARM).len(), 6);
/// ```
#[derive(Clone, Copy)]
pub struct EnumSet<E: JavaEnum> {
    pub(crate) bits: E::__Storage,
}

/// An [`EnumSet`] of these constants, which can be a `const`: Java's `EnumSet.of`. `..other` adds
/// all of another set.
///
/// In code that is generic over the enum, use `EnumSet::from([a, b])`.
///
/// ```
/// use java_enum::{EnumSet, NvtxColor::{self, *}, enum_set};
///
/// const SIGNAL: EnumSet<NvtxColor> = enum_set![RED, GREEN];
/// const LIGHTS: EnumSet<NvtxColor> = enum_set![..SIGNAL, YELLOW];
/// assert_eq!(LIGHTS.to_string(), "[GREEN, YELLOW, RED]");
/// ```
#[macro_export]
macro_rules! enum_set {
    () => {
        $crate::EnumSet::new()
    };
    ($($items:tt)+) => {
        $crate::__java_enum_set!([] [] $($items)+)
    };
}

/// Sorts the items of `enum_set!` into constants and sets, and then builds the set.
#[doc(hidden)]
#[macro_export]
macro_rules! __java_enum_set {
    ([$($constant:expr,)*] [$($set:expr,)*]) => {{
        let mut __constants: &[_] = &[$($constant),*];
        let mut __sets: &[_] = &[$($set),*];
        let mut __bits = $crate::__private::no_bits(__constants, __sets);
        while let &[__first, ref __rest @ ..] = __constants {
            (__bits, __constants) = (__bits.with(__first.ordinal()), __rest);
        }
        while let &[__first, ref __rest @ ..] = __sets {
            (__bits, __sets) = (__bits.with_all($crate::__private::bits_of(__first)), __rest);
        }
        $crate::__private::set_of(__constants, __bits)
    }};
    ($constants:tt [$($set:expr,)*] ..$next:expr $(, $($rest:tt)*)?) => {
        $crate::__java_enum_set!($constants [$($set,)* $next,] $($($rest)*)?)
    };
    // Paths go all at once, so that a long list stays below the limit on recursion.
    ([$($constant:expr,)*] $sets:tt $($($segment:tt)::+),+ $(,)?) => {
        $crate::__java_enum_set!([$($constant,)* $($($segment)::+,)+] $sets)
    };
    ([$($constant:expr,)*] $sets:tt $next:expr $(, $($rest:tt)*)?) => {
        $crate::__java_enum_set!([$($constant,)* $next,] $sets $($($rest)*)?)
    };
}

impl<E: JavaEnum> EnumSet<E> {
    const WORDS: usize = E::__Storage::WORDS;

    /// The empty set.
    ///
    /// ```
    /// # use java_enum::{CostType, EnumSet};
    /// assert_eq!(EnumSet::<CostType>::new().to_string(), "[]");
    /// ```
    #[doc(alias = "noneOf")]
    #[inline]
    pub const fn new() -> Self {
        Self { bits: Storage::EMPTY }
    }

    /// The set of every constant.
    ///
    /// ```
    /// # use java_enum::{CostType, EnumSet};
    /// assert_eq!(EnumSet::<CostType>::all().to_string(), "[NUM_MRJOBS, STATIC]");
    /// ```
    #[doc(alias = "allOf")]
    #[inline]
    pub const fn all() -> Self {
        Self { bits: Storage::FULL }
    }

    /// The constants from `from` to `to`, both included.
    ///
    /// # Panics
    ///
    /// If `from` is declared after `to`. The message has the two names: `FRIDAY > MONDAY`.
    ///
    /// ```
    /// # use java_enum::{EnumSet, StoreSpec};
    /// assert_eq!(EnumSet::range(StoreSpec::F, StoreSpec::L).to_string(), "[F, D, I, L]");
    /// ```
    #[track_caller]
    pub fn range(from: E, to: E) -> Self {
        assert!(from.compare_to(to) <= 0, "{} > {}", from.name(), to.name());
        Self::before(to.ordinal() + 1) - Self::before(from.ordinal())
    }

    /// The set whose bits are `words`, as [`words`](Self::words) or `BitSet.toLongArray()` gives
    /// them.
    ///
    /// Missing words count as 0. A bit past the last constant gives `None`.
    ///
    /// ```
    /// # use java_enum::{CostType, EnumSet, enum_set};
    /// assert_eq!(EnumSet::from_words(&[0b10]), Some(enum_set![CostType::STATIC]));
    /// assert_eq!(EnumSet::<CostType>::from_words(&[0b100]), None);
    /// ```
    pub fn from_words(words: &[u64]) -> Option<Self> {
        let allowed = Self::all().words().chain(core::iter::repeat(0));
        let fits = words.iter().zip(allowed).all(|(word, allowed)| word & !allowed == 0);
        fits.then(|| Self::from_word_fn(|index| words.get(index).copied().unwrap_or(0)))
    }

    /// The bits, as `java.util.BitSet` lays them out: ordinal `i` is bit `i % 64` of word `i / 64`.
    ///
    /// There is one word per 64 constants, trailing zeros included.
    ///
    /// ```
    /// # use java_enum::{StoreSpec, enum_set};
    /// assert!(enum_set![StoreSpec::NONE, StoreSpec::D].words().eq([0b101]));
    /// ```
    #[doc(alias = "toLongArray")]
    #[inline]
    pub fn words(&self) -> Words<E> {
        Words::new(*self)
    }

    /// Adds a constant, and returns whether it was new.
    ///
    /// ```
    /// # use java_enum::{CostType, EnumSet};
    /// let mut set = EnumSet::new();
    /// assert!(set.insert(CostType::STATIC));
    /// assert!(!set.insert(CostType::STATIC));
    /// ```
    #[doc(alias = "add")]
    #[inline]
    pub fn insert(&mut self, constant: E) -> bool {
        let is_new = !self.contains(constant);
        self.bits.insert(constant.ordinal());
        is_new
    }

    /// Removes a constant, and returns whether it was there.
    ///
    /// ```
    /// # use java_enum::{CostType, EnumSet};
    /// let mut set = EnumSet::all();
    /// assert!(set.remove(CostType::STATIC));
    /// assert!(!set.remove(CostType::STATIC));
    /// ```
    #[inline]
    pub fn remove(&mut self, constant: E) -> bool {
        let was_there = self.contains(constant);
        self.bits.remove(constant.ordinal());
        was_there
    }

    /// Whether the constant is in the set.
    ///
    /// ```
    /// # use java_enum::{CostType, enum_set};
    /// assert!(enum_set![CostType::STATIC].contains(CostType::STATIC));
    /// ```
    #[inline]
    pub fn contains(&self, constant: E) -> bool {
        self.bits.contains(constant.ordinal())
    }

    /// How many constants are in the set.
    ///
    /// ```
    /// # use java_enum::{EnumSet, NvtxColor};
    /// assert_eq!(EnumSet::<NvtxColor>::all().len(), 9);
    /// ```
    #[doc(alias = "size")]
    #[inline]
    pub fn len(&self) -> usize {
        self.words().map(|word| word.count_ones() as usize).sum()
    }

    /// Whether no constant is in the set.
    ///
    /// ```
    /// # use java_enum::{EnumSet, NvtxColor};
    /// assert!(EnumSet::<NvtxColor>::new().is_empty());
    /// ```
    #[doc(alias = "isEmpty")]
    #[inline]
    pub fn is_empty(&self) -> bool {
        *self == Self::new()
    }

    /// Removes every constant.
    ///
    /// ```
    /// # use java_enum::{EnumSet, NvtxColor};
    /// let mut set = EnumSet::<NvtxColor>::all();
    /// set.clear();
    /// assert!(set.is_empty());
    /// ```
    #[inline]
    pub fn clear(&mut self) {
        *self = Self::new();
    }

    /// Keeps the constants for which `keep` is true, asking in ordinal order.
    ///
    /// ```
    /// # use java_enum::{EnumSet, NvtxColor};
    /// let mut set = EnumSet::<NvtxColor>::all();
    /// set.retain(|color| color.name().ends_with("GREEN"));
    /// assert_eq!(set.to_string(), "[GREEN, DARK_GREEN]");
    /// ```
    #[doc(alias = "removeIf")]
    pub fn retain(&mut self, mut keep: impl FnMut(E) -> bool) {
        for constant in self.iter() {
            if !keep(constant) {
                self.remove(constant);
            }
        }
    }

    /// The constant with the lowest ordinal.
    ///
    /// ```
    /// # use java_enum::{EnumSet, NvtxColor};
    /// assert_eq!(EnumSet::all().first(), Some(NvtxColor::GREEN));
    /// ```
    #[inline]
    pub fn first(&self) -> Option<E> {
        self.iter().next()
    }

    /// The constant with the highest ordinal.
    ///
    /// ```
    /// # use java_enum::{EnumSet, NvtxColor};
    /// assert_eq!(EnumSet::all().last(), Some(NvtxColor::ORANGE));
    /// ```
    #[inline]
    pub fn last(&self) -> Option<E> {
        self.iter().next_back()
    }

    /// Removes the constant with the lowest ordinal, and returns it.
    ///
    /// ```
    /// # use java_enum::{StoreSpec::*, enum_set};
    /// let mut set = enum_set![F, D];
    /// assert_eq!((set.pop_first(), set), (Some(F), enum_set![D]));
    /// ```
    #[inline]
    pub fn pop_first(&mut self) -> Option<E> {
        self.first().inspect(|first| self.bits.remove(first.ordinal()))
    }

    /// Removes the constant with the highest ordinal, and returns it.
    ///
    /// ```
    /// # use java_enum::{StoreSpec::*, enum_set};
    /// let mut set = enum_set![F, D];
    /// assert_eq!((set.pop_last(), set), (Some(D), enum_set![F]));
    /// ```
    #[inline]
    pub fn pop_last(&mut self) -> Option<E> {
        self.last().inspect(|last| self.bits.remove(last.ordinal()))
    }

    /// The constants, in ordinal order. The iterator has its own copy of the set.
    ///
    /// ```
    /// # use java_enum::{StoreSpec::*, enum_set};
    /// assert!(enum_set![O, F].iter().eq([F, O]));
    /// ```
    #[doc(alias = "iterator")]
    #[inline]
    pub fn iter(&self) -> Iter<E> {
        Iter::new(*self)
    }

    /// Whether `other` has every constant of this set.
    ///
    /// ```
    /// # use java_enum::{StoreSpec::*, enum_set};
    /// assert!(enum_set![F].is_subset(&enum_set![F, D]));
    /// ```
    #[inline]
    pub fn is_subset(&self, other: &Self) -> bool {
        (*self - *other).is_empty()
    }

    /// Whether this set has every constant of `other`.
    ///
    /// ```
    /// # use java_enum::{StoreSpec::*, enum_set};
    /// assert!(enum_set![F, D].is_superset(&enum_set![F]));
    /// ```
    #[doc(alias = "containsAll")]
    #[inline]
    pub fn is_superset(&self, other: &Self) -> bool {
        other.is_subset(self)
    }

    /// Whether the two sets share no constant.
    ///
    /// ```
    /// # use java_enum::{StoreSpec::*, enum_set};
    /// assert!(enum_set![F, D].is_disjoint(&enum_set![I, L]));
    /// ```
    #[doc(alias = "disjoint")]
    #[inline]
    pub fn is_disjoint(&self, other: &Self) -> bool {
        (*self & *other).is_empty()
    }

    /// The constants whose ordinals are below `end`.
    fn before(end: usize) -> Self {
        Self::from_word_fn(|index| match end.saturating_sub(64 * index) {
            bits @ ..64 => (1 << bits) - 1,
            _ => u64::MAX,
        })
    }

    #[inline]
    fn from_word_fn(word: impl Fn(usize) -> u64) -> Self {
        let mut set = Self::new();
        for index in 0..Self::WORDS {
            set.bits.set_word(index, word(index));
        }
        set
    }
}
