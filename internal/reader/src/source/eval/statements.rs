//! Runs statements.

use super::evaluator::{Evaluator, LocalVariable};
use super::operand::{Operand, StaticType};
use crate::java::exception::Exception;
use crate::java::outcome::{Outcome, Stop};
use crate::java::slot::Slot;
use crate::java::value::{Type, Unknown, Value};
use crate::source::syntax::{Catch, Expr, Local, Loop, Statement, Switch};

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
            Statement::Delegation(arguments) => self.call(arguments)?,
            Statement::Throw(class) if !self.is_constructing() => {
                let class = class.as_ref().and_then(|path| self.jdk_class(path));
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

    fn declare(&mut self, local: &Local) -> Outcome<()> {
        let declared = local.ty.as_ref().map(|ty| self.resolve(ty));
        // A variable is in scope in its own initialiser.
        let unassigned = Operand::unknown(Unknown::new("a variable is read before it is assigned"));
        self.bind_local(&local.name, declared.clone(), unassigned);
        let Some(value) = &local.value else { return Ok(()) };

        let mut operand = self.evaluate_for(value, declared.as_ref())?;
        operand.is_constant &= local.is_final;
        self.frame.locals.pop();
        self.bind_local(&local.name, declared, operand);
        Ok(self.check_known(&self.frame.locals[self.frame.locals.len() - 1].operand)?)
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

    fn run_loop(&mut self, Loop { condition, body, update }: &Loop) -> Outcome<Flow> {
        while self.evaluate(condition)?.truth()? {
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
        let elements = self.evaluate(elements)?.sequence()?;
        let ty = variable.ty.as_ref().map(|ty| self.resolve(ty));
        // The body may assign an element that is yet to come.
        let mut index = 0;
        while let Some(element) = elements.element(index) {
            index += 1;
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

    pub(super) fn switch(&mut self, switch: &Switch) -> Outcome<Flow> {
        let selector = self.evaluate(&switch.selector)?;
        let mut start = switch.default;
        for (label, target) in &switch.labels {
            if self.matches_label(&selector, label)? {
                start = Some(*target);
                break;
            }
        }

        let Some(start) = start else { return Ok(Flow::Next) };
        let (skipped, rest) = switch.body.split_at(start);
        // A variable of an earlier case is still in scope.
        let outer_locals = self.frame.locals.len();
        self.spend_on(skipped.len())?;
        for statement in skipped {
            let Statement::Locals(locals) = statement else { continue };
            for Local { name, ty, .. } in locals {
                self.declare(&Local {
                    name: name.clone(),
                    ty: ty.clone(),
                    is_final: false,
                    value: None,
                })?;
            }
        }

        let flow = self.run_block(rest)?;
        self.frame.locals.truncate(outer_locals);
        Ok(if let Flow::Break = flow { Flow::Next } else { flow })
    }

    fn matches_label(&mut self, selector: &Operand, label: &Expr) -> Outcome<bool> {
        match (&selector.value, label) {
            (Ok(Value::Null), _) => Err(Unknown::new("it has a `switch` on `null`").into()),
            // Such a label is found among the enum's constants, whatever else is in scope.
            (Ok(Value::Constant(constant)), Expr::Name(path)) if path.len() == 1 => {
                selector.definite()?;
                self.spend(1)?;
                Ok(constant.name == path[0])
            }
            _ => {
                let mut label = self.evaluate(label)?;
                if let (Some(ty), false) = (selector.primitive(), label.value == Ok(Value::Null)) {
                    label = label.convert(&Type::Primitive(ty));
                }
                Ok(self.are_equal(selector, &label)?)
            }
        }
    }

    fn try_catch(&mut self, body: &[Statement], catches: &[Catch]) -> Outcome<Flow> {
        let exception = match self.run_block(body) {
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
                if self.jdk_class(path).is_some_and(|class| exception.is_instance_of(&class)) {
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
