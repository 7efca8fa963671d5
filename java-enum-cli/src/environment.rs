//! The variables that Cargo would give the compiler, for `env!` in a path.

use std::cell::OnceCell;
use std::env::{self, VarError};
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use cargo_config2::Config;
use java_enum_mirror::{Environment, MirrorPath};
use syn::Expr;

pub(crate) struct CrateEnvironment {
    folder: PathBuf,
    config: OnceCell<Option<Config>>,
}

impl CrateEnvironment {
    pub(crate) fn new(crate_folder: Option<&Path>) -> Self {
        Self { folder: crate_folder.unwrap_or(Path::new(".")).to_owned(), config: OnceCell::new() }
    }

    pub(crate) fn resolve(&self, path: &Expr) -> syn::Result<MirrorPath> {
        let environment =
            Environment { crate_folder: &self.folder, variable: &|name| self.variable(name) };
        MirrorPath::new(path, &environment)
    }

    fn variable(&self, name: &str) -> Result<String, VarError> {
        let value = self.os_variable(name).ok_or(VarError::NotPresent)?;
        value.into_string().map_err(VarError::NotUnicode)
    }

    fn os_variable(&self, name: &str) -> Option<OsString> {
        if name == "CARGO_MANIFEST_DIR" {
            return Some(self.folder.clone().into_os_string());
        }

        // Cargo's `[env]` overrides the real environment only with `force`.
        let config = self.config.get_or_init(|| Config::load_with_cwd(&self.folder).ok());
        let inherited = env::var_os(name);
        match config.as_ref().and_then(|config| config.env.get(name)) {
            Some(configured) if configured.force || inherited.is_none() => {
                Some(configured.value.clone())
            }
            _ => inherited,
        }
    }
}
