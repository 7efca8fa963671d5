//! `EnumMap`, against `BTreeMap`.

use std::cell::RefCell;
use std::collections::{BTreeMap, btree_map};
use std::fmt::Debug;
use std::hash::{BuildHasher, RandomState};
use std::panic::{self, AssertUnwindSafe};

use crate::both_ends::assert_same_from_both_ends;
use crate::sized::Of9;
use fastrand::Rng;
use java_enum::enum_map::Entry;
use java_enum::{EnumMap, JavaEnum};

fn arbitrary<E: JavaEnum + Ord>(rng: &mut Rng) -> (EnumMap<E, u32>, BTreeMap<E, u32>) {
    let percent = [0, 1, 50, 100][rng.usize(..4)];
    let entry = |&key: &E| (rng.u8(..100) < percent).then(|| (key, rng.u32(..1000)));
    let model: BTreeMap<E, u32> = E::values().iter().filter_map(entry).collect();
    (model.clone().into_iter().collect(), model)
}

fn change_both<E: JavaEnum + Debug + Ord>(
    map: &mut EnumMap<E, u32>,
    model: &mut BTreeMap<E, u32>,
    rng: &mut Rng,
) {
    let Some(&key) = rng.choice(E::values()) else {
        return;
    };
    let value = rng.u32(..1000);
    match rng.u8(..8) {
        0 => assert_eq!(map.insert(key, value), model.insert(key, value)),
        1 => assert_eq!(map.remove(key), model.remove(&key)),
        2 => assert_eq!(map.get(key), model.get(&key)),
        3 => assert_eq!(map.get_mut(key), model.get_mut(&key)),
        4 => assert_eq!(map.contains_key(key), model.contains_key(&key)),
        5 => assert_eq!(map.entry(key).or_default(), model.entry(key).or_default()),
        6 => assert_eq!(
            map.entry(key).and_modify(|old| *old += 1).or_insert(value),
            model.entry(key).and_modify(|old| *old += 1).or_insert(value),
        ),
        _ => match (map.entry(key), model.entry(key)) {
            (Entry::Occupied(mut ours), btree_map::Entry::Occupied(mut theirs)) => {
                assert_eq!(ours.insert(value), theirs.insert(value));
                assert_eq!(ours.remove_entry(), theirs.remove_entry());
            }
            (Entry::Vacant(ours), btree_map::Entry::Vacant(theirs)) => {
                assert_eq!(ours.insert(value), theirs.insert(value));
            }
            (ours, theirs) => panic!("{ours:?} is not {theirs:?}"),
        },
    }
}

#[test]
fn changes_match_the_model() {
    fn check<E: JavaEnum + Debug + Ord>() {
        let (mut rng, hasher) = (Rng::with_seed(1), RandomState::new());
        for _ in 0..20 {
            let (mut map, mut model) = arbitrary::<E>(&mut rng);
            let (map_before, model_before) = (map.clone(), model.clone());
            for _ in 0..rng.usize(..60) {
                change_both(&mut map, &mut model, &mut rng);
            }
            assert_eq!(map == map_before, model == model_before);
            assert_eq!(
                hasher.hash_one(&map) == hasher.hash_one(&map_before),
                model == model_before
            );

            let keep = |value: &mut u32| {
                *value += 1;
                *value < 600
            };
            map.retain(|_, value| keep(value));
            model.retain(|_, value| keep(value));
            assert_eq!(format!("{map:?}"), format!("{model:?}"));
            assert_eq!((map.len(), map.is_empty()), (model.len(), model.is_empty()));
            assert!(map.key_set().iter().eq(model.keys().copied()));
            map.clear();
            assert_eq!(map, EnumMap::default());
        }
    }
    for_each_size!(check);
}

#[test]
fn folding_gives_what_is_left_in_order() {
    fn rest<T>(mut items: impl DoubleEndedIterator<Item = T>) -> Vec<T> {
        items.next();
        items.next_back();
        items.fold(Vec::new(), |mut rest, item| {
            rest.push(item);
            rest
        })
    }

    fn check<E: JavaEnum + Debug + Ord>() {
        let mut rng = Rng::with_seed(7);
        for _ in 0..10 {
            let (mut map, mut model) = arbitrary::<E>(&mut rng);
            assert_eq!(rest(map.keys()), rest(model.keys().copied()));
            assert_eq!(rest(map.values_mut()), rest(model.values_mut()));
            assert_eq!(rest(map.into_iter()), rest(model.into_iter()));
        }
    }
    for_each_size!(check);
}

