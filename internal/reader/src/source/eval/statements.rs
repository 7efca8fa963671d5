//! Runs statements.

use std::mem;

use super::evaluator::{Evaluator, LocalVariable, Mode};
use super::operand::{Operand, StaticType};
use crate::java::exception::Exception;
use crate::java::outcome::{Outcome, Stop};
use crate::java::slot::Slot;
use crate::java::value::{Type, Unknown};
use crate::source::syntax::{Catch, Expr, Local, Loop, Statement};

/// How a statement ends, unless it throws.
pub(super) enum Flow {
    Next,
    Break,
    Continue,
    Return(Operand),
    Yield(Operand),
}

impl Evaluator<'_> {
    pub(super) fn run_block(&mut self, statements: &[Statement]) -> Outcome<Flow> {
        let outer_locals = self.frame.locals.len();
        let mut flow = Ok(Flow::Next);
        for statement in statements {
            flow = self.run(statement);
            if !matches!(flow, Ok(Flow::Next)) {
                break;
            }
        }
        self.frame.locals.truncate(outer_locals);
        flow
    }

    /// What a method or a lambda returns.
    pub(super) fn run_body(&mut self, body: &[Statement]) -> Outcome<Operand> {
        match self.run_block(body)? {
            Flow::Return(result) => Ok(result),
            _ => Ok(Operand::void()),
        }
    }

    fn run(&mut self, statement: &Statement) -> Outcome<Flow> {
        self.deeper(|evaluator| evaluator.run_statement(statement))?
    }

    fn run_statement(&mut self, statement: &Statement) -> Outcome<Flow> {
        let unknown_condition = self.frame.why_uncertain().cloned();
        match statement {
            Statement::Block(statements) => return self.run_block(statements),
            Statement::If(condition, branches) => return self.branch(condition, branches),
            Statement::Locals(locals) => {
                for local in locals {
                    self.declare(local)?;
                }
            }
            Statement::Expr(expr) => _ = self.evaluate(expr)?,
            Statement::Call(expr) => {
                let outcome = self.evaluate(expr);
                self.skip_if_unknown(outcome)?;
            }
            Statement::Delegation(arguments) => self.call(arguments)?,
            Statement::Throw(class) if !self.is_constructing() => {
                let class = class.as_ref().and_then(|path| self.library_class(path));
                let exception = class.and_then(|class| Exception::named(&class));
                return Err(exception.map_or_else(some_exception, Stop::from));
            }
            Statement::Throw(_) if unknown_condition.is_none() => {
                return Err(Unknown::new("its constructor throws").into());
            }
            // Had it thrown, the enum couldn't be used at all. So this branch is not taken.
            Statement::Throw(_) => {}
            Statement::Return(Some(expr)) => {
                let result = self.evaluate_for(expr, self.frame.result.clone().as_ref())?;
                return Ok(Flow::Return(result));
            }
            Statement::Return(None) if unknown_condition.is_none() => {
                return Ok(Flow::Return(Operand::void()));
            }
            Statement::Return(None) => self.frame.may_have_returned = unknown_condition,
            Statement::Break => return Ok(Flow::Break),
            Statement::Continue => return Ok(Flow::Continue),
            Statement::Yield(expr) => return self.evaluate(expr).map(Flow::Yield),
            Statement::Loop(repeated) => return self.run_loop(repeated),
            Statement::ForEach(variable, elements, body) => {
                return self.for_each(variable, elements, body);
            }
            Statement::Switch(switch) => return self.switch(switch),
            Statement::Try(body, catches) => return self.try_catch(body, catches),
            Statement::Unfollowed(span) => {
                let reason = Unknown::not_followed(&self.unit.code.quote(span));
                if !self.is_constructing() {
                    return Err(reason.into());
                }
                self.forget_what_changes(span, &reason)?;
                if span.clone().any(|position| self.unit.code.at(position) == "return") {
                    self.frame.may_have_returned = Some(reason);
                }
            }
        }
        Ok(Flow::Next)
    }

    fn branch(&mut self, condition: &Expr, branches: &[Statement; 2]) -> Outcome<Flow> {
        match self.evaluate(condition)?.truth() {
            Ok(true) => self.run(&branches[0]),
            Ok(false) => self.run(&branches[1]),
            Err(reason) if !self.is_constructing() => Err(reason.into()),
            Err(reason) => self.conditionally(reason, |evaluator| evaluator.run_block(branches)),
        }
    }

    pub(super) fn declare(&mut self, local: &Local) -> Outcome<()> {
        let declared = local.ty.as_ref().map(|ty| self.resolve(ty));
        // A variable is in scope in its own initialiser.
        let unassigned = Operand::unknown(Unknown::new("a variable is read before it is assigned"));
        self.bind_local(&local.name, declared.clone(), unassigned);
        let Some(value) = &local.value else { return Ok(()) };

        let outcome = match &declared {
            Some(ty) => self.evaluate_for(value, Some(ty)),
            None => self.evaluate_operand(value),
        };
        let operand =
            if local.has_assignment { Some(outcome?) } else { self.skip_if_unknown(outcome)? };
        let Some(mut operand) = operand else { return Ok(()) };
        operand.is_constant &= local.is_final;
        self.frame.locals.pop();
        self.bind_local(&local.name, declared, operand);
        Ok(self.check_known(&self.frame.locals[self.frame.locals.len() - 1].operand)?)
    }

    /// A query goes on past what it can't follow, such as logging, if that assigns no variable. It
    /// then knows only that there is no result, if it comes to a `throw` or to `null`.
    fn skip_if_unknown(&mut self, outcome: Outcome<Operand>) -> Outcome<Option<Operand>> {
        let reason = match outcome {
            Err(Stop::Failed(reason)) if self.mode == Mode::Querying => reason,
            outcome => return outcome.map(Some),
        };
        self.trace.may_throw.get_or_insert(reason);

        // It could have changed whatever the query has made.
        let made = self.state.heap.older..self.state.heap.objects.len();
        self.spend(made.len())?;
        for id in made {
            self.state.heap.escape(&Slot::Object(id));
        }
        Ok(None)
    }

    /// Without a declared type, the variable has that of its value.
    pub(super) fn bind_local(&mut self, name: &str, mut ty: Option<Type>, mut operand: Operand) {
        if let (None, StaticType::Of(inferred)) = (&ty, &operand.ty) {
            ty = Some(inferred.clone());
        }
        if let Some(ty) = &ty {
            operand = operand.convert(ty);
        }
        self.frame.locals.push(LocalVariable { name: name.to_owned(), ty, operand });
    }

    fn run_loop(&mut self, repeated: &Loop) -> Outcome<Flow> {
        let Loop { mut starts_with_body, ref condition, ref body, ref update } = *repeated;
        while mem::take(&mut starts_with_body) || self.evaluate(condition)?.truth()? {
            match self.run(body)? {
                Flow::Next | Flow::Continue => {}
                Flow::Break => break,
                other => return Ok(other),
            }
            for expr in update {
                self.evaluate(expr)?;
            }
        }
        Ok(Flow::Next)
    }

    fn for_each(&mut self, variable: &Local, elements: &Expr, body: &Statement) -> Outcome<Flow> {
        let elements = self.evaluate(elements)?;
        let ty = variable.ty.as_ref().map(|ty| self.resolve(ty));
        let cursor = self.iterator_of(&elements)?;
        for position in 0.. {
            let element = match &cursor {
                Some(cursor) => self.library().next(cursor)?.map(Operand::held),
                // The body may assign an element that is yet to come.
                None if position < self.length(&elements)? => {
                    Some(self.element(&elements, position)?)
                }
                None => None,
            };
            let Some(element) = element else { break };

            self.bind_local(&variable.name, ty.clone(), element);
            self.check_known(&self.frame.locals[self.frame.locals.len() - 1].operand)?;
            let flow = self.run(body)?;
            self.frame.locals.pop();
            match flow {
                Flow::Next | Flow::Continue => {}
                Flow::Break => break,
                other => return Ok(other),
            }
        }
        Ok(Flow::Next)
    }

    /// `None` for an array, which needs none.
    fn iterator_of(&mut self, elements: &Operand) -> Outcome<Option<Slot>> {
        let slot = elements.boxed();
        if self.state.heap.has_escaped(&slot) {
            return Err(Unknown::changeable_array().into());
        }
        if elements.object.is_none() || self.is_heap_array(&slot) {
            return Ok(None);
        }
        match self.library().iterator(&slot) {
            Err(Stop::Unmodelled) => Err(Unknown::not_followed("the order of a set").into()),
            outcome => outcome.map(Some),
        }
    }

    fn try_catch(&mut self, body: &[Statement], catches: &[Catch]) -> Outcome<Flow> {
        let skipped_before = self.trace.may_throw.take();
        let outcome = self.run_block(body);
        if let Some(reason) = mem::replace(&mut self.trace.may_throw, skipped_before) {
            return Err(reason.into());
        }
        let exception = match outcome {
            Err(Stop::Threw(Slot::Exception(exception))) => exception,
            Err(Stop::Threw(_)) => {
                return Err(
                    Unknown::new("it may catch an exception whose class is not known").into()
                );
            }
            outcome => return outcome,
        };

        for Catch { classes, variable, body } in catches {
            for path in classes {
                if self.library_class(path).is_some_and(|class| exception.is_instance_of(&class)) {
                    let caught = Operand::unknown(Unknown::not_followed("an exception"));
                    self.bind_local(variable, None, caught);
                    let flow = self.run_block(body)?;
                    self.frame.locals.pop();
                    return Ok(flow);
                }
            }
        }
        Err(exception.into())
    }
}

/// Throws an exception whose class is not known.
pub(super) fn some_exception() -> Stop {
    Stop::Threw(Slot::Unknown(Unknown::not_followed("an exception")))
}
