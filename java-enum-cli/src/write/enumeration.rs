//! The text of one enum.

use std::collections::HashMap;

use java_enum_mirror::spelling;
use java_enum_syntax::attr::Prefer;
use java_enum_syntax::model::Subject;
use java_enum_syntax::{Literal, RustType};

use super::attributes::{Key, attributes};
use super::mirror_paths::Mirrors;
use super::{INDENT, comments, indented, lints};
use crate::plan::{Enum, Field, Lookup, Plan};

const DERIVES: &str =
    "#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, JavaEnum)]\n";
pub(crate) const DEPRECATED: &str = "#[deprecated]\n";

pub(super) struct Writer<'a> {
    pub(super) plan: &'a Plan<'a>,
    pub(super) own: &'a Enum<'a>,
    pub(super) mirrors: Option<&'a Mirrors<'a>>,
    /// How this module names another enum.
    pub(super) path_to: &'a dyn Fn(&Enum<'_>) -> String,
    pub(super) allows_dead_code: bool,
    pub(super) width: usize,
}

/// A field as this module spells it.
struct Spelled<'a> {
    field: &'a Field<'a>,
    ty: RustType,
    /// The identifiers of the constants that it may hold, by their names.
    variants: HashMap<&'a str, &'a str>,
}

impl Spelled<'_> {
    fn spell(&self, value: &Literal) -> String {
        spelling::spell(value, &self.ty, self.field.radix, &|name| self.variants[name].to_owned())
    }
}

impl<'a> Writer<'a> {
    pub(super) fn text(&self) -> String {
        let Self { own, width, .. } = *self;
        let mut fields: Vec<Spelled<'_>> =
            own.fields.iter().map(|field| self.spelled(field)).collect();
        fields.sort_by_key(|own| own.field.default.is_some());
        let mut text = comments::notes(&own.notes, width)
            + &comments::doc(&own.java().summary, width)
            + DERIVES;
        text += &attributes(&self.naming(), None, width);
        text += &attributes(&self.functions(&fields), None, width);
        if let Some(mirrors) = self.mirrors.filter(|_| own.can_be_mirrored()) {
            text += &attributes(
                &self.mirroring(mirrors.path_of(own)),
                mirrors.predicate.as_deref(),
                width,
            );
        }
        text += if own.java().is_deprecated() { DEPRECATED } else { "" };
        text += &lints::allowances(self.plan, own, self.allows_dead_code);
        let variants: String =
            (0..own.variants.len()).map(|ordinal| self.variant(ordinal, &fields)).collect();
        let body =
            if variants.is_empty() { String::new() } else { format!("\n{}", indented(&variants)) };
        format!("{text}pub enum {} {{{body}}}\n", own.identifier)
    }

