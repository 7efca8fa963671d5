//! Runs constructors and their statements.

use std::ops::ControlFlow::{self, Break, Continue};

use super::evaluator::{Evaluator, Frame, Instance, Slot};
use super::operand::{Operand, StaticType};
use super::overloads::{self, Choice};
use crate::java::value::{Known, Type, Unknown, Value};
use crate::source::syntax::{Expr, Local, Statement};

impl Evaluator<'_> {
    pub(super) fn construct(&mut self, ordinal: usize) -> Known<Instance> {
        self.instance = Instance { ordinal, ..Instance::default() };
        self.call(&self.program.arguments[ordinal])?;
        Ok(std::mem::take(&mut self.instance))
    }

    fn call(&mut self, arguments: &[Expr]) -> Known<()> {
        let program = self.program;
        let arguments = arguments.iter().map(|argument| self.evaluate(argument));
        let arguments: Vec<Operand> = arguments.collect::<Known<_>>()?;
        self.spend_on(program.signatures.len().pow(2) * (1 + arguments.len()))?;
        let types: Vec<&StaticType> = arguments.iter().map(|argument| &argument.ty).collect();
        let choice = overloads::choose(&program.signatures, &types)?;
        let frame = self.bind(&choice, arguments)?;
        if self.active_constructors.contains(&choice.constructor) {
            return Err(Unknown::new("its constructors call each other in a cycle"));
        }

        self.active_constructors.push(choice.constructor);
        let body = &program.constructors[choice.constructor].body;
        let result = self.in_frame(frame, |evaluator| evaluator.run_constructor(body));
        self.active_constructors.pop();
        result
    }

    fn bind(&mut self, choice: &Choice, mut arguments: Vec<Operand>) -> Known<Frame> {
        let program = self.program;
        let types = &program.signatures[choice.constructor].parameters;
        if let (Some(Type::Array(element)), false) = (types.last(), choice.gathers == Some(false)) {
            let rest = arguments.split_off(types.len() - 1);
            let cause = rest.first().and_then(|only| only.value.clone().err());
            // If a port confirms it as a constant, it was no array.
            let is_named =
                matches!(rest.first(), Some(Operand { value: Ok(Value::Constant(_)), .. }));
            let mut gathered = self.gather(element, rest)?;
            if choice.gathers.is_none() && !is_named {
                self.has_escaped_array |= gathered.has_inner_arrays();
                gathered.value =
                    Err(cause
                        .unwrap_or(Unknown::new("its last argument may or may not be an array")));
            }
            arguments.push(gathered);
        }

        let mut frame = Frame::new(self.class, true);
        let numbers = &program.constructors[choice.constructor].parameters;
        for ((argument, ty), &number) in arguments.into_iter().zip(types).zip(numbers) {
            let mut operand = Operand { is_constant: false, ..argument.convert(ty) };
            operand.parameters.push(number);
            let is_first = !self.instance.arguments.contains_key(&number);
            let kept = self.instance.arguments.entry(number).or_insert_with(|| operand.clone());
            if !is_first && kept.value != operand.value {
                kept.value =
                    Err(Unknown::new("two constructors get different values under this name"));
            }
            frame.locals.push((
                program.parameters[number].0.clone(),
                Slot { ty: Some(ty.clone()), operand },
            ));
        }
        Ok(frame)
    }

    fn run_constructor(&mut self, body: &[Statement]) -> Known<()> {
        if !body.iter().any(|statement| matches!(statement, Statement::Delegation(_))) {
            let initialisers = &self.program.initialisers;
            _ = self.in_frame(Frame::new(self.class, true), |evaluator| {
                evaluator.run_block(initialisers)
            })?;
        }
        self.run_block(body).map(drop)
    }

    /// Breaks at a `return`.
    fn run_block(&mut self, statements: &[Statement]) -> Known<ControlFlow<()>> {
        let outer_locals = self.frame.locals.len();
        let mut flow = Continue(());
        for statement in statements {
            if flow.is_continue() {
                flow = self.run(statement)?;
            }
        }
        self.frame.locals.truncate(outer_locals);
        Ok(flow)
    }

    fn run(&mut self, statement: &Statement) -> Known<ControlFlow<()>> {
        self.deeper(|evaluator| evaluator.run_here(statement))?
    }

    fn run_here(&mut self, statement: &Statement) -> Known<ControlFlow<()>> {
        let unknown_condition =
            self.frame.unknown_condition.clone().or(self.frame.may_have_returned.clone());
        match statement {
            Statement::Block(statements) => return self.run_block(statements),
            Statement::If(condition, branches) => return self.branch(condition, branches),
            Statement::Locals(locals) => locals.iter().try_for_each(|local| self.declare(local))?,
            Statement::Expr(expr) => _ = self.evaluate(expr)?,
            Statement::Delegation(arguments) => self.call(arguments)?,
            Statement::Throw if unknown_condition.is_none() => {
                return Err(Unknown::new("its constructor throws"));
            }
            // If the class is initialised at all, this is not reached.
            Statement::Throw => {}
            Statement::Return if unknown_condition.is_none() => return Ok(Break(())),
            Statement::Return => self.frame.may_have_returned = unknown_condition,
            Statement::Unfollowed(span) => {
                let reason = Unknown::not_followed(&self.unit.code.quote(span));
                self.forget_what_changes(span, &reason)?;
                if span.clone().any(|position| self.unit.code.at(position) == "return") {
                    self.frame.may_have_returned = Some(reason);
                }
            }
        }
        Ok(Continue(()))
    }

    fn branch(&mut self, condition: &Expr, branches: &[Statement; 2]) -> Known<ControlFlow<()>> {
        match self.evaluate(condition)?.truth() {
            Ok(truth) => self.run(&branches[usize::from(!truth)]),
            Err(reason) => self.conditionally(reason, |evaluator| evaluator.run_block(branches)),
        }
    }

    fn declare(&mut self, local: &Local) -> Known<()> {
        let declared = local.ty.as_ref().map(|ty| self.resolve(ty));
        // A variable is in scope in its own initialiser.
        let unassigned = Operand::unknown(Unknown::new("a variable is read before it is assigned"));
        self.frame
            .locals
            .push((local.name.clone(), Slot { ty: declared.clone(), operand: unassigned.clone() }));
        let mut operand = match &local.value {
            Some(value) => self.evaluate_for(value, declared.as_ref())?,
            None => unassigned,
        };

        let ty = match (declared, &operand.ty) {
            (Some(ty), _) => Some(ty),
            (None, StaticType::Of(inferred)) => Some(inferred.clone()),
            (None, _) => None,
        };
        if let Some(ty) = &ty {
            operand = operand.convert(ty);
        }

        operand.is_constant &= local.is_final;
        if let Some((_, slot)) = self.frame.locals.last_mut() {
            *slot = Slot { ty, operand };
        }
        Ok(())
    }
}
