//! The text of one enum.

use std::collections::HashMap;

use java_enum_reader::rust::{Radix, RustType};

use super::{INDENT, comments, indented, lints};
use crate::plan::{Enum, Field, Plan};

const DERIVES: &str =
    "#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, JavaEnum)]\n";

pub(super) struct Writer<'a> {
    pub(super) plan: &'a Plan<'a>,
    pub(super) own: &'a Enum<'a>,
    pub(super) mirrors: Option<&'a str>,
    /// How this module names another enum.
    pub(super) path_to: &'a dyn Fn(&Enum<'_>) -> String,
    pub(super) allows_dead_code: bool,
    pub(super) width: usize,
}

/// `key`, `key = value`, or `key(items)` whose items may have doc comments.
enum Key {
    Plain(String),
    List(&'static str, Vec<String>),
}

impl Writer<'_> {
    pub(super) fn text(&self) -> String {
        let Self { own, width, .. } = *self;
        let mut text = comments::notes(&own.notes, width)
            + &comments::doc(&own.java().summary, width)
            + DERIVES;
        for keys in [self.naming(), self.fields(), self.mirroring()] {
            text += &attributes(&keys, width);
        }
        text += &lints::allowances(own, self.allows_dead_code);
        match self.variants() {
            variants if variants.is_empty() => {
                text + &format!("pub enum {} {{}}\n", own.identifier)
            }
            variants => {
                text + &format!("pub enum {} {{\n{}}}\n", own.identifier, indented(&variants))
            }
        }
    }

    fn naming(&self) -> Vec<Key> {
        let class = self.own.class.iter().map(|class| format!("class = {class:?}"));
        class.chain([format!("rename_all = {:?}", self.own.rule.name)]).map(Key::Plain).collect()
    }

    fn fields(&self) -> Vec<Key> {
        let Enum { fields, lookup, display, .. } = self.own;
        let declaration = |field: &Field<'_>| {
            let doc = comments::doc(&field.java.summary, self.width.saturating_sub(INDENT.len()));
            format!("{doc}{}: {}", field.identifier, self.type_of(field))
        };
        let mut keys = Vec::from_iter(
            (!fields.is_empty())
                .then(|| Key::List("fields", fields.iter().map(declaration).collect())),
        );
        keys.extend(lookup.iter().map(|(function, field)| {
            Key::Plain(format!("lookup({function} = {})", fields[*field].identifier))
        }));
        keys.extend(
            display.map(|field| Key::Plain(format!("display = {}", fields[field].identifier))),
        );
        keys
    }

    fn mirroring(&self) -> Vec<Key> {
        let Some(path) = self.mirrors.filter(|_| self.own.class.is_some()) else {
            return Vec::new();
        };
        let entry = |field: &Field<'_>| {
            let mut alike = self
                .own
                .java()
                .fields
                .iter()
                .filter(|java| java.resembles(field.identifier.trim_start_matches("r#")));
            match (alike.next(), alike.next()) {
                (Some(only), None) if only.name == field.java.name => field.identifier.clone(),
                _ => format!("{} = {:?}", field.identifier, field.java.name),
            }
        };
        let entries: Vec<String> = self.own.fields.iter().map(entry).collect();
        let is_implied = entries.iter().eq(self.own.fields.iter().map(|field| &field.identifier));
        let mut keys = vec![Key::Plain(format!("mirrors = {path:?}"))];
        match is_implied {
            _ if entries.is_empty() => {}
            true => keys.push(Key::Plain("mirror_fields".to_owned())),
            false => keys.push(Key::List("mirror_fields", entries)),
        }
        keys
    }

    fn type_of(&self, field: &Field<'_>) -> RustType {
        self.plan.target(field).map_or_else(
            || field.ty.clone(),
            |target| field.ty.with_leaf(RustType::Enum((self.path_to)(target))),
        )
    }

    /// Each constant's value.
    fn column(&self, field: &Field<'_>) -> Vec<String> {
        let variants: HashMap<&str, &str> = (self.plan.target(field).into_iter())
            .flat_map(|target| target.java().constants.iter().zip(&target.variants))
            .map(|(constant, variant)| (constant.name.as_str(), variant.identifier.as_str()))
            .collect();
        let ty = self.type_of(field);
        field
            .values
            .iter()
            .map(|value| value.spell(&ty, Radix::of(field.java), &|name| variants[name].to_owned()))
            .collect()
    }

    fn variants(&self) -> String {
        let columns: Vec<Vec<String>> =
            self.own.fields.iter().map(|field| self.column(field)).collect();
        let width = self.width.saturating_sub(INDENT.len());
        let mut text = String::new();
        for (ordinal, (variant, constant)) in
            self.own.variants.iter().zip(&self.own.java().constants).enumerate()
        {
            let args = (!columns.is_empty()).then(|| {
                Key::List("args", columns.iter().map(|column| column[ordinal].clone()).collect())
            });
            let keys: Vec<Key> =
                variant.name_key.clone().map(Key::Plain).into_iter().chain(args).collect();
            text += &format!(
                "{}{}{},\n",
                comments::doc(&constant.summary, width),
                attributes(&keys, width),
                variant.identifier
            );
        }
        text
    }
}

/// One attribute if the keys fit on a line, and otherwise as few as rustfmt leaves alone.
fn attributes(keys: &[Key], width: usize) -> String {
    let on_one_line = |key: &Key| match key {
        Key::Plain(text) => text.clone(),
        Key::List(name, items) => format!("{name}({})", items.join(", ")),
    };
    let inside = keys.iter().map(on_one_line).collect::<Vec<_>>().join(", ");
    // rustfmt breaks a list of several keys that is wider than this.
    let limit = width.saturating_sub("#[java()]".len() + 1).min(if keys.len() > 1 {
        70
    } else {
        usize::MAX
    });
    match keys {
        [] => String::new(),
        _ if inside.chars().count() <= limit && !inside.contains('\n') => {
            format!("#[java({inside})]\n")
        }
        [Key::Plain(text)] => format!("#[java({text})]\n"),
        [Key::List(name, items)] => {
            format!("#[java({name}(\n{}))]\n", indented(&(items.join(",\n") + ",")))
        }
        [first, rest @ ..] => {
            attributes(std::slice::from_ref(first), width) + &attributes(rest, width)
        }
    }
}
