//! Has the machine follow the enum's initialiser, and reads the constants and fields off it.

use super::file::class::Class;
use super::file::instruction::Instruction;
use super::machine::slot::Slot;
use super::machine::{MAIN_ENUM, Machine};
use super::members::Members;
use super::names;
use crate::Failure;
use crate::java::description::{Column, Constant, Description, Detail, Field, check_size};
use crate::java::value::{Known, Unknown};

/// The origin is left for the caller to complete.
pub(super) fn describe(machine: &mut Machine<'_>, detail: Detail) -> Result<Description, Failure> {
    let outcome = machine.initialise(MAIN_ENUM);
    let class = machine.classes.class(MAIN_ENUM);
    let named = names::constants(machine)?;
    let unmade = unmade(machine, &class);
    let mut description =
        Description { class: class.name.replace('/', "."), ..Description::default() };
    let mut objects = Vec::new();
    for (name, object) in named {
        let instance = object.as_ref().and_then(|object| machine.heap.instance(object));
        let has_body = instance.is_some_and(|instance| instance.class != MAIN_ENUM);
        description.constants.push(Constant { name, has_body, ..Constant::default() });
        objects.push(object.ok_or_else(|| unmade.clone()));
    }
    let own_fields = class.fields.iter().zip(0..);
    let own_fields =
        own_fields.filter(|(field, _)| !field.modifiers.is_static && !field.modifiers.is_synthetic);
    let positions: Vec<usize> = own_fields.map(|(_, position)| position).collect();
    let outcome = outcome.and(check_size(objects.len(), positions.len()));
    for &position in &positions {
        let values = outcome.clone().map(|()| values(machine, position, &objects));
        let declared = &class.fields[position];
        description.fields.push(Field {
            column: Column { values, ..Column::new(&declared.signature.name, declared.ty.clone()) },
            is_hexadecimal: false,
            may_change: true,
        });
    }
    if detail == Detail::Everything {
        let objects = outcome.map(|()| objects);
        Members::new(machine, &mut description, objects, &positions).describe();
    }
    let others =
        machine.classes.iter().filter(|loaded| loaded.has_run && loaded.owner != MAIN_ENUM);
    description.origin.classes = others.map(|loaded| loaded.class.name.replace('/', ".")).collect();
    Ok(description)
}

fn values(machine: &mut Machine<'_>, position: usize, objects: &[Known<Slot>]) -> Vec<Known> {
    let ty = machine.classes[MAIN_ENUM].class.fields[position].ty.clone();
    let value = |object: &Known<Slot>| {
        let slot = machine.read_of(&object.clone()?, (MAIN_ENUM, position));
        machine.export(&slot.unwrap_or(Slot::NULL), &ty)
    };
    objects.iter().map(value).collect()
}

/// Why the machine has no object for some constant.
fn unmade(machine: &Machine<'_>, class: &Class) -> Unknown {
    let is_missing_body = |instruction: &Instruction| match instruction {
        Instruction::New(body) => body.starts_with(&class.name) && machine.classes.is_missing(body),
        _ => false,
    };
    Unknown::new(
        if class.initialiser().is_some_and(|method| method.code.iter().any(is_missing_body)) {
            "the class of its body is missing"
        } else {
            "its constants are made by calls that are not followed, as Groovy's are"
        },
    )
}
