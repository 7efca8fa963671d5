//! The values of a class's static fields that can be read off its file.

use std::collections::{HashMap, HashSet};

use super::file::class::{ClassFile, FieldInfo};
use super::file::instruction::{Dispatch, Instruction};
use crate::java::slot::Slot;
use crate::java::value::{Type, Value};

/// For each field, the constant that the compiler stored, or that the initialiser boxes.
pub(crate) fn stored_values(class: &ClassFile) -> Vec<Option<Value>> {
    let mut boxed = boxed_constants(class);
    let mut values = Vec::new();
    for (position, FieldInfo { ty, preset, .. }) in class.fields.iter().enumerate() {
        let (value, ty) = match *ty {
            Type::Boxed(primitive) => (boxed.remove(&position), Type::Primitive(primitive)),
            _ => (Some(preset.as_ref()), ty.clone()),
        };
        values
            .push(value.flatten().and_then(|value| Slot::from(Ok(value.clone())).typed(&ty).ok()));
    }
    values
}

/// By its position, each field that the initialiser assigns. It has a value if that happens once,
/// as `valueOf` of a constant.
fn boxed_constants(class: &ClassFile) -> HashMap<usize, Option<&Value>> {
    let code = class.initialiser().map_or(&[][..], |method| &method.code);
    let mut targets = HashSet::new();
    for (position, instruction) in code.iter().enumerate() {
        targets
            .extend(instruction.successors(position).into_iter().filter(|&to| to != position + 1));
    }

    let mut assigned = HashMap::new();
    for (position, instruction) in code.iter().enumerate() {
        let Instruction::PutStatic(field) = instruction else { continue };
        let Some(field) =
            class.field_position(&field.signature).filter(|_| field.class == class.name)
        else {
            continue;
        };
        // A jump could bring another value, as that of `a ? 1 : 2` does.
        let value = match &code[..position] {
            [.., Instruction::Push(value), Instruction::Invoke(Dispatch::Static, method)]
                if method.class.starts_with("java/lang/")
                    && method.name() == "valueOf"
                    && matches!(method.parameters[..], [Type::Primitive(_)])
                    && !targets.contains(&position)
                    && !targets.contains(&(position - 1))
                    && !assigned.contains_key(&field) =>
            {
                Some(value)
            }
            _ => None,
        };
        assigned.insert(field, value);
    }
    assigned
}
