//! The variables that Cargo would give the compiler, for `env!` in a path.

use std::collections::BTreeMap;
use std::env::{self, VarError};
use std::error::Error;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use cargo_config2::{Config, EnvConfigValue};
use java_enum_mirror::{Environment, MirrorPath};
use syn::Expr;

/// Cargo reads its `[env]` from the current directory, wherever the crate is.
static CONFIGURED: LazyLock<Result<BTreeMap<String, EnvConfigValue>, String>> =
    LazyLock::new(|| match Config::load() {
        Ok(config) => Ok(config.env),
        Err(error) => {
            let cause = error.source().map(|cause| format!(": {cause}")).unwrap_or_default();
            Err(format!("Cargo's configuration can't be read: {error}{cause}"))
        }
    });

pub(crate) struct CrateEnvironment {
    folder: PathBuf,
}

impl CrateEnvironment {
    pub(crate) fn new(crate_folder: Option<&Path>) -> Self {
        Self { folder: crate_folder.unwrap_or(Path::new(".")).to_owned() }
    }

    pub(crate) fn resolve(&self, path: &Expr) -> syn::Result<MirrorPath> {
        let environment =
            Environment { crate_folder: &self.folder, variable: &|name| self.variable(name) };
        MirrorPath::new(path, &environment)
    }

    fn variable(&self, name: &str) -> Result<String, String> {
        let mut value = env::var_os(name);
        if name == "CARGO_MANIFEST_DIR" {
            value = Some(self.folder.clone().into_os_string());
        } else if let Some(configured) = CONFIGURED.as_ref()?.get(name) {
            // Cargo's `[env]` overrides the real environment only with `force`.
            if configured.force || value.is_none() {
                value = Some(configured.value.clone());
            }
        }

        let value = value.ok_or(VarError::NotPresent.to_string())?;
        value.into_string().map_err(|value| VarError::NotUnicode(value).to_string())
    }
}
