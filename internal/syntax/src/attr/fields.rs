//! `fields(code: i32, ...)`

use syn::ext::IdentExt;
use syn::parse::{ParseStream, Parser};
use syn::{Attribute, Error, Ident, Token, Type, Visibility};

use super::Setting;
use super::entry::EntryReader;
use super::expression::{Expression, field_type};
use crate::errors::Errors;

pub struct FieldList {
    pub fields: Vec<FieldAttr>,
    /// False after a mistake that may have hidden a field.
    pub is_complete: bool,
}

pub struct FieldAttr {
    pub docs: Vec<Attribute>,
    pub vis: Visibility,
    pub ident: Ident,
    pub ty: Type,
    pub default: Option<Expression>,
}

pub(super) fn read(setting: &mut Setting<FieldList>, reader: &mut EntryReader<'_>) {
    let (mut fields, is_repeat) = match setting.take() {
        Setting::Given(earlier) => (earlier.fields, true),
        Setting::Absent | Setting::Refused => (Vec::new(), false),
    };
    if is_repeat {
        let message = "`fields` is given twice; put all the fields in one list";
        reader.errors.report(reader.entry, message);
    }

    let mut is_complete = false;
    if let Some(list) = reader.list() {
        let parser = |input: ParseStream<'_>| parse_into(&mut fields, input, reader.errors);
        let is_in_order = parser.parse2(list.stream());
        is_complete = reader.errors.unless_failed(is_in_order) == Some(true) && !is_repeat;
    }
    *setting = Setting::Given(FieldList { fields, is_complete });
}

/// Returns whether `args` can be matched with them.
fn parse_into(
    fields: &mut Vec<FieldAttr>,
    input: ParseStream<'_>,
    errors: &mut Errors,
) -> syn::Result<bool> {
    let mut is_in_order = true;
    let mut follows_a_default = false;
    while !input.is_empty() {
        // Even with a broken default the field is kept, so that its stub is generated.
        let position = fields.len();
        fields.push(declaration(input, "`code: i32`", errors)?);
        let field = &mut fields[position];
        field.default = default(input)?;

        if follows_a_default && field.default.is_none() {
            let name = &field.ident;
            let message =
                format!("`{name}` has no default, so it must come before the fields that have one");
            errors.report(name, message);
            is_in_order = false;
        }
        follows_a_default = field.default.is_some();
        if !input.is_empty() {
            input.parse::<Token![,]>()?;
        }
    }
    Ok(is_in_order)
}

/// A field, up to its default. An error shows `example`.
pub(super) fn declaration(
    input: ParseStream<'_>,
    example: &str,
    errors: &mut Errors,
) -> syn::Result<FieldAttr> {
    let mut docs = Vec::new();
    for attr in Attribute::parse_outer(input)? {
        if attr.path().is_ident("doc") {
            docs.push(attr);
        } else {
            errors.report(attr, "a field takes doc comments, and no other attribute");
        }
    }

    let vis = input.parse()?;
    let start = input.span();
    let is_keyword = !input.peek(Ident);
    let Ok((ident, ty)) = name_and_type(input) else {
        let message = format!("expected a field in Rust's form, such as {example}");
        return Err(Error::new(start, message));
    };
    if is_keyword {
        let fix = match ident.to_string().as_str() {
            "_" | "self" | "Self" | "super" | "crate" => "choose another name".to_owned(),
            _ => format!("write `r#{ident}`"),
        };
        return Err(Error::new(start, format!("`{ident}` is a keyword in Rust; {fix}")));
    }
    Ok(FieldAttr { docs, vis, ident, ty, default: None })
}

pub(super) fn default(input: ParseStream<'_>) -> syn::Result<Option<Expression>> {
    if !input.peek(Token![=]) {
        return Ok(None);
    }
    input.parse::<Token![=]>()?;
    Ok(Some(input.parse()?))
}

fn name_and_type(input: ParseStream<'_>) -> syn::Result<(Ident, Type)> {
    let ident = input.call(Ident::parse_any)?;
    input.parse::<Token![:]>()?;
    Ok((ident, field_type(input)?))
}
