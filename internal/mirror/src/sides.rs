//! The two enums, with their constants matched by name, and the words for a place in them.

use java_enum_reader::{Column, Description, Finder, printable};
use java_enum_syntax::attr::{Expression, FunctionName};
use java_enum_syntax::errors::Errors;
use java_enum_syntax::model::{Constant, Enum, Mirror, MirrorTarget, SerdeForm, Subject};
use java_enum_syntax::{Literal, RustType};
use proc_macro2::TokenStream;
use quote::ToTokens;

use crate::diff::{Finding, Kind};
use crate::held::Held;
use crate::matching::Matching;
use crate::pairs::{self, Pair};
use crate::spelling::{self, Radix, escaped, parse_value, variant_stem};
use crate::{constants, supertypes};

const MAX_VALUE_CHARACTERS: usize = 1000;

pub struct Sides<'a> {
    pub model: &'a Enum<'a>,
    pub mirror: &'a Mirror<'a>,
    pub java: &'a Description,
    /// For each variant, its ordinal in Java.
    pub java_ordinals: Vec<Option<usize>>,
    /// For each of Java's constants, its ordinal in Rust.
    pub rust_ordinals: Vec<Option<usize>>,
    /// For each of Java's constants, whether `mirror_except` leaves it out.
    pub is_excused: Vec<bool>,
    /// One for each of the mirror's pairings, unless a mistake was reported.
    pub pairs: Vec<Pair<'a>>,
    /// Under `JavaMirror`, the entries of `mirror_lookups`.
    pub finders: Vec<(&'a FunctionName, &'a Finder)>,
    /// For each field, its type.
    pub types: Vec<RustType>,
    /// For each field, where Java has its values.
    pub sources: Vec<Option<&'a Column>>,
    radixes: Vec<Radix>,
    /// For each field, the enum whose constants it may hold.
    pub held: Vec<Held<'a>>,
    /// The release that `update --to` leaves. It tells Java's old aliases from the user's own.
    pub previous: Option<&'a Description>,
}

/// A constant that both enums have.
#[derive(Clone, Copy)]
pub struct Shared<'a> {
    pub constant: &'a Constant<'a>,
    /// The name as Java spells it.
    pub name: &'a str,
    pub rust: usize,
    pub java: usize,
}

impl<'a> Sides<'a> {
    /// `errors` gets what is wrong with the attributes, such as a method that Java doesn't have.
    /// `None` if a mistake leaves nothing sure to compare.
    pub fn new(model: &'a Enum<'a>, java: &'a Description, errors: &mut Errors) -> Option<Self> {
        let mirror =
            model.mirror.as_ref().filter(|mirror| mirror.target != MirrorTarget::Unknown)?;
        if !supertypes::are_accounted_for(mirror, java, errors) {
            return None;
        }
        let matching = Matching::new(model, mirror, java, errors)?;
        let java = constants::settled(model, mirror, java, &matching, errors)?;
        let Matching { java_ordinals, rust_ordinals, is_excused } = matching;

        let mut pairs = Vec::new();
        for pairing in &mirror.pairings {
            pairs.extend(pairs::pair(pairing, model, java, errors));
        }
        let sources = pairs::sources(model, &pairs, java);
        let radix =
            |source: &Option<_>| source.map_or(Radix::Decimal, |column| Radix::of(column, java));
        Some(Self {
            model,
            mirror,
            java,
            java_ordinals,
            rust_ordinals,
            is_excused,
            finders: pairs::finders(mirror, java, errors),
            types: model.fields.iter().map(|field| RustType::of(&field.ty)).collect(),
            radixes: sources.iter().map(radix).collect(),
            sources,
            pairs,
            held: vec![Held::Guessed; model.fields.len()],
            previous: None,
        })
    }

    /// The ordinals in Java of the constants that need a variant.
    pub fn added(&self) -> impl Iterator<Item = usize> {
        (0..self.rust_ordinals.len())
            .filter(|&java| self.rust_ordinals[java].is_none() && !self.is_excused[java])
    }

    /// Whether Java no longer has the constant of this ordinal in Rust.
    pub fn is_removed(&self, rust: usize) -> bool {
        self.java_ordinals[rust].is_none() && !self.model.constants[rust].is_local
    }

    /// The ordinals in Rust of the variants that Java no longer has.
    pub fn removed(&self) -> impl Iterator<Item = usize> {
        (0..self.java_ordinals.len()).filter(|&rust| self.is_removed(rust))
    }

