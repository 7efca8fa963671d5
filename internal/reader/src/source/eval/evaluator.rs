//! The state of an evaluation, and its variables.

use std::collections::{BTreeSet, HashMap};
use std::rc::Rc;

use super::lambdas::Closure;
use super::operand::{Operand, StaticType};
use super::program::Program;
use super::usage;
use crate::java::description::Property;
use crate::java::heap::Heap;
use crate::java::key::{Integers, Texts};
use crate::java::outcome::{Outcome, Stop};
use crate::java::slot::Slot;
use crate::java::value::{ClassRef, Known, Type, Unknown, Value};
use crate::source::outline::ClassId;
use crate::source::syntax::{FieldDeclaration, Statement};
use crate::source::tokens::Span;
use crate::source::unit::{ClassKey, Unit};

pub(super) const MAX_STEPS: usize = 4_000_000;
/// This counts expressions within expressions, through constants and constructors too.
const MAX_DEPTH: usize = 160;
/// Scanning this many characters, names or imports takes about as long as one expression.
const ITEMS_PER_STEP: usize = 8;

pub(super) struct Evaluator<'a> {
    pub unit: Unit<'a>,
    /// The enum.
    pub class: ClassId,
    pub class_ref: ClassRef,
    pub program: &'a Program,

    pub mode: Mode,
    pub frame: SourceFrame,
    /// The constant that is `this`.
    pub instance: Rc<ConstantState>,
    pub construction: Construction,
    pub state: ClassState,
    pub trace: CallTrace,
    /// What a finder's key stands for.
    pub integers: Integers,
    pub texts: Texts,

    /// The methods that have been parsed, by the position of their first token.
    pub bodies: HashMap<usize, Rc<[Statement]>>,
    /// The fields that have been tried as constant variables, by the address of their declaration.
    pub constants: HashMap<*const FieldDeclaration, Operand>,
    /// For each other enum that is used, whether it can do without this one.
    pub cycle_checks: HashMap<ClassKey, Known<()>>,
    pub steps: usize,
    pub depth: usize,
}

/// What kind of code is running.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Mode {
    /// A constructor or a constant expression. An unknown value flows on through those, while the
    /// other modes stop at it.
    Constructing,
    /// A static initialiser, which may change the static fields and what they hold.
    Initialising,
    /// A method or a finder, which must leave everything as it was.
    Querying,
}

/// What is found out while the constants are constructed.
#[derive(Default)]
pub(super) struct Construction {
    /// For each field, whether it is safe from the code that is not followed.
    pub field_checks: Vec<Known<()>>,
    pub active_constructors: Vec<usize>,
    /// For each of [`Program::parameters`], whether a field has been given its value.
    pub is_kept: Vec<bool>,
    /// An array has got to where its elements could be changed by unfollowed code.
    pub has_escaped_array: bool,
    /// Some code was not followed, or gave a value that is not known.
    pub has_skipped_code: bool,
}

/// The enum once its constants are constructed.
#[derive(Default)]
pub(super) struct ClassState {
    pub instances: Vec<Known<Rc<ConstantState>>>,
    /// What `values()` returns.
    pub values: Rc<Vec<Slot>>,
    /// For each field, whether it stays as it is once code that is not followed has run.
    pub later_checks: Vec<Known<()>>,
    /// Whether any such code may have run since the class began to be initialised.
    pub has_run_other_code: bool,
    /// The static fields, by position.
    pub statics: HashMap<usize, Operand>,
    /// The latest static initialiser that was not followed, and why.
    pub last_failure: Option<(Span, Unknown)>,
    pub heap: Heap,
    /// What each lambda on the heap runs.
    pub closures: Vec<Rc<Closure>>,
    /// The copies on the heap that stand for the arrays of instance fields.
    pub lent_arrays: Vec<Slot>,
}

/// What has been noticed during one call of a method, or one static initialiser.
#[derive(Default)]
pub(super) struct CallTrace {
    /// Why a later call could go otherwise.
    pub varies: Option<Unknown>,
    /// Fields are numbered among all of the enum's fields, the static ones too.
    pub reads: BTreeSet<Property>,
    /// Why a statement was skipped, and so may have thrown.
    pub may_throw: Option<Unknown>,
    /// Whether it read a static field of another class, whose initialiser may then have run.
    pub has_used_other_class: bool,
}

/// Where code is evaluated.
#[derive(Clone, Default)]
pub(super) struct SourceFrame {
    pub scope: ClassId,
    /// False among a constant's arguments, and in the initialiser of a constant variable.
    pub has_this: bool,
    pub is_in_body: bool,
    pub locals: Vec<LocalVariable>,
    /// The type that its method returns.
    pub result: Option<Type>,
    /// Set where the code may or may not run, so that what it assigns becomes unknown.
    pub unknown_condition: Option<Unknown>,
    /// The unknown condition after a `return` that may have been taken, which lasts to the end of
    /// the frame.
    pub may_have_returned: Option<Unknown>,
}

