//! Two copies of one enum, such as two versions, or a class file and its source.

use std::collections::HashMap;
use std::fmt::Debug;

use super::description::{Description, Origin};
use super::json::Library;
use super::value::Type;
use crate::printable;

/// What a message calls a fact, and what tells it from the others of that subject.
type Topic = (String, String);

impl Description {
    /// Names the first thing that both copies know and that differs. The text is safe to print.
    pub fn difference_from(&self, other: &Self) -> Option<String> {
        let known: HashMap<Topic, String> = other.facts().into_iter().collect();
        for (topic, value) in self.facts() {
            if known.get(&topic).is_some_and(|other| *other != value) {
                return Some(printable(&topic.0));
            }
        }
        None
    }

    /// Whether the two agree, and neither knows more than the other.
    pub fn knows_the_same_as(&self, other: &Self) -> bool {
        self.facts() == other.facts()
    }

    /// What it knows, as text, because source and class files describe their classes differently.
    fn facts(&self) -> Vec<(Topic, String)> {
        let mut facts = Vec::new();
        let mut add = |subject: &str, key: &dyn Debug, value: &dyn Debug| {
            facts.push(((subject.to_owned(), format!("{key:?}")), format!("{value:?}")));
        };

        let mut declared = Vec::new();
        for field in self.fields.iter().filter(|field| !field.is_parameter) {
            declared.push((&field.column.name, erased(&field.column.ty)));
        }
        declared.sort_unstable();
        add("their constants", &(), &Vec::from_iter(self.names()));
        add("their fields", &(), &declared);

        let fields = self.fields.iter().map(|field| (&field.column, ""));
        for (column, suffix) in
            fields.chain(self.methods.iter().map(|method| (&method.column, "()")))
        {
            let subject = format!("`{}{suffix}`", column.name);
            for ordinal in 0..self.constants.len() {
                match column.value(ordinal) {
                    Ok(value) if value.unconfirmed().is_none() => {
                        add(&subject, &ordinal, &value.spell())
                    }
                    _ => {}
                }
            }
        }
        for finder in &self.finders {
            if let Ok(table) = &finder.table {
                add(&format!("`{}`", finder.name), &finder.declared_key, &table.folded());
            }
        }
        for library in [Library::Jackson2, Library::Gson] {
            if let Ok(json) = self.json(library) {
                add("their JSON", &library, &(json.written, json.aliases));
            }
        }
        facts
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

/// Source can't always tell which class a name means.
fn erased(ty: &Type) -> String {
    match ty {
        Type::Class(_) => "Object".to_owned(),
        Type::Array(element) => erased(element) + "[]",
        plain => plain.to_string(),
    }
}
