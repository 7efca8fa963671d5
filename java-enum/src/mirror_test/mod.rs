//! The test that `JavaMirror` writes. It allocates nothing, so that any crate can compile it.
//!
//! Whatever has a bound that the user's types can fail is a method of a type that is not
//! re-exported, so that the compiler's error doesn't name `__private`.

mod decoder;
mod harness;
mod json;
#[cfg(target_has_atomic = "8")]
mod turn;
mod types;

use core::fmt::{self, Debug};

use self::decoder::Decoded;
pub use self::decoder::{Allowed, Integers, Keys, Probe, ProbeKind};
use self::harness::catching;
pub use self::harness::{Harness, is_reachable, stand_in};
pub use self::json::{Input, Json, JsonCases, Serde};
#[cfg(target_has_atomic = "8")]
pub use self::turn::Turn;
pub use self::types::to_key;
use self::types::{Defaults, Found, Parameter, Returned, Shown};

/// Variants go by their positions in the Rust enum.
pub struct Test<'a, E> {
    harness: Harness<'a>,
    variants: &'a [Variant],
    position_of: fn(&E) -> usize,
    example: fn(usize, Defaults) -> Option<E>,
}

pub struct Variant {
    /// Java's, if it is mirrored.
    pub name: &'static str,
    pub is_fallback: bool,
}

/// Java's value for one variant, which awaits Rust's.
pub struct Expected<'a, 'b, J> {
    harness: &'a mut Harness<'b>,
    function: &'a str,
    name: &'a str,
    java: Option<J>,
}

impl<E> Test<'_, E> {
    /// `call` passes the function's result to [`Expected::compare`].
    pub fn compare<J: Copy + Debug>(
        &mut self,
        function: &str,
        values: &[(usize, Option<J>)],
        call: impl Fn(E, Expected<'_, '_, J>),
    ) {
        for &(position, java) in values {
            let name = self.variants[position].name;
            let catch = self.harness.catch;
            let example = catching(catch, || (self.example)(position, Defaults)).flatten();
            let Some(variant) = example.filter(|made| (self.position_of)(made) == position) else {
                self.harness.add(format_args!("the `example` of `{name}` is not that variant"));
                continue;
            };

            let expected = Expected { harness: &mut self.harness, function, name, java };
            // Java's throw is `None` too.
            if let (None, Some(java)) = (catching(catch, || call(variant, expected)), java) {
                self.harness.add(format_args!(
                    "the `{function}` of `{name}` panics in Rust, but is {java:?} in Java"
                ));
            }
        }
    }

    pub fn look_up<J, K, R, KeyMarker, ResultMarker>(
        &mut self,
        function: &str,
        find: impl Fn(K) -> R,
        keys: Keys<'_, J>,
    ) where
        J: Copy + Debug,
        K: Parameter<J, KeyMarker>,
        R: Found<E, ResultMarker>,
    {
        let (catch, position_of) = (self.harness.catch_quietly, self.position_of);
        self.probe(function, keys, |key, _| {
            let Some(key) = K::from_java(key) else { return Decoded::OutOfRange };
            match catching(catch, || find(key).into_option()) {
                Some(Some(variant)) => Decoded::Variant(position_of(&variant)),
                _ => Decoded::Nothing,
            }
        });
    }

    /// Tells the compiler which of several impls `find` is.
    pub fn takes_key<K, R>(&self, _find: &impl Fn(K) -> R) {}

    pub fn takes_key_like<A: Returned<i64, Marker>, Marker, R>(
        &self,
        _find: &impl Fn(A::Key) -> R,
        _answer: &A,
    ) {
    }
}

impl<J: Copy + Debug> Expected<'_, '_, J> {
    pub fn compare<Marker>(self, rust: &impl Returned<J, Marker>) {
        if rust.is(self.java) {
            return;
        }
        let Self { harness, function, name, java } = self;
        let java: &dyn Debug = match &java {
            Some(java) => java,
            None => &Json("null"),
        };
        harness.add(format_args!(
            "the `{function}` of `{name}` is {rust:?} in Rust, but {java:?} in Java"
        ));
    }
}

impl Expected<'_, '_, &str> {
    pub fn compare_shown(self, variant: &impl fmt::Display) {
        self.compare(&Shown(variant));
    }
}
