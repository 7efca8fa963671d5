//! Puts an enum's description together.

use std::char::REPLACEMENT_CHARACTER;
use std::collections::HashSet;

use super::outline::{Class, ClassId, Declared, Outline};
use super::unit::Unit;
use super::{eval, javadoc};
use crate::description::{Constant, Description, Origin, Shown};
use crate::{Failure, MAX_CONSTANTS, printable};

/// Just the names and their lines.
pub(super) fn names(
    outline: &Outline,
    id: ClassId,
    origin: &Origin,
) -> Result<Description, Failure> {
    let class = &outline.classes[id];
    validate(class)?;
    let constant = |Declared { name, line, .. }: &Declared| Constant {
        name: name.clone(),
        line: Some(*line),
        summary: Vec::new(),
        has_body: false,
    };
    Ok(Description {
        class: outline.binary_name(id),
        origin: origin.clone(),
        line: Some(class.line),
        summary: Vec::new(),
        constants: class.constants().iter().map(constant).collect(),
        fields: Vec::new(),
        to_string: Shown::Other,
    })
}

/// Refuses a list that no Rust enum could mirror.
fn validate(class: &Class) -> Result<(), Failure> {
    if class.constants().len() > MAX_CONSTANTS {
        return Err(Failure::TooManyConstants { line: class.line });
    }
    let mut seen = HashSet::with_capacity(class.constants().len());
    for &Declared { ref name, line, .. } in class.constants() {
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

/// Adds all that [`names`] leaves out.
pub(super) fn complete(description: &mut Description, unit: Unit<'_>, class: ClassId) {
    let code = unit.code;
    let declared = &unit.outline.classes[class];
    description.summary = javadoc::summary(code, unit.members(class).header.start);
    description.fields = eval::fields(unit, class);
    description.to_string = shown(description, unit, class);
    let mut start = declared.body + 1;
    for (constant, declared) in description.constants.iter_mut().zip(declared.constants()) {
        let body = code.constant_parts(declared.position).1;
        constant.summary = javadoc::summary(code, start);
        constant.has_body = body.is_some();
        if body
            .into_iter()
            .flatten()
            .any(|position| code.at(position) == "toString" && code.before(position) == "String")
        {
            description.to_string = Shown::Other;
        }
        start = code.seek(declared.position..code.len(), &[",", ";", "}"]) + 1;
    }
}

fn shown(description: &Description, unit: Unit<'_>, class: ClassId) -> Shown {
    let members = unit.members(class);
    let returned = |name: &str| {
        let method =
            members.methods.iter().find(|method| method.name == name && !method.has_parameters)?;
        let tokens: Vec<&str> =
            method.body.clone().map(|position| unit.code.at(position)).collect();
        match tokens[..] {
            ["return", "this", ".", ref expression @ .., ";"]
            | ["return", ref expression @ .., ";"] => Some(expression.to_vec()),
            _ => Some(Vec::new()),
        }
    };
    let Some(expression) = returned("toString") else {
        return if members.has_lombok_to_string { Shown::Other } else { Shown::Name };
    };
    let has_bodies = unit.outline.classes[class]
        .constants()
        .iter()
        .any(|constant| unit.code.constant_parts(constant.position).1.is_some());
    let expression = match expression[..] {
        ["name", "(", ")"] | ["super", ".", "toString", "(", ")"] => return Shown::Name,
        [getter, "(", ")"] if !has_bodies => returned(getter).unwrap_or_default(),
        _ => expression,
    };
    let (["String", ".", "valueOf", "(", name, ")"]
    | ["Integer" | "Long", ".", "toString", "(", name, ")"]
    | ["\"\"", "+", name]
    | [name]) = expression[..]
    else {
        return Shown::Other;
    };
    let position = members.instance_fields().position(|(_, field)| field.name == name);
    // `Integer.toString` of a `char` is its number.
    let is_plain = |&position: &usize| {
        expression[0] == name
            || description.fields[position].ty.unboxed() != Some(crate::Primitive::Char)
    };
    position.filter(is_plain).map_or(Shown::Other, Shown::Field)
}
