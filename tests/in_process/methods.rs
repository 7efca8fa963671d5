//! Names, ordinals, order and descriptions.

use std::collections::HashSet;

use java_enum::{JavaEnum, NvtxColor};

fn names<E: JavaEnum>() -> String {
    E::declaring_class().constant_names().join(" ")
}

#[test]
fn each_rule_renames_as_documented() {
    macro_rules! renamed {
        ($rule:literal) => {{
            #[allow(non_camel_case_types)]
            #[derive(Clone, Copy, JavaEnum)]
            #[java(rename_all = $rule)]
            enum Sample {
                DarkGreen,
                LIGHT_BLUE,
                HTTPServer,
                Sha256,
                #[java(name = "as is")]
                Kept,
            }
            names::<Sample>()
        }};
    }
    assert_eq!(renamed!("lowercase"), "darkgreen light_blue httpserver sha256 as is");
    assert_eq!(renamed!("UPPERCASE"), "DARKGREEN LIGHT_BLUE HTTPSERVER SHA256 as is");
    assert_eq!(renamed!("PascalCase"), "DarkGreen LightBlue HttpServer Sha256 as is");
    assert_eq!(renamed!("camelCase"), "darkGreen lightBlue httpServer sha256 as is");
    assert_eq!(renamed!("snake_case"), "dark_green light_blue http_server sha256 as is");
    assert_eq!(renamed!("SCREAMING_SNAKE_CASE"), "DARK_GREEN LIGHT_BLUE HTTP_SERVER SHA256 as is");
    assert_eq!(renamed!("kebab-case"), "dark-green light-blue http-server sha256 as is");
    assert_eq!(renamed!("SCREAMING-KEBAB-CASE"), "DARK-GREEN LIGHT-BLUE HTTP-SERVER SHA256 as is");
}

#[test]
fn a_name_stays_text() {
    const AWKWARD: &str = "{0}\"\\ */ \0\n京";
    #[derive(Clone, Copy, Debug, PartialEq, JavaEnum)]
    enum Odd {
        #[java(name = "{0}\"\\ */ \0\n京")]
        Only,
    }
    assert_eq!(Odd::Only.to_string(), AWKWARD);
    assert_eq!(Odd::value_of(AWKWARD), Ok(Odd::Only));
}

#[test]
fn the_methods_are_const() {
    const RED: NvtxColor = match NvtxColor::value_of("RED") {
        Ok(color) => color,
        Err(_) => panic!(),
    };
    const ANSWERS: (usize, &str, i32, Option<NvtxColor>, bool) = (
        NvtxColor::values().len() + RED.ordinal(),
        RED.name(),
        RED.compare_to(NvtxColor::GREEN),
        NvtxColor::from_ordinal(usize::MAX),
        NvtxColor::value_of("a text that is longer than the sixty-four bytes which an error keeps")
            .is_err(),
    );
    assert_eq!(ANSWERS, (14, "RED", 5, None, true));
}

#[test]
fn display_pads_as_str_does() {
    assert_eq!(
        format!("{:*>6}|{:<5}|{:.2}", NvtxColor::RED, NvtxColor::RED, NvtxColor::RED),
        "***RED|RED  |RE"
    );
}

#[test]
fn position_wins_over_discriminants() {
    const BASE: i64 = 300;
    #[derive(Clone, Copy, Debug, PartialEq, Eq, JavaEnum)]
    #[java(ord)]
    #[repr(i64)]
    enum Level {
        High = BASE * 2,
        Next,
        Least = i64::MIN,
        Zero = { if BASE > 0 { 0 } else { 1 } },
    }

    let all = [Level::High, Level::Next, Level::Least, Level::Zero];
    assert_eq!(Level::values(), all);
    assert_eq!(all.map(Level::ordinal), [0, 1, 2, 3]);
    assert!(all.is_sorted() && Level::High.max(Level::Least) == Level::Least);
}

#[test]
fn the_order_check_accepts_what_agrees_with_java_or_opts_out() {
    #[derive(Clone, Copy, PartialEq, PartialOrd, JavaEnum)]
    enum Ascending {
        Low = -5,
        High = 5,
    }
    #[derive(Clone, Copy, PartialEq, PartialOrd, JavaEnum)]
    #[repr(u64)]
    enum Unsigned {
        Low = 1,
        High = u64::MAX,
    }
    #[derive(Clone, Copy, PartialEq, PartialOrd, JavaEnum)]
    #[java(ord = false)]
    enum OptedOut {
        High = 2,
        Low = 1,
    }

    assert!(Ascending::Low < Ascending::High && Unsigned::Low < Unsigned::High);
    assert!(OptedOut::Low < OptedOut::High && OptedOut::Low.compare_to(OptedOut::High) > 0);
}

#[rustversion::since(1.89)]
#[test]
fn the_order_check_reads_u128_as_unsigned() {
    #[derive(Clone, Copy, PartialEq, PartialOrd, JavaEnum)]
    #[repr(u128)]
    enum Wide {
        Low = 1,
        High = u128::MAX,
    }
    assert!(Wide::Low < Wide::High && Wide::High.ordinal() == 1);
}

#[test]
fn a_class_may_be_spelled_for_jni_or_left_out() {
    #[derive(Clone, Copy, JavaEnum)]
    #[java(class = "org/xbill/DNS/Zone$Type")]
    enum Jni {}
    #[allow(non_camel_case_types)]
    #[derive(Clone, Copy, JavaEnum)]
    enum r#match {}

    let (jni, default) = (Jni::declaring_class(), r#match::declaring_class());
    assert_eq!((jni.name(), jni.package_name()), ("org.xbill.DNS.Zone$Type", "org.xbill.DNS"));
    assert_eq!(
        (default.name(), default.simple_name(), default.package_name()),
        ("match", "match", "")
    );
}

#[test]
fn descriptions_go_by_names() {
    #[derive(Clone, Copy, Debug, PartialEq, JavaEnum)]
    #[java(class = "a.Light")]
    enum Old {
        Red,
        Green,
    }
    #[derive(Clone, Copy, Debug, PartialEq, JavaEnum)]
    #[java(class = "a.Light")]
    enum New {
        #[java(alias = "Green", fallback)]
        Amber,
        Red,
    }
    #[derive(Clone, Copy, Debug, PartialEq, JavaEnum)]
    #[java(class = "b.Light")]
    enum Other {
        Red,
    }

    let red = Old::Red.describe_constable();
    assert_eq!(HashSet::from([red, New::Red.describe_constable()]).len(), 1);
    assert_ne!(red, Other::Red.describe_constable());
    assert_eq!((red.resolve(), red.resolve::<Other>()), (Some(New::Red), None));
    assert_eq!(Old::Green.describe_constable().resolve::<New>(), None);
}
