//! The enums whose constants a field holds.

use std::collections::HashMap;

use java_enum_syntax::RustType;
use syn::Path;

/// What is known of the enum that a field holds.
#[derive(Clone, Copy)]
pub enum Held<'a> {
    /// A macro sees no other item. It leaves such values to the compiler, and for its help it takes
    /// the other enum's variants to be styled like this one's.
    Guessed,
    /// It is not among the files that were searched.
    Unseen,
    Known(&'a Variants),
}

/// An enum's identifiers and names.
#[derive(Default)]
pub struct Variants {
    /// By identifier. Those that are being removed stay, since values still name them.
    pub names: HashMap<String, String>,
    /// By name.
    pub identifiers: HashMap<String, String>,
}

impl Variants {
    pub fn add(&mut self, identifier: String, name: String) {
        self.names.insert(identifier.clone(), name.clone());
        self.identifiers.insert(name, identifier);
    }

    /// A path counts only if it has the enum's name in it, since a bare one could be any constant.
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
