//! The types and values that can be understood without a compiler.

use java_enum_reader::rust::{Literal, RustType};
use proc_macro2::{Delimiter, Group, TokenTree};
use quote::ToTokens;
use syn::{Expr, ExprLit, GenericArgument, Lit, Path, PathArguments, Type};

use crate::attr::{Expression, is_punct};

/// Whatever is not recognised, an alias too, is taken for an enum.
pub fn rust_type(ty: &Type) -> RustType {
    let recognised = match unwrapped(ty) {
        Type::Reference(reference) if reference.mutability.is_none() => {
            match unwrapped(&reference.elem) {
                Type::Slice(slice) => Some(RustType::Slice(rust_type(&slice.elem).into())),
                Type::Path(ty) => names(&ty.path, "primitive", "str").then_some(RustType::Str),
                _ => None,
            }
        }
        Type::Path(ty) => ty.path.segments.last().and_then(|last| match &last.arguments {
            PathArguments::AngleBracketed(generic) => match generic.args.first()? {
                GenericArgument::Type(inner) if names(&ty.path, "option", "Option") => {
                    Some(RustType::Option(rust_type(inner).into()))
                }
                _ => None,
            },
            _ => {
                let name = last.ident.to_string();
                RustType::primitive(&name).filter(|_| names(&ty.path, "primitive", &name))
            }
        }),
        _ => None,
    };
    recognised
        .unwrap_or_else(|| RustType::Enum(ty.to_token_stream().to_string().replace(" :: ", "::")))
}

/// Whether a look-up can take a key of this type.
pub fn is_key(ty: &RustType) -> bool {
    matches!(ty, RustType::Integer(_) | RustType::Bool | RustType::Char | RustType::Str)
}

fn unwrapped(ty: &Type) -> &Type {
    match ty {
        Type::Group(group) => unwrapped(&group.elem),
        Type::Paren(paren) => unwrapped(&paren.elem),
        _ => ty,
    }
}

/// Whether `path` is `name`, or ends in `parent::name`.
fn names(path: &Path, parent: &str, name: &str) -> bool {
    let mut segments = path.segments.iter().rev();
    segments.next().is_some_and(|last| last.ident == name)
        && segments.next().is_none_or(|before| before.ident == parent)
}

/// Gives the Java name of the constant that a path means.
type Constants<'a> = &'a dyn Fn(&Path) -> Option<String>;

/// `None` unless `expr` is made of literals that suit `ty`. The compiler judges all the others.
pub fn literal(expr: &Expression, ty: &RustType) -> Option<Literal> {
    composed(expr.tokens(), ty, &|leaf, ty| signed(leaf, ty, false))
}

/// Like [`literal`], for all that `port` can write, such as `i32::MAX` and `0xff_u8 as i8`.
pub fn understood(expr: &Expression, ty: &RustType, constants: Constants<'_>) -> Option<Literal> {
    composed(expr.tokens(), ty, &|leaf, ty| {
        signed(leaf, ty, false).or_else(|| named_or_cast(&parsed(leaf)?, ty, constants))
    })
}

fn named_or_cast(expr: &Expr, ty: &RustType, constants: Constants<'_>) -> Option<Literal> {
    match (expr, ty) {
        (Expr::Path(own), RustType::Enum(_)) => constants(&own.path).map(Literal::Constant),
        (Expr::Path(own), _) => match Vec::from_iter(&own.path.segments)[..] {
            [owner, name] if owner.ident == ty.to_string() => ty.limit(&name.ident.to_string()),
            _ => None,
        },
        (Expr::Cast(cast), RustType::Integer(own)) if rust_type(&cast.ty) == *ty => {
            let Expr::Lit(ExprLit { lit: Lit::Int(bits), .. }) = &*cast.expr else { return None };
            let is_unsigned_twin = bits
                .suffix()
                .strip_prefix('u')
                .is_some_and(|width| own.name.strip_prefix('i') == Some(width));
            own.with_bits(bits.base10_parse().ok().filter(|_| is_unsigned_twin)?)
                .map(Literal::Integer)
        }
        _ => None,
    }
}

