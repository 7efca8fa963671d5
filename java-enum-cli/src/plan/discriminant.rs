//! Makes the number on the wire the discriminant, so that a cast gives it.

use java_enum_syntax::model::Subject;
use java_enum_syntax::{Literal, RustType};

use super::enumeration::{Enum, Field};

impl Enum<'_> {
    pub(super) fn add_discriminant(&mut self) {
        // A look-up that Java has says more about the wire than one that is only ours.
        let mut lookups = Vec::from_iter(&self.lookups);
        lookups.sort_by_key(|lookup| lookup.finders.is_empty());

        for lookup in lookups {
            let Subject::Field(keys) = lookup.subject else { continue };
            let mut candidates = [keys].into_iter().chain(0..self.fields.len());
            if let Some(numbers) =
                candidates.find(|&field| has_keys(&self.fields[field], &self.fields[keys]))
            {
                self.discriminant = Some(numbers);
                self.convert = Some(keys);
                return;
            }
        }
    }

    /// Each variant's discriminant, if a field gives it one.
    pub(crate) fn discriminants(&self) -> Vec<i128> {
        let values = self.discriminant.map_or(&[][..], |field| &self.fields[field].values);
        values
            .iter()
            .filter_map(
                |value| if let Literal::Integer(number) = *value { Some(number) } else { None },
            )
            .collect()
    }
}

/// Whether it has distinct integers, which are the keys. A sentinel has a number, and no key.
fn has_keys(numbers: &Field<'_>, keys: &Field<'_>) -> bool {
    let mut pairs = numbers.values.iter().zip(&keys.values);
    matches!(numbers.ty, RustType::Integer(_))
        && numbers.is_key()
        && keys.values.iter().any(|key| !key.keys().is_empty())
        && pairs.all(|(number, key)| key.keys().iter().all(|key| *key == number))
}
