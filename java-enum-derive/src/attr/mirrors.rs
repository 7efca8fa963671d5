//! `mirrors = "path"` and `mirror_fields(code, message = "defaultMessage")`

use std::env;

use syn::parse::{Parse, ParseStream};
use syn::punctuated::Punctuated;
use syn::spanned::Spanned;
use syn::{Error, Expr, ExprLit, Ident, Lit, Token};

use super::Text;
use super::entry::{Entry, Reader};

pub(crate) struct PathAttr {
    /// With each `env!` and `concat!` expanded.
    pub(crate) text: Text,
    /// The environment variables that it was made from.
    pub(crate) variables: Vec<String>,
}

pub(crate) struct MirrorFieldsAttr {
    pub(crate) key: Ident,
    /// Each field, and its Java name if that is given. `None` stands for all of them.
    pub(crate) only: Option<Vec<(Ident, Option<Text>)>>,
}

pub(super) fn path(reader: &mut Reader<'_>) -> Option<PathAttr> {
    let expr = reader.entry.value(Expr::parse);
    let expr = reader.or_show_usage(expr)?;
    let mut variables = Vec::new();
    let value = reader.errors.unless_failed(expand(&expr, &mut variables))?;
    Some(PathAttr { text: Text { value, span: expr.span() }, variables })
}

/// A derive gets macros unexpanded, so these two are expanded here.
fn expand(expr: &Expr, variables: &mut Vec<String>) -> syn::Result<String> {
    let unexpected = || {
        Error::new_spanned(
            expr,
            r#"expected a path: "text", `env!("NAME")`, or a `concat!` of those"#,
        )
    };
    let call = match expr {
        Expr::Lit(ExprLit { lit: Lit::Str(text), .. }) if text.suffix().is_empty() => {
            return Ok(text.value());
        }
        Expr::Group(group) => return expand(&group.expr, variables),
        Expr::Macro(call) => &call.mac,
        _ => return Err(unexpected()),
    };
    let arguments = call.parse_body_with(|input: ParseStream<'_>| {
        Punctuated::<Expr, Token![,]>::parse_terminated(input)
    })?;
    match (call.path.segments.last(), arguments.first()) {
        (Some(name), _) if name.ident == "concat" => {
            let part = |part: &Expr| match part {
                Expr::Lit(ExprLit { lit: Lit::Char(character), .. }) => {
                    Ok(character.value().to_string())
                }
                Expr::Lit(ExprLit { lit: Lit::Int(number), .. }) => {
                    Ok(number.base10_digits().to_owned())
                }
                Expr::Lit(ExprLit { lit: Lit::Float(number), .. }) => {
                    Ok(number.base10_digits().to_owned())
                }
                _ => expand(part, variables),
            };
            arguments.iter().map(part).collect()
        }
        (Some(name), Some(variable)) if name.ident == "env" => {
            let variable = expand(variable, variables)?;
            let value = env::var(&variable).map_err(|error| {
                Error::new_spanned(
                    expr,
                    format!("the path needs `{}`: {error}", variable.escape_debug()),
                )
            });
            variables.push(variable);
            value
        }
        _ => Err(unexpected()),
    }
}

pub(super) fn fields(reader: &mut Reader<'_>) -> Option<MirrorFieldsAttr> {
    let key = reader.entry.key.clone();
    if reader.is_bare() {
        return Some(MirrorFieldsAttr { key, only: None });
    }
    let entries = Entry::split(reader.list()?.stream(), reader.errors);
    reader.or_show_usage(entries.first())?;
    let field = |entry: &Entry| {
        let mut reader = reader.nested(entry, r#"`field` or `field = "javaName"`"#);
        let java_name = if reader.is_bare() { None } else { Some(reader.text()?) };
        Some((entry.key.clone(), java_name))
    };
    Some(MirrorFieldsAttr { key, only: Some(entries.iter().filter_map(field).collect()) })
}
