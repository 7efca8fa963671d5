//! `mirrors = "path"`, `mirror_fields(code = "getCode()")` and `mirror_lookups(of = "forCode")`

use proc_macro2::TokenStream;
use quote::ToTokens;
use syn::parse::{Parse, ParseStream};
use syn::{Expr, Ident, Token, token};

use super::Text;
use super::entry::{Entry, EntryReader};

/// `"path"` or `["path", ...]`
pub struct MirrorsAttr {
    /// At least one.
    pub entries: Vec<Expr>,
    tokens: TokenStream,
}

impl Parse for MirrorsAttr {
    fn parse(input: ParseStream<'_>) -> syn::Result<Self> {
        let tokens = input.fork().parse()?;
        if !input.peek(token::Bracket) {
            return Ok(Self { entries: vec![input.parse()?], tokens });
        }

        let list;
        syn::bracketed!(list in input);
        let mut entries = vec![list.parse()?];
        while list.parse::<Option<Token![,]>>()?.is_some() && !list.is_empty() {
            entries.push(list.parse()?);
        }
        Ok(Self { entries, tokens })
    }
}

impl ToTokens for MirrorsAttr {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        self.tokens.to_tokens(tokens);
    }
}

/// A name in Rust, and the one in Java if that is given.
pub type MirrorEntry = (Ident, Option<Text>);

pub(super) fn fields(reader: &mut EntryReader<'_>) -> Vec<MirrorEntry> {
    let usage = r#"`field`, `field = "javaName"` or `field = "javaMethod()"`"#;
    list(reader, usage, |reader| {
        if reader.is_bare() { Some(implied(&reader.entry.key)) } else { reader.text().map(Some) }
    })
}

/// What a name alone stands for in `mirror_fields`, unless that is Java's field of that name.
pub(super) fn implied(name: &Ident) -> Option<Text> {
    let value = "toString()".to_owned();
    if name == "to_string" { Some(Text { value, span: name.span() }) } else { None }
}

pub(super) fn lookups(reader: &mut EntryReader<'_>) -> Vec<MirrorEntry> {
    list(reader, r#"`lookup = "javaFinder"`"#, |reader| reader.text().map(Some))
}

fn list(
    reader: &mut EntryReader<'_>,
    usage: &str,
    java_name: fn(&mut EntryReader<'_>) -> Option<Option<Text>>,
) -> Vec<MirrorEntry> {
    let Some(list) = reader.list() else { return Vec::new() };
    let entries = Entry::split(list.stream(), reader.errors);
    reader.or_show_usage(entries.first());

    let mut names = Vec::new();
    for entry in &entries {
        if let Some(java_name) = java_name(&mut reader.nested(entry, usage)) {
            names.push((entry.key.clone(), java_name));
        }
    }
    names
}
