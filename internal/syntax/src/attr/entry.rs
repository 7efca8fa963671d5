//! Splits an attribute at its commas, so that a mistake in one entry doesn't hide the next.

use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};
use quote::{ToTokens, quote};
use syn::ext::IdentExt;
use syn::parse::{Parse, ParseStream, Parser};
use syn::{Attribute, Ident, LitBool, LitStr, Meta, Token};

use super::{Text, is_punct};
use crate::errors::Errors;

/// `key`, `key = value` or `key(list)`, or something else that starts with a key.
pub struct Entry {
    pub key: Ident,
    pub rest: TokenStream,
}

impl Entry {
    /// The entries of every `#[java(...)]` in `attrs`.
    pub fn all_in(attrs: &[Attribute], errors: &mut Errors) -> Vec<Self> {
        let mut entries = Vec::new();
        for attr in attrs {
            if !attr.path().is_ident("java") {
                continue;
            }
            match &attr.meta {
                Meta::List(list) => entries.extend(Self::split(list.tokens.clone(), errors)),
                other => errors.report(other, "expected keys in parentheses: `#[java(...)]`"),
            }
        }
        entries
    }

    pub(super) fn split(tokens: TokenStream, errors: &mut Errors) -> Vec<Self> {
        let tokens = Vec::from_iter(tokens);
        let mut entries = Vec::new();
        for entry in tokens.split(|token| is_punct(token, ',')) {
            match entry {
                [] => {}
                [TokenTree::Ident(key), rest @ ..] => {
                    entries.push(Self { key: key.clone(), rest: quote!(#(#rest)*) });
                }
                // A fragment that `macro_rules!` passed in.
                [TokenTree::Group(group), rest @ ..] if group.delimiter() == Delimiter::None => {
                    let fragment = group.stream();
                    entries.extend(Self::split(quote!(#fragment #(#rest)*), errors));
                }
                _ => {
                    errors.report(quote!(#(#entry)*), "expected `key`, `key = value` or `key(...)`")
                }
            }
        }
        entries
    }

    pub(super) fn key_name(&self) -> String {
        self.key.unraw().to_string()
    }

    /// Whether it starts as `name: Type` does.
    pub(super) fn is_field(&self) -> bool {
        matches!(self.rest.clone().into_iter().next(), Some(token) if is_punct(&token, ':'))
    }

    pub(super) fn value<T>(&self, parse: fn(ParseStream<'_>) -> syn::Result<T>) -> Option<T> {
        parse.parse2(self.after_equals()?).ok()
    }

    fn after_equals(&self) -> Option<TokenStream> {
        let mut tokens = self.rest.clone().into_iter();
        if is_punct(&tokens.next()?, '=') { Some(tokens.collect()) } else { None }
    }

    /// The tokens inside the quotes of `key = "value"`, and the literal.
    fn unquoted(&self) -> Option<(TokenStream, LitStr)> {
        let quoted = self.value(<LitStr as Parse>::parse)?;
        Some((quoted.parse().ok()?, quoted))
    }
}

impl ToTokens for Entry {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        self.key.to_tokens(tokens);
        self.rest.to_tokens(tokens);
    }
}

/// The keys that one place allows.
pub(super) trait KeyNames {
    /// As in "on the enum".
    fn description(&self) -> &'static str;
    fn has(&self, name: &str) -> bool;
}

/// Reads an entry in the form that its key takes. A method returns `None` once it has reported why.
pub(super) struct EntryReader<'a> {
    pub entry: &'a Entry,
    /// The key's valid forms, as a message shows them.
    pub usage: &'a str,
    /// Where the entry stands.
    pub place: &'a dyn KeyNames,
    pub errors: &'a mut Errors,
}

impl EntryReader<'_> {
    pub(super) fn is_bare(&self) -> bool {
        self.entry.rest.is_empty()
    }

    pub(super) fn has_list(&self) -> bool {
        syn::parse2::<Group>(self.entry.rest.clone()).is_ok()
    }

    /// `key`
    pub(super) fn flag(&mut self) -> Option<Ident> {
        let key = if self.is_bare() { Some(self.entry.key.clone()) } else { None };
        self.or_show_usage(key)
    }

    /// `key`, `key = true` or `key = false`
    pub(super) fn switch(&mut self) -> Option<bool> {
        if self.is_bare() {
            return Some(true);
        }
        self.boolean()
    }

    /// `key = true` or `key = false`
    pub(super) fn boolean(&mut self) -> Option<bool> {
        Some(self.value(LitBool::parse)?.value)
    }

    /// For an entry inside this one's parentheses.
    pub(super) fn nested<'a>(&'a mut self, entry: &'a Entry, usage: &'a str) -> EntryReader<'a> {
        EntryReader { entry, usage, place: self.place, errors: self.errors }
    }

    /// `key = "text"`
    pub(super) fn text(&mut self) -> Option<Text> {
        let literal =
            self.entry.value(<LitStr as Parse>::parse).filter(|text| text.suffix().is_empty());
        let literal = self.or_show_usage(literal)?;
        Some(Text { value: literal.value(), span: literal.span() })
    }

    /// `key = "text"`, where `convert` may refuse the text with a message.
    pub(super) fn text_as<T>(&mut self, convert: fn(&Text) -> Result<T, String>) -> Option<T> {
        let text = self.text()?;
        match convert(&text) {
            Ok(value) => Some(value),
            Err(message) => {
                self.errors.report(&text, message);
                None
            }
        }
    }

    /// `key = value`. Quotes around the value, a habit from serde, are reported and then ignored.
    pub(super) fn value<T>(&mut self, parse: fn(ParseStream<'_>) -> syn::Result<T>) -> Option<T> {
        if let Some((tokens, quoted)) = self.entry.unquoted() {
            if let Ok(value) = parse.parse2(tokens) {
                self.report_quotes(&quoted);
                return Some(value);
            }
        }
        self.or_show_usage(self.entry.value(parse))
    }

    fn report_quotes(&mut self, quoted: &LitStr) {
        let message = format!("remove the quotes: expected {}", self.usage);
        self.errors.report(quoted, message);
    }

    /// `key(list)`
    pub(super) fn list(&mut self) -> Option<Group> {
        let group = syn::parse2::<Group>(self.entry.rest.clone()).ok();
        self.or_show_usage(group.filter(|group| group.delimiter() == Delimiter::Parenthesis))
    }

    /// `key(item, ...)`, with at least one.
    pub(super) fn list_of<T>(
        &mut self,
        item: fn(ParseStream<'_>) -> syn::Result<T>,
    ) -> Option<Vec<T>> {
        let parser = |input: ParseStream<'_>| separated_by_commas(input, item);
        let items = match parser.parse2(self.list()?.stream()) {
            Ok(items) if !items.is_empty() => Some(items),
            _ => None,
        };
        self.or_show_usage(items)
    }

    pub(super) fn or_show_usage<T>(&mut self, value: Option<T>) -> Option<T> {
        if value.is_none() {
            self.show_usage();
        }
        value
    }

    fn show_usage(&mut self) {
        self.errors.report(self.entry, format!("expected {}", self.usage));
    }
}

/// The last item may have a comma too.
pub(super) fn separated_by_commas<T>(
    input: ParseStream<'_>,
    item: fn(ParseStream<'_>) -> syn::Result<T>,
) -> syn::Result<Vec<T>> {
    let mut items = Vec::new();
    while !input.is_empty() {
        items.push(item(input)?);
        if !input.is_empty() {
            input.parse::<Token![,]>()?;
        }
    }
    Ok(items)
}
