//! One `mirrors` key of an enum in the user's Rust.

use std::path::{Path, PathBuf};
use std::slice;

use java_enum_mirror::MirrorPaths;
use java_enum_syntax::attr::{Derive, EnumAttrs};
use java_enum_syntax::errors::Errors;
use syn::{Attribute, Expr, ExprLit, Lit};

use crate::environment::variable;

pub(crate) struct MirrorsKey {
    /// At least one, or why they can't be evaluated.
    pub entries: Result<Vec<MirrorsEntry>, String>,
    /// Whether each is written as plain text.
    pub is_literal: bool,
}

#[derive(Clone)]
pub(crate) struct MirrorsEntry {
    pub written: String,
    pub absolute: PathBuf,
}

impl MirrorsKey {
    pub(crate) fn parse(attr: &Attribute, crate_folder: &Path) -> Self {
        let attrs =
            EnumAttrs::parse(slice::from_ref(attr), Derive::JavaEnum, &mut Errors::default());
        let Some(written) = attrs.mirrors.get() else {
            return Self { entries: Err("`mirrors` needs a path".to_owned()), is_literal: false };
        };
        let is_text = |entry| matches!(entry, &Expr::Lit(ExprLit { lit: Lit::Str(_), .. }));
        let is_literal = written.entries.iter().all(is_text);

        let paths = MirrorPaths::new(written, crate_folder, &|name| variable(name, crate_folder));
        let entries = match paths {
            Ok(MirrorPaths { entries, .. }) => {
                Ok(Vec::from_iter(entries.into_iter().map(|entry| MirrorsEntry {
                    written: entry.text.value,
                    absolute: entry.absolute,
                })))
            }
            Err(error) => Err(error.to_string()),
        };
        Self { entries, is_literal }
    }

    /// They are absolute. There are none if they can't be evaluated.
    pub(crate) fn paths(&self) -> Vec<&Path> {
        self.entries.iter().flatten().map(|entry| entry.absolute.as_path()).collect()
    }
}
