//! From a name to a constant.

use std::path::Path;

use java_enum::JavaEnum;
use java_enum_benches::{OURS, Results, inputs, score};
use rustc_hash::FxHashMap;

fn main() -> std::io::Result<()> {
    let mut results = Results::from_args();

    macro_rules! sample {
        ($label:literal: $($variant:ident $name:tt $code:tt)*) => {{
            #[derive(Clone, Copy, JavaEnum)]
            enum Ours { $(#[java(name = $name)] $variant),* }

            #[derive(Clone, Copy, strum::EnumString)]
            enum Match { $(#[strum(serialize = $name)] $variant),* }

            #[derive(Clone, Copy, strum::EnumString)]
            #[strum(use_phf)]
            enum Phf { $(#[strum(serialize = $name)] $variant),* }

            #[inline]
            fn hashify_map(name: &str) -> Option<Match> {
                hashify::map!(name.as_bytes(), Match, $($name => Match::$variant),*).copied()
            }

            #[inline]
            fn hashify_fnc_map(name: &str) -> Option<Match> {
                hashify::fnc_map!(name.as_bytes(), $($name => Some(Match::$variant),)* _ => None)
            }

            let names = [$($name),*];
            let hash_map = FxHashMap::from_iter([$(($name, Match::$variant)),*]);
            let workloads = [
                ("hits", inputs::hits(&names)),
                ("near misses", inputs::near_misses(&names)),
                ("one name repeated", inputs::hits(&[names[names.len() / 2]])),
            ];
            for (task, inputs) in &workloads {
                results
                    .race(task, $label)
                    .enter(OURS, inputs, |name| score!(Ours::value_of(name).ok()))
                    .enter("strum match", inputs, |name| score!(name.parse::<Match>().ok()))
                    .enter("strum phf", inputs, |name| score!(name.parse::<Phf>().ok()))
                    .enter("hashify map", inputs, |name| score!(hashify_map(name)))
                    .enter("hashify fnc_map", inputs, |name| score!(hashify_fnc_map(name)))
                    .enter("FxHashMap", inputs, |name| score!(hash_map.get(name).copied()));
            }

            let misses = &workloads[1].1;
            results
                .race("near misses, error kept", $label)
                .enter(OURS, misses, |name| kept(Ours::value_of(name)))
                .enter("hashify map", misses, |name| kept(hashify_map(name).ok_or(())));
        }};
    }

    include!(concat!(env!("OUT_DIR"), "/names.rs"));
    results.print();
    results.draw("hits", &Path::new(env!("CARGO_TARGET_TMPDIR")).join("value_of.svg"))
}

/// Makes the compiler build the whole result.
fn kept<T, E>(result: Result<T, E>) -> usize {
    std::hint::black_box(&result).is_ok().into()
}
