//! Modules follow packages, less a prefix, and then enclosing classes.

use std::collections::HashMap;

use java_enum_mirror::spelling;
use java_enum_mirror::spelling::{Namespace, pascal_case, snake_case};
use java_enum_reader::simple_name;
use java_enum_syntax::RustType;

/// A position among the modules.
pub(crate) type ModuleId = usize;
pub(crate) const ROOT: ModuleId = 0;

/// Anything deeper is put at this depth.
const MAX_DEPTH: usize = 24;

/// What the port's own code needs to see, and the files that Windows can't have.
#[rustfmt::skip]
const RESERVED_MODULES: [&str; 10] = ["clippy", "core", "java_enum", "rustfmt", "std", "str", "aux", "con", "nul", "prn"];
const RESERVED_TYPES: [&str; 2] = ["JavaEnum", "Option"];

#[derive(Default)]
pub(crate) struct Module {
    /// In lower-case ASCII, and no keyword, so that it can name a file anywhere.
    pub(crate) name: String,
    pub(crate) parent: Option<ModuleId>,
    /// False for an enclosing class, which gets no file of its own.
    pub(crate) is_package: bool,
    pub(crate) children: Vec<ModuleId>,
    /// Positions among the enums.
    pub(crate) enums: Vec<usize>,
    namespace: Namespace,
}

pub(super) struct Places {
    pub(super) modules: Vec<Module>,
    /// Each enum's module and identifier.
    pub(super) enums: Vec<(ModuleId, String)>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Segment<'a> {
    Package(&'a str),
    Class(&'a str),
}

/// `names` are binary names.
pub(super) fn arrange(names: &[&str], root: Option<&str>) -> Places {
    let paths: Vec<Vec<Segment<'_>>> = names.iter().map(|name| segments(name)).collect();
    let prefix = match root {
        Some(root) => {
            root.split('.').filter(|name| !name.is_empty()).map(Segment::Package).collect()
        }
        None => common_package(&paths),
    };
    let mut places = Places {
        modules: vec![Module { is_package: true, ..Module::default() }],
        enums: vec![(ROOT, String::new()); names.len()],
    };
    let mut known = HashMap::new();
    for (position, (path, name)) in paths.iter().zip(names).enumerate() {
        let below = path.strip_prefix(&prefix[..]).unwrap_or(path);
        let module = below.iter().take(MAX_DEPTH).fold(ROOT, |parent, &segment| {
            *known.entry((parent, segment)).or_insert_with(|| places.add_module(parent, segment))
        });
        let identifier = match pascal_case(simple_name(name)) {
            reserved if RESERVED_TYPES.contains(&reserved.as_str()) => match path.last() {
                Some(Segment::Class(outer)) => pascal_case(outer) + &reserved,
                _ => format!("Own{reserved}"),
            },
            identifier => identifier,
        };
        places.modules[module].enums.push(position);
        places.enums[position] = (module, places.modules[module].namespace.claim(&identifier));
    }
    places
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

/// All but the enum's own. An anonymous class has none.
fn segments(binary_name: &str) -> Vec<Segment<'_>> {
    let (package, class) = binary_name.rsplit_once('.').unwrap_or(("", binary_name));
    let outer = class.trim_end_matches('$').rsplit_once('$').map_or("", |(outer, _)| outer);
    let packages = package.split('.').filter(|name| !name.is_empty()).map(Segment::Package);
    packages
        .chain(
            outer.split('$').map(simple_name).filter(|name| !name.is_empty()).map(Segment::Class),
        )
        .collect()
}

impl Places {
    fn add_module(&mut self, parent: ModuleId, segment: Segment<'_>) -> ModuleId {
        let (Segment::Package(java_name) | Segment::Class(java_name)) = segment;
        let mut name = snake_case(java_name, "module");
        let is_port = matches!(
            name.as_bytes(),
            [b'c', b'o', b'm', b'0'..=b'9'] | [b'l', b'p', b't', b'0'..=b'9']
        );
        if is_port
            || spelling::is_keyword(&name)
            || RESERVED_MODULES.contains(&name.as_str())
            || RustType::primitive(&name).is_some()
        {
            name.push('_');
        }
        let (id, name) = (self.modules.len(), self.modules[parent].namespace.claim(&name));
        self.modules[parent].children.push(id);
        self.modules.push(Module {
            name,
            parent: Some(parent),
            is_package: matches!(segment, Segment::Package(_)),
            ..Module::default()
        });
        id
    }
}
