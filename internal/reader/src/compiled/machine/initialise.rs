//! Runs a class's initialiser at its first use, as the JVM does.

use std::mem;

use super::classes::{Role, Stage};
use super::{MAIN_ENUM, Machine};
use crate::java::heap::LoadedClassId;
use crate::java::outcome::Stop;
use crate::java::unfollowed::Reach;
use crate::java::value::{Known, Unknown};
use crate::simple_name;

/// Whether a class's static members can be used.
pub(crate) enum Access {
    Ready(LoadedClassId),
    /// For example, what it holds depends on which enum a program uses first.
    Refused(Unknown),
    OutOfReach,
}

impl Access {
    pub(crate) fn ready(self) -> Option<LoadedClassId> {
        match self {
            Self::Ready(id) => Some(id),
            Self::Refused(_) | Self::OutOfReach => None,
        }
    }
}

impl Machine<'_> {
    /// Loads a class and runs its initialiser, as its first use does.
    pub(crate) fn prepare(&mut self, name: &str) -> Known<Access> {
        let Some(id) = self.classes.load_followed(name) else { return Ok(Access::OutOfReach) };
        let owner = self.classes[id].owner;

        // Enums whose initialisers use each other hold different values, depending on which of them
        // a program uses first.
        let running = self.initialising.iter().position(|&running| running == owner);
        let inner = match running {
            Some(position) => self.initialising[position + 1..].to_vec(),
            // The main enum's initialiser left its followed code, and so may have used these enums.
            None if owner == MAIN_ENUM && self.has_run_foreign_code => {
                let all = self.initialising.iter().copied();
                all.filter(|&id| self.classes[id].role == Role::Enum).collect()
            }
            None => Vec::new(),
        };

        for &inner in &inner {
            self.classes[inner].failure = Some(self.cyclic(inner));
        }
        if !inner.is_empty() {
            return Ok(Access::Refused(self.cyclic(id)));
        }

        self.initialise(id)?;
        Ok(match &self.classes[owner].failure {
            Some(reason) if running.is_none() => Access::Refused(reason.clone()),
            _ => Access::Ready(id),
        })
    }

    fn cyclic(&self, id: LoadedClassId) -> Unknown {
        Unknown::cyclic(simple_name(&self.classes[id].class.name))
    }

    /// The main enum is left for the caller to [`settle`](Self::settle), once its fields are read.
    pub(crate) fn initialise(&mut self, id: LoadedClassId) -> Known<()> {
        if self.classes[id].stage != Stage::Unused {
            return Ok(());
        }
        if let Some(query) = &mut self.query {
            query.waits_for = Some(id);
            return Err(Unknown::new("a class is yet to be initialised"));
        }

        self.classes[id].stage = Stage::Initialising;
        self.note_callbacks(id);
        if self.classes[id].owner != id {
            return self.run_initialiser(id);
        }
        self.classes[id].may_run_interface_first = self.may_run_interface_first(id);

        // An enum's values are the same, whether or not Java would run the code that first uses it.
        let is_pure =
            self.classes[id].role == Role::Enum || self.classes[id].class.modifiers.is_synthetic;
        let condition = if is_pure { self.condition.take() } else { self.condition.clone() };
        // Nor does a `try` around that code catch anything in here.
        let tries = mem::take(&mut self.tries);

        self.initialising.push(id);
        let outcome = self.run_initialiser(id);
        self.initialising.pop();

        self.condition = condition;
        self.tries = tries;

        if let Err(reason) = &outcome {
            self.classes[id].failure = Some(reason.clone());
        }
        match id {
            MAIN_ENUM => self.has_run_foreign_code = self.unfollowed.reach >= Reach::Foreign,
            _ => self.settle(id),
        }
        outcome
    }

    fn run_initialiser(&mut self, id: LoadedClassId) -> Known<()> {
        let class = self.classes.class(id);
        let Some(initialiser) = class.initialiser() else { return Ok(()) };
        match self.run(initialiser, Vec::new()) {
            Ok(_) => Ok(()),
            Err(Stop::Failed(reason)) => Err(reason),
            Err(_) => Err(Unknown::new("the initialiser always throws")),
        }
    }

    /// The JVM first initialises the interfaces that have default methods.
    fn may_run_interface_first(&mut self, id: LoadedClassId) -> bool {
        self.classes.interfaces(id).into_iter().any(|interface| match interface.id {
            Some(id) => self.classes[id].class.initialiser().is_some(),
            None => interface.is_missing(),
        })
    }
}
