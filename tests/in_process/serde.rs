//! serde, in JSON and in a format that is not self-describing. The forms here are stored data.

use std::collections::BTreeMap;
use std::fmt::Debug;

use java_enum::{EnumMap, EnumSet, JavaEnum, enum_set};
use serde::de::DeserializeOwned;
use serde::de::value::{self, BytesDeserializer};
use serde::{Deserialize, Serialize};

macro_rules! pair {
    ($name:ident: $ty:ty = $first:expr, $second:expr; $($key:meta),*; $($second_key:meta),*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, JavaEnum)]
        #[java(fields(code: $ty), lookup(from_code = code), ord, $($key),*)]
        pub(crate) enum $name {
            #[java(args($first), alias = "Old")]
            First = 7,
            #[java(args($second), $($second_key),*)]
            Second = 3,
        }
    };
}

pair!(ByName: u8 = 1, 2; serde;);
pair!(ByOrdinal: u8 = 1, 2; serde = ordinal;);
pair!(ByByte: i8 = 1, -2; serde = code;);
pair!(ByWide: u128 = 1, u128::MAX; serde = code;);
pair!(ByBool: bool = false, true; serde = code;);
pair!(ByChar: char = 'a', 'é'; serde = code;);
pair!(ByText: &'static str = "one", "two"; serde = code, ignore_case;);
pair!(OpenName: u8 = 1, 2; serde, ignore_case; fallback);
pair!(OpenOrdinal: u8 = 1, 2; serde = ordinal; fallback);
pair!(OpenByte: i8 = 1, 2; serde = code; fallback);
pair!(OpenText: &'static str = "one", "two"; serde = code; fallback);

#[track_caller]
pub(crate) fn assert_stored_as<T: Serialize + DeserializeOwned + Debug + PartialEq>(
    value: T,
    json: &str,
    binary: &[u8],
) {
    assert_eq!(serde_json::to_string(&value).unwrap(), json);
    assert_eq!(serde_json::from_str::<T>(json).unwrap(), value);
    assert_eq!(serde_json::from_reader::<_, T>(json.as_bytes()).unwrap(), value);
    if let Ok(tree) = serde_json::to_value(&value) {
        assert_eq!(serde_json::from_value::<T>(tree).unwrap(), value);
    }
    assert_eq!(postcard::to_allocvec(&value).unwrap(), binary);
    assert_eq!(postcard::from_bytes::<T>(binary).unwrap(), value);
}

fn read<T: DeserializeOwned>(json: &str) -> Result<T, String> {
    let message =
        |error: serde_json::Error| error.to_string().split(" at line").next().unwrap().to_owned();
    serde_json::from_str(json).map_err(message)
}

/// What postcard writes for the plain value that a constant should look like.
fn like(plain: impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(&plain).unwrap()
}

#[test]
fn a_constant_is_stored_as_its_plain_value() {
    assert_stored_as(ByName::Second, r#""Second""#, &like("Second"));
    assert_stored_as(ByOrdinal::Second, "1", &like(1_u32));
    assert_stored_as(ByByte::Second, "-2", &like(-2_i8));
    assert_stored_as(ByWide::Second, &u128::MAX.to_string(), &like(u128::MAX));
    assert_stored_as(ByBool::Second, "true", &like(true));
    assert_stored_as(ByChar::Second, r#""é""#, &like('é'));
    assert_stored_as(ByText::Second, r#""two""#, &like("two"));
}

#[test]
fn a_constant_can_be_a_map_key() {
    fn check<E: Serialize + DeserializeOwned + Debug + Ord>(
        key: E,
        json: &str,
        plain: impl Serialize + Ord,
    ) {
        assert_stored_as(BTreeMap::from([(key, ())]), json, &like(BTreeMap::from([(plain, ())])));
    }
    check(ByName::First, r#"{"First":null}"#, "First");
    check(ByOrdinal::First, r#"{"0":null}"#, 0_u32);
    check(ByByte::Second, r#"{"-2":null}"#, -2_i8);
    check(ByBool::Second, r#"{"true":null}"#, true);
}

#[test]
fn an_error_names_the_bad_value() {
    assert_eq!(
        read::<ByName>(r#""Third\n""#).unwrap_err(),
        r"No enum constant ByName.Third\n, expected one of `First`, `Second`"
    );
    assert_eq!(read::<ByOrdinal>("2").unwrap_err(), "No enum constant ByOrdinal with ordinal 2");
    assert_eq!(read::<ByByte>("257").unwrap_err(), "No enum constant ByByte with code 257");
    assert_eq!(read::<ByChar>(r#""\n""#).unwrap_err(), r#"No enum constant ByChar with code "\n""#);
    assert_eq!(
        read::<ByText>(r#""six""#).unwrap_err(),
        r#"No enum constant ByText with code "six""#
    );
    assert_eq!(
        read::<ByName>("0").unwrap_err(),
        "invalid type: integer `0`, expected the name of a constant of ByName, as a string"
    );
}

#[test]
fn aliases_and_ignore_case_apply_only_to_names() {
    assert_eq!(
        read(r#"["\u004fld", "FIRST", "old"]"#),
        Ok((ByName::First, OpenName::First, OpenName::First))
    );
    assert!(read::<ByText>(r#""ONE""#).is_err() && read::<ByText>(r#""Old""#).is_err());
}

#[test]
fn the_fallback_takes_unknown_values_of_the_right_type() {
    assert_eq!(read(r#"["Third", "six"]"#), Ok((OpenName::Second, OpenText::Second)));
    assert_eq!(read("[2, -1, 4294967296]"), Ok([OpenOrdinal::Second; 3]));
    assert_eq!(read("[1, 0, 257]"), Ok([OpenByte::First, OpenByte::Second, OpenByte::Second]));
    for wrong in ["null", "1.5", "[]", "true"] {
        assert!(read::<OpenName>(wrong).is_err() && read::<OpenText>(wrong).is_err());
        assert!(read::<OpenOrdinal>(wrong).is_err() && read::<OpenByte>(wrong).is_err());
    }
}

#[test]
fn constants_survive_serdes_buffering() {
    #[derive(Debug, PartialEq, Deserialize)]
    #[serde(untagged)]
    enum Either {
        Code(ByByte),
        Name(ByName),
    }
    assert_eq!(
        read(r#"[-2, "First"]"#),
        Ok([Either::Code(ByByte::Second), Either::Name(ByName::First)])
    );
}

#[test]
fn a_name_may_arrive_as_bytes() {
    let read = |bytes| ByName::deserialize(BytesDeserializer::<value::Error>::new(bytes)).ok();
    assert_eq!([read(b"First"), read(b"\xff")], [Some(ByName::First), None]);
}

#[test]
fn collections_take_jacksons_forms() {
    assert_stored_as(
        EnumSet::<ByName>::all(),
        r#"["First","Second"]"#,
        &like(vec!["First", "Second"]),
    );
    assert_stored_as(enum_set![ByByte::Second], "[-2]", &like(vec![-2_i8]));
    let map = EnumMap::from([(ByName::Second, 5_u8)]);
    assert_stored_as(map, r#"{"Second":5}"#, &like(BTreeMap::from([("Second", 5_u8)])));
}

#[test]
fn a_set_takes_a_repeat_and_a_map_drops_no_entry() {
    assert_eq!(read(r#"["First", "Old", "First"]"#), Ok(enum_set![ByName::First]));
    let error = read::<EnumMap<ByName, u8>>(r#"{"First": 1, "Old": 2}"#).unwrap_err();
    assert!(error.starts_with("two keys are read as `First`"), "{error}");
    assert!(read::<EnumSet<ByName>>(r#"["Third"]"#).unwrap_err().contains("Third"));
}
