//! The imports and the classes of a Java file.

use std::iter;

use super::tokens::Span;

const MAX_NESTING: usize = 64;

/// A position in [`Outline::classes`].
pub(super) type ClassId = usize;

#[derive(Default)]
pub(super) struct Outline {
    pub package: String,
    pub imports: Vec<Import>,
    /// The class that a compact source file declares around everything in it.
    pub implicit_class: Option<String>,
    pub classes: Vec<SourceClass>,
    /// It is a class file's, whose names are all qualified.
    pub is_compiled: bool,
}

pub(super) struct Import {
    pub path: Vec<String>,
    pub is_static: bool,
    /// It ends in `.*`, or is of a module, which usually has a package of its own name.
    pub is_on_demand: bool,
    pub is_module: bool,
}

/// A class links to its parent, since whole names would take quadratic space under deep nesting.
pub(super) struct SourceClass {
    pub parent: Option<ClassId>,
    /// Its part of a binary name: `Inner`, or `1Local` if it is local, or `1` if it is anonymous.
    pub segment: String,
    pub line: u32,
    /// The position of the token that opens its body.
    pub body: usize,
    /// What its body has after any constants.
    pub members: Span,
    /// `None` unless it is an enum.
    pub constants: Option<Vec<DeclaredConstant>>,
}

/// An enum's constant.
pub(super) struct DeclaredConstant {
    pub name: String,
    pub line: u32,
    pub annotations: Span,
    pub arguments: Span,
    /// The position of the token that opens its body, if it has one.
    pub body: Option<usize>,
}

impl Import {
    /// What comes before `name`, if the import ends in that.
    pub(super) fn prefix_of(&self, name: &str) -> Option<&[String]> {
        let (last, prefix) = self.path.split_last()?;
        if last == name { Some(prefix) } else { None }
    }
}

impl SourceClass {
    pub(super) fn simple_name(&self) -> &str {
        self.segment.trim_start_matches(|character: char| character.is_ascii_digit())
    }

    /// False for a local or anonymous class.
    pub(super) fn is_member(&self) -> bool {
        self.simple_name().len() == self.segment.len()
    }

    pub(super) fn constants(&self) -> &[DeclaredConstant] {
        self.constants.as_deref().unwrap_or_default()
    }
}

impl Outline {
    pub(super) fn enums(&self) -> impl Iterator<Item = ClassId> + Clone {
        (0..self.classes.len()).filter(|&class| self.classes[class].constants.is_some())
    }

    /// Whether `name` is the class's binary name, without the package.
    pub(super) fn is_named(&self, class: ClassId, name: &str) -> bool {
        // It compares from the end, as a deeply nested class's name would be slow to build.
        let mut segments = self.segments_outwards(class);
        let mut rest = segments.next().and_then(|segment| name.strip_suffix(segment));
        for outer in segments {
            let Some(start) = rest else { break };
            rest = start.strip_suffix('$').and_then(|start| start.strip_suffix(outer));
        }
        rest == Some("")
    }

    pub(super) fn binary_name(&self, class: ClassId) -> String {
        let mut segments: Vec<&str> = self.segments_outwards(class).collect();
        segments.reverse();
        let dot = if self.package.is_empty() { "" } else { "." };
        format!("{}{dot}{}", self.package, segments.join("$"))
    }

    /// The class, and each one around it.
    pub(super) fn outwards(&self, class: ClassId) -> impl Iterator<Item = ClassId> {
        iter::successors(Some(class), |&class| self.classes[class].parent)
    }

    /// Whether resolving each name in the class could be slow.
    pub(super) fn is_too_deep(&self, class: ClassId) -> bool {
        self.outwards(class).nth(MAX_NESTING).is_some()
    }

    fn segments_outwards(&self, class: ClassId) -> impl Iterator<Item = &str> {
        self.outwards(class)
            .map(|class| self.classes[class].segment.as_str())
            .chain(self.implicit_class.as_deref())
    }
}
