//! Works out what an enum's fields hold, by following each constant through its constructors, and
//! then what its methods return.
//!
//! `program` parses the constructors, and the `evaluator` runs them. An unknown value flows on
//! there, and `other_code` then takes back whatever the rest of the file could have changed,
//! judging by each name's `usage`.
//!
//! The `statics`, `methods` and `finders` run next, and those stop at anything unknown. Only they
//! have loops, and `object`s besides plain values: `arrays`, `lambdas`, and the collections of the
//! `library`.

mod arrays;
mod assignments;
mod calls;
mod casts;
mod comparisons;
mod constructors;
mod cycles;
mod evaluator;
mod expressions;
mod fields;
mod finders;
mod lambdas;
mod library;
mod library_names;
mod methods;
mod names;
mod object;
mod operand;
mod other_code;
mod overloads;
mod program;
mod statements;
mod statics;
mod switches;
mod usage;

use std::collections::{BTreeSet, HashSet};
use std::rc::Rc;

use self::evaluator::{ConstantState, Evaluator, too_deep};
use self::finders::SourceFinder;
use self::operand::Operand;
use self::other_code::OtherCode;
use self::program::NO_CODE;
pub(super) use self::program::Program;
use super::javadoc;
use super::outline::ClassId;
use super::syntax::{ClassBody, Expr, MethodDeclaration};
use super::unit::Unit;
use crate::java::description::{Answer, Column, Field, Property, check_size, loosely};
use crate::java::outcome::Stop;
use crate::java::proof;
use crate::java::slot::Slot;
use crate::java::table::{FinderTable, KeyType};
use crate::java::unfollowed::Reach;
use crate::java::value::{Known, Type, Unknown, Value};

/// Evaluates constant expressions.
pub(super) struct Constants<'a>(Evaluator<'a>);

impl<'a> Constants<'a> {
    pub(super) fn new(unit: Unit<'a>, scope: ClassId) -> Self {
        Self(Evaluator::new(unit, scope, &NO_CODE, Vec::new()))
    }

    pub(super) fn evaluate(&mut self, expr: &Expr) -> Known {
        self.0.evaluate(expr).map_err(Stop::reason)?.value
    }

    /// The value of one of the scope's fields, and whether it is written in hexadecimal.
    pub(super) fn field(&mut self, position: usize) -> (Known, bool) {
        let operand = self.0.final_field(position).unwrap_or_else(Operand::unknown);
        (operand.definite().cloned(), operand.is_hexadecimal)
    }
}

/// An enum that has been initialised.
pub(super) struct Evaluation<'a> {
    evaluator: Evaluator<'a>,
    /// Why no constant could be constructed, if that is so.
    failure: Option<Unknown>,
}

impl<'a> Evaluation<'a> {
    pub(super) fn new(unit: Unit<'a>, class: ClassId, program: &'a Program) -> (Self, Vec<Field>) {
        let other_code = OtherCode::new(unit, class, program);

        let mut checks = other_code.check_fields(Reach::Nobody);
        let open_checks = other_code.check_fields(other_code.reach);

        // The first attempt assumes that all the code that runs can be followed.
        let mut evaluator = Evaluator::new(unit, class, program, checks.clone());
        let mut instances = construct_all(&mut evaluator);
        let has_run_other_code = instances.iter().flatten().any(Result::is_err)
            || evaluator.construction.has_skipped_code
            || evaluator.construction.has_escaped_array
            || other_code.has_body_initialiser();
        // If some could not, it may have written fields that the constructors read. So try again.
        if has_run_other_code && open_checks != checks {
            evaluator = Evaluator::new(unit, class, program, open_checks.clone());
            instances = construct_all(&mut evaluator);
        }

        // Arrays may be aliases of each other, so if one is open to other code, all are.
        let arrays = array_fields(&instances, unit.members(class));
        let mut are_arrays_open = evaluator.construction.has_escaped_array;
        for &(field, is_nested) in &arrays {
            are_arrays_open |= other_code.may_change_array(field, is_nested);
        }
        evaluator.state.later_checks = open_checks.clone();
        if are_arrays_open {
            for &(field, _) in &arrays {
                evaluator.state.later_checks[field] = Err(Unknown::changeable_array());
            }
        }

        evaluator.state.has_run_other_code = has_run_other_code;
        if let Ok(instances) = &instances {
            initialise(&mut evaluator, instances.clone(), &other_code);
        }
        if evaluator.state.has_run_other_code {
            checks.clone_from(&open_checks);
        }

        let mut fields = declared_fields(&evaluator, &instances, &checks, &open_checks);
        fields.extend(unkept_parameters(&evaluator, &fields, &instances));
        if are_arrays_open && evaluator.state.has_run_other_code {
            forget_arrays(&mut fields);
        }
        (Self { evaluator, failure: instances.err() }, fields)
    }

