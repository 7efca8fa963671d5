//! What is true of Java, whether an enum comes as source or as a class file.

pub(crate) mod annotation;
pub(crate) mod arithmetic;
pub(crate) mod binary_name;
mod copies;
pub(crate) mod description;
pub(crate) mod jdk;
pub(crate) mod json;
mod spelling;
pub(crate) mod table;
pub(crate) mod unfollowed;
pub(crate) mod value;
