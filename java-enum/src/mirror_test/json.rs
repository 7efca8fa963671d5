//! Compares what the enum's own `Serialize` and `Deserialize` do with Java's JSON.

use core::fmt::{self, Debug, Formatter};

use super::decoder::Decoded;
use super::harness::catching;
use super::{Keys, Test};

/// Text that is JSON already, so that messages don't quote it again.
#[derive(Clone, Copy)]
pub struct Json<'a>(pub &'a str);

impl Debug for Json<'_> {
    fn fmt(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.0)
    }
}

/// What `Deserialize` is tried on.
#[derive(Clone, Copy)]
pub enum Input {
    Json(&'static str),
    Integer(i64),
}

impl Debug for Input {
    fn fmt(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Json(text) => formatter.write_str(text),
            Self::Integer(integer) => write!(formatter, "{integer}"),
        }
    }
}

/// What Java writes and reads.
pub struct JsonCases<'a> {
    pub written: &'a [(usize, Option<Json<'static>>)],
    /// The variants that hold data, and for which Java's text need only be the tag.
    pub tagged: &'a [usize],
    /// A difference for each constant that Java's creator doesn't read back.
    pub not_read_back: &'a [&'a str],
    pub keys: Keys<'a, Input>,
}

/// `S` is `String`, which also holds an error's text.
pub struct Serde<E, S> {
    pub write: Option<fn(&E) -> S>,
    pub read: Option<Read<E, S>>,
}

type Read<E, S> = fn(Input) -> Result<E, S>;

/// The enum's [`Serde`], through the user's own crates. An inherent constant hides the trait's only
/// where its bound holds.
#[doc(hidden)]
#[macro_export]
macro_rules! __java_enum_serde_of {
    ($name:ty) => {{
        mod __serde {
            extern crate serde;
            extern crate serde_json;
            extern crate std;
            use self::std::prelude::v1::*;
            use $crate::__private::mirror_test::Input;

            type Write<E> = Option<fn(&E) -> String>;
            type Read<E> = Option<fn(Input) -> Result<E, String>>;

            pub(super) struct Of<E>(E);
            pub(super) trait Lacking<E> {
                const WRITE: Write<E> = None;
                const READ: Read<E> = None;
            }
            impl<E> Lacking<E> for Of<E> {}
            impl<E: serde::Serialize> Of<E> {
                pub(super) const WRITE: Write<E> = Some(|variant| {
                    serde_json::to_string(variant).unwrap_or_else(|error| error.to_string())
                });
            }
            impl<E: serde::Deserialize<'static>> Of<E> {
                pub(super) const READ: Read<E> = Some(|input| {
                    let result = match input {
                        Input::Json(text) => serde_json::from_str(text),
                        Input::Integer(integer) => E::deserialize(serde_json::Value::from(integer)),
                    };
                    result.map_err(|error| error.to_string())
                });
            }
        }
        use __serde::Lacking as _;
        $crate::__private::mirror_test::Serde {
            write: <__serde::Of<$name>>::WRITE,
            read: <__serde::Of<$name>>::READ,
        }
    }};
}

impl<E> Test<'_, E> {
    /// An enum that has only one of the two traits is held to that half.
    pub fn json<S: AsRef<str>>(&mut self, serde: Serde<E, S>, cases: JsonCases<'_>) {
        let JsonCases { written, tagged, not_read_back, keys } = cases;
        let (catch, position_of) = (self.harness.catch_quietly, self.position_of);
        if let Some(write) = serde.write {
            self.compare("serde", written, |variant, expected| {
                let text = write(&variant);
                let is_tagged = tagged.contains(&position_of(&variant));
                match expected.java {
                    Some(java) if is_tagged && has_tag(text.as_ref(), java) => {}
                    _ => expected.compare(&Json(text.as_ref())),
                }
            });
            for difference in not_read_back {
                self.harness.add(format_args!("{difference}"));
            }
        }

        if let Some(read) = serde.read {
            self.probe("serde", keys, |input, allowed| match catching(catch, || read(input)) {
                Some(Ok(variant)) => Decoded::Variant(position_of(&variant)),
                // The tag is known, and its data is missing.
                Some(Err(error)) if error.as_ref().starts_with("invalid type: unit variant") => {
                    match tagged.iter().find(|&&variant| allowed.variants.contains(&Some(variant)))
                    {
                        Some(&variant) => Decoded::Variant(variant),
                        None => Decoded::Nothing,
                    }
                }
                _ => Decoded::Nothing,
            });
        } else if serde.write.is_none() {
            self.harness.add(format_args!("it has neither `Serialize` nor `Deserialize`"));
        }
    }
}

fn has_tag(object: &str, Json(tag): Json<'_>) -> bool {
    let rest = object.strip_prefix('{').and_then(|rest| rest.strip_prefix(tag));
    rest.is_some_and(|rest| rest.starts_with(':'))
}
