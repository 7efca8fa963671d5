//! From the bytes of a class file to a [`ClassFile`](class::ClassFile). Nothing here follows code.

mod annotations;
pub(super) mod class;
pub(super) mod instruction;
mod lower;
pub(super) mod member;
pub(super) mod parse;
mod pool;
