//! Runs a method, along every path that Java could take.
//!
//! At a branch on an unknown value, the path forks. Each new path waits at its instruction, and the
//! earliest one goes on first, so the paths of an `if` and its `else` both arrive at the code after
//! them. There their frames are merged, and each variable on which they differ becomes unknown. A
//! loop on an unknown condition is repeated until a round makes nothing more unknown.

use std::collections::BTreeMap;

use super::Machine;
use super::exception::Exception;
use super::frame::Frame;
use super::slot::Slot;
use crate::compiled::file::class::{Handler, MethodInfo};
use crate::java::value::{Known, Unknown};

pub(super) const MAX_DEPTH: usize = 48;

/// How a call ends.
#[derive(Clone)]
pub(crate) enum Outcome {
    Returned(Slot),
    Threw(Slot),
}

impl From<Exception> for Outcome {
    fn from(exception: Exception) -> Self {
        Self::Threw(Slot::Exception(exception))
    }
}

/// Where a path goes after an instruction.
pub(super) enum Flow {
    Next,
    Jump(usize),
    /// To each of the instruction's successors, since the choice depends on this unknown.
    Fork(Unknown),
    End(Outcome),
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
    /// The outcome is a throw only if every path throws. An error ends the whole run.
    pub(crate) fn run(&mut self, method: &MethodInfo, mut locals: Vec<Slot>) -> Known<Outcome> {
        if self.depth == MAX_DEPTH {
            return Err(Unknown::new("its calls are nested too deeply to follow"));
        }
        self.spend_on(method.locals)?;
        locals.resize(method.locals, Slot::FILLER);
        let mut paths =
            OpenPaths { outer_condition: self.condition.clone(), ..OpenPaths::default() };

        self.depth += 1;
        let result = self.follow_all(method, Frame { locals, stack: Vec::new() }, &mut paths);
        self.depth -= 1;
        self.condition = paths.outer_condition.or_else(|| self.interruption.clone());
        result?;
        let outcome = paths.returned.map(Outcome::Returned).or(paths.thrown.map(Outcome::Threw));
        outcome.ok_or_else(|| Unknown::new("it never ends"))
    }

    fn follow_all(
        &mut self,
        method: &MethodInfo,
        frame: Frame,
        paths: &mut OpenPaths,
    ) -> Known<()> {
        self.follow(method, 0, frame, paths)?;
        while let Some((position, frame)) = paths.waiting.pop_first() {
            self.follow(method, position, frame, paths)?;
        }
        Ok(())
    }

    /// Follows a path until it ends, or until another has to catch up with it.
    fn follow(
        &mut self,
        method: &MethodInfo,
        mut position: usize,
        mut frame: Frame,
        paths: &mut OpenPaths,
    ) -> Known<()> {
        if paths.waiting.is_empty() && paths.returned.is_none() {
            // No other path is left, so this one is certain again.
            paths.condition = None;
            paths.loops.clear();
        }

        loop {
            let next = match self.step_guarded(method, position, &mut frame, paths)? {
                Flow::Next => position + 1,
                Flow::Jump(target) => target,
                Flow::Fork(reason) => {
                    let targets = method.code[position].successors(position);
                    return self.fork(paths, position, targets, &frame, reason);
                }
                Flow::End(Outcome::Returned(result)) => {
                    self.end_in_return(paths, result);
                    return Ok(());
                }
                Flow::End(Outcome::Threw(thrown)) => {
                    let Some(handler) = catcher(method, position, &thrown) else {
                        self.end_in_throw(paths, thrown);
                        return Ok(());
                    };
                    frame.stack = vec![thrown];
                    handler.start
                }
            };

            let is_ahead = paths.waiting.first_key_value().is_some_and(|(&other, _)| other <= next);
            let repeats_uncertain_loop = paths.condition.is_some() && next <= position;
            if is_ahead || repeats_uncertain_loop {
                return self.wait(paths, position, next, frame);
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
    ) -> Known<Flow> {
        self.spend_on(1 + method.handlers.len())?;
        let instruction = method.code.get(position).ok_or_else(invalid)?;
        let condition = paths.condition.as_ref().or(paths.outer_condition.as_ref());
        self.condition = condition.or(self.interruption.as_ref()).cloned();
        if handlers(method, position).next().is_none() {
            return self.step(instruction, frame);
        }

        let throws_before = self.possible_throws;
        self.open_tries += 1;
        let flow = self.step(instruction, frame);
        self.open_tries -= 1;

        // The interruption lasts until the outermost `try` has dealt with it.
        let interruption =
            if self.open_tries == 0 { self.interruption.take() } else { self.interruption.clone() };
        let flow = flow?;
        if self.possible_throws == throws_before {
            return Ok(flow);
        }

        if let Some(reason) = interruption {
            let stack = vec![Slot::Unknown(reason.clone())];
            let caught = Frame { locals: frame.locals.clone(), stack };
            let targets = handlers(method, position).map(|handler| handler.start).collect();
            self.fork(paths, position, targets, &caught, reason)?;
        }
        Ok(flow)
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

pub(super) fn invalid() -> Unknown {
    Unknown::new("the class has bytecode that is invalid or not supported")
}
