//! An enum's names, in the order of their ordinals.

use std::collections::HashSet;

use super::file::class::{ClassFile, FieldInfo};
use super::file::instruction::Instruction;
use super::machine::{MAIN_ENUM, Machine};
use crate::Failure;
use crate::java::heap::{Instance, Object};
use crate::java::slot::Slot;
use crate::java::value::Value;

/// Each name, and its object if the machine has made that.
pub(super) fn constants(machine: &Machine<'_>) -> Result<Vec<(String, Option<Slot>)>, Failure> {
    let class = machine.classes.class(MAIN_ENUM);
    let declared = class.fields.iter().filter(|field| field.is_constant).count();
    let made = made_constants(machine);

    let mut constants = Vec::new();
    let has_no_gaps = made.iter().zip(0..).all(|(made, ordinal)| made.ordinal == ordinal);
    if made.len() >= declared && has_no_gaps {
        constants.extend(made.into_iter().map(|made| (made.name, Some(made.object))));
    } else {
        let names = as_written(&class).filter(|names| names.len() == declared);
        for (name, ordinal) in names.ok_or(Failure::HiddenNames)?.into_iter().zip(0..) {
            let found =
                made.binary_search_by_key(&(ordinal, &name), |made| (made.ordinal, &made.name));
            constants.push((name, found.ok().map(|found| made[found].object.clone())));
        }
    }

    let distinct: HashSet<&String> = constants.iter().map(|(name, _)| name).collect();
    if distinct.len() < constants.len() {
        return Err(Failure::HiddenNames);
    }
    Ok(constants)
}

/// An object that `Enum`'s constructor has run on.
struct Made {
    ordinal: i32,
    name: String,
    object: Slot,
}

fn made_constants(machine: &Machine<'_>) -> Vec<Made> {
    let mut made = Vec::new();
    for (id, object) in machine.heap.objects.iter().enumerate() {
        let Object::Instance(Instance { class, identity: Some(identity), .. }) = object else {
            continue;
        };
        let Ok(name) = String::from_utf16(&identity.name) else { continue };
        if machine.classes.is_main_enum(*class) {
            made.push(Made { ordinal: identity.ordinal, name, object: Slot::Object(id) });
        }
    }
    made.sort_by_key(|made| made.ordinal);
    made
}

/// Reads the names off the initialiser's instructions, for when it can't be followed to its end.
fn as_written(class: &ClassFile) -> Option<Vec<String>> {
    let code = &class.initialiser()?.code;
    let mut names = Vec::new();
    for part in code.split_inclusive(|instruction| stored_constant(instruction, class).is_some()) {
        let Some(field) = stored_constant(part.last()?, class) else { break };
        names.push(pushed_name(part, names.len(), &field.signature.name)?);
    }
    Some(names)
}

fn stored_constant<'a>(instruction: &Instruction, class: &'a ClassFile) -> Option<&'a FieldInfo> {
    let Instruction::PutStatic(member) = instruction else { return None };
    let field = &class.fields[class.field_position(&member.signature)?];
    if field.is_constant && member.class == class.name { Some(field) } else { None }
}

/// Compilers push a constant's name just before its ordinal, or else call its field by that name.
fn pushed_name(code: &[Instruction], ordinal: usize, field: &str) -> Option<String> {
    for pair in code.windows(2) {
        let [Instruction::Push(Value::Text(units)), next] = pair else { continue };
        let Ok(name) = String::from_utf16(units) else { continue };
        if name == field
            || matches!(next, Instruction::Push(Value::Int(pushed)) if *pushed as usize == ordinal)
        {
            return Some(name);
        }
    }
    None
}
