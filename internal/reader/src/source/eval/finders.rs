//! Runs a finder's source, for the proof that it is a table.

use std::collections::BTreeSet;

use super::evaluator::{Evaluator, MAX_STEPS};
use super::operand::{Operand, StaticType};
use crate::java::description::Property;
use crate::java::heap::Object;
use crate::java::key::{Integers, Symbol, Texts};
use crate::java::proof::{FoundOrdinal, Runner, no_constant};
use crate::java::value::{Known, Type, Value};
use crate::source::syntax::MethodDeclaration;

pub(super) struct SourceFinder<'e, 'a> {
    pub evaluator: &'e mut Evaluator<'a>,
    pub method: &'a MethodDeclaration,
    pub key: &'e Type,
    pub reads: BTreeSet<Property>,
}

impl Runner for SourceFinder<'_, '_> {
    fn run(&mut self, key: Option<Value>) -> Known<FoundOrdinal> {
        let key = match (key, self.key.clone()) {
            (Some(value), ty) => Operand::new(StaticType::Of(ty), Ok(value)),
            (None, Type::String) => Operand::key(Type::String, Symbol::Text(None)),
            (None, ty) => Operand::key(ty, Symbol::Integer(0)),
        };
        let find = |evaluator: &mut Evaluator<'_>| {
            let found = evaluator.call_static(self.method, vec![key.clone()])?;
            match evaluator.state.heap.get(&found.boxed()) {
                Some(Object::Optional(content)) => Ok(Operand::held(content.clone()).value?),
                _ => Ok(found.value?),
            }
        };
        let (found, varies) = self.evaluator.ask(&mut self.reads, &find);
        if let Some(reason) = varies {
            return Err(reason);
        }

        match found? {
            None | Some(Value::Null) => Ok(None),
            Some(value) => match self.evaluator.ordinal_of(&value) {
                Some(ordinal) => Ok(Some(ordinal)),
                None => Err(value.unconfirmed().unwrap_or_else(no_constant)),
            },
        }
    }

    fn integers(&mut self) -> &mut Integers {
        &mut self.evaluator.integers
    }

    fn texts(&mut self) -> &mut Texts {
        &mut self.evaluator.texts
    }

    fn steps_left(&self) -> usize {
        MAX_STEPS.saturating_sub(self.evaluator.steps)
    }
}
