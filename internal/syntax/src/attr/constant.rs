//! The keys on a constant.

use proc_macro2::Group;
use syn::parse::{Parse, ParseStream, Parser};
use syn::{Ident, Token};

use super::entry::{EntryReader, separated_by_commas};
use super::keys::{Key, Scope};
use super::{Expression, Setting, Text};

#[derive(Default)]
pub struct ConstantAttrs {
    pub name: Setting<Text>,
    pub args: Setting<Args>,
    pub display: Setting<Text>,
    pub serde_name: Setting<Text>,
    pub aliases: Vec<Text>,
    pub fallback: Setting<Ident>,
    /// The key of a `clap = false`.
    pub not_in_clap: Option<Ident>,
    pub mirror_fields: Setting<bool>,
    pub mirrors: Setting<bool>,
    pub example: Option<Expression>,
}

pub struct Args {
    pub parentheses: Group,
    /// Each with its field, if it is given by name.
    pub values: Vec<(Option<Ident>, Expression)>,
}

pub(super) const ON_A_CONSTANT: Scope<ConstantAttrs> = Scope {
    description: "on a constant",
    keys: &[
        Key::once("name", r#"`name = "NAME"`"#, |attrs, reader| {
            attrs.name = reader.text_as(name).into();
        }),
        Key::once("args", "`args(value, ...)`", |attrs, reader| {
            attrs.args = args(reader).into();
        }),
        Key::once("display", r#"`display = "text"`"#, |attrs, reader| {
            attrs.display = reader.text().into();
        }),
        Key::once("serde_name", r#"`serde_name = "text"`"#, |attrs, reader| {
            attrs.serde_name = reader.text().into();
        }),
        Key::repeatable("alias", r#"`alias = "NAME"`"#, |attrs, reader| {
            attrs.aliases.extend(reader.text_as(name));
        }),
        Key::once("fallback", "`fallback`", |attrs, reader| {
            attrs.fallback = reader.flag().into();
        }),
        Key::once("clap", "`clap = false`; a bare `clap` belongs on the enum", |attrs, reader| {
            if reader.boolean() == Some(false) {
                attrs.not_in_clap = Some(reader.entry.key.clone());
            }
        }),
        Key::once("mirror_fields", "`mirror_fields = false`", |attrs, reader| {
            attrs.mirror_fields = reader.boolean().into();
        }),
        Key::once("example", "`example = Self::Variant(...)`", |attrs, reader| {
            attrs.example = reader.value(Expression::parse);
        }),
        Key::once("mirrors", "`mirrors = false`; a path belongs on the enum", |attrs, reader| {
            attrs.mirrors = reader.boolean().into();
        }),
    ],
};

fn name(text: &Text) -> Result<Text, String> {
    let trimmed = text.value.trim();
    if text.value.is_empty() {
        Err("a name can't be empty".to_owned())
    } else if trimmed.is_empty() {
        Err("a name needs more than whitespace".to_owned())
    } else if trimmed != text.value {
        Err(format!("a name can't start or end with whitespace; write {trimmed:?}"))
    } else {
        Ok(text.clone())
    }
}

fn args(reader: &mut EntryReader<'_>) -> Option<Args> {
    let parentheses = reader.list()?;
    match arguments.parse2(parentheses.stream()) {
        Ok(values) => Some(Args { parentheses, values }),
        Err(error) => {
            let message =
                format!("`args` takes Rust expressions, with commas between them: {error}");
            reader.errors.unless_failed(Err(syn::Error::new(error.span(), message)))
        }
    }
}

fn arguments(input: ParseStream<'_>) -> syn::Result<Vec<(Option<Ident>, Expression)>> {
    separated_by_commas(input, argument)
}

fn argument(input: ParseStream<'_>) -> syn::Result<(Option<Ident>, Expression)> {
    if !input.peek(Ident) || !input.peek2(Token![=]) || input.peek2(Token![==]) {
        return Ok((None, input.parse()?));
    }
    let name = input.parse()?;
    input.parse::<Token![=]>()?;
    Ok((Some(name), input.parse()?))
}
