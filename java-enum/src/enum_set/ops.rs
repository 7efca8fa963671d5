use core::ops::{
    BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not, Sub, SubAssign,
};

use super::EnumSet;
use crate::__private::Storage;
use crate::JavaEnum;

macro_rules! operator {
    ($(#[$attr:meta])* $Op:ident::$op:ident, $Assign:ident::$assign:ident, $combine:expr) => {
        $(#[$attr])*
        impl<E: JavaEnum> $Op for EnumSet<E> {
            type Output = Self;

            #[inline]
            fn $op(self, other: Self) -> Self {
                let combine: fn(u64, u64) -> u64 = $combine;
                Self::from_word_fn(|index| combine(self.bits.word(index), other.bits.word(index)))
            }
        }

        impl<E: JavaEnum> $Assign for EnumSet<E> {
            #[inline]
            fn $assign(&mut self, other: Self) {
                *self = $Op::$op(*self, other);
            }
        }
    };
}

operator! {
    /// The union: Java's `addAll`.
    BitOr::bitor, BitOrAssign::bitor_assign, |left, right| left | right
}

operator! {
    /// The intersection: Java's `retainAll`.
    BitAnd::bitand, BitAndAssign::bitand_assign, |left, right| left & right
}

operator! {
    /// The constants that are in just one of the sets.
    BitXor::bitxor, BitXorAssign::bitxor_assign, |left, right| left ^ right
}

operator! {
    /// The difference: Java's `removeAll`.
    Sub::sub, SubAssign::sub_assign, |left, right| left & !right
}

/// The complement: Java's `complementOf`.
impl<E: JavaEnum> Not for EnumSet<E> {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self::all() - self
    }
}
