//! Methods and finders that agree with Java's. That these compile is most of the test.

use java_enum::JavaEnum;

const OK: i16 = 200;

#[derive(Clone, Copy, Debug, PartialEq, JavaEnum)]
#[java(class = "shop.Reply", rename_all = "UPPERCASE", mirrors = "tests/java/compiled/shop.jar")]
#[java(fields(code: i64, number: Option<u8>, statuses: &'static [i16] = &[]))]
#[java(lookup(for_code = code, or = Unknown), lookup(parse = name, ignore_case))]
#[java(lookup(of_status = statuses))]
#[java(mirror_fields, mirror_fields(number = "getNumber()", ordinal = "position()"))]
#[java(mirror_fields(is_retriable = "isRetriable()", to_string = "toString()"))]
#[java(mirror_lookups(for_code = "forCode", parse = "parse", of_status = "ofStatus"))]
enum Reply {
    #[java(args(-1, None), display = "unknown")]
    Unknown,
    #[java(args(5 + 5, Some(1), &[202, OK]), display = "accepted")]
    Accepted,
    #[java(args(20, Some(2), &[503]), display = "busy")]
    Busy,
    #[java(args(30, Some(3)), display = "gone")]
    Gone,
    #[java(args(99, None, &[OK + 1]), mirrors = false)]
    Offline,
}

impl Reply {
    const fn is_retriable(self) -> bool {
        matches!(self, Self::Busy | Self::Offline)
    }
}

#[derive(Clone, Copy, JavaEnum)]
#[java(class = "shop.Reply", rename_all = "UPPERCASE", mirrors = "tests/java/shop/Reply.java")]
#[java(fields(code: i32, text: &'static str), display = text)]
#[java(mirror_fields(code = "getCode()", code, to_string = "toString()", name = "name()"))]
enum FromSource {
    #[java(args(-1, "unknown"))]
    Unknown,
    #[java(args(10, concat!("acc", "epted")))]
    Accepted,
    #[java(args(20, "not now"), display = "busy")]
    Busy,
    #[java(args(30, "gone"))]
    Gone,
}

#[test]
fn a_local_constant_has_keys_of_its_own() {
    assert_eq!(
        (Reply::for_code(99), Reply::of_status(201)),
        (Reply::Offline, Some(Reply::Offline))
    );
    assert!(Reply::Offline.is_retriable());
    assert_eq!(FromSource::Busy.to_string(), Reply::Busy.to_string());
}
