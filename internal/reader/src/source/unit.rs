//! A file among those that one enum uses, and a class in it.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::rc::Rc;

use super::other_files::{FileId, OWN_FILE, OtherFiles};
use super::outline::{ClassId, Outline};
use super::parsed::Indexes;
use super::syntax::ClassBody;
use super::tokens::Code;
use crate::java::value::{ClassRef, Unknown};

/// The files that one enum uses, and what depends on their being together.
pub(super) struct Compilation<'a> {
    pub files: OtherFiles<'a>,
    /// The direct ones of each class. `None` while they are being resolved.
    pub supertypes: RefCell<HashMap<ClassKey, Option<Rc<[Supertype]>>>>,
    /// How many classes have `None` there.
    pub depth: Cell<usize>,
}

pub(super) enum Supertype {
    Found(ClassKey),
    /// No entry of the class path has it.
    Missing(ClassRef),
    /// It is damaged or ambiguous, or beyond a limit.
    Unclear(Unknown),
}

/// A [`FoundClass`] that borrows nothing.
pub(super) type ClassKey = (FileId, ClassId);

#[derive(Clone, Copy)]
pub(super) struct Unit<'a> {
    pub code: &'a Code,
    pub outline: &'a Outline,
    pub indexes: &'a Indexes,
    pub file: FileId,
    pub compilation: &'a Compilation<'a>,
}

/// A class, with the file that declares it.
#[derive(Clone, Copy)]
pub(super) struct FoundClass<'a> {
    pub unit: Unit<'a>,
    pub id: ClassId,
}

impl<'a> Compilation<'a> {
    pub(super) fn new(files: OtherFiles<'a>) -> Self {
        Self { files, supertypes: RefCell::default(), depth: Cell::new(0) }
    }

    /// The file that declares the enum.
    pub(super) fn own(&'a self) -> Unit<'a> {
        self.unit(OWN_FILE)
    }

    pub(super) fn unit(&'a self, file: FileId) -> Unit<'a> {
        let parsed = self.files.get(file);
        let (code, outline) = (&parsed.code, &parsed.outline);
        Unit { code, outline, indexes: parsed.indexes(), file, compilation: self }
    }
}

impl<'a> Unit<'a> {
    pub(super) fn found(self, id: ClassId) -> FoundClass<'a> {
        FoundClass { unit: self, id }
    }

    pub(super) fn class_ref(self, class: ClassId) -> ClassRef {
        ClassRef::exactly(&self.outline.binary_name(class))
    }

    pub(super) fn members(self, class: ClassId) -> &'a ClassBody {
        self.indexes.classes[class].members.get_or_init(|| {
            ClassBody::of(self.code, &self.outline.classes[class], &self.outline.imports).into()
        })
    }

    /// The member class of this name that `outer` declares, or else the top-level one.
    pub(super) fn nested(self, outer: Option<ClassId>, name: &str) -> Option<ClassId> {
        self.indexes.nested.get(&outer)?.get(name).copied()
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

impl<'a> FoundClass<'a> {
    pub(super) fn key(self) -> ClassKey {
        (self.unit.file, self.id)
    }

    pub(super) fn members(self) -> &'a ClassBody {
        self.unit.members(self.id)
    }

    pub(super) fn package(self) -> &'a str {
        &self.unit.outline.package
    }

    pub(super) fn binary_name(self) -> String {
        self.unit.outline.binary_name(self.id)
    }

    pub(super) fn class_ref(self) -> ClassRef {
        self.unit.class_ref(self.id)
    }
}

impl PartialEq for FoundClass<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.key() == other.key()
    }
}
