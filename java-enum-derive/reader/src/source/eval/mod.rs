//! Works out what an enum's fields hold, by following each constant through its constructors.
//!
//! `program` parses that code, and the `evaluator` runs it with the help of `constructors`,
//! `expressions`, `overloads` and `operand`. `other_code` then takes back whatever the rest of the
//! file could have changed, judging by each name's `usage`.

mod constructors;
mod evaluator;
mod expressions;
mod operand;
mod other_code;
mod overloads;
mod program;
mod usage;

use std::collections::HashSet;

use self::evaluator::{Evaluator, Instance, too_deep};
use self::operand::Operand;
use self::other_code::OtherCode;
use self::program::Program;
use super::javadoc;
use super::outline::ClassId;
use super::syntax::Parser;
use super::unit::Unit;
use crate::description::{Field, check_size, loosely};
use crate::value::{Known, Type, Unknown, Value};

pub(super) fn fields(unit: Unit<'_>, class: ClassId) -> Vec<Field> {
    let members = unit.members(class);
    let mut parser = Parser::new(unit.code);
    let program = Program::parse(unit, class, &mut parser);
    let other_code = OtherCode::new(unit, class, &parser.unfollowed, &parser.assigned);
    let checks = members.fields.iter().map(|field| match field.modifiers.is_static {
        true => Ok(()),
        false => other_code.check_field(field),
    });
    let mut evaluator = Evaluator::new(unit, class, &program, checks.collect());
    let instances = construct_all(&mut evaluator);

    let mut fields = Vec::new();
    for (position, declared) in members.instance_fields() {
        let ty = &program.field_types[position];
        let missing = match declared.modifiers.is_final {
            true => Err(Unknown::new("no constructor is seen to assign it")),
            false => Ok(ty.default_value()),
        };
        let mut field = column(&declared.name, ty, &instances, &missing, |instance| {
            instance.fields.get(&position)
        });
        let arrays = || {
            field.values.iter().flatten().flatten().filter(|value| matches!(value, Value::Array(_)))
        };
        if arrays().next().is_some() {
            evaluator.has_lost_an_array |=
                other_code.exposes_array(declared, arrays().any(Value::has_inner_arrays));
        }
        field.values = evaluator.field_checks[position].clone().and(field.values);
        field.summary = javadoc::summary(unit.code, declared.start);
        fields.push(field);
    }
    let taken: HashSet<String> =
        fields.iter().map(|field| loosely(&field.name).collect()).collect();
    let missing = Err(Unknown::new("its constructor has no such parameter"));
    for (number, (name, ty)) in program.parameters.iter().enumerate() {
        if !evaluator.is_kept[number] && !taken.contains(&loosely(name).collect::<String>()) {
            fields.push(column(name, ty, &instances, &missing, |instance| {
                instance.arguments.get(&number)
            }));
        }
    }
    if evaluator.has_lost_an_array {
        forget_arrays(&mut fields);
    }
    fields
}

fn construct_all(evaluator: &mut Evaluator<'_>) -> Known<Vec<Known<Instance>>> {
    let (unit, program) = (evaluator.unit, evaluator.program);
    let members = unit.members(evaluator.class);
    if let Some(span) = &members.unreadable {
        return Err(Unknown::new(format!(
            "the member {} is not understood",
            unit.code.quote(span)
        )));
    }
    if unit.outline.is_too_deep(evaluator.class) {
        return Err(too_deep());
    }
    check_size(
        program.arguments.len(),
        members.instance_fields().count() + program.parameters.len(),
    )?;
    let instances: Vec<_> =
        (0..program.arguments.len()).map(|ordinal| evaluator.construct(ordinal)).collect();
    evaluator.spend(0)?;
    Ok(instances)
}

/// `missing` is the value for an instance in which `operand` finds nothing.
fn column(
    name: &str,
    ty: &Type,
    instances: &Known<Vec<Known<Instance>>>,
    missing: &Known,
    operand: impl Fn(&Instance) -> Option<&Operand>,
) -> Field {
    let value = |instance: &Known<Instance>| {
        operand(instance.as_ref().map_err(Unknown::clone)?)
            .map_or(missing, |operand| &operand.value)
            .clone()
    };
    let operands = instances.iter().flatten().flatten().filter_map(&operand);
    let hexadecimal = operands.clone().filter(|operand| operand.is_hexadecimal).count();
    Field {
        name: name.to_owned(),
        ty: ty.clone(),
        summary: Vec::new(),
        is_hexadecimal: 2 * hexadecimal > operands.count(),
        values: instances
            .as_ref()
            .map(|all| all.iter().map(value).collect())
            .map_err(Unknown::clone),
    }
}

/// Arrays may be aliases of each other, so if one could change, none is known.
fn forget_arrays(fields: &mut [Field]) {
    let reason = Unknown::changeable_array();
    for value in fields.iter_mut().flat_map(|field| field.values.iter_mut().flatten()) {
        if matches!(value, Ok(Value::Array(elements)) if !elements.is_empty()) {
            *value = Err(reason.clone());
        }
    }
}
