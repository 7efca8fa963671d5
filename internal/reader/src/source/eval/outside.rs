//! Whether code that is not followed may call anything but the enum's own methods and the JDK's.
//!
//! It goes by tokens and by declared types, and a call is outside unless it is seen not to be.

use std::cell::RefCell;
use std::collections::HashMap;

use super::usage;
use crate::java::value::{ClassRef, Primitive};
use crate::source::outline::ClassId;
use crate::source::scope::Class;
use crate::source::tokens::Span;
use crate::source::unit::Unit;

/// The JDK's classes that code often uses without an import of their own, and that change no enum.
#[rustfmt::skip]
const HARMLESS_CLASSES: [&str; 39] = [
    "ArrayList", "Arrays", "AssertionError", "Boolean", "Byte", "CharSequence", "Character", "Class",
    "Collection", "Collections", "Collectors", "ConcurrentHashMap", "Double", "EnumMap", "EnumSet",
    "Float", "HashMap", "HashSet", "IllegalArgumentException", "IllegalStateException", "Integer",
    "Iterator", "LinkedHashMap", "LinkedHashSet", "List", "Locale", "Long", "Map", "Math", "Object",
    "Objects", "Optional", "Set", "Short", "Stream", "String", "StringBuilder", "TreeMap", "TreeSet",
];
#[rustfmt::skip]
const INHERITED_METHODS: [&str; 12] = [
    "clone", "compareTo", "equals", "getClass", "getDeclaringClass", "hashCode", "name", "ordinal",
    "toString", "valueOf", "values", "describeConstable",
];
/// The most tokens of a type or of a path that are looked through.
const MAX_LOOKED_AT: usize = 64;

/// Whose methods an expression has. Each can do all that the one before can.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Owner {
    Jdk,
    /// The JDK's or the enum's, as with what a collection holds.
    Either,
    Enum,
    Foreign,
}

pub(super) struct Outside<'a> {
    unit: Unit<'a>,
    class: ClassId,
    body: Span,
    /// For the variables and methods that the enum declares, by name.
    declared: RefCell<HashMap<String, Option<Owner>>>,
}

impl<'a> Outside<'a> {
    pub(super) fn new(unit: Unit<'a>, class: ClassId) -> Self {
        let body = unit.code.inside(unit.outline.classes[class].body);
        Self { unit, class, body, declared: RefCell::default() }
    }

    /// Whether such a call may start at the token at `position`.
    pub(super) fn is_called_at(&self, position: usize) -> bool {
        let (code, members) = (self.unit.code, self.unit.members(self.class));
        let Some(name) = code.identifier(position) else { return false };
        let is_own =
            || members.method_names.contains(&name) || INHERITED_METHODS.contains(&name.as_str());
        match (code.before(position), code.at(position + 1)) {
            ("@", _) => false,
            ("::", _) | (".", "(") => match self.owner(position.saturating_sub(2)) {
                Owner::Jdk => false,
                Owner::Either => !is_own() && self.unit.inherits_method(self.class, &name),
                Owner::Enum => !is_own(),
                // These are final, or else are taken to be pure.
                Owner::Foreign => !["getClass", "name", "ordinal"].contains(&name.as_str()),
            },
            (".", _) => false,
            ("new", _) | (_, "." | "::") if self.declared(&name).is_none() => {
                // Even to read a field of a class runs its initialiser.
                self.owner_of_path(position) == Owner::Foreign
            }
            (_, "(") => !is_own() && !self.is_method_declaration(position),
            _ => false,
        }
    }

    fn is_method_declaration(&self, name: usize) -> bool {
        let code = self.unit.code;
        code.at(name + 1) == "("
            && matches!(code.at(code.skip(name + 1)), "{" | "throws")
            && (usage::follows_type(code, name) || code.before(name) == "void")
    }

    /// For the expression whose last token is at `last`.
    fn owner(&self, mut last: usize) -> Owner {
        let code = self.unit.code;
        for _ in 0..MAX_LOOKED_AT {
            let before_brackets = code.partner(last).saturating_sub(1);
            match code.at(last) {
                "this" | "super" => return Owner::Enum,
                "class" => return Owner::Jdk,
                quoted if quoted.starts_with('"') => return Owner::Jdk,
                "]" => last = before_brackets,
                ")" => return self.owner_of_result(before_brackets),
                _ => {
                    let Some(name) = code.identifier(last) else { break };
                    match self.declared(&name) {
                        Some(owner) => return owner,
                        None if code.before(last) == "." && code.identifier(last - 2).is_some() => {
                            last -= 2
                        }
                        None if code.before(last) == "." => break,
                        None => return self.owner_of_path(last),
                    }
                }
            }
        }
        Owner::Foreign
    }

