//! Explains how two lists of distinct names differ, in as few findings as it can.

use crate::diff::{Change, Difference};
use crate::sides::Sides;

/// The differences, in the order of the Rust variants.
pub(crate) fn of(sides: &Sides<'_>) -> Vec<Difference> {
    let mut variants = Vec::from_iter(sides.java_ordinals.iter().copied().enumerate());
    variants.retain(|&(rust, _)| !sides.model.constants[rust].is_local);
    if sides.mirror.ignores_order {
        variants.retain(|(_, java)| java.is_none());
    }
    differences(&variants, &Vec::from_iter(sides.added()))
}

/// `variants` has each variant's ordinals in Rust and in Java. `added` has the ordinals of the
/// constants that only Java has.
fn differences(mut variants: &[(usize, Option<usize>)], mut added: &[usize]) -> Vec<Difference> {
    let shared: Vec<(usize, usize)> =
        variants.iter().filter_map(|&(rust, java)| Some((rust, java?))).collect();
    let mut found = Vec::new();

    // The longest run of constants that kept their order counts as not having moved. The
    // differences lie in the gaps between those, and after the last.
    let mut unmoved = longest_ascending(&shared);
    unmoved.push((usize::MAX, usize::MAX));

    let mut rust_start = 0;
    for (rust_end, java_end) in unmoved {
        let between;
        (between, variants) =
            variants.split_at(variants.partition_point(|&(rust, _)| rust <= rust_end));
        let gained;
        (gained, added) = added.split_at(added.partition_point(|&java| java < java_end));

        let mut lost = Vec::new();
        for &(rust, java) in between {
            match java {
                Some(_) if rust == rust_end => {}
                Some(java) => found.push(Difference { change: Change::Moved, rust, java }),
                None => lost.push(rust),
            }
        }

        // Where a gap lost as many constants as it gained, they look renamed.
        if lost.len() == gained.len() {
            for (&rust, &java) in lost.iter().zip(gained) {
                found.push(Difference { change: Change::Renamed, rust, java });
            }
        } else {
            for rust in lost {
                found.push(Difference { change: Change::Removed, rust, java: 0 });
            }
            for &java in gained {
                found.push(Difference { change: Change::Added, rust: rust_start, java });
            }
        }
        rust_start = rust_end.saturating_add(1);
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

    use crate::diff::Change::{self, Added, Moved, Removed, Renamed};
    use crate::diff::Difference;

    fn differences(rust: &[&str], java: &[&str]) -> Vec<Difference> {
        let variants = rust.iter().map(|name| java.iter().position(|other| other == name));
        let added = (0..java.len()).filter(|&ordinal| !rust.contains(&java[ordinal]));
        super::differences(&Vec::from_iter(variants.enumerate()), &Vec::from_iter(added))
    }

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
        assert_eq!(changes("A B C D", "A B D"), [(Removed, 2, 0)]);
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
