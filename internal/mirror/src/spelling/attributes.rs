//! The text of `#[java(...)]`.

use super::string;

pub const INDENT: &str = "    ";
/// rustfmt breaks a list of several keys that is wider than this.
const MAX_LIST_WIDTH: usize = 70;

/// `key`, `key = value`, or `key(items)` whose items may have doc comments.
#[derive(Clone)]
pub enum Entry {
    Plain(String),
    List(&'static str, Vec<String>),
}

impl Entry {
    /// `key = "text"`
    pub fn text(key: &str, text: &str) -> Self {
        Self::Plain(format!("{key} = {}", string(text)))
    }

    /// `None` for a list with nothing in it.
    pub fn list(name: &'static str, items: Vec<String>) -> Option<Self> {
        (!items.is_empty()).then_some(Self::List(name, items))
    }

    pub fn on_one_line(&self) -> String {
        match self {
            Self::Plain(text) => text.clone(),
            Self::List(name, items) => format!("{name}({})", items.join(", ")),
        }
    }
}

/// One attribute if the keys fit on a line, and otherwise as few as rustfmt leaves alone. With a
/// `predicate`, each is inside `cfg_attr`.
pub fn attributes(keys: &[Entry], predicate: Option<&str>, width: usize) -> String {
    let (opener, closer) = match predicate {
        Some(predicate) => (format!("#[cfg_attr({predicate}, java("), "))]"),
        None => ("#[java(".to_owned(), ")]"),
    };
    let inside = keys.iter().map(Entry::on_one_line).collect::<Vec<_>>().join(", ");
    let room = width.saturating_sub(opener.len() + closer.len() + 1);
    let limit = if keys.len() > 1 { room.min(MAX_LIST_WIDTH) } else { room };
    match keys {
        [] => String::new(),
        _ if inside.chars().count() <= limit && !inside.contains('\n') => {
            format!("{opener}{inside}{closer}\n")
        }
        [Entry::Plain(text)] => format!("{opener}{text}{closer}\n"),
        [Entry::List(name, items)] => {
            format!("{opener}{name}(\n{}){closer}\n", indented(&(items.join(",\n") + ",")))
        }
        [first, rest @ ..] => {
            attributes(std::slice::from_ref(first), predicate, width)
                + &attributes(rest, predicate, width)
        }
    }
}

pub fn indented(text: &str) -> String {
    text.lines()
        .map(|line| if line.is_empty() { "\n".to_owned() } else { format!("{INDENT}{line}\n") })
        .collect()
}