/// The constant that is being constructed.
#[derive(Clone, Default)]
pub(super) struct ConstantState {
    pub ordinal: usize,
    /// By position among the enum's fields. One that is absent has not been assigned.
    pub fields: HashMap<usize, Operand>,
    /// What each of [`Program::parameters`] was passed, by its position there.
    pub arguments: HashMap<usize, Operand>,
}

#[derive(Clone)]
pub(super) struct LocalVariable {
    pub name: String,
    /// `None` for a `var` whose type is unknown.
    pub ty: Option<Type>,
    pub operand: Operand,
}

#[derive(Clone, Copy)]
pub(super) enum Lvalue {
    Local(usize),
    Field(usize),
}

impl SourceFrame {
    pub(super) fn new(scope: ClassId, has_this: bool) -> Self {
        Self { scope, has_this, ..Self::default() }
    }

    /// Why the code at this point may or may not run, if that is so.
    pub(super) fn why_uncertain(&self) -> Option<&Unknown> {
        self.unknown_condition.as_ref().or(self.may_have_returned.as_ref())
    }
}

impl<'a> Evaluator<'a> {
    pub(super) fn new(
        unit: Unit<'a>,
        class: ClassId,
        program: &'a Program,
        field_checks: Vec<Known<()>>,
    ) -> Self {
        let is_kept = vec![false; program.parameters.len()];
        Self {
            unit,
            class,
            class_ref: unit.class_ref(class),
            program,
            mode: Mode::Constructing,
            frame: SourceFrame::new(class, false),
            instance: Rc::default(),
            construction: Construction { field_checks, is_kept, ..Construction::default() },
            state: ClassState::default(),
            trace: CallTrace::default(),
            integers: Integers::default(),
            texts: Texts::default(),
            bodies: HashMap::new(),
            constants: HashMap::new(),
            cycle_checks: HashMap::new(),
            steps: 0,
            depth: 0,
        }
    }

    pub(super) fn is_constructing(&self) -> bool {
        self.mode == Mode::Constructing
    }

    pub(super) fn spend(&mut self, steps: usize) -> Known<()> {
        self.steps = self.steps.saturating_add(steps);
        if self.steps > MAX_STEPS {
            return Err(Unknown::new("evaluating the enum exceeds the limit of 4 million steps"));
        }
        Ok(())
    }

    /// Pays for work on so many characters, names or imports.
    pub(super) fn spend_on(&mut self, items: usize) -> Known<()> {
        self.spend(items / ITEMS_PER_STEP)
    }

    /// One step, within the limit of depth.
    pub(super) fn deeper<T>(&mut self, step: impl FnOnce(&mut Self) -> T) -> Known<T> {
        self.spend(1)?;
        if self.depth >= MAX_DEPTH {
            // What was skipped could have done anything.
            self.construction.has_escaped_array = true;
            return Err(too_deep());
        }
        self.depth += 1;
        let result = step(self);
        self.depth -= 1;
        Ok(result)
    }

    pub(super) fn in_frame<T>(
        &mut self,
        frame: SourceFrame,
        run: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let outer = std::mem::replace(&mut self.frame, frame);
        let result = run(self);
        self.frame = outer;
        result
    }

    /// Runs code that Java may skip, for this reason.
    pub(super) fn conditionally<T>(
        &mut self,
        reason: Unknown,
        run: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let outer = self.frame.unknown_condition.replace(reason);
        let result = run(self);
        self.frame.unknown_condition = outer;
        result
    }

    /// Runs a method, and leaves everything as it was. `None` is a throw, and the reason is why a
    /// later call could go otherwise.
    pub(super) fn ask(
        &mut self,
        reads: &mut BTreeSet<Property>,
        call: &dyn Fn(&mut Self) -> Outcome<Value>,
    ) -> (Known<Option<Value>>, Option<Unknown>) {
        self.mode = Mode::Querying;
        self.state.heap.older = self.state.heap.objects.len();
        let closures = self.state.closures.len();
        let outcome = self.spend(1).map_err(Stop::Failed).and_then(|()| call(self));
        self.state.heap.objects.truncate(self.state.heap.older);
        self.state.closures.truncate(closures);

        let trace = std::mem::take(&mut self.trace);
        reads.extend(trace.reads);
        let result = match (outcome, trace.may_throw) {
            // If it may have thrown or returned `null`, there is no value either way.
            (Err(Stop::Threw(_)), _) | (Ok(Value::Null), Some(_)) => Ok(None),
            (_, Some(reason)) => Err(reason),
            (outcome, None) => outcome.map(Some).map_err(Stop::reason),
        };
        (result, trace.varies)
    }

