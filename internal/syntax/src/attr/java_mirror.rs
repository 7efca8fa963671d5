//! The keys on an enum with `JavaMirror`.

use quote::format_ident;
use syn::parse::{Parse, ParseStream};
use syn::{ExprPath, Ident, LitBool, LitStr, Token, Type, Visibility};

use super::enumeration::{
    CLASS, CONSTANTS, CRATE, EnumAttrs, MIRROR_EXCEPT, MIRROR_JSON, MIRROR_WITHOUT, MIRRORS,
    RENAME_ALL,
};
use super::fields::FieldList;
use super::keys::{Key, Scope};
use super::{FieldAttr, Setting, Text, mirrors};

#[derive(Default)]
pub struct JavaMirrorAttrs {
    pub ignores_order: bool,
    /// The entries of `mirror_fields`, each with Java's name if that is given.
    pub functions: Vec<(FunctionName, Option<Text>)>,
    pub lookups: Vec<(FunctionName, LookupKeys)>,
    /// The entries of `mirror_lookups`, each with Java's finder.
    pub finders: Vec<(FunctionName, Text)>,
    /// Whether an entry of `mirror_fields` may have been lost to a mistake.
    pub is_incomplete: bool,
}

pub enum LookupKeys {
    /// Those of this entry of `mirror_fields`.
    Entry(FunctionName),
    /// A field or a method of Java's.
    Java(Text),
}

/// A function of the user's: a method's name, or a path.
pub struct FunctionName {
    pub path: ExprPath,
    /// The last name in the path.
    pub ident: Ident,
}

pub(super) const ON_A_MIRROR: Scope<EnumAttrs> = Scope {
    description: "on the enum",
    keys: &[
        CLASS,
        CONSTANTS,
        RENAME_ALL,
        CRATE,
        MIRRORS,
        Key::once("mirror_order", "`mirror_order = false`", |attrs, reader| {
            attrs.java_mirror.ignores_order =
                reader.value(LitBool::parse).is_none_or(|literal| !literal.value);
        }),
        MIRROR_EXCEPT,
        MIRROR_WITHOUT,
        Key::repeatable(
            "mirror_fields",
            r#"`mirror_fields(discriminant = "id", code = "getCode()")`"#,
            |attrs, reader| {
                let entries = reader.list_of(function_entry);
                attrs.java_mirror.is_incomplete |= entries.is_none();
                for (function, java_name) in entries.unwrap_or_default() {
                    if function.is("discriminant") {
                        declare_discriminant(attrs, &function.ident);
                    }
                    attrs.java_mirror.functions.push((function, java_name));
                }
            },
        ),
        Key::repeatable(
            "lookup",
            r#"`lookup(from_code = code)` or `lookup(Self::try_from = "javaName")`"#,
            |attrs, reader| {
                attrs.java_mirror.lookups.extend(reader.list_of(lookup_entry).unwrap_or_default());
            },
        ),
        Key::repeatable(
            "mirror_lookups",
            r#"`mirror_lookups(from_str = "javaFinder")`"#,
            |attrs, reader| {
                attrs.java_mirror.finders.extend(reader.list_of(finder_entry).unwrap_or_default());
            },
        ),
        MIRROR_JSON,
    ],
};

/// The discriminant is then compared and updated as that of a `JavaEnum` is: as a field.
fn declare_discriminant(attrs: &mut EnumAttrs, ident: &Ident) {
    let ty = format_ident!("{}", attrs.repr.map_or("isize", |repr| repr.name), span = ident.span());
    let field = FieldAttr {
        docs: Vec::new(),
        vis: Visibility::Inherited,
        ident: ident.clone(),
        ty: Type::Path(syn::parse_quote!(#ty)),
        default: None,
    };
    attrs.fields = Setting::Given(FieldList { fields: vec![field], is_complete: true });
    attrs.discriminant = Setting::Given(ident.clone());
}

fn function_entry(input: ParseStream<'_>) -> syn::Result<(FunctionName, Option<Text>)> {
    let function: FunctionName = input.parse()?;
    if input.parse::<Option<Token![=]>>()?.is_none() {
        let java_name = mirrors::implied(&function.ident);
        return Ok((function, java_name));
    }
    Ok((function, Some(input.parse()?)))
}

fn lookup_entry(input: ParseStream<'_>) -> syn::Result<(FunctionName, LookupKeys)> {
    let function = input.parse()?;
    input.parse::<Token![=]>()?;
    if input.peek(LitStr) {
        Ok((function, LookupKeys::Java(input.parse()?)))
    } else {
        Ok((function, LookupKeys::Entry(input.parse()?)))
    }
}

fn finder_entry(input: ParseStream<'_>) -> syn::Result<(FunctionName, Text)> {
    let function = input.parse()?;
    input.parse::<Token![=]>()?;
    Ok((function, input.parse()?))
}

impl FunctionName {
    pub fn is_method(&self) -> bool {
        self.path.qself.is_none() && self.path.path.get_ident().is_some()
    }

    pub fn is(&self, method: &str) -> bool {
        self.is_method() && self.ident == method
    }

    /// For messages.
    pub fn text(&self) -> String {
        let spaced = quote::ToTokens::to_token_stream(&self.path).to_string();
        spaced.split(" as ").map(|part| part.replace(' ', "")).collect::<Vec<_>>().join(" as ")
    }
}

impl Parse for FunctionName {
    fn parse(input: ParseStream<'_>) -> syn::Result<Self> {
        let path: ExprPath = input.parse()?;
        let last = path.path.segments.last().ok_or_else(|| input.error("expected a function"))?;
        Ok(Self { ident: last.ident.clone(), path })
    }
}
