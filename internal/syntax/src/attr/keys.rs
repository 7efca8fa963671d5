//! Matches entries with the keys that their place allows.

use super::entry::{Entry, EntryReader, KeyNames};
use crate::errors::{Errors, code_list, nearest};

/// A key, and how it is read into the attributes `A`.
pub(super) struct Key<A> {
    name: &'static str,
    usage: &'static str,
    is_repeatable: bool,
    read: fn(&mut A, &mut EntryReader<'_>),
}

impl<A> Key<A> {
    pub(super) const fn once(
        name: &'static str,
        usage: &'static str,
        read: fn(&mut A, &mut EntryReader<'_>),
    ) -> Self {
        Self { name, usage, is_repeatable: false, read }
    }

    pub(super) const fn repeatable(
        name: &'static str,
        usage: &'static str,
        read: fn(&mut A, &mut EntryReader<'_>),
    ) -> Self {
        Self { name, usage, is_repeatable: true, read }
    }

    fn read_into(&self, attrs: &mut A, entry: &Entry, place: &dyn KeyNames, errors: &mut Errors) {
        (self.read)(attrs, &mut EntryReader { entry, usage: self.usage, place, errors });
    }
}

/// Somewhere that keys are written.
pub(super) struct Scope<A: 'static> {
    /// As in "on the enum".
    pub description: &'static str,
    pub keys: &'static [Key<A>],
}

impl<A> KeyNames for Scope<A> {
    fn description(&self) -> &'static str {
        self.description
    }

    fn has(&self, name: &str) -> bool {
        self.key(name).is_some()
    }
}

impl<A> Scope<A> {
    fn key(&self, name: &str) -> Option<&Key<A>> {
        self.keys.iter().find(|key| key.name == name)
    }

    /// Reads `entries` into `attrs`. Keys of the `other` place are reported as misplaced.
    /// Returns whether every entry was understood.
    pub(super) fn read(
        &self,
        attrs: &mut A,
        entries: &[Entry],
        other: &dyn KeyNames,
        errors: &mut Errors,
    ) -> bool {
        let mut is_complete = true;
        for (position, entry) in entries.iter().enumerate() {
            let name = entry.key_name();
            if let Some(key) = self.key(&name) {
                if key.is_repeatable || !has(&entries[..position], &name) {
                    key.read_into(attrs, entry, self, errors);
                    continue;
                }
                errors.report(entry, format!("`{name}` is given twice; remove one"));
            } else if other.has(&name) {
                let message =
                    format!("`{name}` belongs {}, not {}", other.description(), self.description);
                errors.report(entry, message);
            } else if let Some(key) = self.report_unknown(entry, errors) {
                // Read a typo as what it meant, so that nothing else misses that key.
                if key.is_repeatable || !has(entries, key.name) {
                    key.read_into(attrs, entry, self, &mut Errors::default());
                    continue;
                }
            }
            is_complete = false;
        }
        is_complete
    }

    /// Returns the nearest key, if the entry's is plainly a typo for it.
    fn report_unknown(&self, entry: &Entry, errors: &mut Errors) -> Option<&Key<A>> {
        let mut usages = Vec::new();
        for key in self.keys {
            usages.push((key.name, key.usage));
        }
        self.key(report_unknown(entry, &usages, self.description, errors)?)
    }
}

/// `keys` has the name and the usage of each key of the `place`. It is not generic, so that it is
/// compiled once.
fn report_unknown(
    entry: &Entry,
    keys: &[(&'static str, &str)],
    place: &str,
    errors: &mut Errors,
) -> Option<&'static str> {
    let name = entry.key_name();
    let &(key, usage) = nearest(&name, keys, |(key, _)| key.to_string())?;
    let distance = strsim::osa_distance(&name.to_lowercase(), key);
    let is_typo = distance <= (name.len() / 3).min(2);
    let advice = if is_typo {
        format!("did you mean {usage}?")
    } else {
        let all = code_list(keys.iter().map(|(key, _)| key));
        format!("the nearest is `{key}`\nhelp: the keys {place} are {all}")
    };
    errors.report(&entry.key, format!("unknown key `{name}`; {advice}"));
    if is_typo { Some(key) } else { None }
}

fn has(entries: &[Entry], name: &str) -> bool {
    entries.iter().any(|entry| entry.key_name() == name)
}
