//! Everything that a Java enum has, from one derive.

#![no_std]
#![cfg_attr(docsrs, feature(doc_cfg))]

#[cfg(feature = "object-stream")]
extern crate alloc;
// The documented enums use the derive, whose output names this crate.
extern crate self as java_enum;

mod class;
mod contract;
mod desc;
mod documented;
pub mod enum_map;
pub mod enum_set;
mod excerpt;
mod fingerprint;
mod no_such_constant;
#[cfg(feature = "object-stream")]
pub mod object_stream;

#[doc(hidden)]
#[path = "private/mod.rs"]
pub mod __private;

pub use class::EnumClass;
pub use contract::JavaEnum;
pub use desc::EnumDesc;
pub use documented::{CostType, MemoryPoolType, NvtxColor, StoreSpec};
pub use enum_map::EnumMap;
pub use enum_set::EnumSet;
#[doc = include_str!("derive.md")]
pub use java_enum_derive::JavaEnum;
pub use no_such_constant::NoSuchConstant;
