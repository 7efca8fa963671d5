//! From a path and a class name to bytes. Nothing here looks into those.

#[cfg(feature = "jar")]
pub(crate) mod archive;
pub(crate) mod cache;
pub(crate) mod file;
pub(crate) mod location;
pub(crate) mod search;
