//! The text of a module. It has no path from the crate's root, so it works wherever it is put.

use std::collections::{BTreeMap, HashSet};
use std::iter;
use std::path::PathBuf;

use java_enum_mirror::spelling::{INDENT, indented};

use super::enumeration::EnumWriter;
use super::mirror_paths::Mirrors;
use crate::existing::{ExistingPort, ModuleId, ROOT};
use crate::plan::{Plan, PlannedEnum};

pub(crate) struct ModuleWriter<'a> {
    pub plan: &'a Plan<'a>,
    pub existing: &'a ExistingPort,
    pub mirrors: Option<&'a Mirrors<'a>>,
    /// Whether each package has a file of its own.
    pub has_files: bool,
}

impl ModuleWriter<'_> {
    pub(super) fn file(&self, id: ModuleId) -> PathBuf {
        if id == ROOT {
            return "mod.rs".into();
        }
        let names = self.ancestry(id).into_iter().skip(1).map(|id| &self.plan.modules[id].name);
        names.collect::<PathBuf>().with_extension("rs")
    }

    /// `width` is what is left of a line at this depth.
    pub(super) fn module(&self, id: ModuleId, width: usize) -> String {
        let allowance =
            if self.has_files && self.may_be_unused(id) { "#![allow(dead_code)]\n" } else { "" };
        paragraphs(vec![allowance.to_owned(), self.file_declarations(id), self.items(id, width)])
    }

    /// A program seldom uses all of a library's enums.
    fn may_be_unused(&self, id: ModuleId) -> bool {
        id == ROOT && self.plan.enums.len() > 1
    }

    /// `pub mod name;` for each new child that has a file.
    pub(super) fn file_declarations(&self, id: ModuleId) -> String {
        self.children(id, true).into_iter().map(|child| self.declaration(child) + ";\n").collect()
    }

    /// The imports, the new enums and the new inline modules.
    pub(super) fn items(&self, id: ModuleId, width: usize) -> String {
        let Self { plan, existing, mirrors, .. } = *self;
        let enums: Vec<&PlannedEnum<'_>> =
            plan.modules[id].enums.iter().map(|&position| &plan.enums[position]).collect();

        // Among the user's items, an import could clash.
        let old_module = existing.modules.get(id);
        let imports = if old_module.is_some() { BTreeMap::new() } else { self.imports(id, &enums) };
        let has_derive =
            old_module.is_some_and(|module| module.names.iter().any(|name| name == "JavaEnum"));

        let mut parts = Vec::new();
        if !enums.is_empty() && !has_derive {
            parts.push("use java_enum::JavaEnum;\n".to_owned());
        }
        parts.push(use_declarations(imports.values()));

        // `include!` takes no inner attribute, so without files each item has its own.
        let allows_dead_code = !self.has_files && self.may_be_unused(id);
        for ported in enums {
            let writer = EnumWriter {
                plan,
                existing,
                ported,
                mirrors,
                path_to: &|target| self.shortest_path(id, target, &imports),
                allows_dead_code,
                width,
            };
            parts.push(writer.text());
        }
        for child in self.children(id, false) {
            let body = indented(&self.module(child, width.saturating_sub(INDENT.len())));
            let allowance = if allows_dead_code { "#[allow(dead_code)]\n" } else { "" };
            parts.push(format!("{allowance}{} {{\n{body}}}\n", self.declaration(child)));
        }
        paragraphs(parts)
    }

    fn children(&self, id: ModuleId, in_files: bool) -> Vec<ModuleId> {
        let modules = &self.plan.modules;
        let mut children = modules[id].children.clone();
        children.retain(|&child| in_files == (self.has_files && modules[child].is_package));
        children.sort_by_key(|&child| &modules[child].name);
        children
    }

    fn declaration(&self, id: ModuleId) -> String {
        let module = &self.plan.modules[id];
        let repeats_parent =
            module.parent.is_some_and(|parent| self.plan.modules[parent].name == module.name);
        let allowance = if repeats_parent { "#[allow(clippy::module_inception)]\n" } else { "" };
        format!("{allowance}pub mod {}", module.name)
    }

    /// The path of each enum that the fields refer to, by its name, where that name is free.
    fn imports<'e>(
        &'e self,
        id: ModuleId,
        enums: &[&'e PlannedEnum<'_>],
    ) -> BTreeMap<&'e str, String> {
        let declared: HashSet<&str> =
            enums.iter().map(|ported| ported.identifier.as_str()).collect();
        let mut imports = BTreeMap::new();
        for field in enums.iter().flat_map(|ported| &ported.fields) {
            let Some(target) = self.plan.target(field) else { continue };
            // A `use` of one that is deprecated would be outside the reach of any `allow`.
            if !declared.contains(target.identifier.as_str()) && !target.java().is_deprecated() {
                imports.entry(target.identifier.as_str()).or_insert_with(|| self.path(id, target));
            }
        }
        imports
    }

    fn shortest_path(
        &self,
        from: ModuleId,
        target: &PlannedEnum<'_>,
        imports: &BTreeMap<&str, String>,
    ) -> String {
        let path = self.path(from, target);
        let is_imported = imports.get(target.identifier.as_str()) == Some(&path);
        if is_imported { target.identifier.clone() } else { path }
    }

    fn path(&self, from: ModuleId, target: &PlannedEnum<'_>) -> String {
        let here = self.ancestry(from);
        let there = self.ancestry(target.module);
        let shared = iter::zip(&here, &there).take_while(|(here, there)| here == there).count();

        let mut segments = vec!["super"; here.len() - shared];
        if segments.is_empty() && there.len() > shared {
            segments.push("self");
        }
        for &id in &there[shared..] {
            segments.push(&self.plan.modules[id].name);
        }
        segments.push(&target.identifier);
        segments.join("::")
    }

    /// From the root to the module.
    fn ancestry(&self, id: ModuleId) -> Vec<ModuleId> {
        let mut ancestry: Vec<_> =
            iter::successors(Some(id), |&id| self.plan.modules[id].parent).collect();
        ancestry.reverse();
        ancestry
    }
}

fn paragraphs(mut parts: Vec<String>) -> String {
    parts.retain(|part| !part.is_empty());
    parts.join("\n")
}

/// One `use` for each module that the paths lead into.
fn use_declarations<'a>(paths: impl Iterator<Item = &'a String>) -> String {
    let mut by_module = BTreeMap::<_, Vec<_>>::new();
    for (module, name) in paths.filter_map(|path| path.rsplit_once("::")) {
        by_module.entry(module).or_default().push(name);
    }

    let mut text = String::new();
    for (module, names) in by_module {
        text += &match names[..] {
            [only] => format!("use {module}::{only};\n"),
            _ => format!("use {module}::{{{}}};\n", names.join(", ")),
        };
    }
    text
}