    fn spelled(&self, field: &'a Field<'a>) -> Spelled<'a> {
        let target = self.plan.target(field);
        let ty = target.map_or_else(
            || field.ty.clone(),
            |own| field.ty.with_leaf(RustType::Enum((self.path_to)(own))),
        );
        let pairs =
            target.into_iter().flat_map(|own| own.java().constants.iter().zip(&own.variants));
        let variants =
            pairs.map(|(constant, variant)| (constant.name.as_str(), variant.identifier.as_str()));
        Spelled { field, ty, variants: variants.collect() }
    }

    fn naming(&self) -> Vec<Key> {
        let class = self.own.class.iter().map(|class| format!("class = {class:?}"));
        class.chain([format!("rename_all = {:?}", self.own.rule.name)]).map(Key::Plain).collect()
    }

    fn functions(&self, fields: &[Spelled<'_>]) -> Vec<Key> {
        let own = self.own;
        let declaration = |spelled: &Spelled<'_>| {
            let Field { identifier, summary, default, .. } = spelled.field;
            let doc = comments::doc(summary, self.width.saturating_sub(INDENT.len()));
            let default = default.as_ref().map(|value| format!(" = {}", spelled.spell(value)));
            format!("{doc}{identifier}: {}{}", spelled.ty, default.unwrap_or_default())
        };
        let variant = |ordinal: usize| own.variants[ordinal].identifier.clone();
        let mut plain: Vec<String> = own
            .lookups
            .iter()
            .map(|each| lookup(each, &each.function, own.name_of(each.subject), variant))
            .collect();
        plain
            .extend(own.display.map(|field| format!("display = {}", own.fields[field].identifier)));
        if let Some(serde) = &own.serde {
            plain.push(match serde.subject {
                Subject::Name => "serde".to_owned(),
                subject => format!("serde = {}", own.name_of(subject)),
            });
            plain.extend(serde.ignores_case.then(|| "ignore_case".to_owned()));
        }
        let list = Key::list("fields", fields.iter().map(declaration).collect());
        list.into_iter().chain(plain.into_iter().map(Key::Plain)).collect()
    }

    fn mirroring(&self, path: &str) -> Vec<Key> {
        let (own, java) = (self.own, self.own.java());
        // A field that a method returns is mirrored through that, so that Java may rename it.
        let by_field = |(position, field): (usize, &Field<'_>)| {
            let is_returned =
                own.methods.iter().any(|(subject, _)| *subject == Subject::Field(position));
            let name = &java.fields[field.java_field().filter(|_| !is_returned)?].column.name;
            let mut alike = java
                .fields
                .iter()
                .filter(|own| own.column.resembles(field.identifier.trim_start_matches("r#")));
            Some(match (alike.next(), alike.next()) {
                (Some(only), None) if only.column.name == *name => field.identifier.clone(),
                _ => format!("{} = {name:?}", field.identifier),
            })
        };
        let by_method =
            |&(subject, name): &(Subject, &str)| method_entry(own.name_of(subject), name);
        let entries: Vec<String> = own
            .fields
            .iter()
            .enumerate()
            .filter_map(by_field)
            .chain(own.methods.iter().map(by_method))
            .collect();
        let finders = own
            .lookups
            .iter()
            .flat_map(|own| own.finders.iter().map(|name| format!("{} = {name:?}", own.function)));
        let mut keys = vec![Key::Plain(format!("mirrors = {path:?}"))];
        keys.extend(
            match !entries.is_empty()
                && entries.iter().eq(own.fields.iter().map(|field| &field.identifier))
            {
                true => Some(Key::Plain("mirror_fields".to_owned())),
                false => Key::list("mirror_fields", entries),
            },
        );
        keys.extend(Key::list("mirror_lookups", finders.collect()));
        keys.extend(
            own.serde
                .iter()
                .map(|serde| Key::Plain(format!("mirror_json = {:?}", serde.library.key()))),
        );
        keys
    }

    fn variant(&self, ordinal: usize, fields: &[Spelled<'_>]) -> String {
        let (own, width) = (self.own, self.width.saturating_sub(INDENT.len()));
        let (variant, constant) = (&own.variants[ordinal], &own.java().constants[ordinal]);
        let argument = |spelled: &Spelled<'_>| {
            let (Field { identifier, default, .. }, value) =
                (spelled.field, &spelled.field.values[ordinal]);
            match default {
                None => Some(spelled.spell(value)),
                Some(default) => {
                    (default != value).then(|| format!("{identifier} = {}", spelled.spell(value)))
                }
            }
        };
        let mut plain =
            Vec::from_iter(own.texts[ordinal].as_deref().map(|text| text_key("display", text)));
        if let Some(serde) = &own.serde {
            plain.extend(serde.names[ordinal].as_deref().map(|text| text_key("serde_name", text)));
            plain.extend(serde.aliases[ordinal].iter().map(|text| text_key("alias", text)));
            plain.extend((serde.fallback == Some(ordinal)).then(|| "fallback".to_owned()));
        }
        let mut keys = Vec::from_iter(variant.name_key.clone().map(Key::Plain));
        keys.extend(Key::list("args", fields.iter().filter_map(argument).collect()));
        keys.extend(plain.into_iter().map(Key::Plain));
        let deprecated = if constant.is_deprecated() { DEPRECATED } else { "" };
        let (doc, attributes) =
            (comments::doc(&constant.summary, width), attributes(&keys, None, width));
        format!("{doc}{attributes}{deprecated}{},\n", variant.identifier)
    }
}

/// `key = "text"`
pub(crate) fn text_key(key: &str, text: &str) -> String {
    format!("{key} = {}", spelling::string(text))
}

/// An entry of `mirror_fields`.
pub(crate) fn method_entry(subject: &str, method: &str) -> String {
    text_key(subject, &format!("{method}()"))
}

/// `variant` gives the identifier for an ordinal.
pub(crate) fn lookup(
    lookup: &Lookup<'_>,
    function: &str,
    key: &str,
    variant: impl Fn(usize) -> String,
) -> String {
    let mut parts = vec![format!("{function} = {key}")];
    parts.extend(lookup.ignores_case.then(|| "ignore_case".to_owned()));
    parts.extend(
        lookup
            .prefer
            .map(|own| format!("prefer = {}", if own == Prefer::First { "first" } else { "last" })),
    );
    parts.extend(lookup.or.map(|ordinal| format!("or = {}", variant(ordinal))));
    format!("lookup({})", parts.join(", "))
}
