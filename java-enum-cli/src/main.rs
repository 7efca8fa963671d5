//! The `java-enum` command.
//!
//! `inputs` finds and reads the enums, `catalog` picks those that are asked for, `plan` decides
//! their Rust names, modules and fields, and `write` makes that text and puts it in place.

mod catalog;
mod inputs;
mod log;
mod options;
mod plan;
mod write;

use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::process::ExitCode;

use clap::Parser;
use java_enum_reader::{Description, printable};

use crate::catalog::Catalog;
use crate::log::{Log, counted};
use crate::options::{Command, Inputs, Port};
use crate::plan::Plan;
use crate::write::MirrorPaths;

fn main() -> ExitCode {
    let mut log = Log::default();
    let result = match Command::parse() {
        Command::List(inputs) => list(&inputs, &mut log),
        Command::Port(options) => port(&options, &mut log),
    };
    match result {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => log.error(error),
        _ => {}
    }
    log.exit_code()
}

fn list(options: &Inputs, log: &mut Log) -> io::Result<()> {
    let catalog = Catalog::new(inputs::read(&options.paths, log));
    let mut stdout = io::BufWriter::new(io::stdout().lock());
    for id in catalog.select(&options.patterns, log) {
        let Description { class, constants, fields, .. } = &catalog[id].description;
        let constants = named("constant", constants.iter().map(|constant| &constant.name));
        let fields = named("field", fields.iter().map(|field| &field.name));
        writeln!(stdout, "{}\t{constants}\t{fields}", class.escape_debug())?;
    }
    stdout.flush()
}

/// "2 fields: code, label"
fn named<'a>(noun: &str, names: impl Iterator<Item = &'a String>) -> String {
    let names: Vec<String> = names.map(|name| printable(name)).collect();
    let colon = if names.is_empty() { "" } else { ": " };
    format!("{}{colon}{}", counted(names.len(), noun), names.join(", "))
}

fn port(options: &Port, log: &mut Log) -> io::Result<()> {
    let out = options.out.as_deref();
    if let Some(folder) = out.filter(|_| !options.force) {
        write::check_empty(folder)?;
    }
    let catalog = Catalog::new(inputs::read(&options.inputs.paths, log));
    let selected = catalog.select(&options.inputs.patterns, log);
    let plan = Plan::new(&catalog, selected, log);
    if plan.enums.is_empty() {
        return Ok(());
    }
    let mirrors = (!options.no_mirrors)
        .then(|| MirrorPaths::new(&plan, out.unwrap_or(Path::new("."))))
        .transpose()?;
    match out {
        Some(folder) => write::to_folder(&plan, mirrors.as_ref(), folder)?,
        None => write::to_stdout(&plan, mirrors.as_ref())?,
    }
    sum_up(&plan, mirrors.is_some(), log);
    Ok(())
}

fn sum_up(plan: &Plan<'_>, has_mirrors: bool, log: &Log) {
    let total = |count: fn(&plan::Enum<'_>) -> usize| plan.enums.iter().map(count).sum::<usize>();
    log.say(format_args!(
        "Ported {} with {} and {}.",
        counted(plan.enums.len(), "enum"),
        counted(total(|own| own.variants.len()), "constant"),
        counted(total(|own| own.fields.len()), "field"),
    ));
    let unfinished = total(|own| (!own.notes.is_empty()).into());
    if unfinished > 0 {
        log.say(format_args!(
            "A `// Not ported` comment above {} says what is left to do.",
            counted(unfinished, "enum")
        ));
    }
    log.say(match has_mirrors && plan.enums.iter().any(|own| own.found.needs_jar) {
        true => "The port needs the java-enum crate, with the Cargo feature `jar`.",
        false => "The port needs the java-enum crate, with no Cargo feature.",
    });
}
