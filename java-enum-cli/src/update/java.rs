//! Reads the Java enum that each Rust enum mirrors, at its own path or among those of `--to`.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::{Path, PathBuf};

use java_enum_mirror::advice;
use java_enum_mirror::spelling::class_key;
use java_enum_reader::{Detail, Reader, Wanted, package, printable, simple_name};
use java_enum_syntax::model::MirrorTarget;
use rayon::prelude::*;

use super::sources::Source;
use super::survey::{Declared, EnumId, MirrorsPath, Survey};
use crate::catalog::{Catalog, Id};
use crate::inputs::{self, Found};
use crate::log::{Log, counted};
use crate::progress::Progress;
use crate::write::mirror_path;

pub(super) struct Java {
    pub(super) catalog: Catalog,
    /// For each enum whose counterpart was found.
    pub(super) counterparts: HashMap<EnumId, Counterpart>,
    /// The binary names of the enums of `--to` that Rust lacks, in the packages that it has others of.
    pub(super) unported: Vec<String>,
}

pub(super) struct Counterpart {
    pub(super) id: Id,
    /// What `mirrors` should say, if that is something else.
    pub(super) new_path: Option<String>,
}

/// An enum with a sound `mirrors`.
#[derive(Clone, Copy)]
struct Request<'a> {
    id: EnumId,
    own: &'a Declared,
    path: &'a MirrorsPath,
    source: &'a Source,
}

impl Request<'_> {
    fn fail(self, problem: &str, log: &mut Log) {
        log.error(format_args!(
            "{}: `{}`: {problem}",
            self.source.place(self.own.line),
            self.own.identifier
        ));
    }
}

impl Java {
    /// Logs each enum whose counterpart is not found.
    pub(super) fn read(survey: &Survey, sources: &[Source], to: &[PathBuf], log: &mut Log) -> Self {
        let request = |(id, own): (EnumId, _)| {
            let own: &Declared = own;
            Some(Request { id, own, path: own.mirrors.as_ref()?, source: &sources[id.0] })
        };
        let mut requests: Vec<Request<'_>> = survey.all().filter_map(request).collect();
        let (mut found, mut counterparts, mut unported) = (Vec::new(), HashMap::new(), Vec::new());
        if !to.is_empty() {
            let mut reading = Log::default();
            found = inputs::read(to, &mut reading).0;
            if reading.has_failed() {
                log.error(
                    "nothing is changed, since what can't be read may be the Java that was meant",
                );
                return Self { catalog: Catalog::new(Vec::new()), counterparts, unported };
            }
            let release = Release::new(&found, &requests);
            requests.retain(|&request| !release.claim(request, &mut counterparts, log));
            unported = release.unported();
            if !requests.is_empty() {
                let enums = counted(requests.len(), "enum");
                log.say(format_args!(
                    "--to has nothing of the library of {enums}, whose paths stay."
                ));
            }
        }
        for (request, result) in read_at_own_paths(&requests) {
            match result {
                Ok(own) => {
                    counterparts
                        .insert(request.id, Counterpart { id: found.len(), new_path: None });
                    found.push(own);
                }
                Err(problem) => request.fail(&problem, log),
            }
        }
        Self { catalog: Catalog::new(found), counterparts, unported }
    }
}

/// As the derive does. Each archive is opened once.
fn read_at_own_paths<'a>(requests: &[Request<'a>]) -> Vec<(Request<'a>, Result<Found, String>)> {
    let mut by_path = BTreeMap::<&Path, Vec<Request<'a>>>::new();
    requests.iter().for_each(|&own| by_path.entry(&own.path.absolute).or_default().push(own));
    let progress = Progress::of_enums("Reading", requests.len());
    let read_all = |(_, requests): (&Path, Vec<Request<'a>>)| {
        let mut reader = Reader::default();
        let results = requests.into_iter().map(|own| (own, read_one(&mut reader, own)));
        results.inspect(|_| progress.advance(1)).collect::<Vec<_>>()
    };
    let mut all: Vec<_> = by_path.into_par_iter().flat_map_iter(read_all).collect();
    all.sort_by_key(|(request, _)| request.id);
    all
}

fn read_one(reader: &mut Reader, Request { own, path, .. }: Request<'_>) -> Result<Found, String> {
    let (wanted, target) = match own.has_class {
        true => (Wanted::Class(own.class.binary()), MirrorTarget::Class),
        false => (Wanted::SimpleName(own.class.binary()), MirrorTarget::SimpleName),
    };
    match reader.read(&path.absolute, wanted, Detail::Everything) {
        Ok(description) => Ok(Found {
            description,
            path: path.absolute.clone(),
            needs_jar: false,
            is_misplaced: false,
            conflict: None,
        }),
        Err(failure) => {
            let help = advice::for_failure(&failure, target)
                .unwrap_or("correct the path, or remove `mirrors`".to_owned());
            Err(format!("`{}` {failure}\nhelp: {help}", printable(&path.written)))
        }
    }
}

