//! What the code that is not followed could do to an enum while its class is initialised.

use std::collections::{HashMap, HashSet};

use super::outside::Outside;
use super::program::Program;
use super::usage;
use crate::java::unfollowed::{FieldFacts, Reach};
use crate::java::value::{Known, Unknown};
use crate::source::outline::ClassId;
use crate::source::scope::Class;
use crate::source::syntax::{Body, FieldDeclaration, Initialiser};
use crate::source::tokens::{Code, Span};
use crate::source::unit::Unit;

pub(super) struct OtherCode<'a> {
    unit: Unit<'a>,
    class: ClassId,
    /// The positions of the tokens that may run while the class is initialised.
    running: HashSet<usize>,
    /// How far that code gets, and how far any may get afterwards.
    pub(super) reach: Reach,
    pub(super) later_reach: Reach,
    /// The positions of the assignments that the evaluator does see.
    assigned: HashSet<usize>,
}

impl<'a> OtherCode<'a> {
    pub(super) fn new(unit: Unit<'a>, class: ClassId, program: &'a Program) -> Self {
        let (code, declared) = (unit.code, &unit.outline.classes[class]);
        let parts = declared.constants().iter().map(|own| code.constant_parts(own.position));
        let mut roots = [&program.unfollowed[..], &unit.members(class).static_code].concat();
        roots.extend(parts.clone().filter_map(|(_, body)| body));
        let with_arguments = roots.iter().cloned().chain(parts.map(|(arguments, _)| arguments));
        if with_called_methods(unit, class, with_arguments).any(|own| is_constant(unit, class, own))
        {
            roots.extend(callbacks(unit, class));
        }
        let running: HashSet<usize> = with_called_methods(unit, class, roots.into_iter()).collect();
        let outside = Outside::new(unit, class);
        let reach = match running.iter().any(|&position| outside.is_called_at(position)) {
            true => Reach::Foreign,
            false => Reach::Platform,
        };
        let reach = reach.max(opened_by(code, running.iter().copied()));
        let later_reach =
            reach.max(Reach::Foreign).max(opened_by(code, code.inside(declared.body)));
        Self {
            unit,
            class,
            running,
            reach,
            later_reach,
            assigned: program.assigned.iter().copied().collect(),
        }
    }

    /// Fails unless the field keeps what the constructor left in it, from code with this reach.
    pub(super) fn check_field(&self, reach: Reach, field: &FieldDeclaration) -> Known<()> {
        let is_own_initialiser = |position: usize| {
            field.initialiser.as_ref().is_some_and(|span| span.start == position + 2)
        };
        let is_unseen_write = |position: usize| {
            usage::is_written(self.unit.code, position)
                && !self.assigned.contains(&position)
                && !is_own_initialiser(position)
        };
        let is_reassigned = !field.modifiers.is_final
            && (field.has_lombok_setter || self.mentions(field).any(is_unseen_write));
        match reach.may_assign(&FieldFacts { is_reassigned, ..facts(field) }) {
            true => Err(reach.reason(&field.name)),
            false => Ok(()),
        }
    }

    /// Fails if code with this reach could change the array in the field at this position.
    pub(super) fn check_array(
        &self,
        reach: Reach,
        position: usize,
        has_inner_arrays: bool,
    ) -> Known<()> {
        let (code, members) = (self.unit.code, self.unit.members(self.class));
        let field = &members.fields[position];
        let body = code.inside(self.unit.outline.classes[self.class].body);
        let methods: Vec<&Span> = members.methods.iter().filter_map(|own| own.code()).collect();
        let may_run = |position: usize| {
            let method = methods.get(methods.partition_point(|method| method.end <= position));
            self.running.contains(&position)
                || reach >= Reach::Foreign
                    && (!body.contains(&position)
                        || is_on_other_object(code, position)
                        || method.is_some_and(|method| method.contains(&position)))
        };
        let mut getters = members
            .methods
            .iter()
            .filter(|own| matches!(own.body, Body::Field(own) if own == position));
        let is_handed_out = self
            .mentions(field)
            .any(|own| usage::is_exposed(code, own, has_inner_arrays) && may_run(own))
            || getters.any(|own| {
                reach >= Reach::Foreign
                    || self.unit.mentions(&own.name).iter().any(|&own| may_run(own))
            });
        match reach.may_change_contents(&FieldFacts { is_handed_out, ..facts(field) }) {
            true => Err(Unknown::changeable_array()),
            false => Ok(()),
        }
    }

    /// Outside the enum, only `constant.name` can mean its field.
    fn mentions(&self, field: &FieldDeclaration) -> impl Iterator<Item = usize> {
        let code = self.unit.code;
        let body = code.inside(self.unit.outline.classes[self.class].body);
        let all = self.unit.mentions(&field.name).iter().copied();
        all.filter(move |position| body.contains(position) || is_on_other_object(code, *position))
    }
}

