//! Gives each enum a module: one for each package after the common prefix, and then one for each
//! enclosing class.

use std::collections::HashMap;

use java_enum_mirror::spelling;
use java_enum_mirror::spelling::{Namespace, pascal_case, snake_case};
use java_enum_reader::simple_name;
use java_enum_syntax::RustType;

use crate::existing::{ExistingPort, ModuleId, ROOT};

/// Anything deeper is put at this depth.
const MAX_DEPTH: usize = 24;

/// Names that generated code needs unshadowed, and file names that Windows reserves.
const RESERVED_MODULES: [&str; 10] =
    ["clippy", "core", "java_enum", "rustfmt", "std", "str", "aux", "con", "nul", "prn"];
const RESERVED_TYPES: [&str; 2] = ["JavaEnum", "Option"];

#[derive(Default)]
pub(crate) struct PlannedModule {
    /// In lower-case ASCII, and no keyword, so that it can name a file anywhere.
    pub name: String,
    pub parent: Option<ModuleId>,
    /// False for an enclosing class, which gets no file of its own.
    pub is_package: bool,
    /// Whether the folder has it already. Then `children` and `enums` are only the new ones.
    pub exists: bool,
    pub children: Vec<ModuleId>,
    /// Positions among the enums.
    pub enums: Vec<usize>,
    /// The types and modules that it has, old and new.
    pub namespace: Namespace,
}

pub(super) struct Layout {
    pub modules: Vec<PlannedModule>,
    /// Each enum's module and identifier.
    pub enums: Vec<(ModuleId, String)>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Segment<'a> {
    Package(&'a str),
    Class(&'a str),
}

/// `names` are binary names. The modules of an `existing` port keep their positions.
pub(super) fn arrange(names: &[String], root: Option<&str>, existing: &ExistingPort) -> Layout {
    let paths: Vec<Vec<Segment<'_>>> = names.iter().map(|name| segments(name)).collect();
    let prefix = match root.or(existing.root_package.as_deref()) {
        Some(root) => packages(root).collect(),
        None => common_package(&paths),
    };

    let mut layout = Layout::starting_from(existing);
    let mut known = HashMap::new();
    for (position, (path, name)) in paths.iter().zip(names).enumerate() {
        let mut module = ROOT;
        for &segment in path.strip_prefix(&prefix[..]).unwrap_or(path).iter().take(MAX_DEPTH) {
            module = *known
                .entry((module, segment))
                .or_insert_with(|| layout.module_for(module, segment));
        }
        let mut identifier = pascal_case(simple_name(name));
        if RESERVED_TYPES.contains(&identifier.as_str()) {
            let outer = if let Some(Segment::Class(outer)) = path.last() { outer } else { "Own" };
            identifier.insert_str(0, &pascal_case(outer));
        }
        layout.modules[module].enums.push(position);
        layout.enums.push((module, layout.modules[module].namespace.claim(&identifier)));
    }
    layout
}

fn packages(package: &str) -> impl Iterator<Item = Segment<'_>> {
    package.split('.').filter(|name| !name.is_empty()).map(Segment::Package)
}

fn common_package<'a>(paths: &[Vec<Segment<'a>>]) -> Vec<Segment<'a>> {
    let mut common = paths.first().cloned().unwrap_or_default();
    common.retain(|segment| matches!(segment, Segment::Package(_)));
    for path in paths {
        let shared = common.iter().zip(path).take_while(|(left, right)| left == right).count();
        common.truncate(shared);
    }
    common
}

/// The packages and classes around an enum. An anonymous class has no name, and is skipped.
fn segments(binary_name: &str) -> Vec<Segment<'_>> {
    let (package, class) = binary_name.rsplit_once('.').unwrap_or(("", binary_name));
    let outer = class.trim_end_matches('$').rsplit_once('$').map_or("", |(outer, _)| outer);
    let classes = outer.split('$').map(simple_name).filter(|name| !name.is_empty());
    packages(package).chain(classes.map(Segment::Class)).collect()
}

impl Layout {
    fn starting_from(existing: &ExistingPort) -> Self {
        let mut modules = Vec::new();
        for module in &existing.modules {
            let namespace = module.names.iter().cloned().collect();
            modules.push(PlannedModule {
                name: module.name.clone(),
                parent: module.parent,
                namespace,
                exists: true,
                ..PlannedModule::default()
            });
        }
        if modules.is_empty() {
            modules.push(PlannedModule { is_package: true, ..PlannedModule::default() });
        }
        Self { modules, enums: Vec::new() }
    }

    fn module_for(&mut self, parent: ModuleId, segment: Segment<'_>) -> ModuleId {
        let (Segment::Package(java_name) | Segment::Class(java_name)) = segment;
        let mut name = snake_case(java_name, "module");
        if is_reserved(&name) {
            name.push('_');
        }

        let mut existing = self.modules.iter().take_while(|module| module.exists);
        if let Some(id) =
            existing.position(|module| module.parent == Some(parent) && module.name == name)
        {
            return id;
        }

        let id = self.modules.len();
        let name = self.modules[parent].namespace.claim(&name);
        self.modules[parent].children.push(id);
        self.modules.push(PlannedModule {
            name,
            parent: Some(parent),
            is_package: matches!(segment, Segment::Package(_)),
            ..PlannedModule::default()
        });
        id
    }
}

fn is_reserved(module: &str) -> bool {
    let is_windows_device = matches!(
        module.as_bytes(),
        [b'c', b'o', b'm', b'0'..=b'9'] | [b'l', b'p', b't', b'0'..=b'9']
    );
    is_windows_device
        || spelling::is_keyword(module)
        || RESERVED_MODULES.contains(&module)
        || RustType::primitive(module).is_some()
}
