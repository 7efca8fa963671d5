//! Generated code trips no lint, even a forbidden one. Clippy's part runs under `cargo clippy`.

/// Enums with every kind of generated code.
#[forbid(deprecated, missing_docs, unused, nonstandard_style, rust_2018_idioms, unreachable_pub)]
#[forbid(trivial_casts, trivial_numeric_casts, unused_qualifications, unused_results)]
#[forbid(non_local_definitions, single_use_lifetimes, unused_lifetimes, unnameable_types)]
#[deny(clippy::all, clippy::pedantic, clippy::nursery, clippy::restriction)]
// These are about the declarations themselves.
#[allow(clippy::blanket_clippy_restriction_lints, clippy::arbitrary_source_item_ordering)]
#[allow(
    clippy::allow_attributes,
    clippy::allow_attributes_without_reason,
    clippy::exhaustive_enums
)]
pub mod strict {
    use java_enum::{EnumSet, JavaEnum, enum_set};

    /// The set macro.
    pub const EVERY_SUIT: EnumSet<Suit> = enum_set![Suit::Hearts];

    /// No constants.
    #[derive(Clone, Copy, JavaEnum)]
    #[java(fields(code: u8), lookup(from_code = code), serde = code, display = code)]
    pub enum Nothing {}

    /// No discriminants.
    #[derive(Clone, Copy, PartialEq, Eq, JavaEnum)]
    #[java(serde, ord, ignore_case)]
    #[non_exhaustive]
    pub enum Suit {
        /// Deprecated.
        #[deprecated]
        #[java(display = "clubs", alias = "Acorns")]
        Clubs,
        /// Current.
        #[java(fallback)]
        Hearts,
    }

    /// Deprecated as a whole, and with look-ups that cover every key or repeat one.
    #[deprecated]
    #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, JavaEnum)]
    #[java(fields(on: bool, pub(self) wide: u128, pub(crate) label: &'static str, sign: char))]
    #[java(lookup(from_on = on), lookup(from_wide = wide), lookup(from_label = label))]
    #[java(lookup(from_sign = sign, prefer = last), serde = ordinal)]
    #[repr(i8)]
    pub enum Switch {
        /// Off.
        #[java(args(false, u128::MAX, concat!("o", "ff"), char::MAX), display = "0")]
        Off = -1,
        /// On.
        #[java(args(true, 1, "on", char::MAX), display = "1")]
        On = 1,
    }

    /// In step with Java.
    #[derive(Clone, Copy, JavaEnum)]
    #[java(class = "com.acme.Order$Line$State", mirrors = "tests/ui/java/Order.java")]
    #[java(rename_all = "UPPERCASE")]
    pub enum State {
        /// First.
        Open,
        /// Second.
        Closed,
    }
}

/// Enums that have the name of one of their functions.
#[deny(clippy::self_named_constructors)]
pub mod namesakes {
    use java_enum::JavaEnum;

    /// As a method.
    #[derive(Clone, Copy, JavaEnum)]
    pub enum Values {}

    /// As a method of two words.
    #[derive(Clone, Copy, JavaEnum)]
    pub enum ValueOf {}

    /// As a look-up.
    #[derive(Clone, Copy, JavaEnum)]
    #[java(lookup(kind = name))]
    pub enum Kind {}
}

#[test]
fn strict_enums_work() {
    assert!(strict::Nothing::from_code(0).is_none());
    assert_eq!("acorns".parse().map(strict::Suit::name), Ok("Clubs"));
}

#[test]
#[deny(deprecated, overflowing_literals)]
fn the_users_allow_covers_their_args() {
    #[allow(overflowing_literals)]
    #[derive(Clone, Copy, Debug, PartialEq, java_enum::JavaEnum)]
    #[java(fields(argb: i32, replaces: Option<Self>), lookup(from_argb = argb))]
    enum Color {
        #[deprecated]
        #[java(args(0, None))]
        Old,
        #[allow(deprecated)]
        #[java(args(0xff00_ff00, Some(Self::Old)))]
        Green,
    }
    assert_eq!(Color::from_argb(-16_711_936), Some(Color::Green));
}
