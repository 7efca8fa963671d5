//! `java-enum update` mends Rust, so that `mirrors` passes again.
//!
//! `sources` finds the files, `survey` notes what they declare, and `java` reads what that mirrors.
//! Then each file is revised in rounds: it is parsed, compared by the derive's own code, and patched,
//! until a round changes nothing. First `variants` and `adopt` settle what each enum has, with
//! `todo!()` for each new value. Once every enum's variants are known, `values` fills those in.
//! What the last comparison still finds is the `verdict`, and goes into the `report`.

mod adopt;
mod java;
mod keys;
mod layout;
mod patch;
mod report;
mod revision;
mod sources;
mod survey;
mod syntax;
mod values;
mod variants;
mod verdict;

use std::io;

use rayon::prelude::*;

use self::java::Java;
use self::report::Report;
use self::revision::{Context, Revision};
use self::survey::Survey;
use self::verdict::Verdict;
use crate::log::Log;
use crate::options::Update;
use crate::progress::Progress;

pub(crate) fn run(options: &Update, log: &mut Log) -> io::Result<()> {
    let mut sources = sources::find(&options.paths, options.adopt, log);
    let mut survey = Survey::new(&sources, !options.to.is_empty(), log);
    let mirrored = survey.enums.iter().flatten().filter(|own| own.has_mirrors).count();
    if mirrored == 0 {
        log.error("no enum has `mirrors`; name the Rust files that have it, or begin with `java-enum port`");
        return Ok(());
    }
    let java = Java::read(&survey, &sources, &options.to, log);

    let progress = Progress::of_enums("Comparing", 2 * mirrored);
    let context = Context { survey: &survey, java: &java, progress: &progress };
    let shape = |revision: &mut Revision<'_>| {
        variants::mend(revision);
        if options.adopt && revision.patch.is_empty() {
            adopt::adopt(revision);
        }
    };
    let variants = |revision: &Revision<'_>| survey::variants_of(revision.comparison.sides.model);
    let endings: Vec<_> =
        sources.par_iter_mut().flat_map_iter(|own| context.revise(own, shape, variants)).collect();
    survey.add_variants(endings.into_iter().filter_map(|own| Some((own.id, own.result?))));

    let context = Context { survey: &survey, java: &java, progress: &progress };
    let endings =
        sources.par_iter_mut().flat_map_iter(|own| context.revise(own, values::mend, Verdict::of));
    let endings = endings.collect();
    drop(progress);
    Report { sources: &sources, survey: &survey, java: &java, endings }.finish(options.check, log)
}
