//! Everything that a Java enum has, from one derive: for porting Java to Rust, and for exchanging
//! names, ordinals and codes with a JVM. The [derive's page](macro@JavaEnum) lists the attributes.
//!
//! # Names and ordinals
//!
//! Java's methods become `const fn`s, and give the JVM's answers.
//!
//! ```
//! use java_enum::JavaEnum;
//!
//! #[derive(Clone, Copy, Debug, PartialEq, JavaEnum)]
//! enum State { New, Paid, Shipped }
//!
//! assert_eq!(State::values(), [State::New, State::Paid, State::Shipped]);
//! assert_eq!(State::value_of("Paid"), Ok(State::Paid));
//! assert_eq!((State::Paid.name(), State::Paid.ordinal()), ("Paid", 1));
//! assert_eq!(State::New.compare_to(State::Shipped), -2);
//!
//! let error = State::value_of("paid").unwrap_err();
//! assert_eq!(error.to_string(), "No enum constant State.paid");
//! assert_eq!(error.suggestion(), Some("Paid"));
//! ```
//!
//! # Fields
//!
//! Each value is written once, as in Java's constructor call. It doesn't disturb the order.
//!
//! ```
//! # use java_enum::JavaEnum;
//! #[derive(Clone, Copy, Debug, PartialEq, JavaEnum)]
//! #[java(fields(code: u16, reason: &'static str), lookup(from_code = code), display = reason)]
//! enum Status {
//!     #[java(args(404, "Not Found"))]
//!     NotFound,
//!     #[java(args(200, "OK"))]
//!     Ok,
//! }
//!
//! assert_eq!(Status::Ok.code(), 200);
//! assert_eq!(Status::from_code(404), Some(Status::NotFound));
//! assert_eq!(Status::NotFound.to_string(), "Not Found");
//! ```
//!
//! # Sets and maps
//!
//! [`EnumSet`] and [`EnumMap`] work for every derived enum, and use no heap.
//!
//! ```
//! use java_enum::{EnumMap, NvtxColor::*, enum_set};
//!
//! let labels = EnumMap::from([(RED, "stop"), (GREEN, "go")]);
//! assert_eq!(labels.to_string(), "{GREEN=go, RED=stop}");
//! assert_eq!((enum_set![RED, YELLOW] - labels.key_set()).to_string(), "[YELLOW]");
//! ```
//!
//! # Checking against Java
//!
//! With [`mirrors`](mirroring), the build fails once Java adds, removes, renames or
//! moves a constant, and with `mirror_fields` once it changes a value. The command `java-enum
//! port`, of the crate `java-enum-cli`, writes such an enum from Java's source or a jar.
//!
//! # Cargo features
//!
//! All are off by default. The crate is `no_std`, and has no `unsafe` code.
//!
//! | Feature | Adds | Needs |
//! |---|---|---|
//! | `mirrors` | `#[java(mirrors)]` for Java source | |
//! | `jar` | `mirrors`, for class files and jars too | |
//! | `serde` | `#[java(serde)]`, and serde for the collections and this crate's four enums | |
//! | `object-stream` | The module `object_stream`: Java's own serialized form | `alloc` |
//! | `schemars` | `#[java(schemars)]`, and schemas for the collections and the four enums | `alloc` |
//! | `clap` | `#[java(clap)]` | `std` |
//! | `jni` | The module `jni`: constants and sets across JNI | `std` |

#![no_std]
#![cfg_attr(docsrs, feature(doc_cfg))]

#[cfg(any(feature = "clap", feature = "jni", feature = "object-stream", feature = "schemars"))]
extern crate alloc;
// What the macros of `jni` write names it.
#[cfg(feature = "jni")]
extern crate std;
// The documented enums use the derive, whose output names this crate.
extern crate self as java_enum;

mod class;
mod desc;
mod documented;
pub mod enum_map;
pub mod enum_set;
mod enum_trait;
mod excerpt;
mod fingerprint;
#[cfg(feature = "jni")]
pub mod jni;
#[cfg(feature = "mirrors")]
#[doc(hidden)]
mod mirror_test;
#[cfg(doc)]
#[doc = include_str!("mirroring.md")]
pub mod mirroring {}
mod no_such_constant;
mod no_such_key;
#[cfg(feature = "object-stream")]
pub mod object_stream;
#[cfg(doc)]
#[doc = include_str!("reading.md")]
pub mod reading {}

#[doc(hidden)]
#[path = "private/mod.rs"]
pub mod __private;

pub use class::EnumClass;
pub use desc::EnumDesc;
pub use documented::{CostType, MemoryPoolType, NvtxColor, StoreSpec};
#[doc(inline)]
pub use enum_map::EnumMap;
#[doc(inline)]
pub use enum_set::EnumSet;
pub use enum_trait::JavaEnum;
#[doc = include_str!("derive.md")]
pub use java_enum_derive::JavaEnum;
#[doc = include_str!("java_mirror.md")]
pub use java_enum_derive::JavaMirror;
pub use no_such_constant::NoSuchConstant;
pub use no_such_key::NoSuchKey;
