//! Identifiers in Rust's style. They are ASCII, as rustc warns of many that are not.

use std::collections::HashSet;

use deunicode::deunicode;
use heck::ToSnakeCase;
use java_enum_mirror::spelling;
use java_enum_mirror::spelling::{Namespace, Variant};
use java_enum_reader::Description;
use java_enum_syntax::{METHODS, RenameRule, substitute};

/// Short enough for a file's name on any disk.
const MAX_LEN: usize = 100;

const RULES: [&str; 6] =
    ["SCREAMING_SNAKE_CASE", "UPPERCASE", "PascalCase", "camelCase", "snake_case", "lowercase"];

/// A getter of one of these names would hide the method of a trait that the enum has.
#[rustfmt::skip]
const TRAIT_METHODS: [&str; 17] = [
    "clone", "clone_from", "cmp", "eq", "fmt", "from", "from_str", "ge", "gt", "hash", "into", "le",
    "lt", "ne", "partial_cmp", "to_owned", "to_string",
];

pub(super) fn pascal_case(name: &str) -> String {
    spelling::identifier(&spelling::pascal_case(&ascii(name)), "V")
}

/// The identifier for a constant, in an enum with this rule.
pub(crate) fn variant_stem(name: &str, rule: Option<RenameRule>) -> String {
    if rule.is_some() { pascal_case(name) } else { spelling::identifier(name, "V") }
}

/// `Mask` for `getMask`. Any other name stays as it is.
pub(super) fn property_name(method: &str) -> &str {
    let rest = method
        .strip_prefix("get")
        .filter(|rest| rest.starts_with(|first: char| !first.is_lowercase()));
    rest.unwrap_or(method)
}

/// `lead` goes before a digit, or in place of nothing.
pub(crate) fn snake_case(name: &str, lead: &str) -> String {
    match ascii(name).to_snake_case() {
        snake if snake.is_empty() => lead.to_owned(),
        snake => spelling::identifier(&snake, &format!("{lead}_")),
    }
}

fn ascii(name: &str) -> String {
    deunicode(name).chars().take(MAX_LEN).collect()
}

/// The rule that leaves the fewest constants in need of `name`, and a variant for each.
pub(super) fn variants(java: &Description) -> (RenameRule, Vec<Variant>) {
    let stems: Vec<String> =
        java.constants.iter().map(|constant| pascal_case(&constant.name)).collect();
    let constants = || java.constants.iter().zip(&stems);
    let misses = |rule: &RenameRule| {
        constants().filter(|(constant, stem)| rule.apply(stem) != constant.name).count()
    };
    let rules = RULES.into_iter().flat_map(RenameRule::parse);
    let exact = rules.clone().find(|rule| misses(rule) == 0);
    let rule = exact.or_else(|| rules.min_by_key(misses)).expect("the rules exist");
    let mut namespace = Namespace::default();
    (
        rule,
        constants()
            .map(|(constant, stem)| Variant::new(&constant.name, namespace.claim(stem), Some(rule)))
            .collect(),
    )
}

/// The getters and the look-ups of one enum.
pub(super) struct Functions {
    namespace: Namespace,
    /// Every Java field's own name, which a substitute must leave free.
    natural: HashSet<String>,
}

impl Functions {
    pub(super) fn new(java: &Description) -> Self {
        let reserved = METHODS.into_iter().chain(TRAIT_METHODS).map(str::to_owned);
        Self {
            namespace: reserved.collect(),
            natural: java
                .fields
                .iter()
                .map(|field| snake_case(&field.column.name, "field"))
                .collect(),
        }
    }

    pub(super) fn is_free(&self, name: &str) -> bool {
        self.namespace.is_free(name)
    }

    /// If all are taken, the last gets a number.
    pub(super) fn first_free(&mut self, names: &[String]) -> String {
        let name = names.iter().find(|name| self.is_free(name)).or(names.last());
        spelling::escaped(self.namespace.claim(name.map_or("field", String::as_str)))
    }

    pub(super) fn getter(&mut self, java_name: &str) -> String {
        self.first_free(&[self.stem(java_name)])
    }

    pub(super) fn for_method(&mut self, java_name: &str) -> String {
        self.first_free(&[self.stem(property_name(java_name)), self.stem(java_name)])
    }

    fn stem(&self, java_name: &str) -> String {
        match snake_case(java_name, "field") {
            name if METHODS.contains(&name.as_str()) || TRAIT_METHODS.contains(&name.as_str()) => {
                substitute(&name, !self.natural.contains("label"))
            }
            name => name,
        }
    }

    pub(super) fn lookup(&mut self, getter: &str) -> String {
        self.namespace
            .claim(&format!("from_{}", getter.trim_start_matches("r#").trim_end_matches('_')))
    }
}
