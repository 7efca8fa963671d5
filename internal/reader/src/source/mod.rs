//! Reads Java source.
//!
//! For names and order, `decode` makes the bytes text, `scan` makes that `tokens`, `syntax` finds
//! an `outline` of the classes, and `select` picks the enum. None of that recurses, and it takes
//! linear time. For values, `syntax` parses the enum's own code, `scope` resolves its names, and
//! `eval` follows it, all to a bounded depth. `members` adds the methods and `annotations`.
//! `other_files` reads the files of `supertypes` and constants.

mod annotations;
mod decode;
mod describe;
mod eval;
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

use self::other_files::OtherFiles;
use self::outline::ClassId;
use self::parsed::Parsed;
use crate::files::location::FindSource;
use crate::{Description, Detail, Extras, Failure, Location, Wanted};

pub(crate) struct SourceFile {
    location: Location,
    parsed: Parsed,
}

impl SourceFile {
    pub(crate) fn new(bytes: &[u8], location: Location) -> Result<Self, Failure> {
        let path = location.path();
        let is_kotlin =
            path.extension().is_some_and(|extension| extension == "kt" || extension == "kts");
        match Parsed::new(bytes, &path.file_stem().unwrap_or_default().to_string_lossy()) {
            Ok(parsed) => Ok(Self { location, parsed }),
            Err(_) if is_kotlin => Err(Failure::Kotlin),
            Err(failure) => Err(failure),
        }
    }

    pub(crate) fn describe(
        &self,
        wanted: Wanted<'_>,
        detail: Detail<'_>,
    ) -> Result<Description, Failure> {
        let class = select::select(&self.parsed.outline, wanted, detail)?;
        self.describe_class(class, detail, &self.other_files(&|_| None))
    }

    pub(crate) fn describe_all(&self, extras: Extras<'_>) -> Result<Vec<Description>, Failure> {
        let outline = &self.parsed.outline;
        let other_files = self.other_files(extras.elsewhere);
        let mut descriptions = Vec::new();
        for class in outline.enums() {
            if outline.is_too_deep(class) {
                return Err(Failure::TooDeep { line: outline.classes[class].line });
            }
            descriptions.push(self.describe_class(class, Detail::Everything, &other_files)?);
        }

        let Some(patterns) = extras.patterns else { return Ok(descriptions) };
        for class in (0..outline.classes.len()).filter(|&class| !outline.is_too_deep(class)) {
            for pattern in patterns(&outline.binary_name(class)) {
                let other_files = self.other_files(extras.elsewhere);
                let detail = Detail::Constants(&pattern);
                descriptions.push(self.describe_class(class, detail, &other_files)?);
            }
        }
        Ok(descriptions)
    }

    /// The other files are read afresh each time, since they can change while this one doesn't.
    fn other_files<'a>(&'a self, elsewhere: FindSource<'a>) -> OtherFiles<'a> {
        OtherFiles::new(&self.location, &self.parsed.outline.package, elsewhere)
    }

    fn describe_class(
        &self,
        class: ClassId,
        detail: Detail<'_>,
        other_files: &OtherFiles<'_>,
    ) -> Result<Description, Failure> {
        let mut description = match detail {
            Detail::Constants(pattern) => {
                describe::constants(self.parsed.unit(other_files), class, pattern)?
            }
            _ => describe::names(&self.parsed.outline, class)?,
        };
        description.origin = self.location.origin();
        if let Detail::Fields | Detail::Everything = detail {
            describe::complete(&mut description, self.parsed.unit(other_files), class, detail);
        }
        other_files.add_to(&mut description.origin);
        Ok(description)
    }
}
