//! The names of one enum's variants, getters and look-ups.
//!
//! Nothing takes the name of a Java method unless it answers as that method does.

use java_enum_mirror::spelling::{self, Namespace, Variant, pascal_case, snake_case};
use java_enum_reader::{Description, Member};
use java_enum_syntax::model::Subject;
use java_enum_syntax::{METHODS, RenameRule, RustType, substitute};

use super::enumeration::{Enum, Field, Origin};

const RULES: [&str; 6] =
    ["SCREAMING_SNAKE_CASE", "UPPERCASE", "PascalCase", "camelCase", "snake_case", "lowercase"];

/// A getter of one of these names would hide the method of a trait that the enum has.
#[rustfmt::skip]
const TRAIT_METHODS: [&str; 19] = [
    "clone", "clone_from", "cmp", "eq", "fmt", "from", "from_str", "ge", "gt", "hash", "into", "le",
    "lt", "ne", "partial_cmp", "to_owned", "to_string", "try_from", "try_into",
];

/// `Mask` for `getMask`. Any other name stays as it is.
pub(crate) fn property_name(method: &str) -> &str {
    let rest = method
        .strip_prefix("get")
        .filter(|rest| rest.starts_with(|first: char| !first.is_lowercase()));
    rest.unwrap_or(method)
}

/// The rule that leaves the fewest constants in need of `name`, and a variant for each.
pub(super) fn variants(java: &Description) -> (RenameRule, Vec<Variant>) {
    let stems: Vec<String> =
        java.constants.iter().map(|constant| pascal_case(&constant.name)).collect();
    let mut best: Option<(usize, RenameRule)> = None;
    for rule in RULES.into_iter().flat_map(RenameRule::parse) {
        let misses = java
            .constants
            .iter()
            .zip(&stems)
            .filter(|(constant, stem)| rule.apply(stem) != constant.name)
            .count();
        if best.is_none_or(|(fewest, _)| misses < fewest) {
            best = Some((misses, rule));
        }
        if misses == 0 {
            break;
        }
    }
    let (_, rule) = best.expect("the rules exist");

    let mut namespace = Namespace::default();
    let mut variants = Vec::new();
    for (constant, stem) in java.constants.iter().zip(&stems) {
        variants.push(Variant::new(&constant.name, namespace.claim(stem), Some(rule)));
    }
    (rule, variants)
}

/// Java's name for a field, if the field had to take another.
fn unexpected_name(java: &Description, field: &Field<'_>) -> Option<String> {
    let (name, suffix) = match field.origin {
        Origin::Field(position) => (java.fields[position].column.name.as_str(), ""),
        Origin::Method(name) => (name, "()"),
        Origin::Finder(_) | Origin::User => return None,
    };
    let expected =
        [name, property_name(name)].map(|name| spelling::escaped(snake_case(name, "field")));
    (!expected.contains(&field.identifier)).then(|| format!("{name}{suffix}"))
}

/// A getter or a look-up, by its position.
#[derive(Clone, Copy, PartialEq)]
enum Function {
    Getter(usize),
    Lookup(usize),
}

/// A name that a reader would take for one of Java's methods.
struct Claim {
    name: String,
    /// What answers for that method, if anything does.
    function: Option<Function>,
    /// False for `mask`, as a name for `getMask`.
    is_exact: bool,
}

struct Names<'a> {
    taken: Namespace,
    is_users: &'a dyn Fn(&str) -> bool,
    claims: Vec<Claim>,
    /// Whether `label` can stand in for `name`.
    is_label_free: bool,
}

impl Enum<'_> {
    /// Names each getter and look-up that has no name yet. `taken` has the names of the others,
    /// and `is_users` tells those of the user's own functions.
    pub(crate) fn name_functions(&mut self, mut taken: Namespace, is_users: &dyn Fn(&str) -> bool) {
        for name in METHODS.into_iter().chain(TRAIT_METHODS) {
            taken.reserve(name);
        }
        let java = self.java();
        let is_label_free =
            java.fields.iter().all(|field| snake_case(&field.column.name, "field") != "label");
        let mut names = Names { taken, is_users, claims: self.claims(), is_label_free };

        for (position, field) in self.fields.iter_mut().enumerate() {
            let candidates = match field.origin {
                Origin::User => continue,
                _ if !field.identifier.is_empty() => continue,
                Origin::Field(declared) => {
                    let name = &java.fields[declared].column.name;
                    [names.stem(name), snake_case(&format!("raw_{name}"), "field")]
                }
                Origin::Method(name) => [names.stem(property_name(name)), names.stem(name)],
                Origin::Finder(name) => {
                    let noun = if matches!(field.ty, RustType::Slice(_)) { "keys" } else { "key" };
                    [noun.to_owned(), format!("{}_{noun}", snake_case(name, "find"))]
                }
            };
            field.identifier = names.first_free(Function::Getter(position), &candidates);
            field.java_name = unexpected_name(java, field);
        }
        for position in 0..self.lookups.len() {
            if self.lookups[position].function.is_empty() {
                let candidates = self.lookup_names(position);
                self.lookups[position].function =
                    names.first_free(Function::Lookup(position), &candidates);
            }
        }
    }

    /// The best comes first.
    fn lookup_names(&self, position: usize) -> Vec<String> {
        let lookup = &self.lookups[position];
        let key = self.name_of(lookup.subject).trim_start_matches("r#").trim_end_matches('_');
        let finders = lookup.finders.iter().map(|finder| snake_case(finder, "find"));

        let mut candidates = Vec::new();
        if matches!(lookup.subject, Subject::Field(field) if !matches!(self.fields[field].origin, Origin::Finder(_)))
        {
            candidates.push(format!("from_{key}"));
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
            let function = match self.methods.iter().find(|(_, ported)| *ported == name) {
                Some(&(Subject::Field(position), _)) => Some(Function::Getter(position)),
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
                claims.push(Claim::new(finder, Some(Function::Lookup(position))));
            }
        }

        for member in &java.others {
            if let Member::Method(name) = member {
                claims.push(Claim::new(name, None));
            }
        }
        claims
    }
}

impl Claim {
    fn new(java_name: &str, function: Option<Function>) -> Self {
        Self { name: snake_case(java_name, "field"), function, is_exact: true }
    }
}

impl Names<'_> {
    /// If none is free, the last gets a number.
    fn first_free(&mut self, function: Function, candidates: &[String]) -> String {
        let free = candidates.iter().find(|name| {
            self.taken.is_free(name) && !(self.is_users)(name) && self.allows(function, name)
        });
        let last = &candidates[candidates.len() - 1];
        if free.is_none() {
            self.taken.reserve(last);
        }
        spelling::escaped(self.taken.claim(free.unwrap_or(last)))
    }

    /// Where a method has just that name, one that only has it after `get` doesn't count.
    fn allows(&self, function: Function, name: &str) -> bool {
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
