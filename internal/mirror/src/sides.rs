//! The two enums, with their constants matched by name, and the words for a place in them.

use std::collections::HashMap;

use java_enum_reader::{Description, printable};
use java_enum_syntax::model::{Constant, Enum, Mirror};
use java_enum_syntax::{Literal, RustType};
use proc_macro2::TokenStream;
use quote::ToTokens;

use crate::finding::{Edit, Finding, Fix};
use crate::spelling::parse_value;

const MAX_VALUE_CHARACTERS: usize = 1000;

pub struct Sides<'a> {
    pub model: &'a Enum<'a>,
    pub mirror: &'a Mirror<'a>,
    pub java: &'a Description,
    /// By the ordinal in Rust, and the other way round.
    pub java_ordinals: Vec<Option<usize>>,
    pub rust_ordinals: Vec<Option<usize>>,
}

/// A constant that both enums have.
#[derive(Clone, Copy)]
pub(crate) struct Shared<'a> {
    pub(crate) constant: &'a Constant<'a>,
    pub(crate) rust: usize,
    pub(crate) java: usize,
}

impl<'a> Sides<'a> {
    pub(crate) fn new(model: &'a Enum<'a>, mirror: &'a Mirror<'a>, java: &'a Description) -> Self {
        let named: HashMap<&str, usize> =
            java.constants.iter().map(|own| own.name.as_str()).zip(0..).collect();
        let in_java = |constant: &Constant<'_>| named.get(constant.name.value.as_str()).copied();
        let java_ordinals: Vec<_> = model.constants.iter().map(in_java).collect();
        let mut rust_ordinals = vec![None; java.constants.len()];
        for (rust, java) in java_ordinals.iter().enumerate() {
            java.iter().for_each(|&java| rust_ordinals[java] = Some(rust));
        }
        Self { model, mirror, java, java_ordinals, rust_ordinals }
    }

    pub(crate) fn shared(&self) -> impl Iterator<Item = Shared<'a>> {
        let all = self.model.constants.iter().zip(&self.java_ordinals).enumerate();
        all.filter_map(|(rust, (constant, java))| Some(Shared { constant, rust, java: (*java)? }))
    }

    /// A constant's value for a field, unless only the compiler can compute it.
    pub(crate) fn written(&self, constant: &Constant<'_>, field: usize) -> Option<Literal> {
        parse_value(
            &constant.args.get(field)?.value,
            &RustType::of(&self.model.fields[field].ty),
            &|_| None,
        )
    }

    /// Such as `Status.java:7`.
    pub fn place(&self, line: Option<u32>) -> String {
        let file = printable(&self.java.origin.file_name);
        line.map_or_else(|| file.clone(), |line| format!("{file}:{line}"))
    }

    pub(crate) fn place_of(&self, shared: Shared<'_>) -> String {
        self.place(self.java.constants[shared.java].line)
    }
}

impl Shared<'_> {
    pub(crate) fn name(self) -> String {
        printable(&self.constant.name.value)
    }

    /// Its value for a field if it has one of its own, and otherwise its identifier.
    pub(crate) fn tokens(self, field: Option<usize>) -> TokenStream {
        let argument =
            field.and_then(|field| self.constant.args.get(field)).filter(|own| !own.is_default);
        argument.map_or_else(
            || self.constant.ident.to_token_stream(),
            |own| own.value.to_token_stream(),
        )
    }

    pub(crate) fn finding(self, field: Option<usize>, text: String, edit: Option<Edit>) -> Finding {
        let fixes = Vec::from_iter(edit.map(|edit| Fix { constant: self.rust, edit }));
        Finding { constant: Some(self.rust), place: self.tokens(field), text, way_out: None, fixes }
    }
}

pub(crate) fn abridged(value: &str) -> String {
    match value.char_indices().nth(MAX_VALUE_CHARACTERS) {
        Some((end, _)) => format!("{}…", &value[..end]),
        None => value.to_owned(),
    }
}
