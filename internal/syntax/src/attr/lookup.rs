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

const INSIDE_A_LOOKUP: Scope<LookupAttr> = Scope {
    description: "inside `lookup(...)`",
    keys: &[
        Key::once("prefer", "`prefer = first` or `prefer = last`", |lookup, reader| {
            lookup.prefer = reader.value(Prefer::parse).into();
        }),
        Key::once("ignore_case", "`ignore_case`", |lookup, reader| {
            lookup.ignore_case = reader.flag().into();
        }),
        Key::once("or", "`or = Constant`, with no path", |lookup, reader| {
            lookup.or = reader.value(Ident::parse).into();
        }),
    ],
};

pub(super) fn read(reader: &mut EntryReader<'_>) -> Option<LookupAttr> {
    let parsed = docs_and_rest.parse2(reader.list()?.stream()).ok();
    let (docs, rest) = reader.or_show_usage(parsed)?;
    let entries = Entry::split(rest, reader.errors);
    let (first, options) = reader.or_show_usage(entries.split_first())?;
    // An entry's key may be a keyword, and a function's name may not.
    let function = syn::parse2::<Ident>(first.key.to_token_stream()).ok();
    let function = reader.or_show_usage(function.filter(|name| name != "prefer"))?;
    let field = reader.nested(first, reader.usage).value(Ident::parse)?;

    let (prefer, ignore_case, or) = Default::default();
    let mut lookup = LookupAttr { docs, function, field, prefer, ignore_case, or };
    if !INSIDE_A_LOOKUP.read(&mut lookup, options, reader.place, reader.errors) {
        lookup.prefer.refuse_if_absent();
    }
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
