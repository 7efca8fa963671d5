//! Finds the enums whose constants refer to each other.

use std::collections::{HashMap, HashSet};

use crate::java::value::{Known, Unknown};
use crate::source::outline::ClassId;
use crate::source::scope::Variable;
use crate::source::tokens::Span;
use crate::source::unit::{ClassKey, FoundClass, Unit};

/// No class has a longer name, and the bound keeps `a.b.c ...` linear.
const MAX_NAME_LEN: usize = 1000;

/// Fails if constructing the constants of `other` may use `class`. Each then sees the other's
/// constants or `null`, depending on which of them a program uses first.
pub(super) fn check_independent(other: FoundClass<'_>, class: ClassKey) -> Known<()> {
    let mut pending = vec![other];
    let mut seen = HashSet::from([other.key()]);
    while let Some(next) = pending.pop() {
        for used in used_enums(next)? {
            if used.key() == class {
                return Err(Unknown::cyclic(other.unit.outline.classes[other.id].simple_name()));
            }
            if seen.insert(used.key()) {
                pending.push(used);
            }
        }
    }
    Ok(())
}

/// The enums that constructing the constants of this one seems to use.
fn used_enums(FoundClass { unit, id }: FoundClass<'_>) -> Known<Vec<FoundClass<'_>>> {
    let names = &unit.indexes.classes[id].constructing_names;
    let mut used = Vec::new();
    for name in names.get_or_init(|| constructing_names(unit, id)) {
        let path: Vec<String> = name.split_terminator('.').map(str::to_owned).collect();
        if name.ends_with('.') {
            used.extend(unit.locate(id, &path)?);
            continue;
        }
        match unit.variable(id, &path) {
            Some(Variable::Constant(class, _)) => used.push(unit.found(class)),
            Some(Variable::Elsewhere(class)) => used.extend(unit.search(&class)?),
            Some(Variable::Field(..)) | None => {}
        }
    }
    used.retain(|class| class.unit.outline.classes[class.id].constants.is_some());
    Ok(used)
}

/// Each name once: `a` if it stands alone, and for `a.b.c` both `a.` and `a.b.`.
fn constructing_names(unit: Unit<'_>, class: ClassId) -> Vec<String> {
    let members = unit.members(class);
    let mut roots = Vec::new();
    for constant in unit.outline.classes[class].constants() {
        roots.push(constant.arguments.clone());
    }
    for constructor in &members.constructors {
        roots.extend(constructor.body.clone());
    }
    for initialiser in &members.initialisers {
        roots.push(initialiser.code.clone());
    }

    let code = unit.code;
    let mut names = Vec::new();
    let mut seen = HashSet::new();
    let mut name = String::new();
    for position in with_called_methods(unit, class, roots).into_iter().flatten() {
        let Some(segment) = code.identifier(position) else { continue };
        let is_first = code.before(position) != ".";
        // A class literal initialises nothing.
        let is_qualifier = code.at(position + 1) == "." && code.at(position + 2) != "class";
        if is_first || !name.ends_with('.') || name.len() > MAX_NAME_LEN {
            name.clear();
        }
        name += &segment;
        if is_qualifier {
            name.push('.');
        }
        if (is_first || is_qualifier) && seen.insert(name.clone()) {
            names.push(name.clone());
        }
    }
    names
}

/// `spans`, and the code of the class's methods that those call, directly or not.
fn with_called_methods(unit: Unit<'_>, class: ClassId, mut spans: Vec<Span>) -> Vec<Span> {
    let mut uncalled = HashMap::<&str, Vec<Span>>::new();
    for method in &unit.members(class).methods {
        uncalled.entry(&method.name).or_default().extend(method.body.clone());
    }

    let mut next = 0;
    while let Some(span) = spans.get(next).cloned() {
        next += 1;
        for position in span {
            if unit.code.at(position + 1) != "(" && unit.code.before(position) != "::" {
                continue;
            }
            if let Some(name) = unit.code.identifier(position) {
                spans.extend(uncalled.remove(name.as_str()).unwrap_or_default());
            }
        }
    }
    spans
}
