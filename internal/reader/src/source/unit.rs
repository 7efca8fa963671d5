//! A file with the indexes that reading values needs. Each is built when first used, and kept.

use std::cell::OnceCell;
use std::collections::{HashMap, HashSet};

use super::other_files::OtherFiles;
use super::outline::{ClassId, Outline};
use super::syntax::ClassBody;
use super::tokens::Code;
use crate::java::value::ClassRef;

/// A class, and the classes of this file that it inherits from.
pub(super) struct Ancestry {
    pub classes: Vec<ClassId>,
    /// The supertypes that other files declare.
    pub elsewhere: Vec<ClassRef>,
    /// It inherits from a class of which not even the name is sure.
    pub has_unresolved: bool,
}

#[derive(Default)]
pub(super) struct Indexes {
    /// The member classes of each class, and under `None` the top-level ones.
    pub nested: HashMap<Option<ClassId>, HashMap<String, ClassId>>,
    pub local_class_names: HashSet<String>,
    pub classes_named: HashMap<String, Vec<ClassId>>,
    pub classes: Vec<ClassIndexes>,
    mentions: OnceCell<HashMap<String, Vec<usize>>>,
}

#[derive(Default)]
pub(super) struct ClassIndexes {
    members: OnceCell<Box<ClassBody>>,
    pub ancestry: OnceCell<Ancestry>,
    pub used_enums: OnceCell<HashSet<ClassId>>,
}

#[derive(Clone, Copy)]
pub(super) struct Unit<'a> {
    pub code: &'a Code,
    pub outline: &'a Outline,
    pub indexes: &'a Indexes,
    pub other_files: &'a OtherFiles<'a>,
}

impl Indexes {
    pub(super) fn new(outline: &Outline) -> Self {
        let mut indexes = Self::default();
        for (id, class) in outline.classes.iter().enumerate() {
            indexes.classes.push(ClassIndexes::default());
            let name = class.simple_name().to_owned();
            indexes.classes_named.entry(name.clone()).or_default().push(id);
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
    pub(super) fn members(self, class: ClassId) -> &'a ClassBody {
        self.indexes.classes[class].members.get_or_init(|| {
            ClassBody::of(self.code, &self.outline.classes[class], &self.outline.imports).into()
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
