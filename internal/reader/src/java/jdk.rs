//! The JDK's methods that are modelled, for source and class files alike.
//!
//! Each is a function of its arguments alone, and has the same result on every machine and in every
//! version of Java. Where one would throw, or would need Unicode's tables, the result is `None`.

use super::arithmetic::{cast, concatenate};
use super::value::Value::{self, Boolean, Char, Constant, Int, Long, Null, Text};
use super::value::{ClassRef, ConstantRef, MAX_LEN, Primitive, Type};

/// Stands for the machine's own locale, which is trusted to fold ASCII letters as the root does.
const DEFAULT_LOCALE: &str = "getDefault()";

/// A method's name and parameters, such as `substring(int,int)`. With the class, that names one
/// method of the JDK, as its descriptor does.
pub(crate) fn signature<'a>(name: &str, parameters: impl IntoIterator<Item = &'a Type>) -> String {
    let parameters: Vec<String> = parameters.into_iter().map(Type::to_string).collect();
    format!("{name}({})", parameters.join(","))
}

/// `class` is a binary name with `/`. `values` are the receiver, if any, and the arguments.
pub(crate) fn call(class: &str, signature: &str, values: &[Value]) -> Option<Value> {
    Some(match (class, signature, values) {
        ("java/lang/String", ..) => return on_strings(signature, values),
        ("java/lang/Character", "toString(int)", &[Int(point)]) => {
            Value::text(char::from_u32(point.try_into().ok()?)?.encode_utf8(&mut [0; 4]))
        }
        ("java/lang/Character", "toLowerCase(char)", &[Char(unit @ ..0x80)]) => {
            Char((unit as u8).to_ascii_lowercase().into())
        }
        ("java/lang/Character", "toUpperCase(char)", &[Char(unit @ ..0x80)]) => {
            Char((unit as u8).to_ascii_uppercase().into())
        }
        ("java/lang/Integer", "toHexString(int)", [Int(int)]) => Value::text(&format!("{int:x}")),
        ("java/lang/Integer", "parseInt(String)", [Text(units)]) => {
            Int(ascii(units)?.parse().ok()?)
        }
        ("java/lang/Math", "abs(int)", &[Int(int)]) => Int(int.wrapping_abs()),
        ("java/lang/Math", "max(int,int)", &[Int(left), Int(right)]) => Int(left.max(right)),
        ("java/lang/Math", "min(int,int)", &[Int(left), Int(right)]) => Int(left.min(right)),
        ("java/lang/Math", "max(long,long)", &[Long(left), Long(right)]) => Long(left.max(right)),
        ("java/lang/Math", "min(long,long)", &[Long(left), Long(right)]) => Long(left.min(right)),
        ("java/util/Locale", "getDefault()", []) => {
            let class = ClassRef::exactly(class);
            let name = DEFAULT_LOCALE.to_owned();
            Constant(ConstantRef { class, name, is_confirmed: false }.into())
        }
        _ => {
            return on_boxes(
                Primitive::of_box(class.strip_prefix("java/lang/")?)?,
                signature,
                values,
            );
        }
    })
}

/// The methods of `Integer`, `Long` and the other boxes, for a box of `ty`.
fn on_boxes(ty: Primitive, signature: &str, values: &[Value]) -> Option<Value> {
    let (name, parameters) = signature.strip_suffix(')')?.split_once('(')?;
    let (first, others) = values.split_first()?;
    if first.primitive() != Some(ty) {
        return None;
    }

    let takes_its_primitive = Primitive::from_keyword(parameters) == Some(ty);
    match (name, others) {
        ("valueOf", []) if takes_its_primitive => Some(first.clone()),
        ("toString", []) if takes_its_primitive || parameters.is_empty() => {
            concatenate([first]).ok()
        }
        ("equals", [other]) => are_equal(first, other).map(Boolean),
        // `intValue()` and its like.
        (_, []) if parameters.is_empty() => {
            cast(first, Primitive::from_keyword(name.strip_suffix("Value")?)?).ok()
        }
        _ => None,
    }
}

/// `equals` of strings and boxes. `None` for `Float` and `Double`, which have rules of their own.
fn are_equal(left: &Value, right: &Value) -> Option<bool> {
    for value in [left, right] {
        if !matches!(value, Null | Boolean(_) | Text(_)) && value.integer().is_none() {
            return None;
        }
    }
    Some(left == right)
}

fn index(int: i32) -> Option<usize> {
    int.try_into().ok()
}

/// The result of `indexOf`.
fn found(position: Option<usize>) -> Value {
    Int(position.map_or(-1, |position| position as i32))
}

