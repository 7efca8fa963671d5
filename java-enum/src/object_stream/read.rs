use alloc::format;
use alloc::string::String;

use super::error::{Error, ErrorKind};
use super::modified_utf8;
use super::protocol::*;
use crate::EnumClass;
use crate::excerpt::OneLine;

/// Of a class's name in a message.
const SHOWN_CHARACTERS: usize = 256;

/// The name of the one constant of `class` that `stream` holds.
pub(super) fn constant_name(stream: &[u8], class: &EnumClass) -> Result<String, Error> {
    let mut reader = StreamReader { stream, offset: 0 };
    reader.expect(&MAGIC, "the magic number AC ED of a Java object stream")?;
    reader.expect(&VERSION, "stream version 5")?;
    reader.enum_tag()?;

    let found = reader.class_descriptor()?;
    if found != class.name() {
        return Err(other_class(&found, class.name()));
    }
    let offset = reader.offset;
    if reader.class_descriptor()? != ENUM_SUPERCLASS {
        return Err(malformed(offset, "the superclass java.lang.Enum"));
    }
    reader.expect(&[TC_NULL], "no superclass above java.lang.Enum")?;

    let name = reader.string()?;
    match stream.len() - reader.offset {
        0 => Ok(name),
        count => Err(Error {
            kind: ErrorKind::Malformed,
            message: format!("the stream has trailing bytes after the constant: {count}"),
        }),
    }
}

fn other_class(found: &str, expected: &str) -> Error {
    let (shown, ellipsis) = match found.char_indices().nth(SHOWN_CHARACTERS) {
        Some((end, _)) => (OneLine(&found[..end]), "…"),
        None => (OneLine(found), ""),
    };
    let message =
        format!("the stream holds a constant of class {shown}{ellipsis}, not of {expected}");
    Error { kind: ErrorKind::OtherClass, message }
}

fn malformed(offset: usize, expected: &str) -> Error {
    let message = format!("the stream is malformed at byte {offset}: expected {expected}");
    Error { kind: ErrorKind::Malformed, message }
}

struct StreamReader<'a> {
    stream: &'a [u8],
    offset: usize,
}

impl<'a> StreamReader<'a> {
    fn enum_tag(&mut self) -> Result<(), Error> {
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
                    return Err(malformed(offset, "an object"));
                }
            }
        };
        let message = format!("the stream holds {found}, not an enum constant");
        Err(Error { kind: ErrorKind::OtherObject, message })
    }

    /// Reads the descriptor of an enum class, and returns the class's name.
    fn class_descriptor(&mut self) -> Result<String, Error> {
        self.expect(&[TC_CLASSDESC], "a class descriptor")?;
        let len = u16::from_be_bytes(self.array()?);
        let name = self.text(len.into())?;
        self.expect(&ENUM_DESCRIPTOR, "an enum's serialVersionUID, flags and field count")?;
        self.expect(&[TC_ENDBLOCKDATA], "a class without annotations")?;
        Ok(name)
    }

    fn string(&mut self) -> Result<String, Error> {
        let offset = self.offset;
        let len = match self.array()? {
            [TC_STRING] => u16::from_be_bytes(self.array()?).into(),
            [TC_LONGSTRING] => u64::from_be_bytes(self.array()?),
            _ => {
                return Err(malformed(offset, "the constant's name"));
            }
        };
        self.text(len.try_into().unwrap_or(usize::MAX))
    }

    fn text(&mut self, len: usize) -> Result<String, Error> {
        let offset = self.offset;
        modified_utf8::decode(self.take(len)?)
            .ok_or_else(|| malformed(offset, "Unicode text in modified UTF-8"))
    }

    fn expect(&mut self, bytes: &[u8], expected: &str) -> Result<(), Error> {
        for &byte in bytes {
            let offset = self.offset;
            if self.array()? != [byte] {
                return Err(malformed(offset, expected));
            }
        }
        Ok(())
    }

    fn array<const N: usize>(&mut self) -> Result<[u8; N], Error> {
        let mut array = [0; N];
        array.copy_from_slice(self.take(N)?);
        Ok(array)
    }

    fn take(&mut self, len: usize) -> Result<&'a [u8], Error> {
        let Some(taken) = self.stream[self.offset..].get(..len) else {
            let message = format!("the stream is cut off at byte {}", self.stream.len());
            return Err(Error { kind: ErrorKind::CutOff, message });
        };
        self.offset += len;
        Ok(taken)
    }
}
