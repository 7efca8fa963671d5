//! Runs the enum's static initialisers, and keeps the fields that nothing else could change.

use std::mem;

use super::evaluator::{CallTrace, Evaluator, Mode, SourceFrame};
use super::operand::{Operand, StaticType};
use super::other_code::OtherCode;
use crate::java::heap::Object;
use crate::java::outcome::{Outcome, Stop};
use crate::java::value::{Known, Type, Unknown};
use crate::printable;
use crate::source::scan::is_identifier;
use crate::source::syntax::{Expr, Initialiser, Parser};
use crate::source::tokens::Span;

impl Evaluator<'_> {
    pub(super) fn initialise_statics(&mut self, other_code: &OtherCode<'_>) {
        let members = self.unit.members(self.class);
        let mut followed: Vec<Span> = members.static_code().collect();
        self.mode = Mode::Initialising;
        self.set_defaults();
        // An interface may be initialised first, and so is an enum that a constructor has used.
        let has_used_other_class = mem::take(&mut self.trace.has_used_other_class);
        let has_interface = !members.header.supertypes.is_empty();
        if self.state.has_run_other_code || has_used_other_class || has_interface {
            self.forget_statics(other_code, &followed);
        }

        let shared = other_code.shared_with_nested_enums();
        for (position, initialiser) in members.static_initialisers.iter().enumerate() {
            let frame = SourceFrame::new(self.class, false);
            let outcome = self.in_frame(frame, |evaluator| evaluator.run_initialiser(initialiser));
            let CallTrace { varies, has_used_other_class, .. } = mem::take(&mut self.trace);
            let mut failure = outcome.err().map(Stop::reason).or(varies);
            let mut tokens = initialiser.code.clone().map(|at| self.unit.code.at(at));
            if has_used_other_class && tokens.any(|token| shared.contains(token)) {
                failure.get_or_insert_with(|| Unknown::not_followed("a nested enum's initialiser"));
            }
            if failure.is_none() && !has_used_other_class {
                continue;
            }
            self.state.has_run_other_code |= other_code.may_call(initialiser.code.clone());

            // It may have done anything that its code, or any method's, could do.
            if let Some(reason) = failure {
                followed[position].end = followed[position].start;
                if let Some(field) = initialiser.field {
                    self.state.statics.insert(field, Operand::unknown(reason.clone()));
                }
                self.state.last_failure = Some((initialiser.code.clone(), reason));
                self.forget_statics(other_code, &followed);
            } else if !shared.is_empty() {
                self.forget_statics(other_code, &followed);
            }
        }
        self.forget_statics(other_code, &followed);
    }

    /// A field that is read before it is assigned has its default value.
    fn set_defaults(&mut self) {
        for (position, field) in self.unit.members(self.class).fields.iter().enumerate() {
            let ty = &self.program.field_types[position];
            // javac may have folded a value into it that is out of sight here.
            let may_be_constant = field.modifiers.is_final
                && matches!(ty, Type::Primitive(_) | Type::String)
                && field.initialiser.clone().is_some_and(|code| !self.has_call(code));
            if field.modifiers.is_static && !may_be_constant {
                let default = Operand::new(StaticType::Of(ty.clone()), Ok(ty.default_value()));
                self.state.statics.insert(position, default);
            }
        }
    }

    fn has_call(&self, mut span: Span) -> bool {
        let code = self.unit.code;
        span.any(|position| code.at(position) == "(" && is_identifier(code.before(position)))
    }

    fn run_initialiser(&mut self, Initialiser { field, code }: &Initialiser) -> Outcome<()> {
        let mut parser = Parser::of_methods(self.unit.code);
        let outcome = match *field {
            Some(field) => self.initialise_field(field, &parser.expression(code.clone())),
            None => self.run_block(&parser.statements(code.clone())).map(drop),
        };
        if mem::take(&mut self.state.heap.has_escaped_lambda) {
            outcome?;
            return Err(Unknown::not_followed("a function that is kept for later").into());
        }
        outcome
    }

    fn initialise_field(&mut self, field: usize, value: &Expr) -> Outcome<()> {
        let value = self.evaluate_for(value, Some(&self.program.field_types[field]))?;
        self.write_static(field, value)?;
        Ok(())
    }

    /// Makes unknown what any code but these initialisers could change.
    fn forget_statics(&mut self, other_code: &OtherCode<'_>, initialisers: &[Span]) {
        for copy in mem::take(&mut self.state.lent_arrays) {
            self.state.heap.escape(&copy);
        }
        if self.try_forget_statics(other_code, initialisers).is_err() {
            self.state.statics.clear();
        }
    }

    fn try_forget_statics(
        &mut self,
        other_code: &OtherCode<'_>,
        initialisers: &[Span],
    ) -> Known<()> {
        let helpers = other_code.helpers_of(initialisers, &mut |steps| self.spend(steps))?;
        for (position, field) in self.unit.members(self.class).fields.iter().enumerate() {
            self.spend(1 + self.unit.mentions(&field.name).len())?;
            let Some(operand) = self.state.statics.get(&position) else { continue };
            let slot = operand.boxed();
            let is_known = operand.value.is_ok() || operand.object.is_some();
            if let Some(Object::Array(_, elements)) = self.state.heap.viewed(&slot) {
                self.spend_on(elements.len())?;
            }

            let is_nested = self.state.heap.has_mutable_parts(&slot);
            let facts = other_code.static_facts(position, [initialisers, &helpers], is_nested);
            if other_code.reach.may_change_contents(&facts) {
                self.state.heap.escape(&slot);
            }

            let reason = match self.why_skipped(position) {
                _ if !is_known => continue,
                Some(reason) if self.state.heap.has_escaped(&slot) => reason,
                reason if other_code.reach.may_assign(&facts) => {
                    reason.unwrap_or_else(|| other_code.reach.reason(&field.name))
                }
                _ => continue,
            };
            self.state.statics.insert(position, Operand::unknown(reason));
        }
        Ok(())
    }

    /// Why the latest initialiser that was not followed was not, if it names this field.
    fn why_skipped(&self, field: usize) -> Option<Unknown> {
        let (code, reason) = self.state.last_failure.as_ref()?;
        let mentions = self.unit.mentions(&self.unit.members(self.class).fields[field].name);
        if mentions.iter().any(|mention| code.contains(mention)) {
            Some(reason.clone())
        } else {
            None
        }
    }

    pub(super) fn read_static(&self, field: usize) -> Operand {
        let operand = self.state.statics.get(&field).cloned().unwrap_or_else(|| {
            let name = printable(&self.unit.members(self.class).fields[field].name);
            Operand::unknown(Unknown::new(format!("`{name}` is set by code that is not followed")))
        });
        // Its type counts even in a branch that is not taken.
        Operand { ty: StaticType::Of(self.program.field_types[field].clone()), ..operand }
    }

    /// Returns what was stored.
    pub(super) fn write_static(&mut self, field: usize, operand: Operand) -> Known<Operand> {
        if self.mode != Mode::Initialising || self.frame.why_uncertain().is_some() {
            return Err(Unknown::side_effect());
        }
        let operand = self.storable(&operand.convert(&self.program.field_types[field]))?;
        self.state.statics.insert(field, operand.clone());
        Ok(operand)
    }
}
