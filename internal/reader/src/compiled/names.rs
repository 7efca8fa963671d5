//! An enum's names, in the order of their ordinals.

use std::collections::HashSet;

use super::file::class::Class;
use super::file::instruction::Instruction;
use super::machine::heap::Object;
use super::machine::slot::Slot;
use super::machine::{MAIN_ENUM, Machine};
use crate::Failure;
use crate::java::value::Value;

/// Each name, and its object if the machine has made that.
pub(super) fn constants(machine: &Machine<'_>) -> Result<Vec<(String, Option<Slot>)>, Failure> {
    let mut made = Vec::new();
    for (id, object) in machine.heap.objects.iter().enumerate() {
        if let Object::Instance(instance) = object {
            let identity =
                instance.identity.as_ref().filter(|_| machine.classes.is_main_enum(instance.class));
            made.extend(identity.and_then(|(name, ordinal)| {
                Some((*ordinal, String::from_utf16(name).ok()?, Slot::Object(id)))
            }));
        }
    }
    made.sort_by_key(|&(ordinal, ..)| ordinal);
    let class = machine.classes.class(MAIN_ENUM);
    let declared = class.fields.iter().filter(|field| field.is_constant).count();
    let constants: Vec<_> = if made.len() >= declared
        && made.iter().zip(0..).all(|(made, ordinal)| made.0 == ordinal)
    {
        made.into_iter().map(|(_, name, object)| (name, Some(object))).collect()
    } else {
        let names = as_written(&class)
            .filter(|names| names.len() == declared)
            .ok_or(Failure::HiddenNames)?;
        let with_object = |(name, ordinal): (String, i32)| {
            let found = made.binary_search_by_key(&(ordinal, &name), |made| (made.0, &made.1));
            (name, found.ok().map(|found| made[found].2.clone()))
        };
        names.into_iter().zip(0..).map(with_object).collect()
    };
    let mut seen = HashSet::new();
    constants
        .iter()
        .all(|(name, _)| seen.insert(name.clone()))
        .then_some(constants)
        .ok_or(Failure::HiddenNames)
}

/// For an initialiser that could not be followed to its end: compilers push each name just before
/// its ordinal, or else call the constant's field by it.
fn as_written(class: &Class) -> Option<Vec<String>> {
    let code = &class.initialiser()?.code;
    let constant_stored = |instruction: &Instruction| match instruction {
        Instruction::PutStatic(member) if member.class == class.name => class
            .field_position(&member.signature)
            .map(|field| &class.fields[field])
            .filter(|field| field.is_constant),
        _ => None,
    };
    let mut names = Vec::new();
    for part in code.split_inclusive(|instruction| constant_stored(instruction).is_some()) {
        let Some(field) = part.last().and_then(constant_stored) else { break };
        let name = part.windows(2).find_map(|pair| match pair {
            [Instruction::Push(Value::Text(name)), Instruction::Push(Value::Int(ordinal))]
                if *ordinal as usize == names.len() =>
            {
                String::from_utf16(name).ok()
            }
            [Instruction::Push(Value::Text(name)), _]
                if field.signature.name.encode_utf16().eq(name.iter().copied()) =>
            {
                Some(field.signature.name.clone())
            }
            _ => None,
        });
        names.push(name?);
    }
    Some(names)
}
