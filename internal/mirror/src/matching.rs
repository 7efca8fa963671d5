//! Finds Java's constant for each variant.

use std::collections::HashMap;

use java_enum_reader::Description;
use java_enum_syntax::errors::Errors;
use java_enum_syntax::model::Enum;

/// For each variant, its ordinal in Java. `None` after a mistake.
pub(crate) fn java_ordinals(
    model: &Enum<'_>,
    java: &Description,
    errors: &mut Errors,
) -> Option<Vec<Option<usize>>> {
    if model.constants.iter().any(|constant| !constant.is_name_certain)
        || !model.constants.is_sorted_by_key(|constant| constant.is_local)
    {
        return None;
    }
    let named: HashMap<&str, usize> =
        java.constants.iter().map(|constant| constant.name.as_str()).zip(0..).collect();

    let mut ordinals = Vec::new();
    for constant in &model.constants {
        let ordinal = named.get(constant.name.value.as_str()).copied();
        if constant.is_local && ordinal.is_some() {
            let message = format!(
                "Java has a constant {:?}; remove `mirrors = false` from it, or give it another name",
                constant.name.value
            );
            errors.report(constant.ident, message);
            return None;
        }
        ordinals.push(ordinal);
    }
    Some(ordinals)
}
