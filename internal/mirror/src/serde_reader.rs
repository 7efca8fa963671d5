//! What the `Deserialize` of a `JavaEnum` reads, once it writes what Java does.

use std::collections::HashMap;

use java_enum_reader::Json;
use java_enum_syntax::model::SerdeForm;
use java_enum_syntax::{Literal, RustType};
use java_enum_table::Case;

use crate::json::written_in_rust;
use crate::sides::Sides;
use crate::table::{in_json, lowercased, text};

/// Variants go by their ordinals in Rust. Those that Java no longer has are left out.
pub(crate) struct SerdeReader {
    spellings: Vec<Spelling>,
    /// Positions in `spellings`, by the keys as they are and in lower case.
    exact: HashMap<Literal, usize>,
    in_any_case: HashMap<Literal, usize>,
    /// The type of input that it takes. It refuses any other, even if it has a fallback.
    input: RustType,
    pub ignores_case: bool,
    pub fallback: Option<usize>,
}

/// What is written for a variant, or one of its aliases.
pub(crate) struct Spelling {
    pub key: Literal,
    pub rust: usize,
    pub is_alias: bool,
}

/// How an input is read.
#[derive(Clone, Copy)]
pub(crate) enum Read<'a> {
    Spelled(&'a Spelling),
    Fallback(usize),
    Refused,
}

impl SerdeReader {
    pub(crate) fn new(sides: &Sides<'_>, form: &SerdeForm, json: &Json) -> Self {
        let model = sides.model;
        let (input, case) = match *form {
            SerdeForm::Name | SerdeForm::Variant => (RustType::Str, model.case),
            SerdeForm::Ordinal => (RustType::USIZE, Case::Exact),
            SerdeForm::Field { position, lookup } => {
                (sides.types[position].leaf().clone(), model.lookups[lookup].case)
            }
        };

        let mut written = Vec::new();
        let mut aliases = Vec::new();
        let mut fallback = None;
        for (rust, constant) in model.constants.iter().enumerate() {
            let key = match sides.java_ordinals[rust] {
                Some(java) => Some(in_json(&json.written[java])),
                None if constant.is_local => written_in_rust(sides, form, constant, rust),
                None => continue,
            };
            written.extend(key.map(|key| Spelling { key, rust, is_alias: false }));
            if form.is_by_name() {
                for alias in &constant.aliases {
                    aliases.push(Spelling { key: text(&alias.value), rust, is_alias: true });
                }
            }
            if constant.fallback.is_some() {
                fallback = Some(rust);
            }
        }

        // The later one wins, so that an alias is noticed when Java starts to write it for another.
        let spellings = Vec::from_iter(written.into_iter().chain(aliases));
        let mut exact = HashMap::new();
        let mut in_any_case = HashMap::new();
        for (position, spelling) in spellings.iter().enumerate() {
            exact.insert(spelling.key.clone(), position);
            in_any_case.insert(lowercased(&spelling.key), position);
        }
        let ignores_case = case == Case::IgnoreAscii;
        Self { spellings, exact, in_any_case, input, ignores_case, fallback }
    }

    pub(crate) fn keys(&self) -> Vec<Literal> {
        self.spellings.iter().map(|spelling| spelling.key.clone()).collect()
    }

    pub(crate) fn read(&self, key: &Literal) -> Read<'_> {
        let mut position = self.exact.get(key);
        if position.is_none() && self.ignores_case {
            position = self.in_any_case.get(&lowercased(key));
        }
        match (position, self.fallback) {
            (Some(&position), _) => Read::Spelled(&self.spellings[position]),
            (None, Some(rust)) if self.takes(key) => Read::Fallback(rust),
            (None, _) => Read::Refused,
        }
    }

    fn takes(&self, key: &Literal) -> bool {
        match (&self.input, key) {
            (RustType::Char, Literal::Str(text)) => text.chars().count() == 1,
            (RustType::Str, Literal::Str(_)) => true,
            (RustType::Integer(ty), &Literal::Integer(integer)) => ty.holds(integer),
            (RustType::Bool, Literal::Bool(_)) => true,
            _ => false,
        }
    }
}

impl Read<'_> {
    pub(crate) fn variant(self) -> Option<usize> {
        match self {
            Self::Spelled(&Spelling { rust, .. }) | Self::Fallback(rust) => Some(rust),
            Self::Refused => None,
        }
    }
}
