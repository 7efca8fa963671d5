//! A file with the indexes that reading values needs. Each is built when first used, and kept.

use std::cell::OnceCell;
use std::collections::{HashMap, HashSet};

use super::decode::Decoded;
use super::outline::{ClassId, Outline};
use super::scope::Ancestry;
use super::syntax::{self, Import, Members};
use super::tokens::{Code, Tokens};

pub(super) struct Indexes {
    tokens: Tokens,
    pub(super) imports: Vec<Import>,
    /// The member classes of each class, and under `None` the top-level ones.
    pub(super) nested: HashMap<Option<ClassId>, HashMap<String, ClassId>>,
    pub(super) local_class_names: HashSet<String>,
    pub(super) enums_named: HashMap<String, Vec<ClassId>>,
    pub(super) classes: Vec<ClassIndexes>,
    mentions: OnceCell<HashMap<String, Vec<usize>>>,
}

#[derive(Default)]
pub(super) struct ClassIndexes {
    members: OnceCell<Box<Members>>,
    pub(super) ancestry: OnceCell<Ancestry>,
    pub(super) used_enums: OnceCell<HashSet<ClassId>>,
}

#[derive(Clone, Copy)]
pub(super) struct Unit<'a> {
    pub(super) code: Code<'a>,
    pub(super) outline: &'a Outline,
    pub(super) indexes: &'a Indexes,
}

impl Indexes {
    pub(super) fn new(decoded: &Decoded, outline: &Outline) -> Self {
        let tokens = Tokens::new(&decoded.text);
        let mut indexes = Self {
            imports: syntax::imports(Code { decoded, tokens: &tokens }),
            tokens,
            nested: HashMap::new(),
            local_class_names: HashSet::new(),
            enums_named: HashMap::new(),
            classes: outline.classes.iter().map(|_| ClassIndexes::default()).collect(),
            mentions: OnceCell::new(),
        };
        for (id, class) in outline.classes.iter().enumerate() {
            let name = class.simple_name().to_owned();
            if class.constants.is_some() {
                indexes.enums_named.entry(name.clone()).or_default().push(id);
            }
            if class.is_member() {
                indexes.nested.entry(class.parent).or_default().insert(name, id);
            } else {
                indexes.local_class_names.insert(name);
            }
        }
        indexes
    }
}

impl<'a> Unit<'a> {
    pub(super) fn new(decoded: &'a Decoded, outline: &'a Outline, indexes: &'a Indexes) -> Self {
        Self { code: Code { decoded, tokens: &indexes.tokens }, outline, indexes }
    }

    pub(super) fn members(self, class: ClassId) -> &'a Members {
        self.indexes.classes[class].members.get_or_init(|| {
            Members::of(self.code, &self.outline.classes[class], &self.indexes.imports).into()
        })
    }

    /// The position of every token that spells `name`, in order.
    pub(super) fn mentions(self, name: &str) -> &'a [usize] {
        let all = self.indexes.mentions.get_or_init(|| {
            let mut all = HashMap::<_, Vec<_>>::new();
            for position in 0..self.code.len() {
                if let Some(name) = self.code.identifier(position) {
                    all.entry(name).or_default().push(position);
                }
            }
            all
        });
        all.get(name).map_or(&[], Vec::as_slice)
    }
}
