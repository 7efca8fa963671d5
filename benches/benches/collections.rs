//! `EnumSet` beside enumset, and `EnumMap` beside enum-map holding `Option`s.

use std::hint::black_box;

use java_enum::{EnumMap, EnumSet, JavaEnum};
use java_enum_benches::inputs::{self, COUNT};
use java_enum_benches::{OURS, Results};

/// How many sets or maps the whole-collection tasks go through.
const COLLECTIONS: usize = 4096;
/// These have no branches to learn, so that few will do.
const FULL_MAPS: usize = 64;
const TOTAL: &str = "enum-map, without `Option`";

/// Lists of constants, each with about a third of them.
fn subsets<T: Copy>(all: &[T]) -> Vec<Vec<T>> {
    let mut rng = fastrand::Rng::with_seed(3);
    (0..COLLECTIONS).map(|_| all.iter().copied().filter(|_| rng.u8(..3) == 0).collect()).collect()
}

fn collected<K: Copy, T, C: FromIterator<T>>(subsets: &[Vec<K>], item: fn(K) -> T) -> Vec<C> {
    subsets.iter().map(|keys| keys.iter().copied().map(item).collect()).collect()
}

/// Runs `step` on each input with a collection that starts out empty, and counts the `true`s.
fn filling<C: Default, T: Copy>(inputs: &[T], step: impl Fn(&mut C, T) -> bool) -> usize {
    let mut collection = C::default();
    let sum =
        black_box(inputs).iter().map(|&input| usize::from(step(&mut collection, input))).sum();
    black_box(&collection);
    sum
}

fn main() {
    let mut results = Results::default();

    macro_rules! sample {
        ($label:literal: $($variant:ident $name:tt $code:tt)*) => {{
            #[derive(JavaEnum, enumset::EnumSetType, enum_map::Enum)]
            enum Key { $($variant),* }
            type PeerSet = enumset::EnumSet<Key>;
            type PeerMap = enum_map::EnumMap<Key, Option<u32>>;

            let (keys, subsets) = (&inputs::shuffled(Key::values()), subsets(Key::values()));
            let sets: Vec<EnumSet<Key>> = collected(&subsets, |key| key);
            let peer_sets: Vec<PeerSet> = collected(&subsets, |key| key);
            let maps: Vec<EnumMap<Key, u32>> = collected(&subsets, |key| (key, 1));
            let peer_maps: Vec<PeerMap> = collected(&subsets, |key| (key, Some(1)));

            results
                .race("Set: insert", $label)
                .enter_batch(OURS, COUNT, &mut || {
                    filling(keys, |set: &mut EnumSet<Key>, key| set.insert(key))
                })
                .enter_batch("enumset", COUNT, &mut || {
                    filling(keys, |set: &mut PeerSet, key| set.insert(key))
                });
            let (set, peer_set) = black_box((sets[0], peer_sets[0]));
            results
                .race("Set: contains", $label)
                .enter(OURS, keys, move |&key| set.contains(key).into())
                .enter("enumset", keys, move |&key| peer_set.contains(key).into());
            results
                .race("Set: union", $label)
                .enter(OURS, &sets, move |&other| (set | other).len())
                .enter("enumset", &peer_sets, move |&other| (peer_set | other).len());
            results
                .race("Set: iterate", $label)
                .enter(OURS, &sets, |set| checksum(set.iter().map(Key::ordinal)))
                .enter("enumset", &peer_sets, |set| checksum(set.iter().map(Key::ordinal)));

            results
                .race("Map: insert", $label)
                .enter_batch(OURS, COUNT, &mut || {
                    filling(keys, |map: &mut EnumMap<Key, u32>, key| map.insert(key, 1).is_some())
                })
                .enter_batch("enum-map", COUNT, &mut || {
                    filling(keys, |map: &mut PeerMap, key| map[key].replace(1).is_some())
                });
            let (map, peer_map) = (&maps[0], &peer_maps[0]);
            results
                .race("Map: get", $label)
                .enter(OURS, keys, move |&key| map.get(key).copied().unwrap_or(0) as usize)
                .enter("enum-map", keys, move |&key| peer_map[key].unwrap_or(0) as usize);
            let weight = |key: Key, value: &u32| key.ordinal() + *value as usize;
            results
                .race("Map: iterate", $label)
                .enter(OURS, &maps, |map| {
                    checksum(map.iter().map(|(key, value)| weight(key, value)))
                })
                .enter("enum-map", &peer_maps, |map| {
                    let present = map.iter().filter_map(|(key, slot)| Some((key, slot.as_ref()?)));
                    checksum(present.map(|(key, value)| weight(key, value)))
                });
            results
                .race("Map: sum the values", $label)
                .enter(OURS, &maps, |map| map.values().sum::<u32>() as usize)
                .enter("enum-map", &peer_maps, |map| map.values().flatten().sum::<u32>() as usize);
            let full_maps = vec![EnumMap::from_fn(|key: Key| key as u32); FULL_MAPS];
            let total_maps = vec![enum_map::EnumMap::from_fn(|key: Key| key as u32); FULL_MAPS];
            results
                .race("Full map: sum the values", $label)
                .enter(OURS, &full_maps, |map| map.values().sum::<u32>() as usize)
                .enter(TOTAL, &total_maps, |map| map.values().sum::<u32>() as usize);
            results
                .race("Full map: the same in a `for` loop", $label)
                .enter(OURS, &full_maps, |map| checksum(map.values().map(|&value| value as usize)))
                .enter(TOTAL, &total_maps, |map| checksum(map.values().map(|&value| value as usize)));
            let numbered = |(number, (_, value)): (usize, (Key, &u32))| number * *value as usize;
            results
                .race("Map: enumerate, backwards", $label)
                .enter(OURS, &maps, |map| map.iter().enumerate().rev().map(numbered).sum())
                .enter("Ours, forwards", &maps, |map| map.iter().enumerate().map(numbered).sum());
        }};
    }

    include!(concat!(env!("OUT_DIR"), "/collections.rs"));
    results.print_each();
}

/// A `for` loop, as users write it, and not the `fold` that `sum` would call.
#[inline]
fn checksum(numbers: impl Iterator<Item = usize>) -> usize {
    let mut sum = 0;
    for number in numbers {
        sum += number;
    }
    sum
}
