//! Identifiers.

use std::collections::HashMap;

use deunicode::deunicode;
use heck::{ToSnakeCase, ToUpperCamelCase};
use java_enum_syntax::{ClassName, RenameRule};
use unicode_ident::{is_xid_continue, is_xid_start};

/// Short enough for a file's name on any disk.
const MAX_LEN: usize = 100;

/// Identifiers that must differ. Each has the last number that was added to it to make another.
#[derive(Clone, Default)]
pub struct Namespace(HashMap<String, usize>);

impl Namespace {
    /// Whether nothing has claimed this identifier.
    pub fn is_free(&self, identifier: &str) -> bool {
        !self.0.contains_key(identifier)
    }

    /// Keeps anything from claiming this identifier.
    pub fn reserve(&mut self, identifier: &str) {
        self.0.entry(identifier.to_owned()).or_insert(1);
    }

    /// `stem` if it is free, and otherwise `stem` with a number.
    pub fn claim(&mut self, stem: &str) -> String {
        let mut identifier = stem.to_owned();
        while self.0.contains_key(&identifier) {
            let number =
                self.0.entry(stem.to_owned()).and_modify(|number| *number += 1).or_default();
            let separator = if stem.ends_with(is_digit) { "_" } else { "" };
            identifier = format!("{stem}{separator}{number}");
        }
        self.0.insert(identifier.clone(), 1);
        identifier
    }
}

impl FromIterator<String> for Namespace {
    fn from_iter<I: IntoIterator<Item = String>>(taken: I) -> Self {
        Self(taken.into_iter().map(|identifier| (identifier, 1)).collect())
    }
}

/// The identifier for a constant, in an enum with this rule.
pub fn variant_stem(name: &str, rule: Option<RenameRule>) -> String {
    if rule.is_some() { pascal_case(name) } else { identifier(name, "V") }
}

/// An identifier for a type or a variant.
pub fn pascal_case(name: &str) -> String {
    identifier(&capitalised(&ascii(name)), "V")
}

/// `lead` goes before a digit, or in place of nothing.
pub fn snake_case(name: &str, lead: &str) -> String {
    match ascii(name).to_snake_case() {
        snake if snake.is_empty() => lead.to_owned(),
        snake => identifier(&snake, &format!("{lead}_")),
    }
}

/// rustc warns of many identifiers that are not ASCII.
fn ascii(name: &str) -> String {
    deunicode(name).chars().take(MAX_LEN).collect()
}

/// `ISO8859_1` gives `Iso8859_1`: only between two digits does a separator stay.
fn capitalised(name: &str) -> String {
    let mut styled = String::new();
    for word in name.to_snake_case().split('_') {
        if styled.ends_with(is_digit) && word.starts_with(is_digit) {
            styled.push('_');
        }
        styled += &word.to_upper_camel_case();
    }

    if styled == "Self" {
        return "Itself".to_owned();
    }
    // Clippy takes `ABC`, from `A_B_C`, for an acronym.
    if styled.len() > 2 && styled.bytes().all(|letter| letter.is_ascii_uppercase()) {
        return styled.to_upper_camel_case();
    }
    styled
}

fn is_digit(character: char) -> bool {
    character.is_ascii_digit()
}

/// The nearest text that can be an identifier, raw if need be. `lead` goes before a digit.
fn identifier(text: &str, lead: &str) -> String {
    // `is_alphanumeric` keeps out characters that are newer than the compiler.
    let identifier =
        text.replace(|part: char| !(is_xid_continue(part) && part.is_alphanumeric()), "_");
    if matches!(identifier.as_str(), "_" | "Self" | "crate" | "self" | "super") {
        identifier + "_"
    } else if identifier.starts_with(|first| first == '_' || is_xid_start(first)) {
        identifier
    } else {
        format!("{lead}{identifier}")
    }
}

/// With `r#` if it is a keyword.
pub fn escaped(identifier: String) -> String {
    if is_keyword(&identifier) { format!("r#{identifier}") } else { identifier }
}

/// In any edition.
pub fn is_keyword(word: &str) -> bool {
    const KEYWORDS: &str = "Self abstract as async await become box break const continue crate \
                            do dyn else enum extern false final fn for gen if impl in let loop \
                            macro match mod move mut override priv pub ref return self static \
                            struct super trait true try type typeof unsafe unsized use virtual \
                            where while yield";
    KEYWORDS.split(' ').any(|keyword| keyword == word)
}

/// The text for `class`: the binary name, or JNI's spelling where that would be ambiguous.
pub fn class_key(binary_name: &str) -> Option<String> {
    let spellings = [binary_name.to_owned(), binary_name.replace('.', "/")];
    spellings
        .into_iter()
        .find(|text| ClassName::parse(text).is_ok_and(|class| class.binary() == binary_name))
}

/// Whether `name` and `alias` accept this text.
pub fn is_valid_name(text: &str) -> bool {
    !text.is_empty() && text.trim() == text
}
