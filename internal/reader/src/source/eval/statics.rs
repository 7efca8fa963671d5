//! Runs the enum's static initialisers, and keeps the fields that nothing else could change.

use super::evaluator::{Evaluator, Mode, SourceFrame};
use super::object::{Kind, Object};
use super::operand::{Operand, StaticType};
use super::other_code::OtherCode;
use crate::java::outcome::{Outcome, Stop};
use crate::java::value::{Known, Type, Unknown, Value};
use crate::printable;
use crate::source::syntax::{Initialiser, Parser};
use crate::source::tokens::Span;

impl Evaluator<'_> {
    pub(super) fn initialise_statics(&mut self, other_code: &OtherCode<'_>) {
        let members = self.unit.members(self.class);
        let mut followed: Vec<Span> = members.static_code().collect();
        self.mode = Mode::Initialising;
        for (position, initialiser) in members.static_initialisers.iter().enumerate() {
            let frame = SourceFrame::new(self.class, false);
            let result = self.in_frame(frame, |evaluator| evaluator.run_initialiser(initialiser));
            let varies = self.trace.varies.take();

            // It may have done anything that its code, or any method's, could do.
            if let Some(reason) = result.err().map(Stop::reason).or(varies) {
                followed[position] = followed[position].start..followed[position].start;
                if let Some(field) = initialiser.field {
                    self.state.statics.insert(field, Operand::unknown(reason));
                }
                self.forget_statics(other_code, &followed);
            }
        }
        self.forget_statics(other_code, &followed);
    }

    fn run_initialiser(&mut self, Initialiser { field, code }: &Initialiser) -> Outcome<()> {
        let mut parser = Parser::of_methods(self.unit.code);
        let Some(field) = *field else {
            return self.run_block(&parser.statements(code.clone())).map(drop);
        };
        let ty = &self.program.field_types[field];
        let value = self.evaluate_for(&parser.expression(code.clone()), Some(ty))?;
        self.write_static(field, value)?;
        Ok(())
    }

    fn forget_statics(&mut self, other_code: &OtherCode<'_>, followed: &[Span]) {
        let fields = &self.unit.members(self.class).fields;
        let mut statics = std::mem::take(&mut self.state.statics);
        for (&position, operand) in &mut statics {
            let (is_assigned, is_exposed) = other_code.check_static(position, followed);
            if let (Some(Object::Container(container)), true) = (&operand.object, is_exposed) {
                container.is_exposed.set(true);
            }
            if is_assigned {
                *operand = Operand::unknown(other_code.reach.reason(&fields[position].name));
            }
            if self.spend(1 + self.unit.mentions(&fields[position].name).len()).is_err() {
                return;
            }
        }
        self.state.statics = statics;
    }

    pub(super) fn read_static(&self, field: usize) -> Operand {
        let operand = self.state.statics.get(&field).cloned().unwrap_or_else(|| {
            let name = printable(&self.unit.members(self.class).fields[field].name);
            Operand::unknown(Unknown::new(format!("`{name}` is set by code that is not followed")))
        });
        // Its type counts even in a branch that is not taken.
        Operand { ty: StaticType::Of(self.program.field_types[field].clone()), ..operand }
    }

    pub(super) fn write_static(&mut self, field: usize, operand: Operand) -> Known<Operand> {
        self.check_effect()?;
        let operand =
            Operand { is_constant: false, ..operand.convert(&self.program.field_types[field]) };
        self.check_known(&operand)?;
        // Nothing would tell of a change to it.
        if operand.is_array() {
            return Err(Unknown::changeable_array());
        }
        self.state.statics.insert(field, operand.clone());
        Ok(operand)
    }

    /// Fails unless the code at this point may change a static field or a container.
    pub(super) fn check_effect(&self) -> Known<()> {
        if self.mode == Mode::Initialising && self.frame.why_uncertain().is_none() {
            return Ok(());
        }
        Err(Unknown::new("it has a side effect"))
    }

    /// A new array of the initialiser's may get a second name, and so needs an identity.
    pub(super) fn with_identity(&self, array: Operand) -> Operand {
        match (&array.ty, &array.value) {
            (StaticType::Of(Type::Array(element)), Ok(Value::Array(values)))
                if self.mode == Mode::Initialising && !array.has_inner_arrays() =>
            {
                Operand::of(Kind::Array(Type::clone(element)), values.to_vec())
            }
            _ => array,
        }
    }
}
