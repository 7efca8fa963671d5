//! What the tokens around a name do to its variable. In doubt, the answer is that they change it.

use crate::java::value::{Primitive, Type};
use crate::source::scan::{is_assignment, is_identifier};
use crate::source::tokens::{Code, Span};

/// The most tokens of `a.b().c[0]` that are looked through.
const MAX_STEPS: usize = 32;
/// The most tokens that are searched for a variable's declaration.
const MAX_STEPS_BACK: usize = 128;

/// Whether the variable at `position` is assigned.
pub(super) fn is_written(code: &Code, position: usize) -> bool {
    !is_declared(code, position) && is_assignment_target(code, position, position + 1)
}

/// Whether the elements of the array at `position` could change, here or wherever it is passed.
pub(super) fn is_exposed(code: &Code, position: usize, has_inner_arrays: bool) -> bool {
    let next = position + 1;
    match (code.at(next), code.at(next + 1)) {
        ("(" | "==" | "!=", _) | (".", "length") => false,
        _ if is_declared(code, position) => false,
        _ if has_inner_arrays => true,
        (".", "clone") => false,
        ("[", _) => is_assignment_target(code, position, code.skip(next)),
        (")", _) => !is_iterated(code, position),
        _ => true,
    }
}

/// Whether the array, collection or map at `position` stays as it is, and is not passed on.
pub(super) fn is_only_read(
    code: &Code,
    position: usize,
    ty: &Type,
    has_inner_arrays: bool,
) -> bool {
    const READING: [&str; 9] = [
        "contains",
        "containsKey",
        "containsValue",
        "forEach",
        "get",
        "getOrDefault",
        "isEmpty",
        "size",
        "stream",
    ];
    let is_read = match code.at(position + 1) {
        "." => READING.contains(&code.at(position + 2)),
        next @ (")" | ",") => match passed_to(code, position) {
            Some(("Arrays", "stream" | "toString" | "copyOf")) => true,
            // Anything else would be an element of the stream.
            Some(("Stream", "of")) => next == ")" && is_array_of_objects(ty),
            _ => false,
        },
        _ => false,
    };
    is_read && !has_inner_arrays || !is_exposed(code, position, has_inner_arrays)
}

/// The class and the method, if the name is the first argument in `Class.method(name` or
/// `Class.method(owner.name`.
fn passed_to(code: &Code, position: usize) -> Option<(&str, &str)> {
    let opener = position.checked_sub(if code.before(position) == "." { 3 } else { 1 })?;
    let class = opener.checked_sub(3)?;
    if code.at(opener) == "(" { Some((code.at(class), code.before(opener))) } else { None }
}

fn is_array_of_objects(ty: &Type) -> bool {
    matches!(ty, Type::Array(element) if !matches!(**element, Type::Primitive(_)))
}

/// Whether the name that comes after `before` is surely a local variable that is declared in there.
pub(super) fn is_declared_in(code: &Code, before: Span) -> bool {
    let name = code.at(before.end);
    let mut position = before.end;
    // A block that has ended is passed in one step, and its variables with it.
    for _ in 0..MAX_STEPS_BACK {
        let has_type = follows_type(code, position);
        if code.at(position) == name && code.at(position + 1) == "=" && has_type {
            return true;
        }
        if position <= before.start {
            break;
        }
        position = code.partner(position - 1).min(position - 1);
    }
    false
}

/// Whether the name is the end of `for (int each : a.b.name)`.
fn is_iterated(code: &Code, position: usize) -> bool {
    let opener = code.partner(position + 1);
    let colon = code.seek(opener + 1..position, &[":", ";", "="]);
    code.before(opener) == "for"
        && code.at(colon) == ":"
        && (colon + 1..position).all(|part| code.at(part) == "." || code.at(part + 1) == ".")
}

fn is_declared(code: &Code, position: usize) -> bool {
    let ends_declarator = matches!(
        (code.at(position + 1), code.at(position + 2)),
        ("=" | ";" | "," | ")" | ":", _) | ("[", "]")
    );
    ends_declarator && follows_type(code, position)
}

fn follows_type(code: &Code, position: usize) -> bool {
    let before = code.before(position);
    matches!(before, "]" | ">" | ">>" | ">>>" | "...")
        || Primitive::from_keyword(before).is_some()
        || (is_identifier(before) && before != "yield")
}

/// Whether the expression that has the name at `position`, and ends before `end`, is assigned.
fn is_assignment_target(code: &Code, position: usize, end: usize) -> bool {
    let next = (end..end + MAX_STEPS).map(|next| code.at(next)).find(|&next| next != ")");
    let assigns = next.is_none_or(is_assignment);
    assigns || is_after_increment(code, position)
}

fn is_after_increment(code: &Code, mut position: usize) -> bool {
    for _ in 0..MAX_STEPS {
        match code.before(position) {
            "++" | "--" => return true,
            "." | "(" | ")" | "]" | "this" | "super" => {}
            word if is_identifier(word) => {}
            _ => return false,
        }
        position = code.partner(position - 1).min(position - 1);
    }
    true
}
