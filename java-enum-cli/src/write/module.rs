//! The text of a module. It has no path from the crate's root, so it works wherever it is put.

use std::collections::{BTreeMap, HashSet};
use std::iter;
use std::path::PathBuf;

use java_enum_mirror::spelling::{INDENT, indented};

use super::enumeration;
use super::mirror_paths::Mirrors;
use crate::plan::{Enum, ModuleId, Plan, ROOT};

pub(super) struct Writer<'a> {
    pub(super) plan: &'a Plan<'a>,
    pub(super) mirrors: Option<&'a Mirrors<'a>>,
    /// Whether each package has a file of its own.
    pub(super) has_files: bool,
}

impl Writer<'_> {
    pub(super) fn file(&self, id: ModuleId) -> PathBuf {
        let names = self.ancestry(id).into_iter().skip(1).map(|id| &self.plan.modules[id].name);
        if id == ROOT { "mod.rs".into() } else { names.collect::<PathBuf>().with_extension("rs") }
    }

    /// `width` is what is left of a line at this depth.
    pub(super) fn module(&self, id: ModuleId, width: usize) -> String {
        let module = &self.plan.modules[id];
        let enums: Vec<&Enum<'_>> =
            module.enums.iter().map(|&position| &self.plan.enums[position]).collect();
        let imports = self.imports(id, &enums);
        let path_to = |target: &Enum<'_>| match self.path(id, target) {
            path if imports.get(target.identifier.as_str()) == Some(&path) => {
                target.identifier.clone()
            }
            path => path,
        };
        let mut children = module.children.clone();
        children.sort_by_key(|&child| &self.plan.modules[child].name);
        let (in_files, inline): (Vec<_>, Vec<_>) = children
            .into_iter()
            .partition(|&child| self.has_files && self.plan.modules[child].is_package);

        // A program seldom uses all of a library's enums. `include!` takes no inner attribute.
        let may_be_unused = id == ROOT && self.plan.enums.len() > 1;
        let allows_each = may_be_unused && !self.has_files;

        let mut parts = vec![
            if may_be_unused && self.has_files { "#![allow(dead_code)]\n" } else { "" }.to_owned(),
            in_files.into_iter().map(|child| format!("{};\n", self.declaration(child))).collect(),
            enums.first().map_or("", |_| "use java_enum::JavaEnum;\n").to_owned(),
            use_declarations(imports.values()),
        ];
        for own in enums {
            parts.push(
                enumeration::Writer {
                    plan: self.plan,
                    ported: own,
                    mirrors: self.mirrors,
                    path_to: &path_to,
                    allows_dead_code: allows_each,
                    width,
                }
                .text(),
            );
        }
        for child in inline {
            let body = self.module(child, width.saturating_sub(INDENT.len()));
            let allowance = if allows_each { "#[allow(dead_code)]\n" } else { "" };
            parts.push(format!(
                "{allowance}{} {{\n{}}}\n",
                self.declaration(child),
                indented(&body)
            ));
        }
        parts.retain(|part| !part.is_empty());
        parts.join("\n")
    }

    fn declaration(&self, id: ModuleId) -> String {
        let module = &self.plan.modules[id];
        let repeats_parent =
            module.parent.is_some_and(|parent| self.plan.modules[parent].name == module.name);
        format!(
            "{}pub mod {}",
            if repeats_parent { "#[allow(clippy::module_inception)]\n" } else { "" },
            module.name
        )
    }

    /// The path of each enum that the fields refer to, by its name, where that name is free.
    fn imports<'e>(&'e self, id: ModuleId, enums: &[&'e Enum<'_>]) -> BTreeMap<&'e str, String> {
        let own_names: HashSet<&str> = enums.iter().map(|own| own.identifier.as_str()).collect();
        let mut imports = BTreeMap::new();
        for target in
            enums.iter().flat_map(|own| &own.fields).filter_map(|field| self.plan.target(field))
        {
            // A `use` of one that is deprecated would be outside the reach of any `allow`.
            if !own_names.contains(target.identifier.as_str()) && !target.java().is_deprecated() {
                imports.entry(target.identifier.as_str()).or_insert_with(|| self.path(id, target));
            }
        }
        imports
    }

    fn path(&self, from: ModuleId, target: &Enum<'_>) -> String {
        let (own, other) = (self.ancestry(from), self.ancestry(target.module));
        let shared = iter::zip(&own, &other).take_while(|(own, other)| own == other).count();
        let upwards = match own.len() - shared {
            0 if other.len() > shared => vec!["self"],
            steps => vec!["super"; steps],
        };
        let downwards = other[shared..].iter().map(|&id| self.plan.modules[id].name.as_str());
        upwards
            .into_iter()
            .chain(downwards)
            .chain([target.identifier.as_str()])
            .collect::<Vec<_>>()
            .join("::")
    }

    /// From the root to the module.
    fn ancestry(&self, id: ModuleId) -> Vec<ModuleId> {
        let mut ancestry: Vec<_> =
            iter::successors(Some(id), |&id| self.plan.modules[id].parent).collect();
        ancestry.reverse();
        ancestry
    }
}

/// One for each module.
fn use_declarations<'a>(paths: impl Iterator<Item = &'a String>) -> String {
    let mut by_module = BTreeMap::<_, Vec<_>>::new();
    for (module, name) in paths.filter_map(|path| path.rsplit_once("::")) {
        by_module.entry(module).or_default().push(name);
    }
    let declaration = |(module, names): (&str, Vec<&str>)| match names[..] {
        [only] => format!("use {module}::{only};\n"),
        _ => format!("use {module}::{{{}}};\n", names.join(", ")),
    };
    by_module.into_iter().map(declaration).collect()
}
