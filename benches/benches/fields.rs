//! Everything else that the derive generates, beside what one would write or derive without it.

use java_enum::JavaEnum;
use java_enum_benches::{OURS, Results, inputs, score};
use serde::Deserialize;
use serde::de::value::{Error, StrDeserializer};

fn deserialize<'a, T: Deserialize<'a>>(name: &'a str) -> Option<T> {
    T::deserialize(StrDeserializer::<Error>::new(name)).ok()
}

fn main() {
    let mut results = Results::default();

    macro_rules! sample {
        ($label:literal: $($variant:ident $name:tt $code:tt)*) => {{
            #[derive(Clone, Copy, JavaEnum)]
            #[java(fields(code: i32, key: &'static str), serde)]
            #[java(lookup(from_key = key))]
            enum Ours { $(#[java(name = $name, args($code, $name))] $variant),* }

            #[derive(Clone, Copy, JavaEnum)]
            #[java(ignore_case)]
            enum OursAnyCase { $(#[java(name = $name)] $variant),* }

            #[derive(Clone, Copy, Deserialize, strum::EnumString)]
            #[strum(ascii_case_insensitive)]
            enum Plain { $(#[serde(rename = $name)] #[strum(serialize = $name)] $variant),* }

            const NAMES: &[&str] = &[$($name),*];
            const CODES: &[i32] = &[$($code),*];
            let names = &inputs::in_one_buffer(&inputs::shuffled(NAMES));
            let ours = &inputs::shuffled(Ours::values());
            let plain = &inputs::shuffled(&[$(Plain::$variant),*]);
            let by_name = |name: &str| match name { $($name => Some(Plain::$variant),)* _ => None };

            results
                .race("`parse()`", $label)
                .enter(OURS, names, |name| score!(name.parse::<Ours>().ok()))
                .enter("`match`", names, |name| score!(by_name(name)));
            results
                .race("`parse()` with `ignore_case`", $label)
                .enter(OURS, names, |name| score!(name.parse::<OursAnyCase>().ok()))
                .enter("strum", names, |name| score!(name.parse::<Plain>().ok()));
            results
                .race("serde by name", $label)
                .enter(OURS, names, |name| score!(deserialize::<Ours>(name)))
                .enter("serde_derive", names, |name| score!(deserialize::<Plain>(name)));
            results
                .race("Look-up by a text field", $label)
                .enter(OURS, names, |name| score!(Ours::from_key(name)))
                .enter("`match`", names, |name| score!(by_name(name)));
            results
                .race("`name`", $label)
                .enter(OURS, ours, |constant| constant.name().len())
                .enter("A table", plain, |&constant| NAMES[constant as usize].len());
            results
                .race("A getter", $label)
                .enter(OURS, ours, |constant| constant.code() as usize)
                .enter("A table", plain, |&constant| CODES[constant as usize] as usize);
            results
                .race("`ordinal`", $label)
                .enter(OURS, ours, |constant| constant.ordinal())
                .enter("A cast", plain, |&constant| constant as usize);
        }};
    }

    include!(concat!(env!("OUT_DIR"), "/fields.rs"));
    results.print_each();
}
