//! Which fields can be ported, and as what.

use std::collections::{HashMap, HashSet};

use java_enum_mirror::spelling::{Radix, is_valid_name, to_literal, type_for};
use java_enum_reader::{Column, Description, Type, Value};
use java_enum_syntax::{Literal, RustType};

use super::enumeration::{FieldOrigin, Hint, PlannedEnum, PlannedField};
use crate::catalog::{Catalog, Id};

impl<'a> PlannedEnum<'a> {
    pub(super) fn add_fields(&mut self) {
        let java_fields = &self.java().fields;
        for (position, declared) in java_fields.iter().enumerate() {
            // The check will read the class file, which doesn't have it.
            if declared.is_parameter && self.java().origin.is_compiled {
                continue;
            }
            let name = &declared.column.name;
            // A constant's body can declare a field that hides one of the enum's.
            let is_unique =
                java_fields.iter().filter(|other| other.column.name == *name).count() == 1;
            match self.field_of(FieldOrigin::Field(position), &declared.column) {
                Ok(field) if is_unique => {
                    self.fields.push(PlannedField { is_parameter: declared.is_parameter, ..field })
                }
                Ok(_) => self.leave_out(name, None),
                Err(hint) => self.leave_out(name, hint),
            }
        }
    }

    /// A field with no identifier yet.
    pub(crate) fn field_of<'c>(
        &self,
        origin: FieldOrigin<'c>,
        column: &'c Column,
    ) -> Result<PlannedField<'c>, Hint> {
        let mut values = Vec::new();
        for ordinal in 0..self.java().constants.len() {
            values.push(column.value(ordinal).map_err(|_| None)?);
        }

        let mut target = held_enum(self.catalog, self.id, &column.ty, &values)?;
        let ty = type_for(&column.ty, &values, target.map(|_| "")).ok_or(None)?;

        let mut literals = Vec::new();
        for value in values {
            literals.push(to_literal(&ty, value).map_err(|_| None)?);
        }

        if !matches!(ty.leaf(), RustType::Enum(_)) {
            target = None;
        }
        Ok(PlannedField {
            target,
            radix: Radix::of(column, self.java()),
            summary: &column.summary,
            ..PlannedField::new(origin, ty, literals)
        })
    }
}

impl<'a> PlannedField<'a> {
    pub(crate) fn new(origin: FieldOrigin<'a>, ty: RustType, values: Vec<Literal>) -> Self {
        Self {
            identifier: String::new(),
            is_parameter: false,
            origin,
            ty,
            target: None,
            values,
            default: None,
            radix: Radix::Decimal,
            summary: &[],
            java_name: None,
        }
    }

    /// Its position among Java's fields, if it is one of them.
    pub(crate) fn java_field(&self) -> Option<usize> {
        match self.origin {
            FieldOrigin::Field(position) => Some(position),
            FieldOrigin::Method(_) | FieldOrigin::Finder(_) | FieldOrigin::User => None,
        }
    }

    /// The most common value, and how many constants have it. The first wins a tie.
    pub(crate) fn most_common(&self) -> Option<(&Literal, usize)> {
        let mut counts = HashMap::<_, usize>::new();
        for value in &self.values {
            *counts.entry(value).or_default() += 1;
        }
        self.values.iter().rev().map(|value| (value, counts[value])).max_by_key(|&(_, count)| count)
    }

    /// A value that most constants have becomes the default, so that rows stay short.
    pub(super) fn with_default(mut self) -> Self {
        if let Some((value, count)) = self.most_common() {
            if count > 1 && 2 * count > self.values.len() {
                self.default = Some(value.clone());
            }
        }
        self
    }

    /// Whether a look-up could find each constant by it.
    pub(super) fn is_key(&self) -> bool {
        let mut seen = HashSet::new();
        matches!(self.ty, RustType::Integer(_) | RustType::Str)
            && !self.is_parameter
            && !self.values.is_empty()
            && self.values.iter().all(|value| seen.insert(value))
    }

    pub(super) fn displays_as_java_does(&self) -> bool {
        // A `char` that is a surrogate is ported as a number.
        self.ty.is_nullable_key() && *self.ty.leaf() != RustType::U16
    }
}

/// Kotlin and obfuscators allow names that the derive doesn't.
pub(super) fn invalid_name(java: &Description) -> Option<&str> {
    java.names().find(|name| !is_valid_name(name))
}

/// The one enum among the inputs that has every constant in `values`.
fn held_enum(
    catalog: &Catalog,
    owner: Id,
    mut declared: &Type,
    values: &[&Value],
) -> Result<Option<Id>, Hint> {
    let mut target = None;
    let mut names = HashSet::new();
    for leaf in values.iter().flat_map(|value| value.leaves()) {
        let Value::Constant(constant) = leaf else { continue };
        let Some(id) = catalog.resolve(&constant.class) else {
            return Err(Some(format!("{} is of no enum among the inputs", leaf.spell())));
        };
        if target.is_none() {
            target = Some(id);
            names.extend(catalog[id].description.names());
        }
        // A static field that is no constant could hold any of them.
        if target != Some(id) || !names.contains(constant.name.as_str()) {
            return Err(None);
        }
    }
    // In a cycle, the values depend on which class the JVM initializes first.
    if target.is_some_and(|id| id != owner && catalog.leads_to(id, owner)) {
        return Err(None);
    }

    // If every value is `null` or empty, only the declared type names the enum.
    while let Type::Array(element) = declared {
        declared = element;
    }
    if let Type::Class(class) = declared {
        target = target.or_else(|| catalog.resolve(class));
    }
    if target.is_some_and(|id| catalog[id].is_ambiguous()) {
        return Err(Some("the inputs have different copies of its enum".to_owned()));
    }
    Ok(target.filter(|&id| invalid_name(&catalog[id].description).is_none()))
}