    pub(super) fn note_read(&mut self, property: Property) {
        if self.mode == Mode::Querying {
            self.trace.reads.insert(property);
        }
    }

    /// In a method, whatever gave an unknown value may also have thrown, or changed something.
    pub(super) fn check_known(&self, operand: &Operand) -> Known<()> {
        let is_strict = !self.is_constructing() && self.frame.why_uncertain().is_none();
        match (&operand.value, &operand.object) {
            (Err(reason), None) if is_strict => Err(reason.clone()),
            _ => Ok(()),
        }
    }

    pub(super) fn local(&mut self, name: &str) -> Option<Lvalue> {
        _ = self.spend_on(self.frame.locals.len());
        self.frame.locals.iter().rposition(|local| local.name == name).map(Lvalue::Local)
    }

    pub(super) fn instance_field(&self, name: &str) -> Option<Lvalue> {
        let members = self.unit.members(self.class);
        let &field = members.field_named.get(name)?;
        if !self.frame.has_this || members.fields[field].modifiers.is_static {
            return None;
        }
        Some(Lvalue::Field(field))
    }

    pub(super) fn type_of(&self, lvalue: Lvalue) -> Option<Type> {
        match lvalue {
            Lvalue::Local(local) => self.frame.locals[local].ty.clone(),
            Lvalue::Field(field) => Some(self.program.field_types[field].clone()),
        }
    }

    pub(super) fn read(&self, lvalue: Lvalue) -> Operand {
        let field = match lvalue {
            Lvalue::Local(local) => return self.frame.locals[local].operand.clone(),
            Lvalue::Field(field) => field,
        };
        if let Some(assigned) = self.instance.fields.get(&field) {
            return assigned.clone();
        }

        let ty = &self.program.field_types[field];
        let value = if self.is_final(field) {
            Err(Unknown::new("a final field may be read before it is assigned"))
        } else {
            Ok(ty.default_value())
        };
        Operand::new(StaticType::Of(ty.clone()), value)
    }

    /// Returns what was stored.
    pub(super) fn write(&mut self, lvalue: Lvalue, operand: Operand) -> Operand {
        let mut operand = match self.type_of(lvalue) {
            Some(ty) => operand.convert(&ty),
            // Only a number would be converted.
            None if operand.primitive().is_none() => Operand { ty: StaticType::Unknown, ..operand },
            None => Operand::unknown(Unknown::new("the type of a `var` is not known")),
        };
        operand.is_constant = false;
        if let Some(reason) = self.frame.why_uncertain().cloned() {
            self.lose_track_of(&operand);
            self.lose_track_of(&self.read(lvalue));
            operand.value = Err(reason);
            operand.object = None;
        }

        match lvalue {
            Lvalue::Local(local) => self.frame.locals[local].operand = operand.clone(),
            Lvalue::Field(field) => {
                for parameter in operand.parameters.drain(..) {
                    self.construction.is_kept[parameter] = true;
                }
                Rc::make_mut(&mut self.instance).fields.insert(field, operand.clone());
            }
        }
        operand
    }

    /// Assumes the worst of each variable that unfollowed code names.
    pub(super) fn forget_what_changes(&mut self, span: &Span, reason: &Unknown) -> Known<()> {
        self.construction.has_skipped_code = true;
        if !self.frame.has_this || !self.is_constructing() {
            return Ok(());
        }
        self.spend(span.len())?;

        let code = self.unit.code;
        for position in span.clone() {
            if code.at(position) == "instanceof" {
                return Err(Unknown::new("a pattern in its constructor could hide any variable"));
            }
            let Some(name) = code.identifier(position) else { continue };
            for lvalue in [self.local(&name), self.instance_field(&name)].into_iter().flatten() {
                let old = self.read(lvalue);
                if old.is_array() && usage::is_exposed(code, position, old.has_inner_arrays()) {
                    self.lose_track_of(&old);
                }
                if !self.is_settled(lvalue) && usage::is_written(code, position) {
                    self.conditionally(reason.clone(), |evaluator| evaluator.write(lvalue, old));
                }
            }
        }
        Ok(())
    }

    /// For a value that goes where it is not followed. That matters only if it is an array.
    pub(super) fn lose_track_of(&mut self, operand: &Operand) {
        self.construction.has_escaped_array |= operand.is_array();
    }

    /// A final field is assigned only once.
    fn is_settled(&self, lvalue: Lvalue) -> bool {
        let Lvalue::Field(field) = lvalue else { return false };
        self.is_final(field) && self.instance.fields.contains_key(&field)
    }

    fn is_final(&self, field: usize) -> bool {
        self.unit.members(self.class).fields[field].modifiers.is_final
    }
}

pub(super) fn too_deep() -> Unknown {
    Unknown::new("it is nested too deeply to follow")
}
