//! Hands one file to the evaluator of its kind.

use std::sync::Arc;

use crate::class_path::Home;
use crate::source::{Parsed, ParsedFiles, Patterns, SourceFile};
use crate::{Description, Detail, Failure, Listing, Wanted, simple_name};

#[derive(Clone, Copy)]
pub(crate) struct Describer<'a> {
    pub home: Home<'a>,
    pub parsed: &'a ParsedFiles,
}

impl<'a> Describer<'a> {
    pub(crate) fn one(
        self,
        wanted: Wanted<'_>,
        detail: Detail<'_>,
    ) -> Result<Description, Failure> {
        let location = self.home.location;
        if !location.is_class_file()? {
            return self.source(self.parsed.get(location)?).describe(wanted, detail);
        }

        let found = self.class_file(&location.bytes()?, detail)?;
        let (wanted, name) = match wanted {
            Wanted::Class(class) => (class, found.class.as_str()),
            Wanted::SimpleName(name) => (name, simple_name(&found.class)),
        };
        if wanted == name {
            return Ok(found);
        }
        let present = Listing::new([found.class].into_iter());
        Err(Failure::NoSuchEnum { wanted: wanted.to_owned(), present })
    }

    /// Each file is asked this once, so it is not kept.
    pub(crate) fn all(self, patterns: Patterns<'_>) -> Result<Vec<Description>, Failure> {
        let location = self.home.location;
        let bytes = location.bytes()?;
        if !location.is_class_file()? {
            return self.source(Parsed::of_source(&bytes, location)?.into()).describe_all(patterns);
        }

        let (class, mut all) = match self.class_file(&bytes, Detail::Everything) {
            Ok(found) => (found.class.clone(), vec![found]),
            Err(Failure::NotAnEnum { class, .. }) => (class, Vec::new()),
            Err(failure) => return Err(failure),
        };
        for pattern in patterns.map_or(Vec::new(), |patterns| patterns(&class)) {
            all.push(self.class_file(&bytes, Detail::Constants(&pattern))?);
        }
        Ok(all)
    }

    fn source(self, parsed: Arc<Parsed>) -> SourceFile<'a> {
        SourceFile { parsed, home: self.home, cache: self.parsed }
    }

    #[cfg(feature = "jar")]
    fn class_file(self, bytes: &[u8], detail: Detail<'_>) -> Result<Description, Failure> {
        use crate::class_path::ClassLoader;
        use crate::compiled::{self, file::parse::File};
        use crate::{Origin, source};

        if let Detail::Constants(_) = detail {
            return self.source(Parsed::of_class_file(bytes)?.into()).describe_class(0, detail);
        }
        let file = File::open(bytes)?;
        if !file.is_enum {
            let class = file.name.replace('/', ".");
            return Err(Failure::NotAnEnum { class, enums: Listing::default() });
        }

        let loader = ClassLoader::new(self.home, &file.name);
        let mut description = compiled::describe(file, detail, &loader)?;
        if !description.missing_supertypes.is_empty() {
            let declarations = Parsed::of_class_file(bytes)?;
            source::add_missing_interfaces(&mut description, declarations, &loader, self.parsed);
        }
        description.origin = Origin { is_compiled: true, ..loader.origin() };
        Ok(description)
    }

    #[cfg(not(feature = "jar"))]
    fn class_file(self, _: &[u8], _: Detail<'_>) -> Result<Description, Failure> {
        Err(Failure::Unsupported { format: "a compiled class" })
    }
}