    /// Java's name for the variant of this ordinal, or else its own.
    pub fn name(&self, rust: usize) -> &'a str {
        match self.java_ordinals[rust] {
            Some(java) => &self.java.constants[java].name,
            None => &self.model.constants[rust].name.value,
        }
    }

    /// The same, for messages.
    pub fn label(&self, rust: usize) -> String {
        match self.java_ordinals[rust] {
            Some(java) => self.java.constants[java].label(),
            None => printable(self.name(rust)),
        }
    }

    /// Whether `mirror_fields` compares this subject.
    pub fn is_paired(&self, subject: Subject) -> bool {
        self.pairs.iter().any(|pair| pair.pairing.subject == subject)
    }

    /// Whether anything of Java's decides the values of a field.
    pub fn is_mirrored(&self, field: usize) -> bool {
        let subject = Subject::Field(field);
        let mut lookups =
            self.mirror.lookups.iter().map(|(position, _)| &self.model.lookups[*position]);
        self.is_paired(subject)
            || lookups.any(|lookup| lookup.subject == subject)
            || self.mirror.json.is_some() && self.serialized_field() == Some(field)
    }

    pub(crate) fn serialized_field(&self) -> Option<usize> {
        match self.model.serde.as_ref()?.form {
            SerdeForm::Field { position, .. } => Some(position),
            _ => None,
        }
    }

    pub fn shared(&self) -> impl Iterator<Item = Shared<'a>> {
        (0..self.java_ordinals.len()).filter_map(|rust| self.shared_at(rust))
    }

    pub(crate) fn shared_at(&self, rust: usize) -> Option<Shared<'a>> {
        let java = self.java_ordinals[rust]?;
        Some(Shared { constant: &self.model.constants[rust], name: self.name(rust), rust, java })
    }

    /// What Java finds, by its ordinal there, for messages.
    pub fn describe(&self, found: Option<usize>) -> String {
        let Some(java) = found else { return "nothing".to_owned() };
        let remark = if self.is_excused[java] { ", which is left out" } else { "" };
        format!("`{}`{remark}", self.java.constants[java].label())
    }

    /// A constant's value for a field, unless only the compiler can compute it.
    pub fn written(&self, constant: &Constant<'_>, field: usize) -> Option<Literal> {
        self.parse(&constant.args.get(field)?.value, field)
    }

    pub(crate) fn parse(&self, value: &Expression, field: usize) -> Option<Literal> {
        let ty = &self.types[field];
        parse_value(value, ty, &|path| match self.held[field] {
            Held::Known(variants) => variants.name_at(path, ty).cloned(),
            Held::Guessed | Held::Unseen => None,
        })
    }

    /// A value as the source of a field's argument. `None` if it has a constant that has no
    /// variant.
    pub fn spell(&self, value: &Literal, field: usize) -> Option<String> {
        let radix = self.radixes[field];
        spelling::spell(value, &self.types[field], radix, &|name| match self.held[field] {
            Held::Known(variants) => variants.identifiers.get(name).cloned(),
            Held::Guessed => Some(escaped(variant_stem(name, self.model.rename_rule))),
            Held::Unseen => None,
        })
    }

    /// It has no type in it, since that depends on `repr`.
    pub fn spell_discriminant(&self, number: i128) -> String {
        self.model.discriminant.map_or(Radix::Plain, |field| self.radixes[field]).spell(number, "")
    }

    /// Such as `Status.java:7`.
    pub fn place(&self, line: Option<u32>) -> String {
        let file = printable(&self.java.origin.file_name);
        match line {
            Some(line) => format!("{file}:{line}"),
            None => file,
        }
    }

    pub(crate) fn place_of(&self, shared: Shared<'_>) -> String {
        self.place(self.java.constants[shared.java].line)
    }
}

impl Shared<'_> {
    pub(crate) fn name(self) -> String {
        printable(self.name)
    }

    /// What an error points at: the variant's argument for the field, or else its identifier.
    pub(crate) fn tokens(self, field: Option<usize>) -> TokenStream {
        match field.and_then(|field| self.constant.args.get(field)) {
            Some(argument) if !argument.is_default => argument.value.to_token_stream(),
            _ => self.constant.ident.to_token_stream(),
        }
    }

    pub(crate) fn finding(self, field: Option<usize>, text: String, kind: Kind) -> Finding {
        Finding { constant: Some(self.rust), ..Finding::of_enum(self.tokens(field), text, kind) }
    }
}

pub fn abridged(value: &str) -> String {
    match value.char_indices().nth(MAX_VALUE_CHARACTERS) {
        Some((end, _)) => format!("{}…", &value[..end]),
        None => value.to_owned(),
    }
}
