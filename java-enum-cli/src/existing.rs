//! Reads the port that is already in the folder of `--out`, by following its `mod` declarations.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::{fs, io, iter};

use java_enum_mirror::Variants;
use java_enum_reader::package;

use java_enum_syntax::attr::{Derive, EnumAttrs};
use java_enum_syntax::errors::Errors;
use java_enum_syntax::model;
use syn::ext::IdentExt;
use syn::{DeriveInput, Item, ItemMod, UseTree};

use crate::log::{at, quoted};
use crate::rust::{has_attribute, line_end, parse_within_limits, range};

/// A position among the modules.
pub(crate) type ModuleId = usize;
pub(crate) const ROOT: ModuleId = 0;

#[derive(Default)]
pub(crate) struct ExistingPort {
    pub files: Vec<ExistingFile>,
    /// The root comes first, and a parent before its children.
    pub modules: Vec<ExistingModule>,
    /// By the binary name in `class`.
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
    /// The types and modules that it declares or imports.
    pub names: Vec<String>,
    /// The offset at which new items go.
    pub end: usize,
    /// The offset after the last `mod name;`, if there is one.
    pub end_of_declarations: Option<usize>,
}

pub(crate) struct ExistingEnum {
    pub module: ModuleId,
    pub identifier: String,
    pub variants: Variants,
}

impl ExistingPort {
    /// `None` unless the folder has a `mod.rs` that leads to an enum with `class`.
    pub(crate) fn read(folder: &Path) -> io::Result<Option<Self>> {
        let mut port = Self::default();
        let root = folder.join("mod.rs");
        if root.is_file() {
            port.read_file(root, folder, String::new(), None)?;
        }
        Ok(if port.enums.is_empty() { None } else { Some(port) })
    }

    /// `folder` has the files of the module's children.
    fn read_file(
        &mut self,
        path: PathBuf,
        folder: &Path,
        name: String,
        parent: Option<ModuleId>,
    ) -> io::Result<()> {
        let text = fs::read_to_string(&path).map_err(at(&path))?;
        let syntax: syn::File = parse_within_limits(&text).map_err(|error| {
            io::Error::other(format!(
                "{} doesn't parse at line {}: {error}; fix that, or pass --force to replace the \
                 port",
                quoted(&path),
                error.span().start().line
            ))
        })?;

        let file = self.files.len();
        let module =
            ExistingModule { name, parent, file, end: text.len(), ..ExistingModule::default() };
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
            add_names(item, &mut module.names);
            let end = range(item).end;
            let end = line_end(text, end).unwrap_or(end);
            match item {
                // New items go before `#[cfg(test)] mod tests`.
                Item::Mod(child) if has_attribute(&child.attrs, "cfg") => continue,
                Item::Mod(child) if child.content.is_none() => {
                    module.end_of_declarations = Some(end)
                }
                _ => {}
            }
            module.end = end;
        }

        let id = self.modules.len();
        self.modules.push(module);
        for item in items {
            match item {
                Item::Mod(child) => self.read_child(id, child, folder)?,
                Item::Enum(declaration) => self.add_enum(id, &declaration.clone().into()),
                _ => {}
            }
        }
        Ok(())
    }

    fn read_child(&mut self, parent: ModuleId, child: &ItemMod, folder: &Path) -> io::Result<()> {
        let name = child.ident.unraw().to_string();
        let ExistingModule { file, depth, .. } = self.modules[parent];
        if has_attribute(&child.attrs, "path") {
            let file = quoted(&self.files[file].path);
            return Err(io::Error::other(format!(
                "{file} has `#[path]` on `mod {name}`, so `port` can't add to it; port into \
                 another folder"
            )));
        }

        let folder = folder.join(&name);
        if let Some((braces, items)) = &child.content {
            let module = ExistingModule {
                name,
                parent: Some(parent),
                file,
                depth: depth + 1,
                end: braces.span.open().byte_range().end,
                ..ExistingModule::default()
            };
            return self.read_items(module, items, &folder);
        }

        let mut path = folder.with_extension("rs");
        if !path.exists() {
            path = folder.join("mod.rs");
        }
        self.read_file(path, &folder, name, Some(parent))
    }

    fn add_enum(&mut self, module: ModuleId, input: &DeriveInput) {
        // Its mistakes are for the compiler to report.
        let errors = &mut Errors::default();
        let attrs = EnumAttrs::parse(&input.attrs, Derive::JavaEnum, errors);
        let Some(class) = attrs.class.get() else { return };
        let Some(model) = model::Enum::build(input, &attrs, errors) else { return };

        let mut variants = Variants::default();
        for constant in &model.constants {
            variants.add(constant.ident.to_string(), constant.name.value.clone());
        }
        let identifier = input.ident.to_string();
        self.enums.insert(class.binary().to_owned(), ExistingEnum { module, identifier, variants });

        // An enum outside the root package has its whole package for a path, so the longest counts.
        let package = self.package_of_root(module, class.binary());
        if self.root_package.as_ref().is_none_or(|known| known.len() < package.len()) {
            self.root_package = Some(package.to_owned());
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

fn add_names(item: &Item, names: &mut Vec<String>) {
    let ident = match item {
        Item::Enum(item) => &item.ident,
        Item::Mod(item) => &item.ident,
        Item::Struct(item) => &item.ident,
        Item::Trait(item) => &item.ident,
        Item::Type(item) => &item.ident,
        Item::Use(item) => return add_imports(&item.tree, names),
        _ => return,
    };
    names.push(ident.unraw().to_string());
}

fn add_imports(tree: &UseTree, names: &mut Vec<String>) {
    match tree {
        UseTree::Path(path) => add_imports(&path.tree, names),
        UseTree::Name(name) => names.push(name.ident.to_string()),
        UseTree::Rename(rename) => names.push(rename.rename.to_string()),
        UseTree::Group(group) => {
            for tree in &group.items {
                add_imports(tree, names);
            }
        }
        UseTree::Glob(_) => {}
    }
}
