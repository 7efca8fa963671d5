//! The numbers of the variants, as far as they can be told without a compiler.

use proc_macro2::Literal;
use quote::quote_spanned;
use syn::spanned::Spanned;
use syn::{Expr, ExprLit, ExprUnary, Lit, UnOp, Variant};

use super::Constant;
use crate::RustType;
use crate::attr::{EnumAttrs, Expression, FieldAttr};
use crate::errors::Errors;

/// A variant's discriminant, written or implied.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Discriminant {
    /// The ordinal of the variant whose computed discriminant it counts from, if there is one.
    pub base: Option<usize>,
    pub offset: i128,
}

impl Discriminant {
    pub fn known(value: i128) -> Self {
        Self { base: None, offset: value }
    }

    /// That of a variant which has none written, and follows `previous` or comes first.
    pub fn after(previous: Option<Self>) -> Self {
        match previous {
            Some(previous) => Self { offset: previous.offset.wrapping_add(1), ..previous },
            None => Self::known(0),
        }
    }

    pub(super) fn written(expr: &Expr, ordinal: usize) -> Self {
        integer(expr).map_or(Self { base: Some(ordinal), offset: 0 }, Self::known)
    }

    /// `None` if only the compiler can compute it.
    pub fn value(self) -> Option<i128> {
        if self.base.is_none() { Some(self.offset) } else { None }
    }

    /// As if it stood in `args`, for the checks that read those. It is never expanded.
    pub(super) fn as_argument(self, variant: &Variant) -> Expression {
        let span =
            variant.discriminant.as_ref().map_or(variant.ident.span(), |(_, expr)| expr.span());
        let mut magnitude = Literal::u128_unsuffixed(self.offset.unsigned_abs());
        magnitude.set_span(span);
        Expression::new(match self.value() {
            Some(0..) => quote_spanned!(span=> #magnitude),
            Some(_) => quote_spanned!(span=> -#magnitude),
            None => quote_spanned!(span=> computed),
        })
    }
}

/// The position of the field that `discriminant` names, if that can be one.
pub(super) fn field(attrs: &EnumAttrs, errors: &mut Errors) -> Option<usize> {
    let name = attrs.discriminant.get()?;
    let position = attrs.find_field(name, errors)?;
    let field = &attrs.declared_fields()[position];
    if !matches!(RustType::of(&field.ty), RustType::Integer(_)) {
        let message = format!(
            "a discriminant is an integer, so `{name}` needs a type such as `i32`, written without \
             an alias"
        );
        errors.report(name, message);
        return None;
    }
    if let Some(default) = &field.default {
        errors.report(
            default,
            format!("`{name}` is the discriminant, so it has no default; remove this"),
        );
    }
    Some(position)
}

/// The compiler checks the computed ones.
pub(super) fn check_range(field: &FieldAttr, constants: &[Constant<'_>], errors: &mut Errors) {
    let RustType::Integer(ty) = RustType::of(&field.ty) else { return };
    for constant in constants {
        if let Some(value) = constant.discriminant.value().filter(|&value| !ty.holds(value)) {
            let message = format!(
                "the discriminant of `{}` is {value}, which `{}` can't hold; give `{}` a wider \
                 type",
                constant.ident, ty.name, field.ident
            );
            return errors.report(constant.ident, message);
        }
    }
}

fn integer(expr: &Expr) -> Option<i128> {
    match expr {
        Expr::Lit(ExprLit { lit: Lit::Int(literal), .. }) => literal.base10_parse().ok(),
        Expr::Lit(ExprLit { lit: Lit::Byte(literal), .. }) => Some(literal.value().into()),
        Expr::Unary(ExprUnary { op: UnOp::Neg(_), expr, .. }) => integer(expr)?.checked_neg(),
        Expr::Group(group) => integer(&group.expr),
        _ => None,
    }
}
