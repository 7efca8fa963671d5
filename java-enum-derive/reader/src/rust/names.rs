//! Identifiers.

use std::collections::{HashMap, HashSet};

use heck::{ToSnakeCase, ToUpperCamelCase};
use unicode_ident::{is_xid_continue, is_xid_start};

use super::RenameRule;

/// The methods that every derived enum has, inherently or through the trait.
pub const METHODS: [&str; 8] = [
    "values",
    "value_of",
    "ordinal",
    "from_ordinal",
    "name",
    "compare_to",
    "declaring_class",
    "describe_constable",
];

/// A constant as a variant.
pub struct Variant {
    /// With `r#` where it needs that.
    pub identifier: String,
    /// The key `name = "..."`, where the identifier and `rename_all` don't give the name.
    pub name_key: Option<String>,
}

/// Gives each constant of one enum a variant of its own.
pub struct Variants {
    rule: Option<RenameRule>,
    taken: HashSet<String>,
    /// The last number that was added to each identifier to tell it apart.
    suffixes: HashMap<String, usize>,
}

impl Variants {
    /// `taken` are the identifiers that the enum already has, without `r#`.
    pub fn new(rule: Option<RenameRule>, taken: impl IntoIterator<Item = String>) -> Self {
        Self { rule, taken: taken.into_iter().collect(), suffixes: HashMap::new() }
    }

    /// `stem` is the identifier to use if it is free.
    pub fn add(&mut self, name: &str, stem: String) -> Variant {
        let mut identifier = stem.clone();
        while !self.taken.insert(identifier.clone()) {
            let suffix = self.suffixes.entry(stem.clone()).or_insert(1);
            *suffix += 1;
            let separator =
                if stem.ends_with(|last: char| last.is_ascii_digit()) { "_" } else { "" };
            identifier = format!("{stem}{separator}{suffix}");
        }
        let implied = self.rule.map_or_else(|| identifier.clone(), |rule| rule.apply(&identifier));
        Variant {
            identifier: escaped(identifier),
            name_key: (implied != name).then(|| format!("name = {name:?}")),
        }
    }
}

/// `ISO8859_1` gives `Iso8859_1`: only between two digits does a separator stay.
pub fn pascal_case(name: &str) -> String {
    let mut styled = String::new();
    for word in name.to_snake_case().split('_') {
        let is_digit = |character: char| character.is_ascii_digit();
        if styled.ends_with(is_digit) && word.starts_with(is_digit) {
            styled.push('_');
        }
        styled += &word.to_upper_camel_case();
    }
    styled
}

/// The nearest text that can be an identifier, raw if need be. `lead` goes before a digit.
pub fn identifier(text: &str, lead: &str) -> String {
    // `is_alphanumeric` keeps out characters that are newer than the compiler.
    let identifier =
        text.replace(|part: char| !(is_xid_continue(part) && part.is_alphanumeric()), "_");
    match identifier.as_str() {
        "_" | "Self" | "crate" | "self" | "super" => identifier + "_",
        _ if identifier.starts_with(|first| first == '_' || is_xid_start(first)) => identifier,
        _ => format!("{lead}{identifier}"),
    }
}

/// With `r#` if it is a keyword.
pub fn escaped(identifier: String) -> String {
    if is_keyword(&identifier) { format!("r#{identifier}") } else { identifier }
}

/// In any edition.
pub fn is_keyword(word: &str) -> bool {
    const KEYWORDS: &str = "Self abstract as async await become box break const continue crate do dyn \
        else enum extern false final fn for gen if impl in let loop macro match mod move mut override \
        priv pub ref return self static struct super trait true try type typeof unsafe unsized use \
        virtual where while yield";
    KEYWORDS.split(' ').any(|keyword| keyword == word)
}
