//! Writes the files, and says what changed and what is left to do.

use std::collections::BTreeMap;
use std::io::{self, Write};

use super::changes::Changes;
use super::leftovers::Leftovers;
use super::rewrite::Rewrite;
use crate::log::{Log, counted, first_few};
use crate::options::UpdateOptions;
use crate::rust::Problem;
use crate::survey::{EnumId, RustFile, Survey};
use crate::write::{Output, Replaces, write_all};

const MAX_UNPORTED_SHOWN: usize = 10;
/// For one enum.
const MAX_PROBLEMS_SHOWN: usize = 20;

pub(super) struct Report<'a> {
    pub survey: &'a Survey,
    pub unported: &'a [String],
    /// An enum that is skipped has only its problems.
    pub outcomes: Vec<(EnumId, Result<UpdatedEnum, Vec<Problem>>)>,
}

pub(super) struct UpdatedEnum {
    /// The enum's new text, if it changed.
    pub text: Option<String>,
    pub changes: Changes,
    pub leftovers: Leftovers,
}

impl Report<'_> {
    pub(super) fn finish(self, options: &UpdateOptions, log: &mut Log) -> io::Result<()> {
        let mut changed = self.rewrites();
        if !options.check {
            changed.retain(|&file, rewrite| write(&self.survey.files[file], &rewrite.text(), log));
        }
        let printed = self.print_diff(&changed);
        self.report_enums(&changed, log);

        if !self.unported.is_empty() {
            let enums = counted(self.unported.len(), "enum");
            let names =
                first_few(self.unported.iter().map(|name| format!("`{name}`")), MAX_UNPORTED_SHOWN);
            log.say(format_args!(
                "The same Java packages have {enums} with no Rust counterpart: {names}"
            ));
        }
        let mut computed = 0;
        for (_, outcome) in &self.outcomes {
            computed += outcome.as_ref().map_or(0, |outcome| outcome.leftovers.computed);
        }
        if computed > 0 {
            let values = counted(computed, "computed value");
            log.say(format_args!("Not checked here: {values}. Run `cargo test` for those."));
        }
        let enums = counted(self.outcomes.len(), "enum");
        let files = counted(changed.len(), "file");
        if changed.is_empty() {
            log.say(format_args!("Compared {enums}, and changed nothing."));
        } else if options.check {
            log.error(format_args!("{files} would change; run `{}`", options.command_line()));
        } else {
            log.say(format_args!("Compared {enums}, and changed {files}."));
        }
        printed
    }

    /// By the position of the file.
    fn rewrites(&self) -> BTreeMap<usize, Rewrite<'_>> {
        let mut rewrites = BTreeMap::new();
        for (id, outcome) in &self.outcomes {
            let Ok(UpdatedEnum { text: Some(text), .. }) = outcome else { continue };
            let declared = &self.survey.enums[*id];
            let old = &self.survey.files[declared.file].text;
            let rewrite =
                rewrites.entry(declared.file).or_insert(Rewrite { old, edits: Vec::new() });
            rewrite.edits.push((declared.place.range.clone(), text.as_str()));
        }
        rewrites
    }

    fn report_enums(&self, changed: &BTreeMap<usize, Rewrite<'_>>, log: &mut Log) {
        // Line numbers are those of the new text, so each file counts the lines gained so far.
        let mut lines_gained = vec![0; self.survey.files.len()];
        for (id, outcome) in &self.outcomes {
            let declared = &self.survey.enums[*id];
            let shift = lines_gained[declared.file];
            let outcome = match outcome {
                Ok(outcome) => outcome,
                Err(problems) => {
                    self.report_problems(*id, problems, shift, log);
                    continue;
                }
            };

            if let (Some(text), true) = (&outcome.text, changed.contains_key(&declared.file)) {
                let old_text = self.survey.text(*id);
                lines_gained[declared.file] +=
                    text.lines().count() as isize - old_text.lines().count() as isize;

                if let Some(summary) = outcome.changes.summary() {
                    let heading =
                        self.survey.heading(*id, declared.line.saturating_add_signed(shift));
                    log.say(format_args!("{heading}: {summary}"));
                }
            }
            self.report_problems(*id, &outcome.leftovers.problems, shift, log);
        }
    }

    fn report_problems(&self, id: EnumId, problems: &[Problem], shift: isize, log: &mut Log) {
        for Problem { line, message } in problems.iter().take(MAX_PROBLEMS_SHOWN) {
            let heading = self.survey.heading(id, line.saturating_add_signed(shift));
            log.error(format_args!("{heading}: {message}"));
        }
        if problems.len() > MAX_PROBLEMS_SHOWN {
            let more = problems.len() - MAX_PROBLEMS_SHOWN;
            log.say(format_args!("and {more} more in that enum"));
        }
    }

    fn print_diff(&self, changed: &BTreeMap<usize, Rewrite<'_>>) -> io::Result<()> {
        let mut stdout = io::BufWriter::new(io::stdout().lock());
        for (&file, rewrite) in changed {
            rewrite.write_diff(&self.survey.files[file].path.to_string_lossy(), &mut stdout)?;
        }
        stdout.flush()
    }
}

/// Returns whether it was written.
fn write(file: &RustFile, text: &str, log: &mut Log) -> bool {
    let output = Output { path: file.path.clone(), text, replaces: Replaces::Text(&file.text) };
    let result = write_all(&[output]);
    if let Err(error) = &result {
        log.error(format_args!("{error}, so it was not updated"));
    }
    result.is_ok()
}
