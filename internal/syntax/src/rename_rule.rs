//! The rules of `rename_all`.

use heck::{
    ToKebabCase, ToLowerCamelCase, ToShoutyKebabCase, ToShoutySnakeCase, ToSnakeCase,
    ToUpperCamelCase,
};

/// A rule of `rename_all`.
#[derive(Clone, Copy)]
pub struct RenameRule {
    /// As the attribute spells it.
    pub name: &'static str,
    convert: fn(&str) -> String,
}

// Names end up in users' stored data, so what these give must never change.
const RULES: [RenameRule; 8] = [
    RenameRule::new("lowercase", str::to_lowercase),
    RenameRule::new("UPPERCASE", str::to_uppercase),
    RenameRule::new("PascalCase", str::to_upper_camel_case),
    RenameRule::new("camelCase", str::to_lower_camel_case),
    RenameRule::new("snake_case", str::to_snake_case),
    RenameRule::new("SCREAMING_SNAKE_CASE", str::to_shouty_snake_case),
    RenameRule::new("kebab-case", str::to_kebab_case),
    RenameRule::new("SCREAMING-KEBAB-CASE", str::to_shouty_kebab_case),
];

impl RenameRule {
    const fn new(name: &'static str, convert: fn(&str) -> String) -> Self {
        Self { name, convert }
    }

    /// The rule of this name, or else a message.
    pub fn parse(name: &str) -> Result<Self, String> {
        let mut all = String::new();
        for rule in &RULES {
            if rule.name == name {
                return Ok(*rule);
            }
            let separator = if all.is_empty() { "" } else { ", " };
            all += &format!("{separator}{:?}", rule.name);
        }
        Err(format!("unknown rule {name:?}; `rename_all` takes one of {all}"))
    }

    /// The name for a variant.
    pub fn apply(self, identifier: &str) -> String {
        (self.convert)(identifier)
    }
}
