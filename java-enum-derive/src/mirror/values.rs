//! Pairs the enum's fields with Java's, and compares their values.

use std::collections::HashMap;

use java_enum_reader::rust::{Literal, Misfit, Radix, RustType};
use java_enum_reader::{Description, Field, Unknown, Value, printable};
use syn::ext::IdentExt;

use super::report;
use crate::errors::{Errors, code_list};
use crate::model::{Enum, Mirror, MirroredField, literal, rust_type};

/// One of the enum's fields.
pub(super) struct Column<'a> {
    pub(super) ty: RustType,
    /// Java's field of that name, if it has just one.
    pub(super) java: Option<&'a Field>,
    is_compared: bool,
}

/// A value that doesn't pass.
pub(super) struct Finding<'a> {
    pub(super) rust_ordinal: usize,
    pub(super) java_ordinal: usize,
    /// The position of the field.
    pub(super) field: usize,
    pub(super) problem: Problem<'a>,
}

pub(super) enum Problem<'a> {
    /// Both values, spelled as Rust.
    Changed {
        rust: String,
        java: String,
    },
    Misfit(Misfit, &'a Value),
    Unknown(Unknown),
}

/// The values of a field that are not literals, and so are compared by the compiler.
pub(crate) struct ComputedField {
    pub(crate) position: usize,
    pub(crate) ty: RustType,
    pub(crate) values: Vec<ComputedValue>,
}

pub(crate) struct ComputedValue {
    pub(crate) ordinal: usize,
    pub(crate) expected: Literal,
    /// The error if it is not as expected.
    pub(crate) message: String,
}

/// A column for each field. Reports each field to compare that Java has no counterpart for.
pub(super) fn pair<'a>(
    model: &Enum<'_>,
    mirror: &Mirror<'_>,
    java: &'a Description,
    errors: &mut Errors,
) -> Vec<Column<'a>> {
    let column = |(position, field): (usize, &crate::attr::FieldAttr)| {
        let mirrored = mirror.fields.iter().find(|mirrored| mirrored.position == position);
        let own_name = field.ident.unraw().to_string();
        let matches: Vec<&Field> = match mirrored.and_then(|mirrored| mirrored.java_name) {
            Some(name) => java.fields.iter().filter(|field| field.name == name.value).collect(),
            None => java.fields.iter().filter(|field| field.resembles(&own_name)).collect(),
        };
        let mut column = Column { ty: rust_type(&field.ty), java: None, is_compared: false };
        match (&matches[..], mirrored) {
            (&[only], _) => {
                column.java = Some(only);
                column.is_compared =
                    mirrored.is_some() && column.check_kind(java, &field.ty, errors);
            }
            (_, Some(mirrored)) => report_unpaired(mirrored, &matches, java, errors),
            (_, None) => {}
        }
        column
    };
    model.fields.iter().enumerate().map(column).collect()
}

fn report_unpaired(
    field: &MirroredField<'_>,
    matches: &[&Field],
    java: &Description,
    errors: &mut Errors,
) {
    let (ident, class) = (field.ident, printable(&java.class));
    let names = |fields: &mut dyn Iterator<Item = &Field>| {
        code_list(fields.take(100).map(|field| printable(&field.name)))
    };
    let wanted = field
        .java_name
        .map_or_else(|| format!("like `{ident}`"), |name| format!("`{}`", printable(&name.value)));
    let problem = match (matches, &java.fields[..]) {
        (_, []) => format!("Java's `{class}` has no field {wanted}, nor any other"),
        ([], all) => {
            format!("Java's `{class}` has no field {wanted}, only {}", names(&mut all.iter()))
        }
        _ => format!(
            "Java's `{class}` has several fields {wanted}: {}",
            names(&mut matches.iter().copied())
        ),
    };
    let message = format!(
        "{problem}\nhelp: list the fields to compare, with Java's name where it differs: \
         `mirror_fields({ident} = \"javaName\")`"
    );
    match field.java_name {
        Some(name) => errors.report(name, message),
        None => errors.report(ident, message),
    }
}

impl Column<'_> {
    /// A type of the wrong kind is one mistake, and not one for each constant.
    fn check_kind(&self, java: &Description, written: &syn::Type, errors: &mut Errors) -> bool {
        let Some(field) = self.java else { return false };
        let mut values = (0..java.constants.len()).filter_map(|ordinal| field.value(ordinal).ok());
        let Some(misfit) = values.find(|value| {
            value.unconfirmed().is_none() && self.ty.literal(value) == Err(Misfit::Kind)
        }) else {
            return true;
        };
        let suiting =
            RustType::suiting(&field.ty, &[misfit], Some(&field.ty.to_string().replace("[]", "")));
        let advice = suiting.map(|ty| format!("\nhelp: declare it as `{ty}`, without an alias, or leave it out of `mirror_fields(...)`"));
        let (name, java_type, ty) = (printable(&field.name), &field.ty, &self.ty);
        errors.report(
            written,
            format!(
                "`{name}` is `{java_type}` in Java, which can't be compared with `{ty}`{}",
                advice.unwrap_or_default()
            ),
        );
        false
    }

    fn spell(&self, literal: &Literal) -> String {
        literal.spell(&self.ty, Radix::Plain, &printable)
    }
}

pub(super) fn compare<'a>(
    model: &Enum<'_>,
    java: &Description,
    columns: &[Column<'a>],
) -> (Vec<Finding<'a>>, Vec<ComputedField>) {
    let java_ordinals: HashMap<&str, usize> =
        java.constants.iter().map(|constant| constant.name.as_str()).zip(0..).collect();
    let (mut findings, mut computed) = (Vec::new(), Vec::new());
    for (field, column) in columns.iter().enumerate() {
        let Some(java_field) = column.java.filter(|_| column.is_compared) else { continue };
        let mut values = Vec::new();
        for (rust_ordinal, constant) in
            model.constants.iter().enumerate().filter(|(_, constant)| constant.mirrors_fields)
        {
            let Some((&java_ordinal, argument)) =
                java_ordinals.get(constant.name.value.as_str()).zip(constant.args.get(field))
            else {
                continue;
            };
            let finding = |problem| Finding { rust_ordinal, java_ordinal, field, problem };
            let (value, expected) =
                match java_field.value(java_ordinal).map(|value| (value, column.ty.literal(value)))
                {
                    Ok((value, Ok(expected))) => (value, expected),
                    Ok((value, Err(misfit))) => {
                        findings.push(finding(
                            value
                                .unconfirmed()
                                .map_or(Problem::Misfit(misfit, value), Problem::Unknown),
                        ));
                        continue;
                    }
                    Err(reason) => {
                        findings.push(finding(Problem::Unknown(reason.clone())));
                        continue;
                    }
                };
            match literal(argument, &column.ty) {
                Some(written) if written == expected => {}
                Some(written) => findings.push(finding(Problem::Changed {
                    rust: column.spell(&written),
                    java: column.spell(&expected),
                })),
                None => {
                    let message = report::computed_drift(model, java, java_ordinal, field, value);
                    values.push(ComputedValue { ordinal: rust_ordinal, expected, message });
                }
            }
        }
        computed.extend((!values.is_empty()).then(|| ComputedField {
            position: field,
            ty: column.ty.clone(),
            values,
        }));
    }
    findings.sort_by_key(|finding| finding.rust_ordinal);
    (findings, computed)
}
