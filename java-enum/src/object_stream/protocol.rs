//! The constants of the Java Object Serialization Stream Protocol.

pub(super) const MAGIC: [u8; 2] = [0xac, 0xed];
pub(super) const VERSION: [u8; 2] = [0, 5];

pub(super) const TC_NULL: u8 = 0x70;
pub(super) const TC_CLASSDESC: u8 = 0x72;
pub(super) const TC_OBJECT: u8 = 0x73;
pub(super) const TC_STRING: u8 = 0x74;
pub(super) const TC_ARRAY: u8 = 0x75;
pub(super) const TC_CLASS: u8 = 0x76;
pub(super) const TC_BLOCKDATA: u8 = 0x77;
pub(super) const TC_ENDBLOCKDATA: u8 = 0x78;
pub(super) const TC_RESET: u8 = 0x79;
pub(super) const TC_BLOCKDATALONG: u8 = 0x7a;
pub(super) const TC_EXCEPTION: u8 = 0x7b;
pub(super) const TC_LONGSTRING: u8 = 0x7c;
pub(super) const TC_ENUM: u8 = 0x7e;

pub(super) const ENUM_SUPERCLASS: &str = "java.lang.Enum";

/// What follows the name in an enum's class descriptor: a `serialVersionUID` of 0, the flags
/// `SC_SERIALIZABLE | SC_ENUM`, and a count of 0 fields.
pub(super) const ENUM_DESCRIPTOR: [u8; 11] = [0, 0, 0, 0, 0, 0, 0, 0, 0x12, 0, 0];
