//! Two copies of one enum, such as two versions, or a class file and its source.

use std::collections::{BTreeSet, HashMap};
use std::fmt::Debug;
use std::iter::zip;

use super::description::{Column, Description, Origin};
use super::json::Library;
use super::value::{Type, Value};
use crate::printable;

/// One thing that a copy knows. It is text, because source and class files describe their classes
/// differently.
#[derive(PartialEq)]
struct Fact {
    /// What a message calls it.
    subject: String,
    /// Tells it from the others of that subject.
    key: String,
    value: String,
}

impl Description {
    /// Names the first thing that both copies know and that differs. The text is safe to print.
    pub fn difference_from(&self, other: &Self) -> Option<String> {
        let mut known = HashMap::new();
        for Fact { subject, key, value } in other.facts() {
            known.insert((subject, key), value);
        }
        for Fact { subject, key, value } in self.facts() {
            let about = (subject, key);
            if known.get(&about).is_some_and(|other| *other != value) {
                return Some(printable(&about.0));
            }
        }
        None
    }

    /// Whether the two agree, and neither knows more than the other.
    pub fn knows_the_same_as(&self, other: &Self) -> bool {
        self.facts() == other.facts()
    }

    /// The names of the fields, methods and finders for which another reading of the same file has
    /// other answers.
    pub fn members_unlike(&self, other: &Self) -> BTreeSet<String> {
        let mut names = BTreeSet::new();
        let fields = zip(&self.fields, &other.fields).map(|(a, b)| (&a.column, &b.column));
        let methods = zip(&self.methods, &other.methods).map(|(a, b)| (&a.column, &b.column));
        for (ours, theirs) in fields.chain(methods) {
            // A constant of another file is checked by its name, even if that file is not seen.
            if !ours.known_values().map(Value::spell).eq(theirs.known_values().map(Value::spell)) {
                names.insert(ours.name.clone());
            }
        }
        for (ours, theirs) in zip(&self.finders, &other.finders) {
            if ours.table.as_ref().ok() != theirs.table.as_ref().ok() {
                names.insert(ours.name.clone());
            }
        }
        names
    }

    fn facts(&self) -> Vec<Fact> {
        let mut declared = Vec::new();
        for field in self.fields.iter().filter(|field| !field.is_parameter) {
            declared.push((&field.column.name, erased(&field.column.ty)));
        }
        declared.sort_unstable();
        let mut facts = vec![
            Fact::new("their constants", "", Vec::from_iter(self.names())),
            Fact::new("their fields", "", declared),
        ];

        for field in &self.fields {
            self.add_values(&field.column, "", &mut facts);
        }
        for method in &self.methods {
            self.add_values(&method.column, "()", &mut facts);
        }
        for finder in &self.finders {
            if let Ok(table) = &finder.table {
                let subject = format!("`{}`", finder.name);
                facts.push(Fact::new(&subject, &finder.declared_key, table.folded()));
            }
        }
        for library in [Library::Jackson2, Library::Gson] {
            if let Ok(json) = self.json(library) {
                facts.push(Fact::new("their JSON", library, (json.written, json.aliases)));
            }
        }
        facts
    }

    fn add_values(&self, column: &Column, suffix: &str, facts: &mut Vec<Fact>) {
        let subject = format!("`{}{suffix}`", column.name);
        for ordinal in 0..self.constants.len() {
            match column.value(ordinal) {
                Ok(value) if value.unconfirmed().is_none() => {
                    facts.push(Fact::new(&subject, ordinal, value.spell()));
                }
                _ => {}
            }
        }
    }

    /// Gives a class file's description what only its source has, which must agree with it.
    pub fn merge_source(&mut self, source: Self) {
        self.summary.clone_from(&source.summary);
        for (constant, declared) in self.constants.iter_mut().zip(&source.constants) {
            constant.summary.clone_from(&declared.summary);
        }
        for field in &mut self.fields {
            if let Some(declared) = source.field(&field.column.name) {
                field.column.summary.clone_from(&declared.column.summary);
                field.is_hexadecimal = declared.is_hexadecimal;
            }
        }

        for method in &mut self.methods {
            if let Some(declared) = source.method(&method.column.name) {
                method.column.summary.clone_from(&declared.column.summary);
            }
        }

        self.fields.extend(source.fields.into_iter().filter(|field| field.is_parameter));
        self.origin.files.extend(source.origin.files);
    }
}

impl Origin {
    /// Whether this class file was compiled before `source` was last saved. It could then hide a
    /// change in a method that source can't follow.
    pub fn is_older_than(&self, source: &Self) -> bool {
        self.modified.is_some() && self.modified < source.modified
    }
}

impl Fact {
    fn new(subject: &str, key: impl Debug, value: impl Debug) -> Self {
        Self { subject: subject.to_owned(), key: format!("{key:?}"), value: format!("{value:?}") }
    }
}

/// Source can't always tell which class a name means.
fn erased(ty: &Type) -> String {
    match ty {
        Type::Class(_) => "Object".to_owned(),
        Type::Array(element) => erased(element) + "[]",
        plain => plain.to_string(),
    }
}
