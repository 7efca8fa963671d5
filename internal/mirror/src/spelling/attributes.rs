//! The text of `#[java(...)]`.

use super::string;

pub const INDENT: &str = "    ";
/// rustfmt breaks a list of several keys that is wider than this.
const MAX_LIST_WIDTH: usize = 70;

/// `key`, `key = value`, or `key(items)` whose items may have doc comments.
#[derive(Clone)]
pub enum EntryText {
    Plain(String),
    List(&'static str, Vec<String>),
}

impl EntryText {
    /// `key = "text"`
    pub fn text(key: &str, text: &str) -> Self {
        Self::Plain(format!("{key} = {}", string(text)))
    }

    /// `None` for a list with nothing in it.
    pub fn list(name: &'static str, items: Vec<String>) -> Option<Self> {
        if items.is_empty() { None } else { Some(Self::List(name, items)) }
    }

    pub fn key(&self) -> &str {
        match self {
            Self::Plain(text) => text.split_once(' ').map_or(text, |(key, _)| key),
            Self::List(name, _) => name,
        }
    }

    pub fn joined(entries: &[Self]) -> String {
        entries.iter().map(Self::on_one_line).collect::<Vec<_>>().join(", ")
    }

    /// rustfmt formats an attribute only if every value in it is a literal.
    fn is_known_to_rustfmt(&self) -> bool {
        match self {
            Self::Plain(text) => text.ends_with('"') || !text.contains('='),
            Self::List(name, _) => !["discriminant", "fields", "lookup"].contains(name),
        }
    }

    pub fn on_one_line(&self) -> String {
        match self {
            Self::Plain(text) => text.clone(),
            Self::List(name, items) => format!("{name}({})", items.join(", ")),
        }
    }
}

/// What follows `mirrors =`.
pub fn mirrors_value(entries: &[String]) -> String {
    let quoted = Vec::from_iter(entries.iter().map(|entry| string(entry)));
    match &quoted[..] {
        [only] => only.clone(),
        _ => format!("[{}]", quoted.join(", ")),
    }
}

/// With a `predicate`, it is inside `cfg_attr`.
pub fn attribute(entries: &[EntryText], predicate: Option<&str>) -> String {
    let entries = EntryText::joined(entries);
    match predicate {
        Some(predicate) => format!("#[cfg_attr({predicate}, java({entries}))]"),
        None => format!("#[java({entries})]"),
    }
}

/// Packs the entries into as few attributes as fit the width, in a form that rustfmt leaves alone.
pub fn attributes(mut entries: &[EntryText], predicate: Option<&str>, width: usize) -> String {
    let room = width.saturating_sub(attribute(&[], predicate).len() + 1);

    let mut text = String::new();
    while let [first, ..] = entries {
        let count = (1..=entries.len()).rfind(|&count| fit(&entries[..count], room));
        let inside = match (count, first) {
            (None, EntryText::List(name, items)) => {
                format!("{name}(\n{})", indented(&(items.join(",\n") + ",")))
            }
            _ => EntryText::joined(&entries[..count.unwrap_or(1)]),
        };
        text += &attribute(&[EntryText::Plain(inside)], predicate);
        text.push('\n');
        entries = &entries[count.unwrap_or(1)..];
    }
    text
}

fn fit(entries: &[EntryText], room: usize) -> bool {
    let line = EntryText::joined(entries);
    let is_rewrapped = entries.len() > 1 && entries.iter().all(EntryText::is_known_to_rustfmt);
    let limit = if is_rewrapped { room.min(MAX_LIST_WIDTH) } else { room };
    line.chars().count() <= limit && !line.contains('\n')
}

pub fn indented(text: &str) -> String {
    lines(text, INDENT, "\n")
}

/// Whole lines, with this indentation and these line ends.
pub fn lines(text: &str, indentation: &str, newline: &str) -> String {
    let mut lines = String::new();
    for line in text.lines() {
        let indentation = if line.is_empty() { "" } else { indentation };
        lines.extend([indentation, line, newline]);
    }
    lines
}
