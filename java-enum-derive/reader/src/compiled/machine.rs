//! The machine's state: its classes, and how far code that it didn't follow may have reached.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use super::class::{Class, ENUM, Instruction, Member, Signature};
use super::heap::{ClassId, FieldId, Heap, Slot};
use crate::value::{Known, Unknown};

const MAX_STEPS: usize = 2_000_000;
/// An enum and the enums that it uses.
const MAX_CLASSES: usize = 4096;

/// Finds a class by its name, if it is an enum or extends one of those that the function names.
pub(super) type Loader<'a> = &'a mut dyn FnMut(&str, &dyn Fn(&str) -> bool) -> Option<Class>;

/// The enum that is being read.
pub(super) const SUBJECT: ClassId = 0;

pub(super) struct Machine<'a> {
    loader: Loader<'a>,
    pub(super) classes: Vec<Loaded>,
    /// `None` for a class that is out of reach or no enum.
    named: HashMap<String, Option<ClassId>>,
    pub(super) heap: Heap,
    pub(super) statics: HashMap<FieldId, Slot>,
    /// The enums whose initialisers are running, the innermost last.
    initialising: Vec<ClassId>,
    /// Set while code runs that Java may skip, so that what it writes becomes unknown.
    pub(super) doubt: Option<Unknown>,
    pub(super) unfollowed: Unfollowed,
    pub(super) depth: usize,
    steps: usize,
}

pub(super) struct Loaded {
    pub(super) class: Rc<Class>,
    /// Itself, or for a constant's body the enum.
    pub(super) owner: ClassId,
    has_started: bool,
    /// It uses an enum that uses it.
    pub(super) is_cyclic: bool,
}

/// Whether a class can be used.
pub(super) enum Access {
    Ready(ClassId),
    /// What it holds depends on which enum a program uses first.
    Cyclic(Unknown),
    OutOfReach,
}

impl Access {
    pub(super) fn ready(self) -> Option<ClassId> {
        match self {
            Self::Ready(id) => Some(id),
            Self::Cyclic(_) | Self::OutOfReach => None,
        }
    }
}

/// What is known of the calls that were not followed.
#[derive(Default)]
pub(super) struct Unfollowed {
    pub(super) reach: Reach,
    /// The JDK has been handed a lambda, or may have been an object, that it could call.
    pub(super) has_callbacks: bool,
    /// The fields that some method other than an initialiser writes.
    pub(super) written: HashSet<Signature>,
    /// The fields whose value such a method does more with than to clone or measure it.
    pub(super) handed_out: HashSet<Signature>,
    /// What lies in fields that foreign code can get at.
    pub(super) exposed: Vec<Slot>,
    /// The fields that were written, or else read, through an unknown reference.
    pub(super) clobbered: HashSet<FieldId>,
    pub(super) aliased: HashSet<FieldId>,
}

/// Whose code may have run unseen.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Reach {
    #[default]
    Nobody,
    /// The JDK's or Kotlin's, which knows an enum only by its methods.
    Platform,
    /// Any class's, which can use all that is not private.
    Foreign,
    /// The enum's own constructors.
    Own,
}

impl<'a> Machine<'a> {
    pub(super) fn new(subject: Class, loader: Loader<'a>) -> Self {
        let mut machine = Self {
            loader,
            classes: Vec::new(),
            named: HashMap::new(),
            heap: Heap::default(),
            statics: HashMap::new(),
            initialising: Vec::new(),
            doubt: None,
            unfollowed: Unfollowed::default(),
            depth: 0,
            steps: 0,
        };
        machine.add(subject, SUBJECT);
        machine
    }

    pub(super) fn spend(&mut self, steps: usize) -> Known<()> {
        self.steps += steps;
        match self.steps {
            ..=MAX_STEPS => Ok(()),
            _ => {
                Err(Unknown::new("the initialiser doesn't end within the limit of 2 million steps"))
            }
        }
    }

    pub(super) fn class(&self, id: ClassId) -> Rc<Class> {
        Rc::clone(&self.classes[id].class)
    }

    pub(super) fn is_subject(&self, id: ClassId) -> bool {
        self.classes[id].owner == SUBJECT
    }

    pub(super) fn loaded(&self, name: &str) -> Option<ClassId> {
        *self.named.get(name)?
    }

    /// Only enums are loaded, and the bodies of those that are.
    fn load(&mut self, name: &str) -> Option<ClassId> {
        if !self.named.contains_key(name) && self.named.len() < MAX_CLASSES {
            self.named.insert(name.to_owned(), None);
            let is_enum = |name: &str| matches!(self.named.get(name), Some(&Some(id)) if self.classes[id].owner == id);
            let class = (self.loader)(name, &is_enum).filter(|class| class.name == name)?;
            let owner = if class.superclass == ENUM {
                self.classes.len()
            } else {
                self.loaded(&class.superclass)?
            };
            self.add(class, owner);
        }
        self.loaded(name)
    }

