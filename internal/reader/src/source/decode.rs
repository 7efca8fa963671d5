//! Turns a file's bytes into the text that javac's scanner would see.
//!
//! In the result, `\n` ends each line of the file, however it was saved. `\r` stands for a line
//! break written as a Unicode escape, which ends a comment but doesn't count as a line.

use std::char::REPLACEMENT_CHARACTER;
use std::collections::HashMap;

pub(super) struct Decoded {
    pub text: String,
    /// Whether some of the bytes were not Unicode, so that only ASCII can be trusted.
    pub is_lossy: bool,
    /// Each character beyond ASCII that a Unicode escape gave: its offset, and the unit that it
    /// stands for if that is a lone surrogate.
    pub escapes: HashMap<usize, Option<u16>>,
}

pub(super) fn decode(bytes: &[u8]) -> Decoded {
    // A byte-order mark makes it UTF-16.
    let (text, _, is_lossy) = encoding_rs::UTF_8.decode(bytes);
    let mut escapes = HashMap::new();
    let text = if text.contains('\r') {
        unescape(&text.replace("\r\n", "\n").replace('\r', "\n"), &mut escapes)
    } else {
        unescape(&text, &mut escapes)
    };
    Decoded { text, is_lossy, escapes }
}

/// Translates `\uXXXX`, as section 3.3 of the Java Language Specification has it.
fn unescape(mut rest: &str, escapes: &mut HashMap<usize, Option<u16>>) -> String {
    let mut text = String::with_capacity(rest.len());
    // In `\\u0041`, the second backslash starts no escape.
    let mut ends_in_odd_backslashes = false;
    while let Some(start) = rest.find('\\') {
        text.push_str(&rest[..start]);
        ends_in_odd_backslashes &= start == 0;
        rest = &rest[start..];

        // A run of escapes is decoded together, to join surrogate pairs.
        let units = if ends_in_odd_backslashes { Vec::new() } else { take_escapes(&mut rest) };
        if units.is_empty() {
            text.push('\\');
            rest = &rest[1..];
            ends_in_odd_backslashes = !ends_in_odd_backslashes;
            continue;
        }

        for decoded in char::decode_utf16(units.iter().copied()) {
            let character = decoded.clone().unwrap_or(REPLACEMENT_CHARACTER);
            if !character.is_ascii() {
                escapes.insert(text.len(), decoded.err().map(|lone| lone.unpaired_surrogate()));
            }
            text.push(character);
        }
        let backslashes = units.iter().rev().take_while(|&&unit| unit == u16::from(b'\\'));
        ends_in_odd_backslashes = backslashes.count() % 2 == 1;
    }
    text + rest
}

/// Takes the escapes that `text` starts with, and returns their UTF-16 units.
fn take_escapes(text: &mut &str) -> Vec<u16> {
    let mut units = Vec::new();
    while let Some((unit, rest)) = escape(text) {
        units.push(if unit == u16::from(b'\n') { b'\r'.into() } else { unit });
        *text = rest;
    }
    units
}

/// The UTF-16 unit of the escape that `text` starts with, and the text after it.
fn escape(text: &str) -> Option<(u16, &str)> {
    let (digits, rest) = text.strip_prefix("\\u")?.trim_start_matches('u').split_at_checked(4)?;
    let mut unit = 0;
    for digit in digits.chars() {
        unit = unit << 4 | digit.to_digit(16)? as u16;
    }
    Some((unit, rest))
}
