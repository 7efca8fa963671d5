//! Fields with defaults, `args` by name, and look-ups with `or` or by what every constant has.

use java_enum::JavaEnum;

const BASE: u16 = 8000;

#[derive(Clone, Copy, Debug, PartialEq, JavaEnum)]
#[java(rename_all = "UPPERCASE", fields(port: u16, is_secure: bool = false, r#proxy: Option<u16> = None))]
#[java(lookup(on_port = port, or = Other), lookup(behind = proxy), serde = port)]
#[java(lookup(named = name, ignore_case), lookup(at = ordinal, or = Other))]
enum Scheme {
    #[java(args(80), alias = "WEB")]
    Http,
    #[java(args(is_secure = BASE == 8000, port = BASE + 443))]
    Https,
    #[java(args(21, false, Some(BASE)))]
    Ftp,
    #[java(args(0))]
    Other,
}

#[test]
fn a_value_is_given_by_position_by_name_or_by_default() {
    let rows = Vec::from_iter(
        Scheme::values().iter().map(|own| (own.port(), own.is_secure(), own.proxy())),
    );
    assert_eq!(
        rows,
        [(80, false, None), (8443, true, None), (21, false, Some(8000)), (0, false, None)]
    );
    assert_eq!(Scheme::behind(8000), Some(Scheme::Ftp));
}

#[test]
fn or_answers_for_any_other_key() {
    const FOUND: [Scheme; 4] =
        [Scheme::on_port(8443), Scheme::on_port(1), Scheme::at(2), Scheme::at(4)];
    assert_eq!(FOUND, [Scheme::Https, Scheme::Other, Scheme::Ftp, Scheme::Other]);
}

#[test]
fn or_is_no_fallback_for_serde() {
    assert_eq!(serde_json::from_str::<Scheme>("0").unwrap(), Scheme::Other);
    assert!(serde_json::from_str::<Scheme>("1").is_err());
}

#[test]
fn a_look_up_by_name_knows_no_alias() {
    assert_eq!([Scheme::named("hTTp"), Scheme::named("WEB")], [Some(Scheme::Http), None]);
}
