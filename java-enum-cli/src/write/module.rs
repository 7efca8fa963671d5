//! The text of a module. It has no path from the crate's root, so it works wherever it is put.

use std::collections::hash_map::Entry;
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::iter;
use std::path::PathBuf;

use java_enum_mirror::spelling::{INDENT, indented, pascal_case};

use super::enumeration::EnumWriter;
use crate::existing::{ModuleId, ROOT};
use crate::plan::{Plan, PlannedEnum};

/// rustfmt's default.
pub(crate) const WIDTH: usize = 100;

pub(crate) struct ModuleWriter<'a> {
    pub plan: &'a Plan<'a>,
    /// That of the `cfg_attr` around `mirrors` and its keys.
    pub predicate: Option<&'a str>,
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
        let declarations = self.file_declarations(id).into_iter().map(|(_, line)| line).collect();
        paragraphs(vec![allowance.to_owned(), declarations, self.items(id, width)])
    }

    /// A program seldom uses all of a library's enums.
    fn may_be_unused(&self, id: ModuleId) -> bool {
        id == ROOT && self.plan.enums.len() > 1
    }

    /// The name and the `pub mod name;` of each new child that has a file.
    pub(super) fn file_declarations(&self, id: ModuleId) -> Vec<(&str, String)> {
        let mut declarations = Vec::new();
        for child in self.children(id, true) {
            declarations.push((&*self.plan.modules[child].name, self.declaration(child) + ";\n"));
        }
        declarations
    }

    /// The imports, the new enums and the new inline modules.
    pub(super) fn items(&self, id: ModuleId, width: usize) -> String {
        let Self { plan, predicate, .. } = *self;
        let enums: Vec<&PlannedEnum<'_>> =
            plan.modules[id].enums.iter().map(|&position| &plan.enums[position]).collect();

        let (names, imports) = self.imports(id, &enums);
        let old_module = plan.folder.modules.get(id);
        let has_derive =
            old_module.is_some_and(|module| module.names.iter().any(|name| name == "JavaEnum"));

        let mut parts = Vec::new();
        if !enums.is_empty() && !has_derive {
            parts.push("use java_enum::JavaEnum;\n".to_owned());
        }
        parts.push(imports);

        // `include!` takes no inner attribute, so without files each item has its own.
        let allows_dead_code = !self.has_files && self.may_be_unused(id);
        for ported in enums {
            let writer = EnumWriter {
                plan,
                ported,
                predicate,
                path_to: &|target| names[&self.path(id, target)].clone(),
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

    /// By its path, the name of each enum that the fields hold, and then the `use`s for those.
    fn imports(
        &self,
        id: ModuleId,
        enums: &[&PlannedEnum<'_>],
    ) -> (HashMap<String, String>, String) {
        let old_imports =
            self.plan.folder.modules.get(id).map_or(&[][..], |module| &module.imports);
        let mut names: HashMap<String, String> = old_imports.iter().cloned().collect();
        let mut taken = self.plan.modules[id].namespace.clone();
        let mut lists = BTreeMap::<_, BTreeSet<_>>::new();
        for field in enums.iter().flat_map(|ported| &ported.fields) {
            let Some(target) = self.plan.target(field) else { continue };
            let Entry::Vacant(entry) = names.entry(self.path(id, target)) else { continue };
            let Some((module, identifier)) = entry.key().rsplit_once("::") else {
                entry.insert(target.identifier.clone());
                continue;
            };

            let mut name = identifier.to_owned();
            let mut item = name.clone();
            if !taken.is_free(&name) {
                let outer = pascal_case(&self.plan.modules[target.module].name);
                name = taken.claim(&format!("{outer}{identifier}"));
                item += &format!(" as {name}");
            }
            taken.reserve(&name);
            lists
                .entry((module.to_owned(), target.java().is_deprecated()))
                .or_default()
                .insert(item);
            entry.insert(name);
        }

        let mut text = String::new();
        for ((module, is_deprecated), items) in lists {
            let allowance = if is_deprecated { "#[allow(deprecated)]\n" } else { "" };
            text += &match &Vec::from_iter(items)[..] {
                [only] => format!("{allowance}use {module}::{only};\n"),
                all => format!("{allowance}use {module}::{{{}}};\n", all.join(", ")),
            };
        }
        (names, text)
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
