//! Decides everything about a port but its layout on the page.

mod fields;
mod modules;
mod names;

use std::collections::btree_map::{BTreeMap, Entry};

use java_enum_reader::rust::{RenameRule, Variant};
use java_enum_reader::{ClassName, Description, Shown, printable};

pub(crate) use self::fields::Field;
pub(crate) use self::modules::{Module, ModuleId, ROOT};
use crate::catalog::{Catalog, Id};
use crate::inputs::Found;
use crate::log::Log;

pub(crate) struct Plan<'a> {
    /// Sorted by `id`.
    pub(crate) enums: Vec<Enum<'a>>,
    pub(crate) modules: Vec<Module>,
}

pub(crate) struct Enum<'a> {
    id: Id,
    pub(crate) found: &'a Found,
    pub(crate) identifier: String,
    pub(crate) module: ModuleId,
    /// `None` for a name that `class` doesn't take, and that therefore can't be mirrored.
    pub(crate) class: Option<String>,
    pub(crate) rule: RenameRule,
    pub(crate) variants: Vec<Variant>,
    pub(crate) fields: Vec<Field<'a>>,
    /// The function's name, and a position in `fields`.
    pub(crate) lookup: Option<(String, usize)>,
    /// The position in `fields` of what `toString` returns.
    pub(crate) display: Option<usize>,
    /// What was not ported, each as a phrase that is safe to print.
    pub(crate) notes: Vec<String>,
}

impl<'a> Plan<'a> {
    /// Each enum that a field refers to comes along.
    pub(crate) fn new(catalog: &'a Catalog, mut pending: Vec<Id>, log: &mut Log) -> Self {
        let mut enums = BTreeMap::new();
        while let Some(id) = pending.pop() {
            let description = &catalog[id].description;
            if let Some(name) = unspellable_name(description) {
                log.error(format_args!(
                    "`{}` has a constant called {name:?}, which java-enum can't name",
                    printable(&description.class)
                ));
            } else if let Entry::Vacant(place) = enums.entry(id) {
                pending.extend(
                    place
                        .insert(Enum::new(catalog, id))
                        .fields
                        .iter()
                        .filter_map(|field| field.target),
                );
            }
        }
        let mut enums: Vec<Enum<'_>> = enums.into_values().collect();
        let places = modules::arrange(
            &enums.iter().map(|own| own.java().class.as_str()).collect::<Vec<_>>(),
        );
        for (own, (module, identifier)) in enums.iter_mut().zip(places.enums) {
            (own.module, own.identifier) = (module, identifier);
        }
        Self { enums, modules: places.modules }
    }

    /// The enum whose constants a field holds.
    pub(crate) fn target(&self, field: &Field<'_>) -> Option<&Enum<'a>> {
        self.enums
            .binary_search_by_key(&field.target?, |own| own.id)
            .ok()
            .map(|position| &self.enums[position])
    }
}

impl<'a> Enum<'a> {
    fn new(catalog: &'a Catalog, id: Id) -> Self {
        let found = &catalog[id];
        let java = &found.description;
        let (rule, variants) = names::variants(java);
        let (mut fields, mut notes) = (Vec::new(), Vec::new());
        let mut functions = names::Functions::new(java);
        for (position, field) in java.fields.iter().enumerate() {
            match Field::new(catalog, id, position, &mut functions) {
                Ok(ported) => fields.push(ported),
                Err(reason) => notes.push(format!(
                    "the field `{}` ({}): {reason}",
                    printable(&field.name),
                    field.ty
                )),
            }
        }
        let key = fields.iter().position(Field::is_key);
        let display = fields.iter().position(|field| {
            java.to_string == Shown::Field(field.position) && field.displays_as_java_does()
        });
        if java.to_string != Shown::Name && display.is_none() {
            notes.push("`toString`, so `Display` shows the name".to_owned());
        }
        let bodies = java.constants.iter().filter(|constant| constant.has_body);
        let bodies: Vec<String> = bodies.map(|constant| printable(&constant.name)).collect();
        match bodies.len() {
            0 => {}
            1 => notes.push(format!("the body of `{}`", bodies[0])),
            count if count == java.constants.len() => {
                notes.push("the bodies of all the constants".to_owned())
            }
            _ => notes.push(format!("the bodies of `{}`", bodies.join("`, `"))),
        }
        let class = ClassName::spell(&java.class);
        if class.is_none() {
            notes.push(format!(
                "the class's name `{}`, which `class` can't spell, and so `mirrors`",
                printable(&java.class)
            ));
        }
        let lookup = key.map(|key| (functions.lookup(&fields[key].identifier), key));
        Self {
            id,
            found,
            identifier: String::new(),
            module: ROOT,
            class,
            rule,
            variants,
            fields,
            lookup,
            display,
            notes,
        }
    }

    pub(crate) fn java(&self) -> &'a Description {
        &self.found.description
    }
}

/// Kotlin and obfuscators allow names that the derive doesn't.
fn unspellable_name(java: &Description) -> Option<&str> {
    java.constants
        .iter()
        .map(|constant| constant.name.as_str())
        .find(|name| name.is_empty() || name.trim() != *name)
}
