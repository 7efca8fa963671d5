//! Decides everything about a port but its layout on the page.
//!
//! A [`PlannedEnum`] gets its `fields`, then its `methods`, `lookups` and `json`, and `notes` of whatever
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

use std::collections::{BTreeMap, BTreeSet, HashSet};

use java_enum_mirror::spelling::Namespace;
use java_enum_reader::printable;
use java_enum_syntax::{JsonLibrary, Literal};

pub(crate) use self::enumeration::{FieldOrigin, PlannedEnum, PlannedField, PlannedLookup};
pub(crate) use self::modules::PlannedModule;
pub(crate) use self::names::property_name;
use crate::catalog::{Catalog, Id};
use crate::existing::ExistingPort;
use crate::log::Log;

pub(crate) struct Plan<'a> {
    /// The enums to write, sorted by `id`.
    pub enums: Vec<PlannedEnum<'a>>,
    /// The selected enums that are already in the output folder.
    pub existing: BTreeMap<Id, PlannedEnum<'a>>,
    pub modules: Vec<PlannedModule>,
    pub folder: &'a ExistingPort,
}

/// What a plan is made from.
pub(crate) struct Request<'a> {
    pub catalog: &'a Catalog,
    pub json: Option<JsonLibrary>,
    pub root: Option<&'a str>,
    pub existing: &'a ExistingPort,
}

impl<'a> Plan<'a> {
    /// Plans the `pending` enums, and every enum that their fields refer to.
    pub(crate) fn new(request: &Request<'a>, mut pending: Vec<Id>, log: &mut Log) -> Self {
        let catalog = request.catalog;
        let mut enums = BTreeMap::new();
        let mut existing = BTreeMap::new();
        let mut seen = HashSet::new();
        while let Some(id) = pending.pop() {
            if !seen.insert(id) {
                continue;
            }

            let java = &catalog[id].description;
            if let Some(declared) = request.existing.enums.get(&java.identity()) {
                let mut ported = PlannedEnum::bare(catalog, id);
                ported.module = declared.module;
                ported.identifier = declared.identifier.clone();
                existing.insert(id, ported);
                continue;
            }

            catalog[id].report_conflict(log);
            let class = printable(&java.class);
            if let Some(name) = fields::invalid_name(java) {
                log.error(format_args!(
                    "`{class}` has a constant called {name:?}, which is not a valid name: it is \
                     empty, or starts or ends with whitespace"
                ));
            } else if !catalog[id].is_ambiguous() {
                let ported = PlannedEnum::plan(request, id);
                if let Some(error) = &ported.version_error {
                    log.error(format_args!("`{class}`: {error}"));
                }
                pending.extend(ported.fields.iter().filter_map(|field| field.target));
                pending.extend(catalog.ambiguous_uses(id));
                enums.insert(id, ported);
            }
        }

        let mut enums: Vec<PlannedEnum<'_>> = enums.into_values().collect();
        let names: Vec<String> = enums.iter().map(|ported| names::of_enum(ported.java())).collect();
        let layout = modules::arrange(&names, request.root, request.existing);
        for (ported, (module, identifier)) in enums.iter_mut().zip(layout.enums) {
            ported.module = module;
            ported.identifier = identifier;
        }
        Self { enums, existing, modules: layout.modules, folder: request.existing }
    }

    /// Logs each enum of the folder that a new one can't refer to. Returns whether there is none.
    pub(crate) fn check_held(&self, update: &str, log: &mut Log) -> bool {
        let mut problems = BTreeSet::new();
        for field in self.enums.iter().flat_map(|ported| &ported.fields) {
            let Some(target) = self.target(field) else { continue };
            let Some(declared) = self.folder.enums.get(&target.java().class) else { continue };

            let mut fix = declared.obstacle.map(str::to_owned);
            for value in field.values.iter().flat_map(Literal::keys) {
                let Literal::Constant(name) = value else { continue };
                if fix.is_none() && !declared.variants.identifiers.contains_key(name) {
                    fix = Some(format!("give it `{}`, as `{update}` does", printable(name)));
                }
            }
            problems.extend(fix.map(|fix| (&declared.identifier, fix)));
        }

        for (identifier, fix) in &problems {
            log.error(format_args!(
                "nothing was written, because a new enum can't hold the constants of \
                 `{identifier}`\nhelp: first {fix}"
            ));
        }
        problems.is_empty()
    }

    /// The enum whose constants a field holds.
    pub(crate) fn target(&self, field: &PlannedField<'_>) -> Option<&PlannedEnum<'a>> {
        let id = field.target?;
        match self.enums.binary_search_by_key(&id, |ported| ported.id) {
            Ok(position) => Some(&self.enums[position]),
            Err(_) => self.existing.get(&id),
        }
    }
}

impl<'a> PlannedEnum<'a> {
    /// Plans everything but its identifier and its module, which depend on the other enums.
    fn plan(request: &Request<'a>, id: Id) -> Self {
        let mut ported = Self::bare(request.catalog, id);
        ported.add_fields();
        ported.add_methods();
        ported.add_lookups(&|_| true);
        ported.add_default_lookup();
        ported.add_value_lookup();
        ported.add_json(request.json);
        ported.add_discriminant();
        ported.name_functions(Namespace::default(), &|_| false);
        ported.add_notes();
        ported
    }
}
