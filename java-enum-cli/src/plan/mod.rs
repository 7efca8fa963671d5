//! Decides everything about a port but its layout on the page.
//!
//! An [`Enum`] gets its `fields`, then its `methods`, `lookups` and `json`, and `notes` of whatever
//! those had to leave out. `modules` then gives each its place.

mod discriminant;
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

use java_enum_mirror::JsonError;
use java_enum_mirror::spelling::Namespace;
use java_enum_reader::printable;

pub(crate) use self::enumeration::{Enum, Field, Lookup, Origin};
pub(crate) use self::json::Json;
pub(crate) use self::modules::{Module, ModuleId, ROOT};
pub(crate) use self::names::property_name;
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
        let mut pending = selected;
        let mut enums = BTreeMap::new();
        while let Some(id) = pending.pop() {
            let java = &catalog[id].description;
            if catalog[id].is_ambiguous() {
                catalog[id].report_conflict(log);
            } else if let Some(name) = fields::unspellable_name(java) {
                let class = printable(&java.class);
                log.error(format_args!(
                    "`{class}` has a constant called {name:?}, which java-enum can't name"
                ));
            } else if let Entry::Vacant(entry) = enums.entry(id) {
                catalog[id].report_conflict(log);
                let ported = entry.insert(Enum::plan(catalog, id, json));
                if ported.needs_version {
                    log.error(format_args!(
                        "`{}`: {}",
                        printable(&java.class),
                        JsonError::NeedsVersion
                    ));
                }
                pending.extend(ported.fields.iter().filter_map(|field| field.target));
            }
        }
        let names: Vec<&str> = enums.values().map(|ported| ported.java().class.as_str()).collect();
        let places = modules::arrange(&names, root);
        let mut enums: Vec<Enum<'_>> = enums.into_values().collect();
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
    fn plan(catalog: &'a Catalog, id: Id, json: Option<Json<'_>>) -> Self {
        let mut ported = Self::bare(catalog, id);
        ported.add_fields();
        ported.add_methods();
        ported.add_lookups(&|_| true);
        ported.add_default_lookup();
        ported.add_json(json);
        ported.add_discriminant();
        ported.name_functions(Namespace::default(), &|_| false);
        ported.add_notes();
        ported
    }
}
