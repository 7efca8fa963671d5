//! The keys on the enum.

use java_enum_reader::ClassName;
use java_enum_reader::rust::{METHODS, RenameRule};
use syn::ext::IdentExt;
use syn::parse::{Parse, ParseStream};
use syn::{Ident, LitBool, Path};

use super::entry::Reader;
use super::fields::{self, FieldList};
use super::keys::{Key, Place};
use super::{FieldAttr, LookupAttr, MirrorFieldsAttr, PathAttr, Setting, lookup, mirrors};
use crate::errors::{Errors, nearest};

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
    pub(crate) schemars: Setting<Ident>,
    pub(crate) clap: Setting<Ident>,
    pub(crate) mirrors: Setting<PathAttr>,
    pub(crate) mirror_fields: Setting<MirrorFieldsAttr>,
}

pub(crate) enum DisplayAttr {
    Enabled(bool),
    Field(Ident),
}

pub(crate) struct SerdeAttr {
    pub(crate) key: Ident,
    pub(crate) form: SerdeAttrForm,
}

pub(crate) enum SerdeAttrForm {
    Name,
    AsEnum,
    /// A field, or `ordinal`.
    Value(Ident),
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
            attrs.ord = reader.switch().into();
        }),
        Key::once("display", "`display = field` or `display = false`", |attrs, reader| {
            attrs.display = reader.value(DisplayAttr::parse).into();
        }),
        Key::once("from_str", "`from_str = false`", |attrs, reader| {
            attrs.from_str = reader.switch().into();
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
        Key::once(
            "serde",
            "`serde`, `serde(as_enum)`, `serde = field` or `serde = ordinal`",
            |attrs, reader| {
                let form = serde_form(reader).unwrap_or(SerdeAttrForm::Name);
                attrs.serde = Setting::Given(SerdeAttr { key: reader.entry.key.clone(), form });
            },
        ),
        Key::once("schemars", "`schemars`", |attrs, reader| {
            attrs.schemars = reader.flag().into();
        }),
        Key::once("clap", "`clap`", |attrs, reader| {
            attrs.clap = reader.flag().into();
        }),
        Key::once("mirrors", r#"`mirrors = "path/to/File.java"`"#, |attrs, reader| {
            attrs.mirrors = mirrors::path(reader).into();
        }),
        Key::once(
            "mirror_fields",
            r#"`mirror_fields` or `mirror_fields(a, b = "javaName")`"#,
            |attrs, reader| {
                attrs.mirror_fields = mirrors::fields(reader).into();
            },
        ),
    ],
};

impl EnumAttrs {
    /// Every field, unless a mistake may have cost one.
    pub(crate) fn all_fields(&self) -> Option<&[FieldAttr]> {
        match &self.fields {
            Setting::Given(list) => list.is_complete.then_some(&list.fields),
            Setting::Absent => Some(&[]),
            Setting::Refused => None,
        }
    }

    pub(crate) fn declared_fields(&self) -> &[FieldAttr] {
        self.fields.get().map_or(&[], |list| &list.fields)
    }

    /// The position of the field that `wanted` names.
    pub(crate) fn find_field(&self, wanted: &Ident, errors: &mut Errors) -> Option<usize> {
        let fields = self.declared_fields();
        let position = fields.iter().position(|field| field.ident.unraw() == wanted.unraw());
        if position.is_none() && self.all_fields().is_some() {
            let advice = match nearest(&wanted.to_string(), fields, |field| field.ident.to_string())
            {
                Some(field) => format!("did you mean `{}`?", field.ident),
                None if METHODS.iter().any(|method| wanted == method) => {
                    "only one of `fields` fits here".to_owned()
                }
                None => format!("declare it with `fields({wanted}: Type)`"),
            };
            errors.report(wanted, format!("there is no field `{wanted}`; {advice}"));
        }
        position
    }

    pub(crate) fn implements_display(&self) -> bool {
        !matches!(self.display, Setting::Given(DisplayAttr::Enabled(false)))
    }

    pub(crate) fn implements_from_str(&self) -> bool {
        matches!(self.from_str, Setting::Absent | Setting::Given(true))
    }
}

fn serde_form(reader: &mut Reader<'_>) -> Option<SerdeAttrForm> {
    if reader.is_bare() {
        Some(SerdeAttrForm::Name)
    } else if reader.has_list() {
        let option = syn::parse2::<Ident>(reader.list()?.stream()).ok();
        reader
            .or_show_usage(option.filter(|option| option == "as_enum"))
            .map(|_| SerdeAttrForm::AsEnum)
    } else {
        reader.value(Ident::parse).map(SerdeAttrForm::Value)
    }
}

impl Parse for DisplayAttr {
    fn parse(input: ParseStream<'_>) -> syn::Result<Self> {
        match input.parse::<Option<LitBool>>()? {
            Some(literal) => Ok(Self::Enabled(literal.value)),
            None => input.parse().map(Self::Field),
        }
    }
}
