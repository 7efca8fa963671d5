//! Lambdas and method references, which only the model of collections calls.

use std::mem;
use std::rc::Rc;
use std::sync::Arc;

use super::evaluator::{ConstantState, Evaluator, SourceFrame};
use super::operand::Operand;
use crate::java::exception::Exception;
use crate::java::heap::Object;
use crate::java::library::Host;
use crate::java::outcome::Outcome;
use crate::java::outcome::Stop::Unmodelled;
use crate::java::slot::Slot;
use crate::source::syntax::{Expr, Lambda};

/// What keeping a variable costs, so that the limit on steps also limits memory.
const STEPS_PER_VARIABLE: usize = 8;

/// A function, with all that was in scope where it was made.
pub(super) struct Closure {
    function: Function,
    frame: SourceFrame,
    instance: Rc<ConstantState>,
}

enum Function {
    Lambda(Arc<Lambda>),
    /// `value::name`
    Bound(Operand, String),
    /// `ThisEnum::name`
    OfEnum(String),
    /// `String::name` or the like, with the binary name of the class.
    OfLibrary(String, String),
    /// Such as `IllegalStateException::new`.
    Unfollowed,
}

impl Evaluator<'_> {
    pub(super) fn lambda(&mut self, lambda: &Arc<Lambda>) -> Outcome<Operand> {
        self.close_over(Function::Lambda(Arc::clone(lambda)))
    }

    pub(super) fn method_reference(&mut self, owner: &Expr, name: &str) -> Outcome<Operand> {
        let name = name.to_owned();
        let function = match owner {
            _ if name == "new" => Function::Unfollowed,
            Expr::Name(path) if self.is_this_enum(path) => Function::OfEnum(name),
            Expr::Name(path) if !self.is_variable(&path[0]) => match self.library_class(path) {
                Some(class) => Function::OfLibrary(class, name),
                None => Function::Unfollowed,
            },
            _ => match self.evaluate(owner)? {
                receiver if receiver.is_null() => return Err(Exception::NULL_POINTER.into()),
                receiver => Function::Bound(receiver, name),
            },
        };
        self.close_over(function)
    }

    fn close_over(&mut self, function: Function) -> Outcome<Operand> {
        self.spend(STEPS_PER_VARIABLE * (1 + self.frame.locals.len()))?;
        let frame = SourceFrame { result: None, ..self.frame.clone() };
        let code = self.state.closures.len();
        let closure = Closure { function, frame, instance: Rc::clone(&self.instance) };
        self.state.closures.push(closure.into());
        // What it captures can't escape through it, since no run goes on once it has escaped.
        Ok(Operand::held(self.allocate(Object::Lambda { code, captured: Vec::new() })))
    }

    pub(super) fn apply(&mut self, lambda: &Slot, arguments: &[Slot]) -> Outcome {
        let Some(&Object::Lambda { code, .. }) = self.state.heap.get(lambda) else {
            return Err(Unmodelled);
        };
        let closure = Rc::clone(&self.state.closures[code]);
        self.spend_on(closure.frame.locals.len())?;
        let mut operands = Vec::new();
        for argument in arguments {
            operands.push(Operand::held(argument.clone()));
        }

        let unknown_condition = self.frame.why_uncertain().cloned();
        let frame = SourceFrame { unknown_condition, ..closure.frame.clone() };
        let outer = mem::replace(&mut self.instance, Rc::clone(&closure.instance));
        let result = self.in_frame(frame, |inner| inner.run_function(&closure.function, operands));
        self.instance = outer;

        // javac narrows a constant to the type that the lambda must return, which is not tracked.
        let result = result?;
        if result.is_constant && result.as_integer().is_some() {
            return Err(Unmodelled);
        }
        self.check_known(&result)?;
        Ok(result.boxed())
    }

    fn run_function(&mut self, function: &Function, arguments: Vec<Operand>) -> Outcome<Operand> {
        match function {
            Function::Lambda(lambda) if lambda.parameters.len() == arguments.len() => {
                for (name, argument) in lambda.parameters.iter().zip(arguments) {
                    self.bind_local(name, None, argument);
                }
                self.run_body(&lambda.body)
            }
            Function::Bound(receiver, name) => self.call_on_value(receiver, name, arguments),
            Function::OfEnum(name) if self.has_static_method(name) => {
                // If there are both kinds, javac goes by types that are not tracked.
                let methods = &self.unit.members(self.class).methods;
                if methods.iter().any(|method| method.name == *name && !method.modifiers.is_static)
                {
                    return Err(Unmodelled);
                }
                self.call_declared(None, name, arguments)
            }
            Function::OfLibrary(class, name) if is_static_in_library(class, name) => {
                self.call_in_library(class, name, arguments)
            }
            Function::OfEnum(name) | Function::OfLibrary(_, name) => {
                let (receiver, rest) = arguments.split_first().ok_or(Unmodelled)?;
                self.call_on_value(receiver, name, rest.to_vec())
            }
            Function::Lambda(_) | Function::Unfollowed => Err(Unmodelled),
        }
    }
}

/// If this is wrong, the method is not found among the other kind, and so is not followed.
fn is_static_in_library(class: &str, name: &str) -> bool {
    name == "valueOf" || class == "java/util/Objects"
}
