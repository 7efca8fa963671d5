//! Reads the Java enum that each Rust enum mirrors.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::slice;

use java_enum_reader::{Description, Detail, Inputs, Reader};
use rayon::prelude::*;

use super::entries::{self, NewEntries};
use super::release::{Match, Release};
use crate::catalog::{Catalog, Id};
use crate::inputs::{self, FoundEnum};
use crate::log::{Log, counted};
use crate::mirrors_key::MirrorsKey;
use crate::options::ConstantsOption;
use crate::progress::Progress;
use crate::survey::{EnumId, Survey};

#[derive(Default)]
pub(super) struct Java {
    pub catalog: Catalog,
    /// For each enum whose counterpart was found.
    pub counterparts: BTreeMap<EnumId, JavaCounterpart>,
    /// The enums in `--to` that have no Rust enum, though others in their package do.
    pub unported: Vec<String>,
}

pub(super) struct JavaCounterpart {
    pub id: Id,
    /// Which of the enum's `mirrors` keys leads to it.
    pub configuration: usize,
    /// The source text of the new value of `mirrors`, if `--to` changes it.
    pub new_path: Option<String>,
    /// What the old path leads to, if the enum has `mirror_json`.
    pub previous: Option<Description>,
}

/// An enum whose Java is yet to be read, as the derive will read it.
struct Pending {
    id: EnumId,
    /// What `--to` makes of its `mirrors`.
    new_key: Option<MirrorsKey>,
    previous: Option<Description>,
}

impl Java {
    /// Logs each enum whose counterpart is not found.
    pub(super) fn read(survey: &Survey, to: &[PathBuf], log: &mut Log) -> Self {
        let mut java = Self::default();
        let mut pending = Vec::new();
        let mut found = Vec::new();

        if to.is_empty() {
            for (id, _) in survey.mirrored() {
                pending.push(Pending { id, new_key: None, previous: None });
            }
        } else {
            let mut read_log = Log::default();
            let inputs;
            (found, inputs) = inputs::read(to, &mirrored_constants(survey), &mut read_log);
            found.retain(|FoundEnum { description, .. }| {
                description.pattern.is_none()
                    || !description.constants.is_empty()
                    || !description.missing_supertypes.is_empty()
            });
            if read_log.has_failed() {
                log.error("no file was changed, because an input of --to can't be read");
                return java;
            }
            pending = java.move_to(&found, &inputs, survey, log);
        }

        let mut readings = read_all(survey, &pending);
        for Pending { id, new_key, previous } in pending {
            match choose(readings.remove(&id).unwrap_or_default()) {
                Ok((configuration, in_java)) => {
                    let new_path = source_text(new_key);
                    let counterpart =
                        JavaCounterpart { id: found.len(), configuration, new_path, previous };
                    java.counterparts.insert(id, counterpart);
                    found.push(FoundEnum { description: in_java, ..FoundEnum::default() });
                }
                Err(problem) => survey.report(id, &problem, log),
            }
        }
        Self { catalog: Catalog::new(found), ..java }
    }

    pub(super) fn description(&self, id: EnumId) -> &Description {
        &self.catalog[self.counterparts[&id].id].description
    }

    /// Finds the counterparts in `--to`. Returns the enums that need more than that release: those
    /// of other libraries, and those that keep an entry.
    fn move_to(
        &mut self,
        found: &[FoundEnum],
        inputs: &Inputs,
        survey: &Survey,
        log: &mut Log,
    ) -> Vec<Pending> {
        let mut release = Release::new(found, survey);
        let mut new_entries = NewEntries::new(survey, inputs);
        let mut pending = Vec::new();
        let mut staying = 0;
        for (id, declared) in survey.mirrored() {
            let position = match release.find(id) {
                Match::OtherLibrary => None,
                Match::Gone(_) if new_entries.keeps_class(id) => None,
                Match::Gone(problem) => {
                    survey.report(id, &problem, log);
                    continue;
                }
                Match::Found(position) => {
                    found[position].report_conflict(log);
                    if found[position].is_ambiguous() {
                        continue;
                    }
                    Some(position)
                }
            };

            let new_key = new_entries.of(id, position.map(|position| &found[position]));
            let had_list = declared.mirrors[0].paths().len() > 1;
            let new_key = match new_key {
                Ok(key) => key,
                Err(problem) => {
                    survey.report(id, &problem, log);
                    // With one entry, the release alone says what the enum must become.
                    if had_list {
                        continue;
                    }
                    None
                }
            };
            let previous = position.and_then(|_| release.previous(id));
            match position {
                Some(position) if !had_list => {
                    let new_path = source_text(new_key);
                    let counterpart =
                        JavaCounterpart { id: position, configuration: 0, new_path, previous };
                    self.counterparts.insert(id, counterpart);
                }
                _ => {
                    staying += usize::from(position.is_none() && new_key.is_none());
                    pending.push(Pending { id, new_key, previous });
                }
            }
        }

        if staying > 0 {
            let enums = counted(staying, "enum");
            log.say(format_args!("Kept the paths of {enums} from libraries that are not in --to."));
        }
        self.unported = release.unported();
        pending
    }
}

impl Pending {
    /// One for each configuration.
    fn keys<'a>(&'a self, survey: &'a Survey) -> &'a [MirrorsKey] {
        self.new_key.as_ref().map_or(&survey.enums[self.id].mirrors, slice::from_ref)
    }
}

fn source_text(key: Option<MirrorsKey>) -> Option<String> {
    Some(entries::source_text(&key?.entries.ok()?))
}

fn mirrored_constants(survey: &Survey) -> Vec<ConstantsOption> {
    let reader = Reader::default();
    let mut options = Vec::new();
    for (_, declared) in survey.mirrored() {
        if let Some(pattern) = declared.pattern.clone() {
            let class = declared.java_class(&reader);
            let class = class.unwrap_or(declared.class.binary().to_owned());
            options.push(ConstantsOption { class, pattern });
        }
    }
    options
}

type ReadResult = Result<Description, String>;

/// One result for each of an enum's configurations. Each archive is opened once.
fn read_all(survey: &Survey, pending: &[Pending]) -> BTreeMap<EnumId, Vec<ReadResult>> {
    let mut by_paths = BTreeMap::<Vec<&Path>, Vec<&Pending>>::new();
    for one in pending {
        by_paths.entry(one.keys(survey)[0].paths()).or_default().push(one);
    }

    let reader = Reader::default();
    let progress = Progress::of_enums("Reading", pending.len());
    let groups = by_paths.into_par_iter().flat_map_iter(|(_, group)| {
        let mut readings = Vec::new();
        for one in group {
            let mut results = Vec::new();
            for key in one.keys(survey) {
                results.push(survey.enums[one.id].read_java(&reader, key, Detail::Everything));
            }
            readings.push((one.id, results));
            progress.advance(1);
        }
        readings
    });
    groups.collect()
}

/// The first configuration whose Java can be read. Another platform's path may well be missing
/// here.
fn choose(mut readings: Vec<ReadResult>) -> Result<(usize, Description), String> {
    let position = readings.iter().position(Result::is_ok).unwrap_or(0);
    let chosen = readings.remove(position)?;
    for other in readings.iter().flatten() {
        if let Some(difference) = chosen.difference_from(other) {
            return Err(format!(
                "its `mirrors` paths point to enums that differ in {difference}\n\
                 help: make them agree, or update it by hand"
            ));
        }
    }
    Ok((position, chosen))
}