    fn add(&mut self, class: Class, owner: ClassId) {
        let methods = class
            .methods
            .iter()
            .filter(|(signature, _)| owner == SUBJECT && !signature.name.starts_with('<'));
        for code in methods.map(|(_, method)| &method.code) {
            for pair in code.windows(2) {
                match pair {
                    [Instruction::PutField(field) | Instruction::PutStatic(field), _] => {
                        self.unfollowed.written.insert(field.signature.clone());
                    }
                    [_, Instruction::Length] => {}
                    [_, Instruction::Invoke(_, method)] if method.signature.name == "clone" => {}
                    [Instruction::GetField(field) | Instruction::GetStatic(field), _] => {
                        self.unfollowed.handed_out.insert(field.signature.clone());
                    }
                    _ => {}
                }
            }
        }
        self.named.insert(class.name.clone(), Some(self.classes.len()));
        self.classes.push(Loaded {
            class: Rc::new(class),
            owner,
            has_started: false,
            is_cyclic: false,
        });
    }

    /// Loads a class and runs its initialiser, as its first use does.
    pub(super) fn prepare(&mut self, name: &str) -> Known<Access> {
        let Some(id) = self.load(name) else { return Ok(Access::OutOfReach) };
        let owner = self.classes[id].owner;
        if self.initialising.last() == Some(&owner) {
            return self.initialise(id).map(|()| Access::Ready(id));
        }
        if let Some(position) = self.initialising.iter().position(|&running| running == owner) {
            self.initialising[position + 1..]
                .iter()
                .for_each(|&inner| self.classes[inner].is_cyclic = true);
            return Ok(self.cyclic(id));
        }
        self.initialise(id)?;
        Ok(if self.classes[owner].is_cyclic { self.cyclic(id) } else { Access::Ready(id) })
    }

    fn cyclic(&self, id: ClassId) -> Access {
        Access::Cyclic(Unknown::cyclic(
            self.classes[id].class.name.rsplit(['/', '$']).next().unwrap_or_default(),
        ))
    }

    pub(super) fn initialise(&mut self, id: ClassId) -> Known<()> {
        let class = self.class(id);
        if std::mem::replace(&mut self.classes[id].has_started, true) {
            return Ok(());
        }
        let Some(initialiser) = class.methods.get(&Signature::new("<clinit>", "()V")) else {
            return Ok(());
        };
        let is_enum = self.classes[id].owner == id;
        self.initialising.extend(is_enum.then_some(id));
        // Another enum's constants are what they are, whether or not this code would need them.
        let doubt = if is_enum { self.doubt.take() } else { self.doubt.clone() };
        let outcome = self.run(initialiser, Vec::new())?;
        self.doubt = doubt;
        self.initialising.truncate(self.initialising.len() - usize::from(is_enum));
        outcome.map(drop).ok_or_else(|| Unknown::new("the initialiser always throws"))
    }

    /// The classes in which a member is looked for: a body's, and then its enum's.
    pub(super) fn lineage(&self, id: ClassId) -> [ClassId; 2] {
        [id, self.classes[id].owner]
    }

    pub(super) fn field_id(&self, class: ClassId, member: &Member) -> Option<FieldId> {
        let declared =
            |id: ClassId| Some((id, *self.classes[id].class.field_with.get(&member.signature)?));
        self.lineage(class).into_iter().find_map(declared)
    }

    /// Notes that code of `class` runs unseen, with these arguments.
    pub(super) fn leave_to(&mut self, class: &str, arguments: &[Slot]) {
        let package = |name: &str| name.rfind('/').map(|end| name[..end].to_owned());
        let is_platform = ["java/", "kotlin/"].iter().any(|prefix| class.starts_with(prefix))
            && package(class) != package(&self.classes[SUBJECT].class.name);
        self.extend_reach(if is_platform && !self.unfollowed.has_callbacks {
            Reach::Platform
        } else {
            Reach::Foreign
        });
        arguments.iter().for_each(|argument| self.heap.lose(argument));
    }

    pub(super) fn extend_reach(&mut self, reach: Reach) {
        if reach > self.unfollowed.reach {
            self.unfollowed.reach = reach;
            self.heap.losses += 1;
        }
        if reach >= Reach::Foreign {
            self.unfollowed.has_callbacks = true;
            self.unfollowed.exposed.drain(..).for_each(|slot| self.heap.lose(&slot));
        }
    }
}
