//! Seeded inputs, too many for a branch predictor to learn.

use fastrand::Rng;

/// How many inputs a benchmark goes through.
pub const COUNT: usize = 65_536;

/// Items picked at random.
pub fn shuffled<T: Clone>(items: &[T]) -> Vec<T> {
    let mut rng = Rng::with_seed(1);
    (0..COUNT).map(|_| items[rng.usize(..items.len())].clone()).collect()
}

/// Items picked at random, but for `percent` of them, which are all the same.
pub fn skewed<T: Clone>(items: &[T], percent: u8) -> Vec<T> {
    // Not the first, which a `match` may test first.
    let usual = &items[items.len() / 2];
    let mut rng = Rng::with_seed(4);
    let mut inputs = shuffled(items);
    for input in &mut inputs {
        if rng.u8(..100) < percent {
            *input = usual.clone();
        }
    }
    inputs
}

/// Names with one byte changed, so that they are no names.
pub fn near_misses(names: &[&str]) -> Vec<&'static str> {
    let mut rng = Rng::with_seed(2);
    let miss = |name: &str| loop {
        let at = rng.usize(..name.len());
        let changed = format!("{}{}{}", &name[..at], rng.uppercase(), &name[at + 1..]);
        if !names.contains(&changed.as_str()) {
            return changed;
        }
    };
    in_one_buffer(&shuffled(names).into_iter().map(miss).collect::<Vec<_>>())
}

/// The texts as slices of one buffer, which is how a parser meets them.
pub fn in_one_buffer(texts: &[impl AsRef<str>]) -> Vec<&'static str> {
    let lines: Vec<&str> = texts.iter().map(AsRef::as_ref).collect();
    lines.join("\n").leak().lines().collect()
}
