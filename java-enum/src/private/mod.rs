//! What generated code calls. None of it is API.
//!
//! The derive emits data and one-call bodies, and the logic lives here.

#[cfg(feature = "clap")]
pub mod clap;
mod collections;
mod computed;
mod definition;
mod keys;
mod message;
mod mirror;
mod order;
#[cfg(feature = "schemars")]
pub mod schemars;
#[cfg(feature = "serde")]
pub mod serde;
mod storage;

// Generated code reaches these through this module, where users can't shadow them.
pub use core::cmp::{Eq, Ord, Ordering, PartialOrd};
pub use core::convert::{AsRef, From, TryFrom};
pub use core::fmt::{self, Display, Formatter};
pub use core::marker::{Copy, Send, Sync};
pub use core::option::Option::{self, None, Some};
pub use core::primitive::{
    bool, char, f32, f64, i8, i16, i32, i64, i128, isize, str, u8, u16, u32, u64, u128, usize,
};
pub use core::result::Result;
pub use core::str::FromStr;
pub use core::{concat, env, include_bytes, module_path};

pub use self::collections::*;
pub use self::computed::*;
pub use self::definition::*;
pub use self::keys::*;
pub use self::mirror::*;
pub use self::order::*;
pub use self::storage::*;
pub use crate::no_such_key::{or_fallback, or_no_such_key};
pub use crate::{
    __java_enum_are_among as are_among, __java_enum_flatten as flatten,
    __java_enum_is_same as is_same, __java_enum_parsed_apart as parsed_apart, JavaEnum,
    NoSuchConstant, NoSuchKey,
};

/// Generated code imports these names, which it uses for its bindings. Otherwise a user's constant
/// or glob-imported variant of the same name would turn the binding into a pattern.
pub mod bindings {
    pub fn deserializer() {}
    pub fn formatter() {}
    pub fn name() {}
    pub fn ordinal() {}
    pub fn other() {}
    pub fn serializer() {}
}

/// Holds the user's expressions, which the derive doesn't parse. A syntax error in one would
/// otherwise cost all of the derive's output, and bring more errors.
#[doc(hidden)]
#[macro_export]
macro_rules! __java_enum_parsed_apart {
    ($block:tt) => {
        $block
    };
}
