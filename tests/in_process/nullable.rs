//! `serde` and `display` on an `Option`, whose `None` is Java's `null`.

use java_enum::{EnumMap, JavaEnum};

#[derive(Clone, Copy, Debug, PartialEq, JavaEnum)]
#[java(fields(value: Option<&'static str>), lookup(from_value = value), serde = value, display = value)]
enum Mode {
    #[java(args(Some("on")))]
    On,
    #[java(args(None))]
    Unset,
}

#[derive(Clone, Copy, Debug, PartialEq, JavaEnum)]
#[java(fields(level: Option<i8>), lookup(from_level = level), serde = level, schemars)]
enum Level {
    #[java(args(Some(-1)))]
    Low,
    #[java(args(None))]
    Unset,
}

/// postcard has an `Option` as a 0, or as a 1 and the value.
#[test]
fn the_stored_form_is_that_of_the_option() {
    let all = (Mode::On, Mode::Unset, Level::Low, Level::Unset);
    let (json, bytes) = (r#"["on",null,-1,null]"#, [1, 2, b'o', b'n', 0, 1, 0xff, 0]);
    assert_eq!(serde_json::to_string(&all).unwrap(), json);
    assert_eq!(postcard::to_allocvec(&all).unwrap(), bytes);
    assert_eq!(serde_json::from_str::<(Mode, Mode, Level, Level)>(json).unwrap(), all);
    assert_eq!(postcard::from_bytes::<(Mode, Mode, Level, Level)>(&bytes).unwrap(), all);
    assert!(serde_json::from_str::<Mode>(r#""null""#).is_err());
}

#[test]
fn it_is_read_after_serde_has_buffered_it() {
    #[derive(serde::Deserialize)]
    #[serde(untagged)]
    enum Buffered {
        Both(Level, EnumMap<Level, u8>),
    }
    let Buffered::Both(level, map) = serde_json::from_str(r#"[null, {"-1": 7}]"#).unwrap();
    assert_eq!((level, map.get(Level::Low)), (Level::Unset, Some(&7)));
}

#[test]
fn none_is_shown_as_null() {
    assert_eq!(format!("{:>3}|{:>5}", Mode::On, Mode::Unset), " on| null");
}

#[test]
fn the_schema_allows_null() {
    let schema = schemars::schema_for!(Level);
    assert_eq!(schema.get("type"), Some(&serde_json::json!(["integer", "null"])));
}
