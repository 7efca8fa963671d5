//! Parses one enum, with the bytes that each of its tokens takes.

use std::collections::HashMap;
use std::ops::Range;
use std::slice;

use java_enum_syntax::attr::{Derive, Entry, is_punct};
use java_enum_syntax::errors::Errors;
use proc_macro2::{Span, TokenStream, TokenTree};
use rustc_lexer::TokenKind;
use syn::parse::Parse;
use syn::spanned::Spanned;
use syn::{Attribute, Data, DataEnum, DeriveInput, ItemEnum, Meta};

use super::lexer::tokens;

/// syn's trees take some hundreds of bytes for each token.
const MAX_TOKENS: usize = 1_000_000;
/// syn may recurse once for each token of an expression or a type.
const MAX_DEPTH: usize = 4096;
/// Enough for that depth, in a debug build too.
pub(crate) const STACK_BYTES: usize = 128 << 20;

pub(crate) struct Item<'a> {
    pub text: &'a str,
    /// Each `cfg_attr` is followed by the attributes inside it, as if they stood alone.
    pub input: DeriveInput,
    /// The predicate of each such attribute, by the offset of its path.
    predicates: HashMap<usize, String>,
}

impl<'a> Item<'a> {
    /// The spans of anything that was parsed earlier on this thread are no longer valid.
    pub(crate) fn parse(text: &'a str) -> syn::Result<Self> {
        proc_macro2::extra::invalidate_current_thread_spans();
        let mut item: ItemEnum = parse_within_limits(text)?;

        let mut predicates = HashMap::new();
        let lists = item.variants.iter_mut().map(|variant| &mut variant.attrs);
        for attrs in lists.chain([&mut item.attrs]) {
            let mut unwrapped = Vec::with_capacity(attrs.len());
            for attr in attrs.drain(..) {
                unwrap_cfg_attr(attr, &[], text, &mut unwrapped, &mut predicates);
            }
            *attrs = unwrapped;
        }
        Ok(Self { text, input: item.into(), predicates })
    }

    pub(crate) fn data(&self) -> &DataEnum {
        match &self.input.data {
            Data::Enum(data) => data,
            _ => unreachable!("it was parsed as an enum"),
        }
    }

    /// Which of our derives it has.
    pub(crate) fn derive(&self) -> Derive {
        if self.deriving("JavaMirror").is_some() { Derive::JavaMirror } else { Derive::JavaEnum }
    }

    /// The predicate under which it has that derive, if that is inside `cfg_attr`.
    pub(crate) fn derive_predicate(&self) -> Option<&str> {
        self.predicate(self.deriving("JavaMirror").or(self.deriving("JavaEnum"))?)
    }

    fn deriving(&self, name: &str) -> Option<&Attribute> {
        self.input.attrs.iter().find(|attr| match &attr.meta {
            Meta::List(list) if list.path.is_ident("derive") => {
                list.tokens.clone().into_iter().any(|token| token.to_string() == name)
            }
            _ => false,
        })
    }

    /// The predicate under which an attribute applies, if it is inside `cfg_attr`.
    pub(crate) fn predicate(&self, attr: &Attribute) -> Option<&str> {
        self.predicates.get(&range(attr.path()).start).map(String::as_str)
    }

    /// Each `java` attribute among `attrs`, with its entries.
    pub(crate) fn entries(attrs: &[Attribute]) -> Vec<(&Attribute, Vec<Entry>)> {
        let mut all = Vec::new();
        for attr in attrs.iter().filter(|attr| attr.path().is_ident("java")) {
            all.push((attr, Entry::all_in(slice::from_ref(attr), &mut Errors::default())));
        }
        all
    }

    /// The attributes that have `mirrors`. There can be several, for different configurations.
    pub(crate) fn mirrors_attributes(&self) -> Vec<&Attribute> {
        let mut all = Self::entries(&self.input.attrs);
        all.retain(|(_, entries)| entries.iter().any(|entry| entry.key == "mirrors"));
        all.into_iter().map(|(attr, _)| attr).collect()
    }

    /// Chooses one of [`mirrors_attributes`](Self::mirrors_attributes), and drops the attributes
    /// that are under the predicate of another.
    pub(crate) fn configure(&mut self, position: usize) {
        let mirrors = self.mirrors_attributes();
        let Some(chosen) = mirrors.get(position).and_then(|attr| self.predicate(attr)) else {
            return;
        };

        let mut others = Vec::new();
        for predicate in mirrors.iter().filter_map(|attr| self.predicate(attr)) {
            if predicate != chosen {
                others.push(predicate.to_owned());
            }
        }
        self.input.attrs.retain(|attr| {
            let predicate = self.predicates.get(&range(attr.path()).start);
            predicate.is_none_or(|predicate| !others.contains(predicate))
        });
    }
}

