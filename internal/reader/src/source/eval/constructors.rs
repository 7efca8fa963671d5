//! Runs constructors and their statements.

use std::ops::ControlFlow::{self, Break, Continue};

use super::evaluator::{ConstantState, Evaluator, LocalVariable, SourceFrame};
use super::operand::{Operand, StaticType};
use super::overloads::{self, Choice};
use crate::java::value::{Known, Type, Unknown, Value};
use crate::source::syntax::{Expr, Local, Statement};

impl Evaluator<'_> {
    pub(super) fn construct(&mut self, ordinal: usize) -> Known<ConstantState> {
        self.instance = ConstantState { ordinal, ..ConstantState::default() };
        self.call(&self.program.arguments[ordinal])?;
        Ok(std::mem::take(&mut self.instance))
    }

    /// Runs the constructor that takes these arguments.
    fn call(&mut self, arguments: &[Expr]) -> Known<()> {
        let program = self.program;
        let arguments = arguments.iter().map(|argument| self.evaluate(argument));
        let arguments: Vec<Operand> = arguments.collect::<Known<_>>()?;

        // Choosing compares every overload with every other.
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

    /// The frame in which the chosen constructor runs, with its parameters as locals.
    fn bind(&mut self, choice: &Choice, mut arguments: Vec<Operand>) -> Known<SourceFrame> {
        let program = self.program;
        let types = &program.signatures[choice.constructor].parameters;
        if let Some(Type::Array(element)) = types.last() {
            if choice.gathers != Some(false) {
                let rest = arguments.split_off(types.len() - 1);
                arguments.push(self.variadic_argument(element, rest, choice.gathers.is_some())?);
            }
        }

        let mut frame = SourceFrame::new(self.class, true);
        let numbers = &program.constructors[choice.constructor].parameters;
        for ((argument, ty), &number) in arguments.into_iter().zip(types).zip(numbers) {
            let mut operand = Operand { is_constant: false, ..argument.convert(ty) };
            operand.parameters.push(number);

            // With `this(...)`, a parameter of one name can be passed more than once.
            if let Some(earlier) = self.instance.arguments.get_mut(&number) {
                if earlier.value != operand.value {
                    earlier.value =
                        Err(Unknown::new("two constructors get different values under this name"));
                }
            } else {
                self.instance.arguments.insert(number, operand.clone());
            }

            let (name, _) = &program.parameters[number];
            frame.locals.push(LocalVariable { name: name.clone(), ty: Some(ty.clone()), operand });
        }
        Ok(frame)
    }

    /// Gathers the last arguments into an array. Unless `is_sure`, Java may pass one of them as the
    /// array.
    fn variadic_argument(
        &mut self,
        element: &Type,
        arguments: Vec<Operand>,
        is_sure: bool,
    ) -> Known<Operand> {
        let first = arguments.first().map(|first| first.value.clone());
        let mut array = self.gather(element, arguments)?;

        // A name in another file is only ever used once it is confirmed as a constant, which is no
        // array.
        if !is_sure && !matches!(first, Some(Ok(Value::Constant(_)))) {
            self.has_escaped_array |= array.has_inner_arrays();
            array.value = match first {
                Some(Err(reason)) => Err(reason),
                _ => Err(Unknown::new("its last argument may or may not be an array")),
            };
        }
        Ok(array)
    }

    fn run_constructor(&mut self, body: &[Statement]) -> Known<()> {
        // The initialisers run once, before the constructor that doesn't call another.
        if !body.iter().any(|statement| matches!(statement, Statement::Delegation(_))) {
            let initialisers = &self.program.initialisers;
            _ = self.in_frame(SourceFrame::new(self.class, true), |evaluator| {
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
            flow = self.run(statement)?;
            if flow.is_break() {
                break;
            }
        }
        self.frame.locals.truncate(outer_locals);
        Ok(flow)
    }

    fn run(&mut self, statement: &Statement) -> Known<ControlFlow<()>> {
        self.deeper(|evaluator| evaluator.run_statement(statement))?
    }

    fn run_statement(&mut self, statement: &Statement) -> Known<ControlFlow<()>> {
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
            Statement::Throw if unknown_condition.is_none() => {
                return Err(Unknown::new("its constructor throws"));
            }
            // Had it thrown, the enum couldn't be used at all. So this branch is not taken.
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
            Ok(true) => self.run(&branches[0]),
            Ok(false) => self.run(&branches[1]),
            Err(reason) => self.conditionally(reason, |evaluator| evaluator.run_block(branches)),
        }
    }

    fn declare(&mut self, local: &Local) -> Known<()> {
        let declared = local.ty.as_ref().map(|ty| self.resolve(ty));
        // A variable is in scope in its own initialiser.
        let unassigned = Operand::unknown(Unknown::new("a variable is read before it is assigned"));
        self.frame.locals.push(LocalVariable {
            name: local.name.clone(),
            ty: declared.clone(),
            operand: unassigned.clone(),
        });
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
        if let Some(variable) = self.frame.locals.last_mut() {
            variable.ty = ty;
            variable.operand = operand;
        }
        Ok(())
    }
}
