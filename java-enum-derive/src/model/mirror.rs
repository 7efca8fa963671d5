//! What the enum is compared with, and which of its fields.

use std::env;
use std::path::{self, PathBuf};

use syn::Ident;

use crate::attr::{EnumAttrs, MirrorFieldsAttr, PathAttr, Setting, Text};
use crate::errors::Errors;

pub(crate) struct Mirror<'a> {
    pub(crate) written: &'a PathAttr,
    pub(crate) path: PathBuf,
    pub(crate) target: MirrorTarget,
    pub(crate) fields: Vec<MirroredField<'a>>,
}

/// How to find the enum at that path.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum MirrorTarget {
    Class,
    /// No `class` is given, so the Rust enum's name stands for it, at any depth.
    SimpleName,
    /// `class` was refused.
    Unknown,
}

/// A field whose values must be Java's.
pub(crate) struct MirroredField<'a> {
    /// Among the enum's fields.
    pub(crate) position: usize,
    /// Its name, where `mirror_fields` or else `fields` has it.
    pub(crate) ident: &'a Ident,
    pub(crate) java_name: Option<&'a Text>,
}

impl<'a> Mirror<'a> {
    pub(super) fn build(attrs: &'a EnumAttrs, errors: &mut Errors) -> Option<Self> {
        let fields = attrs.mirror_fields.get().map(|attr| mirrored_fields(attr, attrs, errors));
        let written = attrs.mirrors.get()?;
        let path = PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default())
            .join(&written.text.value);
        Some(Self {
            written,
            // `include_bytes!` would start a relative path at the Rust file.
            path: path::absolute(&path).unwrap_or(path),
            target: match attrs.class {
                Setting::Given(_) => MirrorTarget::Class,
                Setting::Absent => MirrorTarget::SimpleName,
                Setting::Refused => MirrorTarget::Unknown,
            },
            fields: fields.unwrap_or_default(),
        })
    }
}

fn mirrored_fields<'a>(
    attr: &'a MirrorFieldsAttr,
    attrs: &'a EnumAttrs,
    errors: &mut Errors,
) -> Vec<MirroredField<'a>> {
    if attrs.mirrors.is_absent() {
        errors.report(
            &attr.key,
            r#"`mirror_fields` needs Java to compare with; add `mirrors = "path/to/File.java"`"#,
        );
    } else if attr.only.is_none() && attrs.all_fields().is_some_and(<[_]>::is_empty) {
        errors.report(
            &attr.key,
            "`mirror_fields` has nothing to compare; declare `fields(code: i32, ...)`",
        );
    }
    let Some(only) = &attr.only else {
        let all = attrs.declared_fields().iter().enumerate();
        return all
            .map(|(position, field)| MirroredField {
                position,
                ident: &field.ident,
                java_name: None,
            })
            .collect();
    };
    let mut fields: Vec<MirroredField<'_>> = Vec::new();
    for (ident, java_name) in only {
        let Some(position) = attrs.find_field(ident, errors) else { continue };
        match fields.iter().find(|earlier| earlier.position == position) {
            Some(earlier) => errors.report_clash(
                earlier.ident,
                ident,
                format!("`{ident}` is listed twice; remove one"),
            ),
            None => fields.push(MirroredField { position, ident, java_name: java_name.as_ref() }),
        }
    }
    fields
}
