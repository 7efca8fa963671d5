//! What an enum's interfaces add to its description: their annotations, and which were not seen.

use std::collections::HashMap;

use super::annotations::{Annotations, is_bundle};
use super::supertypes::Hierarchy;
use super::unit::{FoundClass, Unit};
use crate::Description;
use crate::java::annotation::{Annotation, Target};
use crate::java::platform_types::is_trusted;
use crate::java::value::ClassRef;

/// The description must have its methods.
pub(super) fn add(description: &mut Description, hierarchy: Hierarchy<'_>) {
    let mut positions = HashMap::new();
    for (position, method) in description.methods.iter().enumerate() {
        positions.insert(method.column.name.clone(), position);
    }
    for &interface in &hierarchy.found {
        inherit(description, interface, &positions);
        description.interfaces.push(interface.class_ref());
    }
    description.interfaces.extend_from_slice(&hierarchy.missing);
    note_unseen(description, hierarchy);
}

/// Notes the supertypes that may add constants or annotations which were not read.
pub(super) fn note_unseen(description: &mut Description, hierarchy: Hierarchy<'_>) {
    for class in hierarchy.missing {
        if !is_trusted(&class) && !description.missing_supertypes.contains(&class) {
            description.missing_supertypes.push(class);
        }
    }
    if hierarchy.doubt.is_some() {
        description.doubt_of_supertypes = hierarchy.doubt;
    }
}

/// Adds a stand-in for each of these annotations that bundles Jackson's.
pub(super) fn add_bundles(description: &mut Description, unit: Unit<'_>, used: &[ClassRef]) {
    for class in used {
        if unit.find(class).is_some_and(is_bundle) {
            description.annotations.push(Annotation::bundle(class.simple_name()));
        }
    }
}

/// `positions` are those of the description's methods.
fn inherit(
    description: &mut Description,
    interface: FoundClass<'_>,
    positions: &HashMap<String, usize>,
) {
    let members = interface.members();
    let mut annotations = Annotations::new(interface.unit, interface.id);
    for annotation in annotations.of(&members.header.modifiers) {
        description.annotations.push(annotation.at(&Target::Inherited));
    }

    for method in &members.methods {
        if !method.is_getter() || method.modifiers.is_private {
            continue;
        }
        for annotation in annotations.of(&method.modifiers) {
            match positions.get(&method.name) {
                Some(&position) => {
                    let column = &mut description.methods[position].column;
                    column.annotations.push(annotation.at(&Target::Inherited));
                }
                // It is on a default method in another file, which is not followed.
                None => description.annotations.push(annotation.at(&Target::Elsewhere)),
            }
        }
    }
    add_bundles(description, interface.unit, &annotations.foreign);
}
