use fastrand::Rng;

use super::super::compare::Change::{self, Added, Moved, Removed, Renamed};
use super::super::compare::{Difference, differences};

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
        for Difference { rust, .. } in found.iter().rev().filter(|found| found.change != Added) {
            patched.remove(*rust);
        }
        found.sort_by_key(|found| found.java);
        for Difference { java: ordinal, .. } in found.iter().filter(|found| found.change != Removed)
        {
            patched.insert(*ordinal, java[*ordinal]);
        }
        assert_eq!(patched, java, "{rust:?}");
    }
}
