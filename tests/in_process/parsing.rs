//! `ignore_case`, `alias` and `fallback` loosen `parse()`, and `from_str` redirects it.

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

#[test]
fn from_str_reads_what_display_shows() {
    #[derive(Clone, Copy, Debug, PartialEq, JavaEnum)]
    #[java(fields(key: &'static str), display = key, from_str = key)]
    #[java(lookup(from_key = key, ignore_case, or = Name), lookup(exactly = key))]
    enum Setting {
        #[java(args("table.name"))]
        Name,
        #[java(args(concat!("table", ".type")))]
        Type,
    }

    for &setting in Setting::values() {
        assert_eq!(setting.to_string().parse(), Ok(setting));
    }
    assert_eq!("TABLE.TYPE".parse(), Ok(Setting::Type));
    assert_eq!(Setting::value_of("Type"), Ok(Setting::Type));

    let error: java_enum::NoSuchKey = "Type".parse::<Setting>().unwrap_err();
    assert_eq!(error.to_string(), r#"No enum constant Setting with key "Type""#);
}

#[test]
fn from_str_takes_any_of_several_keys_and_then_the_fallback() {
    #[derive(Clone, Copy, Debug, PartialEq, JavaEnum)]
    #[java(fields(suffixes: &'static [&'static str]), from_str = suffixes)]
    #[java(lookup(from_str = suffixes))]
    enum Format {
        #[java(args(&["jpg", "jpeg"]))]
        Jpeg,
        #[java(args(&[]), fallback)]
        Other,
    }

    let parsed = ["jpg", "jpeg", "Jpeg"].map(str::parse);
    assert_eq!(parsed, [Ok(Format::Jpeg), Ok(Format::Jpeg), Ok(Format::Other)]);
}
