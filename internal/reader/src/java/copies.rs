//! Two copies of one enum, such as two versions, or a class file and its source.

use std::collections::HashMap;

use super::description::{Column, Description};
use super::json::Library;
use super::value::Value;
use crate::printable;

impl Description {
    /// What the two differ in, of all that both know. It is safe to print.
    pub fn difference_from(&self, other: &Self) -> Option<String> {
        let names = self.constants.iter().map(|constant| &constant.name);
        if names.ne(other.constants.iter().map(|constant| &constant.name)) {
            return Some("their constants".to_owned());
        }

        let theirs: HashMap<String, &Column> = other.columns().collect();
        for (name, column) in self.columns() {
            let Some(their_column) = theirs.get(&name) else { continue };
            for ordinal in 0..self.constants.len() {
                if differ(spelled(column, ordinal), spelled(their_column, ordinal)) {
                    return Some(format!("`{}`", printable(&name)));
                }
            }
        }

        for finder in &self.finders {
            let mut namesakes = other
                .finders
                .iter()
                .filter(|their| their.name == finder.name && their.key_type == finder.key_type);
            let Some(their) = namesakes.next().filter(|_| namesakes.next().is_none()) else {
                continue;
            };
            if matches!((&finder.table, &their.table), (Ok(ours), Ok(theirs)) if !ours.answers_as(theirs))
            {
                return Some(format!("`{}`", printable(&finder.name)));
            }
        }

        for library in [Library::Jackson2, Library::Gson] {
            let [ours, theirs] =
                [self, other].map(|copy| copy.json(library).ok().map(|json| json.written));
            if differ(ours, theirs) {
                return Some("their JSON".to_owned());
            }
        }
        None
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

/// Unlike a value, its spelling doesn't depend on what the reader could tell of its class.
fn spelled(column: &Column, ordinal: usize) -> Option<String> {
    column.value(ordinal).ok().filter(|value| value.unconfirmed().is_none()).map(Value::spell)
}
