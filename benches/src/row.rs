//! The result of one race.

pub(crate) struct Row {
    pub(crate) task: &'static str,
    pub(crate) sample: &'static str,
    /// Each contender's best time for one input, in nanoseconds.
    pub(crate) times: Vec<(&'static str, f64)>,
}
