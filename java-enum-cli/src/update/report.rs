//! Says what changed and what is left to mend, and writes the files.

use std::collections::HashMap;
use std::io::{self, Write};

use java_enum_reader::printable;
use similar::{Algorithm, TextDiff};

use super::java::Java;
use super::revision::Ending;
use super::sources::Source;
use super::survey::Survey;
use super::verdict::Verdict;
use crate::log::{Log, counted};
use crate::write::{Output, Replaces, write_all};

const MAX_MOVES_SHOWN: usize = 3;
const MAX_UNPORTED_SHOWN: usize = 10;
/// For one enum.
const MAX_PROBLEMS_SHOWN: usize = 20;

pub(super) struct Report<'a> {
    pub(super) sources: &'a [Source],
    pub(super) survey: &'a Survey,
    pub(super) java: &'a Java,
    pub(super) endings: Vec<Ending<Verdict>>,
}

impl Report<'_> {
    pub(super) fn finish(self, is_check: bool, log: &mut Log) -> io::Result<()> {
        let changed: Vec<&Source> =
            self.sources.iter().filter(|own| own.text != own.original).collect();
        let mut written = 0;
        for source in changed.iter().filter(|_| !is_check) {
            match write_all(&[Output {
                path: source.path.clone(),
                text: &source.text,
                replaces: Replaces::Anything,
            }]) {
                Ok(()) => written += 1,
                Err(error) => log.error(format_args!("{error}; the file is left as it was")),
            }
        }
        let printed = print_diff(&changed);
        self.endings.iter().for_each(|ending| self.say_moves(ending, log));
        self.say_unported(log);
        for Ending { result, mistakes, .. } in &self.endings {
            let problems: Vec<&String> =
                mistakes.iter().chain(result.iter().flat_map(|own| &own.problems)).collect();
            problems.iter().take(MAX_PROBLEMS_SHOWN).for_each(|problem| log.error(problem));
            if problems.len() > MAX_PROBLEMS_SHOWN {
                log.say(format_args!(
                    "and {} more in that enum",
                    problems.len() - MAX_PROBLEMS_SHOWN
                ));
            }
        }
        let computed: usize =
            self.endings.iter().flat_map(|own| &own.result).map(|own| own.computed).sum();
        if computed > 0 {
            log.say(format_args!(
                "The compiler is left to check {}.",
                counted(computed, "computed value")
            ));
        }
        let enums = counted(self.endings.len(), "enum");
        match (changed.len(), is_check) {
            (0, _) => log.say(format_args!("Compared {enums}, and changed nothing.")),
            (count, true) => log.error(format_args!(
                "{} would change; run `java-enum update`",
                counted(count, "file")
            )),
            (_, false) => {
                log.say(format_args!("Compared {enums}, and changed {}.", counted(written, "file")))
            }
        }
        printed
    }

    /// Stored ordinals and sets of bits mean something else from now on.
    fn say_moves(&self, ending: &Ending<Verdict>, log: &Log) {
        let Some(counterpart) =
            self.java.counterparts.get(&ending.id).filter(|_| ending.result.is_some())
        else {
            return;
        };
        let (own, java) =
            (self.survey.get(ending.id), &self.java.catalog[counterpart.id].description);
        let new: HashMap<&str, usize> =
            java.constants.iter().map(|own| own.name.as_str()).zip(0..).collect();
        let kept: Vec<_> = own
            .names
            .iter()
            .zip(0..)
            .filter_map(|(name, old)| Some((name, old, *new.get(name.as_str())?)))
            .collect();
        let (added, removed) = (new.len() - kept.len(), own.names.len() - kept.len());
        let moved: Vec<String> = kept
            .iter()
            .filter(|(_, old, new)| old != new)
            .map(|(name, old, new)| format!("`{}` from {old} to {new}", printable(name)))
            .collect();
        let mut parts = Vec::new();
        parts.extend((added > 0).then(|| format!("{added} added")));
        parts.extend((removed > 0).then(|| format!("{removed} removed")));
        parts.extend(
            (!moved.is_empty())
                .then(|| format!("ordinals moved: {}", first_few(&moved, MAX_MOVES_SHOWN))),
        );
        if !parts.is_empty() {
            log.say(format_args!(
                "{}: `{}`: {}",
                self.sources[ending.id.0].place(own.line),
                own.identifier,
                parts.join(", ")
            ));
        }
    }

    fn say_unported(&self, log: &Log) {
        let names: Vec<String> =
            self.java.unported.iter().map(|name| format!("`{name}`")).collect();
        if !names.is_empty() {
            let enums = counted(names.len(), "enum");
            log.say(format_args!(
                "The same packages have {enums} that Rust lacks: {}",
                first_few(&names, MAX_UNPORTED_SHOWN)
            ));
        }
    }
}

fn first_few(all: &[String], count: usize) -> String {
    match all.split_at_checked(count) {
        Some((first, rest @ [_, ..])) => format!("{} and {} more", first.join(", "), rest.len()),
        _ => all.join(", "),
    }
}

fn print_diff(changed: &[&Source]) -> io::Result<()> {
    let mut stdout = io::BufWriter::new(io::stdout().lock());
    for source in changed {
        let path = source.path.to_string_lossy();
        let diff = TextDiff::configure()
            .algorithm(Algorithm::Patience)
            .diff_lines(&source.original, &source.text);
        diff.unified_diff().header(&path, &path).to_writer(&mut stdout)?;
    }
    stdout.flush()
}
