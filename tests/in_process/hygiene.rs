//! Generated code works in hostile scopes.

#![allow(non_camel_case_types, non_upper_case_globals, clippy::upper_case_acronyms)]

use std::fmt::Display;
use std::str::FromStr;

use java_enum as facade;
use serde::Serialize;
use serde::de::DeserializeOwned;

/// An enum that uses every attribute which generates code. Its first two constants are fixed.
macro_rules! subject {
    ($name:ident { $($extra:ident)* }) => {
        #[derive(::core::clone::Clone, ::core::marker::Copy, ::core::cmp::PartialEq, ::core::cmp::Eq)]
        #[derive(::java_enum::JavaEnum)]
        #[java(fields(code: ::core::primitive::i32, text: &'static ::core::primitive::str))]
        #[java(lookup(from_code = code), lookup(from_text = text))]
        #[java(display = text, serde = code, ord, ignore_case)]
        pub(crate) enum $name {
            #[java(args(1, "one"), alias = "1")]
            First = 99,
            #[java(args(1 + 1, "two"), display = "second")]
            Second = 0,
            $(#[java(args(crate::hygiene::code_for(::core::stringify!($extra)), ::core::stringify!($extra)))] $extra,)*
        }

        #[test]
        fn works() {
            crate::hygiene::assert_works::<$name>();
        }
    };
}

const fn code_for(text: &str) -> i32 {
    let (mut code, mut rest) = (7_i32, text.as_bytes());
    while let [byte, tail @ ..] = rest {
        (code, rest) = (code.wrapping_mul(31).wrapping_add(*byte as i32), tail);
    }
    code
}

fn assert_works<E>()
where
    E: java_enum::JavaEnum + Ord + Display + FromStr + Serialize + DeserializeOwned,
{
    let [first, second, ..] = *E::values() else { panic!("too few constants") };
    assert_eq!(format!("{first} {second} {}", second.name()), "one second Second");
    assert!(first < second && "1".parse().ok() == Some(first));
    assert_eq!(serde_json::to_string(&second).unwrap(), "2");
    for (ordinal, &constant) in E::values().iter().enumerate() {
        assert!(constant.ordinal() == ordinal && E::value_of(constant.name()) == Ok(constant));
        assert!(serde_json::from_value::<E>(serde_json::json!(constant)).unwrap() == constant);
    }
}

#[no_implicit_prelude]
mod without_a_prelude {
    subject!(Subject {});
}

#[allow(dead_code)]
mod shadowed_types_and_modules {
    macro_rules! shadow {
        ($($name:ident)*) => { $(struct $name;)* };
    }
    shadow!(Result Ok Err Some None Copy Ord Display FromStr Formatter JavaEnum Serialize S D);
    shadow!(str usize i32 i128 u8 u16 u32 u64 u128 bool char core std java_enum serde fmt);
    subject!(Option {});
}

#[allow(unused_macros)]
mod shadowed_macros {
    macro_rules! shadow {
        ($($name:ident)*) => { $(macro_rules! $name { () => {}; })* };
    }
    shadow!(panic assert concat write matches unreachable include_bytes compile_error);
    subject!(Subject {});
}

#[allow(unused_imports)]
mod variants_named_like_bindings {
    use self::Subject::*;
    subject!(Subject { name other ordinal formatter serializer deserializer code text f s });
}

mod variants_named_like_generated_items {
    subject!(Subject { values value_of compare_to Err Error Ok None COUNT NAMES __DEFINITION __Storage __Enum });
}

mod unusual_identifiers {
    subject!(r#enum { Größe 京都 __ });
}

mod blanket_traits_in_scope {
    #[allow(dead_code)]
    trait Everything {
        fn name(&self) -> &'static str {
            "wrong"
        }
        fn text(&self) -> &'static str {
            "wrong"
        }
        fn ordinal(&self) -> usize {
            99
        }
        fn code(&self) -> i32 {
            99
        }
        fn pad(&self) {}
        fn get(&self) {}
        fn with(&self) {}
        fn fmt(&self) {}
    }
    impl<T: ?Sized> Everything for T {}
    subject!(Subject {});

    #[test]
    fn the_set_macro_works() {
        assert_eq!(java_enum::enum_set![Subject::Second].to_string(), "[second]");
    }
}

#[test]
fn arguments_see_the_users_names() {
    const fn name() -> u8 {
        1
    }
    const other: u8 = 2;
    const code: u8 = 3;
    #[derive(Clone, Copy, Debug, PartialEq, java_enum::JavaEnum)]
    #[java(fields(code: u8), lookup(from_code = code))]
    enum Local {
        #[java(args(name() + other + code))]
        Six,
    }
    assert_eq!(Local::from_code(6), Some(Local::Six));
}

#[test]
fn macro_fragments_are_understood() {
    mod facade {
        pub(crate) use java_enum as renamed;
    }
    macro_rules! declare {
        ($vis:vis $field:ident: $ty:ty, $key:meta, $path:path, $($variant:ident = $value:expr),*) => {
            #[derive(Clone, Copy, Debug, PartialEq, java_enum::JavaEnum)]
            #[java(fields($vis $field: $ty), lookup(find = $field), $key, crate = $path)]
            enum Declared { $(#[java(args($value))] $variant),* }
        };
    }
    declare!(pub(crate) r#type: i8, rename_all = "UPPERCASE", facade::renamed, Low = -128, High = 1 + 1);
    assert_eq!([-128, 2, 3].map(Declared::find), [Some(Declared::Low), Some(Declared::High), None]);
    assert_eq!((Declared::High.name(), Declared::High.r#type()), ("HIGH", 2));
}

#[test]
fn variants_that_are_compiled_out_leave_no_gap() {
    #[derive(Clone, Copy, java_enum::JavaEnum)]
    enum Backend {
        #[cfg(not(test))]
        Absent = 7,
        Memory,
        #[cfg_attr(test, java(name = "DISK"))]
        Disk,
    }
    assert_eq!((Backend::Disk.ordinal(), Backend::Disk.name()), (1, "DISK"));
    assert!(Backend::value_of("Absent").is_err());
}

#[test]
fn a_macro_can_name_its_own_crate() {
    macro_rules! declare {
        () => {
            #[derive(Clone, Copy, $crate::hygiene::facade::JavaEnum)]
            #[java(crate = $crate::hygiene::facade)]
            enum Declared {
                Only,
            }
        };
    }
    declare!();
    assert_eq!(Declared::Only.name(), "Only");
}
