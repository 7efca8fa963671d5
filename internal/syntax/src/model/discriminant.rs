//! The numbers of the variants, as far as they can be told without a compiler.

use syn::{Expr, ExprLit, ExprUnary, Lit, UnOp};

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
