//! Runs constructors.

use std::rc::Rc;

use super::evaluator::{ConstantState, Evaluator, LocalVariable, SourceFrame};
use super::operand::{Operand, StaticType};
use super::overloads::{self, Choice};
use crate::java::outcome::{Outcome, Stop};
use crate::java::value::{Known, Type, Unknown, Value};
use crate::source::syntax::{Expr, Statement};

impl Evaluator<'_> {
    pub(super) fn construct(&mut self, ordinal: usize) -> Known<Rc<ConstantState>> {
        self.instance = Rc::new(ConstantState { ordinal, ..ConstantState::default() });
        self.call(&self.program.arguments[ordinal]).map_err(Stop::reason)?;
        Ok(std::mem::take(&mut self.instance))
    }

    /// Runs the constructor that takes these arguments.
    pub(super) fn call(&mut self, arguments: &[Expr]) -> Outcome<()> {
        let program = self.program;
        let arguments = self.evaluate_all(arguments)?;

        // Choosing compares every overload with every other.
        self.spend_on(program.signatures.len().pow(2) * (1 + arguments.len()))?;
        let types: Vec<&StaticType> = arguments.iter().map(|argument| &argument.ty).collect();
        let choice = overloads::choose(&program.signatures, &types)?;
        let frame = self.bind(&choice, arguments)?;
        if self.construction.active_constructors.contains(&choice.overload) {
            return Err(Unknown::new("its constructors call each other in a cycle").into());
        }

        self.construction.active_constructors.push(choice.overload);
        let body = &program.constructors[choice.overload].body;
        let result = self.in_frame(frame, |evaluator| evaluator.run_constructor(body));
        self.construction.active_constructors.pop();
        result
    }

    /// The frame in which the chosen constructor runs, with its parameters as locals.
    fn bind(&mut self, choice: &Choice, mut arguments: Vec<Operand>) -> Outcome<SourceFrame> {
        let program = self.program;
        let types = &program.signatures[choice.overload].parameters;
        if let Some(Type::Array(element)) = types.last() {
            if choice.gathers != Some(false) {
                let rest = arguments.split_off(types.len() - 1);
                arguments.push(self.variadic_argument(element, rest, choice.gathers.is_some())?);
            }
        }

        let mut frame = SourceFrame::new(self.class, true);
        let numbers = &program.constructors[choice.overload].parameters;
        for ((argument, ty), &number) in arguments.into_iter().zip(types).zip(numbers) {
            let mut operand = Operand { is_constant: false, ..argument.convert(ty) };
            operand.parameters.push(number);

            // With `this(...)`, a parameter of one name can be passed more than once.
            let passed = &mut Rc::make_mut(&mut self.instance).arguments;
            if let Some(earlier) = passed.get_mut(&number) {
                if earlier.value != operand.value {
                    earlier.value =
                        Err(Unknown::new("two constructors get different values under this name"));
                }
            } else {
                passed.insert(number, operand.clone());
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
    ) -> Outcome<Operand> {
        let first = arguments.first().map(|first| first.value.clone());
        let mut array = self.gather(element, arguments)?;

        // A name in another file is only ever used once it is confirmed as a constant, which is no
        // array.
        if !is_sure && !matches!(first, Some(Ok(Value::Constant(_)))) {
            self.construction.has_escaped_array |= array.has_inner_arrays();
            array.value = match first {
                Some(Err(reason)) => Err(reason),
                _ => Err(Unknown::new("its last argument may or may not be an array")),
            };
        }
        Ok(array)
    }

    fn run_constructor(&mut self, body: &[Statement]) -> Outcome<()> {
        // The initialisers run once, before the constructor that doesn't call another.
        if !body.iter().any(|statement| matches!(statement, Statement::Delegation(_))) {
            let initialisers = &self.program.initialisers;
            _ = self.in_frame(SourceFrame::new(self.class, true), |evaluator| {
                evaluator.run_block(initialisers)
            })?;
        }
        self.run_block(body).map(drop)
    }
}