/// The enums of `--to`.
struct Release<'a> {
    found: &'a [Found],
    /// Which of them each Rust enum may be.
    candidates: HashMap<EnumId, Vec<Id>>,
    packages: HashSet<&'a str>,
    /// The paths that it replaces, as some enum of theirs is in it.
    replaced: HashSet<&'a Path>,
    taken: HashSet<Id>,
}

impl<'a> Release<'a> {
    fn new(found: &'a [Found], requests: &[Request<'a>]) -> Self {
        let mut by_simple_name = HashMap::<&str, Vec<Id>>::new();
        for (id, own) in found.iter().enumerate() {
            by_simple_name.entry(simple_name(&own.description.class)).or_default().push(id);
        }
        let (mut candidates, mut replaced) = (HashMap::new(), HashSet::new());
        for &Request { id, own, path, .. } in requests {
            let mut all =
                by_simple_name.get(simple_name(own.class.binary())).cloned().unwrap_or_default();
            all.retain(|&id| !own.has_class || found[id].description.class == own.class.binary());
            replaced.extend((!all.is_empty()).then_some(path.absolute.as_path()));
            candidates.insert(id, all);
        }
        let packages = found.iter().map(|own| package(&own.description.class)).collect();
        let taken = candidates.values().flatten().copied().collect();
        Self { found, candidates, packages, replaced, taken }
    }

    /// Whether the enum is of this library. If so, it gets its counterpart, or else an error.
    fn claim(
        &self,
        request: Request<'_>,
        counterparts: &mut HashMap<EnumId, Counterpart>,
        log: &mut Log,
    ) -> bool {
        let Request { id, own, path, .. } = request;
        let is_ours = self.replaced.is_empty()
            || self.replaced.contains(path.absolute.as_path())
            || self.packages.contains(package(own.class.binary()));
        match self.candidates[&id][..] {
            [] if !is_ours => return false,
            [] => request.fail(&self.gone(own), log),
            [only] if self.found[only].is_ambiguous() => self.found[only].report_conflict(log),
            [only] => {
                self.found[only].report_conflict(log);
                let new_path =
                    self.new_path(request, only).map_err(|problem| request.fail(&problem, log));
                counterparts
                    .insert(id, Counterpart { id: only, new_path: new_path.ok().flatten() });
            }
            [first, ..] => {
                let example = advice::class_line(&self.found[first].description.class);
                request.fail(
                    &format!(
                        "--to has several enums of this name\nhelp: say which, as in `{example}`"
                    ),
                    log,
                );
            }
        }
        true
    }

    fn new_path(
        &self,
        Request { path, source, .. }: Request<'_>,
        id: Id,
    ) -> Result<Option<String>, String> {
        let found = &self.found[id];
        let new = mirror_path(&found.path, source.crate_folder.as_deref())
            .map_err(|error| error.to_string())?;
        let is_same = path
            .absolute
            .canonicalize()
            .is_ok_and(|old| found.path.canonicalize().is_ok_and(|own| own == old));
        match (is_same, path.is_literal) {
            _ if found.is_misplaced => Err(format!(
                "its source in {new:?} is not in the folder of its package\nhelp: unpack it, and pass that"
            )),
            (true, _) => Ok(None),
            (false, true) => Ok(Some(new)),
            (false, false) => Err(format!(
                "its `mirrors` path is computed, and is left as it is\nhelp: make it lead to {new:?}"
            )),
        }
    }

    /// Suggests an enum that Rust lacks, and that has the same simple name or mostly the same constants.
    fn gone(&self, own: &Declared) -> String {
        let names: HashSet<&str> = own.names.iter().map(String::as_str).collect();
        let likeness = |&id: &Id| {
            let java = &self.found[id].description;
            let shared = java
                .constants
                .iter()
                .filter(|constant| names.contains(constant.name.as_str()))
                .count();
            let is_mostly_shared = 2 * shared > names.len().max(java.constants.len());
            let is_namesake =
                shared > 0 && simple_name(&java.class) == simple_name(own.class.binary());
            let common_prefix = java
                .class
                .chars()
                .zip(own.class.binary().chars())
                .take_while(|(own, other)| own == other);
            (is_mostly_shared || is_namesake)
                .then(|| ((is_mostly_shared, is_namesake, shared, common_prefix.count()), id))
        };
        let free: Vec<Id> = (0..self.found.len()).filter(|id| !self.taken.contains(id)).collect();
        let help = match free.iter().filter_map(likeness).max() {
            Some((_, id)) => {
                let class = &self.found[id].description.class;
                format!(
                    "it may now be `{}`; if so, write `class = {:?}`, and run this again",
                    printable(class),
                    class_key(class).as_ref().unwrap_or(class)
                )
            }
            None => "delete the enum, or keep it without `mirrors` and the keys that need that"
                .to_owned(),
        };
        format!("--to has no enum `{}`\nhelp: {help}", own.class.binary())
    }

    fn unported(&self) -> Vec<String> {
        let class = |id: Id| self.found[id].description.class.as_str();
        let packages: HashSet<&str> = self.taken.iter().map(|&id| package(class(id))).collect();
        let others = (0..self.found.len()).filter(|id| !self.taken.contains(id)).map(class);
        others.filter(|own| packages.contains(package(own))).map(printable).collect()
    }
}
