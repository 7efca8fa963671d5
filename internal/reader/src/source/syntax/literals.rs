//! The values of literals, by section 3.10 of the Java Language Specification.

use super::LiteralToken;
use crate::java::value::{Known, MAX_LEN, Primitive, Type, Unknown, Value};

use crate::source::tokens::Code;

const BACKSLASH: u16 = b'\\' as u16;
const LINE_FEED: u16 = b'\n' as u16;

impl LiteralToken {
    pub(super) fn of(value: Value) -> Self {
        Self { ty: value.primitive().map(Type::Primitive), value: Ok(value), is_hexadecimal: false }
    }
}

/// `None` unless the token is a well-formed literal.
pub(super) fn literal(code: &Code, position: usize) -> Option<LiteralToken> {
    let token = code.at(position);
    let (ty, value) = match token.as_bytes() {
        b"null" => return Some(LiteralToken::of(Value::Null)),
        b"true" | b"false" => return Some(LiteralToken::of(Value::Boolean(token == "true"))),
        [b'0'..=b'9', ..] | [b'.', b'0'..=b'9', ..] => {
            let digits = token.replace('_', "").to_ascii_lowercase();
            let is_hexadecimal = digits.starts_with("0x");
            return Some(LiteralToken { is_hexadecimal, ..LiteralToken::of(number(&digits)?) });
        }
        [b'"', b'"', b'"', ..] => {
            (Type::String, between_quotes(code, position, 3).and_then(|raw| text(&dedent(&raw))))
        }
        [b'"', ..] => (Type::String, between_quotes(code, position, 1).and_then(|raw| text(&raw))),
        [b'\'', ..] => {
            let value = between_quotes(code, position, 1).and_then(|raw| character(&raw));
            (Type::Primitive(Primitive::Char), value)
        }
        _ => return None,
    };
    Some(LiteralToken { ty: Some(ty), value, is_hexadecimal: false })
}

/// `digits` is in lower case and has no `_`.
fn number(digits: &str) -> Option<Value> {
    if let Some((significand, exponent)) =
        digits.strip_prefix("0x").and_then(|rest| rest.split_once('p'))
    {
        return hexadecimal_real(significand, exponent);
    }

    if !digits.starts_with("0x") && digits.contains(['.', 'e', 'f', 'd']) {
        return match digits.strip_suffix('f') {
            Some(digits) => digits.parse().ok().map(Value::Float),
            None => digits.trim_end_matches('d').parse().ok().map(Value::Double),
        };
    }

    let (digits, is_long) = digits.strip_suffix('l').map_or((digits, false), |rest| (rest, true));
    let (digits, radix) = match digits.split_at_checked(2) {
        Some(("0x", rest)) => (rest, 16),
        Some(("0b", rest)) => (rest, 2),
        _ => (digits, if digits.starts_with('0') { 8 } else { 10 }),
    };

    let bits = u64::from_str_radix(digits, radix).ok()?;
    let width = if is_long { 64 } else { 32 };
    // A decimal literal may be the magnitude of `MIN_VALUE`, and the others may fill the sign bit.
    let limit = if radix == 10 { 1 << (width - 1) } else { u64::MAX >> (64 - width) };
    if bits > limit {
        return None;
    }
    Some(if is_long { Value::Long(bits as i64) } else { Value::Int(bits as i32) })
}

/// `None` for one that would need rounding twice.
fn hexadecimal_real(significand: &str, exponent: &str) -> Option<Value> {
    let (whole, fraction) = significand.split_once('.').unwrap_or((significand, ""));
    let fraction = fraction.trim_end_matches('0');
    let bits = u64::from_str_radix(&format!("0{whole}{fraction}"), 16).ok()?;
    let power = exponent.trim_end_matches(['f', 'd']).parse::<i16>().ok()?;
    let power = i32::from(power) - 4 * i32::try_from(fraction.len()).ok()?;
    if bits >> 53 != 0 || !(-1074..=1023).contains(&power) {
        return None;
    }

    // The bits of 2 to that power, which below -1022 is subnormal.
    let scale = if power < -1022 { 1 << (power + 1074) } else { ((power + 1023) as u64) << 52 };
    let exact = bits as f64 * f64::from_bits(scale);
    Some(if exponent.ends_with('f') { Value::Float(exact as f32) } else { Value::Double(exact) })
}

