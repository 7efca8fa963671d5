//! Proves a finder to be a table.
//!
//! It is run on a [key that stands for many](super::key), and then again for the keys that
//! a comparison told from the rest, until every key has been covered by some run.

use std::collections::BTreeSet;

use super::key::{Integers, Noted, Texts};
use super::table::{FinderKey, FinderTable, KeyType};
use super::value::{Known, Primitive, Unknown, Value};

/// A longer range of integers that finds one constant is no part of a table.
const MAX_RANGE: i128 = 16;
/// A table needs a run for each key and each gap, and a key that wraps around needs millions.
const RUNS_PER_CONSTANT: usize = 16;
const SPARE_RUNS: usize = 1024;
/// A map or a `switch` takes fewer steps than this for each key that it has, and a loop takes more.
const LOOP_STEPS_PER_KEY: usize = 8;

/// An ordinal, or `None` for no constant.
pub(crate) type FoundOrdinal = Option<usize>;

/// A finder, and an evaluator that can follow it.
pub(crate) trait Runner {
    /// Without a key, the run stands for all of [`integers`](Self::integers) or of
    /// [`texts`](Self::texts), and narrows those. A throw counts as finding nothing.
    fn run(&mut self, key: Option<Value>) -> Known<FoundOrdinal>;
    fn integers(&mut self) -> &mut Integers;
    fn texts(&mut self) -> &mut Texts;
    fn steps_left(&self) -> usize;
}

pub(crate) fn table(
    runner: &mut dyn Runner,
    key_type: KeyType,
    constants: usize,
) -> Known<FinderTable> {
    let mut proof = Proof { runner, runs_left: SPARE_RUNS + RUNS_PER_CONSTANT * constants };
    match key_type {
        KeyType::Integer(ty) => proof.integer_table(ty),
        KeyType::Text => proof.text_table(),
    }
}

struct Proof<'a> {
    runner: &'a mut dyn Runner,
    runs_left: usize,
}

impl Proof<'_> {
    fn run(&mut self, key: Option<Value>) -> Known<FoundOrdinal> {
        self.runs_left = self.runs_left.checked_sub(1).ok_or_else(no_table)?;
        self.runner.run(key)
    }

    /// Gives up early if running each of the keys would exceed the limit of steps.
    fn check_pace(&self, steps_before: usize, keys: usize) -> Known<()> {
        let spent = steps_before - self.runner.steps_left();
        let has_looped = spent > LOOP_STEPS_PER_KEY * keys;
        // A loop takes about half as long for each key as it took to find nothing.
        if has_looped && spent.saturating_mul(keys) / 2 > self.runner.steps_left() {
            return Err(Unknown::too_slow());
        }
        Ok(())
    }

    fn integer_table(&mut self, ty: Primitive) -> Known<FinderTable> {
        let mut pending = vec![i128::from(*ty.range().start())..=i128::from(*ty.range().end())];
        let mut pairs = Vec::new();
        let mut of_wide_ranges = BTreeSet::new();
        while let Some(range) = pending.pop() {
            let least = *range.start();
            let greatest = *range.end();
            if least == greatest {
                let key = FinderKey::Integer(least as i64);
                let found = self.run(Some(KeyType::Integer(ty).value(&key)))?;
                pairs.push((key, found));
                continue;
            }

            *self.runner.integers() = Integers::new(range);
            let steps_before = self.runner.steps_left();
            let found = self.run(None)?;
            let covered = std::mem::take(self.runner.integers());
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
        *self.runner.texts() = Texts::default();
        let steps_before = self.runner.steps_left();
        let otherwise = self.run_on_texts(None)?;
        if self.runner.texts().hash_cases.is_none() {
            let keys = self.runner.texts().pending.len();
            self.check_pace(steps_before, keys)?;
        }

        let mut exact = Vec::new();
        let mut in_any_case = Vec::new();
        while let Some(noted) = self.runner.texts().pending.pop() {
            match noted {
                Noted::Exactly(text) => {
                    let found = self.run(Some(Value::text(&text)))?;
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
        self.runner.texts().spellings_of = spellings_of;
        self.runner.texts().hash_case = usize::MAX;
        let found = self.run(None)?;
        for case in 0..self.runner.texts().hash_cases.unwrap_or(0) {
            self.runner.texts().hash_case = case;
            if self.run(None)? != found {
                return Err(no_table());
            }
        }
        Ok(found)
    }
}

pub(crate) fn no_constant() -> Unknown {
    Unknown::new("it finds something that is not one of the constants")
}

fn no_table() -> Unknown {
    Unknown::new("its result is not the same for every unknown key")
}
