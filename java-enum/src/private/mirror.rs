//! Compares what only the compiler can compute with what Java has.

use crate::JavaEnum;

/// What the test of a `JavaMirror` calls.
#[cfg(feature = "mirrors")]
pub mod mirror_test {
    pub use crate::mirror_test::*;
    pub use crate::{__java_enum_run_test as run, __java_enum_serde_of as serde_of};
}

/// Whether a field's value is the expected one. The words spell its type from the outside in.
///
/// It is a macro because a generic `const fn` can't compare, nor ask for a constant's name.
#[doc(hidden)]
#[macro_export]
macro_rules! __java_enum_is_same {
    (scalar; $rust:expr, $java:expr) => {
        $rust == $java
    };
    (real; $rust:expr, $java:expr) => {
        $rust.to_bits() == $java.to_bits() || ($rust.is_nan() && $java.is_nan())
    };
    (text; $rust:expr, $java:expr) => {
        $crate::__private::is_same_text($rust, $java)
    };
    (constant; $rust:expr, $java:expr) => {
        $crate::__private::is_same_text($crate::__private::derived($rust).name(), $java)
    };
    (option $($inner:ident)+; $rust:expr, $java:expr) => {
        match ($rust, $java) {
            ($crate::__private::Some(__rust), $crate::__private::Some(__java)) => {
                $crate::__java_enum_is_same!($($inner)+; __rust, __java)
            }
            (__rust, __java) => __rust.is_none() && __java.is_none(),
        }
    };
    (slice $($inner:ident)+; $rust:expr, $java:expr) => {{
        let (__rust, __java, mut __index) = ($rust, $java, 0);
        while __index < __rust.len()
            && __index < __java.len()
            && $crate::__java_enum_is_same!($($inner)+; __rust[__index], __java[__index])
        {
            __index += 1;
        }
        __index == __rust.len() && __index == __java.len()
    }};
}

pub const fn is_same_text(left: &str, right: &str) -> bool {
    let mut left = left.as_bytes();
    let mut right = right.as_bytes();
    while let ([first, left_rest @ ..], [other, right_rest @ ..]) = (left, right) {
        if *first != *other {
            return false;
        }
        (left, right) = (left_rest, right_rest);
    }
    left.is_empty() && right.is_empty()
}

/// Gives the usual error for a type that lacks the derive.
pub const fn derived<E: JavaEnum>(constant: E) -> E {
    constant
}

#[track_caller]
pub const fn check_value(is_same: bool, message: &str) {
    assert!(is_same, "{}", message);
}

/// Whether a look-up found the constant of this ordinal.
pub const fn is_found(found: Option<usize>, expected: usize) -> bool {
    matches!(found, Some(ordinal) if ordinal == expected)
}

/// Whether each of a constant's `$keys` is among `$allowed`, unless another constant wins it. It is
/// a macro because a generic function can't make a [`LookupKey`](super::LookupKey) of a key.
#[doc(hidden)]
#[macro_export]
macro_rules! __java_enum_are_among {
    ($keys:expr, $allowed:expr, |$key:ident| $convert:expr, unless $is_lost:expr) => {{
        let mut __keys = $keys;
        loop {
            let &[$key, ref __later @ ..] = __keys else { break true };
            let __wanted = $convert;
            let mut __allowed = $allowed;
            while let &[$key, ref __rest @ ..] = __allowed {
                if __wanted.is($convert) {
                    break;
                }
                __allowed = __rest;
            }
            if __allowed.is_empty() && !$is_lost {
                break false;
            }
            __keys = __later;
        }
    }};
}
