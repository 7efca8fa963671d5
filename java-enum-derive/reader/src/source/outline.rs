//! The classes of a Java file, as far as `mirrors` cares.

use std::iter;

use crate::failure::abridged;

#[derive(Default)]
pub(super) struct Outline {
    pub(super) package: String,
    /// The class that a compact source file declares around everything in it.
    pub(super) implicit_class: Option<String>,
    pub(super) classes: Vec<Class>,
}

/// It links to its parent, since whole names would take quadratic space under deep nesting.
pub(super) struct Class {
    /// A position in [`Outline::classes`].
    pub(super) parent: Option<usize>,
    /// Its part of a binary name: `Inner`, or `1Local` if it is local, or `1` if it is anonymous.
    pub(super) segment: String,
    pub(super) line: u32,
    /// `None` unless it is an enum.
    pub(super) constants: Option<Vec<JavaConstant>>,
}

pub(super) struct JavaConstant {
    pub(super) name: String,
    pub(super) line: u32,
}

impl Class {
    pub(super) fn simple_name(&self) -> &str {
        self.segment.trim_start_matches(|character: char| character.is_ascii_digit())
    }
}

impl Outline {
    pub(super) fn enums(&self) -> impl Iterator<Item = (&Class, &[JavaConstant])> + Clone {
        self.classes.iter().filter_map(|class| Some((class, class.constants.as_deref()?)))
    }

    /// Whether `name` is the class's binary name, less the package.
    pub(super) fn is_named(&self, class: &Class, name: &str) -> bool {
        let mut segments = self.segments_outwards(class);
        let rest = segments.next().and_then(|own| name.strip_suffix(own));
        let rest = rest.and_then(|rest| {
            segments.try_fold(rest, |rest, outer| rest.strip_suffix('$')?.strip_suffix(outer))
        });
        rest == Some("")
    }

    /// The binary name, for a message.
    pub(super) fn binary_name(&self, class: &Class) -> String {
        let mut segments: Vec<&str> = self.segments_outwards(class).collect();
        segments.reverse();
        let dot = if self.package.is_empty() { "" } else { "." };
        abridged(&format!("{}{dot}{}", self.package, segments.join("$")))
    }

    fn segments_outwards<'a>(&'a self, class: &'a Class) -> impl Iterator<Item = &'a str> {
        iter::successors(Some(class), |class| Some(&self.classes[class.parent?]))
            .map(|class| class.segment.as_str())
            .chain(self.implicit_class.as_deref())
    }
}
