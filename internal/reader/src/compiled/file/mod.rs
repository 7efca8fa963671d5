//! From the bytes of a class file to a [`ClassFile`](class::ClassFile). Nothing here follows code.

mod annotations;
pub(crate) mod class;
pub(super) mod instruction;
mod lower;
pub(super) mod member;
pub(crate) mod parse;
mod pool;
