//! What the code that is not followed could do to an enum while its class is initialised.

use std::collections::{HashMap, HashSet};

use super::usage;
use crate::printable;
use crate::source::outline::ClassId;
use crate::source::scope::Class;
use crate::source::syntax::{FieldDeclaration, Initialiser};
use crate::source::tokens::Span;
use crate::source::unit::Unit;
use crate::value::{Known, Unknown};

/// Classes that initialisers often use without an import of their own, and that change no enum.
#[rustfmt::skip]
const HARMLESS_CLASSES: [&str; 22] = [
    "ArrayList", "Arrays", "AssertionError", "Collections", "Collectors", "EnumMap", "EnumSet",
    "HashMap", "HashSet", "IllegalArgumentException", "IllegalStateException", "Integer",
    "LinkedHashMap", "List", "Locale", "Long", "Map", "Math", "Objects", "Set", "String", "TreeMap",
];

pub(super) struct OtherCode<'a> {
    unit: Unit<'a>,
    class: ClassId,
    /// The positions of the tokens that may run while the class is initialised.
    running: HashSet<usize>,
    /// Whether that may call code outside the enum and the JDK.
    calls_outside: bool,
    uses_reflection: bool,
    /// The positions of the assignments that the evaluator does see.
    assigned: &'a HashSet<usize>,
}

impl<'a> OtherCode<'a> {
    /// `unfollowed` is what the parser left of the arguments and constructors.
    pub(super) fn new(
        unit: Unit<'a>,
        class: ClassId,
        unfollowed: &[Span],
        assigned: &'a HashSet<usize>,
    ) -> Self {
        let constants = unit.outline.classes[class].constants().iter();
        let bodies = constants.filter_map(|constant| unit.code.constant_parts(constant.position).1);
        let roots =
            unfollowed.iter().chain(&unit.members(class).static_code).cloned().chain(bodies);
        let running: HashSet<usize> = with_called_methods(unit, class, roots).collect();
        let calls_outside = running.iter().any(|&position| calls_outside(unit, class, position));
        let uses_reflection =
            running.iter().any(|&position| unit.code.at(position) == "setAccessible");
        Self { unit, class, running, calls_outside, uses_reflection, assigned }
    }

    /// Fails unless the field keeps what the constructor left in it.
    pub(super) fn check_field(&self, field: &FieldDeclaration) -> Known<()> {
        let code = self.unit.code;
        let is_own_initialiser = |position: usize| {
            field.initialiser.as_ref().is_some_and(|span| span.start == position + 2)
        };
        let is_foreign_write = |&position: &usize| {
            usage::is_written(code, position)
                && !self.assigned.contains(&position)
                && !is_own_initialiser(position)
        };
        let problem = if self.uses_reflection {
            return Err(Unknown::reflection());
        } else if field.modifiers.is_final {
            return Ok(());
        } else if field.has_lombok_setter
            || self.mentions(field).any(|position| is_foreign_write(&position))
        {
            "other code writes it"
        } else if self.calls_outside && !field.modifiers.is_private {
            "the initialiser calls code that could write it"
        } else {
            return Ok(());
        };
        Err(Unknown::new(format!("`{}` is not final, and {problem}", printable(&field.name))))
    }

    /// Whether the elements of an array that this field holds could change.
    pub(super) fn exposes_array(&self, field: &FieldDeclaration, has_inner_arrays: bool) -> bool {
        let code = self.unit.code;
        let mut exposing = self
            .mentions(field)
            .filter(|&position| usage::is_exposed(code, position, has_inner_arrays));
        if !self.calls_outside {
            return exposing.any(|position| self.running.contains(&position));
        }
        let methods = &self.unit.members(self.class).methods;
        let body = code.inside(self.unit.outline.classes[self.class].body);
        let is_reachable = |position: usize| {
            let method = methods.partition_point(|method| method.body.end <= position);
            self.running.contains(&position)
                || !body.contains(&position)
                || code.before(position) == "." && code.before(position - 1) != "this"
                || methods.get(method).is_some_and(|method| method.body.contains(&position))
        };
        !field.modifiers.is_private || exposing.any(is_reachable)
    }

    /// Outside the enum, only `constant.name` can mean its field.
    fn mentions(&self, field: &FieldDeclaration) -> impl Iterator<Item = usize> {
        let code = self.unit.code;
        let body = code.inside(self.unit.outline.classes[self.class].body);
        self.unit.mentions(&field.name).iter().copied().filter(move |&position| {
            body.contains(&position)
                || (code.before(position) == "." && code.before(position - 1) != "this")
        })
    }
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
            used.extend(unit.indexes.enums_named.get(&name).into_iter().flatten());
        }
        if unit.code.before(position) != "." {
            used.extend(unit.enum_with_constant(class, &name));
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
        uncalled.entry(&method.name).or_default().push(method.body.clone());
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

/// Whether a call of code outside the enum and the JDK may start at `position`.
fn calls_outside(unit: Unit<'_>, class: ClassId, position: usize) -> bool {
    let (code, members) = (unit.code, unit.members(class));
    let Some(name) =
        code.identifier(position).filter(|_| !matches!(code.before(position), "." | "::" | "@"))
    else {
        return false;
    };
    let is_created = code.before(position) == "new";
    match code.at(position + 1) {
        "(" if !is_created => {
            let is_inherited =
                ["name", "ordinal", "toString", "valueOf", "values"].contains(&name.as_str());
            return !is_inherited && !members.method_names.contains(&name);
        }
        "." | "::" => {}
        _ if is_created => {}
        _ => return false,
    }
    if members.field_named.contains_key(&name) || members.constant_named.contains_key(&name) {
        return false;
    }
    if unit.has_field_in_sight(class, &name) {
        return true;
    }
    // Up to the first capital, a path is a package, and without one it starts at a local variable.
    let mut path = vec![name];
    while !path[path.len() - 1].starts_with(char::is_uppercase) {
        let dot = position + 2 * path.len() - 1;
        match code.identifier(dot + 1).filter(|_| code.at(dot) == ".") {
            Some(segment) => path.push(segment),
            None => return false,
        }
    }
    match unit.class(class, &path) {
        Some(Class::Here(other)) => other != class,
        Some(Class::Elsewhere(other)) => {
            let is_in_jdk = path[0] == "java"
                || matches!(&other.candidates[..], [only] if only.starts_with("java."));
            !is_in_jdk && !HARMLESS_CLASSES.contains(&other.simple_name())
        }
        None => true,
    }
}
