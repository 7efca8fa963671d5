//! The names of real Java enums.

/// A Java enum's class and constants.
#[derive(Clone)]
pub struct RealEnum {
    /// The binary name.
    pub class: &'static str,
    /// The constants, in order.
    pub names: Vec<&'static str>,
}

impl RealEnum {
    /// Enums of each size, smallest first.
    pub fn timed() -> Vec<Self> {
        Self::parse(include_str!("../data/timed.txt"))
    }

    /// 300 enums of the usual size.
    pub fn small() -> Vec<Self> {
        Self::parse(include_str!("../data/small.txt"))
    }

    /// Every seventh of the small enums that have three constants or more, and the large ones.
    pub fn of_every_size() -> Vec<Self> {
        let small = Self::small().into_iter().filter(|real| real.names.len() >= 3).step_by(7);
        let large = Self::timed().into_iter().filter(|real| real.names.len() > 16);
        small.chain(large).collect()
    }

    /// The name without its package and outer classes.
    pub fn simple_name(&self) -> &'static str {
        self.class.rsplit(['.', '$']).next().unwrap_or(self.class)
    }

    fn parse(text: &'static str) -> Vec<Self> {
        let lines = text.lines().filter(|line| !line.starts_with('#'));
        let split = lines.filter_map(|line| line.split_once(' '));
        split.map(|(class, names)| Self { class, names: names.split(' ').collect() }).collect()
    }
}
