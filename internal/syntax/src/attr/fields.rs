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
    let (mut fields, is_repeat) = match std::mem::take(setting) {
        Setting::Given(earlier) => (earlier.fields, true),
        Setting::Absent | Setting::Refused => (Vec::new(), false),
    };
    if is_repeat {
        reader
            .errors
            .report(reader.entry, "`fields` is given twice; put all the fields in one list");
    }

    let is_parsed = reader.list().is_some_and(|list| {
        let parser = |input: ParseStream<'_>| parse_into(&mut fields, input, reader.errors);
        let result = parser.parse2(list.stream());
        reader.errors.unless_failed(result) == Some(true)
    });
    *setting = Setting::Given(FieldList { fields, is_complete: is_parsed && !is_repeat });
}

/// Returns whether `args` can be matched with them.
fn parse_into(
    fields: &mut Vec<FieldAttr>,
    input: ParseStream<'_>,
    errors: &mut Errors,
) -> syn::Result<bool> {
    let mut is_in_order = true;
    while !input.is_empty() {
        let (docs, others): (Vec<_>, Vec<_>) = input
            .call(Attribute::parse_outer)?
            .into_iter()
            .partition(|attr| attr.path().is_ident("doc"));
        for attr in others {
            errors.report(attr, "a field takes doc comments, and no other attribute");
        }
        let vis = input.parse()?;
        let start = input.span();
        let is_keyword = !input.peek(Ident);
        let (ident, ty) = name_and_type(input).map_err(|_| {
            Error::new(start, "expected a field in Rust's form, such as `code: i32`")
        })?;
        if is_keyword {
            let fix = match ident.to_string().as_str() {
                "_" | "self" | "Self" | "super" | "crate" => "choose another name".to_owned(),
                _ => format!("write `r#{ident}`"),
            };
            return Err(Error::new(start, format!("`{ident}` is a keyword in Rust; {fix}")));
        }
        let default = input.parse::<Option<Token![=]>>()?.map(|_| input.parse()).transpose();
        let is_misplaced =
            matches!(default, Ok(None)) && fields.last().is_some_and(|last| last.default.is_some());
        // Even with a broken default the field is kept, so that its stub is generated.
        fields.push(FieldAttr {
            docs,
            vis,
            ident: ident.clone(),
            ty,
            default: default.clone().ok().flatten(),
        });
        default?;
        if is_misplaced {
            let message = format!(
                "`{ident}` has no default, so it must come before the fields that have one"
            );
            errors.report(ident, message);
            is_in_order = false;
        }
        if !input.is_empty() {
            input.parse::<Token![,]>()?;
        }
    }
    Ok(is_in_order)
}

fn name_and_type(input: ParseStream<'_>) -> syn::Result<(Ident, Type)> {
    let ident = input.call(Ident::parse_any)?;
    input.parse::<Token![:]>()?;
    Ok((ident, field_type(input)?))
}
