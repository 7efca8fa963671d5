//! The variables that Cargo would give the compiler, for `env!` in a path.

use std::cell::OnceCell;
use std::env::{self, VarError};
use std::path::{Path, PathBuf};

use cargo_config2::Config;
use java_enum_mirror::{Environment, MirrorPath};
use syn::Expr;

pub(super) struct CrateEnvironment {
    folder: PathBuf,
    config: OnceCell<Option<Config>>,
}

impl CrateEnvironment {
    pub(super) fn new(crate_folder: Option<&Path>) -> Self {
        Self { folder: crate_folder.unwrap_or(Path::new(".")).to_owned(), config: OnceCell::new() }
    }

    pub(super) fn resolve(&self, path: &Expr) -> syn::Result<MirrorPath> {
        MirrorPath::new(
            path,
            &Environment { crate_folder: &self.folder, variable: &|name| self.variable(name) },
        )
    }

    fn variable(&self, name: &str) -> Result<String, VarError> {
        let config = self.config.get_or_init(|| Config::load_with_cwd(&self.folder).ok());
        let value =
            match (config.as_ref().and_then(|config| config.env.get(name)), env::var_os(name)) {
                _ if name == "CARGO_MANIFEST_DIR" => self.folder.clone().into_os_string(),
                (Some(configured), inherited) if configured.force || inherited.is_none() => {
                    configured.value.clone()
                }
                (_, inherited) => inherited.ok_or(VarError::NotPresent)?,
            };
        value.into_string().map_err(VarError::NotUnicode)
    }
}
