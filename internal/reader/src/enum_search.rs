//! Finds the enum that is wanted among the entries of `mirrors`.

use std::collections::BTreeSet;
use std::path::Path;

use crate::class_path::Home;
use crate::class_path::entries::{Entries, Entry};
use crate::describer::Describer;
use crate::failure::{EntryFailure, Listing};
use crate::files::search::Root;
use crate::java::binary_name::without_package;
use crate::source::ParsedFiles;
use crate::{ConstantsFailure, Description, Detail, Failure, Location, Wanted, source_path};

/// A search of one entry.
#[derive(Clone, Copy)]
struct EnumSearch<'a> {
    entries: &'a Entries,
    rank: usize,
    parsed: &'a ParsedFiles,
}

/// What an entry gave that is sound.
enum Outcome {
    Found(Box<Description>),
    /// It doesn't have the class. A file may say more about that.
    Miss(Option<Failure>),
}

/// The first entry that has the enum's class wins.
pub(crate) fn read(
    entries: &Entries,
    parsed: &ParsedFiles,
    wanted: Wanted<'_>,
    detail: Detail<'_>,
) -> Result<Description, EntryFailure> {
    let mut first_miss = None;
    for rank in 0..entries.0.len() {
        let outcome = EnumSearch { entries, rank, parsed }.run(wanted, detail);
        let mut found = match outcome.map_err(|failure| EntryFailure { entry: rank, failure })? {
            Outcome::Found(found) => *found,
            Outcome::Miss(miss) => {
                first_miss = first_miss.or(Some(miss));
                continue;
            }
        };

        // An earlier folder may have the class, now that its whole name is known.
        if rank > 0 && matches!(wanted, Wanted::SimpleName(_)) {
            return read(entries, parsed, Wanted::Class(&found.class), detail);
        }
        if let (Some(pattern), []) = (&found.pattern, &found.constants[..]) {
            // A supertype that is out of sight may have them all.
            if found.missing_supertypes.is_empty() {
                let failure = ConstantsFailure::NoMatch { pattern: pattern.clone() }.into();
                return Err(EntryFailure { entry: rank, failure });
            }
        }
        entries.add_files_to(&mut found.origin.files);
        return Ok(found);
    }

    let failure = match (first_miss.flatten(), &entries.0[0], wanted) {
        (Some(failure), ..) => failure,
        (None, Entry::Root(root), Wanted::Class(class)) => Failure::NoSuchClass {
            wanted: class.to_owned(),
            nearest: root.nearest(class),
            nested_jars: root.nested_jars(),
        },
        (None, ..) => Failure::ClassNeeded { candidates: Listing::default() },
    };
    let has_others = entries.0.len() > 1 && matches!(wanted, Wanted::Class(_));
    let failure = if has_others { Failure::InNoEntry(failure.into()) } else { failure };
    Err(EntryFailure { entry: 0, failure })
}

