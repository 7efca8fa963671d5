//! Two copies of one enum, such as two versions, or a class file and its source.

use std::collections::HashMap;

use super::description::{Column, Description};
use super::json::Library;
use super::value::Value;
use crate::{Finder, FinderTable, printable};

impl Description {
    /// Names the first thing that both copies know and that differs. The text is safe to print.
    pub fn difference_from(&self, other: &Self) -> Option<String> {
        if self.names().ne(other.names()) {
            return Some("their constants".to_owned());
        }

        let other_columns: HashMap<String, &Column> = other.columns().collect();
        for (name, column) in self.columns() {
            let Some(other_column) = other_columns.get(&name) else { continue };
            for ordinal in 0..self.constants.len() {
                if differ(spelled(column, ordinal), spelled(other_column, ordinal)) {
                    return Some(format!("`{}`", printable(&name)));
                }
            }
        }

        for finder in &self.finders {
            if let (Ok(table), Some(other_table)) = (&finder.table, other.table_like(finder)) {
                if !table.answers_as(other_table) {
                    return Some(format!("`{}`", printable(&finder.name)));
                }
            }
        }

        for library in [Library::Jackson2, Library::Gson] {
            if let (Ok(json), Ok(other_json)) = (self.json(library), other.json(library)) {
                if json.written != other_json.written {
                    return Some("their JSON".to_owned());
                }
            }
        }
        None
    }

    /// The table of this copy's one finder with the same name and key type.
    fn table_like(&self, wanted: &Finder) -> Option<&FinderTable> {
        let mut matches = self
            .finders
            .iter()
            .filter(|finder| finder.name == wanted.name && finder.key_type == wanted.key_type);
        match (matches.next(), matches.next()) {
            (Some(only), None) => only.table.as_ref().ok(),
            _ => None,
        }
    }

    /// Gives a class file's description the Javadoc of its source, which agrees with it.
    pub fn take_javadoc(&mut self, source: &Self) {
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
    }

    /// The fields, and the methods with `()` after their names.
    fn columns(&self) -> impl Iterator<Item = (String, &Column)> {
        let fields = self.fields.iter().map(|field| (field.column.name.clone(), &field.column));
        let methods =
            self.methods.iter().map(|method| (format!("{}()", method.column.name), &method.column));
        fields.chain(methods)
    }
}

fn differ<T: PartialEq>(left: Option<T>, right: Option<T>) -> bool {
    left.is_some() && right.is_some() && left != right
}

/// Values are compared as text, because source and class files describe their classes differently.
fn spelled(column: &Column, ordinal: usize) -> Option<String> {
    column.value(ordinal).ok().filter(|value| value.unconfirmed().is_none()).map(Value::spell)
}
