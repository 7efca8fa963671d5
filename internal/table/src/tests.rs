extern crate std;

use std::collections::{HashMap, HashSet};
use std::format;
use std::string::String;
use std::vec::Vec;

use fastrand::Rng;

use crate::{Case, MAX_KEYS, OwnedIntegerTable, OwnedTextTable};

/// Letters of both cases, their ASCII neighbours, NUL and two-byte characters.
const ALPHABET: [char; 12] = ['A', 'a', 'Z', 'z', '@', '[', '`', '{', '_', '\0', 'É', 'é'];

fn find(table: &OwnedTextTable<'_>, text: &str) -> Option<usize> {
    let reader = table.as_table();
    let row = reader.find(text);
    if reader.rare.is_none() && reader.outliers.is_none() {
        assert_eq!(reader.find_common(text), row, "{text:?}");
    }
    Some(table.positions()[row?])
}

fn has_outliers(table: &OwnedTextTable<'_>) -> bool {
    table.as_table().outliers.is_some()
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

fn assert_acts_as_a_hash_map(keys: &[String], case: Case, rng: &mut Rng) {
    let mut seen = HashSet::new();
    let keys: Vec<&str> =
        keys.iter().filter(|key| seen.insert(folded(key, case))).map(String::as_str).collect();
    let model: HashMap<String, usize> = keys.iter().map(|key| folded(key, case)).zip(0..).collect();
    let table = OwnedTextTable::new(&keys, case);
    let check = |probe: &str| {
        let expected = model.get(&folded(probe, case)).copied();
        assert_eq!(find(&table, probe), expected, "{probe:?} in {keys:?}");
    };

    check("");
    check("A");
    (1..70).for_each(|len| check(&"\0".repeat(len)));
    for key in &keys {
        check(key);
        check(&key.to_ascii_uppercase());
        check(&key.repeat(2));
        check(&near(rng, key));
        check(&near(rng, key));
    }
}

#[test]
fn arbitrary_keys_are_found_as_a_hash_map_finds_them() {
    for seed in 0..300 {
        let mut rng = Rng::with_seed(seed);
        let count = [0, 1, 2, 4, 9, 16, 17, 49, 170][rng.usize(..9)];
        let shortest = [0, 1, 2, 4, 8, 16][rng.usize(..6)];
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
        assert_acts_as_a_hash_map(&keys, case, &mut rng);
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
            assert_acts_as_a_hash_map(&keys, case, &mut rng);
        }
    }
}

/// With only one or two keys, the hash looks at no word, and all is up to the comparison.
#[test]
fn no_other_byte_or_length_passes_for_a_key() {
    for min_len in 1..=17 {
        for max_len in min_len..=66 {
            let mut keys = Vec::from(["A".repeat(min_len), "A".repeat(max_len)]);
            keys.dedup();
            let keys: Vec<&str> = keys.iter().map(String::as_str).collect();
            let table = OwnedTextTable::new(&keys, Case::Exact);
            for len in 0..=max_len + 1 {
                let expected = keys.iter().position(|key| key.len() == len);
                assert_eq!(find(&table, &"A".repeat(len)), expected, "{len} in {keys:?}");
            }
            for text in [min_len, max_len].into_iter().flat_map(differing_in_one_byte) {
                assert_eq!(find(&table, &text), None, "{text} in {keys:?}");
            }
        }
    }
}

#[test]
fn only_letters_have_another_case() {
    for key in (0..128).map(char::from) {
        let text = String::from(key);
        let table = OwnedTextTable::new(&[&text], Case::IgnoreAscii);
        for probe in (0..128).map(char::from) {
            let is_found = find(&table, &String::from(probe)).is_some();
            assert_eq!(is_found, key.eq_ignore_ascii_case(&probe), "{probe:?} for {key:?}");
        }
    }
}

/// These differ only in the bit that a digest leaves out for the sake of letters.
#[test]
fn a_search_that_gives_up_still_finds_every_key() {
    let keys = ["[", "{"];
    assert!(has_outliers(&OwnedTextTable::new(&keys, Case::IgnoreAscii)));
    assert_acts_as_a_hash_map(&keys.map(String::from), Case::IgnoreAscii, &mut Rng::with_seed(2));
}

#[test]
fn numbered_keys_get_a_perfect_hash_and_the_same_one_each_time() {
    for count in (1..=130).chain([900, 9000, MAX_KEYS]) {
        let keys: Vec<String> = (0..count).map(|number| format!("CODE_{number:05}")).collect();
        let keys: Vec<&str> = keys.iter().map(String::as_str).collect();
        let table = OwnedTextTable::new(&keys, Case::Exact);
        assert!(!has_outliers(&table), "{count} keys");
        assert_eq!(find(&table, keys[count - 1]), Some(count - 1));
        assert_eq!(table, OwnedTextTable::new(&keys, Case::Exact));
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
        assert!(!has_outliers(&OwnedTextTable::new(&keys, Case::Exact)), "gap {gap}");
    }
}

#[test]
fn integers_are_found_as_a_binary_search_finds_them() {
    let mut rng = Rng::with_seed(5);
    for count in [1, 4, 16, 17, 340, 5000] {
        let shift = rng.u32(..48);
        let mut keys: Vec<u64> = (0..count).map(|_| (rng.i64(..) >> shift) as u64).collect();
        keys.sort_unstable();
        keys.dedup();
        let table = OwnedIntegerTable::new(&keys).unwrap();
        for probe in keys
            .iter()
            .flat_map(|&key| [key, key ^ 1, key.wrapping_neg(), key << 8])
            .chain([0, u64::MAX])
        {
            let found = table.as_table().find(probe).map(|row| table.positions()[row]);
            assert_eq!(found, keys.binary_search(&probe).ok());
        }
    }
}

/// A table that is built on one machine is read on another, which may differ in width or order.
#[test]
fn the_bytes_of_a_table_are_little_endian() {
    let table = OwnedIntegerTable::new(&[0x0102_0304_0506_0708]).unwrap();
    assert_eq!(table.as_table().keys, [8, 7, 6, 5, 4, 3, 2, 1]);

    let table = OwnedTextTable::new(&["ABCDEFGH", ""], Case::Exact);
    let table = table.as_table();
    assert_eq!(table.common.unwrap().columns, b"ABCDEFGH\x08");
    assert!(table.outliers.unwrap().slots.chunks(2).any(|slot| slot == [1, 0]));
}
