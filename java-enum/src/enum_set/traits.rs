//! The standard traits, which ask no more of `E` than they must.

use core::cmp::Ordering;
use core::fmt::{self, Debug, Display, Formatter};
use core::hash::{Hash, Hasher};

use super::{EnumSet, Iter};
use crate::__private::Storage;
use crate::JavaEnum;

impl<E: JavaEnum> Default for EnumSet<E> {
    #[inline]
    fn default() -> Self {
        Self::new()
    }
}

impl<E: JavaEnum> PartialEq for EnumSet<E> {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.bits == other.bits
    }
}

impl<E: JavaEnum> Eq for EnumSet<E> {}

impl<E: JavaEnum> PartialOrd for EnumSet<E> {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// As `BTreeSet`'s: by the first ordinals that differ. For inclusion, see
/// [`is_subset`](EnumSet::is_subset).
impl<E: JavaEnum> Ord for EnumSet<E> {
    fn cmp(&self, other: &Self) -> Ordering {
        self.iter().map(E::ordinal).cmp(other.iter().map(E::ordinal))
    }
}

impl<E: JavaEnum> Hash for EnumSet<E> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.words().for_each(|word| state.write_u64(word));
    }
}

impl<E: JavaEnum + Debug> Debug for EnumSet<E> {
    fn fmt(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        formatter.debug_set().entries(self).finish()
    }
}

/// Java's form: `[MONDAY, FRIDAY]`.
impl<E: JavaEnum + Display> Display for EnumSet<E> {
    fn fmt(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        formatter.write_str("[")?;
        for (position, constant) in self.iter().enumerate() {
            let separator = if position == 0 { "" } else { ", " };
            write!(formatter, "{separator}{constant}")?;
        }
        formatter.write_str("]")
    }
}

impl<E: JavaEnum, const N: usize> From<[E; N]> for EnumSet<E> {
    #[inline]
    fn from(constants: [E; N]) -> Self {
        constants.into_iter().collect()
    }
}

impl<E: JavaEnum> FromIterator<E> for EnumSet<E> {
    #[inline]
    fn from_iter<I: IntoIterator<Item = E>>(constants: I) -> Self {
        let mut set = Self::new();
        set.extend(constants);
        set
    }
}

impl<'a, E: JavaEnum> FromIterator<&'a E> for EnumSet<E> {
    #[inline]
    fn from_iter<I: IntoIterator<Item = &'a E>>(constants: I) -> Self {
        constants.into_iter().copied().collect()
    }
}

impl<E: JavaEnum> Extend<E> for EnumSet<E> {
    #[inline]
    fn extend<I: IntoIterator<Item = E>>(&mut self, constants: I) {
        // A map's keys come faster this way than through `next`.
        constants.into_iter().for_each(|constant| self.bits.insert(constant.ordinal()));
    }
}

impl<'a, E: JavaEnum> Extend<&'a E> for EnumSet<E> {
    #[inline]
    fn extend<I: IntoIterator<Item = &'a E>>(&mut self, constants: I) {
        self.extend(constants.into_iter().copied());
    }
}

impl<E: JavaEnum> IntoIterator for EnumSet<E> {
    type Item = E;
    type IntoIter = Iter<E>;

    #[inline]
    fn into_iter(self) -> Iter<E> {
        self.iter()
    }
}

impl<E: JavaEnum> IntoIterator for &EnumSet<E> {
    type Item = E;
    type IntoIter = Iter<E>;

    #[inline]
    fn into_iter(self) -> Iter<E> {
        self.iter()
    }
}
