//! The enums whose constants a field holds.

use std::collections::HashMap;

use java_enum_syntax::RustType;
use syn::Path;

/// What is known of the enum that a field holds.
#[derive(Clone, Copy)]
pub enum Held<'a> {
    /// A macro can't see the other enum. It leaves the comparison to the compiler, and in its help
    /// it assumes that the other enum's variants are styled like this one's.
    Guessed,
    /// `update` didn't find the other enum in the files that it searched.
    Unseen,
    Known(&'a Variants),
}

/// An enum's identifiers and names.
#[derive(Clone, Default)]
pub struct Variants {
    /// Java's names, by identifier. Variants that are being removed stay, since values still name
    /// them.
    pub names: HashMap<String, String>,
    /// Identifiers, by Java's name.
    pub identifiers: HashMap<String, String>,
}

impl Variants {
    pub fn add(&mut self, identifier: String, name: String) {
        self.names.insert(identifier.clone(), name.clone());
        self.identifiers.insert(name, identifier);
    }

    /// Java's name for the variant at `path`.
    ///
    /// The path must have the enum's name in it, since a bare identifier could be any constant.
    pub fn name_at(&self, path: &Path, ty: &RustType) -> Option<&String> {
        let mut segments = path.segments.iter().rev();
        let variant = &segments.next()?.ident;
        let owner = &segments.next()?.ident;
        let ty = ty.leaf().to_string();
        if owner != "Self" && owner != ty.rsplit("::").next()? {
            return None;
        }
        self.names.get(&variant.to_string())
    }
}
