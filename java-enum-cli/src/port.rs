//! `java-enum port`

use std::path::Path;
use std::{fs, io};

use crate::catalog::Catalog;
use crate::inputs;
use crate::log::{Log, counted, quoted};
use crate::options::Port;
use crate::plan::{Enum, Json, Plan};
use crate::write::{self, Mirrors, Replaces};

pub(crate) fn run(options: &Port, log: &mut Log) -> io::Result<()> {
    let out = options.out.as_deref();
    let (found, class_path) = inputs::read(&options.inputs.paths, log);
    let catalog = Catalog::new(found);
    let selected = catalog.select(&options.inputs.patterns, &options.inputs.excluded, log);
    let json = options.json.map(|library| Json { library, class_path: &class_path });
    let plan = Plan::new(&catalog, selected, json, options.root.as_deref(), log);
    if plan.enums.is_empty() {
        class_path.mention_nested_jars(log);
        return Ok(());
    }
    plan.enums.iter().for_each(|own| class_path.warn_of_other_versions(own.found, log));
    let folder = out.unwrap_or(Path::new("."));
    let mirrors =
        (!options.no_mirrors).then(|| Mirrors::new(&plan, folder, options.mirrors_if.as_ref()));
    let mirrors = mirrors.transpose()?;
    if out.is_none() {
        write::to_stdout(&plan, mirrors.as_ref())?;
    } else {
        // Once it exists, a path such as `a/missing/..` leads where the files will go.
        fs::create_dir_all(folder).map_err(write::at(folder))?;
        if !options.force {
            write::check_empty(folder)?;
        }
        let replaces = if options.force { Replaces::Anything } else { Replaces::Nothing };
        for orphan in write::to_folder(&plan, mirrors.as_ref(), folder, replaces)? {
            log.say(format_args!(
                "warning: {} is no part of this port, and is left as it was",
                quoted(&orphan)
            ));
        }
    }
    sum_up(&plan, mirrors.is_some(), log);
    Ok(())
}

fn sum_up(plan: &Plan<'_>, has_mirrors: bool, log: &Log) {
    let total = |count: fn(&Enum<'_>) -> usize| plan.enums.iter().map(count).sum::<usize>();
    log.say(format_args!(
        "Ported {} with {}, {}, {} and {}.",
        counted(plan.enums.len(), "enum"),
        counted(total(|own| own.variants.len()), "constant"),
        counted(
            total(|own| own.fields.iter().filter(|field| field.java_field().is_some()).count()),
            "field"
        ),
        counted(total(|own| own.methods.len()), "method"),
        counted(total(|own| own.lookups.iter().map(|lookup| lookup.finders.len()).sum()), "finder"),
    ));
    let unfinished = total(|own| (!own.notes.is_empty()).into());
    if unfinished > 0 {
        let enums = counted(unfinished, "enum");
        log.say(format_args!("A `// Not ported` comment above {enums} says what is left to do."));
    }
    log.say(format_args!(
        "The port needs the java-enum crate, with {}.",
        features(plan, has_mirrors)
    ));
}

/// The Cargo features that the port needs, in words.
fn features(plan: &Plan<'_>, has_mirrors: bool) -> String {
    let mut features = Vec::new();
    if has_mirrors {
        let needs_jar = plan.enums.iter().any(|ported| ported.found.needs_jar);
        features.push(if needs_jar { "`jar`" } else { "`mirrors`" });
    }
    if plan.enums.iter().any(|ported| ported.serde.is_some()) {
        features.push("`serde`");
    }
    match features[..] {
        [] => "no Cargo feature".to_owned(),
        [only] => format!("the Cargo feature {only}"),
        _ => format!("the Cargo features {}", features.join(" and ")),
    }
}
