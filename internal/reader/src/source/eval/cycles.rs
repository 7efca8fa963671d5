//! Finds the enums of one file whose constants refer to each other.

use std::collections::{HashMap, HashSet};

use crate::source::outline::ClassId;
use crate::source::tokens::Span;
use crate::source::unit::Unit;

/// Whether constructing the constants of `other` may use `class`. Each then sees the other's
/// constants or `null`, depending on which of them a program uses first.
pub(super) fn depends_on(unit: Unit<'_>, other: ClassId, class: ClassId) -> bool {
    let mut pending = vec![other];
    let mut seen = HashSet::from([other]);
    while let Some(next) = pending.pop() {
        let used = unit.indexes.classes[next].used_enums.get_or_init(|| used_enums(unit, next));
        pending.extend(used.iter().filter(|&&used| seen.insert(used)));
    }
    seen.contains(&class)
}

/// The enums of this file that constructing the constants of `class` seems to use.
fn used_enums(unit: Unit<'_>, class: ClassId) -> HashSet<ClassId> {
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

    let mut used = HashSet::new();
    for position in with_called_methods(unit, class, roots).into_iter().flatten() {
        let Some(name) = unit.code.identifier(position) else { continue };
        if unit.code.at(position + 1) == "." {
            let named = unit.indexes.classes_named.get(&name).into_iter().flatten();
            used.extend(named.filter(|&&named| unit.outline.classes[named].constants.is_some()));
        }
        if unit.code.before(position) != "." {
            used.extend(unit.constant(class, &[name]).map(|(declaring, _)| declaring));
        }
    }
    used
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
