//! The values that can be understood without a compiler.

use proc_macro2::{Delimiter, Group, TokenTree};
use quote::quote;
use syn::{Expr, Lit};

use crate::attr::{Expression, is_punct};
use crate::rust_type::{RustType, is_path_of};

/// A value of some [`RustType`]. Floats are their bits, so that they are compared exactly.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Literal {
    Integer(i128),
    Bool(bool),
    Char(char),
    F32(u32),
    F64(u64),
    Str(String),
    /// By its Java name.
    Constant(String),
    None,
    Some(Box<Literal>),
    Slice(Vec<Literal>),
}

impl Literal {
    /// `None` unless `expr` is made of literals that suit `ty`. The compiler judges all the others.
    pub fn parse(expr: &Expression, ty: &RustType) -> Option<Self> {
        composed(expr.tokens(), ty, &|leaf, ty| signed(leaf, ty, false))
    }

    /// Like [`parse`](Self::parse), but `other` is asked about each part that is no literal.
    pub fn parse_with(
        expr: &Expression,
        ty: &RustType,
        other: &dyn Fn(&Expr, &RustType) -> Option<Self>,
    ) -> Option<Self> {
        composed(expr.tokens(), ty, &|leaf, ty| {
            signed(leaf, ty, false).or_else(|| other(&parsed(leaf)?, ty))
        })
    }

    /// The keys in the value of a look-up's field.
    pub fn keys(&self) -> Vec<&Self> {
        match self {
            Self::None => Vec::new(),
            Self::Some(key) => key.keys(),
            Self::Slice(elements) => {
                let mut keys = Vec::new();
                for element in elements {
                    keys.append(&mut element.keys());
                }
                keys
            }
            key => vec![key],
        }
    }

    /// What `display` shows for it, where Java would show the same.
    pub fn shown(&self) -> Option<String> {
        match self {
            Self::Integer(integer) => Some(integer.to_string()),
            Self::Bool(truth) => Some(truth.to_string()),
            Self::Char(character) => Some(character.to_string()),
            Self::Str(text) => Some(text.clone()),
            Self::None => Some("null".to_owned()),
            Self::Some(inner) => inner.shown(),
            Self::F32(_) | Self::F64(_) | Self::Constant(_) | Self::Slice(_) => None,
        }
    }
}

/// Reads the `Option`s and slices around what `leaf` reads.
fn composed(
    tokens: &[TokenTree],
    ty: &RustType,
    leaf: &dyn Fn(&[TokenTree], &RustType) -> Option<Literal>,
) -> Option<Literal> {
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
        (_, RustType::Option(_)) if is_variant(tokens, "None") => Some(Literal::None),
        (_, RustType::Option(_)) => None,
        ([borrow, TokenTree::Group(list)], RustType::Slice(element)) if is_punct(borrow, '&') => {
            items(list, Delimiter::Bracket, element, leaf).map(Literal::Slice)
        }
        _ => leaf(tokens, ty),
    }
}

fn is_variant(tokens: &[TokenTree], name: &str) -> bool {
    matches!(parsed(tokens), Some(Expr::Path(expr)) if is_path_of(&expr.path, "Option", name))
}

/// What stands between the commas of a list. No literal has a comma of its own.
fn items(
    list: &Group,
    delimiter: Delimiter,
    ty: &RustType,
    leaf: &dyn Fn(&[TokenTree], &RustType) -> Option<Literal>,
) -> Option<Vec<Literal>> {
    if list.delimiter() != delimiter {
        return None;
    }
    let tokens = Vec::from_iter(list.stream());
    let mut items = Vec::new();
    for item in tokens.split(|token| is_punct(token, ',')) {
        if !item.is_empty() {
            items.push(composed(item, ty, leaf)?);
        }
    }
    Some(items)
}

fn parsed(tokens: &[TokenTree]) -> Option<Expr> {
    syn::parse2(quote!(#(#tokens)*)).ok()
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
            if !ty.holds(integer) {
                return None;
            }
            Literal::Integer(integer)
        }
        (Lit::Float(lit), RustType::F32) => {
            Literal::F32((lit.base10_parse::<f32>().ok()? * f32::from(sign)).to_bits())
        }
        (Lit::Float(lit), RustType::F64) => {
            Literal::F64((lit.base10_parse::<f64>().ok()? * f64::from(sign)).to_bits())
        }
        (Lit::Bool(lit), RustType::Bool) if !is_negative => Literal::Bool(lit.value),
        (Lit::Char(lit), RustType::Char) if !is_negative => Literal::Char(lit.value()),
        (Lit::Str(lit), RustType::Str) if !is_negative => Literal::Str(lit.value()),
        _ => return None,
    })
}
