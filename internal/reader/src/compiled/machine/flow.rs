//! Runs a method, along every path that Java could take.
//!
//! At a branch on an unknown value, the path forks. Each new path waits at its instruction, and the
//! earliest one goes on first, so the paths of an `if` and its `else` both arrive at the code after
//! them. There their frames are merged, and each variable on which they differ becomes unknown. A
//! loop on an unknown condition is repeated until a round makes nothing more unknown.

use std::collections::BTreeMap;

use super::frame::Frame;
use super::{Machine, invalid};
use crate::compiled::file::class::{Handler, MethodInfo};
use crate::java::outcome::{Outcome, Stop};
use crate::java::slot::Slot;
use crate::java::value::{Known, Unknown};

pub(super) const MAX_DEPTH: usize = 48;

/// Where a path goes after an instruction.
pub(super) enum Flow {
    Next,
    Jump(usize),
    /// To each of the instruction's successors, since the choice depends on this unknown.
    Fork(Unknown),
    Return(Slot),
}

/// The paths through one call of a method.
#[derive(Default)]
struct OpenPaths {
    /// The paths that have yet to go on, by the position of their next instruction.
    waiting: BTreeMap<usize, Frame>,
    /// The latest round of each loop on an unknown condition, by the position of its start.
    loops: BTreeMap<usize, Round>,
    /// The results of all the paths that have returned, merged.
    returned: Option<Slot>,
    thrown: Option<Slot>,
    /// The unknown value that made the paths fork. `None` while there is only one path.
    condition: Option<Unknown>,
    /// Why the call itself may not happen.
    outer_condition: Option<Unknown>,
}

/// The state in which a round of a loop started.
struct Round {
    frame: Frame,
    heap_version: usize,
}

