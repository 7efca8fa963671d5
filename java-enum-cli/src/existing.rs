//! The port that is already in the folder of `--out`: the survey's enums, and the modules that its
//! `mod` declarations lead to.

use std::collections::HashMap;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::{fs, io, iter};

use java_enum_mirror::Variants;
use java_enum_mirror::spelling::escaped;
use java_enum_reader::{Reader, identity, package};
use syn::ext::IdentExt;
use syn::{Item, ItemMod, UseTree, Visibility};

use crate::log::{Log, at, quoted};
use crate::rust::{has_attribute, indentation, line_end, parse_within_limits, range};
use crate::survey::{RustEnum, Survey};

/// A position among the modules.
pub(crate) type ModuleId = usize;
pub(crate) const ROOT: ModuleId = 0;

#[derive(Default)]
pub(crate) struct ExistingPort {
    pub files: Vec<ExistingFile>,
    /// The root comes first, and a parent before its children.
    pub modules: Vec<ExistingModule>,
    /// By the [`identity`] of Java's enum.
    pub enums: HashMap<String, ExistingEnum>,
    /// The package that the root stands for, going by where the enums are.
    pub root_package: Option<String>,
}

pub(crate) struct ExistingFile {
    pub path: PathBuf,
    pub text: String,
}

#[derive(Default)]
pub(crate) struct ExistingModule {
    pub name: String,
    pub parent: Option<ModuleId>,
    /// A position in `files`.
    pub file: usize,
    /// How many inline modules deep its items are.
    pub depth: usize,
    /// Just after its `{`, or 0 for a file.
    start: usize,
    /// Whether some code of the port can't name what is in it.
    is_hidden: bool,
    /// The types and modules that it declares or imports.
    pub names: Vec<String>,
    /// The path and the name of each import that new code can count on: none is under `cfg`.
    pub imports: Vec<(String, String)>,
    /// The offset at which new items go.
    pub end: usize,
    /// Each `mod name;`, with the offsets of its lines.
    pub declarations: Vec<(String, Range<usize>)>,
}

impl ExistingModule {
    /// The offset at which a new `mod name;` keeps those in order.
    pub(crate) fn place_for(&self, name: &str) -> usize {
        let earlier = self.declarations.iter().rfind(|(other, _)| **other < *name);
        match (earlier, self.declarations.first()) {
            (Some((_, lines)), _) => lines.end,
            (None, Some((_, lines))) => lines.start,
            (None, None) => self.end,
        }
    }
}

pub(crate) struct ExistingEnum {
    pub module: ModuleId,
    pub identifier: String,
    pub variants: Variants,
    /// What to do before a new enum's field can hold its constants.
    pub obstacle: Option<&'static str>,
}

impl ExistingPort {
    /// `None` unless the folder has a `mod.rs`, and an enum that stands for one of Java's.
    pub(crate) fn read(folder: &Path) -> io::Result<Option<Self>> {
        let mut port = Self::default();
        let root = folder.join("mod.rs");
        if !root.is_file() {
            return Ok(None);
        }
        port.read_file(root, folder, ExistingModule::default())?;

        let mut module_at = HashMap::new();
        for (id, module) in port.modules.iter().enumerate() {
            module_at.insert((port.files[module.file].path.canonicalize()?, module.start), id);
        }

        // Their mistakes are for the compiler to report.
        let survey = Survey::of_files(&[folder.to_owned()], &mut Log::silent());
        let reader = Reader::default();
        for declared in &survey.enums {
            let place = (survey.files[declared.file].path.canonicalize()?, declared.place.scope);
            if let Some(class) = declared.java_class(&reader) {
                port.add_enum(class, declared, module_at.get(&place).copied());
            }
        }
        Ok(if port.enums.is_empty() { None } else { Some(port) })
    }

    /// `folder` has the files of the module's children.
    fn read_file(
        &mut self,
        path: PathBuf,
        folder: &Path,
        module: ExistingModule,
    ) -> io::Result<()> {
        let text = fs::read_to_string(&path).map_err(at(&path))?;
        let syntax: syn::File = parse_within_limits(&text).map_err(|error| {
            io::Error::other(format!(
                "{} doesn't parse at line {}: {error}; fix that first",
                quoted(&path),
                error.span().start().line
            ))
        })?;

        let module = ExistingModule { file: self.files.len(), end: text.len(), ..module };
        self.files.push(ExistingFile { path, text });
        self.read_items(module, &syntax.items, folder)
    }

