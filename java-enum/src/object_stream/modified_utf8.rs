//! Java's modified UTF-8: each UTF-16 unit is encoded on its own, and NUL takes two bytes.

use alloc::string::String;
use alloc::vec::Vec;

pub(super) fn encode(text: &str) -> Vec<u8> {
    let mut bytes = Vec::with_capacity(text.len());
    for unit in text.encode_utf16() {
        match unit {
            0x01..=0x7f => bytes.push(unit as u8),
            0 | 0x80..=0x7ff => bytes.extend([0xc0 | (unit >> 6) as u8, continuation(unit)]),
            _ => bytes.extend([
                0xe0 | (unit >> 12) as u8,
                continuation(unit >> 6),
                continuation(unit),
            ]),
        }
    }
    bytes
}

fn continuation(bits: u16) -> u8 {
    0x80 | (bits as u8 & 0x3f)
}

/// Accepts what `DataInput.readUTF` does, except a lone surrogate, which no Rust name holds.
pub(super) fn decode(mut bytes: &[u8]) -> Option<String> {
    let mut units = Vec::with_capacity(bytes.len());
    while !bytes.is_empty() {
        let (unit, len) = match *bytes {
            [only @ ..0x80, ..] => (only.into(), 1),
            [lead @ 0xc0..0xe0, last @ 0x80..0xc0, ..] => {
                (payload(lead, 0x1f) << 6 | payload(last, 0x3f), 2)
            }
            [lead @ 0xe0..0xf0, middle @ 0x80..0xc0, last @ 0x80..0xc0, ..] => {
                let high = payload(lead, 0x0f) << 12 | payload(middle, 0x3f) << 6;
                (high | payload(last, 0x3f), 3)
            }
            _ => return None,
        };
        units.push(unit);
        bytes = &bytes[len..];
    }
    String::from_utf16(&units).ok()
}

fn payload(byte: u8, mask: u8) -> u16 {
    u16::from(byte & mask)
}
