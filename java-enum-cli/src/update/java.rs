//! Reads the Java enum that each Rust enum mirrors.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use java_enum_reader::{Description, Detail, Reader};
use rayon::prelude::*;

use super::release::{Match, Release};
use crate::catalog::{Catalog, Id};
use crate::inputs::{self, FoundEnum};
use crate::log::{Log, counted};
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
    /// The new path for `mirrors`, if `--to` changes it.
    pub new_path: Option<String>,
    /// What the old path leads to, if the enum has `mirror_json`.
    pub previous: Option<Description>,
}

impl Java {
    /// Logs each enum whose counterpart is not found.
    pub(super) fn read(survey: &Survey, to: &[PathBuf], log: &mut Log) -> Self {
        let mut java = Self::default();
        let mut staying: Vec<EnumId> = survey.mirrored().map(|(id, _)| id).collect();
        let mut found = Vec::new();

        if !to.is_empty() {
            let mut read_log = Log::default();
            found = inputs::read(to, &mirrored_constants(survey), &mut read_log).0;
            found.retain(|FoundEnum { description, .. }| {
                description.pattern.is_none() || !description.constants.is_empty()
            });
            if read_log.has_failed() {
                log.error("no file was changed, because an input of --to can't be read");
                return java;
            }
            staying = java.move_to(&found, survey, log);
        }

        for (id, results) in read_at_current_paths(survey, &staying) {
            match choose(results) {
                Ok((configuration, in_java)) => {
                    let counterpart = JavaCounterpart {
                        id: found.len(),
                        configuration,
                        new_path: None,
                        previous: None,
                    };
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

    /// Finds the counterparts in `--to`. Returns the enums of other libraries, which keep their
    /// paths.
    fn move_to(&mut self, found: &[FoundEnum], survey: &Survey, log: &mut Log) -> Vec<EnumId> {
        let mut release = Release::new(found, survey);
        let mut staying = Vec::new();
        for (id, _) in survey.mirrored() {
            match release.find(id) {
                Match::OtherLibrary => staying.push(id),
                Match::Gone(problem) => survey.report(id, &problem, log),
                Match::Found(position) => {
                    found[position].report_conflict(log);
                    if found[position].is_ambiguous() {
                        continue;
                    }

                    let new_path = release.new_path(id, position).unwrap_or_else(|problem| {
                        survey.report(id, &problem, log);
                        None
                    });
                    let previous = release.previous(id);
                    let counterpart =
                        JavaCounterpart { id: position, configuration: 0, new_path, previous };
                    self.counterparts.insert(id, counterpart);
                }
            }
        }

        if !staying.is_empty() {
            let enums = counted(staying.len(), "enum");
            log.say(format_args!("Kept the paths of {enums} from libraries that are not in --to."));
        }
        self.unported = release.unported();
        staying
    }
}

fn mirrored_constants(survey: &Survey) -> Vec<ConstantsOption> {
    let mut reader = Reader::default();
    let mut options = Vec::new();
    for (_, declared) in survey.mirrored() {
        if let Some(pattern) = declared.pattern.clone() {
            let class = declared.java_class(&mut reader);
            let class = class.unwrap_or(declared.class.binary().to_owned());
            options.push(ConstantsOption { class, pattern });
        }
    }
    options
}

type ReadResult = Result<Description, String>;

/// One result for each of an enum's configurations. Each archive is opened once.
fn read_at_current_paths(survey: &Survey, ids: &[EnumId]) -> BTreeMap<EnumId, Vec<ReadResult>> {
    let mut by_path = BTreeMap::<Option<&Path>, Vec<EnumId>>::new();
    for &id in ids {
        by_path.entry(survey.enums[id].mirrors[0].absolute()).or_default().push(id);
    }

    let progress = Progress::of_enums("Reading", ids.len());
    let groups = by_path.into_par_iter().flat_map_iter(|(_, ids)| {
        let mut reader = Reader::default();
        let mut readings = Vec::new();
        for id in ids {
            let declared = &survey.enums[id];
            let mut results = Vec::new();
            for key in &declared.mirrors {
                results.push(declared.read_java(&mut reader, key, Detail::Everything));
            }
            readings.push((id, results));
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
