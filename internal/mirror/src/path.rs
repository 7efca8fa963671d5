//! The paths that `mirrors` names.

use std::path::{self, Path, PathBuf};

use java_enum_syntax::attr::{MirrorsAttr, Text};
use syn::punctuated::Punctuated;
use syn::spanned::Spanned;
use syn::{Error, Expr, ExprLit, Lit, Token};

/// Gives a variable's value as Cargo would tell it to the compiler, or the reason that it has none.
type Environment<'a> = &'a dyn Fn(&str) -> Result<String, String>;

pub struct MirrorPaths {
    pub entries: Vec<MirrorPath>,
    /// The environment variables that they were made from.
    pub variables: Vec<String>,
}

pub struct MirrorPath {
    /// With each `env!` and `concat!` expanded.
    pub text: Text,
    /// Made absolute, since `include_bytes!` would start a relative path at the Rust file.
    pub absolute: PathBuf,
}

impl MirrorPaths {
    /// `crate_folder` has the crate's Cargo.toml.
    pub fn new(
        written: &MirrorsAttr,
        crate_folder: &Path,
        environment: Environment<'_>,
    ) -> syn::Result<Self> {
        let mut entries = Vec::new();
        let mut variables = Vec::new();
        for entry in &written.entries {
            let value = expand(entry, environment, &mut variables)?;
            let path = crate_folder.join(&value);
            let absolute = path::absolute(&path).unwrap_or(path);
            entries.push(MirrorPath { text: Text { value, span: entry.span() }, absolute });
        }
        Ok(Self { entries, variables })
    }
}

/// A derive gets macros unexpanded, so these two are expanded here.
fn expand(
    expr: &Expr,
    environment: Environment<'_>,
    variables: &mut Vec<String>,
) -> syn::Result<String> {
    let call = match expr {
        Expr::Lit(ExprLit { lit: Lit::Str(text), .. }) if text.suffix().is_empty() => {
            return Ok(text.value());
        }
        Expr::Group(group) => return expand(&group.expr, environment, variables),
        Expr::Macro(call) => &call.mac,
        _ => return Err(not_a_path(expr)),
    };

    let arguments = call.parse_body_with(Punctuated::<Expr, Token![,]>::parse_terminated)?;
    match (call.path.segments.last(), arguments.first()) {
        (Some(name), _) if name.ident == "concat" => {
            let mut path = String::new();
            for part in &arguments {
                let text: String = match part {
                    Expr::Lit(ExprLit { lit: Lit::Char(literal), .. }) => literal.value().into(),
                    Expr::Lit(ExprLit { lit: Lit::Int(int), .. }) => int.base10_digits().into(),
                    Expr::Lit(ExprLit { lit: Lit::Float(real), .. }) => real.base10_digits().into(),
                    _ => expand(part, environment, variables)?,
                };
                path += &text;
            }
            Ok(path)
        }
        (Some(name), Some(variable)) if name.ident == "env" => {
            let variable = expand(variable, environment, variables)?;
            let value = environment(&variable).map_err(|error| {
                let message = format!("the path needs `{}`: {error}", variable.escape_debug());
                Error::new_spanned(expr, message)
            });
            variables.push(variable);
            value
        }
        _ => Err(not_a_path(expr)),
    }
}

fn not_a_path(expr: &Expr) -> Error {
    Error::new_spanned(expr, r#"expected a path: "text", `env!("NAME")`, or a `concat!` of those"#)
}
