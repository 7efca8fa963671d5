//! Has the machine follow the enum's initialiser, and reads the constants and fields off it.

use super::file::class::ClassFile;
use super::file::instruction::Instruction;
use super::machine::{MAIN_ENUM, Machine};
use super::members::CompiledMembers;
use super::names;
use crate::Failure;
use crate::java::description::{Column, Description, Detail, Field, JavaConstant, check_size};
use crate::java::heap::FieldId;
use crate::java::slot::Slot;
use crate::java::value::{Known, Unknown};

/// The origin is left for the caller to complete.
pub(super) fn describe(
    machine: &mut Machine<'_>,
    detail: Detail<'_>,
) -> Result<Description, Failure> {
    let outcome = machine.initialise(MAIN_ENUM);
    let class = machine.classes.class(MAIN_ENUM);
    let mut description =
        Description { class: class.name.replace('/', "."), ..Description::default() };

    let no_object = why_no_object(machine, &class);
    let mut objects = Vec::new();
    for (name, object) in names::constants(machine)? {
        let instance = object.as_ref().and_then(|object| machine.heap.instance(object));
        let has_body = instance.is_some_and(|instance| instance.class != MAIN_ENUM);
        description.constants.push(JavaConstant { name, has_body, ..JavaConstant::default() });
        objects.push(object.ok_or_else(|| no_object.clone()));
    }

    let mut positions = Vec::new();
    for (position, field) in class.fields.iter().enumerate() {
        if !field.modifiers.is_static && !field.modifiers.is_synthetic {
            positions.push(position);
        }
    }
    let outcome = outcome.and(check_size(objects.len(), positions.len()));
    for &position in &positions {
        let declared = &class.fields[position];
        let values = outcome.clone().map(|()| values(machine, position, &objects));
        description.fields.push(Field {
            column: Column { values, ..Column::new(&declared.signature.name, declared.ty.clone()) },
            is_parameter: false,
            is_hexadecimal: false,
            may_change: true,
        });
    }

    if detail == Detail::Everything {
        let (description, objects) = (&mut description, outcome.map(|()| objects));
        CompiledMembers { machine, description, objects, positions: &positions, steps_spent: 0 }
            .describe();
    }
    Ok(description)
}

fn values(machine: &mut Machine<'_>, position: usize, objects: &[Known<Slot>]) -> Vec<Known> {
    let ty = machine.classes[MAIN_ENUM].class.fields[position].ty.clone();
    let mut values = Vec::new();
    for object in objects {
        values.push(object.clone().and_then(|object| {
            let slot = machine.read_of(&object, FieldId { class: MAIN_ENUM, position });
            machine.export(&slot.unwrap_or(Slot::NULL), &ty)
        }));
    }
    values
}

/// Why the machine may not see a constant being made.
fn why_no_object(machine: &Machine<'_>, class: &ClassFile) -> Unknown {
    for instruction in class.initialiser().map_or(&[][..], |method| &method.code) {
        let Instruction::New(body) = instruction else { continue };
        if body.starts_with(&class.name) && machine.classes.is_missing(body) {
            return Unknown::new("the class of its body is missing");
        }
    }
    Unknown::new("its constants are made by calls that are not followed, as Groovy's are")
}
