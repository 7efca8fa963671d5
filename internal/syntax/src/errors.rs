//! Collects mistakes, to report them together.

use std::fmt::Display;

use proc_macro2::TokenStream;
use quote::{ToTokens, TokenStreamExt};

#[derive(Default)]
pub struct Errors(Vec<syn::Error>);

impl Errors {
    pub fn report(&mut self, tokens: impl ToTokens, message: impl Display) {
        self.add(tokens.into_token_stream(), message.to_string());
    }

    /// Not generic, so that syn's code is compiled once and not for each caller's types.
    fn add(&mut self, tokens: TokenStream, message: String) {
        self.0.push(syn::Error::new_spanned(tokens, message));
    }

    /// For a mistake that shows in many places and has one fix.
    pub fn report_once(&mut self, tokens: impl ToTokens, message: &str) {
        if !self.0.iter().any(|error| error.to_string() == message) {
            self.report(tokens, message);
        }
    }

    /// Reports the second of two things that clash, and points to the first.
    pub fn report_clash(
        &mut self,
        first: impl ToTokens,
        second: impl ToTokens,
        message: impl Display,
    ) {
        self.report(second, message);
        self.report(first, "first declared here");
    }

    /// The value, or `None` once the error has been reported.
    pub fn unless_failed<T>(&mut self, result: syn::Result<T>) -> Option<T> {
        match result {
            Ok(value) => Some(value),
            Err(error) => {
                self.0.push(error);
                None
            }
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl IntoIterator for Errors {
    type Item = syn::Error;
    type IntoIter = std::vec::IntoIter<syn::Error>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}

impl ToTokens for Errors {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        for combined in &self.0 {
            for error in combined {
                tokens.extend(compile_error(&error));
            }
        }
    }
}

/// Without syn's `::core::`, which has the user's span, and so in edition 2015 starts at their
/// crate.
pub fn compile_error(error: &syn::Error) -> TokenStream {
    let mut tokens = TokenStream::new();
    for token in error.to_compile_error() {
        let is_in_prefix = tokens.is_empty() && token.to_string() != "compile_error";
        if !is_in_prefix {
            tokens.append(token);
        }
    }
    tokens
}

pub fn needs_mirrors(what: impl Display) -> String {
    format!(
        "`{what}` needs the Cargo feature `mirrors`; add `features = [\"mirrors\"]` to the \
         java-enum dependency, or `[\"jar\"]` for class files and jars"
    )
}

/// "`a`, `b`, `c`"
pub fn code_list(items: impl IntoIterator<Item = impl Display>) -> String {
    let mut list = String::new();
    for item in items {
        let separator = if list.is_empty() { "" } else { ", " };
        list += &format!("{separator}`{item}`");
    }
    list
}

/// The first of the candidates that are most like `word`.
pub fn nearest<T>(
    word: &str,
    candidates: impl IntoIterator<Item = T>,
    spelling: impl Fn(&T) -> String,
) -> Option<T> {
    let word = word.to_lowercase();
    let mut best = None;
    let mut best_likeness = -1.0;
    for candidate in candidates {
        let likeness =
            strsim::normalized_damerau_levenshtein(&word, &spelling(&candidate).to_lowercase());
        if likeness > best_likeness {
            best = Some(candidate);
            best_likeness = likeness;
        }
    }
    best
}
