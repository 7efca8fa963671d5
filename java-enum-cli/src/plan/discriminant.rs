//! Makes the number that stands for a constant in Java the discriminant, so that a cast gives it.

use java_enum_reader::{KeyType, Primitive};
use java_enum_syntax::model::Subject;
use java_enum_syntax::{Literal, RustType};

use super::enumeration::{PlannedEnum, PlannedField, PlannedLookup};

impl PlannedEnum<'_> {
    /// Where Java leaves a doubt which number that is, there is none.
    pub(super) fn add_discriminant(&mut self) {
        let takes_integers =
            self.java().finders.iter().any(|finder| finder.key_type != KeyType::Text);
        let found = if takes_integers { self.by_finder() } else { self.by_only_integer_field() };
        if found.is_some() {
            (self.discriminant, self.convert) = found.unzip();
        }
    }

    /// The fields that have the numbers and the keys by which Java's finders find constants.
    fn by_finder(&self) -> Option<(usize, usize)> {
        let mut found = None;
        for lookup in self.lookups.iter().filter(|lookup| !lookup.finders.is_empty()) {
            let Subject::Field(keys) = lookup.subject else { continue };
            let Some(numbers) = self.numbers_like(keys) else { continue };
            let (first, _) = *found.get_or_insert((numbers, keys));
            if self.fields[first].values != self.fields[numbers].values {
                return None;
            }
        }
        found
    }

    fn numbers_like(&self, keys: usize) -> Option<usize> {
        let mut candidates = [keys].into_iter().chain(0..self.fields.len());
        candidates.find(|&numbers| can_be_discriminant(&self.fields[numbers], &self.fields[keys]))
    }

    /// Gives that field a look-up. A field whose values are not known counts too.
    fn by_only_integer_field(&mut self) -> Option<(usize, usize)> {
        use Primitive::{Byte, Int, Long, Short};

        let mut integers = Vec::new();
        for (position, field) in self.java().fields.iter().enumerate() {
            let is_integer = matches!(field.column.ty.unboxed(), Some(Byte | Short | Int | Long));
            if is_integer && !field.is_parameter {
                integers.push(position);
            }
        }
        let [only] = integers[..] else { return None };
        let field = self.field_for(only)?;
        if !can_be_discriminant(&self.fields[field], &self.fields[field]) {
            return None;
        }

        let subject = Subject::Field(field);
        if self.lookups.iter().all(|lookup| lookup.subject != subject) {
            self.lookups.push(PlannedLookup::plain(subject));
        }
        Some((field, field))
    }

    /// Each variant's discriminant, if a field gives it one.
    pub(crate) fn discriminants(&self) -> Vec<i128> {
        let Some(field) = self.discriminant else { return Vec::new() };
        let mut numbers = Vec::new();
        for value in &self.fields[field].values {
            if let Literal::Integer(number) = *value {
                numbers.push(number);
            }
        }
        numbers
    }
}

/// Whether `numbers` has distinct integers that equal `keys`. A constant such as `UNKNOWN` may have
/// a number and no key.
fn can_be_discriminant(numbers: &PlannedField<'_>, keys: &PlannedField<'_>) -> bool {
    let mut pairs = numbers.values.iter().zip(&keys.values);
    matches!(numbers.ty, RustType::Integer(_))
        && numbers.is_key()
        && keys.values.iter().any(|key| !key.keys().is_empty())
        && pairs.all(|(number, key)| key.keys().iter().all(|key| *key == number))
}
