//! `lookup(from_code = code, prefer = first, ignore_case, or = Unknown)`

use proc_macro2::TokenStream;
use quote::ToTokens;
use syn::parse::{Parse, ParseStream, Parser};
use syn::{Attribute, Ident};

use super::Setting;
use super::entry::{Entry, EntryReader};
use super::keys::{Key, Scope};

pub struct LookupAttr {
    pub docs: Vec<Attribute>,
    pub function: Ident,
    pub field: Ident,
    pub prefer: Setting<Prefer>,
    pub ignore_case: Setting<Ident>,
    pub or: Setting<Ident>,
}

/// Which constant a look-up gives when several have one key.
#[derive(Clone, Copy, PartialEq)]
pub enum Prefer {
    First,
    Last,
}

const OPTIONS: &[Key<LookupAttr>] = &[
    Key::once("prefer", "`prefer = first` or `prefer = last`", |lookup, reader| {
        lookup.prefer = reader.value(Prefer::parse).into();
    }),
    Key::once("ignore_case", "`ignore_case`", |lookup, reader| {
        lookup.ignore_case = reader.flag().into();
    }),
    Key::once("or", "`or = Constant`, with no path", |lookup, reader| {
        lookup.or = reader.value(Ident::parse).into();
    }),
];

const INSIDE_A_LOOKUP: Scope<LookupAttr> =
    Scope { description: "inside `lookup(...)`", keys: OPTIONS };
pub(super) const INSIDE_A_DISCRIMINANT: Scope<LookupAttr> =
    Scope { description: "inside `discriminant(...)`", keys: OPTIONS };

impl LookupAttr {
    pub(super) fn new(function: Ident, field: Ident) -> Self {
        Self {
            docs: Vec::new(),
            function,
            field,
            prefer: Setting::Absent,
            ignore_case: Setting::Absent,
            or: Setting::Absent,
        }
    }

    /// Returns whether every option was understood.
    pub(super) fn read_options(
        &mut self,
        options: &[Entry],
        scope: &Scope<Self>,
        reader: &mut EntryReader<'_>,
    ) -> bool {
        let is_complete = scope.read(self, options, reader.place, reader.errors);
        if !is_complete {
            self.prefer.refuse_if_absent();
        }
        is_complete
    }
}

pub(super) fn read(reader: &mut EntryReader<'_>) -> Option<LookupAttr> {
    let parsed = docs_and_rest.parse2(reader.list()?.stream()).ok();
    let (docs, rest) = reader.or_show_usage(parsed)?;
    let entries = Entry::split(rest, reader.errors);
    let (first, options) = reader.or_show_usage(entries.split_first())?;
    // An entry's key may be a keyword, and a function's name may not.
    let function = syn::parse2::<Ident>(first.key.to_token_stream()).ok();
    let function = reader.or_show_usage(function.filter(|name| name != "prefer"))?;
    let field = reader.nested(first, reader.usage).value(Ident::parse)?;

    let mut lookup = LookupAttr::new(function, field);
    lookup.docs = docs;
    lookup.read_options(options, &INSIDE_A_LOOKUP, reader);
    Some(lookup)
}

fn docs_and_rest(input: ParseStream<'_>) -> syn::Result<(Vec<Attribute>, TokenStream)> {
    let docs = Attribute::parse_outer(input)?;
    if docs.iter().any(|attr| !attr.path().is_ident("doc")) {
        return Err(input.error("expected a doc comment"));
    }
    Ok((docs, input.parse()?))
}

impl Parse for Prefer {
    fn parse(input: ParseStream<'_>) -> syn::Result<Self> {
        match input.parse::<Ident>()? {
            word if word == "first" => Ok(Self::First),
            word if word == "last" => Ok(Self::Last),
            _ => Err(input.error("expected `first` or `last`")),
        }
    }
}