impl Machine<'_> {
    /// The outcome is a throw only if every path throws.
    pub(crate) fn run(&mut self, method: &MethodInfo, mut locals: Vec<Slot>) -> Outcome {
        if self.depth == MAX_DEPTH {
            return Err(Unknown::new("its calls are nested too deeply to follow").into());
        }
        self.spend_on(method.locals)?;
        locals.resize(method.locals, Slot::FILLER);
        let mut paths =
            OpenPaths { outer_condition: self.condition.clone(), ..OpenPaths::default() };

        self.depth += 1;
        let mut result = self.follow(method, 0, Frame { locals, stack: Vec::new() }, &mut paths);
        while let (Ok(()), Some((position, frame))) = (&result, paths.waiting.pop_first()) {
            result = self.follow(method, position, frame, &mut paths);
        }
        self.depth -= 1;
        self.condition = paths.outer_condition.or_else(|| self.tries.interruption.clone());
        result?;
        match (paths.returned, paths.thrown) {
            (Some(returned), _) => Ok(returned),
            (None, Some(thrown)) => Err(Stop::Threw(thrown)),
            (None, None) => Err(Unknown::new("it never ends").into()),
        }
    }

    /// Follows a path until it ends, or until another has to catch up with it.
    fn follow(
        &mut self,
        method: &MethodInfo,
        mut position: usize,
        mut frame: Frame,
        paths: &mut OpenPaths,
    ) -> Outcome<()> {
        if paths.waiting.is_empty() && paths.returned.is_none() {
            // No other path is left, so this one is certain again.
            paths.condition = None;
            paths.loops.clear();
        }

        loop {
            let next = match self.step_guarded(method, position, &mut frame, paths) {
                Ok(Flow::Next) => position + 1,
                Ok(Flow::Jump(target)) => target,
                Ok(Flow::Fork(reason)) => {
                    let targets = method.code[position].successors(position);
                    return Ok(self.fork(paths, position, targets, &frame, reason)?);
                }
                Ok(Flow::Return(result)) => {
                    self.end_in_return(paths, result);
                    return Ok(());
                }
                Err(Stop::Threw(thrown)) => {
                    let Some(handler) = catcher(method, position, &thrown) else {
                        self.end_in_throw(paths, thrown);
                        return Ok(());
                    };
                    frame.stack = vec![thrown];
                    handler.start
                }
                Err(failure) => return Err(failure),
            };

            let is_ahead = paths.waiting.first_key_value().is_some_and(|(&other, _)| other <= next);
            let repeats_uncertain_loop = paths.condition.is_some() && next <= position;
            if is_ahead || repeats_uncertain_loop {
                return Ok(self.wait(paths, position, next, frame)?);
            }
            position = next;
        }
    }

    fn end_in_return(&mut self, paths: &mut OpenPaths, mut result: Slot) {
        if let (Some(earlier), Some(condition)) = (&paths.returned, &paths.condition) {
            result = self.heap.merge(earlier, &result, condition);
        }
        paths.returned = Some(result);
    }

    fn end_in_throw(&mut self, paths: &mut OpenPaths, mut thrown: Slot) {
        // Another path may return, so a caller's `catch` may or may not run.
        if let Some(condition) = &paths.condition {
            thrown = self.unknown_or_throw(condition.clone());
        }
        paths.thrown = Some(thrown);
    }

    /// Does one instruction. If that may have thrown, a path also goes to each of its handlers.
    fn step_guarded(
        &mut self,
        method: &MethodInfo,
        position: usize,
        frame: &mut Frame,
        paths: &mut OpenPaths,
    ) -> Outcome<Flow> {
        self.spend_on(1 + method.handlers.len())?;
        let instruction = method.code.get(position).ok_or_else(invalid)?;
        let condition = paths.condition.as_ref().or(paths.outer_condition.as_ref());
        self.condition = condition.or(self.tries.interruption.as_ref()).cloned();
        if handlers(method, position).next().is_none() {
            return self.step(instruction, frame);
        }

        let throws_before = self.tries.throws;
        self.tries.open += 1;
        let flow = self.step(instruction, frame);
        self.tries.open -= 1;

        // The interruption lasts until the outermost `try` has dealt with it.
        let interruption = if self.tries.open == 0 {
            self.tries.interruption.take()
        } else {
            self.tries.interruption.clone()
        };
        if matches!(flow, Err(Stop::Failed(_))) || self.tries.throws == throws_before {
            return flow;
        }

        if let Some(reason) = interruption {
            let stack = vec![Slot::Unknown(reason.clone())];
            let caught = Frame { locals: frame.locals.clone(), stack };
            let targets = handlers(method, position).map(|handler| handler.start).collect();
            self.fork(paths, position, targets, &caught, reason)?;
        }
        flow
    }

    /// Starts a path at each of the targets.
    fn fork(
        &mut self,
        paths: &mut OpenPaths,
        from: usize,
        targets: Vec<usize>,
        frame: &Frame,
        reason: Unknown,
    ) -> Known<()> {
        // A query's answer must be sure, so there is no use in going on.
        if self.query.is_some() {
            return Err(reason);
        }
        paths.condition.get_or_insert(reason);
        for target in targets {
            self.wait(paths, from, target, frame.clone())?;
        }
        Ok(())
    }

    /// Queues a path at the instruction `to`, and merges it with any that is already there.
    fn wait(
        &mut self,
        paths: &mut OpenPaths,
        from: usize,
        to: usize,
        mut frame: Frame,
    ) -> Known<()> {
        self.spend_on(1 + frame.locals.len() + frame.stack.len())?;
        let condition = paths.condition.as_ref().ok_or_else(invalid)?;

        // A jump backwards starts another round of a loop, unless the last round changed nothing.
        if to <= from {
            if let Some(last) = paths.loops.get_mut(&to) {
                let has_changed = last.frame.absorb(&frame, &mut self.heap, condition)?;
                if !has_changed && last.heap_version == self.heap.version {
                    return Ok(());
                }
                frame = last.frame.clone();
            }
            paths.loops.insert(to, Round { frame: frame.clone(), heap_version: self.heap.version });
        }

        if let Some(other) = paths.waiting.get_mut(&to) {
            other.absorb(&frame, &mut self.heap, condition)?;
        } else {
            paths.waiting.insert(to, frame);
        }
        Ok(())
    }
}

fn handlers(method: &MethodInfo, position: usize) -> impl Iterator<Item = &Handler> {
    method.handlers.iter().filter(move |handler| handler.covered.contains(&position))
}

/// The handler that catches a known exception. An unknown one has already gone to all of them.
fn catcher<'a>(method: &'a MethodInfo, position: usize, thrown: &Slot) -> Option<&'a Handler> {
    let Slot::Exception(exception) = thrown else { return None };
    handlers(method, position).find(|handler| {
        handler.class.as_ref().is_none_or(|caught| exception.is_instance_of(caught))
    })
}