/// Adds the attribute to `unwrapped`. For a `cfg_attr`, also adds those inside it, recursively.
fn unwrap_cfg_attr(
    attr: Attribute,
    outer_predicates: &[&str],
    text: &str,
    unwrapped: &mut Vec<Attribute>,
    predicates: &mut HashMap<usize, String>,
) {
    let tokens: Vec<TokenTree> = match &attr.meta {
        Meta::List(list) if list.path.is_ident("cfg_attr") => {
            list.tokens.clone().into_iter().collect()
        }
        _ => return unwrapped.push(attr),
    };
    unwrapped.push(attr.clone());

    let mut parts = tokens
        .split(|token| is_punct(token, ','))
        .map(|part| TokenStream::from_iter(part.to_vec()));
    let Some(predicate) = parts.next() else { return };
    let outer_predicates = [outer_predicates, &[&text[range(&predicate)]]].concat();
    for meta in parts.filter_map(|part| syn::parse2::<Meta>(part).ok()) {
        let predicate = match outer_predicates[..] {
            [only] => only.to_owned(),
            _ => format!("all({})", outer_predicates.join(", ")),
        };
        predicates.insert(range(meta.path()).start, predicate);
        unwrap_cfg_attr(
            Attribute { meta, ..attr.clone() },
            &outer_predicates,
            text,
            unwrapped,
            predicates,
        );
    }
}

pub(super) fn parses_as_items(text: &str) -> bool {
    proc_macro2::extra::invalidate_current_thread_spans();
    parse_within_limits::<syn::File>(text).is_ok()
}

pub(crate) fn parse_within_limits<T: Parse>(text: &str) -> syn::Result<T> {
    let problem = if token_count(text).max(text.lines().count()) > MAX_TOKENS {
        "it is larger than the limit of a million tokens or lines"
    } else if is_too_deep(text) {
        "one of its expressions is longer than the limit of 4,096 tokens"
    } else {
        return syn::parse_str(text);
    };
    Err(syn::Error::new(Span::call_site(), problem))
}

/// A doc comment counts as the attribute that it stands for.
fn token_count(text: &str) -> usize {
    let code = tokens(text, 0).filter(|token| !token.is_trivia());
    code.map(|token| if token.is_comment() { 6 } else { 1 }).sum()
}

/// Bounds how deep syn may recurse, by counting the tokens since the last comma or statement in
/// every bracket that is open.
fn is_too_deep(text: &str) -> bool {
    #[derive(Clone, Copy, Default)]
    struct Nesting {
        outer_depth: usize,
        /// A comma ends nothing inside `<...>` or a closure's `|...|`.
        open_angles: usize,
        has_open_bar: bool,
    }

    let mut outer = Vec::new();
    let mut nesting = Nesting::default();
    let mut depth = 0;
    for token in tokens(text, 0).filter(|token| !token.is_trivia() && !token.is_comment()) {
        depth += 1;
        match token.kind {
            TokenKind::OpenParen | TokenKind::OpenBracket | TokenKind::OpenBrace => {
                outer.push(nesting);
                nesting = Nesting { outer_depth: depth, ..Nesting::default() };
            }
            TokenKind::CloseParen | TokenKind::CloseBracket | TokenKind::CloseBrace => {
                depth = nesting.outer_depth;
                nesting = outer.pop().unwrap_or_default();
            }
            TokenKind::Lt => {
                let is_shift =
                    text[token.end()..].starts_with('<') || text[..token.start].ends_with('<');
                if !is_shift {
                    nesting.open_angles += 1;
                }
            }
            TokenKind::Gt => nesting.open_angles = nesting.open_angles.saturating_sub(1),
            TokenKind::Or => nesting.has_open_bar ^= true,
            TokenKind::Comma if nesting.open_angles > 0 || nesting.has_open_bar => {}
            TokenKind::Comma | TokenKind::Semi => depth = nesting.outer_depth,
            // Each item of a macro's call starts afresh.
            TokenKind::Ident if ["enum", "struct", "mod", "pub"].contains(&token.text) => {
                depth = nesting.outer_depth
            }
            _ => {}
        }
        if depth > MAX_DEPTH {
            return true;
        }
    }
    false
}

pub(crate) fn has_attribute(attrs: &[Attribute], name: &str) -> bool {
    attrs.iter().any(|attr| attr.path().is_ident(name))
}

pub(crate) fn range(tokens: &impl Spanned) -> Range<usize> {
    tokens.span().byte_range()
}

pub(crate) fn attribute_range(attr: &Attribute) -> Range<usize> {
    attr.pound_token.span.byte_range().start..attr.bracket_token.span.join().byte_range().end
}
