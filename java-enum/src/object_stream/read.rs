use alloc::string::String;

use super::error::StreamFault;
use super::modified_utf8;
use super::protocol::*;
use crate::EnumClass;

/// The name of the one constant of `class` that `stream` holds.
pub(super) fn constant_name(
    stream: &[u8],
    class: &'static EnumClass,
) -> Result<String, StreamFault> {
    let mut reader = StreamReader { stream, offset: 0 };
    reader.expect(&MAGIC, "the magic number AC ED of a Java object stream")?;
    reader.expect(&VERSION, "stream version 5")?;
    reader.enum_tag()?;

    let found = reader.class_descriptor()?;
    if found != class.name() {
        return Err(StreamFault::OtherClass { found, expected: class });
    }
    let offset = reader.offset;
    if reader.class_descriptor()? != ENUM_SUPERCLASS {
        return Err(StreamFault::Malformed { offset, expected: "the superclass java.lang.Enum" });
    }
    reader.expect(&[TC_NULL], "no superclass above java.lang.Enum")?;

    let name = reader.string()?;
    match stream.len() - reader.offset {
        0 => Ok(name),
        count => Err(StreamFault::TrailingBytes { count }),
    }
}

struct StreamReader<'a> {
    stream: &'a [u8],
    offset: usize,
}

impl<'a> StreamReader<'a> {
    fn enum_tag(&mut self) -> Result<(), StreamFault> {
        let found = loop {
            let offset = self.offset;
            match self.array()? {
                [TC_ENUM] => return Ok(()),
                // `ObjectOutputStream.reset()` writes this, and `readObject` skips it.
                [TC_RESET] => {}
                [TC_NULL] => break "null",
                [TC_STRING | TC_LONGSTRING] => break "a string",
                [TC_OBJECT] => break "an ordinary object",
                [TC_ARRAY] => break "an array",
                [TC_CLASS | TC_CLASSDESC] => break "a class",
                [TC_BLOCKDATA | TC_BLOCKDATALONG] => break "primitive data",
                [TC_EXCEPTION] => break "the exception that aborted its writing",
                _ => {
                    return Err(StreamFault::Malformed { offset, expected: "an object" });
                }
            }
        };
        Err(StreamFault::OtherObject { found })
    }

    /// Reads the descriptor of an enum class, and returns the class's name.
    fn class_descriptor(&mut self) -> Result<String, StreamFault> {
        self.expect(&[TC_CLASSDESC], "a class descriptor")?;
        let len = u16::from_be_bytes(self.array()?);
        let name = self.text(len.into())?;
        self.expect(&ENUM_DESCRIPTOR, "an enum's serialVersionUID, flags and field count")?;
        self.expect(&[TC_ENDBLOCKDATA], "a class without annotations")?;
        Ok(name)
    }

    fn string(&mut self) -> Result<String, StreamFault> {
        let offset = self.offset;
        let len = match self.array()? {
            [TC_STRING] => u16::from_be_bytes(self.array()?).into(),
            [TC_LONGSTRING] => u64::from_be_bytes(self.array()?),
            _ => {
                return Err(StreamFault::Malformed { offset, expected: "the constant's name" });
            }
        };
        self.text(len.try_into().unwrap_or(usize::MAX))
    }

    fn text(&mut self, len: usize) -> Result<String, StreamFault> {
        let offset = self.offset;
        modified_utf8::decode(self.take(len)?)
            .ok_or(StreamFault::Malformed { offset, expected: "Unicode text in modified UTF-8" })
    }

    fn expect(&mut self, bytes: &[u8], expected: &'static str) -> Result<(), StreamFault> {
        for &byte in bytes {
            let offset = self.offset;
            if self.array()? != [byte] {
                return Err(StreamFault::Malformed { offset, expected });
            }
        }
        Ok(())
    }

    fn array<const N: usize>(&mut self) -> Result<[u8; N], StreamFault> {
        let mut array = [0; N];
        array.copy_from_slice(self.take(N)?);
        Ok(array)
    }

    fn take(&mut self, len: usize) -> Result<&'a [u8], StreamFault> {
        let taken = self.stream[self.offset..].get(..len);
        let taken = taken.ok_or(StreamFault::CutOff { len: self.stream.len() })?;
        self.offset += len;
        Ok(taken)
    }
}
