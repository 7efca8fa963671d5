//! Reads back every value that `port` can write, such as `i32::MAX` and `0xff_u8 as i8`.

use java_enum_reader::Value;
use java_enum_syntax::attr::Expression;
use java_enum_syntax::{IntegerType, Literal, RustType};
use syn::{Expr, ExprLit, Lit, Path};

use super::to_literal;

/// `constant` gives the Java name of the constant that a path means.
pub fn parse_value(
    expr: &Expression,
    ty: &RustType,
    constant: &dyn Fn(&Path) -> Option<String>,
) -> Option<Literal> {
    Literal::parse_with(expr, ty, &|leaf, ty| match (leaf, ty) {
        (Expr::Path(leaf), RustType::Enum(_)) => constant(&leaf.path).map(Literal::Constant),
        (Expr::Path(leaf), _) => match Vec::from_iter(&leaf.path.segments)[..] {
            [owner, name] if owner.ident == ty.to_string() => limit(ty, &name.ident.to_string()),
            _ => None,
        },
        (Expr::Cast(cast), RustType::Integer(integer)) if RustType::of(&cast.ty) == *ty => {
            reinterpreted(&cast.expr, *integer).map(Literal::Integer)
        }
        _ => None,
    })
}

/// The value of an associated constant, such as `MAX` or `NAN`.
fn limit(ty: &RustType, name: &str) -> Option<Literal> {
    let real = match (ty, name) {
        (RustType::Integer(ty), "MAX") => return ty.limits.1.try_into().ok().map(Literal::Integer),
        (RustType::Integer(ty), "MIN") => {
            return 0_i128.checked_sub_unsigned(ty.limits.0).map(Literal::Integer);
        }
        (_, "NAN") => f64::NAN,
        (_, "INFINITY") => f64::INFINITY,
        (_, "NEG_INFINITY") => f64::NEG_INFINITY,
        _ => return None,
    };
    let value = if *ty == RustType::F32 { Value::Float(real as f32) } else { Value::Double(real) };
    to_literal(ty, &value).ok()
}

/// An unsigned literal, cast to the signed type of the same width.
fn reinterpreted(operand: &Expr, signed: IntegerType) -> Option<i128> {
    let Expr::Lit(ExprLit { lit: Lit::Int(unsigned), .. }) = operand else { return None };
    if unsigned.suffix().strip_prefix('u')? != signed.name.strip_prefix('i')? {
        return None;
    }
    let bits = i128::from(unsigned.base10_parse::<u64>().ok()?);
    let modulus = i128::try_from(signed.limits.0.checked_mul(2)?).ok()?;
    [bits, bits - modulus].into_iter().find(|&value| signed.holds(value) && bits < modulus)
}
