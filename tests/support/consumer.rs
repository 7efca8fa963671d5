//! A user's crate, built by real Cargo.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

pub(crate) struct Consumer {
    folder: PathBuf,
}

impl Consumer {
    /// A crate of edition 2024 that depends on `java-enum` with no features.
    pub(crate) fn new(name: &str) -> Self {
        Self::with(name, "2024", "java-enum")
    }

    pub(crate) fn with(name: &str, edition: &str, dependency_name: &str) -> Self {
        let root = Path::new(env!("CARGO_MANIFEST_DIR"));
        let consumer = Self { folder: consumers().join(name) };
        _ = fs::remove_dir_all(&consumer.folder);
        fs::create_dir_all(consumer.path("src")).unwrap();
        fs::copy(root.join("Cargo.lock"), consumer.path("Cargo.lock")).unwrap();
        let path = root.join("java-enum");
        let manifest = format!(
            "[package]\nname = {name:?}\nedition = {edition:?}\n[workspace]\n\
             [dependencies]\n{dependency_name} = {{ package = \"java-enum\", path = {path:?} }}\n"
        );
        consumer.write("Cargo.toml", manifest);
        consumer
    }

    pub(crate) fn path(&self, file: &str) -> PathBuf {
        self.folder.join(file)
    }

    pub(crate) fn write(&self, file: &str, contents: impl AsRef<[u8]>) -> &Self {
        fs::write(self.path(file), contents).unwrap();
        self
    }

    /// What the command printed, or else its errors as rustc or Cargo wrote them.
    pub(crate) fn cargo(&self, command: &str) -> Result<String, String> {
        let output = Command::new(env!("CARGO"))
            .args([command, "--quiet", "--offline", "--color=never"])
            .current_dir(&self.folder)
            .env("CARGO_TARGET_DIR", consumers().join("target"))
            .output()
            .unwrap();
        let [stdout, stderr] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        if output.status.success() { Ok(stdout) } else { Err(stderr) }
    }

    /// The text of the one error that `cargo check` must give.
    #[track_caller]
    pub(crate) fn only_error(&self) -> String {
        let errors = self.cargo("check").unwrap_err();
        assert!(errors.contains("due to 1 previous error"), "{errors}");
        errors
    }
}

fn consumers() -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join("consumers")
}
