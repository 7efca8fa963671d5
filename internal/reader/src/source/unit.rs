//! A file with the indexes that reading values needs. Each is built when first used, and kept.

use std::cell::OnceCell;
use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use super::decode::Decoded;
use super::outline::{ClassId, Outline};
use super::syntax::{self, ClassBody, Import};
use super::tokens::{Code, Tokens};
use crate::java::annotation::Annotation;
use crate::java::value::ClassRef;

/// Looks a class up in the other source files of the same source tree.
pub(super) type FindClass<'a> = &'a dyn Fn(&ClassRef) -> Option<Rc<ClassSummary>>;

/// What a supertype or an annotation type declares, as far as that can affect an enum.
#[derive(Default)]
pub(super) struct ClassSummary {
    pub field_names: HashSet<String>,
    pub method_names: HashSet<String>,
    pub class_names: HashSet<String>,
    pub annotations: Vec<Annotation>,
    /// Each with the name of its method.
    pub getter_annotations: Vec<(String, Annotation)>,
    pub foreign_annotations: Vec<ClassRef>,
    /// Its supertypes that are declared in yet other files.
    pub supertypes: Vec<ClassRef>,
    /// It is an annotation that stands for some of Jackson's.
    pub is_bundle: bool,
}

/// A class, and the classes of this file that it inherits from.
pub(super) struct Ancestry {
    pub classes: Vec<ClassId>,
    /// The supertypes that other files declare.
    pub elsewhere: Vec<ClassRef>,
    /// It inherits from a class whose fields could have any name.
    pub has_unseen_supertype: bool,
}

pub(super) struct Indexes {
    tokens: Tokens,
    pub imports: Vec<Import>,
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
    pub code: Code<'a>,
    pub outline: &'a Outline,
    pub indexes: &'a Indexes,
    pub find_class: FindClass<'a>,
}

impl Indexes {
    pub(super) fn new(decoded: &Decoded, outline: &Outline) -> Self {
        let tokens = Tokens::new(&decoded.text);
        let mut indexes = Self {
            imports: syntax::imports(Code { decoded, tokens: &tokens }),
            tokens,
            nested: HashMap::new(),
            local_class_names: HashSet::new(),
            classes_named: HashMap::new(),
            classes: outline.classes.iter().map(|_| ClassIndexes::default()).collect(),
            mentions: OnceCell::new(),
        };

        for (id, class) in outline.classes.iter().enumerate() {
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
    pub(super) fn new(
        decoded: &'a Decoded,
        outline: &'a Outline,
        indexes: &'a Indexes,
        find_class: FindClass<'a>,
    ) -> Self {
        Self { code: Code { decoded, tokens: &indexes.tokens }, outline, indexes, find_class }
    }

    pub(super) fn members(self, class: ClassId) -> &'a ClassBody {
        self.indexes.classes[class].members.get_or_init(|| {
            ClassBody::of(self.code, &self.outline.classes[class], &self.indexes.imports).into()
        })
    }

    /// The summaries of these classes and of their supertypes, and the classes that were not found.
    pub(super) fn summaries(self, classes: &[ClassRef]) -> (Vec<Rc<ClassSummary>>, Vec<ClassRef>) {
        let mut pending = classes.to_vec();
        let mut found = Vec::new();
        let mut missing = Vec::new();
        pending.reverse();
        while let Some(class) = pending.pop() {
            match (self.find_class)(&class) {
                Some(summary) if found.iter().any(|known| Rc::ptr_eq(known, &summary)) => {}
                Some(summary) => {
                    pending.extend(summary.supertypes.iter().rev().cloned());
                    found.push(summary);
                }
                None => missing.push(class),
            }
        }
        (found, missing)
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
