//! Runs a method. At a branch on an unknown it takes both ways, and merges them where they meet.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use super::Machine;
use super::exception::Exception;
use super::frame::Frame;
use super::slot::Slot;
use crate::compiled::file::class::{Handler, Method};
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
    /// To any that the instruction can go to, since this is unknown.
    Fork(Unknown),
    End(Outcome),
}

/// The paths through one call of a method.
#[derive(Default)]
struct Paths {
    /// By the instruction that each is at. The earliest goes first, so that paths meet.
    waiting: BTreeMap<usize, Frame>,
    /// The state in which each loop was last entered on an unknown condition, and the heap's version by then.
    loops: BTreeMap<usize, (Frame, usize)>,
    returned: Option<Slot>,
    thrown: Option<Slot>,
    /// Why the paths last parted.
    condition: Option<Unknown>,
    /// Why the call itself may not happen.
    outer_condition: Option<Unknown>,
}

impl Machine<'_> {
    /// The outcome is a throw only if every path throws. An error ends the whole run.
    pub(crate) fn run(&mut self, method: &Method, mut locals: Vec<Slot>) -> Known<Outcome> {
        if self.depth == MAX_DEPTH {
            return Err(Unknown::new("its calls are nested too deeply to follow"));
        }
        self.spend_on(method.locals)?;
        locals.resize(method.locals, Slot::FILLER);
        let mut paths = Paths { outer_condition: self.condition.clone(), ..Paths::default() };
        self.depth += 1;
        let mut result = self.follow(method, 0, Frame { locals, stack: Vec::new() }, &mut paths);
        while let (Ok(()), Some((position, frame))) = (&result, paths.waiting.pop_first()) {
            result = self.follow(method, position, frame, &mut paths);
        }

        self.depth -= 1;
        self.condition = paths.outer_condition.or_else(|| self.interruption.clone());
        result?;
        let outcome = paths.returned.map(Outcome::Returned).or(paths.thrown.map(Outcome::Threw));
        outcome.ok_or_else(|| Unknown::new("it never ends"))
    }

    /// Follows a path until it ends, or until another has to catch up with it.
    fn follow(
        &mut self,
        method: &Method,
        mut position: usize,
        mut frame: Frame,
        paths: &mut Paths,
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
                    paths.returned =
                        Some(match paths.returned.as_ref().zip(paths.condition.as_ref()) {
                            Some((earlier, condition)) => {
                                self.heap.merge(earlier, &result, condition)
                            }
                            None => result,
                        });
                    return Ok(());
                }
                Flow::End(Outcome::Threw(thrown)) => match catcher(method, position, &thrown) {
                    Some(handler) => {
                        frame.stack = vec![thrown];
                        handler.start
                    }
                    None => {
                        // Another path may return, so a caller's `catch` can only be guessed at.
                        paths.condition.iter().for_each(|condition| self.may_throw(condition));
                        paths.thrown = Some(paths.condition.clone().map_or(thrown, Slot::Unknown));
                        return Ok(());
                    }
                },
            };
            let is_ahead = paths.waiting.first_key_value().is_some_and(|(&other, _)| other <= next);
            if is_ahead || (paths.condition.is_some() && next <= position) {
                return self.wait(paths, position, next, frame);
            }
            position = next;
        }
    }

    /// Does one instruction. If that may have thrown, a path also goes to each of its handlers.
    fn step_guarded(
        &mut self,
        method: &Method,
        position: usize,
        frame: &mut Frame,
        paths: &mut Paths,
    ) -> Known<Flow> {
        self.spend_on(1 + method.handlers.len())?;
        let instruction = method.code.get(position).ok_or_else(invalid)?;
        let condition = paths.condition.as_ref().or(paths.outer_condition.as_ref());
        self.condition = condition.or(self.interruption.as_ref()).cloned();
        if handlers(method, position).next().is_none() {
            return self.step(instruction, frame);
        }

        let possible_throws = self.possible_throws;
        self.open_tries += 1;
        let flow = self.step(instruction, frame);
        self.open_tries -= 1;
        let interruption = self.interruption.clone();
        self.interruption.take_if(|_| self.open_tries == 0);
        let flow = flow?;
        if let Some(reason) = interruption.filter(|_| self.possible_throws != possible_throws) {
            let stack = vec![Slot::Unknown(reason.clone())];
            let caught = Frame { locals: frame.locals.clone(), stack };
            let targets = handlers(method, position).map(|handler| handler.start).collect();
            self.fork(paths, position, targets, &caught, reason)?;
        }
        Ok(flow)
    }

    /// A query's answer must be sure, so it ends here.
    fn fork(
        &mut self,
        paths: &mut Paths,
        from: usize,
        targets: Vec<usize>,
        frame: &Frame,
        reason: Unknown,
    ) -> Known<()> {
        if self.query.is_some() {
            return Err(reason);
        }
        paths.condition.get_or_insert(reason);
        targets.into_iter().try_for_each(|target| self.wait(paths, from, target, frame.clone()))
    }

    /// Queues a path that depends on an unknown condition. A loop is left once a round has changed nothing.
    fn wait(&mut self, paths: &mut Paths, from: usize, to: usize, mut frame: Frame) -> Known<()> {
        self.spend_on(1 + frame.locals.len() + frame.stack.len())?;
        let condition = paths.condition.as_ref().ok_or_else(invalid)?;
        if to <= from {
            if let Some((last, version)) = paths.loops.get_mut(&to) {
                if !last.absorb(&frame, &mut self.heap, condition)? && *version == self.heap.version
                {
                    return Ok(());
                }
                frame = last.clone();
            }
            paths.loops.insert(to, (frame.clone(), self.heap.version));
        }

        match paths.waiting.entry(to) {
            Entry::Vacant(place) => _ = place.insert(frame),
            Entry::Occupied(mut other) => {
                _ = other.get_mut().absorb(&frame, &mut self.heap, condition)?
            }
        }
        Ok(())
    }
}

fn handlers(method: &Method, position: usize) -> impl Iterator<Item = &Handler> {
    method.handlers.iter().filter(move |handler| handler.covered.contains(&position))
}

/// An exception of an unknown class has already gone to all the handlers.
fn catcher<'a>(method: &'a Method, position: usize, thrown: &Slot) -> Option<&'a Handler> {
    let Slot::Exception(exception) = thrown else { return None };
    handlers(method, position).find(|handler| {
        handler.class.as_ref().is_none_or(|caught| exception.is_instance_of(caught))
    })
}

pub(super) fn invalid() -> Unknown {
    Unknown::new("the class has bytecode that is invalid or not supported")
}
