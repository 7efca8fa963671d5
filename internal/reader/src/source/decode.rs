//! Turns a file's bytes into the text that javac's scanner would see.
//!
//! In the result, `\n` ends each line of the file, however it was saved. `\r` stands for a line
//! break written as a Unicode escape, which ends a comment but doesn't count as a line.

use std::borrow::Cow;
use std::char::REPLACEMENT_CHARACTER;
use std::collections::HashMap;

/// How to step over the characters of a file that is not Unicode. Each becomes U+FFFD.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Legacy {
    SingleByte,
    DoubleByte,
}

pub(super) struct Decoded {
    pub(super) text: String,
    /// Whether some of the bytes were not Unicode, so that only ASCII can be trusted.
    pub(super) is_lossy: bool,
    /// Each character beyond ASCII that a Unicode escape gave: its offset, and the unit that it
    /// stands for if that is a lone surrogate.
    pub(super) escapes: HashMap<usize, Option<u16>>,
}

pub(super) fn decode(bytes: &[u8], legacy: Legacy) -> Decoded {
    let text = match bytes {
        [0xef, 0xbb, 0xbf, rest @ ..] => String::from_utf8_lossy(rest),
        [0xff, 0xfe, 0, 0, rest @ ..] => utf32(rest, u32::from_le_bytes),
        [0, 0, 0xfe, 0xff, rest @ ..] => utf32(rest, u32::from_be_bytes),
        // Java source starts with ASCII, so UTF-16 shows even without its mark.
        [0xff, 0xfe, rest @ ..] | rest @ [1..0x80, 0, ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] | rest @ [0, 1..0x80, ..] => utf16(rest, u16::from_be_bytes),
        _ if legacy == Legacy::DoubleByte => double_byte(bytes),
        _ => String::from_utf8_lossy(bytes),
    };
    let is_lossy = std::str::from_utf8(bytes).is_err() && text.contains(REPLACEMENT_CHARACTER);
    let mut escapes = HashMap::new();
    let text = if text.contains('\r') {
        unescape(&text.replace("\r\n", "\n").replace('\r', "\n"), &mut escapes)
    } else {
        unescape(&text, &mut escapes)
    };
    Decoded { text, is_lossy, escapes }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Cow<'static, str> {
    let units: Vec<u16> = bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]])).collect();
    String::from_utf16_lossy(&units).into()
}

fn utf32(bytes: &[u8], unit: fn([u8; 4]) -> u32) -> Cow<'static, str> {
    let units = bytes.chunks_exact(4).map(|four| unit([four[0], four[1], four[2], four[3]]));
    units.map(|unit| char::from_u32(unit).unwrap_or(REPLACEMENT_CHARACTER)).collect()
}

fn double_byte(mut bytes: &[u8]) -> Cow<'static, str> {
    let mut text = String::new();
    loop {
        let (character, rest) = match bytes {
            [] => return text.into(),
            [ascii @ ..0x80, rest @ ..] => (char::from(*ascii), rest),
            [_, 0x40..=0xff, rest @ ..] | [_, rest @ ..] => (REPLACEMENT_CHARACTER, rest),
        };
        text.push(character);
        bytes = rest;
    }
}

/// Translates `\uXXXX`, as section 3.3 of the Java Language Specification has it.
fn unescape(mut rest: &str, escapes: &mut HashMap<usize, Option<u16>>) -> String {
    let mut text = String::with_capacity(rest.len());
    let mut ends_in_odd_backslashes = false;
    while let Some(start) = rest.find('\\') {
        text.push_str(&rest[..start]);
        ends_in_odd_backslashes &= start == 0;
        rest = &rest[start..];

        // A run of escapes is decoded together, to join surrogate pairs.
        let mut units = Vec::new();
        while let Some((unit, after)) = escape(rest).filter(|_| !ends_in_odd_backslashes) {
            units.push(if unit == u16::from(b'\n') { b'\r'.into() } else { unit });
            rest = after;
        }
        if units.is_empty() {
            text.push('\\');
            rest = &rest[1..];
            ends_in_odd_backslashes ^= true;
        } else {
            for character in char::decode_utf16(units.iter().copied()) {
                if !character.as_ref().is_ok_and(char::is_ascii) {
                    let surrogate = character.as_ref().err().map(|lone| lone.unpaired_surrogate());
                    escapes.insert(text.len(), surrogate);
                }
                text.push(character.unwrap_or(REPLACEMENT_CHARACTER));
            }
            let backslashes = units.iter().rev().take_while(|&&unit| unit == u16::from(b'\\'));
            ends_in_odd_backslashes = backslashes.count() % 2 == 1;
        }
    }
    text + rest
}

/// The UTF-16 unit of the escape that `text` starts with, and the text after it.
fn escape(text: &str) -> Option<(u16, &str)> {
    let (digits, rest) = text.strip_prefix("\\u")?.trim_start_matches('u').split_at_checked(4)?;
    let unit =
        digits.chars().try_fold(0, |unit, digit| Some(unit << 4 | digit.to_digit(16)? as u16))?;
    Some((unit, rest))
}
