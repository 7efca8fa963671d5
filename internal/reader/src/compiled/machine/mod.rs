//! Follows bytecode.
//!
//! `flow` picks the paths through a method, `step` does each instruction, and `calls` decides which
//! calls are followed. `classes` loads, and `initialise` prepares a class for use. `unfollowed`
//! keeps account of the code that was not followed, and `fields` makes unknown what that could have
//! touched, going by `uses`. Once the enum is initialised, a `query` calls one of its methods and
//! leaves everything as it was.

mod arrays;
mod calls;
pub(super) mod classes;
mod fields;
mod flow;
mod frame;
mod initialise;
pub(super) mod query;
mod step;
mod unfollowed;
mod uses;

use std::collections::HashMap;
use std::rc::Rc;

use self::classes::{Classes, Loader};
pub(super) use self::query::Query;
use self::unfollowed::Unfollowed;
use super::file::class::ClassFile;
use super::file::instruction::Dispatch;
use super::file::member::MemberRef;
use crate::java::heap::{Entries, FieldId, Heap, LoadedClassId, Object};
use crate::java::key::{Integers, Texts};
use crate::java::slot::Slot;
use crate::java::value::{Known, Unknown};

/// The enum that is being read.
pub(super) const MAIN_ENUM: LoadedClassId = 0;

/// For all initialisers together, and for one method on all constants.
pub(super) const MAX_STEPS: usize = 2_000_000;
/// Copying or scanning this many slots or characters takes about as long as one instruction.
const ITEMS_PER_STEP: usize = 8;

pub(super) struct Machine<'a> {
    pub classes: Classes<'a>,
    pub heap: Heap,
    statics: HashMap<FieldId, Slot>,
    /// What each [`Object::Lambda`] calls.
    lambdas: Vec<(Dispatch, Rc<MemberRef>)>,
    /// Each enum's constants by their names, once its `valueOf` has been used.
    pub directories: HashMap<LoadedClassId, Rc<Entries>>,
    /// The classes whose initialisers are running, the innermost last.
    initialising: Vec<LoadedClassId>,
    unfollowed: Unfollowed,
    /// Whether foreign code ran while the main enum was initialised.
    has_run_foreign_code: bool,
    /// Set while code runs that Java may skip, so that what it writes becomes unknown.
    condition: Option<Unknown>,
    /// How many calls are running.
    depth: usize,
    tries: Tries,
    pub query: Option<Query>,
    /// What a [`Slot::Key`] stands for.
    pub integers: Integers,
    pub texts: Texts,
    pub steps_left: usize,
    /// Spent on the initialisers that only queries needed.
    late_steps: usize,
}

/// What the running calls' `try`s may have to catch.
#[derive(Default)]
struct Tries {
    /// How many of the calls are inside one.
    open: usize,
    /// How often something may have thrown.
    throws: usize,
    /// Why the rest of a `try` may be skipped: something in it may have thrown.
    interruption: Option<Unknown>,
}

impl<'a> Machine<'a> {
    pub(super) fn new(main_enum: ClassFile, loader: Loader<'a>) -> Self {
        Self {
            classes: Classes::new(main_enum, loader),
            heap: Heap::default(),
            statics: HashMap::new(),
            lambdas: Vec::new(),
            directories: HashMap::new(),
            initialising: Vec::new(),
            unfollowed: Unfollowed::default(),
            has_run_foreign_code: false,
            condition: None,
            depth: 0,
            tries: Tries::default(),
            query: None,
            integers: Integers::default(),
            texts: Texts::default(),
            steps_left: MAX_STEPS,
            late_steps: 0,
        }
    }

    pub(super) fn spend(&mut self, steps: usize) -> Known<()> {
        if steps <= self.steps_left {
            self.steps_left -= steps;
            return Ok(());
        }

        self.steps_left = 0;
        Err(match self.query {
            Some(_) => Unknown::too_slow(),
            None => Unknown::new("the initialiser doesn't end within the limit of 2 million steps"),
        })
    }

    /// Pays for work on so many slots or characters.
    pub(super) fn spend_on(&mut self, items: usize) -> Known<()> {
        self.spend(items.div_ceil(ITEMS_PER_STEP))
    }

    /// Notes that the present instruction may throw, for all that is known.
    pub(super) fn may_throw(&mut self, reason: &Unknown) {
        self.tries.throws += 1;
        if self.tries.open > 0 {
            self.tries.interruption.get_or_insert_with(|| reason.clone());
        }
        if let Some(query) = &mut self.query {
            query.may_throw.get_or_insert_with(|| reason.clone());
        }
    }

    /// The result of an instruction that may as well have thrown.
    pub(super) fn unknown_or_throw(&mut self, reason: Unknown) -> Slot {
        self.may_throw(&reason);
        Slot::Unknown(reason)
    }

    /// Puts an object on the heap.
    ///
    /// On an unknown condition the object escapes at once and is not kept. Otherwise a loop that
    /// allocates would never come back to the same state.
    pub(super) fn allocate(&mut self, object: Object) -> Slot {
        let slot = self.heap.add(object);
        let Some(condition) = self.condition.clone() else { return slot };
        let version = self.heap.version;
        self.heap.escape(&slot);
        self.heap.objects.pop();
        // The new object itself is no change to what is known.
        self.heap.version = version.max(self.heap.version.saturating_sub(1));
        Slot::Unknown(condition)
    }

    /// The object, if it can be changed for sure. A query ends here if the object is older than it.
    pub(super) fn modify(&mut self, slot: &Slot) -> Known<Option<&mut Object>> {
        match *slot {
            Slot::Object(id) if id < self.heap.older => Err(Unknown::side_effect()),
            Slot::Object(id) if self.condition.is_none() => Ok(self.heap.objects.get_mut(id)),
            _ => Ok(None),
        }
    }
}

fn invalid() -> Unknown {
    Unknown::new("the class has bytecode that is invalid or not supported")
}
