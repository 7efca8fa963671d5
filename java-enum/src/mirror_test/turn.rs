//! Lets one test run at a time, since each replaces the panic hook, which all threads share.

use core::sync::atomic::{AtomicBool, Ordering};

static IS_TAKEN: AtomicBool = AtomicBool::new(false);

/// The next test goes on when this is dropped.
pub struct Turn(());

impl Turn {
    pub fn wait(yield_now: fn()) -> Self {
        while IS_TAKEN.swap(true, Ordering::Acquire) {
            yield_now();
        }
        Self(())
    }
}

impl Drop for Turn {
    fn drop(&mut self) {
        IS_TAKEN.store(false, Ordering::Release);
    }
}
