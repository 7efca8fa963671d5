//! The test that `JavaMirror` writes. It allocates nothing, so that any crate can compile it.

mod types;

use core::fmt::{self, Debug, Display, Formatter, Write};
use core::mem::discriminant;

pub use self::types::shown;
use self::types::{Found, Parameter, Returned};

/// Runs the checks, and once more to list the differences if there are any.
#[track_caller]
pub fn run<E>(heading: &str, name_of: fn(&E) -> &'static str, checks: fn(&mut Mismatches<'_, E>)) {
    let mut report = Mismatches { name_of, out: None, has_differences: false };
    checks(&mut report);
    assert!(!report.has_differences, "{heading}{}", Differences { name_of, checks });
}

struct Differences<E> {
    name_of: fn(&E) -> &'static str,
    checks: fn(&mut Mismatches<'_, E>),
}

impl<E> Display for Differences<E> {
    fn fmt(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        (self.checks)(&mut Mismatches {
            name_of: self.name_of,
            out: Some(formatter),
            has_differences: false,
        });
        Ok(())
    }
}

pub struct Mismatches<'a, E> {
    name_of: fn(&E) -> &'static str,
    out: Option<&'a mut dyn Write>,
    has_differences: bool,
}

impl<E> Mismatches<'_, E> {
    pub fn name_of(&self, variant: &E) -> &'static str {
        (self.name_of)(variant)
    }

    pub fn compare<J: Copy + Debug, Marker>(
        &mut self,
        function: &str,
        name: &str,
        java: Option<J>,
        rust: &impl Returned<J, Marker>,
    ) {
        match java {
            _ if rust.is(java) => {}
            Some(java) => self.add(format_args!(
                "the `{function}` of `{name}` is {rust:?} in Rust, but {java:?} in Java"
            )),
            None => self.add(format_args!(
                "the `{function}` of `{name}` is {rust:?} in Rust, but null in Java"
            )),
        }
    }

    /// Where constants share a key, any of them may be found.
    pub fn look_up<J, K, R, KeyMarker, ResultMarker>(
        &mut self,
        function: &str,
        find: impl Fn(K) -> R,
        rows: &[(E, Option<J>)],
    ) where
        J: Copy + Debug + PartialEq,
        K: Parameter<J, KeyMarker>,
        R: Found<E, ResultMarker>,
    {
        for (variant, java) in rows {
            let Some(key) = *java else { continue };
            let name = self.name_of(variant);
            match K::from_java(key).and_then(|key| find(key).into_option()) {
                None => self.add(format_args!(
                    "for {key:?}, `{function}` finds nothing, but Java has `{name}`"
                )),
                Some(found)
                    if rows.iter().any(|row| {
                        row.1 == *java && discriminant(&row.0) == discriminant(&found)
                    }) => {}
                Some(found) => {
                    let found = self.name_of(&found);
                    self.add(format_args!(
                        "for {key:?}, `{function}` finds `{found}`, but Java has `{name}`"
                    ));
                }
            }
        }
    }

    fn add(&mut self, difference: fmt::Arguments<'_>) {
        self.has_differences = true;
        if let Some(out) = &mut self.out {
            // The test fails anyway.
            _ = write!(out, "\n  changed: {difference}");
        }
    }
}

pub fn takes_key<K, R>(_find: &impl Fn(K) -> R) {}

pub fn takes_key_like<A: Returned<i64, Marker>, Marker, R>(
    _find: &impl Fn(A::Key) -> R,
    _answer: &A,
) {
}

pub mod stand_in {
    pub struct _Checks;
}

#[diagnostic::on_unimplemented(
    message = "the test of this enum's functions can't run inside a function",
    label = "move the enum to the level of a module"
)]
pub trait Reachable<Checks> {}

impl<Checks> Reachable<Checks> for Checks {}

pub fn is_reachable<Found: Reachable<Checks>, Checks>() {}
