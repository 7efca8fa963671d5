//! `java-enum list`

use std::io::{self, Write};

use java_enum_reader::{Description, printable};

use crate::catalog::Catalog;
use crate::inputs;
use crate::log::{Log, counted};
use crate::options::InputOptions;

pub(crate) fn run(options: &InputOptions, log: &mut Log) -> io::Result<()> {
    let (found, inputs) = inputs::read(&options.paths, &[], log);
    let catalog = Catalog::new(found);
    let selected = catalog.select(&options.patterns, &options.excluded, log);
    if selected.is_empty() {
        inputs::mention_nested_jars(&inputs, log);
    }

    let mut stdout = io::BufWriter::new(io::stdout().lock());
    for id in selected {
        catalog[id].report_conflict(log);
        if catalog[id].is_ambiguous() {
            continue;
        }
        let Description { class, constants, fields, .. } = &catalog[id].description;
        let constants = count_and_list("constant", constants.iter().map(|constant| &constant.name));
        let fields = count_and_list("field", fields.iter().map(|field| &field.column.name));
        writeln!(stdout, "{}\t{constants}\t{fields}", class.escape_debug())?;
    }
    stdout.flush()
}

/// "2 fields: code, label"
fn count_and_list<'a>(noun: &str, names: impl Iterator<Item = &'a String>) -> String {
    let names: Vec<String> = names.map(|name| printable(name)).collect();
    let count = counted(names.len(), noun);
    if names.is_empty() { count } else { format!("{count}: {}", names.join(", ")) }
}
