//! The JDK's methods that enums use most, where the result is the same on every machine.

use super::class::Member;
use crate::arithmetic::{cast, concatenate};
use crate::value::Value::{self, Boolean, Char, Constant, Int, Text};
use crate::value::{ClassRef, Type};

/// `values` are the receiver, if there is one, and the arguments.
pub(super) fn call(method: &Member, values: &[Value]) -> Option<Value> {
    let name = method.signature.name.as_str();
    match (Type::of_class(ClassRef::exactly(&method.class)), name, values) {
        (Type::String, ..) => on_strings(name, values),
        (Type::Boxed(own), "valueOf", [value]) if value.primitive() == Some(own) => {
            Some(value.clone())
        }
        (Type::Boxed(_), "toString", [value]) => concatenate([value]).ok(),
        (Type::Boxed(_), _, [value]) if name.ends_with("Value") => {
            cast(value, method.result.as_ref()?.unboxed()?).ok()
        }
        _ => None,
    }
}

fn on_strings(name: &str, values: &[Value]) -> Option<Value> {
    let index = |index: i32| usize::try_from(index).ok();
    Some(match (name, values) {
        ("valueOf", [value]) if *value != Value::Null => concatenate([value]).ok()?,
        ("concat", [Text(_), Text(_)]) => concatenate(values).ok()?,
        ("intern" | "toString", [text @ Text(_)]) => text.clone(),
        ("length", [Text(units)]) => Int(units.len() as i32),
        ("isEmpty", [Text(units)]) => Boolean(units.is_empty()),
        ("equals", [Text(own), Text(other)]) => Boolean(own == other),
        ("charAt", [Text(units), Int(at)]) => Char(*units.get(index(*at)?)?),
        ("substring", [Text(units), Int(start)]) => Text(units.get(index(*start)?..)?.into()),
        ("substring", [Text(units), Int(start), Int(end)]) => {
            Text(units.get(index(*start)?..index(*end)?)?.into())
        }
        ("replace", [Text(units), Char(old), Char(new)]) => {
            Text(units.iter().map(|unit| *(if unit == old { new } else { unit })).collect())
        }
        ("replace", [Text(units), Text(old), Text(new)])
            if !old.is_empty() && new.len() <= old.len() =>
        {
            Value::text(&ascii(units)?.replace(&ascii(old)?, &ascii(new)?))
        }
        // Without a locale, the machine's own decides.
        ("toLowerCase" | "toUpperCase", [Text(units), Constant(locale)])
            if locale.class.is("java.util.Locale")
                && ["ENGLISH", "ROOT", "US"].contains(&locale.name.as_str()) =>
        {
            let text = ascii(units)?;
            Value::text(&if name == "toLowerCase" {
                text.to_ascii_lowercase()
            } else {
                text.to_ascii_uppercase()
            })
        }
        _ => return None,
    })
}

/// Beyond ASCII, case depends on the JDK's version of Unicode.
fn ascii(units: &[u16]) -> Option<String> {
    String::from_utf16(units).ok().filter(|text| text.is_ascii())
}
