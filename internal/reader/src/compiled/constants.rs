//! The fields of a class and its supertypes, with the constants that the compiler stored.

use std::collections::HashSet;

use super::file::class::ClassFile;
use super::file::parse::File;
use super::machine::classes::Loader;
use crate::java::constants::{self, DeclaredField, matched};
use crate::java::slot::Slot;
use crate::java::value::Unknown;
use crate::{Description, Failure, JavaConstant};

const MAX_SUPERTYPES: usize = 256;

pub(super) fn describe(
    class: ClassFile,
    pattern: &str,
    load: Loader<'_>,
) -> Result<Description, Failure> {
    let name = class.name.replace('/', ".");
    let mut fields = Vec::new();
    let mut seen = HashSet::from([class.name.clone()]);
    let mut pending = vec![class];
    while let Some(class) = pending.pop() {
        for field in class.fields.iter().filter(|field| !field.modifiers.is_synthetic) {
            let name = field.signature.name.to_string();
            if matched(pattern, &name).is_none() {
                continue;
            }
            let value = field.preset.clone().ok_or_else(|| Unknown::not_constant(&name));
            let annotations = field.annotations.clone();
            fields.push(DeclaredField {
                owner: class.name.replace('/', "."),
                constant: JavaConstant { name, annotations, ..JavaConstant::default() },
                ty: field.ty.clone(),
                value: Slot::from(value).typed(&field.ty),
                is_static_final: field.modifiers.is_static && field.modifiers.is_final,
                is_private: field.modifiers.is_private,
                is_public: field.modifiers.is_public,
                is_hexadecimal: false,
            });
        }

        for supertype in class.interfaces.iter().chain([&class.superclass]) {
            let is_new = seen.len() < MAX_SUPERTYPES && seen.insert(supertype.clone());
            if let Some(bytes) = if is_new { load(supertype) } else { None } {
                let decoded = File::open(&bytes).and_then(File::decode);
                pending.push(decoded.map_err(|failure| failure.inside(supertype))?);
            }
        }
    }
    constants::describe(name, pattern, fields)
}