    fn read_items(
        &mut self,
        mut module: ExistingModule,
        items: &[Item],
        folder: &Path,
    ) -> io::Result<()> {
        let text = &self.files[module.file].text;
        for item in items {
            add_names(item, &mut module);
            let end = range(item).end;
            let end = line_end(text, end).unwrap_or(end);
            match item {
                // New items go before `#[cfg(test)] mod tests`.
                Item::Mod(child) if has_attribute(&child.attrs, "cfg") => continue,
                Item::Mod(child) if child.content.is_none() => {
                    let start = range(item).start;
                    let start = start - indentation(text, start).map_or(0, str::len);
                    module.declarations.push((child.ident.to_string(), start..end));
                }
                _ => {}
            }
            module.end = end;
        }

        let id = self.modules.len();
        self.modules.push(module);
        for item in items {
            if let Item::Mod(child) = item {
                self.read_child(id, child, folder)?;
            }
        }
        Ok(())
    }

    fn read_child(&mut self, parent: ModuleId, child: &ItemMod, folder: &Path) -> io::Result<()> {
        let name = child.ident.unraw().to_string();
        let ExistingModule { file, depth, is_hidden, .. } = self.modules[parent];
        if has_attribute(&child.attrs, "path") {
            let file = quoted(&self.files[file].path);
            return Err(io::Error::other(format!(
                "{file} has `#[path]` on `mod {name}`, so `port` can't add to it; port into \
                 another folder"
            )));
        }

        let folder = folder.join(&name);
        let is_private = parent != ROOT && matches!(child.vis, Visibility::Inherited);
        let is_hidden = is_hidden || is_private || has_attribute(&child.attrs, "cfg");
        let module =
            ExistingModule { name, parent: Some(parent), is_hidden, ..ExistingModule::default() };
        if let Some((braces, items)) = &child.content {
            let start = braces.span.open().byte_range().end;
            let module = ExistingModule { file, depth: depth + 1, start, end: start, ..module };
            return self.read_items(module, items, &folder);
        }

        let mut path = folder.with_extension("rs");
        if !path.exists() {
            path = folder.join("mod.rs");
        }
        self.read_file(path, &folder, module)
    }

    /// `module` is `None` unless the enum is an item of one.
    fn add_enum(&mut self, class: String, declared: &RustEnum, module: Option<ModuleId>) {
        let mut is_visible = false;
        if let Some(module) = module {
            is_visible =
                !self.modules[module].is_hidden && (module == ROOT || !declared.is_private);

            // An enum outside the root package has its whole package for a path, so the longest
            // counts.
            let package = self.package_of_root(module, &class);
            if self.root_package.as_ref().is_none_or(|known| known.len() < package.len()) {
                self.root_package = Some(package.to_owned());
            }
        }

        let obstacle = if !declared.is_always_java_enum {
            Some("make it derive `JavaEnum`, without `cfg` or `cfg_attr`")
        } else if !is_visible {
            Some("make it a `pub` item of a `pub` module that `mod.rs` leads to")
        } else {
            None
        };
        let found = ExistingEnum {
            module: module.unwrap_or(ROOT),
            identifier: escaped(declared.identifier.clone()),
            variants: declared.variants.clone(),
            obstacle,
        };
        let class = identity(&class, declared.pattern.as_deref());
        if self.enums.get(&class).is_none_or(|earlier| earlier.obstacle.is_some()) {
            self.enums.insert(class, found);
        }
    }

    /// The package that the root must stand for, if this class is in this module.
    fn package_of_root<'a>(&self, module: ModuleId, class: &'a str) -> &'a str {
        let mut name = class;
        for id in iter::successors(Some(module), |&id| self.modules[id].parent) {
            // A file stands for a package, and an inline module for an enclosing class.
            if self.modules[id].depth == 0 {
                name = package(name);
            }
        }
        name
    }
}

fn add_names(item: &Item, module: &mut ExistingModule) {
    let ident = match item {
        Item::Enum(item) => &item.ident,
        Item::Mod(item) => &item.ident,
        Item::Struct(item) => &item.ident,
        Item::Trait(item) => &item.ident,
        Item::Type(item) => &item.ident,
        Item::Use(item) => {
            let is_conditional = has_attribute(&item.attrs, "cfg");
            for (path, name) in imports(&item.tree, "") {
                module.names.push(name.clone());
                if !is_conditional {
                    module.imports.push((path, name));
                }
            }
            return;
        }
        _ => return,
    };
    module.names.push(ident.unraw().to_string());
}

/// The path and the name of each.
fn imports(tree: &UseTree, prefix: &str) -> Vec<(String, String)> {
    let (original, name) = match tree {
        UseTree::Path(path) => return imports(&path.tree, &format!("{prefix}{}::", path.ident)),
        UseTree::Group(group) => {
            return group.items.iter().flat_map(|tree| imports(tree, prefix)).collect();
        }
        UseTree::Name(name) => (&name.ident, &name.ident),
        UseTree::Rename(rename) if rename.rename != "_" => (&rename.ident, &rename.rename),
        UseTree::Rename(_) | UseTree::Glob(_) => return Vec::new(),
    };
    vec![(format!("{prefix}{original}"), name.to_string())]
}
