//! Compares a value that only the compiler can compute with the one that Java has.

use crate::JavaEnum;

/// Whether a field's value is the expected one. The words spell its type from the outside in.
///
/// It is a macro because a generic `const fn` can't compare, nor ask for a constant's name.
#[doc(hidden)]
#[macro_export]
macro_rules! __java_enum_is_same {
    (scalar; $own:expr, $java:expr) => {
        $own == $java
    };
    (real; $own:expr, $java:expr) => {
        $own.to_bits() == $java.to_bits() || ($own.is_nan() && $java.is_nan())
    };
    (text; $own:expr, $java:expr) => {
        $crate::__private::is_same_text($own, $java)
    };
    (constant; $own:expr, $java:expr) => {
        $crate::__private::is_same_text($crate::__private::derived($own).name(), $java)
    };
    (option $($inner:ident)+; $own:expr, $java:expr) => {
        match ($own, $java) {
            ($crate::__private::Some(__own), $crate::__private::Some(__java)) => {
                $crate::__java_enum_is_same!($($inner)+; __own, __java)
            }
            (__own, __java) => __own.is_none() && __java.is_none(),
        }
    };
    (slice $($inner:ident)+; $own:expr, $java:expr) => {{
        let (__own, __java, mut __index) = ($own, $java, 0);
        while __index < __own.len()
            && __index < __java.len()
            && $crate::__java_enum_is_same!($($inner)+; __own[__index], __java[__index])
        {
            __index += 1;
        }
        __index == __own.len() && __index == __java.len()
    }};
}

pub const fn is_same_text(left: &str, right: &str) -> bool {
    let (mut left, mut right) = (left.as_bytes(), right.as_bytes());
    while let ([own, left_rest @ ..], [other, right_rest @ ..]) = (left, right) {
        if *own != *other {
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

/// Whether a look-up found the constant of this ordinal, or else one that Java doesn't have.
pub const fn is_found(found: Option<usize>, expected: usize, first_local: usize) -> bool {
    matches!(found, Some(ordinal) if ordinal == expected || ordinal >= first_local)
}
