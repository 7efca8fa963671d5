//! The keys on the enum.

use syn::ext::IdentExt;
use syn::parse::{Parse, ParseStream};
use syn::{Ident, LitBool, Path};

use super::discriminant::{self, ShortForm};
use super::entry::EntryReader;
use super::fields::{self, FieldList};
use super::keys::{Key, Scope};
use super::{
    Derive, FieldAttr, LookupAttr, MirrorEntry, MirrorsAttr, Setting, Text, lookup, mirrors,
};
use crate::errors::{Errors, nearest};
use crate::{ClassName, IntegerType, JsonLibrary, METHODS, RenameRule, constants_pattern};

#[derive(Default)]
pub struct EnumAttrs {
    pub derive: Derive,
    #[cfg(feature = "mirrors")]
    pub java_mirror: super::JavaMirrorAttrs,
    pub class: Setting<ClassName>,
    /// The pattern of the fields that stand for constants, in a class that is no enum.
    pub constants: Setting<String>,
    pub rename_all: Setting<RenameRule>,
    pub ord: Setting<bool>,
    pub display: Setting<TraitAttr>,
    pub from_str: Setting<TraitAttr>,
    pub krate: Setting<Path>,
    pub fields: Setting<FieldList>,
    pub discriminant: Setting<Ident>,
    /// `discriminant(code: u8)`, only until all keys are read.
    pub(super) short_discriminant: Setting<ShortForm>,
    pub lookups: Vec<Setting<LookupAttr>>,
    /// The integer type in `#[repr(...)]`.
    pub repr: Option<IntegerType>,
    /// Fields, `name` or `ordinal`.
    pub convert: Vec<Ident>,
    pub ignore_case: Setting<Ident>,
    pub serde: Setting<SerdeAttr>,
    pub schemars: Setting<Ident>,
    pub clap: Setting<Ident>,
    /// Whether a key that would change the comparison was refused.
    pub is_misconfigured: bool,
    /// The first of `mirrors` and the keys that depend on it.
    pub first_mirror_key: Option<Ident>,
    pub mirrors: Setting<MirrorsAttr>,
    /// The patterns of `mirror_except`.
    pub exceptions: Vec<Text>,
    /// Those of `mirror_without`.
    pub vouched_supertypes: Vec<Text>,
    /// A `mirror_fields` without a list, which stands for every field.
    pub mirror_all_fields: Option<Ident>,
    pub mirror_fields: Vec<MirrorEntry>,
    pub mirror_lookups: Vec<MirrorEntry>,
    /// With its key.
    pub mirror_json: Setting<(Ident, JsonLibrary)>,
}

/// What `display` or `from_str` says of its trait.
pub enum TraitAttr {
    Enabled(bool),
    Field(Ident),
}

pub struct SerdeAttr {
    pub key: Ident,
    pub form: SerdeAttrForm,
}

pub enum SerdeAttrForm {
    Name,
    AsEnum,
    /// A field, or `ordinal`.
    Value(Ident),
}

// Both derives take these.
pub(super) const CLASS: Key<EnumAttrs> =
    Key::once("class", r#"`class = "a.b.Outer$Inner"`"#, |attrs, reader| {
        attrs.class = reader.text_as(|text| ClassName::parse(&text.value)).into();
    });
pub(super) const CONSTANTS: Key<EnumAttrs> =
    Key::once("constants", r#"`constants = "PREFIX_*"`"#, |attrs, reader| {
        attrs.constants = reader.text_as(|text| constants_pattern(&text.value)).into();
        attrs.is_misconfigured |= attrs.constants.is_refused();
    });
pub(super) const MIRROR_EXCEPT: Key<EnumAttrs> =
    Key::repeatable("mirror_except", r#"`mirror_except("NAME", "PREFIX_*")`"#, |attrs, reader| {
        match reader.list_of(Text::parse) {
            Some(patterns) => attrs.exceptions.extend(patterns),
            None => attrs.is_misconfigured = true,
        }
    });
pub(super) const MIRROR_WITHOUT: Key<EnumAttrs> =
    Key::repeatable("mirror_without", r#"`mirror_without("a.b.Supertype")`"#, |attrs, reader| {
        match reader.list_of(Text::parse) {
            Some(supertypes) => attrs.vouched_supertypes.extend(supertypes),
            None => attrs.is_misconfigured = true,
        }
    });
pub(super) const RENAME_ALL: Key<EnumAttrs> =
    Key::once("rename_all", r#"`rename_all = "SCREAMING_SNAKE_CASE"`"#, |attrs, reader| {
        attrs.rename_all = reader.text_as(|text| RenameRule::parse(&text.value)).into();
    });
pub(super) const CRATE: Key<EnumAttrs> =
    Key::once("crate", "`crate = path::to::java_enum`", |attrs, reader| {
        attrs.krate = reader.value(Path::parse_mod_style).into();
    });
pub(super) const MIRRORS: Key<EnumAttrs> = Key::once(
    "mirrors",
    r#"`mirrors = "path/to/File.java"` or `mirrors = ["a/root", "b.jar"]`"#,
    |attrs, reader| {
        attrs.mirrors = reader.or_show_usage(reader.entry.value(MirrorsAttr::parse)).into();
    },
);

