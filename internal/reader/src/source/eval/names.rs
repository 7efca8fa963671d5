//! What a name stands for: a variable, a field or a constant, in this file or in another.

use std::{mem, ptr};

use super::cycles;
use super::evaluator::{Evaluator, Mode, SourceFrame};
use super::operand::{self, Operand, StaticType};
use super::program::NO_CODE;
use crate::java::outcome::{Outcome, Stop};
use crate::java::value::{ClassRef, ConstantRef, Known, Type, Unknown, Value};
use crate::printable;
use crate::source::other_files::OWN_FILE;
use crate::source::outline::ClassId;
use crate::source::scope::Variable;
use crate::source::syntax::Parser;
use crate::source::unit::FoundClass;

/// An evaluator for another file takes as much stack as so many nested expressions.
const DEPTH_OF_A_FILE: usize = 3;

impl Evaluator<'_> {
    pub(super) fn name(&mut self, path: &[String]) -> Outcome<Operand> {
        let name = &path[path.len() - 1];
        let variable = match self.local(&path[0]) {
            Some(lvalue) if path.len() == 1 => return Ok(self.read(lvalue)),
            Some(_) => None,
            None => self.unit.variable(self.frame.scope, path),
        };
        if !self.is_constructing() && path.len() > 1 && variable.is_none() {
            let owner = self.deeper(|evaluator| evaluator.name(&path[..path.len() - 1]))??;
            return self.field_of(&owner, name);
        }

        self.spend_on(self.unit.outline.imports.len())?;
        Ok(match variable {
            Some(Variable::Field(class, field)) => {
                let constant = self.constant_variable(class, field)?;
                match self.instance_field(name) {
                    _ if class != self.class || constant.is_constant => constant,
                    Some(lvalue) => self.read_field(lvalue),
                    None if !self.is_constructing() => self.read_static(field),
                    None => constant,
                }
            }
            Some(Variable::Constant(class, ordinal)) => self.enum_constant(class, ordinal),
            Some(Variable::Elsewhere(class)) => match Type::of_class(class.clone()) {
                Type::Boxed(primitive) => operand::field_of_box(primitive, name),
                _ => self.in_other_file(class, name)?,
            },
            None if path.len() == 1 => {
                let name = printable(name);
                Operand::unknown(Unknown::new(format!("`{name}` may be declared in another file")))
            }
            None => {
                // It could be another constant's array.
                let field = self.unit.members(self.class).field_named.get(name);
                self.construction.has_escaped_array |= field.is_some_and(|&field| {
                    matches!(self.program.field_types.get(field), Some(Type::Array(_)))
                });
                not_constant(&path.join("."))
            }
        })
    }

    /// A static field of another file is only a name, unless it is found to be a constant.
    fn in_other_file(&mut self, class: ClassRef, name: &str) -> Known<Operand> {
        let owner = self.unit.find(&class).and_then(|found| found.field_owner(name).ok()?);
        if let Some(owner) = owner {
            let Some(&field) = owner.members().field_named.get(name) else {
                return Ok(self.constant_of_other_enum(owner, name));
            };
            let operand = self.constant_variable_of(owner, field)?;
            if matches!(&operand.ty, StaticType::Of(ty) if ty.is_plain()) {
                return Ok(operand);
            }
        }
        let field = ConstantRef { class, name: name.to_owned(), is_confirmed: false };
        Ok(Operand::new(StaticType::Unknown, Ok(Value::Constant(field.into()))))
    }

    /// It shares this evaluator's limits, and its record of what is being evaluated.
    fn constant_variable_of(&mut self, class: FoundClass<'_>, position: usize) -> Known<Operand> {
        let mut other = Evaluator::new(class.unit, class.id, &NO_CODE, Vec::new());
        other.constants = mem::take(&mut self.constants);
        other.steps = self.steps;
        other.depth = self.depth + DEPTH_OF_A_FILE;
        let result = other.constant_variable(class.id, position);
        self.constants = other.constants;
        self.steps = other.steps;
        result
    }

    /// A field's value if javac folds it. Any other depends on the order of initialisation.
    pub(super) fn constant_variable(&mut self, class: ClassId, position: usize) -> Known<Operand> {
        let field = &self.unit.members(class).fields[position];
        if let Some(operand) = self.constants.get(&ptr::from_ref(field)) {
            return Ok(operand.clone());
        }

        let ty = self.unit.resolve_type(class, &field.ty);
        let mut operand = not_constant(&field.name).convert(&ty);
        let can_be_constant =
            field.modifiers.is_final && matches!(ty, Type::Primitive(_) | Type::String);
        if let (true, Some(value)) = (can_be_constant, &field.stored) {
            operand = Operand::constant(value.clone());
        } else if let (true, Some(span)) = (can_be_constant, field.initialiser.clone()) {
            // The initialiser finds this entry if it leads back to its own field.
            let name = printable(&field.name);
            let cyclic = Unknown::new(format!("`{name}` is defined in terms of itself"));
            self.constants.insert(field, Operand::unknown(cyclic).convert(&ty));

            self.spend(span.len())?;
            let expr = Parser::new(self.unit.code).expression(span);
            let mode = mem::replace(&mut self.mode, Mode::Constructing);
            let result = self
                .in_frame(SourceFrame::new(class, false), |evaluator| evaluator.evaluate(&expr));
            self.mode = mode;
            let result = result.map_err(Stop::reason).unwrap_or_else(Operand::unknown).convert(&ty);
            if result.is_constant || result.value.is_err() {
                operand = Operand { is_constant: result.value.is_ok(), ..result };
            }
        }
        if let (Ok(value), false) = (&operand.value, self.unit.file == OWN_FILE) {
            let class = self.unit.outline.binary_name(class);
            if self.unit.compilation.files.is_contradicted(&class, &field.name, value) {
                let reason = format!("the inputs have differing copies of `{}`", printable(&class));
                operand = Operand::unknown(Unknown::new(reason)).convert(&ty);
            }
        }
        self.constants.insert(field, operand.clone());
        Ok(operand)
    }

    /// Like [`constant_variable`](Self::constant_variable), but it may also be a box of one.
    pub(super) fn final_field(&mut self, position: usize) -> Known<Operand> {
        let field = &self.unit.members(self.class).fields[position];
        let ty = self.unit.resolve_type(self.class, &field.ty);
        match (&ty, &field.stored, field.initialiser.clone()) {
            (Type::Boxed(_), Some(value), _) => Ok(Operand::constant(value.clone())),
            (Type::Boxed(_), None, Some(span)) => {
                let expr = Parser::new(self.unit.code).expression(span);
                Ok(self.evaluate(&expr).map_err(Stop::reason)?.convert(&ty))
            }
            _ => self.constant_variable(self.class, position),
        }
    }

    pub(super) fn enum_constant(&mut self, class: ClassId, ordinal: usize) -> Operand {
        let name = &self.unit.outline.classes[class].constants()[ordinal].name;
        if class != self.class {
            return self.constant_of_other_enum(self.unit.found(class), name);
        }
        let mut operand = constant(self.class_ref.clone(), name);
        if self.is_constructing() && ordinal >= self.instance.ordinal {
            operand.value = Err(Unknown::new("it refers to a constant that doesn't exist yet"));
        }
        operand
    }

    fn constant_of_other_enum(&mut self, other: FoundClass<'_>, name: &str) -> Operand {
        let mut operand = constant(other.class_ref(), name);
        // By the time that a method is called, both enums have all their constants.
        if self.mode == Mode::Querying {
            return operand;
        }

        let this = self.unit.found(self.class).key();
        let check = self.cycle_checks.entry(other.key());
        if let Err(reason) = check.or_insert_with(|| cycles::check_independent(other, this)) {
            operand.value = Err(reason.clone());
        }
        operand
    }
}

pub(super) fn constant(class: ClassRef, name: &str) -> Operand {
    let ty = StaticType::Of(Type::Class(class.clone().into()));
    let constant = ConstantRef { class, name: name.to_owned(), is_confirmed: true };
    Operand::new(ty, Ok(Value::Constant(constant.into())))
}

pub(super) fn not_constant(name: &str) -> Operand {
    Operand::unknown(Unknown::not_constant(name))
}
