//! All that differs between the two enums, and what is left to the compiler.

use std::collections::BTreeMap;

use java_enum_reader::{FinderKey, UnknownKind};
use java_enum_syntax::{Literal, RustType};
use proc_macro2::{Span, TokenStream};
use quote::ToTokens;
use syn::Ident;

use crate::spelling::{EntryText, Misfit};

#[derive(Default)]
pub struct Diff {
    /// How the names and their order differ.
    pub differences: Vec<Difference>,
    pub findings: Vec<Finding>,
    /// For each of Java's constants, what to change in its variant's attributes. For a constant
    /// that has no variant yet, this is all that the attributes must say.
    pub edits: Vec<Edits>,
    /// What to change in the enum's own attributes.
    pub head: Edits,
    pub computed_values: Vec<ComputedValues>,
    pub computed_keys: Vec<ComputedKeys>,
    /// In a class of constants, the numbers for discriminants that no key names, by Java's ordinals.
    pub discriminants: BTreeMap<usize, i128>,
    /// Those of them that only the compiler can compare.
    pub computed_discriminants: Vec<ComputedValue>,
    /// How many values only the test of a `JavaMirror` can check.
    pub left_to_test: usize,
}

/// What happened to a constant, seen from Rust: Java is the source of truth.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Change {
    Added,
    Removed,
    Renamed,
    Moved,
}

/// For an added constant, `rust` is where it would be inserted. For a removed one, `java` is 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Difference {
    pub change: Change,
    pub rust: usize,
    pub java: usize,
}

/// A difference in anything but the constants' names and order.
pub struct Finding {
    /// The ordinal in Rust of the constant that it is about.
    pub constant: Option<usize>,
    /// What an error should point at.
    pub place: TokenStream,
    /// One line, which is safe to print.
    pub text: String,
    pub kind: Kind,
    /// Findings with the same cause are told in one line.
    pub(crate) cause: Option<Cause>,
    /// Each finding that edits can fix has one.
    pub id: Option<FindingId>,
}

/// Where it has an `entry`, that is the name of one in `mirror_fields`.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) enum Cause {
    Misfit { entry: String, misfit: Misfit },
    Unknown { entry: String, kind: UnknownKind },
    NotReadBack,
}

/// What a finding is about, which stays the same when the enum is edited. `java` is an ordinal
/// there.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum FindingId {
    Value { entry: String, java: usize },
    Key { lookup: String, key: FinderKey },
    Written { java: usize },
    Alias { java: usize, text: Literal },
    Fallback { java: usize },
    Case,
}

#[derive(Clone, PartialEq)]
pub enum Kind {
    /// The edits fix it.
    Fixable,
    /// Rust only refuses some input that Java tolerates. The edits fix it, and the build passes.
    Stricter,
    /// The user has to change a type or a key of the enum.
    Manual,
    /// Java's side is not known, so the two may well agree.
    Unknown { help: &'static str },
}

#[derive(Clone, Default)]
pub struct Edits {
    /// By the position of the field.
    pub args: BTreeMap<usize, Literal>,
    /// The new text of each key, which is added if it is missing. `None` removes the key.
    pub texts: BTreeMap<&'static str, Option<String>>,
    pub added: Vec<EntryText>,
    pub stale_aliases: Vec<String>,
}

/// The values of a field or a function that only the compiler can compute.
pub struct ComputedValues {
    pub getter: Ident,
    pub ty: RustType,
    pub values: Vec<ComputedValue>,
}

pub struct ComputedValue {
    pub constant: usize,
    pub expected: Literal,
    /// The error if it is not as expected, and where that points.
    pub message: String,
    pub span: Span,
}

/// What is left to check of a look-up whose keys only the compiler can compute.
pub struct ComputedKeys {
    /// Its position among the look-ups.
    pub lookup: usize,
    /// Java's keys, each with the constant that it must find.
    pub probes: Vec<ComputedValue>,
    pub constants: Vec<AllowedKeys>,
}

/// The only keys by which a look-up may find a constant.
pub struct AllowedKeys {
    pub constant: usize,
    /// `None` for a constant that an unknown key may find, since it may have keys that Java has no
    /// use for.
    pub keys: Option<Vec<Literal>>,
    pub message: String,
}

impl Diff {
    pub fn is_empty(&self) -> bool {
        self.differences.is_empty() && self.findings.is_empty()
    }

    /// `java` is an ordinal in Java.
    pub(crate) fn set_argument(&mut self, java: usize, field: usize, value: Literal) {
        self.edits[java].args.entry(field).or_insert(value);
    }
}

impl Edits {
    /// Adds or removes a key that has no value.
    pub fn switch(&mut self, key: &'static str, is_on: bool) {
        if is_on {
            self.added.push(EntryText::Plain(key.to_owned()));
        } else {
            self.texts.insert(key, None);
        }
    }
}

impl Finding {
    /// A finding that is about no single constant.
    pub(crate) fn of_enum(place: impl ToTokens, text: String, kind: Kind) -> Self {
        Self { constant: None, place: place.to_token_stream(), text, kind, cause: None, id: None }
    }

    pub(crate) fn with_id(self, id: FindingId) -> Self {
        Self { id: Some(id), ..self }
    }
}

impl Kind {
    pub(crate) fn fixable_if(is_fixable: bool) -> Self {
        if is_fixable { Self::Fixable } else { Self::Manual }
    }
}
