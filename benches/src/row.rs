//! The result of one race.

use crate::OURS;

pub(crate) struct Row {
    pub(crate) task: &'static str,
    pub(crate) sample: &'static str,
    /// Each contender's best time for one input, in nanoseconds.
    pub(crate) times: Vec<(&'static str, f64)>,
}

impl Row {
    /// Keeps the shortest time. A busy machine only ever adds to it.
    pub(crate) fn record(&mut self, contender: &'static str, time: f64) {
        match self.times.iter_mut().find(|(earlier, _)| *earlier == contender) {
            Some((_, best)) => *best = best.min(time),
            None => self.times.push((contender, time)),
        }
    }

    pub(crate) fn time_of(&self, contender: &str) -> f64 {
        let entry = self.times.iter().find(|(name, _)| *name == contender);
        entry.expect("the contender was entered").1
    }

    pub(crate) fn peers(&self) -> impl Iterator<Item = &'static str> {
        self.times.iter().map(|&(name, _)| name).filter(|&name| name != OURS)
    }

    /// How many times as fast as `peer` we are.
    pub(crate) fn ratio_to(&self, peer: &str) -> f64 {
        self.time_of(peer) / self.time_of(OURS)
    }

    pub(crate) fn ratio_to_fastest(&self) -> f64 {
        self.peers().map(|peer| self.ratio_to(peer)).fold(f64::INFINITY, f64::min)
    }
}