/// The UTF-16 units of a literal, without the `quotes` characters at each end.
fn between_quotes(code: &Code, position: usize, quotes: usize) -> Known<Vec<u16>> {
    let decoded = &code.decoded;
    let token = code.extent(position);
    let extent = token.start + quotes..token.end - quotes;

    let mut units = Vec::new();
    for (offset, character) in decoded.text[extent.clone()].char_indices() {
        match (character, decoded.escapes.get(&(extent.start + offset))) {
            ('\n', _) => units.push(LINE_FEED),
            ('\r', _) => return Err(Unknown::new("its text has a line break as a Unicode escape")),
            (_, Some(&Some(surrogate))) => units.push(surrogate),
            (_, None) if decoded.is_lossy && !character.is_ascii() => {
                return Err(Unknown::new("its text can't be decoded, as the file is not UTF-8"));
            }
            _ => units.extend_from_slice(character.encode_utf16(&mut [0; 2])),
        }
    }
    Ok(units)
}

/// The opposite of `Character.isWhitespace`.
fn is_visible(unit: &u16) -> bool {
    !matches!(unit, 0x09..=0x0d | 0x1c..=0x20 | 0x1680 | 0x2000..=0x2006 | 0x2008..=0x200a
        | 0x2028 | 0x2029 | 0x205f | 0x3000)
}

/// A text block without its opening line, its incidental indentation and its trailing blanks.
fn dedent(raw: &[u16]) -> Vec<u16> {
    let lines: Vec<&[u16]> = raw.split(|&unit| unit == LINE_FEED).skip(1).collect();
    let indents = lines.iter().filter_map(|line| line.iter().position(is_visible));
    let indent = indents.chain(lines.last().map(|line| line.len())).min().unwrap_or(0);
    let trimmed = lines.iter().map(|line| match line.iter().rposition(is_visible) {
        Some(last) => &line[indent..=last],
        None => &[],
    });
    trimmed.collect::<Vec<_>>().join(&LINE_FEED)
}

fn text(raw: &[u16]) -> Known {
    match unescaped(raw)? {
        units if units.len() <= MAX_LEN => Ok(Value::Text(units.into())),
        _ => Err(malformed()),
    }
}

fn character(raw: &[u16]) -> Known {
    match unescaped(raw)?[..] {
        [unit] => Ok(Value::Char(unit)),
        _ => Err(malformed()),
    }
}

fn unescaped(raw: &[u16]) -> Known<Vec<u16>> {
    let mut units = Vec::with_capacity(raw.len());
    let mut rest = raw.iter().copied().peekable();
    while let Some(unit) = rest.next() {
        if unit != BACKSLASH {
            units.push(unit);
            continue;
        }
        let escaped = match rest.next().and_then(|unit| u8::try_from(unit).ok()) {
            Some(b'\n') => continue,
            Some(b'b') => 0x08,
            Some(b'f') => 0x0c,
            Some(b'n') => b'\n',
            Some(b'r') => b'\r',
            Some(b's') => b' ',
            Some(b't') => b'\t',
            Some(itself @ (b'"' | b'\'' | b'\\')) => itself,
            Some(first @ b'0'..=b'7') => {
                // An octal escape goes up to `\377`.
                let max_digits = if first <= b'3' { 3 } else { 2 };
                let mut code = first - b'0';
                for _ in 1..max_digits {
                    let Some(digit) = rest.next_if(|digit| (0x30..=0x37).contains(digit)) else {
                        break;
                    };
                    code = code * 8 + (digit as u8 - b'0');
                }
                code
            }
            _ => return Err(malformed()),
        };
        units.push(escaped.into());
    }
    Ok(units)
}

fn malformed() -> Unknown {
    Unknown::new("it has a literal that javac would refuse")
}
