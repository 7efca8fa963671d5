//! `serde_name`, `serde(as_enum)`, and keys that serde has buffered.

use std::fmt::Debug;

use java_enum::{EnumMap, JavaEnum};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::serde::{ByBool, ByByte, ByChar, ByName, ByOrdinal, ByWide, assert_stored_as};

#[derive(Clone, Copy, Debug, PartialEq, JavaEnum)]
#[java(rename_all = "UPPERCASE", serde)]
enum Plan {
    #[java(serde_name = "free", alias = "FREE", alias = "free")]
    Free,
    #[java(serde_name = "TEAM")]
    Pro,
    #[java(serde_name = "PRO")]
    Team,
}

#[derive(Clone, Copy, Debug, PartialEq, JavaEnum)]
#[java(rename_all = "UPPERCASE", serde(as_enum))]
enum Variant {
    First,
    #[java(serde_name = "2nd")]
    Second,
    #[java(fallback)]
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq, JavaEnum)]
#[java(fields(code: &'static str), lookup(from_code = code), serde = code)]
enum Numeral {
    #[java(args("1"))]
    One,
    #[java(args("007"))]
    Seven,
    #[java(args("true"))]
    Truth,
}

#[test]
fn only_serde_uses_a_serde_name() {
    assert_stored_as(Plan::Pro, r#""TEAM""#, b"\x04TEAM");
    assert_eq!((Plan::Pro.to_string(), "PRO".parse()), ("PRO".to_owned(), Ok(Plan::Pro)));
    assert_eq!(
        (serde_json::from_str(r#""FREE""#).ok(), "free".parse().ok()),
        (Some(Plan::Free), Some(Plan::Free))
    );
    let error = serde_json::from_str::<Plan>(r#""gold""#).unwrap_err().to_string();
    assert!(error.starts_with(r#"No enum constant Plan with serialized name "gold""#), "{error}");
}

#[test]
fn as_enum_is_what_serdes_own_derive_writes() {
    #[derive(Serialize)]
    enum Model {
        _First,
        #[serde(rename = "2nd")]
        Second,
    }
    let (json, binary) = (
        serde_json::to_string(&Model::Second).unwrap(),
        postcard::to_allocvec(&Model::Second).unwrap(),
    );
    assert_stored_as(Variant::Second, &json, &binary);
    assert_eq!(
        (postcard::from_bytes(&[9]), serde_json::from_str(r#""SECOND""#).unwrap()),
        (Ok(Variant::Other), Variant::Other)
    );
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind")]
enum Tagged<T> {
    Only { inner: T },
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
enum Untagged<T> {
    Only(T),
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Flattened<T> {
    #[serde(flatten)]
    inner: T,
}

#[test]
fn a_map_reads_its_own_json_after_buffering() {
    fn round_trip<T: Serialize + DeserializeOwned + Debug + PartialEq>(value: T) {
        assert_eq!(
            serde_json::from_str::<T>(&serde_json::to_string(&value).unwrap()).unwrap(),
            value
        );
    }
    fn check<E: JavaEnum + Serialize + DeserializeOwned + Debug>() {
        let map = || EnumMap::from_fn(E::ordinal);
        round_trip(Tagged::Only { inner: map() });
        round_trip(Untagged::Only(map()));
        round_trip(Flattened { inner: map() });
        assert_eq!(
            postcard::from_bytes::<EnumMap<E, usize>>(&postcard::to_allocvec(&map()).unwrap()),
            Ok(map())
        );
    }
    check::<ByName>();
    check::<ByOrdinal>();
    check::<ByByte>();
    check::<ByWide>();
    check::<ByBool>();
    check::<ByChar>();
    check::<Numeral>();
    check::<Variant>();
}

#[test]
fn buffering_accepts_no_more_than_json_does() {
    for key in ["+1", "01", " 1", "1.0", "true", "9", ""] {
        let json = format!("{{{key:?}: 0}}");
        assert!(serde_json::from_str::<EnumMap<ByByte, u8>>(&json).is_err());
        assert!(serde_json::from_str::<Flattened<EnumMap<ByByte, u8>>>(&json).is_err(), "{key}");
    }
}

#[test]
fn an_error_lists_ten_of_the_choices() {
    #[derive(Clone, Copy, Debug, java_enum::JavaEnum)]
    #[java(serde, rename_all = "lowercase")]
    enum Letter {
        A,
        B,
        C,
        D,
        E,
        F,
        G,
        H,
        I,
        J,
        K,
        L,
    }

    let error = serde_json::from_str::<Letter>(r#""z""#).unwrap_err().to_string();
    let choices = "expected one of `a`, `b`, `c`, `d`, `e`, `f`, `g`, `h`, `i`, `j` and 2 more";
    assert!(error.contains(choices), "{error}");
}
