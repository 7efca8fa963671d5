//! What is true of Java, whether an enum comes as source or as a class file.

pub(crate) mod annotation;
pub(crate) mod arithmetic;
pub(crate) mod binary_name;
pub(crate) mod constants;
mod copies;
pub(crate) mod description;
#[cfg_attr(not(feature = "jar"), allow(dead_code, reason = "source throws only some"))]
pub(crate) mod exception;
#[cfg_attr(not(feature = "jar"), allow(dead_code, reason = "source makes only some objects"))]
pub(crate) mod heap;
pub(crate) mod jdk;
pub(crate) mod json;
#[cfg_attr(not(feature = "jar"), allow(dead_code, reason = "source has no hashes and no boxing"))]
pub(crate) mod key;
pub(crate) mod library;
pub(crate) mod outcome;
pub(crate) mod platform_types;
pub(crate) mod proof;
#[cfg_attr(not(feature = "jar"), allow(dead_code, reason = "source has no stack"))]
pub(crate) mod slot;
mod spelling;
pub(crate) mod table;
pub(crate) mod unfollowed;
pub(crate) mod value;
