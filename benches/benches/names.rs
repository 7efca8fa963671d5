//! From a name to a constant, on many real enums. `BY_ENUM=1` also prints each one's figures.

use std::env;
use std::path::Path;

use java_enum::JavaEnum;
use java_enum_benches::{OURS, Results, inputs, score};
use rustc_hash::FxHashMap;

const STRUM: &str = "strum";

fn main() -> std::io::Result<()> {
    let mut results = Results::default();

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
            let workloads = workloads(&names);
            for (task, inputs) in &workloads {
                results
                    .race(task, $label)
                    .enter(OURS, inputs, |name| score!(Ours::value_of(name).ok()))
                    .enter(STRUM, inputs, |name| score!(name.parse::<Match>().ok()))
                    .enter("strum phf", inputs, |name| score!(name.parse::<Phf>().ok()))
                    .enter("hashify map", inputs, |name| score!(hashify_map(name)))
                    .enter("hashify fnc_map", inputs, |name| score!(hashify_fnc_map(name)))
                    .enter("FxHashMap", inputs, |name| score!(hash_map.get(name).copied()));
            }

            let [.., (_, misses)] = &workloads;
            results
                .race("Near misses, error kept", $label)
                .enter(OURS, misses, |name| kept(Ours::value_of(name)))
                .enter(STRUM, misses, |name| kept(name.parse::<Match>()))
                .enter("strum phf", misses, |name| kept(name.parse::<Phf>()))
                .enter("hashify map", misses, |name| kept(hashify_map(name).ok_or(())));
        }};
    }

    include!(concat!(env!("OUT_DIR"), "/names.rs"));
    if env::var_os("BY_ENUM").is_some() {
        results.print_each();
    }
    let chart = Path::new(env!("CARGO_TARGET_TMPDIR")).join("value_of.svg");
    results.draw_means("value_of", &chart)?;
    results.print_means(STRUM);
    Ok(())
}

fn workloads(names: &[&str]) -> [(&'static str, Vec<&'static str>); 4] {
    [
        ("Shuffled names", inputs::in_one_buffer(&inputs::shuffled(names))),
        ("90% one name", inputs::in_one_buffer(&inputs::skewed(names, 90))),
        ("One name", inputs::in_one_buffer(&inputs::skewed(names, 100))),
        ("Near misses", inputs::near_misses(names)),
    ]
}

/// Makes the compiler build the whole result.
fn kept<T, E>(result: Result<T, E>) -> usize {
    std::hint::black_box(&result).is_ok().into()
}