    /// What the method of this name returns for each constant, and what it reads of them.
    pub(super) fn answers(&mut self, name: &str) -> (Known<Vec<Answer>>, Vec<Property>) {
        let evaluator = &mut self.evaluator;
        let members = evaluator.unit.members(evaluator.class);
        let is_private = members.getter(name).is_some_and(|method| method.modifiers.is_private);
        if is_private && members.bodies.iter().flatten().any(|body| body.getter(name).is_some()) {
            let reason = Unknown::new("a constant's body has another method of this name");
            return (Err(reason), Vec::new());
        }

        let mut reads = BTreeSet::new();
        let mut answers = Vec::new();
        for ordinal in 0..evaluator.state.instances.len() {
            let call = |evaluator: &mut Evaluator<'_>| {
                let result = evaluator.call_on(ordinal, name)?;
                Ok(evaluator.export(&result, 0)?)
            };
            let (result, varies) = evaluator.ask(&mut reads, &call);
            answers.push(Answer { result, varies });
        }
        (self.failure.clone().map_or(Ok(answers), Err), self.properties(reads))
    }

    /// What a finder finds, and what it reads of the constants.
    pub(super) fn table(
        &mut self,
        method: &'a MethodDeclaration,
        key: &Type,
        key_type: KeyType,
    ) -> (Known<FinderTable>, Vec<Property>) {
        if let Some(reason) = &self.failure {
            return (Err(reason.clone()), Vec::new());
        }
        let constants = self.evaluator.state.instances.len();
        let mut finder =
            SourceFinder { evaluator: &mut self.evaluator, method, key, reads: BTreeSet::new() };
        let table = proof::table(&mut finder, key_type, constants);
        let reads = finder.reads;
        (table, self.properties(reads))
    }

    /// The description counts only the instance fields.
    fn properties(&self, reads: BTreeSet<Property>) -> Vec<Property> {
        let fields = &self.evaluator.unit.members(self.evaluator.class).fields;
        let mut reads = Vec::from_iter(reads);
        for property in &mut reads {
            if let Property::Field(position) = property {
                *position =
                    fields[..*position].iter().filter(|field| !field.modifiers.is_static).count();
            }
        }
        reads
    }
}

/// Each constant after its constructor, unless none could be constructed.
type Instances = Known<Vec<Known<Rc<ConstantState>>>>;

/// Runs the static initialisers. They get a limit of steps of their own, and so do the methods.
fn initialise(
    evaluator: &mut Evaluator<'_>,
    instances: Vec<Known<Rc<ConstantState>>>,
    other_code: &OtherCode<'_>,
) {
    let mut values = Vec::new();
    for constant in evaluator.unit.outline.classes[evaluator.class].constants() {
        values.push(Slot::from(names::constant(evaluator.class_ref.clone(), &constant.name).value));
    }
    evaluator.state.values = values.into();
    evaluator.state.instances = instances;

    evaluator.steps = 0;
    evaluator.initialise_statics(other_code);
    evaluator.steps = 0;
}

/// The positions of the fields that hold an array, each with whether that has arrays in it.
fn array_fields(instances: &Instances, members: &ClassBody) -> Vec<(usize, bool)> {
    let mut arrays = Vec::new();
    for (field, _) in members.instance_fields() {
        let mut holds_array = false;
        let mut is_nested = false;
        for instance in instances.iter().flatten().flatten() {
            let Some(operand) = instance.fields.get(&field) else { continue };
            holds_array |= operand.is_array();
            is_nested |= operand.has_inner_arrays();
        }
        if holds_array {
            arrays.push((field, is_nested));
        }
    }
    arrays
}

