//! Lists the fields that a class of constants declares or inherits, from source or class files.

use super::annotations::Annotations;
use super::eval::Constants;
use super::unit::FoundClass;
use super::{interfaces, javadoc};
use crate::java::constants::{self, DeclaredField, matched};
use crate::{ConstantsFailure, Description, JavaConstant, MAX_CONSTANTS};

/// Takes the fields that match the pattern for constants.
pub(super) fn describe(
    class: FoundClass<'_>,
    pattern: &str,
) -> Result<Description, ConstantsFailure> {
    let mut hierarchy = class.hierarchy();
    if let Some(reason) = hierarchy.doubt {
        return Err(ConstantsFailure::UnclearSupertype(reason));
    }

    // The inherited come first, in the same order from any input.
    hierarchy.found.sort_by_cached_key(|owner| owner.binary_name());
    let mut fields = Vec::new();
    for &owner in hierarchy.found.iter().chain([&class]) {
        add_fields(class, owner, pattern, &mut fields)?;
    }

    let mut description = constants::describe(&class.binary_name(), pattern, fields)?;
    interfaces::note_unseen(&mut description, hierarchy);
    let FoundClass { unit, id } = class;
    if !unit.outline.is_compiled {
        description.line = Some(unit.outline.classes[id].line);
    }
    if pattern == "*" {
        description.summary = javadoc::summary(unit.code, &class.members().header.modifiers);
    }
    Ok(description)
}

/// Adds the static fields of `owner` that match, and that are members of `class`.
fn add_fields(
    class: FoundClass<'_>,
    owner: FoundClass<'_>,
    pattern: &str,
    fields: &mut Vec<DeclaredField>,
) -> Result<(), ConstantsFailure> {
    let FoundClass { unit, id } = owner;
    if let Some(span) = &owner.members().unreadable {
        let (line, member) = (unit.outline.classes[id].line, unit.code.quote(span));
        return Err(ConstantsFailure::UnreadableMember { line, member });
    }

    let mut values = Constants::new(unit, id);
    let mut annotations = Annotations::new(unit, id);
    for (position, field) in owner.members().fields.iter().enumerate() {
        let modifiers = &field.modifiers;
        if matched(pattern, &field.name).is_none() || !modifiers.is_static || modifiers.is_private {
            continue;
        }
        let owners = class.owners(&|class| class.declared_field(&field.name));
        if !owners.map_err(ConstantsFailure::UnclearSupertype)?.contains(&owner) {
            continue;
        }
        if fields.len() == MAX_CONSTANTS {
            return Err(ConstantsFailure::TooMany);
        }

        let (value, is_hexadecimal) = values.field(position);
        fields.push(DeclaredField {
            constant: JavaConstant {
                name: field.name.clone(),
                summary: javadoc::summary(unit.code, modifiers),
                annotations: annotations.of(modifiers),
                ..JavaConstant::default()
            },
            ty: unit.resolve_type(id, &field.ty),
            value,
            is_final: modifiers.is_final,
            is_hexadecimal,
        });
    }
    Ok(())
}
