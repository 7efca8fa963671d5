//! The names of one enum's variants, getters and look-ups.
//!
//! Nothing takes the name of a Java method unless it gives the same results.

use java_enum_mirror::spelling::{self, Namespace, snake_case};
use java_enum_reader::{Description, OtherMember, simple_name};
use java_enum_syntax::model::Subject;
use java_enum_syntax::{METHODS, RustType, substitute};

use super::enumeration::{FieldOrigin, PlannedEnum, PlannedField};

/// A getter of one of these names would hide the method of a trait that the enum has.
#[rustfmt::skip]
const TRAIT_METHODS: [&str; 19] = [
    "clone", "clone_from", "cmp", "eq", "fmt", "from", "from_str", "ge", "gt", "hash", "into", "le",
    "lt", "ne", "partial_cmp", "to_owned", "to_string", "try_from", "try_into",
];

/// `Mask` for `getMask`. Any other name stays as it is.
pub(crate) fn property_name(method: &str) -> &str {
    match method.strip_prefix("get") {
        Some(rest) if rest.starts_with(|first: char| !first.is_lowercase()) => rest,
        _ => method,
    }
}

/// The binary name that gives an enum its module and its identifier. Constants are named after
/// the fixed text of their pattern.
pub(super) fn of_enum(java: &Description) -> String {
    let fixed = java.pattern.as_deref().unwrap_or_default().replace(['*', '$'], "_");
    match java.class.strip_suffix(simple_name(&java.class)) {
        Some(outside) if fixed.contains(char::is_alphabetic) => format!("{outside}_{fixed}"),
        _ => java.class.clone(),
    }
}

/// Java's name for a field, if the field had to take another.
fn unexpected_name(java: &Description, field: &PlannedField<'_>) -> Option<String> {
    let (name, suffix) = match field.origin {
        FieldOrigin::Field(position) => (java.fields[position].column.name.as_str(), ""),
        FieldOrigin::Method(name) => (name, "()"),
        FieldOrigin::Finder(_) | FieldOrigin::User => return None,
    };

    for expected in [name, property_name(name)] {
        if spelling::escaped(snake_case(expected, "field")) == field.identifier {
            return None;
        }
    }
    Some(format!("{name}{suffix}"))
}

/// A getter or a look-up, by its position.
#[derive(Clone, Copy, PartialEq)]
enum PlannedFunction {
    Getter(usize),
    Lookup(usize),
}

/// A name that a reader would take for one of Java's methods.
struct Claim {
    name: String,
    /// What gives the same results as that method, if anything does.
    function: Option<PlannedFunction>,
    /// False for `mask`, as a name for `getMask`.
    is_exact: bool,
}

struct Namer<'a> {
    taken: Namespace,
    is_users_function: &'a dyn Fn(&str) -> bool,
    claims: Vec<Claim>,
    /// Whether `label` can stand in for `name`.
    is_label_free: bool,
}