    /// For a call of the method whose name is at `method`. That call is judged in its own place.
    fn owner_of_result(&self, method: usize) -> Owner {
        match self.unit.code.identifier(method).as_deref() {
            Some("name" | "toString") => Owner::Jdk,
            Some(name) => self.declared(name).map_or(Owner::Either, |own| own.max(Owner::Either)),
            // `new ArrayList<>()`
            None if self.unit.code.at(method) == ">" => Owner::Either,
            None => Owner::Foreign,
        }
    }

    /// For what the enum declares under a name, at its worst if there are several.
    fn declared(&self, name: &str) -> Option<Owner> {
        if self.unit.members(self.class).constant_named.contains_key(name) {
            return Some(Owner::Enum);
        }
        if let Some(&known) = self.declared.borrow().get(name) {
            return known;
        }
        let code = self.unit.code;
        let owner_at = |&position: &usize| {
            let after_parameters = code.seek(position..position + MAX_LOOKED_AT, &[")", "->", ";"]);
            let is_lambda_parameter = code.at(position + 1) == "->"
                || matches!(code.before(position), "(" | ",")
                    && (code.at(after_parameters), code.at(after_parameters + 1)) == (")", "->");
            let is_declared =
                usage::is_declared(code, position) || self.is_method_declaration(position);
            match is_declared {
                true => Some(self.owner_of_type(position - 1)),
                false => is_lambda_parameter.then_some(Owner::Either),
            }
        };
        let mentions = self.unit.mentions_in(name, &self.body);
        let owner = mentions.iter().filter_map(owner_at).max();
        self.declared.borrow_mut().insert(name.to_owned(), owner);
        owner
    }

    /// For the type whose last token is at `last`. What a collection holds counts too.
    fn owner_of_type(&self, last: usize) -> Owner {
        let (code, mut depth, mut worst) = (self.unit.code, 0, Owner::Jdk);
        for position in (0..=last).rev().take(MAX_LOOKED_AT) {
            let token = code.at(position);
            let own = match token {
                "<" => {
                    depth -= 1;
                    continue;
                }
                ">" | ">>" | ">>>" => {
                    depth += token.len() as isize;
                    continue;
                }
                _ if token == "void" || Primitive::from_keyword(token).is_some() => Owner::Jdk,
                _ if code.identifier(position).is_none() || code.before(position) == "." => {
                    continue;
                }
                _ => self.owner_of_path(position),
            };
            if depth == 0 {
                return worst.max(own);
            }
            worst = worst.max(if own == Owner::Enum { Owner::Either } else { own });
        }
        Owner::Foreign
    }

    /// For the class that the dotted path from `first` starts with.
    fn owner_of_path(&self, first: usize) -> Owner {
        let code = self.unit.code;
        let positions = (first..).step_by(2).take(MAX_LOOKED_AT);
        let segments = positions.map_while(|own| {
            code.identifier(own).filter(|_| own == first || code.before(own) == ".")
        });
        let segments: Vec<String> = segments.collect();
        // Up to the first capital, a path is a package.
        let Some(outermost) = segments.iter().position(|own| own.starts_with(char::is_uppercase))
        else {
            return Owner::Foreign;
        };
        if self.unit.is_variable(self.class, &segments[0]) {
            return Owner::Foreign;
        }
        let is_nested = |end: usize| {
            matches!(self.unit.class(self.class, &segments[..=end]), Some(Class::Here(_)))
        };
        let innermost = (outermost + 1..segments.len()).take_while(|&end| is_nested(end)).last();
        match self.unit.class(self.class, &segments[..=innermost.unwrap_or(outermost)]) {
            Some(Class::Here(own)) if own == self.class => Owner::Enum,
            Some(Class::Elsewhere(own)) if is_harmless(&own, segments[0] == "java") => Owner::Jdk,
            _ => Owner::Foreign,
        }
    }
}

/// A functional interface is the JDK's, but what implements it is not.
fn is_harmless(class: &ClassRef, is_qualified: bool) -> bool {
    let mut in_jdk = class.candidates.iter().filter(|own| own.starts_with("java."));
    let is_sure = is_qualified
        || class.candidates.len() == 1
        || HARMLESS_CLASSES.contains(&class.simple_name());
    is_sure && in_jdk.next_back().is_some_and(|own| !own.starts_with("java.util.function."))
}
