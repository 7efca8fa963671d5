//! The types and values that can be understood without a compiler.

use java_enum_reader::rust::{Literal, RustType};
use quote::ToTokens;
use syn::{Expr, ExprLit, ExprUnary, GenericArgument, Lit, Path, PathArguments, Type, UnOp};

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
pub fn literal(expr: &Expr, ty: &RustType) -> Option<Literal> {
    composed(expr, ty, &|leaf, ty| signed(leaf, ty, false))
}

/// Like [`literal`], for all that `port` can write, such as `i32::MAX` and `0xff_u8 as i8`.
pub fn understood(expr: &Expr, ty: &RustType, constants: Constants<'_>) -> Option<Literal> {
    composed(expr, ty, &|leaf, ty| match (leaf, ty) {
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
        _ => signed(leaf, ty, false),
    })
}

/// Reads the `Option`s and slices around what `leaf` reads.
fn composed(
    expr: &Expr,
    ty: &RustType,
    leaf: &dyn Fn(&Expr, &RustType) -> Option<Literal>,
) -> Option<Literal> {
    match (expr, ty) {
        (Expr::Group(group), _) => composed(&group.expr, ty, leaf),
        (Expr::Path(none), RustType::Option(_)) => {
            names(&none.path, "Option", "None").then_some(Literal::None)
        }
        (Expr::Call(call), RustType::Option(inner)) if call.args.len() == 1 => match &*call.func {
            Expr::Path(some) if names(&some.path, "Option", "Some") => {
                Some(Literal::Some(composed(&call.args[0], inner, leaf)?.into()))
            }
            _ => None,
        },
        (Expr::Reference(reference), RustType::Slice(element)) => match &*reference.expr {
            Expr::Array(array) => {
                let elements = array.elems.iter().map(|expr| composed(expr, element, leaf));
                elements.collect::<Option<_>>().map(Literal::Slice)
            }
            _ => None,
        },
        _ => leaf(expr, ty),
    }
}

fn signed(expr: &Expr, ty: &RustType, is_negative: bool) -> Option<Literal> {
    let lit = match expr {
        Expr::Group(group) => return signed(&group.expr, ty, is_negative),
        Expr::Unary(ExprUnary { op: UnOp::Neg(_), expr, .. }) => {
            return signed(expr, ty, !is_negative);
        }
        Expr::Lit(ExprLit { lit, .. }) if ["", &ty.to_string()].contains(&lit.suffix()) => lit,
        _ => return None,
    };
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