impl EnumSearch<'_> {
    fn run(self, wanted: Wanted<'_>, detail: Detail<'_>) -> Result<Outcome, Failure> {
        match (&self.entries.0[self.rank], wanted) {
            (Entry::File { path, .. }, _) => match self.read_file(path, wanted, detail) {
                Ok(found) => Ok(Outcome::Found(found.into())),
                Err(failure) if is_miss(&failure) || is_other_class(&failure, wanted) => {
                    Ok(Outcome::Miss(Some(failure)))
                }
                Err(failure) => Err(failure),
            },
            (Entry::Root(root), Wanted::Class(class)) => self.search(root, class, detail),
            (Entry::Root(root), Wanted::SimpleName(name)) => {
                self.search_by_simple_name(root, name, detail)
            }
        }
    }

    /// A class file gives way to a newer source beside it.
    fn read_file(
        self,
        path: &Path,
        wanted: Wanted<'_>,
        detail: Detail<'_>,
    ) -> Result<Description, Failure> {
        let mut found = self.read_at(&Location::File(path.to_owned()), wanted, detail)?;
        let beside = path.with_file_name(source_path(without_package(&found.class)));
        if !found.origin.is_compiled || !beside.is_file() {
            return Ok(found);
        }

        let location = Location::File(beside.clone());
        if found.origin.is_older_than(&location.origin()) {
            let source = self.read_at(&location, Wanted::Class(&found.class), detail);
            found = source.map_err(|failure| failure.inside(&location.file_name()))?;
        }
        found.origin.files.extend([path.to_owned(), beside]);
        Ok(found)
    }

    fn read_at(
        self,
        location: &Location,
        wanted: Wanted<'_>,
        detail: Detail<'_>,
    ) -> Result<Description, Failure> {
        let home = Home { location, class_path: self.entries, rank: self.rank };
        Describer { home, parsed: self.parsed }.one(wanted, detail)
    }

    /// Finds a class in a folder or an archive. A class file gives more answers than its source, so
    /// it is used where the two agree.
    fn search(self, root: &Root, class: &str, detail: Detail<'_>) -> Result<Outcome, Failure> {
        let mut source = match self.search_source_first(root, class, detail)? {
            Outcome::Found(found) if !found.origin.is_compiled && detail != Detail::Names => found,
            outcome => return Ok(outcome),
        };
        let Some(location) = root.compiled(class).into_iter().next() else {
            return Ok(Outcome::Found(source));
        };

        if !location.origin().is_older_than(&source.origin) {
            if let Ok(mut compiled) = self.read_at(&location, Wanted::Class(class), detail) {
                if compiled.difference_from(&source).is_none() {
                    compiled.merge_source(*source);
                    return Ok(Outcome::Found(compiled.into()));
                }
            }
        }
        // It may count once it is compiled again.
        source.origin.files.push(location.on_disk().to_owned());
        Ok(Outcome::Found(source))
    }

    /// Source wins over a class file, even where it lacks the enum: the class is then stale.
    fn search_source_first(
        self,
        root: &Root,
        class: &str,
        detail: Detail<'_>,
    ) -> Result<Outcome, Failure> {
        let mut first_miss = None;
        for location in root.sources(class, "java") {
            match self.read_under(root, &location, class, detail) {
                Err(failure) if is_miss(&failure) => first_miss = first_miss.or(Some(failure)),
                result => return Ok(Outcome::Found(result?.into())),
            }
        }

        // These are only guesses, so a failure in one says nothing about the class.
        for location in root.other_files(class) {
            if let Ok(found) = self.read_under(root, &location, class, detail) {
                return Ok(Outcome::Found(found.into()));
            }
        }

        // The class's own source exists, and lacks the enum.
        if let Some(failure) =
            first_miss.take_if(|miss| !matches!(miss.innermost(), Failure::OtherPackage { .. }))
        {
            return Err(failure);
        }

        // Kotlin source can't be read, but saying so is better than finding nothing.
        for location in root.compiled(class).iter().chain(&root.sources(class, "kt")) {
            match self.read_under(root, location, class, detail) {
                Err(failure) if is_miss(&failure) => first_miss = first_miss.or(Some(failure)),
                result => return Ok(Outcome::Found(result?.into())),
            }
        }
        Ok(Outcome::Miss(first_miss))
    }

    fn read_under(
        self,
        root: &Root,
        location: &Location,
        class: &str,
        detail: Detail<'_>,
    ) -> Result<Description, Failure> {
        self.read_at(location, Wanted::Class(class), detail)
            .map_err(|failure| failure.inside(&root.name_of(location)))
    }

    /// Searches the names of the files only. In a folder that never settles the matter, since the
    /// search may stop before it has seen them all.
    fn search_by_simple_name(
        self,
        root: &Root,
        name: &str,
        detail: Detail<'_>,
    ) -> Result<Outcome, Failure> {
        let least = if let Detail::Constants(_) = detail { detail } else { Detail::Names };
        let mut classes = BTreeSet::new();
        for location in root.named(name) {
            if let Ok(found) = self.read_at(&location, Wanted::SimpleName(name), least) {
                classes.insert(found.class);
            }
        }

        let is_folder = matches!(root, Root::Folder(_));
        match classes.first() {
            None => Ok(Outcome::Miss(None)),
            Some(only) if classes.len() == 1 && !is_folder => self.search(root, only, detail),
            _ => Err(Failure::ClassNeeded { candidates: Listing::new(classes.into_iter()) }),
        }
    }
}

/// Whether the file was sound, and just not the one.
fn is_miss(failure: &Failure) -> bool {
    use Failure::{NoSuchClass, NoSuchEnum, OtherPackage};
    matches!(failure.innermost(), NoSuchEnum { .. } | NoSuchClass { .. } | OtherPackage { .. })
}

/// A class file that is no enum says so, whatever its name.
fn is_other_class(failure: &Failure, wanted: Wanted<'_>) -> bool {
    let Failure::NotAnEnum { class, .. } = failure else { return false };
    !matches!(wanted, Wanted::Class(wanted) if wanted == class)
}
