//! Order by ordinal, and the check that Rust's derived order agrees with it.

use core::cmp::Ordering;
use core::marker::PhantomData;

use super::message::fail;
use crate::JavaEnum;

#[inline]
pub fn by_ordinal<E: JavaEnum>(left: &E, right: &E) -> Ordering {
    left.ordinal().cmp(&right.ordinal())
}

/// Tells whether `T` is `PartialOrd`, which a derive can't see: where the inherent constant exists,
/// it shadows the one of [`Unordered`].
pub struct OrderProbe<T>(PhantomData<T>);

impl<T: PartialOrd> OrderProbe<T> {
    pub const __IS_ORDERED: bool = true;
}

pub trait Unordered {
    const __IS_ORDERED: bool = false;
}

impl<T> Unordered for OrderProbe<T> {}

/// `values` are the discriminants cast to `i128`, which holds those of every `repr` but one
/// unchanged.
#[track_caller]
pub const fn check_order(is_ordered: bool, variants: &[&str], values: &[i128], is_u128: bool) {
    let sign_flip = if is_u128 { i128::MIN } else { 0 };
    let mut index = 1;
    while is_ordered && index < values.len() {
        if values[index] ^ sign_flip < values[index - 1] ^ sign_flip {
            fail(&[
                "`",
                variants[index],
                "` comes after `",
                variants[index - 1],
                "` but has a lower discriminant, so Rust's derived order is not Java's. Replace \
                 the derived `PartialOrd` and `Ord` with `#[java(ord)]`, or add \
                 `#[java(ord = false)]` to keep a hand-written order",
            ]);
        }
        index += 1;
    }
}