pub(super) const MIRROR_JSON: Key<EnumAttrs> = Key::once(
    "mirror_json",
    r#"`mirror_json = "jackson"` or `mirror_json = "gson"`"#,
    |attrs, reader| {
        let library = reader.text_as(|text| JsonLibrary::parse(&text.value));
        attrs.mirror_json = library.map(|library| (reader.entry.key.clone(), library)).into();
    },
);

pub(super) const ON_THE_ENUM: Scope<EnumAttrs> = Scope {
    description: "on the enum",
    keys: &[
        CLASS,
        CONSTANTS,
        RENAME_ALL,
        Key::once("ord", "`ord` or `ord = false`", |attrs, reader| {
            attrs.ord = reader.switch().into();
        }),
        Key::once("display", "`display = field` or `display = false`", |attrs, reader| {
            attrs.display = reader.value(TraitAttr::parse).into();
        }),
        Key::once("from_str", "`from_str = field` or `from_str = false`", |attrs, reader| {
            attrs.from_str = if reader.is_bare() {
                Setting::Given(TraitAttr::Enabled(true))
            } else {
                reader.value(TraitAttr::parse).into()
            };
        }),
        CRATE,
        // It reports a repeat itself, to mark the list as incomplete.
        Key::repeatable("fields", "`fields(code: i32, ...)`", |attrs, reader| {
            fields::read(&mut attrs.fields, reader);
        }),
        Key::once(
            "discriminant",
            "`discriminant(code: u8)` or `discriminant = field`",
            discriminant::read,
        ),
        Key::repeatable("lookup", "`lookup(from_code = code)`", |attrs, reader| {
            attrs.lookups.push(lookup::read(reader).into());
        }),
        Key::repeatable(
            "convert",
            "`convert(field)`, `convert(name)` or `convert(ordinal)`",
            |attrs, reader| {
                attrs.convert.extend(reader.list_of(Ident::parse).unwrap_or_default());
            },
        ),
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
        Key::once("clap", "`clap`; `clap = false` belongs on a constant", |attrs, reader| {
            attrs.clap = reader.flag().into();
        }),
        MIRRORS,
        MIRROR_EXCEPT,
        MIRROR_WITHOUT,
        Key::repeatable(
            "mirror_fields",
            r#"`mirror_fields` or `mirror_fields(a, b = "javaName", c = "getC()")`"#,
            |attrs, reader| {
                if reader.is_bare() {
                    attrs.mirror_all_fields = reader.flag();
                } else {
                    attrs.mirror_fields.extend(mirrors::fields(reader));
                }
            },
        ),
        Key::repeatable(
            "mirror_lookups",
            r#"`mirror_lookups(for_code = "forCode")`"#,
            |attrs, reader| {
                attrs.mirror_lookups.extend(mirrors::lookups(reader));
            },
        ),
        MIRROR_JSON,
    ],
};

impl EnumAttrs {
    /// Every field, unless a mistake may have hidden one.
    pub fn all_fields(&self) -> Option<&[FieldAttr]> {
        match &self.fields {
            Setting::Given(list) if list.is_complete => Some(&list.fields),
            Setting::Absent => Some(&[]),
            Setting::Given(_) | Setting::Refused => None,
        }
    }

    pub fn declared_fields(&self) -> &[FieldAttr] {
        self.fields.get().map_or(&[], |list| &list.fields)
    }

    pub fn field_position(&self, wanted: &Ident) -> Option<usize> {
        self.declared_fields().iter().position(|field| field.ident.unraw() == wanted.unraw())
    }

    /// Like [`field_position`](Self::field_position), for a name that must be a field's.
    pub fn find_field(&self, wanted: &Ident, errors: &mut Errors) -> Option<usize> {
        let fields = self.declared_fields();
        let position = self.field_position(wanted);
        if position.is_none() && self.all_fields().is_some() {
            let advice = match nearest(&wanted.to_string(), fields, |field| field.ident.to_string())
            {
                Some(field) => format!("did you mean `{}`?", field.ident),
                None if METHODS.iter().any(|method| wanted == method) => {
                    "this must name one of `fields`".to_owned()
                }
                None => format!("declare it with `fields({wanted}: Type)`"),
            };
            errors.report(wanted, format!("there is no field `{wanted}`; {advice}"));
        }
        position
    }

    pub fn implements_ord(&self) -> bool {
        matches!(self.ord, Setting::Given(true))
    }

    pub fn implements_display(&self) -> bool {
        !matches!(self.display, Setting::Given(TraitAttr::Enabled(false)))
    }

    pub fn implements_from_str(&self) -> bool {
        // A refused value may have been meant as `false`.
        !matches!(self.from_str, Setting::Refused | Setting::Given(TraitAttr::Enabled(false)))
    }
}

fn serde_form(reader: &mut EntryReader<'_>) -> Option<SerdeAttrForm> {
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

impl Parse for TraitAttr {
    fn parse(input: ParseStream<'_>) -> syn::Result<Self> {
        match input.parse::<Option<LitBool>>()? {
            Some(literal) => Ok(Self::Enabled(literal.value)),
            None => input.parse().map(Self::Field),
        }
    }
}
