//! What generated code calls. None of it is API.
//!
//! The derive emits data and one-call bodies, and the logic lives here.

mod definition;
mod keys;
mod message;
mod mirror;
mod order;
#[cfg(feature = "serde")]
pub mod serde;
mod storage;

// Generated code reaches these through this module, where users can't shadow them.
pub use core::cmp::{Eq, Ord, Ordering, PartialOrd};
pub use core::fmt::{self, Display, Formatter};
pub use core::marker::{Copy, Send, Sync};
pub use core::option::Option::{self, None, Some};
pub use core::primitive::{
    bool, char, f32, f64, i8, i16, i32, i64, i128, isize, str, u8, u16, u32, u64, u128, usize,
};
pub use core::result::Result;
pub use core::str::FromStr;
pub use core::{env, include_bytes};

pub use java_enum_table::{Case, Reading, Table};

pub use self::definition::*;
pub use self::keys::*;
pub use self::mirror::*;
pub use self::order::*;
pub use self::storage::*;
pub use crate::{
    __java_enum_if_serde as if_serde, __java_enum_is_same as is_same, JavaEnum, NoSuchConstant,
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

/// Keeps the first block if the `serde` feature is on, which the derive can't know, or else the
/// second.
#[cfg(feature = "serde")]
#[doc(hidden)]
#[macro_export]
macro_rules! __java_enum_if_serde {
    ({ $($on:tt)* } else { $($off:tt)* }) => { $($on)* };
}

#[cfg(not(feature = "serde"))]
#[doc(hidden)]
#[macro_export]
macro_rules! __java_enum_if_serde {
    ({ $($on:tt)* } else { $($off:tt)* }) => { $($off)* };
}
