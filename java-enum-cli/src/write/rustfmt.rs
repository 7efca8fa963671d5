//! Formats with the user's rustfmt, if they have one.

use std::collections::HashSet;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};
use std::{env, fs};

use java_enum_mirror::spelling::INDENT;
use toml::{Table, Value};

use crate::walk::crate_folder;

const NEWEST_EDITION: &str = "2024";

/// Uses the settings that apply in `folder`. Without a working rustfmt, the source stays as it is.
pub(super) fn format(source: String, folder: &Path) -> String {
    run(&source, folder).unwrap_or(source)
}

/// Formats them all in one run, since starting rustfmt takes far longer than formatting a file.
pub(super) fn format_each(sources: Vec<String>, folder: &Path) -> Vec<String> {
    const SEPARATOR: &str = "\nstruct EndOfFile;";
    if sources.is_empty() {
        return sources;
    }
    let Some(formatted) = run(&sources.join(&format!("{SEPARATOR}\n\n")), folder) else {
        return sources;
    };

    let mut parts = Vec::new();
    for part in formatted.split(SEPARATOR) {
        parts.push(format!("{}\n", part.trim_start().trim_end_matches(['\r', '\n'])));
    }
    if parts.len() == sources.len() { parts } else { sources }
}

/// Formats the new text of some items of a file, if that was formatted. So only the edits change.
pub(crate) fn keep_formatted(file: &str, items: Vec<(&str, &mut String)>, folder: &Path) {
    if run(file, folder).as_deref() != Some(file) {
        return;
    }
    let mut sources = Vec::new();
    for (old, new) in &items {
        let modules = "mod m {\n".repeat(depth(old));
        let braces = "\n}".repeat(depth(old));
        sources.extend([old, new.as_str()].map(|text| format!("{modules}{text}{braces}")));
    }

    for ((old, new), pair) in items.into_iter().zip(format_each(sources, folder).chunks(2)) {
        let Some((before, after)) = pair[0].split_once(old) else { continue };
        let formatted = pair[1].strip_prefix(before).and_then(|rest| rest.strip_suffix(after));
        let Some(formatted) = formatted else { continue };

        // An edit can make rustfmt move a comment of the user's.
        let [old_lines, formatted_lines] =
            [old, formatted].map(|text| HashSet::<_>::from_iter(text.lines()));
        if new.lines().all(|line| !old_lines.contains(line) || formatted_lines.contains(line)) {
            *new = formatted.to_owned();
        }
    }
}

/// How many modules deep an item is, going by its closing brace.
fn depth(item: &str) -> usize {
    let last = item.lines().last().unwrap_or_default();
    (last.len() - last.trim_start().len()) / INDENT.len()
}

fn run(source: &str, folder: &Path) -> Option<String> {
    let mut rustfmt = Command::new(env::var_os("RUSTFMT").unwrap_or("rustfmt".into()));
    let folder = Path::new(".").join(folder);
    rustfmt.args(["--edition", &edition(&folder).unwrap_or(NEWEST_EDITION.to_owned())]);
    rustfmt.current_dir(folder);
    let mut child =
        rustfmt.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().ok()?;

    // rustfmt reads all its input before it writes, so this can't deadlock.
    let written = child.stdin.take()?.write_all(source.as_bytes());
    let output = child.wait_with_output().ok()?;
    if written.is_err() || !output.status.success() || output.stdout.is_empty() {
        return None;
    }
    String::from_utf8(output.stdout).ok()
}

/// That of the crate which `folder` is in. It decides rustfmt's style, and which words are keywords.
fn edition(folder: &Path) -> Option<String> {
    let root = crate_folder(&dunce::canonicalize(folder).ok()?)?;
    let package = manifest(&root)?.remove("package")?;
    match package.get("edition") {
        None => Some("2015".to_owned()),
        Some(Value::String(edition)) => Some(edition.clone()),
        // `edition.workspace = true`
        Some(_) => {
            let path = package.get("workspace").and_then(Value::as_str).unwrap_or_default();
            let start = dunce::canonicalize(root.join(path)).ok()?;
            let workspace =
                start.ancestors().find_map(|above| manifest(above)?.remove("workspace"))?;
            Some(workspace.get("package")?.get("edition")?.as_str()?.to_owned())
        }
    }
}

fn manifest(folder: &Path) -> Option<Table> {
    fs::read_to_string(folder.join("Cargo.toml")).ok()?.parse().ok()
}
