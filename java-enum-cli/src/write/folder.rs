//! Writes a port into the folder of `--out`, or adds to the one that is there.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};

use java_enum_mirror::spelling::INDENT;

use super::{Output, Replaces, WIDTH, Writer, rustfmt, write_all};
use crate::log::Log;
use crate::rust::{lines, newline};
use crate::walk::{Search, is_hidden};

/// Returns the paths of the new files.
pub(crate) fn to_folder(
    writer: &Writer<'_>,
    folder: &Path,
    replaces: Replaces<'_>,
) -> io::Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    let mut sources = Vec::new();
    for (id, module) in writer.plan.modules.iter().enumerate() {
        if module.is_package {
            paths.push(folder.join(writer.file(id)));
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
        let old = &writer.existing.files[file];
        outputs.push(Output { path: old.path.clone(), text, replaces: Replaces::Text(&old.text) });
    }
    write_all(&outputs)?;
    Ok(paths)
}

/// The new text of each file that is added to, by its position.
fn extended_files(writer: &Writer<'_>, folder: &Path) -> BTreeMap<usize, String> {
    let mut insertions = Vec::new();
    let mut sources = Vec::new();
    for (id, module) in writer.existing.modules.iter().enumerate() {
        let width = WIDTH.saturating_sub(module.depth * INDENT.len());
        let declarations = match module.end_of_declarations {
            Some(offset) => (offset, ""),
            None => (module.end, "\n"),
        };
        for ((offset, gap), source) in [
            (declarations, writer.file_declarations(id)),
            ((module.end, "\n"), writer.items(id, width)),
        ] {
            if !source.is_empty() {
                insertions.push((module, offset, gap));
                sources.push(source);
            }
        }
    }

    // From the end, so that the other offsets stay true.
    let mut insertions =
        Vec::from_iter(insertions.into_iter().zip(rustfmt::format_each(sources, folder)));
    insertions.sort_by_key(|((_, offset, _), _)| *offset);
    let mut texts = BTreeMap::new();
    for ((module, offset, gap), source) in insertions.into_iter().rev() {
        let old_text = &writer.existing.files[module.file].text;
        let line_break = if old_text[..offset].ends_with('\n') { "" } else { "\n" };
        let added = lines(
            &format!("{line_break}{gap}{source}"),
            &INDENT.repeat(module.depth),
            newline(old_text),
        );
        texts.entry(module.file).or_insert_with(|| old_text.clone()).insert_str(offset, &added);
    }
    texts
}

/// At any depth, but for hidden ones.
pub(crate) fn files_in(folder: &Path) -> Vec<PathBuf> {
    let search = Search { follows_links: false, is_ignored: is_hidden, is_wanted: |_| true };
    search.files_at(folder, &mut Log::default())
}
