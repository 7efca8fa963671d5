//! The variables that Cargo would give the compiler, for `env!` in a path.

use std::collections::BTreeMap;
use std::env::{self, VarError};
use std::error::Error;
use std::path::Path;
use std::sync::LazyLock;

use cargo_config2::{Config, EnvConfigValue};

/// Cargo reads its `[env]` from the current directory, wherever the crate is.
static CONFIGURED: LazyLock<Result<BTreeMap<String, EnvConfigValue>, String>> =
    LazyLock::new(|| match Config::load() {
        Ok(config) => Ok(config.env),
        Err(error) => {
            let cause = error.source().map(|cause| format!(": {cause}")).unwrap_or_default();
            Err(format!("Cargo's configuration can't be read: {error}{cause}"))
        }
    });

pub(crate) fn variable(name: &str, crate_folder: &Path) -> Result<String, String> {
    let mut value = env::var_os(name);
    if name == "CARGO_MANIFEST_DIR" {
        value = Some(crate_folder.into());
    } else if let Some(configured) = CONFIGURED.as_ref()?.get(name) {
        // Cargo's `[env]` overrides the real environment only with `force`.
        if configured.force || value.is_none() {
            value = Some(configured.value.clone());
        }
    }

    let value = value.ok_or(VarError::NotPresent.to_string())?;
    value.into_string().map_err(|value| VarError::NotUnicode(value).to_string())
}
