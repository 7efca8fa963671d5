//! `ignore_case`, `alias` and `fallback` loosen `parse()`, and nothing else.

use java_enum::JavaEnum;

#[derive(Clone, Copy, Debug, PartialEq, JavaEnum)]
enum Aliased {
    Red,
    #[java(alias = "Gray", alias = "Silver")]
    Grey,
}

#[derive(Clone, Copy, Debug, PartialEq, JavaEnum)]
#[java(ignore_case)]
enum Relaxed {
    Grün,
    #[java(alias = "Gray")]
    Grey,
}

#[derive(Clone, Copy, Debug, PartialEq, JavaEnum)]
enum Open {
    Known = 5,
    #[java(fallback)]
    Unknown = 1,
}

#[test]
fn aliases_are_exact() {
    let parsed = ["Red", "Grey", "Gray", "Silver", "gray"].map(|text| text.parse().ok());
    let grey = Some(Aliased::Grey);
    assert_eq!(parsed, [Some(Aliased::Red), grey, grey, grey, None]);
    assert_eq!("Pink".parse::<Aliased>(), Aliased::value_of("Pink"));
}

#[test]
fn ignore_case_covers_aliases_and_only_ascii() {
    let parsed = ["GRüN", "gRAY", "GRÜN", " grey"].map(|text| text.parse().ok());
    assert_eq!(parsed, [Some(Relaxed::Grün), Some(Relaxed::Grey), None, None]);
}

#[test]
fn the_fallback_takes_every_unknown_name() {
    assert_eq!(
        ["Known", "known", ""].map(str::parse),
        [Ok(Open::Known), Ok(Open::Unknown), Ok(Open::Unknown)]
    );
}

#[test]
fn value_of_stays_exact() {
    assert!(Aliased::value_of("Gray").is_err());
    assert!(Relaxed::value_of("GREY").is_err());
    assert!(Open::value_of("Other").is_err() && Open::from_ordinal(2).is_none());
}

#[test]
fn from_str_can_be_left_to_the_user() {
    #[derive(Clone, Copy, Debug, PartialEq, JavaEnum)]
    #[java(from_str = false)]
    enum Own {
        Only,
    }
    impl std::str::FromStr for Own {
        type Err = ();
        fn from_str(text: &str) -> Result<Self, ()> {
            Self::value_of(text.trim()).map_err(drop)
        }
    }
    assert_eq!(" Only ".parse(), Ok(Own::Only));
}
