//! Makes the number that Java looks constants up by the discriminant, so that a cast gives it.

use java_enum_syntax::model::Subject;
use java_enum_syntax::{Literal, RustType};

use super::enumeration::{PlannedEnum, PlannedField};

impl PlannedEnum<'_> {
    pub(super) fn add_discriminant(&mut self) {
        // A look-up that Java has is more likely to be on the wire than one that we added.
        let mut lookups = Vec::from_iter(&self.lookups);
        lookups.sort_by_key(|lookup| lookup.finders.is_empty());

        for lookup in lookups {
            let Subject::Field(keys) = lookup.subject else { continue };
            for numbers in [keys].into_iter().chain(0..self.fields.len()) {
                if can_be_discriminant(&self.fields[numbers], &self.fields[keys]) {
                    self.discriminant = Some(numbers);
                    self.convert = Some(keys);
                    return;
                }
            }
        }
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
