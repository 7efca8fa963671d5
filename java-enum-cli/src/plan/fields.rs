//! Which fields can be ported, and as what.

use std::collections::{HashMap, HashSet};

use java_enum_mirror::spelling::{Misfit, Radix, to_literal, type_for};
use java_enum_reader::{Column, Description, Type, Unknown, Value, printable, simple_name};
use java_enum_syntax::{Literal, RustType};

use super::enumeration::{Enum, Field, Origin};
use crate::catalog::{Catalog, Id};

impl<'a> Enum<'a> {
    pub(super) fn add_fields(&mut self) {
        let all = &self.java().fields;
        for (position, java @ java_enum_reader::Field { column, .. }) in all.iter().enumerate() {
            let field = match all.iter().filter(|other| other.column.name == column.name).count() {
                1 => self.field_of(Origin::Field(position), column, Radix::of(java)),
                _ => Err("another field has the same name".to_owned()),
            };
            match field {
                Ok(field) => self.fields.push(field),
                Err(reason) => {
                    self.notes.push(format!(
                        "the field `{}` ({}): {reason}",
                        printable(&column.name),
                        column.ty
                    ));
                }
            }
        }
    }

    /// A field with no identifier yet, or else the reason why there can be none.
    pub(crate) fn field_of<'c>(
        &self,
        origin: Origin<'c>,
        column: &'c Column,
        radix: Radix,
    ) -> Result<Field<'c>, String> {
        let constants = &self.java().constants;
        let of_constant = |ordinal: usize, reason: &str| {
            format!("for `{}`, {reason}", printable(&constants[ordinal].name))
        };
        let is_same_for_all = |reason: &Unknown| {
            (0..constants.len()).all(|own| column.value(own).as_ref() == Err(reason))
        };
        let value = |ordinal: usize| {
            column.value(ordinal).map_err(|reason| match is_same_for_all(&reason) {
                true => reason.to_string(),
                false => of_constant(ordinal, &reason.to_string()),
            })
        };
        let values: Vec<&Value> = (0..constants.len()).map(value).collect::<Result<_, _>>()?;
        let target = target(self.catalog, self.id, &column.ty, &values)?;
        let ty =
            type_for(&column.ty, &values, target.map(|_| "")).ok_or("Rust has no such type")?;
        let literal = |(ordinal, value): (usize, &&Value)| {
            to_literal(&ty, value).map_err(|misfit| match misfit {
                Misfit::Surrogate => {
                    of_constant(ordinal, "it has a lone surrogate, which no `str` can hold")
                }
                Misfit::Null | Misfit::Range | Misfit::Kind => {
                    "its values are of several types".to_owned()
                }
            })
        };
        let values = values.iter().enumerate().map(literal).collect::<Result<_, _>>()?;
        let target = target.filter(|_| matches!(ty.leaf(), RustType::Enum(_)));
        Ok(Field { target, radix, summary: &column.summary, ..Field::new(origin, ty, values) })
    }
}

impl<'a> Field<'a> {
    pub(crate) fn new(origin: Origin<'a>, ty: RustType, values: Vec<Literal>) -> Self {
        Self {
            identifier: String::new(),
            origin,
            ty,
            target: None,
            values,
            default: None,
            radix: Radix::Decimal,
            summary: &[],
        }
    }

    /// Its position among Java's fields, if it is one of them.
    pub(crate) fn java_field(&self) -> Option<usize> {
        match self.origin {
            Origin::Field(position) => Some(position),
            Origin::Method(_) | Origin::Finder(_) | Origin::User => None,
        }
    }

    /// The first of the values that the most constants have, and how many those are.
    pub(crate) fn commonest(&self) -> Option<(&Literal, usize)> {
        let mut counts = HashMap::<_, usize>::new();
        self.values.iter().for_each(|value| *counts.entry(value).or_default() += 1);
        self.values.iter().rev().map(|value| (value, counts[value])).max_by_key(|&(_, count)| count)
    }

    /// A value that most constants have becomes the default, so that rows stay short.
    pub(super) fn with_default(self) -> Self {
        let usual =
            self.commonest().filter(|&(_, count)| count > 1 && 2 * count > self.values.len());
        Self { default: usual.map(|(value, _)| value.clone()), ..self }
    }

    /// Whether a look-up could find each constant by it.
    pub(super) fn is_key(&self) -> bool {
        let mut seen = HashSet::new();
        matches!(self.ty, RustType::Integer(_) | RustType::Str)
            && !self.values.is_empty()
            && self.values.iter().all(|value| seen.insert(value))
    }

    pub(super) fn displays_as_java_does(&self) -> bool {
        // A `char` that is a surrogate is ported as a number.
        let is_surrogate = matches!(self.ty.leaf(), RustType::Integer(ty) if ty.name == "u16");
        let can_be_shown = matches!(
            self.ty.leaf(),
            RustType::Str | RustType::Bool | RustType::Char | RustType::Integer(_)
        );
        let is_slice = match &self.ty {
            RustType::Option(inner) => matches!(**inner, RustType::Slice(_)),
            ty => matches!(ty, RustType::Slice(_)),
        };
        can_be_shown && !is_slice && !is_surrogate
    }
}

/// Kotlin and obfuscators allow names that the derive doesn't.
pub(super) fn unspellable_name(java: &Description) -> Option<&str> {
    java.constants.iter().map(|constant| constant.name.as_str()).find(|name| !is_spellable(name))
}

/// Whether `name` and `alias` take this text.
pub(super) fn is_spellable(name: &str) -> bool {
    !name.is_empty() && name.trim() == name
}

/// The one enum among the inputs that has every constant in `values`.
fn target(
    catalog: &Catalog,
    owner: Id,
    mut declared: &Type,
    values: &[&Value],
) -> Result<Option<Id>, String> {
    while let Type::Array(element) = declared {
        declared = element;
    }
    let (mut target, mut names) = (None, HashSet::new());
    for leaf in values.iter().flat_map(|value| value.leaves()) {
        let Value::Constant(constant) = leaf else { continue };
        let Some(id) = catalog.resolve(&constant.class) else {
            return Err(format!("`{}` is no constant of an enum among the inputs", leaf.spell()));
        };
        if target.is_none() {
            names.extend(catalog[id].description.constants.iter().map(|constant| &constant.name));
        }
        if *target.get_or_insert(id) != id {
            return Err("its values are of several enums".to_owned());
        }
        if !names.contains(&constant.name) {
            return Err(format!("`{}` is a static field, and no constant", leaf.spell()));
        }
    }
    if let Some(id) = target.filter(|&id| id != owner && catalog.leads_to(id, owner)) {
        return Err(Unknown::cyclic(simple_name(&catalog[id].description.class)).to_string());
    }
    let target = match declared {
        Type::Class(class) => target.or_else(|| catalog.resolve(class)),
        _ => target,
    };
    if target.is_some_and(|id| catalog[id].is_ambiguous()) {
        return Err("the inputs have different copies of its enum".to_owned());
    }
    Ok(target.filter(|&id| unspellable_name(&catalog[id].description).is_none()))
}
