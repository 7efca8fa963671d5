//! The names of one enum's variants, getters and look-ups.

use std::collections::HashSet;

use java_enum_mirror::spelling;
use java_enum_mirror::spelling::{Namespace, Variant, pascal_case, snake_case};
use java_enum_reader::Description;
use java_enum_syntax::{METHODS, RenameRule, substitute};

const RULES: [&str; 6] =
    ["SCREAMING_SNAKE_CASE", "UPPERCASE", "PascalCase", "camelCase", "snake_case", "lowercase"];

/// A getter of one of these names would hide the method of a trait that the enum has.
#[rustfmt::skip]
const TRAIT_METHODS: [&str; 17] = [
    "clone", "clone_from", "cmp", "eq", "fmt", "from", "from_str", "ge", "gt", "hash", "into", "le",
    "lt", "ne", "partial_cmp", "to_owned", "to_string",
];

/// `Mask` for `getMask`. Any other name stays as it is.
pub(super) fn property_name(method: &str) -> &str {
    let rest = method
        .strip_prefix("get")
        .filter(|rest| rest.starts_with(|first: char| !first.is_lowercase()));
    rest.unwrap_or(method)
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
