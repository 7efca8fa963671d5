//! What the benchmarks share. `docs/performance.md` has the commands and the results.

mod chart;
mod data;
pub mod inputs;
mod race;
mod report;
mod row;
mod scratch;

pub use data::RealEnum;
pub use race::{OURS, PASSES, Race, Results};
pub use scratch::{Scratch, Usage, baseline, measure, workspace};

/// An `Option` of a constant as a number, for the checksum.
#[macro_export]
macro_rules! score {
    ($found:expr) => {
        $found.map_or(0, |constant| constant as usize + 1)
    };
}
