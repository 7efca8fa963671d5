//! Java's own serialized form of one constant, as `ObjectOutputStream` and `ObjectInputStream`
//! have it.
//!
//! The stream holds the class's binary name and the constant's name, so a JVM can read it only if
//! `#[java(class = "...")]` names a class that it has.
//!
//! ```
//! use java_enum::{NvtxColor, object_stream};
//!
//! let bytes = object_stream::to_vec(NvtxColor::RED);
//! assert_eq!(object_stream::from_slice::<NvtxColor>(&bytes)?, NvtxColor::RED);
//! # Ok::<(), object_stream::Error>(())
//! ```

mod error;
mod modified_utf8;
mod protocol;
mod read;
mod write;

use alloc::string::ToString;
use alloc::vec::Vec;

pub use self::error::{Error, ErrorKind};
use crate::JavaEnum;

/// The bytes of a new `ObjectOutputStream` after `writeObject(constant)`.
///
/// ```
/// use java_enum::{NvtxColor, object_stream};
///
/// let bytes = object_stream::to_vec(NvtxColor::RED);
/// assert!(bytes.starts_with(&[0xac, 0xed]) && bytes.ends_with(b"RED"));
/// ```
#[doc(alias = "writeObject")]
pub fn to_vec<E: JavaEnum>(constant: E) -> Vec<u8> {
    write::constant(E::declaring_class().name(), constant.name())
}

/// Reads a stream that holds one constant of `E` and nothing else.
///
/// As in Java, the name must be exact: `alias`, `ignore_case` and `fallback` don't apply. Any bytes
/// are safe to pass, and the memory used follows their real length, not the lengths they claim.
///
/// # Errors
///
/// The error says whether the bytes hold another class, an unknown constant or another kind of
/// object, or are cut off, malformed or followed by more.
///
/// ```
/// use java_enum::{CostType, NvtxColor, object_stream};
///
/// let bytes = object_stream::to_vec(NvtxColor::RED);
/// assert_eq!(object_stream::from_slice::<NvtxColor>(&bytes).unwrap(), NvtxColor::RED);
/// assert!(object_stream::from_slice::<CostType>(&bytes).is_err());
/// ```
#[doc(alias = "readObject")]
pub fn from_slice<E: JavaEnum>(bytes: &[u8]) -> Result<E, Error> {
    let name = read::constant_name(bytes, E::declaring_class())?;
    E::value_of(&name)
        .map_err(|error| Error { kind: ErrorKind::UnknownConstant, message: error.to_string() })
}

#[cfg(test)]
mod tests {
    use super::{read, write};
    use crate::{CostType, JavaEnum};

    /// No Java constant has such a name. The bytes are those of `writeObject` for the same string.
    #[test]
    fn any_name_is_written_as_java_writes_a_string() {
        let class = CostType::declaring_class();
        let long = "x".repeat(65_536);
        let long_bytes = [b"\x7c\0\0\0\0\0\x01\0\0", long.as_bytes()].concat();
        for (name, ending) in [("A\0", &b"\x74\0\x03A\xc0\x80"[..]), (&long, &long_bytes)] {
            let stream = write::constant(class.name(), name);
            assert!(stream.ends_with(ending));
            assert_eq!(read::constant_name(&stream, class).unwrap(), name);
        }
    }
}
