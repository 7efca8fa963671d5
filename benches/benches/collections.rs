//! `EnumSet` beside enumset, and `EnumMap` beside enum-map holding `Option`s.

use std::hint::black_box;

use java_enum::{EnumMap, EnumSet, JavaEnum};
use java_enum_benches::inputs::{self, COUNT};
use java_enum_benches::{OURS, Results};

/// How many sets or maps the whole-collection tasks go through.
const COLLECTIONS: usize = 4096;

/// Lists of constants, each with about a third of them.
fn subsets<T: Copy>(all: &[T]) -> Vec<Vec<T>> {
    let mut rng = fastrand::Rng::with_seed(3);
    (0..COLLECTIONS)
        .map(|_| all.iter().copied().filter(|_| rng.u8(..3) == 0).collect())
        .collect()
}

/// Runs `step` on each input with a collection that starts out empty.
fn filling<C: Default, T: Copy>(inputs: &[T], step: impl Fn(&mut C, T) -> usize) -> usize {
    let mut collection = C::default();
    let sum = black_box(inputs)
        .iter()
        .map(|&input| step(&mut collection, input))
        .sum();
    black_box(&collection);
    sum
}

fn main() {
    let mut results = Results::from_args();

    macro_rules! sample {
        ($label:literal: $($variant:ident $name:tt $ordinal:tt $code:tt)*) => {{
            #[derive(JavaEnum, enumset::EnumSetType, enum_map::Enum)]
            enum Key { $($variant),* }
            type PeerSet = enumset::EnumSet<Key>;
            type PeerMap = enum_map::EnumMap<Key, Option<u32>>;

            let (keys, subsets) = (&inputs::shuffled(Key::values()), subsets(Key::values()));
            let sets: Vec<EnumSet<Key>> = subsets.iter().map(|keys| keys.iter().copied().collect()).collect();
            let peer_sets: Vec<PeerSet> = subsets.iter().map(|keys| keys.iter().copied().collect()).collect();
            let maps: Vec<EnumMap<Key, u32>> = sets.iter().map(|set| set.iter().map(|key| (key, 1)).collect()).collect();
            let peer_maps: Vec<PeerMap> = maps.iter().map(|map| PeerMap::from_fn(|key| map.get(key).copied())).collect();

            results
                .race("set insert", $label)
                .enter_batch(OURS, COUNT, &mut || filling(keys, |set: &mut EnumSet<Key>, key| set.insert(key).into()))
                .enter_batch("enumset", COUNT, &mut || filling(keys, |set: &mut PeerSet, key| set.insert(key).into()));
            let (set, peer_set) = black_box((sets[0], peer_sets[0]));
            results
                .race("set contains", $label)
                .enter(OURS, keys, move |&key| set.contains(key).into())
                .enter("enumset", keys, move |&key| peer_set.contains(key).into());
            results
                .race("set union", $label)
                .enter(OURS, &sets, move |&other| (set | other).len())
                .enter("enumset", &peer_sets, move |&other| (peer_set | other).len());
            results
                .race("set iterate", $label)
                .enter(OURS, &sets, |set| checksum(set.iter().map(Key::ordinal)))
                .enter("enumset", &peer_sets, |set| checksum(set.iter().map(Key::ordinal)));

            results
                .race("map insert", $label)
                .enter_batch(OURS, COUNT, &mut || filling(keys, |map: &mut EnumMap<Key, u32>, key| map.insert(key, 1).is_some().into()))
                .enter_batch("enum-map", COUNT, &mut || filling(keys, |map: &mut PeerMap, key| map[key].replace(1).is_some().into()));
            let (map, peer_map) = (&maps[0], &peer_maps[0]);
            results
                .race("map get", $label)
                .enter(OURS, keys, move |&key| map.get(key).copied().unwrap_or(0) as usize)
                .enter("enum-map", keys, move |&key| peer_map[key].unwrap_or(0) as usize);
            let weight = |key: Key, value: &u32| key.ordinal() + *value as usize;
            results
                .race("map iterate", $label)
                .enter(OURS, &maps, |map| checksum(map.iter().map(|(key, value)| weight(key, value))))
                .enter("enum-map", &peer_maps, |map| checksum(map.iter().filter_map(|(key, value)| Some(weight(key, value.as_ref()?)))));

            println!(
                "{}: a set is {} bytes (enumset: {}), and a map of u32 is {} (enum-map: {})",
                $label,
                size_of::<EnumSet<Key>>(),
                size_of::<PeerSet>(),
                size_of::<EnumMap<Key, u32>>(),
                size_of::<PeerMap>(),
            );
        }};
    }

    include!(concat!(env!("OUT_DIR"), "/collections.rs"));
    results.print();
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
