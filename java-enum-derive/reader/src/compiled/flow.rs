//! Runs a method. At a branch on an unknown it takes both ways, and merges them where they meet.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use super::class::{Instruction, Method, Width};
use super::heap::{Heap, Slot};
use super::machine::Machine;
use crate::value::{Known, Unknown};

pub(super) const MAX_DEPTH: usize = 48;

#[derive(Clone)]
pub(super) struct Frame {
    pub(super) locals: Vec<Slot>,
    pub(super) stack: Vec<Slot>,
}

/// Where a path goes after an instruction.
pub(super) enum Flow {
    Next,
    Jump(usize),
    /// To any of these, since this is unknown.
    Fork(Vec<usize>, Unknown),
    Return(Slot),
    Throw,
}

/// The paths through one call of a method.
struct Paths {
    /// By the instruction that each is at. The earliest goes first, so that paths meet.
    waiting: BTreeMap<usize, Frame>,
    /// The state in which each loop was last entered in doubt, and the heap's losses by then.
    loops: BTreeMap<usize, (Frame, usize)>,
    returned: Option<Slot>,
    /// Why the paths last parted.
    doubt: Option<Unknown>,
}

impl Machine<'_> {
    /// Returns the result, or `None` if every path throws. An error ends the whole run.
    pub(super) fn run(&mut self, method: &Method, mut locals: Vec<Slot>) -> Known<Option<Slot>> {
        if self.depth == MAX_DEPTH {
            return Err(Unknown::new("its initialiser's calls are nested too deeply to follow"));
        }
        self.spend(method.locals / 8)?;
        locals.resize(method.locals, Slot::FILLER);
        let waiting = BTreeMap::from([(0, Frame { locals, stack: Vec::new() })]);
        let mut paths = Paths { waiting, loops: BTreeMap::new(), returned: None, doubt: None };
        let outer_doubt = self.doubt.clone();
        self.depth += 1;
        while let Some((position, frame)) = paths.waiting.pop_first() {
            self.follow(method, position, frame, &mut paths, outer_doubt.as_ref())?;
        }
        self.depth -= 1;
        self.doubt = outer_doubt;
        Ok(paths.returned)
    }

    /// Follows a path until it ends, or until another has to catch up with it.
    fn follow(
        &mut self,
        method: &Method,
        mut position: usize,
        mut frame: Frame,
        paths: &mut Paths,
        outer_doubt: Option<&Unknown>,
    ) -> Known<()> {
        if paths.waiting.is_empty() && paths.returned.is_none() {
            (paths.doubt, paths.loops) = (None, BTreeMap::new());
        }
        loop {
            self.spend(1 + method.handlers.len() / 16)?;
            let instruction = method.code.get(position).ok_or_else(invalid)?;
            for (_, handler) in method
                .handlers
                .iter()
                .filter(|(covered, _)| covered.contains(&position) && may_throw(instruction))
            {
                let reason = paths.doubt.get_or_insert_with(|| {
                    Unknown::new("it depends on whether an exception is caught")
                });
                let caught = Frame {
                    locals: frame.locals.clone(),
                    stack: vec![Slot::Unknown(reason.clone())],
                };
                self.wait(paths, position, *handler, caught)?;
            }
            self.doubt = paths.doubt.as_ref().or(outer_doubt).cloned();
            let next = match self.step(instruction, position, &mut frame)? {
                Flow::Next => position + 1,
                Flow::Jump(target) => target,
                Flow::Fork(targets, reason) => {
                    paths.doubt.get_or_insert(reason);
                    return targets
                        .into_iter()
                        .try_for_each(|target| self.wait(paths, position, target, frame.clone()));
                }
                Flow::Return(result) => {
                    paths.returned =
                        Some(match paths.returned.as_ref().zip(paths.doubt.as_ref()) {
                            Some((earlier, doubt)) => self.heap.either(earlier, &result, doubt),
                            None => result,
                        });
                    return Ok(());
                }
                Flow::Throw => return Ok(()),
            };
            let is_ahead = paths.waiting.first_key_value().is_some_and(|(&other, _)| other <= next);
            if is_ahead || (paths.doubt.is_some() && next <= position) {
                return self.wait(paths, position, next, frame);
            }
            position = next;
        }
    }

    /// Queues a path that is in doubt. A loop is left once a round has changed nothing.
    fn wait(&mut self, paths: &mut Paths, from: usize, to: usize, mut frame: Frame) -> Known<()> {
        self.spend(1 + (frame.locals.len() + frame.stack.len()) / 4)?;
        let doubt = paths.doubt.as_ref().ok_or_else(invalid)?;
        if to <= from {
            if let Some((last, losses)) = paths.loops.get_mut(&to) {
                if !last.absorb(&frame, &mut self.heap, doubt)? && *losses == self.heap.losses {
                    return Ok(());
                }
                frame = last.clone();
            }
            paths.loops.insert(to, (frame.clone(), self.heap.losses));
        }
        match paths.waiting.entry(to) {
            Entry::Vacant(place) => _ = place.insert(frame),
            Entry::Occupied(mut other) => {
                _ = other.get_mut().absorb(&frame, &mut self.heap, doubt)?
            }
        }
        Ok(())
    }
}

fn may_throw(instruction: &Instruction) -> bool {
    use Instruction::*;
    !matches!(
        instruction,
        Push(_)
            | Load(..)
            | Store(..)
            | Increment(..)
            | Shuffle(..)
            | Jump(_)
            | Branch(..)
            | Return(_)
    )
}

impl Frame {
    /// Makes unknown whatever differs from `other`. Returns whether anything changed.
    fn absorb(&mut self, other: &Self, heap: &mut Heap, doubt: &Unknown) -> Known<bool> {
        if self.stack.len() != other.stack.len() {
            return Err(invalid());
        }
        let mut has_changed = false;
        for (own, other) in self
            .locals
            .iter_mut()
            .chain(&mut self.stack)
            .zip(other.locals.iter().chain(&other.stack))
        {
            let merged = heap.either(own, other, doubt);
            has_changed |= !merged.is_same(own);
            *own = merged;
        }
        Ok(has_changed)
    }

    pub(super) fn push(&mut self, slot: Slot, width: Width) {
        self.stack.extend([slot, Slot::FILLER].into_iter().take(width));
    }

    pub(super) fn pop(&mut self, width: Width) -> Known<Slot> {
        let start = self.stack.len().checked_sub(width).ok_or_else(invalid)?;
        Ok(self.stack.drain(start..).next().unwrap_or(Slot::FILLER))
    }

    pub(super) fn pop_slots(&mut self, count: usize) -> Known<Vec<Slot>> {
        let start = self.stack.len().checked_sub(count).ok_or_else(invalid)?;
        Ok(self.stack.split_off(start))
    }

    pub(super) fn local(&mut self, index: usize) -> Known<&mut Slot> {
        self.locals.get_mut(index).ok_or_else(invalid)
    }
}

pub(super) fn invalid() -> Unknown {
    Unknown::new("the class has bytecode that is invalid or not supported")
}
