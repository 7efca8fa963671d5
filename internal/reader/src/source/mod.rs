//! Reads Java source.
//!
//! For names and order, `decode` makes the bytes text, `scan` makes that `tokens`, `syntax` finds
//! an `outline` of the classes, and `select` picks the enum. None of that recurses, and it takes
//! linear time. For values, `syntax` parses the enum's own code, `scope`, `class_names` and
//! `supertypes` resolve its names, and `eval` follows it, all to a bounded depth. `members` adds the
//! methods and `annotations`. `other_files` opens the files that those names lead to, and one of
//! those may be a `class_file`.

mod annotations;
#[cfg(feature = "jar")]
mod class_file;
mod class_names;
mod constants;
mod decode;
mod describe;
mod eval;
mod interfaces;
mod javadoc;
mod members;
mod other_files;
mod outline;
mod parsed;
mod scan;
mod scope;
mod select;
mod supertypes;
mod syntax;
#[cfg(test)]
mod tests;
mod tokens;
mod unit;

use std::sync::Arc;

use self::other_files::OtherFiles;
use self::outline::ClassId;
pub(crate) use self::parsed::{Parsed, ParsedFiles};
use self::unit::Compilation;
use crate::class_path::{ClassLoader, Home};
use crate::{Description, Detail, Failure, Origin, Wanted};

/// For a class's binary name, each pattern of its constants that is to be an enum.
pub(crate) type Patterns<'a> = Option<&'a dyn Fn(&str) -> Vec<String>>;

pub(crate) struct SourceFile<'a> {
    pub parsed: Arc<Parsed>,
    pub home: Home<'a>,
    pub cache: &'a ParsedFiles,
}

impl SourceFile<'_> {
    pub(crate) fn describe(
        &self,
        wanted: Wanted<'_>,
        detail: Detail<'_>,
    ) -> Result<Description, Failure> {
        self.describe_class(select::select(&self.parsed.outline, wanted, detail)?, detail)
    }

    pub(crate) fn describe_all(&self, patterns: Patterns<'_>) -> Result<Vec<Description>, Failure> {
        let outline = &self.parsed.outline;
        let mut descriptions = Vec::new();
        for class in outline.enums() {
            if outline.is_too_deep(class) {
                return Err(Failure::TooDeep { line: outline.classes[class].line });
            }
            descriptions.push(self.describe_class(class, Detail::Everything)?);
        }

        let Some(patterns) = patterns else { return Ok(descriptions) };
        for class in (0..outline.classes.len()).filter(|&class| !outline.is_too_deep(class)) {
            for pattern in patterns(&outline.binary_name(class)) {
                descriptions.push(self.describe_class(class, Detail::Constants(&pattern))?);
            }
        }
        Ok(descriptions)
    }

    pub(crate) fn describe_class(
        &self,
        class: ClassId,
        detail: Detail<'_>,
    ) -> Result<Description, Failure> {
        let outline = &self.parsed.outline;
        let loader = ClassLoader::new(self.home, &outline.binary_name(class));
        let compilation = Compilation::new(OtherFiles::new(&self.parsed, &loader, self.cache));

        let mut description = match detail {
            Detail::Constants(pattern) => {
                constants::describe(compilation.own().found(class), pattern)?
            }
            _ => describe::names(outline, class)?,
        };
        if let Detail::Fields | Detail::Everything = detail {
            describe::complete(&mut description, compilation.own(), class, detail);
        }

        description.origin = Origin { is_compiled: outline.is_compiled, ..loader.origin() };
        if let Some(as_text) = &mut description.as_text {
            as_text.origin = description.origin.clone();
            as_text.line = description.line;
        }
        Ok(description)
    }
}

/// A compiled enum's interfaces that have no class file may be on the class path as source.
#[cfg(feature = "jar")]
pub(crate) fn add_missing_interfaces(
    description: &mut Description,
    class_file: Parsed,
    loader: &ClassLoader<'_>,
    cache: &ParsedFiles,
) {
    let compilation = Compilation::new(OtherFiles::new(&class_file.into(), loader, cache));
    let mut hierarchy = compilation.own().found(0).hierarchy();
    let was_missing = std::mem::take(&mut description.missing_supertypes);
    hierarchy.found.retain(|found| {
        let class = found.class_ref();
        was_missing.contains(&class) || !description.interfaces.contains(&class)
    });
    interfaces::add(description, hierarchy);
}
