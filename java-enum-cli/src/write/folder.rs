//! Writes a port: to standard output, or into the folder of `--out`, which may have one already.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use java_enum_mirror::spelling::{INDENT, lines};

use super::files::{Output, Replaces, in_the_way, write_all};
use super::module::{ModuleWriter, WIDTH};
use super::rustfmt;
use crate::existing::{ExistingModule, ROOT};
use crate::log::{Log, at};
use crate::rust::{newline, splice};
use crate::walk::{FileSearch, is_hidden};

pub(crate) fn to_stdout(writer: &ModuleWriter<'_>) -> io::Result<()> {
    let mut stdout = io::stdout().lock();
    stdout.write_all(rustfmt::format(writer.module(ROOT, WIDTH), Path::new(".")).as_bytes())?;
    stdout.flush()
}

/// Returns the paths of the new files.
pub(crate) fn to_folder(
    writer: &ModuleWriter<'_>,
    folder: &Path,
    replaces: Replaces<'_>,
) -> io::Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    let mut sources = Vec::new();
    for (id, module) in writer.plan.modules.iter().enumerate() {
        if module.is_package {
            let path = folder.join(writer.file(id));
            // rustc refuses a module that has a file in both places.
            let rival = path.with_extension("").join("mod.rs");
            if rival.exists() {
                return Err(at(&rival)(in_the_way()));
            }
            paths.push(path);
            sources.push(writer.module(id, WIDTH));
        }
    }
    let sources = rustfmt::format_each(sources, folder);
    let extended = extended_files(writer, folder);

    let mut outputs = Vec::new();
    for (path, text) in paths.iter().zip(&sources) {
        outputs.push(Output { path: path.clone(), text, replaces });
    }
    for (&file, text) in &extended {
        let old = &writer.plan.folder.files[file];
        outputs.push(Output { path: old.path.clone(), text, replaces: Replaces::Text(&old.text) });
    }
    write_all(&outputs)?;
    Ok(paths)
}

/// The new text of each file that is added to, by its position.
fn extended_files(writer: &ModuleWriter<'_>, folder: &Path) -> BTreeMap<usize, String> {
    let mut insertions = Vec::new();
    let mut sources = Vec::new();
    for (id, module) in writer.plan.folder.modules.iter().enumerate() {
        for (position, (name, declaration)) in writer.file_declarations(id).into_iter().enumerate()
        {
            let starts_paragraph = module.declarations.is_empty() && position == 0;
            insertions.push(Insertion { module, offset: module.place_for(name), starts_paragraph });
            sources.push(declaration);
        }

        let items = writer.items(id, WIDTH.saturating_sub(module.depth * INDENT.len()));
        if !items.is_empty() {
            insertions.push(Insertion { module, offset: module.end, starts_paragraph: true });
            sources.push(items);
        }
    }

    let mut edits = BTreeMap::<usize, Vec<_>>::new();
    for (insertion, source) in insertions.iter().zip(rustfmt::format_each(sources, folder)) {
        let file = insertion.module.file;
        let text = insertion.text(&source, &writer.plan.folder.files[file].text);
        edits.entry(file).or_default().push((insertion.offset..insertion.offset, text));
    }

    let mut texts = BTreeMap::new();
    for (file, mut edits) in edits {
        let old_text = &writer.plan.folder.files[file].text;
        edits.sort_by_key(|(range, _)| range.start);
        texts.insert(file, splice(old_text, 0..old_text.len(), &edits));
    }
    texts
}

/// A place in an existing module where new code goes.
struct Insertion<'a> {
    module: &'a ExistingModule,
    offset: usize,
    starts_paragraph: bool,
}

impl Insertion<'_> {
    /// The new code, with the indentation and the line ends of its place.
    fn text(&self, source: &str, file_text: &str) -> String {
        let line_break = if file_text[..self.offset].ends_with('\n') { "" } else { "\n" };
        let blank_line = if self.starts_paragraph { "\n" } else { "" };
        let indentation = INDENT.repeat(self.module.depth);
        lines(&format!("{line_break}{blank_line}{source}"), &indentation, newline(file_text))
    }
}

/// The files at any depth, except hidden ones.
pub(crate) fn files_in(folder: &Path) -> Vec<PathBuf> {
    let search = FileSearch { follows_links: false, is_ignored: is_hidden, is_wanted: |_| true };
    search.files_at(folder, &mut Log::default())
}
