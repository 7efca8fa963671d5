//! A bar for work that turns out to be long. It draws only on a terminal.

use std::sync::Once;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};

/// Shorter work shows no bar.
const PATIENCE: Duration = Duration::from_millis(300);

/// The bar is cleared when this is dropped.
pub(crate) struct Progress {
    bar: ProgressBar,
    shown: Once,
}

impl Progress {
    pub(crate) fn of_bytes(total: u64) -> Self {
        Self::new(total, "Reading [{bar:40}] {bytes} of {total_bytes}")
    }

    pub(crate) fn of_enums(verb: &str, total: usize) -> Self {
        Self::new(total as u64, &format!("{verb} [{{bar:40}}] {{pos}} of {{len}} enums"))
    }

    fn new(total: u64, template: &str) -> Self {
        let bar = ProgressBar::with_draw_target(Some(total), ProgressDrawTarget::hidden());
        let style = ProgressStyle::with_template(template).expect("the template is valid");
        let bar = bar.with_style(style.progress_chars("=> ")).with_finish(ProgressFinish::AndClear);
        Self { bar, shown: Once::new() }
    }

    pub(crate) fn advance(&self, amount: u64) {
        self.bar.inc(amount);
        if !self.shown.is_completed() && self.bar.elapsed() > PATIENCE {
            self.shown.call_once(|| self.bar.set_draw_target(ProgressDrawTarget::stderr()));
        }
    }
}
