//! Proves a finder to be a table.
//!
//! It is run on a [key that stands for many](super::machine::key), and then again for the keys that
//! a comparison told from the rest, until every key has been covered by some run.

use std::collections::BTreeSet;

use super::file::class::MethodInfo;
use super::file::instruction::Dispatch;
use super::machine::heap::Object;
use super::machine::key::{Integers, Noted, Symbol, Texts};
use super::machine::query::too_slow;
use super::machine::slot::Slot;
use super::machine::{MAIN_ENUM, Machine};
use crate::java::description::Property;
use crate::java::table::{FinderKey, FinderTable, KeyType};
use crate::java::value::{Known, Primitive, Type, Unknown, Value};

/// A longer range of integers that finds one constant is no part of a table.
const MAX_RANGE: i128 = 16;
/// A table needs a run for each key and each gap, and a key that wraps around needs millions.
const RUNS_PER_CONSTANT: usize = 16;
const SPARE_RUNS: usize = 1024;
/// A map or a `switch` takes fewer steps than this for each key that it has, and a loop takes more.
const LOOP_STEPS_PER_KEY: usize = 8;

/// An ordinal, or `None` for no constant.
type FoundOrdinal = Option<usize>;

pub(super) struct Proof<'m, 'a> {
    machine: &'m mut Machine<'a>,
    finder: &'m MethodInfo,
    /// The object that it is called on, unless it is static.
    receiver: Option<&'m Slot>,
    runs_left: usize,
    pub reads: BTreeSet<Property>,
}

impl<'m, 'a> Proof<'m, 'a> {
    pub(super) fn new(
        machine: &'m mut Machine<'a>,
        finder: &'m MethodInfo,
        receiver: Option<&'m Slot>,
        constants: usize,
    ) -> Self {
        let runs_left = SPARE_RUNS + RUNS_PER_CONSTANT * constants;
        Self { machine, finder, receiver, runs_left, reads: BTreeSet::new() }
    }

    pub(super) fn table(&mut self, key_type: KeyType) -> Known<FinderTable> {
        match key_type {
            KeyType::Integer(ty) => self.integer_table(ty),
            KeyType::Text => self.text_table(),
        }
    }

    fn run(&mut self, key: Slot) -> Known<FoundOrdinal> {
        self.runs_left = self.runs_left.checked_sub(1).ok_or_else(no_table)?;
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

        // A throw counts as finding nothing.
        let found = found?.flatten();
        query.varies.map_or(Ok(found), Err)
    }

    /// Gives up early if running each of the keys would exceed the limit of steps.
    fn check_pace(&self, steps_before: usize, keys: usize) -> Known<()> {
        let spent = steps_before - self.machine.steps_left;
        let has_looped = spent > LOOP_STEPS_PER_KEY * keys;
        // A loop takes about half as long for each key as it took to find nothing.
        if has_looped && spent.saturating_mul(keys) / 2 > self.machine.steps_left {
            return Err(too_slow());
        }
        Ok(())
    }

    fn integer_table(&mut self, ty: Primitive) -> Known<FinderTable> {
        let declared = &self.finder.member.parameters[0];
        let symbol = match declared {
            Type::Boxed(_) => Symbol::Boxed(0, ty),
            _ => Symbol::Integer(0),
        };

        let mut pending = vec![i128::from(*ty.range().start())..=i128::from(*ty.range().end())];
        let mut pairs = Vec::new();
        let mut of_wide_ranges = BTreeSet::new();
        while let Some(range) = pending.pop() {
            let least = *range.start();
            let greatest = *range.end();
            if least == greatest {
                let key = FinderKey::Integer(least as i64);
                let slot = Slot::of(Ok(KeyType::Integer(ty).value(&key)), declared);
                pairs.push((key, self.run(slot)?));
                continue;
            }

            self.machine.integers = Integers::new(range);
            let steps_before = self.machine.steps_left;
            let found = self.run(Slot::Key(symbol))?;
            let covered = std::mem::take(&mut self.machine.integers);
            let excluded = covered.excluded.range(covered.least..);
            self.check_pace(steps_before, excluded.clone().count())?;

            // The run stood for the top of the range, without the keys that it compared with.
            if least < covered.least {
                pending.push(least..=covered.least - 1);
            }
            pending.extend(excluded.clone().map(|&key| key..=key));
            if greatest - covered.least - excluded.count() as i128 >= MAX_RANGE {
                of_wide_ranges.insert(found);
            } else {
                let keys = (covered.least..=greatest).filter(|key| !covered.excluded.contains(key));
                pairs.extend(keys.map(|key| (FinderKey::Integer(key as i64), found)));
            }
        }

        // What the wide ranges find is the table's default, so they must all find the same.
        if of_wide_ranges.len() > 1 {
            return Err(no_table());
        }
        Ok(FinderTable::new(pairs, of_wide_ranges.pop_first().flatten(), false))
    }

    fn text_table(&mut self) -> Known<FinderTable> {
        self.machine.texts = Texts::default();
        let steps_before = self.machine.steps_left;
        let otherwise = self.run_on_texts(None)?;
        if self.machine.texts.hash_cases.is_none() {
            self.check_pace(steps_before, self.machine.texts.pending.len())?;
        }

        let mut exact = Vec::new();
        let mut in_any_case = Vec::new();
        while let Some(noted) = self.machine.texts.pending.pop() {
            match noted {
                Noted::Exactly(text) => {
                    let found = self.run(Slot::Value(Value::text(&text)))?;
                    exact.push((FinderKey::Text(text), found));
                }
                Noted::InAnyCase(text) => {
                    let found = self.run_on_texts(Some(text.clone()))?;
                    in_any_case.push((FinderKey::Text(text), found));
                }
            }
        }

        if in_any_case.iter().all(|(_, found)| *found == otherwise) {
            return Ok(FinderTable::new(exact, otherwise, false));
        }
        // The finder's first spelling of a key is the one to keep.
        in_any_case.reverse();
        in_any_case.extend(exact.iter().filter(|(key, _)| !key.has_letters()).cloned());
        let table = FinderTable::new(in_any_case, otherwise, true);
        if exact.iter().all(|(key, found)| table.get(key) == *found) {
            Ok(table)
        } else {
            Err(Unknown::new("it ignores the case of some keys, and not of others"))
        }
    }

    /// The outcome for the other spellings of a text, or for all other texts, whatever their hash.
    fn run_on_texts(&mut self, spellings_of: Option<String>) -> Known<FoundOrdinal> {
        let key = Slot::Key(Symbol::Text(None));
        self.machine.texts.spellings_of = spellings_of;
        self.machine.texts.hash_case = usize::MAX;
        let found = self.run(key.clone())?;
        for case in 0..self.machine.texts.hash_cases.unwrap_or(0) {
            self.machine.texts.hash_case = case;
            if self.run(key.clone())? != found {
                return Err(no_table());
            }
        }
        Ok(found)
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

fn no_constant() -> Unknown {
    Unknown::new("it finds something that is not one of the constants")
}

fn no_table() -> Unknown {
    Unknown::new("its result is not the same for every unknown key")
}