impl PlannedEnum<'_> {
    /// Names each getter and look-up that has no name yet. `taken` has the names of the others,
    /// and `is_users_function` tells whether the user wrote a function of some name.
    pub(crate) fn name_functions(
        &mut self,
        mut taken: Namespace,
        is_users_function: &dyn Fn(&str) -> bool,
    ) {
        for name in METHODS.into_iter().chain(TRAIT_METHODS) {
            taken.reserve(name);
        }
        let java = self.java();
        let is_label_free =
            java.fields.iter().all(|field| snake_case(&field.column.name, "field") != "label");
        let mut names = Namer { taken, is_users_function, claims: self.claims(), is_label_free };

        for (position, field) in self.fields.iter_mut().enumerate() {
            if !field.identifier.is_empty() {
                continue;
            }
            let candidates = match field.origin {
                FieldOrigin::User => continue,
                FieldOrigin::Field(declared) => {
                    let name = &java.fields[declared].column.name;
                    [names.stem(name), snake_case(&format!("raw_{name}"), "field")]
                }
                FieldOrigin::Method(name) => [names.stem(property_name(name)), names.stem(name)],
                FieldOrigin::Finder(name) => {
                    let noun = if matches!(field.ty, RustType::Slice(_)) { "keys" } else { "key" };
                    [noun.to_owned(), format!("{}_{noun}", snake_case(name, "find"))]
                }
            };
            field.identifier = names.first_free(PlannedFunction::Getter(position), &candidates);
            field.java_name = unexpected_name(java, field);
        }
        for position in 0..self.lookups.len() {
            if self.lookups[position].function.is_empty() {
                let candidates = self.lookup_names(position);
                self.lookups[position].function =
                    names.first_free(PlannedFunction::Lookup(position), &candidates);
            }
        }
    }

    /// The names that a look-up could have, best first.
    fn lookup_names(&self, position: usize) -> Vec<String> {
        let lookup = &self.lookups[position];
        let key = self.name_of(lookup.subject).trim_start_matches("r#").trim_end_matches('_');
        let finders = lookup.finders.iter().map(|finder| snake_case(finder, "find"));

        let mut candidates = Vec::new();
        if let Subject::Field(field) = lookup.subject {
            if !matches!(self.fields[field].origin, FieldOrigin::Finder(_)) {
                candidates.push(format!("from_{key}"));
            }
        }
        candidates.extend(finders.clone());
        candidates.push(format!("by_{key}"));
        candidates.extend(finders.map(|finder| format!("{finder}_by_{key}")));
        candidates
    }

    fn claims(&self) -> Vec<Claim> {
        let java = self.java();
        let mut claims = Vec::new();
        for method in java.methods.iter().filter(|method| method.is_offered) {
            let name = method.column.name.as_str();
            let function = match self.ported_as(name) {
                Some(Subject::Field(position)) => Some(PlannedFunction::Getter(position)),
                _ => None,
            };
            claims.push(Claim::new(name, function));
            claims.push(Claim { is_exact: false, ..Claim::new(property_name(name), function) });
        }

        for finder in &java.finders {
            claims.push(Claim::new(&finder.name, None));
        }
        for (position, lookup) in self.lookups.iter().enumerate() {
            for finder in &lookup.finders {
                claims.push(Claim::new(finder, Some(PlannedFunction::Lookup(position))));
            }
        }

        for member in &java.others {
            if let OtherMember::Method(name) = member {
                claims.push(Claim::new(name, None));
            }
        }
        claims
    }
}

impl Claim {
    fn new(java_name: &str, function: Option<PlannedFunction>) -> Self {
        Self { name: snake_case(java_name, "field"), function, is_exact: true }
    }
}

impl Namer<'_> {
    /// Takes the first candidate that is free. If none is, the last gets a number.
    fn first_free(&mut self, function: PlannedFunction, candidates: &[String]) -> String {
        let free = candidates.iter().find(|name| {
            self.taken.is_free(name)
                && !(self.is_users_function)(name)
                && self.allows(function, name)
        });
        let last = &candidates[candidates.len() - 1];
        if free.is_none() {
            self.taken.reserve(last);
        }
        spelling::escaped(self.taken.claim(free.unwrap_or(last)))
    }

    /// Whether this name would mislead nobody. If Java has both `mask()` and `getMask()`, `mask`
    /// stands for the first.
    fn allows(&self, function: PlannedFunction, name: &str) -> bool {
        let mut claims: Vec<&Claim> =
            self.claims.iter().filter(|claim| claim.name == name).collect();
        if claims.iter().any(|claim| claim.is_exact) {
            claims.retain(|claim| claim.is_exact);
        }
        claims.is_empty() || claims.iter().any(|claim| claim.function == Some(function))
    }

    fn stem(&self, java_name: &str) -> String {
        let name = snake_case(java_name, "field");
        if METHODS.contains(&name.as_str()) || TRAIT_METHODS.contains(&name.as_str()) {
            return substitute(&name, self.is_label_free);
        }
        name
    }
}
