//! Decides everything about a port but its layout on the page.
//!
//! An [`Enum`] gets its `fields`, then its `methods`, `lookups` and `json`, and `notes` of whatever
//! those had to leave out. `modules` then gives each its place.

mod enumeration;
mod fields;
mod json;
mod lookups;
mod methods;
mod modules;
mod names;
mod notes;

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use java_enum_reader::printable;

pub(crate) use self::enumeration::{Enum, Field, Lookup};
pub(crate) use self::json::Json;
pub(crate) use self::modules::{Module, ModuleId, ROOT};
pub(crate) use self::names::{snake_case, variant_stem};
use crate::catalog::{Catalog, Id};
use crate::log::Log;

pub(crate) struct Plan<'a> {
    /// Sorted by `id`.
    pub(crate) enums: Vec<Enum<'a>>,
    pub(crate) modules: Vec<Module>,
}

impl<'a> Plan<'a> {
    /// Each enum that a field refers to comes along.
    pub(crate) fn new(
        catalog: &'a Catalog,
        selected: Vec<Id>,
        json: Option<Json<'_>>,
        root: Option<&str>,
        log: &mut Log,
    ) -> Self {
        // Those that come along only for a method's sake are placed last, so that they move nothing.
        let (mut pending, mut later, mut is_late) = (selected, Vec::new(), false);
        let mut enums = BTreeMap::new();
        while let Some(id) = pending.pop().or_else(|| later.pop().inspect(|_| is_late = true)) {
            let java = &catalog[id].description;
            if let Some(name) = fields::unspellable_name(java) {
                let class = printable(&java.class);
                log.error(format_args!(
                    "`{class}` has a constant called {name:?}, which java-enum can't name"
                ));
            } else if let Entry::Vacant(entry) = enums.entry(id) {
                let own = Enum::plan(catalog, id, json);
                for field in &own.fields {
                    (if field.java.is_some() { &mut pending } else { &mut later })
                        .extend(field.target);
                }
                entry.insert((own, is_late));
            }
        }
        let names: Vec<_> =
            enums.values().map(|(own, is_late)| (own.java().class.as_str(), *is_late)).collect();
        let places = modules::arrange(&names, root);
        let mut enums: Vec<Enum<'_>> = enums.into_values().map(|(own, _)| own).collect();
        for (own, (module, identifier)) in enums.iter_mut().zip(places.enums) {
            (own.module, own.identifier) = (module, identifier);
        }
        Self { enums, modules: places.modules }
    }

    /// The enum whose constants a field holds.
    pub(crate) fn target(&self, field: &Field<'_>) -> Option<&Enum<'a>> {
        let position = self.enums.binary_search_by_key(&field.target?, |own| own.id).ok()?;
        Some(&self.enums[position])
    }
}

impl<'a> Enum<'a> {
    /// All but its identifier and its module.
    pub(crate) fn plan(catalog: &'a Catalog, id: Id, json: Option<Json<'_>>) -> Self {
        let mut own = Self::bare(catalog, id);
        own.add_fields();
        let implied = own.implied_lookups();
        own.add_methods();
        own.add_lookups(implied);
        own.add_json(json);
        own.add_notes();
        own
    }
}