#[test]
fn iterators_match_the_model() {
    fn check<E: JavaEnum + Debug + Ord>() {
        let rng = &mut Rng::with_seed(2);
        for _ in 0..10 {
            let (mut map, mut model) = arbitrary::<E>(rng);
            assert_eq!(format!("{:?}", map.values()), format!("{:?}", model.values()));
            assert_same_from_both_ends(
                map.iter(),
                model.iter().map(|(&key, value)| (key, value)),
                rng,
            );
            assert_same_from_both_ends(
                map.iter_mut(),
                model.iter_mut().map(|(&key, value)| (key, value)),
                rng,
            );
            assert_same_from_both_ends(map.keys(), model.keys().copied(), rng);
            assert_same_from_both_ends(map.values(), model.values(), rng);
            assert_same_from_both_ends(map.values_mut(), model.values_mut(), rng);
            assert_same_from_both_ends(map.clone().into_values(), model.clone().into_values(), rng);
            assert_same_from_both_ends(map.into_iter(), model.into_iter(), rng);
        }
    }
    for_each_size!(check);
}

#[test]
#[should_panic = "the map has no value for V3"]
fn indexing_names_a_missing_key() {
    let _ = EnumMap::from([(Of9::V0, 1)])[Of9::V3];
}

/// Counts how often each value that it made has been dropped.
#[derive(Default)]
struct Ledger {
    drops: RefCell<Vec<u32>>,
    /// Making this many values panics.
    limit: usize,
}

struct Tracked<'a>(&'a Ledger, usize);

impl Ledger {
    fn make(&self) -> Tracked<'_> {
        let id = self.drops.borrow().len();
        if id == self.limit {
            interrupt();
        }
        self.drops.borrow_mut().push(0);
        Tracked(self, id)
    }
}

impl Clone for Tracked<'_> {
    fn clone(&self) -> Self {
        self.0.make()
    }
}

impl Drop for Tracked<'_> {
    fn drop(&mut self) {
        self.0.drops.borrow_mut()[self.1] += 1;
    }
}

/// Unwinds without printing.
fn interrupt() -> ! {
    panic::resume_unwind(Box::new(()))
}

fn use_every_closure(ledger: &Ledger) {
    let mut map = EnumMap::from_fn(|_: Of9| ledger.make());
    map.insert(Of9::V0, ledger.make());
    map.retain(|key, value| {
        *value = ledger.make();
        key.ordinal() % 2 == 0
    });
    map.entry(Of9::V1).or_insert_with(|| ledger.make());
    map.entry(Of9::V2).and_modify(|value| *value = ledger.make());
    let mut copy = map.clone();
    copy.extend(Of9::values().iter().map(|&key| (key, ledger.make())));
    map.clear();
    let mut half_used = copy.into_iter();
    drop((half_used.next(), half_used.next_back(), ledger.make()));
}

#[test]
fn each_value_is_dropped_once_wherever_a_closure_panics() {
    let mut limit = 0;
    loop {
        let ledger = Ledger { limit, ..Ledger::default() };
        let outcome = panic::catch_unwind(AssertUnwindSafe(|| use_every_closure(&ledger)));
        assert_eq!(ledger.drops.into_inner(), vec![1; limit]);
        if outcome.is_ok() {
            break;
        }
        limit += 1;
    }
    assert!(limit > 30);
}

#[test]
fn a_map_can_be_part_of_a_recursive_type() {
    #[derive(Clone, Debug, Default, PartialEq)]
    struct Node(EnumMap<Of9, Box<Node>>);
    let mut root = Node::default();
    root.0.entry(Of9::V1).or_default().0.entry(Of9::V2).or_default();
    assert_eq!(format!("{root:?}"), "Node({V1: Node({V2: Node({})})})");
}

#[test]
fn the_length_stays_right_once_it_is_counted() {
    let mut rng = Rng::with_seed(9);
    for _ in 0..20 {
        let (map, model) = arbitrary::<crate::sized::Of129>(&mut rng);
        assert!(map.values().enumerate().rev().eq(model.values().enumerate().rev()));
        assert_eq!(map.contains_value(&7), model.values().any(|&value| value == 7));
        assert_same_from_both_ends(map.into_keys(), model.into_keys(), &mut rng);
    }
}

#[test]
fn the_macro_fills_a_static_with_values_that_have_destructors() {
    static LISTS: EnumMap<Of9, Vec<u8>> =
        java_enum::enum_map![Of9::V8 => Vec::new(), Of9::V1 => Vec::new(),];
    let mut lists = LISTS.clone();
    lists[Of9::V8].push(1);
    assert_eq!(lists, EnumMap::from([(Of9::V1, vec![]), (Of9::V8, vec![1])]));
    assert!(panic::catch_unwind(move || lists[Of9::V0].push(1)).is_err());
    assert!(panic::catch_unwind(|| java_enum::enum_map![Of9::V1 => 1, Of9::V1 => 2]).is_err());
}
