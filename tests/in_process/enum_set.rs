//! `EnumSet`, against `BTreeSet`.

use std::collections::BTreeSet;
use std::fmt::Debug;
use std::hash::{BuildHasher, RandomState};

use crate::both_ends::assert_same_from_both_ends;
use crate::sized::{Of0, Of8, Of9, Of16, Of17, Of32, Of33, Of64, Of65, Of128, Of129, Of900};
use fastrand::Rng;
use java_enum::{EnumSet, JavaEnum, enum_set};

fn arbitrary<E: JavaEnum + Ord>(rng: &mut Rng) -> (EnumSet<E>, BTreeSet<E>) {
    let percent = [0, 1, 10, 50, 99, 100][rng.usize(..6)];
    let model: BTreeSet<E> =
        E::values().iter().copied().filter(|_| rng.u8(..100) < percent).collect();
    (model.iter().copied().collect(), model)
}

#[track_caller]
fn assert_same<E: JavaEnum + Debug + Ord>(set: EnumSet<E>, model: &BTreeSet<E>) {
    assert!(set.iter().eq(model.iter().copied()), "{set:?} is not {model:?}");
    assert_eq!((set.len(), set.is_empty()), (model.len(), model.is_empty()));
    assert_eq!((set.first(), set.last()), (model.first().copied(), model.last().copied()));
}

#[test]
fn changes_match_the_model() {
    fn check<E: JavaEnum + Debug + Ord>() {
        let mut rng = Rng::with_seed(1);
        for _ in 0..30 {
            let (mut set, mut model) = arbitrary::<E>(&mut rng);
            for _ in 0..50 {
                let Some(&constant) = rng.choice(E::values()) else {
                    break;
                };
                match rng.u8(..3) {
                    0 => assert_eq!(set.insert(constant), model.insert(constant)),
                    1 => assert_eq!(set.remove(constant), model.remove(&constant)),
                    _ => assert_eq!(set.contains(constant), model.contains(&constant)),
                }
            }
            assert_eq!(format!("{set:?}"), format!("{model:?}"));
            assert_same_from_both_ends(set.into_iter(), model.iter().copied(), &mut rng);

            let (mut ours, mut theirs) = (rng.clone(), rng.clone());
            set.retain(|_| ours.bool());
            model.retain(|_| theirs.bool());
            assert_same(set, &model);
            set.extend(E::values().last());
            model.extend(E::values().last());
            assert_same(set, &model);
            set.clear();
            assert_same(set, &BTreeSet::new());
        }
    }
    for_each_size!(check);
}

#[test]
fn algebra_matches_the_model() {
    fn check<E: JavaEnum + Debug + Ord>() {
        let (mut rng, hasher) = (Rng::with_seed(2), RandomState::new());
        let everything: BTreeSet<E> = E::values().iter().copied().collect();
        assert_same(EnumSet::all(), &everything);
        for _ in 0..30 {
            let ((a, left), (b, right)) = (arbitrary::<E>(&mut rng), arbitrary::<E>(&mut rng));
            let mut assigned = [a; 4];
            assigned[0] |= b;
            assigned[1] &= b;
            assigned[2] ^= b;
            assigned[3] -= b;
            assert_eq!(assigned, [a | b, a & b, a ^ b, a - b]);
            for (set, model) in assigned.into_iter().zip([
                &left | &right,
                &left & &right,
                &left ^ &right,
                &left - &right,
            ]) {
                assert_same(set, &model);
            }
            assert_same(!a, &(&everything - &left));
            assert_eq!(a.is_subset(&b), left.is_subset(&right));
            assert_eq!(a.is_superset(&b), left.is_superset(&right));
            assert_eq!(a.is_disjoint(&b), left.is_disjoint(&right));
            assert_eq!(a == b, left == right);
            assert_eq!(hasher.hash_one(a) == hasher.hash_one(b), left == right);

            if let (Some(&one), Some(&other)) = (rng.choice(E::values()), rng.choice(E::values())) {
                let (from, to) = (one.min(other), one.max(other));
                assert_same(
                    EnumSet::range(from, to),
                    &everything.range(from..=to).copied().collect(),
                );
            }
        }
    }
    for_each_size!(check);
}

