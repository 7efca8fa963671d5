//! The keys on the enum.

use syn::parse::{Parse, ParseStream};
use syn::{Attribute, Ident, LitBool, Path};

use super::constant::ON_A_CONSTANT;
use super::entry::{Entry, Reader};
use super::fields::{self, FieldList};
use super::keys::{Key, Place, Reading};
use super::{FieldAttr, LookupAttr, Setting, Text, lookup};
use crate::errors::Errors;
use crate::model::{ClassName, RenameRule};

#[derive(Default)]
pub(crate) struct EnumAttrs {
    pub(crate) class: Setting<ClassName>,
    pub(crate) rename_all: Setting<RenameRule>,
    pub(crate) ord: Setting<bool>,
    pub(crate) display: Setting<DisplayAttr>,
    pub(crate) from_str: Setting<bool>,
    pub(crate) krate: Setting<Path>,
    pub(crate) fields: Setting<FieldList>,
    pub(crate) lookups: Vec<Setting<LookupAttr>>,
    pub(crate) ignore_case: Setting<Ident>,
    pub(crate) serde: Setting<SerdeAttr>,
    pub(crate) mirrors: Setting<Text>,
}

pub(crate) enum DisplayAttr {
    Enabled(bool),
    Field(Ident),
}

pub(crate) struct SerdeAttr {
    pub(crate) key: Ident,
    /// A field, or `ordinal`.
    pub(crate) form: Option<Ident>,
}

pub(super) const ON_THE_ENUM: Place<EnumAttrs> = Place {
    description: "on the enum",
    keys: &[
        Key::once("class", r#"`class = "a.b.Outer$Inner"`"#, |attrs, reader| {
            attrs.class = reader.text_as(|text| ClassName::parse(&text.value)).into();
        }),
        Key::once("rename_all", r#"`rename_all = "SCREAMING_SNAKE_CASE"`"#, |attrs, reader| {
            attrs.rename_all = reader.text_as(|text| RenameRule::parse(&text.value)).into();
        }),
        Key::once("ord", "`ord` or `ord = false`", |attrs, reader| {
            attrs.ord = switch(reader).into();
        }),
        Key::once("display", "`display = field` or `display = false`", |attrs, reader| {
            attrs.display = reader.value(DisplayAttr::parse).into();
        }),
        Key::once("from_str", "`from_str = false`", |attrs, reader| {
            attrs.from_str = switch(reader).into();
        }),
        Key::once("crate", "`crate = path::to::java_enum`", |attrs, reader| {
            attrs.krate = reader.value(Path::parse_mod_style).into();
        }),
        // It reports a repeat itself, to mark the list as incomplete.
        Key::repeatable("fields", "`fields(code: i32, ...)`", |attrs, reader| {
            fields::read(&mut attrs.fields, reader);
        }),
        Key::repeatable("lookup", "`lookup(from_code = code)`", |attrs, reader| {
            attrs.lookups.push(lookup::read(reader).into());
        }),
        Key::once("ignore_case", "`ignore_case`", |attrs, reader| {
            attrs.ignore_case = reader.flag().into();
        }),
        Key::once("serde", "`serde`, `serde = field` or `serde = ordinal`", |attrs, reader| {
            let form = if reader.is_bare() { None } else { reader.value(Ident::parse) };
            attrs.serde = Setting::Given(SerdeAttr { key: reader.entry.key.clone(), form });
        }),
        Key::once("mirrors", r#"`mirrors = "path/to/File.java"`"#, |attrs, reader| {
            attrs.mirrors = reader.text().into();
        }),
    ],
};

impl EnumAttrs {
    pub(crate) fn parse(attrs: &[Attribute], errors: &mut Errors) -> Self {
        let mut parsed = Self::default();
        let entries = Entry::all_in(attrs, errors);
        let reading = ON_THE_ENUM.read(&mut parsed, &entries, &ON_A_CONSTANT, errors);
        if reading == Reading::LostAnEntry {
            parsed.class.doubt_absence();
            parsed.rename_all.doubt_absence();
            parsed.fields.doubt_absence();
            parsed.lookups.push(Setting::Refused);
        }
        parsed
    }

    /// Every field, unless a mistake may have cost one.
    pub(crate) fn all_fields(&self) -> Option<&[FieldAttr]> {
        match &self.fields {
            Setting::Given(list) => list.is_complete.then_some(&list.fields),
            Setting::Absent => Some(&[]),
            Setting::Refused => None,
        }
    }

    pub(crate) fn implements_display(&self) -> bool {
        !matches!(self.display, Setting::Given(DisplayAttr::Enabled(false)))
    }

    pub(crate) fn implements_from_str(&self) -> bool {
        matches!(self.from_str, Setting::Absent | Setting::Given(true))
    }
}

/// `key`, `key = true` or `key = false`
fn switch(reader: &mut Reader<'_>) -> Option<bool> {
    if reader.is_bare() {
        return Some(true);
    }
    reader.value(LitBool::parse).map(|literal| literal.value)
}

impl Parse for DisplayAttr {
    fn parse(input: ParseStream<'_>) -> syn::Result<Self> {
        match input.parse::<Option<LitBool>>()? {
            Some(literal) => Ok(Self::Enabled(literal.value)),
            None => input.parse().map(Self::Field),
        }
    }
}
