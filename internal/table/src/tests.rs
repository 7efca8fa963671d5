extern crate std;

use std::collections::{HashMap, HashSet};
use std::format;
use std::string::String;
use std::vec::Vec;

use fastrand::Rng;

use crate::{Case, MAX_KEYS, OwnedTable, with_words};

/// Letters of both cases, their ASCII neighbours, NUL and two-byte characters.
const ALPHABET: [char; 12] = ['A', 'a', 'Z', 'z', '@', '[', '`', '{', '_', '\0', 'É', 'é'];

fn find(table: &OwnedTable, keys: &[&str], text: &str) -> Option<usize> {
    let table = table.as_table();
    with_words!(table.words(), |WORDS| table.find::<WORDS>(keys, text))
}

fn folded(text: &str, case: Case) -> String {
    match case {
        Case::Exact => text.into(),
        Case::IgnoreAscii => text.to_ascii_lowercase(),
    }
}

fn letter(rng: &mut Rng) -> char {
    ALPHABET[rng.usize(..ALPHABET.len())]
}

fn text(rng: &mut Rng, len: usize) -> String {
    (0..len).map(|_| letter(rng)).collect()
}

/// `key` with one letter changed, dropped or added, or cut to a prefix.
fn near(rng: &mut Rng, key: &str) -> String {
    let mut letters: Vec<char> = key.chars().collect();
    let at = rng.usize(..=letters.len());
    match rng.u8(..4) {
        0 if at < letters.len() => letters[at] = letter(rng),
        1 if at < letters.len() => drop(letters.remove(at)),
        2 => letters.truncate(at),
        _ => letters.insert(at, letter(rng)),
    }
    letters.into_iter().collect()
}

fn assert_acts_as_a_hash_map(keys: &[String], case: Case, seeds: u64, rng: &mut Rng) {
    let mut seen = HashSet::new();
    let keys: Vec<&str> =
        keys.iter().filter(|key| seen.insert(folded(key, case))).map(String::as_str).collect();
    let model: HashMap<String, usize> = keys.iter().map(|key| folded(key, case)).zip(0..).collect();
    let table = OwnedTable::with_seeds(&keys, case, seeds);
    let check = |probe: &str| {
        let expected = model.get(&folded(probe, case)).copied();
        assert_eq!(find(&table, &keys, probe), expected, "{probe:?} in {keys:?}");
    };

    check("");
    check("A");
    (1..70).for_each(|len| check(&"\0".repeat(len)));
    for key in &keys {
        check(key);
        check(&key.to_ascii_uppercase());
        check(&near(rng, key));
        check(&near(rng, key));
    }
}

#[test]
fn arbitrary_keys_are_found_as_a_hash_map_finds_them() {
    for seed in 0..300 {
        let mut rng = Rng::with_seed(seed);
        let count = [0, 1, 2, 4, 9, 30, 48, 49, 170][rng.usize(..9)];
        let shortest = [0, 1, 4, 8][rng.usize(..4)];
        let longest = shortest + [0, 2, 8, 20, 70, 300][rng.usize(..6)];
        let mut keys: Vec<String> = Vec::new();
        while keys.len() < count {
            let len = rng.usize(shortest..=longest);
            keys.push(match keys.last() {
                Some(last) if rng.bool() => near(&mut rng, last),
                _ => text(&mut rng, len),
            });
        }
        let case = [Case::Exact, Case::IgnoreAscii][rng.usize(..2)];
        assert_acts_as_a_hash_map(&keys, case, 16, &mut rng);
    }
}

fn prefixes() -> Vec<String> {
    (1..=300).map(|len| "A".repeat(len)).collect()
}

fn differing_in_one_byte(len: usize) -> Vec<String> {
    (0..len).map(|at| format!("{}B{}", "A".repeat(at), "A".repeat(len - at - 1))).collect()
}

#[test]
fn every_byte_and_the_length_tell_keys_apart() {
    let mut rng = Rng::with_seed(1);
    let one_byte = (0..128).map(|byte| char::from(byte).into()).collect();
    let one_change = (1..=66).chain([300]).map(differing_in_one_byte);
    for keys in one_change.chain([prefixes(), one_byte]) {
        for case in [Case::Exact, Case::IgnoreAscii] {
            assert_acts_as_a_hash_map(&keys, case, 16, &mut rng);
        }
    }
}

#[test]
fn a_search_that_gives_up_still_finds_every_key() {
    assert_acts_as_a_hash_map(&prefixes(), Case::Exact, 0, &mut Rng::with_seed(2));
}

#[test]
fn numbered_keys_get_a_perfect_hash_and_the_same_one_each_time() {
    for count in (1..=130).chain([900, 9000, MAX_KEYS]) {
        let keys: Vec<String> = (0..count).map(|number| format!("CODE_{number:05}")).collect();
        let keys: Vec<&str> = keys.iter().map(String::as_str).collect();
        let table = OwnedTable::new(&keys, Case::Exact);
        assert!(table.as_table().outliers.is_empty(), "{count} keys");
        assert_eq!(find(&table, &keys, keys[count - 1]), Some(count - 1));
        assert_eq!(table, OwnedTable::new(&keys, Case::Exact));
    }
}

#[test]
fn keys_that_vary_in_several_places_get_a_perfect_hash() {
    for gap in 0..24 {
        let padding = "_".repeat(gap);
        let key = |number: usize| {
            format!("X{}{padding}{}{padding}{}", number % 10, number / 10 % 10, number / 100)
        };
        let keys: Vec<String> = (0..1000).map(key).collect();
        let keys: Vec<&str> = keys.iter().map(String::as_str).collect();
        assert!(OwnedTable::new(&keys, Case::Exact).as_table().outliers.is_empty(), "gap {gap}");
    }
}

#[test]
fn integers_are_found_as_a_binary_search_finds_them() {
    let mut rng = Rng::with_seed(5);
    for count in [1, 4, 13, 14, 340, 5000] {
        let shift = rng.u32(..48);
        let mut keys: Vec<u64> = (0..count).map(|_| (rng.i64(..) >> shift) as u64).collect();
        keys.sort_unstable();
        keys.dedup();
        let table = OwnedTable::of_integers(&keys).unwrap();
        for probe in keys
            .iter()
            .flat_map(|&key| [key, key ^ 1, key.wrapping_neg(), key << 8])
            .chain([0, u64::MAX])
        {
            assert_eq!(
                table.as_table().find_integer(keys.len(), probe),
                keys.binary_search(&probe).ok()
            );
        }
    }
}

/// A table that is built on one machine is read on another, which may differ in width or order.
#[test]
fn the_bytes_of_a_table_are_little_endian() {
    let table = OwnedTable::of_integers(&[0x0102_0304_0506_0708]).unwrap();
    assert_eq!(table.as_table().rows[8..], [8, 7, 6, 5, 4, 3, 2, 1]);

    let table = OwnedTable::new(&["ABCDEFGH", ""], Case::Exact);
    let table = table.as_table();
    assert!(table.rows.chunks(16).any(|row| &row[8..] == b"ABCDEFGH"));
    assert!(table.outliers.chunks(2).any(|slot| slot == [2, 0]));
}