fn on_strings(signature: &str, values: &[Value]) -> Option<Value> {
    Some(match (signature, values) {
        (
            "valueOf(Object)" | "valueOf(boolean)" | "valueOf(char)" | "valueOf(int)"
            | "valueOf(long)" | "valueOf(float)" | "valueOf(double)",
            [value],
        ) => concatenate([value]).ok()?,
        ("concat(String)", [Text(_), Text(_)]) => concatenate(values).ok()?,
        ("intern()" | "toString()", [text @ Text(_)]) => text.clone(),
        ("length()", [Text(units)]) => Int(units.len() as i32),
        ("isEmpty()", [Text(units)]) => Boolean(units.is_empty()),
        ("hashCode()", [Text(units)]) => Int(hash_code(units)),
        ("equals(Object)", [text @ Text(_), other]) => Boolean(are_equal(text, other)?),
        ("equalsIgnoreCase(String)", [Text(_), Null]) => Boolean(false),
        ("equalsIgnoreCase(String)", [Text(text), Text(other)]) => {
            Boolean(text == other || ascii(text)?.eq_ignore_ascii_case(&ascii(other)?))
        }
        ("startsWith(String)", [Text(text), Text(start)]) => Boolean(text.starts_with(start)),
        ("endsWith(String)", [Text(text), Text(end)]) => Boolean(text.ends_with(end)),
        ("contains(CharSequence)", [Text(text), Text(part)]) => {
            Boolean(ascii(text)?.contains(&ascii(part)?))
        }
        ("indexOf(String)", [Text(text), Text(part)]) => found(ascii(text)?.find(&ascii(part)?)),
        ("indexOf(int)", [Text(units), Int(unit @ 0..=0xffff)]) => {
            found(units.iter().position(|candidate| i32::from(*candidate) == *unit))
        }
        ("lastIndexOf(int)", [Text(units), Int(unit @ 0..=0xffff)]) => {
            found(units.iter().rposition(|candidate| i32::from(*candidate) == *unit))
        }
        ("charAt(int)", [Text(units), Int(at)]) => Char(*units.get(index(*at)?)?),
        ("substring(int)", [Text(units), Int(start)]) => Text(units.get(index(*start)?..)?.into()),
        ("substring(int,int)", [Text(units), Int(start), Int(end)]) => {
            Text(units.get(index(*start)?..index(*end)?)?.into())
        }
        ("trim()", [Text(units)]) => Value::text(ascii(units)?.trim_matches(|blank| blank <= ' ')),
        ("replace(char,char)", [Text(units), Char(old), Char(new)]) => {
            Text(units.iter().map(|unit| *(if unit == old { new } else { unit })).collect())
        }
        ("replace(CharSequence,CharSequence)", [Text(units), Text(old), Text(new)]) => {
            replace(&ascii(units)?, &ascii(old)?, &ascii(new)?)?
        }
        ("replaceAll(String,String)", [Text(units), Text(pattern), Text(new)])
            if is_plain_word(pattern) && is_plain_word(new) =>
        {
            replace(&ascii(units)?, &ascii(pattern)?, &ascii(new)?)?
        }
        (_, [Text(units), locale @ ..]) => {
            Value::text(&folding(signature, locale)?.apply(&ascii(units)?))
        }
        _ => return None,
    })
}

/// The case that text is put in.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Folding {
    Lower,
    Upper,
}

impl Folding {
    pub(crate) fn apply(self, ascii: &str) -> String {
        match self {
            Self::Lower => ascii.to_ascii_lowercase(),
            Self::Upper => ascii.to_ascii_uppercase(),
        }
    }
}

/// What a method of `String` does to ASCII letters, if it changes their case in the usual way.
pub(crate) fn folding(signature: &str, arguments: &[Value]) -> Option<Folding> {
    let is_usual = match arguments {
        [] => true,
        [Constant(locale)] => {
            locale.class.is("java.util.Locale")
                && [DEFAULT_LOCALE, "ENGLISH", "ROOT", "UK", "US"].contains(&locale.name.as_str())
        }
        _ => false,
    };
    match signature {
        "toLowerCase()" | "toLowerCase(Locale)" if is_usual => Some(Folding::Lower),
        "toUpperCase()" | "toUpperCase(Locale)" if is_usual => Some(Folding::Upper),
        _ => None,
    }
}

/// `String.hashCode`, whose formula is part of its specification.
fn hash_code(units: &[u16]) -> i32 {
    units.iter().fold(0, |hash, &unit| hash.wrapping_mul(31).wrapping_add(unit.into()))
}

fn replace(text: &str, old: &str, new: &str) -> Option<Value> {
    let growth = text.matches(old).count().saturating_mul(new.len());
    if old.is_empty() || text.len().saturating_add(growth) > MAX_LEN {
        return None;
    }
    Some(Value::text(&text.replace(old, new)))
}

/// Whether text means just itself, as a regular expression and as a replacement.
fn is_plain_word(units: &[u16]) -> bool {
    ascii(units).is_some_and(|text| !text.contains(|special| r"\^$.|?*+()[]{}".contains(special)))
}

/// Beyond ASCII, case depends on the JDK's version of Unicode.
fn ascii(units: &[u16]) -> Option<String> {
    String::from_utf16(units).ok().filter(|text| text.is_ascii())
}
