//! Explains how two lists of distinct names differ, in as few findings as it can.

use std::collections::{HashMap, HashSet};

use crate::sides::Sides;

/// What happened to a constant, seen from Rust: Java is the source of truth.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Change {
    Added,
    Removed,
    Renamed,
    Moved,
}

/// A side that lacks the constant has the ordinal at which it would be inserted.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Difference {
    pub change: Change,
    pub rust: usize,
    pub java: usize,
}

/// The differences, in the order of the Rust variants.
pub(crate) fn of(sides: &Sides<'_>) -> Vec<Difference> {
    let shared = sides.model.constants.iter().filter(|constant| !constant.is_local);
    let rust: Vec<&str> = shared.map(|constant| constant.name.value.as_str()).collect();
    let java: Vec<&str> =
        sides.java.constants.iter().map(|constant| constant.name.as_str()).collect();
    differences(&rust, &java)
}

fn differences(rust: &[&str], java: &[&str]) -> Vec<Difference> {
    let java_ordinals: HashMap<&str, usize> = java.iter().copied().zip(0..).collect();
    let rust_names: HashSet<&str> = rust.iter().copied().collect();
    let shared: Vec<(usize, usize)> = rust
        .iter()
        .enumerate()
        .filter_map(|(ordinal, name)| Some((ordinal, *java_ordinals.get(name)?)))
        .collect();

    // The most constants that kept their order stand still, and the differences lie between them.
    let mut found = Vec::new();
    let (mut rust_start, mut java_start) = (0, 0);
    for (rust_end, java_end) in
        longest_ascending(&shared).into_iter().chain([(rust.len(), java.len())])
    {
        let mut report = |change, rust, java| found.push(Difference { change, rust, java });
        let added: Vec<usize> =
            (java_start..java_end).filter(|&ordinal| !rust_names.contains(java[ordinal])).collect();
        let mut removed = Vec::new();
        for (ordinal, name) in (rust_start..).zip(&rust[rust_start..rust_end]) {
            match java_ordinals.get(name) {
                Some(&java) => report(Change::Moved, ordinal, java),
                None => removed.push(ordinal),
            }
        }
        if added.len() == removed.len() {
            removed
                .into_iter()
                .zip(added)
                .for_each(|(rust, java)| report(Change::Renamed, rust, java));
        } else {
            removed.into_iter().for_each(|rust| report(Change::Removed, rust, java_start));
            added.into_iter().for_each(|java| report(Change::Added, rust_start, java));
        }
        (rust_start, java_start) = (rust_end + 1, java_end + 1);
    }
    found.sort_by_key(|difference| difference.rust);
    found
}

/// A longest subsequence of `pairs` in which the second items ascend.
fn longest_ascending(pairs: &[(usize, usize)]) -> Vec<(usize, usize)> {
    // `tails[n]` is the pair with the least second item that ends a subsequence of n + 1.
    let mut tails: Vec<usize> = Vec::new();
    let mut predecessors = Vec::with_capacity(pairs.len());
    for (index, &(_, value)) in pairs.iter().enumerate() {
        let len = tails.partition_point(|&tail| pairs[tail].1 < value);
        predecessors.push(tails[..len].last().copied());
        match tails.get_mut(len) {
            Some(tail) => *tail = index,
            None => tails.push(index),
        }
    }
    let backwards = std::iter::successors(tails.last().copied(), |&index| predecessors[index]);
    let mut subsequence: Vec<_> = backwards.map(|index| pairs[index]).collect();
    subsequence.reverse();
    subsequence
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::Change::{self, Added, Moved, Removed, Renamed};
    use super::{Difference, differences};

    fn changes(rust: &str, java: &str) -> Vec<(Change, usize, usize)> {
        let [rust, java] = [rust, java].map(|names| names.split_whitespace().collect::<Vec<_>>());
        differences(&rust, &java)
            .into_iter()
            .map(|found| (found.change, found.rust, found.java))
            .collect()
    }

    #[test]
    fn one_edit_is_one_finding() {
        assert_eq!(changes("A B C D", "A B C D"), []);
        assert_eq!(changes("A B C D", "A X B C D"), [(Added, 1, 1)]);
        assert_eq!(changes("A B C D", "A B D"), [(Removed, 2, 2)]);
        assert_eq!(changes("A B C D", "A X C D"), [(Renamed, 1, 1)]);
        assert_eq!(changes("A B C D", "B C D A"), [(Moved, 0, 3)]);
        assert_eq!(changes("A B C D", "D A B C"), [(Moved, 3, 0)]);
    }

    #[test]
    fn applying_the_findings_gives_javas_list() {
        let mut rng = Rng::with_seed(1);
        for _ in 0..2000 {
            let [rust, java] = [(); 2].map(|()| {
                let mut names = vec!["A", "B", "C", "D", "E", "F", "G"];
                rng.shuffle(&mut names);
                names.split_off(rng.usize(..=7))
            });
            let mut found = differences(&rust, &java);
            let mut patched = rust.clone();
            for Difference { rust, .. } in found.iter().rev().filter(|found| found.change != Added)
            {
                patched.remove(*rust);
            }
            found.sort_by_key(|found| found.java);
            for Difference { java: ordinal, .. } in
                found.iter().filter(|found| found.change != Removed)
            {
                patched.insert(*ordinal, java[*ordinal]);
            }
            assert_eq!(patched, java, "{rust:?}");
        }
    }
}
