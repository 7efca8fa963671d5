//! `--to`: finds each Rust enum's class in another release.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use java_enum_mirror::spelling::class_key;
use java_enum_reader::{
    Description, Detail, Location, Reader, class_file_path, identity, package, printable, read_all,
    simple_name, source_path,
};

use crate::catalog::Id;
use crate::inputs::FoundEnum;
use crate::survey::{EnumId, RustEnum, Survey};

pub(super) struct Release<'a> {
    found: &'a [FoundEnum],
    survey: &'a Survey,
    reader: Reader,
    /// By [`identity`].
    by_class: HashMap<String, Id>,
    packages: HashSet<&'a str>,
    /// That of each Rust enum's class.
    classes: HashMap<EnumId, String>,
    /// The enums in `found` that have a Rust enum.
    ported: HashSet<Id>,
    /// Whether an old path has any class that this release has too.
    overlaps: HashMap<&'a Path, bool>,
}

pub(super) enum Match {
    Found(Id),
    /// With the message that says so.
    Gone(String),
    OtherLibrary,
}

/// How much an enum looks like one that is gone. The earlier fields weigh more.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Likeness {
    is_mostly_shared: bool,
    has_same_name: bool,
    shared: usize,
    common_prefix: usize,
}

impl<'a> Release<'a> {
    pub(super) fn new(found: &'a [FoundEnum], survey: &'a Survey) -> Self {
        let by_class: HashMap<String, Id> =
            found.iter().map(|found| found.description.identity()).zip(0..).collect();
        let reader = Reader::default();
        let mut classes = HashMap::new();
        for (id, declared) in survey.mirrored() {
            let class = declared.java_class(&reader);
            let class = class.as_deref().unwrap_or(declared.class.binary());
            classes.insert(id, identity(class, declared.pattern.as_deref()));
        }

        let ported =
            classes.values().filter_map(|class| by_class.get(class.as_str())).copied().collect();
        let packages = found.iter().map(|found| package(&found.description.class)).collect();
        Self {
            found,
            survey,
            reader,
            by_class,
            packages,
            classes,
            ported,
            overlaps: HashMap::new(),
        }
    }

    /// The answer doesn't depend on which other enums an earlier run has moved.
    pub(super) fn find(&mut self, id: EnumId) -> Match {
        let declared = &self.survey.enums[id];
        let class = self.classes[&id].clone();
        if let Some(&position) = self.by_class.get(class.as_str()) {
            return Match::Found(position);
        }

        let is_same_library = self.ported.is_empty()
            || self.packages.contains(package(&class))
            || declared.mirrors[0].paths().into_iter().any(|path| self.overlaps(path));
        if !is_same_library {
            return Match::OtherLibrary;
        }

        let help = match self.successor(declared, &class).filter(|_| declared.pattern.is_none()) {
            Some(new) => format!(
                "it may now be `{}`; if so, write `class = {:?}`, and run this again",
                printable(new),
                class_key(new).as_deref().unwrap_or(new)
            ),
            None => {
                "delete the enum, or remove `mirrors` and the `mirror_*` keys from it".to_owned()
            }
        };
        Match::Gone(format!("--to has no enum `{}`\nhelp: {help}", printable(&class)))
    }

    /// The enum in the release that is being left, where that matters and can still be read.
    pub(super) fn previous(&self, id: EnumId) -> Option<Description> {
        let declared = &self.survey.enums[id];
        if !declared.has_json {
            return None;
        }
        declared.read_java(&self.reader, &declared.mirrors[0], Detail::Everything).ok()
    }

    pub(super) fn unported(&self) -> Vec<String> {
        let packages: HashSet<&str> =
            self.ported.iter().map(|&id| package(self.class(id))).collect();
        let others = self.unported_ids().map(|id| self.class(id));
        others.filter(|class| packages.contains(package(class))).map(printable).collect()
    }

    fn class(&self, id: Id) -> &'a str {
        &self.found[id].description.class
    }

    fn unported_ids(&self) -> impl Iterator<Item = Id> {
        (0..self.found.len()).filter(|id| !self.ported.contains(id))
    }

    fn overlaps(&mut self, old: &'a Path) -> bool {
        if let Some(&known) = self.overlaps.get(old) {
            return known;
        }
        let mut files = self.found.iter().flat_map(|found| {
            let class = &found.description.class;
            [source_path(class), class_file_path(class)]
        });

        let overlaps = if old.is_dir() {
            files.any(|file| old.join(file).exists())
        } else if let Ok(archive) = self.reader.archive(old) {
            files.any(|file| !archive.find(&file).is_empty())
        } else {
            let enums = read_all(&Location::File(old.to_owned())).unwrap_or_default();
            enums.iter().any(|java| self.by_class.contains_key(java.class.as_str()))
        };
        self.overlaps.insert(old, overlaps);
        overlaps
    }

    /// An enum that Rust lacks, and that has mostly the same constants or the same simple name.
    fn successor(&self, declared: &RustEnum, class: &str) -> Option<&'a str> {
        let names: HashSet<&String> = declared.names.iter().collect();

        let mut best = None;
        for id in self.unported_ids() {
            let java = &self.found[id].description;
            let shared =
                java.constants.iter().filter(|constant| names.contains(&constant.name)).count();
            let is_mostly_shared = 2 * shared > names.len().max(java.constants.len());
            let has_same_name = simple_name(&java.class) == simple_name(class)
                && (shared > 0 || !declared.has_class);
            let common_prefix =
                java.class.chars().zip(class.chars()).take_while(|(new, old)| new == old).count();
            if is_mostly_shared || has_same_name {
                let likeness = Likeness { is_mostly_shared, has_same_name, shared, common_prefix };
                best = best.max(Some((likeness, id)));
            }
        }
        best.map(|(.., id)| self.class(id))
    }
}
