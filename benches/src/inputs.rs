//! Seeded inputs, too many for a branch predictor to learn.

use fastrand::Rng;

/// How many inputs a benchmark goes through.
pub const COUNT: usize = 65_536;

/// Items picked at random.
pub fn shuffled<T: Clone>(items: &[T]) -> Vec<T> {
    let mut rng = Rng::with_seed(1);
    (0..COUNT).map(|_| items[rng.usize(..items.len())].clone()).collect()
}

/// Names picked at random, as slices of one buffer, which is how a parser meets them.
pub fn hits(names: &[&str]) -> Vec<&'static str> {
    in_one_buffer(&shuffled(names))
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

fn in_one_buffer(texts: &[impl AsRef<str>]) -> Vec<&'static str> {
    let lines: Vec<&str> = texts.iter().map(AsRef::as_ref).collect();
    lines.join("\n").leak().lines().collect()
}