/// Those that its modifiers give.
fn facts(field: &FieldDeclaration) -> FieldFacts {
    let (is_final, is_hidden) = (field.modifiers.is_final, field.modifiers.is_private);
    FieldFacts { is_final, is_hidden, is_reassigned: false, is_handed_out: false }
}

fn is_on_other_object(code: Code<'_>, name: usize) -> bool {
    code.before(name) == "." && code.before(name - 1) != "this"
}

/// How far the reflection among these tokens gets.
fn opened_by(code: Code<'_>, positions: impl Iterator<Item = usize>) -> Reach {
    let opened = positions.filter_map(|position| match code.at(position) {
        "setAccessible" | "trySetAccessible" | "Unsafe" => Some(Reach::Reflection),
        name => Reach::of_reflective(name),
    });
    opened.max().unwrap_or_default()
}

/// Whether a token gives one of the constants as a whole, which the JDK could then call.
fn is_constant(unit: Unit<'_>, class: ClassId, position: usize) -> bool {
    let token = unit.code.at(position);
    let is_named = token == "this" || unit.members(class).constant_named.contains_key(token);
    is_named && unit.code.at(position + 1) != "." || ["allOf", "valueOf", "values"].contains(&token)
}

/// The code of the methods that the JDK knows how to call.
fn callbacks(unit: Unit<'_>, class: ClassId) -> impl Iterator<Item = Span> {
    let members = unit.members(class);
    let is_of_jdk = |path: &Vec<String>| match unit.class(class, path) {
        Some(Class::Elsewhere(own)) => {
            own.is("java.lang.Runnable")
                || own.candidates.iter().any(|own| own.starts_with("java.util."))
                    && (unit.beside)(&own).is_none()
        }
        _ => false,
    };
    let has_jdk_interface = members.header.supertypes.iter().any(is_of_jdk);
    let methods = members.methods.iter().filter(move |own| {
        own.name == "toString"
            || has_jdk_interface && !own.modifiers.is_static && !own.modifiers.is_private
    });
    methods.filter_map(|method| method.code().cloned())
}

/// Whether constructing the constants of `other` may use `class`. Each then sees the other's
/// constants or `null`, depending on which of them a program uses first.
pub(super) fn depends_on(unit: Unit<'_>, other: ClassId, class: ClassId) -> bool {
    let (mut pending, mut seen) = (vec![other], HashSet::from([other]));
    while let Some(next) = pending.pop() {
        let used = unit.indexes.classes[next].used_enums.get_or_init(|| used_enums(unit, next));
        pending.extend(used.iter().filter(|&&used| seen.insert(used)));
    }
    seen.contains(&class)
}

/// The enums of this file that constructing the constants of `class` seems to use.
fn used_enums(unit: Unit<'_>, class: ClassId) -> HashSet<ClassId> {
    let members = unit.members(class);
    let constants = unit.outline.classes[class].constants().iter();
    let arguments = constants.map(|constant| unit.code.constant_parts(constant.position).0);
    let constructors =
        members.constructors.iter().filter_map(|constructor| constructor.body.clone());
    let initialisers = members.initialisers.iter().filter_map(|initialiser| match initialiser {
        Initialiser::Block(span) => Some(span.clone()),
        Initialiser::Field(field) => members.fields[*field].initialiser.clone(),
    });
    let mut used = HashSet::new();
    for position in
        with_called_methods(unit, class, arguments.chain(constructors).chain(initialisers))
    {
        let Some(name) = unit.code.identifier(position) else { continue };
        if unit.code.at(position + 1) == "." {
            let named = unit.indexes.classes_named.get(&name).into_iter().flatten();
            used.extend(named.filter(|&&own| unit.outline.classes[own].constants.is_some()));
        }
        if unit.code.before(position) != "." {
            used.extend(unit.constant(class, &[name]).map(|(own, _)| own));
        }
    }
    used
}

/// The positions in `roots`, and in the class's methods that those name, directly or not.
fn with_called_methods(
    unit: Unit<'_>,
    class: ClassId,
    roots: impl Iterator<Item = Span>,
) -> impl Iterator<Item = usize> {
    let mut uncalled = HashMap::<&str, Vec<Span>>::new();
    for method in &unit.members(class).methods {
        uncalled.entry(&method.name).or_default().extend(method.code().cloned());
    }
    let mut spans: Vec<Span> = roots.collect();
    let mut next = 0;
    while let Some(span) = spans.get(next).cloned() {
        next += 1;
        let is_call = |&position: &usize| {
            unit.code.at(position + 1) == "(" || unit.code.before(position) == "::"
        };
        for name in span.filter(is_call).filter_map(|position| unit.code.identifier(position)) {
            spans.extend(uncalled.remove(name.as_str()).into_iter().flatten());
        }
    }
    spans.into_iter().flatten()
}