/// `checks` hold once the class is initialised, and `later_checks` at any time after that.
fn declared_fields(
    evaluator: &Evaluator<'_>,
    instances: &Instances,
    checks: &[Known<()>],
    later_checks: &[Known<()>],
) -> Vec<Field> {
    let unit = evaluator.unit;
    let mut fields = Vec::new();
    for (position, declared) in unit.members(evaluator.class).instance_fields() {
        let ty = &evaluator.program.field_types[position];
        let missing = if declared.modifiers.is_final {
            Err(Unknown::new("no constructor visibly assigns it"))
        } else {
            Ok(ty.default_value())
        };
        let mut field = column(&declared.name, ty, instances, &missing, |instance| {
            instance.fields.get(&position)
        });

        field.may_change = later_checks[position].is_err();
        field.column.values = checks[position].clone().and(field.column.values);
        field.column.summary = javadoc::summary(unit.code, &declared.modifiers);
        fields.push(field);
    }
    fields
}

/// The constructors' parameters that no field keeps.
fn unkept_parameters(
    evaluator: &Evaluator<'_>,
    fields: &[Field],
    instances: &Instances,
) -> Vec<Field> {
    let taken: HashSet<String> = fields.iter().map(|field| loosely(&field.column.name)).collect();
    let missing = Err(Unknown::new("its constructor has no such parameter"));
    let mut unkept = Vec::new();
    for (number, (name, ty)) in evaluator.program.parameters.iter().enumerate() {
        if !evaluator.construction.is_kept[number] && !taken.contains(&loosely(name)) {
            let field =
                column(name, ty, instances, &missing, |instance| instance.arguments.get(&number));
            unkept.push(Field { is_parameter: true, ..field });
        }
    }
    unkept
}

fn construct_all(evaluator: &mut Evaluator<'_>) -> Instances {
    let unit = evaluator.unit;
    let program = evaluator.program;
    let members = unit.members(evaluator.class);
    if let Some(span) = &members.unreadable {
        return Err(Unknown::new(format!(
            "the member {} is not understood",
            unit.code.quote(span)
        )));
    }

    if unit.outline.is_too_deep(evaluator.class) {
        return Err(too_deep());
    }
    check_size(
        program.arguments.len(),
        members.instance_fields().count() + program.parameters.len(),
    )?;

    let instances: Vec<_> =
        (0..program.arguments.len()).map(|ordinal| evaluator.construct(ordinal)).collect();
    // Past the limit of steps, even the constants that came before it are unknown.
    evaluator.spend(0)?;
    Ok(instances)
}

/// `missing` is the value for an instance in which `operand` finds nothing.
fn column(
    name: &str,
    ty: &Type,
    instances: &Instances,
    missing: &Known,
    operand: impl Fn(&ConstantState) -> Option<&Operand>,
) -> Field {
    let mut values = Vec::new();
    for instance in instances.iter().flatten() {
        values.push(match instance {
            Ok(instance) => operand(instance).map_or(missing, |operand| &operand.value).clone(),
            Err(reason) => Err(reason.clone()),
        });
    }
    let values = instances.as_ref().map_err(Unknown::clone).and(Ok(values));

    // A field counts as hexadecimal if most of its values are written so.
    let operands = instances.iter().flatten().flatten().filter_map(|instance| operand(instance));
    let hexadecimal = operands.clone().filter(|operand| operand.is_hexadecimal).count();
    Field {
        column: Column { values, ..Column::new(name, ty.clone()) },
        is_parameter: false,
        is_hexadecimal: 2 * hexadecimal > operands.count(),
        may_change: false,
    }
}

/// Arrays may be aliases of each other, so if one could change, none is known.
fn forget_arrays(fields: &mut [Field]) {
    let reason = Unknown::changeable_array();
    for value in fields.iter_mut().flat_map(|field| field.column.values.iter_mut().flatten()) {
        if matches!(value, Ok(Value::Array(elements)) if !elements.is_empty()) {
            *value = Err(reason.clone());
        }
    }
}
