//! Finds Java's constant for each variant, and those that `mirror_except` leaves out.

use std::collections::HashMap;

use java_enum_reader::{Description, loosely};
use java_enum_syntax::attr::{Derive, Text};
use java_enum_syntax::errors::{Errors, code_list};
use java_enum_syntax::model::{Constant, Enum, Mirror};
use wildmatch::WildMatch;

/// Java's ordinals, by name.
pub(crate) struct JavaNames<'a> {
    model: &'a Enum<'a>,
    java: &'a Description,
    exact: HashMap<&'a str, usize>,
    loose: HashMap<String, Vec<usize>>,
}

impl<'a> JavaNames<'a> {
    pub(crate) fn new(model: &'a Enum<'a>, java: &'a Description) -> Self {
        let mut names = Self { model, java, exact: HashMap::new(), loose: HashMap::new() };
        for (ordinal, constant) in java.constants.iter().enumerate() {
            names.exact.insert(&constant.name, ordinal);
            names.loose.entry(loosely(&constant.name)).or_default().push(ordinal);
        }
        names
    }

    /// The constants that have this name if case and `_` are ignored, or have the enum's name in
    /// front of it, which prost strips.
    pub(crate) fn like(&self, name: &str) -> Vec<usize> {
        let mut ordinals = Vec::new();
        for name in [name, &format!("{}{name}", self.model.ident)] {
            ordinals.extend(self.loose.get(&loosely(name)).into_iter().flatten());
        }
        ordinals.dedup();
        ordinals
    }

    fn candidates(&self, constant: &Constant<'_>) -> Vec<usize> {
        let name = constant.name.value.as_str();
        if constant.is_name_loose {
            self.like(name)
        } else {
            Vec::from_iter(self.exact.get(name).copied())
        }
    }

    /// For each variant, the constants that it could be.
    fn narrowed(&self, mirror: &Mirror<'_>) -> Vec<Vec<usize>> {
        // A pattern with `*` may have been written before Java had the constant.
        let mut is_taken = vec![false; self.java.constants.len()];
        for exception in mirror.exceptions {
            if let Some(&ordinal) = self.exact.get(exception.value.as_str()) {
                is_taken[ordinal] = true;
            }
        }

        let mut all = Vec::new();
        for constant in &self.model.constants {
            let candidates = self.candidates(constant);
            if let (&[only], false) = (&candidates[..], constant.is_local) {
                is_taken[only] = true;
            }
            all.push(candidates);
        }
        for candidates in &mut all {
            if candidates.iter().any(|&ordinal| !is_taken[ordinal]) {
                candidates.retain(|&ordinal| !is_taken[ordinal]);
            }
        }
        all
    }

    fn quoted(&self, ordinals: &[usize]) -> String {
        code_list(ordinals.iter().map(|&ordinal| self.java.constants[ordinal].label()))
    }
}

/// Which constant each variant stands for.
pub(crate) struct Matching {
    pub java_ordinals: Vec<Option<usize>>,
    pub rust_ordinals: Vec<Option<usize>>,
    pub is_excused: Vec<bool>,
}

impl Matching {
    /// `None` after a mistake.
    pub(crate) fn new(
        model: &Enum<'_>,
        mirror: &Mirror<'_>,
        java: &Description,
        errors: &mut Errors,
    ) -> Option<Self> {
        if model.constants.iter().any(|constant| !constant.is_name_certain) {
            return None;
        }
        let names = JavaNames::new(model, java);
        let candidates = names.narrowed(mirror);
        let mut matching = Self {
            java_ordinals: vec![None; model.constants.len()],
            rust_ordinals: vec![None; java.constants.len()],
            is_excused: vec![false; java.constants.len()],
        };

        let mut problems = Vec::new();
        for (rust, constant) in model.constants.iter().enumerate() {
            if !constant.is_local {
                problems.push((constant.ident, matching.add(&names, rust, &candidates[rust])));
            }
        }
        for pattern in mirror.exceptions {
            for ordinal in excused_by(pattern, java, &matching.rust_ordinals) {
                matching.is_excused[ordinal] = true;
            }
        }
        for (constant, candidates) in model.constants.iter().zip(&candidates) {
            if constant.is_local {
                problems.push((constant.ident, matching.check_local(&names, constant, candidates)));
            }
        }

        let mut is_sure = true;
        for (ident, result) in problems {
            if let Err(message) = result {
                errors.report(ident, message);
                is_sure = false;
            }
        }
        if is_sure { Some(matching) } else { None }
    }

    fn add(
        &mut self,
        names: &JavaNames<'_>,
        rust: usize,
        candidates: &[usize],
    ) -> Result<(), String> {
        let constants = &names.model.constants;
        let ident = constants[rust].ident;
        let java = match *candidates {
            [] => return Ok(()),
            [only] => only,
            _ => {
                return Err(format!(
                    "`{ident}` could be any of {}; say which with `name`, as in \
                     `#[java(name = \"...\")]`",
                    names.quoted(candidates)
                ));
            }
        };

        self.java_ordinals[rust] = Some(java);
        match self.rust_ordinals[java].replace(rust) {
            Some(first) if names.model.derive == Derive::JavaMirror => Err(format!(
                "`{}` and `{ident}` both stand for {}; give one its `name`, or `mirrors = false`",
                constants[first].ident,
                names.quoted(candidates)
            )),
            // `check::conflicts` reports the equal names of a `JavaEnum`.
            _ => Ok(()),
        }
    }

    /// Under `JavaMirror` a variant has no name at run time, so it may be called like a constant
    /// that is accounted for.
    fn check_local(
        &self,
        names: &JavaNames<'_>,
        constant: &Constant<'_>,
        candidates: &[usize],
    ) -> Result<(), String> {
        for &java in candidates {
            let is_accounted_for = self.rust_ordinals[java].is_some() || self.is_excused[java];
            if names.model.derive == Derive::JavaEnum || !is_accounted_for {
                return Err(format!(
                    "Java has a constant {}; remove `mirrors = false` from `{}`, or give it \
                     another name",
                    names.quoted(&[java]),
                    constant.ident
                ));
            }
        }
        Ok(())
    }
}

/// The ordinals in Java of the constants that have no variant, and match the pattern.
pub(crate) fn excused_by(
    pattern: &Text,
    java: &Description,
    rust_ordinals: &[Option<usize>],
) -> Vec<usize> {
    let pattern = WildMatch::new(&pattern.value);
    let mut excused = Vec::new();
    for (ordinal, name) in java.names().enumerate() {
        if rust_ordinals[ordinal].is_none() && pattern.matches(name) {
            excused.push(ordinal);
        }
    }
    excused
}
