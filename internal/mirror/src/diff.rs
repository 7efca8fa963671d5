//! All that differs between the two enums, and what is left to the compiler.

use std::collections::{BTreeMap, HashMap};

use java_enum_syntax::errors::{Errors, code_list};
use java_enum_syntax::model::Subject;
use java_enum_syntax::{Literal, RustType};
use proc_macro2::{Span, TokenStream};
use quote::ToTokens;
use syn::Ident;

use crate::order::{self, Difference};
use crate::sides::Sides;
use crate::spelling::to_literal;
use crate::{json, lookups, matching, values};

/// Of the constants that share a finding.
const MAX_NAMED: usize = 5;

#[derive(Default)]
pub struct Diff {
    /// How the names and their order differ.
    pub differences: Vec<Difference>,
    pub findings: Vec<Finding>,
    /// For each of Java's constants, what to change in its variant's attributes. For a constant
    /// that has no variant yet, this is all that the attributes must say.
    pub edits: Vec<Edits>,
    /// Whether to add the enum's `ignore_case`, or remove it.
    pub ignore_case: Option<bool>,
    pub computed_values: Vec<ComputedValues>,
    pub computed_keys: Vec<ComputedKeys>,
    /// How many values only the test of a `JavaMirror` can check.
    pub left_to_test: usize,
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
    pub(crate) cause: Option<String>,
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
    /// `Some(None)` removes the key.
    pub display: Option<Option<String>>,
    pub serde_name: Option<Option<String>>,
    /// The aliases to add.
    pub aliases: Vec<String>,
    pub stale_aliases: Vec<String>,
    /// Whether to add `fallback`, or remove it.
    pub fallback: Option<bool>,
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
    /// `None` for the constant that any other key finds, since it may have keys that Java has no
    /// use for.
    pub keys: Option<Vec<Literal>>,
    pub message: String,
}

impl Diff {
    /// `errors` gets what is wrong with the attributes, such as a finder that Java doesn't have.
    pub fn new(sides: &Sides<'_>, errors: &mut Errors) -> Self {
        let mut diff = Self {
            differences: order::of(sides),
            edits: vec![Edits::default(); sides.java.constants.len()],
            ..Self::default()
        };

        // Where several of these steps give a field its value, the first counts.
        for pair in sides.pairs.iter().filter(|pair| pair.pairing.subject != Subject::Shown) {
            values::compare(sides, pair, &mut diff);
        }
        diff.find_stale_exceptions(sides);
        diff.check_for_anything_shared(sides);
        json::compare(sides, &mut diff);
        lookups::compare(sides, &mut diff, errors);
        diff.fill_uncompared_fields(sides);

        // `Display` may show a field, so it depends on all of the above.
        for pair in sides.pairs.iter().filter(|pair| pair.pairing.subject == Subject::Shown) {
            values::compare(sides, pair, &mut diff);
        }

        diff.findings.sort_by_key(|finding| finding.constant);
        diff.merge_findings(sides);
        diff
    }

    pub fn is_empty(&self) -> bool {
        self.differences.is_empty() && self.findings.is_empty()
    }

    /// `java` is an ordinal in Java.
    pub(crate) fn set_argument(&mut self, java: usize, field: usize, value: Literal) {
        self.edits[java].args.entry(field).or_insert(value);
    }

    /// An exception that is out of date could hide a constant that Java adds later.
    fn find_stale_exceptions(&mut self, sides: &Sides<'_>) {
        for pattern in sides.mirror.exceptions {
            if matching::excused_by(pattern, sides.java, &sides.rust_ordinals).is_empty() {
                let text = format!(
                    "changed: {:?} in `mirror_except` matches no constant that Rust lacks; \
                     remove it",
                    pattern.value
                );
                self.findings.push(Finding::of_enum(pattern, text, Kind::Manual));
            }
        }
    }

    fn check_for_anything_shared(&mut self, sides: &Sides<'_>) {
        if !sides.is_excused.is_empty() && !sides.is_excused.contains(&false) {
            let text = "every constant is in `mirror_except`, so nothing is compared".to_owned();
            self.findings.push(Finding::of_enum(sides.model.ident, text, Kind::Manual));
        }
    }

    fn merge_findings(&mut self, sides: &Sides<'_>) {
        let mut others = HashMap::<String, Vec<String>>::new();
        self.findings.retain(|finding| {
            let (Some(cause), Some(rust)) = (&finding.cause, finding.constant) else { return true };
            let names = others.entry(cause.clone()).or_default();
            names.push(sides.label(rust));
            names.len() == 1
        });

        for finding in &mut self.findings {
            let names = finding.cause.as_ref().and_then(|cause| others.get(cause));
            if let Some([_, names @ ..]) = names.filter(|names| names.len() > 1).map(Vec::as_slice)
            {
                finding.text += &format!("; likewise {}", code_list(names.iter().take(MAX_NAMED)));
                if names.len() > MAX_NAMED {
                    finding.text += &format!(" and {} more", names.len() - MAX_NAMED);
                }
            }
        }
    }

    /// A new variant takes Java's values even where they are not compared.
    fn fill_uncompared_fields(&mut self, sides: &Sides<'_>) {
        for java in sides.added() {
            for (field, source) in sides.sources.iter().enumerate() {
                let Some(source) = source else { continue };
                let Ok(value) = source.column.value(java) else { continue };
                if let Ok(literal) = to_literal(&sides.types[field], value) {
                    self.set_argument(java, field, literal);
                }
            }
        }
    }
}

impl Finding {
    /// A finding that is about no single constant.
    pub(crate) fn of_enum(place: impl ToTokens, text: String, kind: Kind) -> Self {
        Self { constant: None, place: place.to_token_stream(), text, kind, cause: None }
    }
}

impl Kind {
    pub(crate) fn fixable_if(is_fixable: bool) -> Self {
        if is_fixable { Self::Fixable } else { Self::Manual }
    }
}
