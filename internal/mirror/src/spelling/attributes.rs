//! The text of `#[java(...)]`.

use super::indented;

/// rustfmt breaks a list of several keys that is wider than this.
const MAX_LIST_WIDTH: usize = 70;

/// `key`, `key = value`, or `key(items)` whose items may have doc comments.
pub(crate) enum Key {
    Plain(String),
    List(&'static str, Vec<String>),
}

impl Key {
    /// `None` for a list with nothing in it.
    pub(crate) fn list(name: &'static str, items: Vec<String>) -> Option<Self> {
        (!items.is_empty()).then_some(Self::List(name, items))
    }

    pub(crate) fn on_one_line(&self) -> String {
        match self {
            Self::Plain(text) => text.clone(),
            Self::List(name, items) => format!("{name}({})", items.join(", ")),
        }
    }
}

/// One attribute if the keys fit on a line, and otherwise as few as rustfmt leaves alone. With a
/// `predicate`, each is inside `cfg_attr`.
pub(crate) fn attributes(keys: &[Key], predicate: Option<&str>, width: usize) -> String {
    let (opener, closer) = match predicate {
        Some(predicate) => (format!("#[cfg_attr({predicate}, java("), "))]"),
        None => ("#[java(".to_owned(), ")]"),
    };
    let inside = keys.iter().map(Key::on_one_line).collect::<Vec<_>>().join(", ");
    let room = width.saturating_sub(opener.len() + closer.len() + 1);
    let limit = if keys.len() > 1 { room.min(MAX_LIST_WIDTH) } else { room };
    match keys {
        [] => String::new(),
        _ if inside.chars().count() <= limit && !inside.contains('\n') => {
            format!("{opener}{inside}{closer}\n")
        }
        [Key::Plain(text)] => format!("{opener}{text}{closer}\n"),
        [Key::List(name, items)] => {
            format!("{opener}{name}(\n{}){closer}\n", indented(&(items.join(",\n") + ",")))
        }
        [first, rest @ ..] => {
            attributes(std::slice::from_ref(first), predicate, width)
                + &attributes(rest, predicate, width)
        }
    }
}
