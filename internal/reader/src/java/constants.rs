//! Describes some of a class's `static final` fields as an enum.

use std::collections::HashMap;
use std::mem;

use super::arithmetic::cast;
use super::description::{Column, Description, Field, JavaConstant, OtherMember};
use super::value::{Known, Primitive, Type, Unknown};
use crate::{ConstantsFailure, printable};

/// A static field that the class declares or inherits, and that is not private.
pub(crate) struct DeclaredField {
    pub constant: JavaConstant,
    pub ty: Type,
    pub value: Known,
    pub is_final: bool,
    pub is_hexadecimal: bool,
}

/// The text of a field's name that the `*` of the pattern matches.
pub fn matched<'a>(pattern: &str, field: &'a str) -> Option<&'a str> {
    let (prefix, suffix) = pattern.split_once('*')?;
    let rest = field.strip_prefix(prefix)?.strip_suffix(suffix)?;
    // A constant must have a name.
    Some(if rest.is_empty() { field } else { rest })
}

/// `all` are the fields that match the pattern. There are no constants if none qualifies.
pub(crate) fn describe(
    class: &str,
    pattern: &str,
    all: Vec<DeclaredField>,
) -> Result<Description, ConstantsFailure> {
    let mut fields: Vec<DeclaredField> = Vec::new();
    let mut others = Vec::new();
    let mut positions = HashMap::new();
    for field in all {
        let name = &field.constant.name;
        if !field.is_final || field.ty != Type::String && integer_type(&field.ty).is_none() {
            others.push(OtherMember::StaticField(name.clone(), None));
            continue;
        }

        let short_name = matched(pattern, name).unwrap_or_default().to_owned();
        let position = *positions.entry(short_name).or_insert(fields.len());
        match fields.get_mut(position) {
            None => fields.push(field),
            Some(earlier) if earlier.constant.name != *name => {
                let (first, second) = (printable(&earlier.constant.name), printable(name));
                return Err(ConstantsFailure::Namesakes { first, second });
            }
            Some(earlier) if earlier.value != field.value => {
                earlier.value = Err(Unknown::new("two supertypes declare it"));
            }
            Some(_) => {}
        }
    }

    let number = common_integer_type(&fields);
    let mut description = with_type(class, pattern, &fields, number);
    if number.is_some() && fields.iter().any(|field| field.ty == Type::String) {
        description.as_text = Some(with_type(class, pattern, &fields, None).into());
    }
    Ok(Description { others, ..description })
}

/// `value` has this integer type, or else is text. It is unknown for a field of the other kind.
fn with_type(
    class: &str,
    pattern: &str,
    fields: &[DeclaredField],
    number: Option<Primitive>,
) -> Description {
    let mut constants = Vec::new();
    let mut values = Vec::new();
    let mut hexadecimal = 0;
    for DeclaredField { constant, ty, value, is_hexadecimal, .. } in fields {
        values.push(match (number, value) {
            _ if number.is_some() == (*ty == Type::String) => {
                Err(Unknown::new("one is a number, and the other is text"))
            }
            (Some(number), Ok(value)) => cast(value, number),
            _ => value.clone(),
        });
        hexadecimal += usize::from(*is_hexadecimal);
        constants.push(JavaConstant {
            name: matched(pattern, &constant.name).unwrap_or_default().to_owned(),
            field_name: Some(constant.name.clone()),
            is_text: *ty == Type::String,
            ..constant.clone()
        });
    }

    let ty = number.map_or(Type::String, Type::Primitive);
    let column = Column { values: Ok(values), ..Column::new("value", ty) };
    let is_hexadecimal = 2 * hexadecimal > fields.len();
    let mut description = Description {
        class: class.to_owned(),
        pattern: Some(pattern.to_owned()),
        constants,
        fields: vec![Field { column, is_parameter: false, is_hexadecimal, may_change: false }],
        ..Description::default()
    };
    description.add_inherited_methods();
    description.methods.retain(|method| method.column.name == "name");
    description
}

impl Description {
    /// Of a class of constants, the description in which `value` fits each constant that is not
    /// left out. Fails if those have both numbers and text.
    pub fn without(&self, is_left_out: &[bool]) -> Result<&Self, ConstantsFailure> {
        let Some(as_text) = &self.as_text else { return Ok(self) };
        let mut number = None;
        let mut text = None;
        for (ordinal, constant) in self.constants.iter().enumerate() {
            match is_left_out.get(ordinal) {
                Some(true) => {}
                _ if constant.is_text => text = text.or(Some(constant)),
                _ => number = number.or(Some(constant)),
            }
        }
        match (number, text) {
            (Some(number), Some(text)) => {
                Err(ConstantsFailure::Mixed { number: number.label(), text: text.label() })
            }
            (None, Some(_)) => Ok(as_text),
            (_, None) => Ok(self),
        }
    }

    /// Removes the fields of a class of constants whose values are unknown, if all are of one kind.
    pub fn take_unknown_constants(&mut self) -> Vec<JavaConstant> {
        let (Some(_), None, [field]) = (&self.pattern, &self.as_text, &mut self.fields[..]) else {
            return Vec::new();
        };
        let Ok(values) = &mut field.column.values else { return Vec::new() };
        let mut unknown = Vec::new();
        for (constant, value) in mem::take(&mut self.constants).into_iter().zip(&*values) {
            if value.is_ok() { self.constants.push(constant) } else { unknown.push(constant) }
        }
        values.retain(Result::is_ok);
        self.methods.clear();
        unknown
    }
}

/// One that holds the value of each field that is a number.
fn common_integer_type(fields: &[DeclaredField]) -> Option<Primitive> {
    let mut common: Option<Primitive> = None;
    for ty in fields.iter().filter_map(|field| integer_type(&field.ty)) {
        common = Some(match common {
            None => ty,
            Some(common) if common.widens_to(ty) => ty,
            Some(common) if ty.widens_to(common) => common,
            // Neither a `char` nor a `short` can hold the other.
            Some(_) => Primitive::Int,
        });
    }
    common
}

/// An integer type or `char`, also if that is boxed.
fn integer_type(ty: &Type) -> Option<Primitive> {
    ty.unboxed().filter(|ty| ty.widens_to(Primitive::Long))
}
