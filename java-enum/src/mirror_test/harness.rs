//! What the test needs of `std`, which only the `#[test]` function itself may name.

use core::fmt::{self, Write};

use super::types::Defaults;
use super::{Test, Variant};

/// Makes a call, and returns even if that panics.
type Catch = fn(&mut dyn FnMut());

pub struct Harness<'a> {
    /// It gets a line for each difference.
    pub differences: &'a mut dyn Write,
    /// It gets the lines that follow those.
    pub help: &'a mut dyn Write,
    pub catch: Catch,
    /// It prints nothing of the panic. A decoder may panic for a thousand keys, and be right.
    pub catch_quietly: Catch,
}

/// The body of the `#[test]` function.
#[doc(hidden)]
#[macro_export]
macro_rules! __java_enum_run_test {
    ($heading:expr, $checks:expr) => {
        extern crate std;
        std::thread_local! {
            static __IS_QUIET: std::cell::Cell<std::primitive::bool> =
                const { std::cell::Cell::new(false) };
        }
        fn __catch(__call: &mut dyn std::ops::FnMut()) {
            _ = std::panic::catch_unwind(std::panic::AssertUnwindSafe(__call));
        }

        let __turn = $crate::__private::mirror_test::Turn::wait(std::thread::yield_now);
        let __hook = std::panic::take_hook();
        std::panic::set_hook(std::boxed::Box::new(move |__panic| {
            if !__IS_QUIET.get() {
                __hook(__panic);
            }
        }));
        let mut __differences = std::string::String::new();
        let mut __help = std::string::String::new();
        $checks($crate::__private::mirror_test::Harness {
            differences: &mut __differences,
            help: &mut __help,
            catch: __catch,
            catch_quietly: |__call| {
                __IS_QUIET.set(true);
                __catch(__call);
                __IS_QUIET.set(false);
            },
        });
        std::mem::drop(__turn);
        std::assert!(__differences.is_empty(), "{}{}{}", $heading, __differences, __help);
    };
}

impl<'a> Harness<'a> {
    pub fn test<E>(
        self,
        variants: &'a [Variant],
        position_of: fn(&E) -> usize,
        example: fn(usize, Defaults) -> Option<E>,
    ) -> Test<'a, E> {
        Test { harness: self, variants, position_of, example }
    }

    pub(super) fn add(&mut self, difference: fmt::Arguments<'_>) {
        self.append(format_args!("\n  changed: {difference}"));
    }

    pub(super) fn add_help(&mut self, help: fmt::Arguments<'_>) {
        _ = write!(self.help, "\nhelp: {help}");
    }

    pub(super) fn append(&mut self, text: fmt::Arguments<'_>) {
        // It writes to a `String`.
        _ = self.differences.write_fmt(text);
    }
}

/// `None` if it panics.
pub(super) fn catching<T>(catch: Catch, call: impl FnOnce() -> T) -> Option<T> {
    let mut call = Some(call);
    let mut result = None;
    catch(&mut || result = call.take().map(|call| call()));
    result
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
