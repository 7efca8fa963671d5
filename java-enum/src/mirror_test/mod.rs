//! The test that `JavaMirror` writes. It allocates nothing, so that any crate can compile it.
//!
//! Whatever has a bound that the user's types can fail is a method of a type that is not
//! re-exported, so that the compiler's error doesn't name `__private`.

mod harness;
mod json;
mod types;

use core::fmt::{self, Debug};

use self::harness::catching;
pub use self::harness::{Harness, is_reachable, stand_in};
pub use self::json::{Json, Serde};
use self::types::{Defaults, Found, Parameter, Returned, Shown};

const MAX_RECASED: usize = 12;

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
    pub is_mirrored: bool,
}

/// What Java finds for a key.
pub struct Probe<J> {
    pub key: J,
    /// The constant, in backticks, or "nothing".
    pub in_java: &'static str,
    /// Where constants share a key, any of them may be found. Empty if Rust has none of them.
    pub variants: &'static [usize],
    /// Whether it is one of Java's keys with its letters in another case.
    pub is_recased: bool,
}

/// All that a look-up is called with.
pub struct Keys<'a, J> {
    pub probes: &'a [Probe<J>],
    /// These are far from any key of Java's.
    pub unknown: &'a [J],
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
        let (catch, position_of) = (self.harness.catch, self.position_of);
        self.probe(function, keys, |key| {
            let key = K::from_java(key)?;
            let found = catching(catch, || find(key).into_option()).flatten();
            Some(found.as_ref().map(position_of))
        });
    }

    /// `find` gives `None` for a key that the look-up's type can't hold.
    fn probe<J: Copy + Debug>(
        &mut self,
        function: &str,
        keys: Keys<'_, J>,
        find: impl Fn(J) -> Option<Option<usize>>,
    ) {
        let for_unknown = keys.unknown.iter().filter_map(|&key| find(key));
        let fallback = for_unknown.reduce(|one, other| one.filter(|_| one == other)).flatten();

        // The keys that differ only for their case share a line.
        let mut recased = 0;
        for &Probe { key, in_java, variants, is_recased } in keys.probes {
            let found = find(key).flatten();
            let agrees = match (found, variants) {
                (None, _) => variants.is_empty(),
                (Some(position), []) => !self.variants[position].is_mirrored || found == fallback,
                (Some(position), _) => variants.contains(&position),
            };
            if agrees {
                continue;
            }

            let (quote, name) = match found {
                Some(position) => ("`", self.variants[position].name),
                None => ("", "nothing"),
            };
            recased = if is_recased { recased + 1 } else { 0 };
            match recased {
                0 | 1 => self.harness.add(format_args!(
                    "for {key:?}, `{function}` finds {quote}{name}{quote}, but Java has {in_java}"
                )),
                2 => self.harness.append(format_args!("; likewise {key:?}")),
                3..MAX_RECASED => self.harness.append(format_args!(", {key:?}")),
                MAX_RECASED => self.harness.append(format_args!(" and more")),
                _ => {}
            }
        }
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
