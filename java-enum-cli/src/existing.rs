//! The port that is already in the folder of `--out`, as its `mod` declarations lead through it.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

use java_enum_syntax::attr::{Derive, EnumAttrs};
use java_enum_syntax::errors::Errors;
use java_enum_syntax::model;
use syn::ext::IdentExt;
use syn::{DeriveInput, Item, ItemMod, UseTree};

use crate::log::quoted;
use crate::plan::ModuleId;
use crate::rust::{line_end, parse_within_limits, range};
use crate::write::at;

#[derive(Default)]
pub(crate) struct Port {
    /// Each with its text.
    pub files: Vec<(PathBuf, String)>,
    /// The root comes first, and a parent before its children.
    pub modules: Vec<Module>,
    /// By the binary name in `class`.
    pub enums: HashMap<String, Enum>,
    /// The package that the root stands for, going by where the enums are.
    pub root_package: Option<String>,
}

pub(crate) struct Module {
    pub name: String,
    pub parent: Option<ModuleId>,
    /// A position in `files`.
    pub file: usize,
    /// How many inline modules deep its items are.
    pub depth: usize,
    /// The types and modules that it declares or imports.
    pub names: Vec<String>,
    /// Where new items go, and where a new `mod name;` does if there are others.
    pub end: usize,
    pub end_of_declarations: Option<usize>,
}

pub(crate) struct Enum {
    pub module: ModuleId,
    pub identifier: String,
    /// The identifiers, by Java's names.
    pub variants: HashMap<String, String>,
}

impl Port {
    /// `None` unless the folder has a `mod.rs` that leads to an enum with `class`.
    pub(crate) fn read(folder: &Path) -> io::Result<Option<Self>> {
        let mut port = Self::default();
        let root = folder.join("mod.rs");
        if root.is_file() {
            port.read_file(root, folder, String::new(), None)?;
        }
        Ok(Some(port).filter(|port| !port.enums.is_empty()))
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
                "{} doesn't parse at line {}: {error}; fix that, or pass --force to replace the port",
                quoted(&path),
                error.span().start().line
            ))
        })?;
        let module = Module {
            name,
            parent,
            file: self.files.len(),
            depth: 0,
            names: Vec::new(),
            end: text.len(),
            end_of_declarations: None,
        };
        self.files.push((path, text));
        self.read_items(module, &syntax.items, folder)
    }

    fn read_items(&mut self, mut module: Module, items: &[Item], folder: &Path) -> io::Result<()> {
        let text = &self.files[module.file].1;
        for item in items {
            add_names(item, &mut module.names);
            let end = range(item).end;
            let end = line_end(text, end).unwrap_or(end);
            match item {
                // Tests stay last.
                Item::Mod(child) if child.attrs.iter().any(|attr| attr.path().is_ident("cfg")) => {
                    continue;
                }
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
        let Module { file, depth, .. } = self.modules[parent];
        if child.attrs.iter().any(|attr| attr.path().is_ident("path")) {
            let file = quoted(&self.files[file].0);
            return Err(io::Error::other(format!(
                "{file} has `#[path]` on `mod {name}`, so it can't be added to; port into another folder"
            )));
        }

        let folder = folder.join(&name);
        if let Some((braces, items)) = &child.content {
            let end = braces.span.open().byte_range().end;
            let module = Module {
                name,
                parent: Some(parent),
                file,
                depth: depth + 1,
                names: Vec::new(),
                end,
                end_of_declarations: None,
            };
            return self.read_items(module, items, &folder);
        }
        let beside = folder.with_extension("rs");
        let path = if beside.exists() { beside } else { folder.join("mod.rs") };
        self.read_file(path, &folder, name, Some(parent))
    }

    fn add_enum(&mut self, module: ModuleId, input: &DeriveInput) {
        // Its mistakes are for the compiler to report.
        let errors = &mut Errors::default();
        let attrs = EnumAttrs::parse(&input.attrs, Derive::JavaEnum, errors);
        let (Some(class), Some(model)) =
            (attrs.class.get(), model::Enum::build(input, &attrs, errors))
        else {
            return;
        };

        let variants = model
            .constants
            .iter()
            .map(|constant| (constant.name.value.clone(), constant.ident.to_string()));
        let declared =
            Enum { module, identifier: input.ident.to_string(), variants: variants.collect() };
        self.enums.insert(class.binary().to_owned(), declared);

        // An enum outside the root package has its whole package for a path, so the longest counts.
        let mut package = class.binary();
        let files = std::iter::successors(Some(module), |&id| self.modules[id].parent)
            .filter(|&id| self.modules[id].depth == 0);
        for _ in files {
            package = package.rsplit_once('.').map_or("", |(outer, _)| outer);
        }
        if self.root_package.as_ref().is_none_or(|known| known.len() < package.len()) {
            self.root_package = Some(package.to_owned());
        }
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
        UseTree::Group(group) => group.items.iter().for_each(|tree| add_imports(tree, names)),
        UseTree::Glob(_) => {}
    }
}