/// Reads the `Option`s and slices around what `leaf` reads.
fn composed(
    tokens: &[TokenTree],
    ty: &RustType,
    leaf: &dyn Fn(&[TokenTree], &RustType) -> Option<Literal>,
) -> Option<Literal> {
    let is_variant = |tokens: &[TokenTree], name: &str| matches!(parsed(tokens), Some(Expr::Path(own)) if names(&own.path, "Option", name));
    match (tokens, ty) {
        ([TokenTree::Group(fragment)], _) if fragment.delimiter() == Delimiter::None => {
            composed(&Vec::from_iter(fragment.stream()), ty, leaf)
        }
        ([some @ .., TokenTree::Group(list)], RustType::Option(inner)) => {
            match &items(list, Delimiter::Parenthesis, inner, leaf)?[..] {
                [only] if is_variant(some, "Some") => Some(Literal::Some(only.clone().into())),
                _ => None,
            }
        }
        (_, RustType::Option(_)) => is_variant(tokens, "None").then_some(Literal::None),
        ([borrow, TokenTree::Group(list)], RustType::Slice(element)) if is_punct(borrow, '&') => {
            items(list, Delimiter::Bracket, element, leaf).map(Literal::Slice)
        }
        _ => leaf(tokens, ty),
    }
}

/// What stands between the commas of a list. No literal has a comma of its own.
fn items(
    list: &Group,
    delimiter: Delimiter,
    ty: &RustType,
    leaf: &dyn Fn(&[TokenTree], &RustType) -> Option<Literal>,
) -> Option<Vec<Literal>> {
    let tokens = Vec::from_iter((list.delimiter() == delimiter).then(|| list.stream())?);
    let items = tokens.split(|token| is_punct(token, ',')).filter(|item| !item.is_empty());
    items.map(|item| composed(item, ty, leaf)).collect()
}

fn parsed(tokens: &[TokenTree]) -> Option<Expr> {
    syn::parse2(tokens.iter().cloned().collect()).ok()
}

fn signed(tokens: &[TokenTree], ty: &RustType, is_negative: bool) -> Option<Literal> {
    let lit = match tokens {
        [TokenTree::Group(fragment)] if fragment.delimiter() == Delimiter::None => {
            return signed(&Vec::from_iter(fragment.stream()), ty, is_negative);
        }
        [minus, rest @ ..] if is_punct(minus, '-') => return signed(rest, ty, !is_negative),
        [TokenTree::Literal(lit)] => Lit::new(lit.clone()),
        [word @ TokenTree::Ident(_)] if *ty == RustType::Bool => {
            syn::parse2(word.clone().into()).ok()?
        }
        _ => return None,
    };
    if !["", &ty.to_string()].contains(&lit.suffix()) {
        return None;
    }
    let sign = if is_negative { -1_i8 } else { 1 };
    Some(match (lit, ty) {
        (Lit::Int(lit), RustType::Integer(ty)) => {
            let integer = lit.base10_parse::<i128>().ok()?.checked_mul(sign.into())?;
            ty.holds(integer).then_some(Literal::Integer(integer))?
        }
        (Lit::Float(lit), RustType::F32) => {
            Literal::F32((lit.base10_parse::<f32>().ok()? * f32::from(sign)).to_bits())
        }
        (Lit::Float(lit), RustType::F64) => {
            Literal::F64((lit.base10_parse::<f64>().ok()? * f64::from(sign)).to_bits())
        }
        _ if is_negative => return None,
        (Lit::Bool(lit), RustType::Bool) => Literal::Bool(lit.value),
        (Lit::Char(lit), RustType::Char) => Literal::Char(lit.value()),
        (Lit::Str(lit), RustType::Str) => Literal::Str(lit.value()),
        _ => return None,
    })
}
