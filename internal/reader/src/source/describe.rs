//! Puts an enum's description together.

use std::char::REPLACEMENT_CHARACTER;
use std::collections::HashSet;

use super::eval::{Evaluation, Program};
use super::javadoc;
use super::members::SourceMembers;
use super::outline::{ClassId, DeclaredConstant, Outline, SourceClass};
use super::unit::Unit;
use crate::java::description::{Description, Detail, JavaConstant};
use crate::{Failure, MAX_CONSTANTS, printable};

/// Just the names and their lines.
pub(super) fn names(outline: &Outline, id: ClassId) -> Result<Description, Failure> {
    let class = &outline.classes[id];
    validate(class)?;

    let mut constants = Vec::new();
    for DeclaredConstant { name, line, .. } in class.constants() {
        constants.push(JavaConstant {
            name: name.clone(),
            line: Some(*line),
            ..JavaConstant::default()
        });
    }
    Ok(Description {
        class: outline.binary_name(id),
        line: Some(class.line),
        constants,
        ..Description::default()
    })
}

/// Refuses a list that no Rust enum could mirror.
fn validate(class: &SourceClass) -> Result<(), Failure> {
    if class.constants().len() > MAX_CONSTANTS {
        return Err(Failure::TooManyConstants { line: class.line });
    }
    let mut seen = HashSet::with_capacity(class.constants().len());
    for &DeclaredConstant { ref name, line, .. } in class.constants() {
        if name.contains(REPLACEMENT_CHARACTER) {
            return Err(Failure::UndecodableName { line });
        }
        if !seen.insert(name) {
            let problem = format!("a second constant `{}`", printable(name));
            return Err(Failure::NotJava { line, problem });
        }
    }
    Ok(())
}

/// Adds what [`names`] leaves out.
pub(super) fn complete(
    description: &mut Description,
    unit: Unit<'_>,
    class: ClassId,
    detail: Detail<'_>,
) {
    let code = unit.code;
    let members = unit.members(class);
    description.summary = javadoc::summary(code, &members.header.modifiers);
    for (ordinal, constant) in description.constants.iter_mut().enumerate() {
        constant.summary = javadoc::summary(code, &members.constant_modifiers[ordinal]);
        constant.has_body = members.bodies[ordinal].is_some();
    }

    let program = Program::parse(unit, class);
    let (mut evaluation, fields) = Evaluation::new(unit, class, &program);
    description.fields = fields;
    if detail == Detail::Everything {
        SourceMembers::new(unit, class, description).describe(&mut evaluation);
    }
}
