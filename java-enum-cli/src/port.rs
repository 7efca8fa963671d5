//! `java-enum port`

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

use java_enum_reader::printable;
use java_enum_syntax::errors::code_list;

use crate::catalog::Catalog;
use crate::existing::ExistingPort;
use crate::inputs;
use crate::log::{Log, at, counted, quoted};
use crate::options::{PortOptions, UpdateOptions};
use crate::plan::{Plan, PlannedEnum, PlannedField, Request};
use crate::walk::crate_folder;
use crate::write::{self, ModuleWriter, Replaces, mirror_path};

pub(crate) fn run(options: &PortOptions, log: &mut Log) -> io::Result<()> {
    let (mut found, inputs) = inputs::read(&options.inputs.paths, &options.constants, log);
    for found in &mut found {
        found.left_out = found.description.take_unknown_constants();
    }
    let catalog = Catalog::new(found);
    let mut selected = catalog.select_constants(&options.constants, log);
    if options.constants.is_empty() || !options.inputs.patterns.is_empty() {
        selected.extend(catalog.select(&options.inputs.patterns, &options.inputs.excluded, log));
    }
    if selected.is_empty() {
        inputs::mention_nested_jars(&inputs, log);
        return Ok(());
    }

    let existing = existing_port(options)?;
    let request = Request {
        catalog: &catalog,
        json: options.json,
        root: options.root.as_deref(),
        existing: &existing,
    };
    let mut plan = Plan::new(&request, selected, log);
    let folder = options.out.as_deref().unwrap_or(Path::new("."));
    let update = UpdateOptions {
        paths: vec![folder.to_owned()],
        to: options.inputs.paths.clone(),
        adopt: false,
        check: false,
    };
    let update = update.command_line();
    if !plan.existing.is_empty() {
        let enums = counted(plan.existing.len(), "enum");
        log.say(format_args!(
            "Skipped {enums} that the folder already has; run `{update}` to update those."
        ));
    }
    if plan.enums.is_empty() || !plan.check_held(&update, log) {
        return Ok(());
    }
    let root = crate_folder(&dunce::canonicalize(folder).map_err(at(folder))?);
    for ported in &mut plan.enums {
        warn_of_missing_supertypes(ported, log);
        if !options.no_mirrors && ported.class.is_some() && !ported.found.is_misplaced {
            for entry in ported.found.class_path(ported.serde.is_some()) {
                ported.mirrors.push(mirror_path(entry, root.as_deref()).map_err(at(entry))?);
            }
        }
    }

    let predicate = options.mirrors_if.as_deref();
    let writer = ModuleWriter { plan: &plan, predicate, has_files: options.out.is_some() };
    if !writer.has_files {
        write::to_stdout(&writer)?;
    } else if options.force {
        let written = write::to_folder(&writer, folder, Replaces::Anything)?;
        warn_of_other_files(folder, written, log);
    } else {
        write::to_folder(&writer, folder, Replaces::Nothing)?;
    }
    print_summary(&plan, !options.no_mirrors, log);
    Ok(())
}

/// Empty unless there is a port to add to.
fn existing_port(options: &PortOptions) -> io::Result<ExistingPort> {
    let Some(folder) = &options.out else { return Ok(ExistingPort::default()) };
    // Once it exists, a path such as `a/missing/..` leads where the files will go.
    fs::create_dir_all(folder).map_err(at(folder))?;
    if options.force || write::files_in(folder).is_empty() {
        return Ok(ExistingPort::default());
    }

    ExistingPort::read(folder)?.ok_or_else(|| {
        io::Error::other(format!(
            "{} is not empty, and has no port to add to; pass --force to write there anyway, \
             overwriting files of the same names",
            quoted(folder)
        ))
    })
}

fn warn_of_missing_supertypes(ported: &PlannedEnum<'_>, log: &Log) {
    let supertypes = ported.vouched_supertypes();
    if supertypes.is_empty() {
        return;
    }
    let lost = if ported.java().pattern.is_some() { "constant" } else { "JSON annotation" };
    log.say(format_args!(
        "warning: `{}` inherits from {}, which the inputs don't have; any {lost} there is left out\n\
         help: to read it, pass its source root or jar too",
        printable(&ported.java().class),
        code_list(supertypes.into_iter().map(printable)),
    ));
}

fn warn_of_other_files(folder: &Path, written: Vec<PathBuf>, log: &Log) {
    let written: HashSet<PathBuf> = written.into_iter().collect();
    for path in write::files_in(folder) {
        if path.extension().is_some_and(|extension| extension == "rs") && !written.contains(&path) {
            log.say(format_args!(
                "warning: {} is not part of this port, and was left unchanged",
                quoted(&path)
            ));
        }
    }
}

fn print_summary(plan: &Plan<'_>, has_mirrors: bool, log: &Log) {
    let mut constants = 0;
    let mut fields = 0;
    let mut methods = 0;
    let mut finders = 0;
    for ported in &plan.enums {
        constants += ported.variants.len();
        fields += ported.fields.iter().filter_map(PlannedField::java_field).count();
        for (_, name) in &ported.methods {
            methods += usize::from(ported.java().method(name).is_some_and(|java| java.is_offered));
        }
        finders += ported.lookups.iter().map(|lookup| lookup.finders.len()).sum::<usize>();
    }
    log.say(format_args!(
        "Ported {} with {}, {}, {} and {}.",
        counted(plan.enums.len(), "enum"),
        counted(constants, "constant"),
        counted(fields, "field"),
        counted(methods, "method"),
        counted(finders, "finder"),
    ));

    let unfinished: Vec<&PlannedEnum<'_>> =
        plan.enums.iter().filter(|ported| !ported.is_complete()).collect();
    if !unfinished.is_empty() {
        let enums = counted(unfinished.len(), "enum");
        log.say(format_args!("A `// Not ported` comment above {enums} says what is left to do."));
    }

    let features = features(plan, has_mirrors);
    log.say(format_args!("The port needs the java-enum crate, with {features}."));
}

/// The Cargo features that the port needs, in words.
fn features(plan: &Plan<'_>, has_mirrors: bool) -> String {
    let mut features = Vec::new();
    if has_mirrors {
        let needs_jar = plan.enums.iter().any(|ported| ported.java().origin.needs_jar);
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