#[test]
fn words_hold_a_bit_for_each_ordinal_and_no_other() {
    fn check<E: JavaEnum + Debug + Ord>() {
        let (mut rng, count) = (Rng::with_seed(3), E::values().len());
        for _ in 0..20 {
            let (set, model) = arbitrary::<E>(&mut rng);
            let mut words = vec![0_u64; count.div_ceil(64)];
            model.iter().for_each(|constant| {
                words[constant.ordinal() / 64] |= 1 << (constant.ordinal() % 64)
            });
            assert_same_from_both_ends(set.words(), words.iter().copied(), &mut rng);

            words.extend([0; 3]);
            assert_eq!(EnumSet::from_words(&words), Some(set));
            for stray in [count, count + 1, count + 64, count + 128] {
                let mut words = words.clone();
                words[stray / 64] |= 1 << (stray % 64);
                assert_eq!(EnumSet::<E>::from_words(&words), None);
            }
            while words.last() == Some(&0) {
                words.pop();
            }
            assert_eq!(EnumSet::from_words(&words), Some(set));
        }
    }
    for_each_size!(check);
}

#[test]
fn a_set_is_as_small_as_promised() {
    macro_rules! sizes {
        ($($name:ty)*) => { [$(size_of::<EnumSet<$name>>()),*] };
    }
    assert_eq!(sizes!(Of0 Of8 Of9 Of16 Of17 Of32 Of33), [1, 1, 2, 2, 4, 4, 8]);
    assert_eq!(sizes!(Of64 Of65 Of128 Of129 Of900), [8, 16, 16, 24, 120]);
}

#[test]
fn the_macro_works_in_a_const_and_evaluates_each_argument_once() {
    const ENDS: EnumSet<Of129> = enum_set![Of129::V128, Of129::V0, Of129::V64, Of129::V0,];
    const NOTHING: EnumSet<Of0> = enum_set![];
    assert_eq!(ENDS, EnumSet::from([Of129::V0, Of129::V64, Of129::V128]));
    assert_eq!(NOTHING, EnumSet::default());

    let mut constants = Of9::values().iter().copied();
    assert_eq!(enum_set![constants.next().unwrap()], EnumSet::from([Of9::V0]));
    assert_eq!(constants.len(), 8);
}

#[test]
fn order_ignores_discriminants() {
    #[derive(Clone, Copy, JavaEnum)]
    #[repr(u32)]
    enum Color {
        Green = 0xff00_ff00,
        Black = 0,
    }
    assert_eq!(enum_set![Color::Black, Color::Green].to_string(), "[Green, Black]");
    assert_eq!(size_of::<EnumSet<Color>>(), 1);
}

#[test]
fn a_set_can_cross_threads_in_generic_code() {
    fn len_elsewhere<E: JavaEnum>(set: EnumSet<E>) -> usize {
        std::thread::spawn(move || set.len()).join().unwrap()
    }
    assert_eq!(len_elsewhere(EnumSet::<Of65>::all()), 65);
}

#[test]
fn order_and_popping_match_the_model() {
    fn check<E: JavaEnum + Debug + Ord>() {
        let mut rng = Rng::with_seed(9);
        for _ in 0..50 {
            let [(mut set, mut model), (other, other_model)] =
                [(); 2].map(|()| arbitrary::<E>(&mut rng));
            assert_eq!(
                (set.cmp(&other), set < other),
                (model.cmp(&other_model), model < other_model)
            );
            assert_eq!((set.pop_first(), set.pop_last()), (model.pop_first(), model.pop_last()));
            assert_same(set, &model);
            assert_same(model.iter().collect(), &model);
        }
    }
    for_each_size!(check);
}

#[test]
fn the_macro_spreads_sets_anywhere() {
    use Of129::*;
    const LOW: EnumSet<Of129> = enum_set![V0, V1];
    const ALL: EnumSet<Of129> =
        enum_set![V128, ..LOW, Of129::values()[64], ..enum_set![V2], Of129::V3,];
    assert_same(ALL, &BTreeSet::from([V0, V1, V2, V3, V64, V128]));
    assert_eq!((enum_set![..LOW], enum_set![..!LOW, ..LOW]), (LOW, EnumSet::all()));
    assert_eq!(enum_set![V0, "V1".parse().unwrap()], LOW);
}

#[test]
fn the_macro_takes_a_long_list() {
    macro_rules! doubled {
        ([] $($constant:tt)*) => { enum_set![$($constant)*] };
        ([$_:tt $($rounds:tt)*] $($constant:tt)*) => { doubled!([$($rounds)*] $($constant)* $($constant)*) };
    }
    assert_eq!(doubled!([1 2 3 4 5 6 7 8] Of9::V0, Of9::V8,).len(), 2);
}
