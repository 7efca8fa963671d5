//! `java-enum update` edits Rust enums to match the Java that they mirror.
//!
//! 1. `survey` finds the Rust enums, and `java` reads what each mirrors, with `release` for `--to`.
//! 2. `comparison` gives one `Diff` for each enum, as the derive does.
//! 3. `revise` applies it, unless `hazards` or `numbers` find that the user would lose something.
//! 4. The new text is compared once more, and `leftovers` lists whatever is still wrong.
//! 5. `report` writes the files, and says what happened.

mod adopt;
mod arrangement;
mod body;
mod changes;
mod comparison;
mod entries;
mod hazards;
mod java;
mod keys;
mod leftovers;
mod numbers;
mod ordering;
mod release;
mod report;
mod revise;
mod rewrite;

use std::collections::BTreeMap;
use std::io;

use java_enum_mirror::{NewVariant, Variants};
use rayon::prelude::*;

use self::comparison::{Comparison, Context};
use self::java::Java;
use self::report::{Report, UpdatedEnum};
use crate::log::Log;
use crate::options::UpdateOptions;
use crate::progress::Progress;
use crate::rust::Problem;
use crate::survey::{EnumId, RustFile, Survey};
use crate::write;

pub(crate) fn run(options: &UpdateOptions, log: &mut Log) -> io::Result<()> {
    let mut survey = Survey::of_files(&options.paths, log);
    survey.add_rest_of_crates();
    if survey.is_too_large() {
        log.error("these crates exceed the limit of 250,000 enums and variants with our derives");
        return Ok(());
    }
    if survey.mirrored().next().is_none() {
        if !log.has_failed() {
            log.error(
                "no enum has `mirrors`; pass the Rust files that use it, or run `java-enum port` \
                 first",
            );
        }
        return Ok(());
    }

    let java = Java::read(&survey, &options.to, log);
    record_future_variants(&mut survey, &java);

    let context = Context { survey: &survey, java: &java };
    let progress = Progress::of_enums("Comparing", java.counterparts.len());
    let mut outcomes = Vec::new();
    for &id in java.counterparts.keys() {
        outcomes.push((id, update(context, id, options.adopt)));
        progress.advance(1);
    }
    drop(progress);
    keep_formatted(&survey, &mut outcomes);
    Report { survey: &survey, unported: &java.unported, outcomes }.finish(options, log)
}

/// An enum that still has problems stays as it is, so that their lines stay true.
fn keep_formatted(survey: &Survey, outcomes: &mut [(EnumId, Result<UpdatedEnum, Vec<Problem>>)]) {
    let mut by_file = BTreeMap::<_, Vec<_>>::new();
    for (id, outcome) in outcomes {
        let Ok(UpdatedEnum { text: Some(text), leftovers, .. }) = outcome else { continue };
        if leftovers.problems.is_empty() {
            by_file.entry(survey.enums[*id].file).or_default().push((survey.text(*id), text));
        }
    }
    by_file.into_par_iter().for_each(|(file, items)| {
        let RustFile { path, text, .. } = &survey.files[file];
        write::keep_formatted(text, items, path.parent().unwrap_or(path));
    });
}

/// A field can hold another enum's constants, so it must know the variants that this one will have.
fn record_future_variants(survey: &mut Survey, java: &Java) {
    for &id in java.counterparts.keys() {
        let java_names = java.description(id).constants.iter().map(|constant| &constant.name);
        if survey.enums[id].names.iter().eq(java_names) {
            continue;
        }
        let context = Context { survey, java };
        if let Ok(variants) = context.compare(id, survey.text(id), future_variants) {
            survey.enums[id].variants = variants;
        }
    }
}

fn future_variants(comparison: &Comparison<'_>) -> syn::Result<Variants> {
    let Comparison { context, id, sides, diff, .. } = comparison;
    // An enum that is skipped keeps its variants.
    revise::revise(comparison)?;
    let mut variants = context.survey.enums[*id].variants.clone();
    for rust in sides.removed() {
        variants.identifiers.remove(sides.name(rust));
    }
    for (java, new) in NewVariant::all(sides, diff) {
        variants.add(new.identifier, sides.java.constants[java].name.clone());
    }
    Ok(variants)
}

/// Fails for an enum that is skipped.
fn update(context: Context<'_>, id: EnumId, adopts: bool) -> Result<UpdatedEnum, Vec<Problem>> {
    let original = context.survey.text(id);
    let (mut text, mut changes, leftovers) = context.compare(id, original, |comparison| {
        let (text, changes) = revise::revise(comparison)?;
        // Most enums already match, and needn't be compared again.
        let is_done = text == original && !adopts;
        let leftovers = if is_done { Some(leftovers::find(comparison)) } else { None };
        Ok((text, changes, leftovers))
    })?;
    if adopts {
        text = context.compare(id, &text, adopt::adopt)?;
        // The variants may need more for what was adopted, such as their `display`.
        let (revised, more) = context.compare(id, &text, revise::revise)?;
        text = revised;
        changes.corrected.extend(more.corrected);
    }
    let leftovers = match leftovers {
        Some(leftovers) => leftovers,
        None => context.compare(id, &text, |comparison| Ok(leftovers::find(comparison)))?,
    };

    changes.corrected.retain(|correction| !leftovers.unsolved.contains(&correction.id));

    let text = if text == original { None } else { Some(text) };
    Ok(UpdatedEnum { text, changes, leftovers })
}
