//! Finds Java's constant for each variant, and those that `mirror_except` leaves out.

use std::collections::HashMap;

use java_enum_reader::{Description, loosely, printable};
use java_enum_syntax::attr::{Derive, Text};
use java_enum_syntax::errors::{Errors, code_list};
use java_enum_syntax::model::{Constant, Enum};

use wildmatch::WildMatch;

use crate::diff::{Diff, Finding, Kind};
use crate::sides::Sides;

/// Java's ordinals, by name.
pub(crate) struct JavaNames<'a> {
    java: &'a Description,
    exact: HashMap<&'a str, usize>,
    loose: HashMap<String, Vec<usize>>,
}

impl<'a> JavaNames<'a> {
    pub(crate) fn new(java: &'a Description) -> Self {
        let mut names = Self { java, exact: HashMap::new(), loose: HashMap::new() };
        for (ordinal, constant) in java.constants.iter().enumerate() {
            names.exact.insert(&constant.name, ordinal);
            names.loose.entry(loosely(&constant.name)).or_default().push(ordinal);
        }
        names
    }

    /// The ordinals of the names that are the same as this one, if case and `_` are ignored.
    pub(crate) fn like(&self, name: &str) -> &[usize] {
        self.loose.get(&loosely(name)).map_or(&[], Vec::as_slice)
    }

    fn candidates(&self, model: &Enum<'_>, constant: &Constant<'_>) -> &[usize] {
        let name = constant.name.value.as_str();
        if !constant.is_name_loose {
            return self.exact.get(name).map_or(&[], std::slice::from_ref);
        }
        match self.like(name) {
            // prost strips the enum's name from the front of each constant.
            [] => self.like(&format!("{}{name}", model.ident)),
            found => found,
        }
    }

    fn quoted(&self, ordinals: &[usize]) -> String {
        code_list(ordinals.iter().map(|&ordinal| printable(&self.java.constants[ordinal].name)))
    }
}

/// For each variant, its ordinal in Java. `None` after a mistake.
pub(crate) fn java_ordinals(
    model: &Enum<'_>,
    java: &Description,
    errors: &mut Errors,
) -> Option<Vec<Option<usize>>> {
    if model.constants.iter().any(|constant| !constant.is_name_certain) {
        return None;
    }
    let names = JavaNames::new(java);
    let is_mirror = model.derive == Derive::JavaMirror;
    let mut owners = HashMap::new();
    let mut ordinals = Vec::new();
    for constant in &model.constants {
        let ident = constant.ident;
        match *names.candidates(model, constant) {
[] => ordinals.push(None),
// Under `JavaMirror` a variant has no name at run time, so it can't clash with Java's.
[_, ..] if constant.is_local && is_mirror => ordinals.push(None),
[_, ..] if constant.is_local => errors.report(ident, format!(
"Java has a constant {:?}; remove `mirrors = false` from it, or give it another name",
constant.name.value
)),
[only] => match owners.insert(only, ident) {
Some(first) if is_mirror => errors.report(ident, format!(
"`{first}` and `{ident}` both stand for {}; give one its `name`, or `mirrors = false`",
names.quoted(&[only])
)),
// `check::conflicts` reports the equal names of a `JavaEnum`.
_ => ordinals.push(Some(only)),
},
ref several => errors.report(ident, format!(
r#"`{ident}` could be any of {}; say which with `name`, as in `#[java(name = "...")]`"#,
names.quoted(several)
)),
}
    }
    if ordinals.len() == model.constants.len() { Some(ordinals) } else { None }
}

/// The ordinals in Java of the constants that have no variant, and match the pattern.
pub(crate) fn excused_by(pattern: &Text, sides: &Sides<'_>) -> Vec<usize> {
    let pattern = WildMatch::new(&pattern.value);
    let missing =
        (0..sides.rust_ordinals.len()).filter(|&java| sides.rust_ordinals[java].is_none());
    missing.filter(|&java| pattern.matches(&sides.java.constants[java].name)).collect()
}

/// An exception that is out of date could hide a constant that Java adds later.
pub(crate) fn find_stale_exceptions(sides: &Sides<'_>, diff: &mut Diff) {
    for pattern in sides.mirror.exceptions {
        if excused_by(pattern, sides).is_empty() {
            let text = format!(
                "changed: {:?} in `mirror_except` matches no constant that Rust lacks; remove it",
                pattern.value
            );
            diff.findings.push(Finding::of_enum(pattern, text, Kind::Manual));
        }
    }
}
