//! Runs a compiled finder, for the proof that it is a table.

use std::collections::BTreeSet;

use super::file::class::MethodInfo;
use super::file::instruction::Dispatch;
use super::machine::{MAIN_ENUM, Machine};
use crate::java::description::Property;
use crate::java::heap::Object;
use crate::java::key::{Integers, Symbol, Texts};
use crate::java::proof::{FoundOrdinal, Runner, no_constant};
use crate::java::slot::Slot;
use crate::java::value::{Known, Type, Value};

pub(super) struct CompiledFinder<'m, 'a> {
    pub machine: &'m mut Machine<'a>,
    pub finder: &'m MethodInfo,
    /// The object that it is called on, unless it is static.
    pub receiver: Option<&'m Slot>,
    pub reads: BTreeSet<Property>,
}

impl Runner for CompiledFinder<'_, '_> {
    fn run(&mut self, key: Option<Value>) -> Known<FoundOrdinal> {
        let key = match (key, &self.finder.member.parameters[0]) {
            (Some(key), declared) => Slot::of(Ok(key), declared),
            (None, Type::String) => Slot::Key(Symbol::Text(None)),
            (None, &Type::Boxed(ty)) => Slot::Key(Symbol::Boxed(0, ty)),
            (None, _) => Slot::Key(Symbol::Integer(0)),
        };
        let member = &self.finder.member;
        let dispatch = if self.receiver.is_some() { Dispatch::Virtual } else { Dispatch::Static };
        let mut slots = Vec::from_iter(self.receiver.cloned());
        slots.extend([key, Slot::FILLER].into_iter().take(member.parameters_width()));

        let (found, query) = self.machine.ask(
            |machine| {
                machine.texts.hash_cases = None;
                machine.invoke(dispatch, member, slots.clone())
            },
            |machine, slot| ordinal_in(machine, slot),
        );
        self.reads.extend(query.reads);

        let found = found?.flatten();
        query.varies.map_or(Ok(found), Err)
    }

    fn integers(&mut self) -> &mut Integers {
        &mut self.machine.integers
    }

    fn texts(&mut self) -> &mut Texts {
        &mut self.machine.texts
    }

    fn steps_left(&self) -> usize {
        self.machine.steps_left
    }
}

fn ordinal_in(machine: &Machine<'_>, slot: &Slot) -> Known<FoundOrdinal> {
    match machine.heap.get(slot) {
        Some(Object::Optional(content)) => ordinal_in(machine, content),
        Some(Object::Instance(instance)) if machine.classes[instance.class].owner == MAIN_ENUM => {
            let identity = instance.identity.as_ref().ok_or_else(no_constant)?;
            Ok(Some(identity.ordinal as usize))
        }
        _ if slot.is_null()? => Ok(None),
        _ => Err(no_constant()),
    }
}
