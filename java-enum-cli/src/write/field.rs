//! The text of one field: its declaration, and its value for each variant.

use java_enum_mirror::Variants;
use java_enum_mirror::spelling::{self, INDENT};
use java_enum_syntax::{Literal, RustType};

use super::comments;
use crate::plan::PlannedField;

pub(crate) struct FieldText<'a> {
    pub field: &'a PlannedField<'a>,
    ty: RustType,
    /// Those of the enum whose constants it holds, if any.
    pub variants: Variants,
}

impl<'a> FieldText<'a> {
    /// `held` has the path and the variants of the enum whose constants it holds.
    pub(crate) fn new(field: &'a PlannedField<'a>, held: Option<(String, Variants)>) -> Self {
        match held {
            Some((path, variants)) => {
                Self { field, ty: field.ty.with_leaf(RustType::Enum(path)), variants }
            }
            None => Self { field, ty: field.ty.clone(), variants: Variants::default() },
        }
    }

    /// Its item in `fields(...)`. `width` is the room for the enum's lines.
    pub(crate) fn declaration(&self, width: usize) -> String {
        let PlannedField { identifier, summary, default, java_name, .. } = self.field;
        let mut doc = comments::doc(summary, width.saturating_sub(INDENT.len()));
        doc.extend(java_name.as_deref().map(comments::java_name));
        match default {
            Some(default) => {
                format!("{doc}{identifier}: {} = {}", self.ty, self.spell(Some(default)))
            }
            None => format!("{doc}{identifier}: {}", self.ty),
        }
    }

    /// Its item in the `args` of the constant with this ordinal in Java, unless the default will
    /// do.
    pub(crate) fn argument(&self, java: Option<usize>, is_named: bool) -> Option<String> {
        let value = java.map(|java| &self.field.values[java]);
        match &self.field.default {
            Some(default) if value.is_none_or(|value| value == default) => None,
            None if !is_named => Some(self.spell(value)),
            _ => Some(format!("{} = {}", self.field.identifier, self.spell(value))),
        }
    }

    /// `todo!()` stands for a value that Java doesn't give, or that has no variant.
    fn spell(&self, value: Option<&Literal>) -> String {
        let text = value.and_then(|value| {
            spelling::spell(value, &self.ty, self.field.radix, &|name| {
                self.variants.identifiers.get(name).cloned()
            })
        });
        text.unwrap_or_else(|| "todo!()".to_owned())
    }
}
