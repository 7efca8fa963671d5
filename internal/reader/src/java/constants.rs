//! Describes some of a class's `static final` fields as an enum.

use std::collections::HashMap;
use std::mem;

use super::arithmetic::cast;
use super::binary_name::package;
use super::description::{Column, Description, Field, JavaConstant};
use super::value::{Known, Primitive, Type, Unknown};
use crate::{Failure, MAX_CONSTANTS, printable};

/// Any field of the class or of a supertype, since one that is no constant can still hide one.
pub(crate) struct DeclaredField {
    /// The binary name of the class that declares it.
    pub owner: String,
    pub constant: JavaConstant,
    pub ty: Type,
    pub value: Known,
    pub is_static_final: bool,
    pub is_private: bool,
    /// Or `protected`.
    pub is_public: bool,
    pub is_hexadecimal: bool,
}

/// The text of a field's name that the `*` of the pattern matches.
pub(crate) fn matched<'a>(pattern: &str, field: &'a str) -> Option<&'a str> {
    let (prefix, suffix) = pattern.split_once('*')?;
    let rest = field.strip_prefix(prefix)?.strip_suffix(suffix)?;
    // A constant must have a name.
    Some(if rest.is_empty() { field } else { rest })
}

/// `fields` are those that match the pattern. The description has no constants if none qualifies.
pub(crate) fn describe(
    class: String,
    pattern: &str,
    fields: Vec<DeclaredField>,
) -> Result<Description, Failure> {
    let mut fields = members(&class, fields);
    fields.retain(|field| {
        let has_fitting_type = field.ty == Type::String || width(&field.ty).is_some();
        field.is_static_final && !field.is_private && has_fitting_type
    });
    if fields.len() > MAX_CONSTANTS {
        return Err(Failure::TooLarge { limit: "65,535 constants" });
    }

    let ty = common_type(&fields)?;
    let hexadecimal = fields.iter().filter(|field| field.is_hexadecimal).count();
    let is_hexadecimal = 2 * hexadecimal > fields.len();
    let mut constants = Vec::new();
    let mut values = Vec::new();
    for DeclaredField { constant, value, .. } in fields {
        values.push(match ty {
            Type::Primitive(ty) => value.and_then(|value| cast(&value, ty)),
            _ => value,
        });
        let name = matched(pattern, &constant.name).unwrap_or_default().to_owned();
        constants.push(JavaConstant { name, field_name: Some(constant.name), ..constant });
    }

    let column = Column { values: Ok(values), ..Column::new("value", ty) };
    let mut description = Description {
        class,
        pattern: Some(pattern.to_owned()),
        constants,
        fields: vec![Field { column, is_parameter: false, is_hexadecimal, may_change: false }],
        ..Description::default()
    };
    description.add_inherited_methods();
    description.methods.retain(|method| method.column.name == "name");
    Ok(description)
}

impl Description {
    /// Removes the fields of a class of constants whose values are unknown.
    pub fn take_unknown_constants(&mut self) -> Vec<JavaConstant> {
        let (Some(_), [field]) = (&self.pattern, &mut self.fields[..]) else { return Vec::new() };
        let Ok(values) = &mut field.column.values else { return Vec::new() };
        let mut unknown = Vec::new();
        for (constant, value) in mem::take(&mut self.constants).into_iter().zip(&*values) {
            if value.is_ok() { &mut self.constants } else { &mut unknown }.push(constant);
        }
        values.retain(Result::is_ok);
        self.methods.clear();
        unknown
    }
}

/// One field for each name. The inherited come first, in the same order from any input.
fn members(class: &str, mut fields: Vec<DeclaredField>) -> Vec<DeclaredField> {
    fields.sort_by_cached_key(|field| (field.owner == class, field.owner.clone()));
    let mut members: Vec<DeclaredField> = Vec::new();
    let mut positions = HashMap::new();
    for mut field in fields {
        field.is_private |= !field.is_public && package(&field.owner) != package(class);
        let position = *positions.entry(field.constant.name.clone()).or_insert(members.len());
        let Some(earlier) = members.get_mut(position) else {
            members.push(field);
            continue;
        };

        if field.owner != class && field.value != earlier.value {
            field.value = Err(Unknown::new("two supertypes declare it"));
        }
        if field.owner == class || !field.is_private {
            *earlier = field;
        }
    }
    members
}

fn common_type(fields: &[DeclaredField]) -> Result<Type, Failure> {
    let text = fields.iter().find(|field| field.ty == Type::String);
    let numbers = || fields.iter().filter(|field| field.ty != Type::String);
    let Some(widest) = numbers().max_by_key(|field| width(&field.ty)) else {
        return Ok(Type::String);
    };
    if let Some(text) = text {
        let [number, text] = [widest, text].map(|field| printable(&field.constant.name));
        return Err(Failure::MixedConstants { number, text });
    }

    // Neither a `char` nor a `short` can hold the other.
    let has_char = numbers().any(|field| field.ty == Type::Primitive(Primitive::Char));
    let is_mixed = numbers().any(|field| field.ty != widest.ty);
    if has_char && is_mixed && width(&widest.ty) < Some(32) {
        return Ok(Type::Primitive(Primitive::Int));
    }
    Ok(widest.ty.clone())
}

/// That of an integer type or of `char`.
fn width(ty: &Type) -> Option<u32> {
    match *ty {
        Type::Primitive(ty) if ty.widens_to(Primitive::Long) => Some(ty.bits()),
        _ => None,
    }
}
