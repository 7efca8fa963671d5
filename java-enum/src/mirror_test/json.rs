//! Compares what the enum's own `Serialize` and `Deserialize` do with Java's JSON.

use core::fmt::{self, Debug, Formatter};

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

/// `S` is `String`, which also holds an error's text.
pub struct Serde<E, S> {
    pub write: Option<fn(&E) -> S>,
    pub read: Option<Read<E, S>>,
}

type Read<E, S> = fn(&'static str) -> Result<E, S>;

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

            type Write<E> = Option<fn(&E) -> String>;
            type Read<E> = Option<fn(&'static str) -> Result<E, String>>;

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
                pub(super) const READ: Read<E> =
                    Some(|text| serde_json::from_str(text).map_err(|error| error.to_string()));
            }
        }
        use __serde::Lacking as _;
        $crate::__private::test::Serde {
            write: <__serde::Of<$name>>::WRITE,
            read: <__serde::Of<$name>>::READ,
        }
    }};
}

impl<E> Test<'_, E> {
    /// For the variants in `tagged`, which hold data, Java's text need only be the tag.
    pub fn json<S: AsRef<str>>(
        &mut self,
        serde: Serde<E, S>,
        written: &[(usize, Option<Json<'static>>)],
        keys: Keys<'_, Json<'static>>,
        tagged: &[usize],
    ) {
        let (catch, position_of) = (self.harness.catch, self.position_of);
        if let Some(write) = serde.write {
            self.compare("serde", written, |variant, expected| {
                let text = write(&variant);
                let is_tagged = tagged.contains(&position_of(&variant));
                match expected.java {
                    Some(java) if is_tagged && has_tag(text.as_ref(), java) => {}
                    _ => expected.compare(&Json(text.as_ref())),
                }
            });
        }

        if let Some(read) = serde.read {
            let probes = keys.probes;
            self.probe("serde", keys, |Json(text)| match catching(catch, || read(text)) {
                Some(Ok(variant)) => Some(Some(position_of(&variant))),
                // The tag is known, and its data is missing.
                Some(Err(error)) if error.as_ref().starts_with("invalid type: unit variant") => {
                    let probe = probes.iter().find(|probe| probe.key.0 == text)?;
                    Some(probe.variants.iter().copied().find(|variant| tagged.contains(variant)))
                }
                _ => Some(None),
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
