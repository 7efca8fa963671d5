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
        let root = workspace();
        let consumer = Self { folder: consumers().join(name) };
        _ = fs::remove_dir_all(&consumer.folder);
        consumer.write("Cargo.lock", fs::read(root.join("Cargo.lock")).unwrap());
        let path = root.join("java-enum");
        let manifest = format!(
            "[package]\nname = {name:?}\nedition = {edition:?}\n[workspace]\n\
             [dependencies]\n{dependency_name} = {{ package = \"java-enum\", path = {path:?} }}\n"
        );
        consumer.write("Cargo.toml", manifest);
        consumer
    }

    pub(crate) fn with_features(self, features: &[&str]) -> Self {
        let manifest = fs::read_to_string(self.path("Cargo.toml")).unwrap();
        self.write(
            "Cargo.toml",
            manifest.replace(" }\n", &format!(", features = {features:?} }}\n")),
        );
        self
    }

    pub(crate) fn path(&self, file: &str) -> PathBuf {
        self.folder.join(file)
    }

    pub(crate) fn write(&self, file: &str, contents: impl AsRef<[u8]>) -> &Self {
        fs::create_dir_all(self.path(file).parent().unwrap()).unwrap();
        fs::write(self.path(file), contents).unwrap();
        self
    }

    pub(crate) fn command(&self, subcommand: &str) -> Command {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args([subcommand, "--quiet", "--offline", "--color=never"]).current_dir(&self.folder);
        cargo.env("CARGO_TARGET_DIR", consumers().join("target"));
        cargo
    }

    pub(crate) fn cargo(&self, subcommand: &str) -> Result<String, String> {
        self.run(&mut self.command(subcommand))
    }

    /// What the command printed, or else its errors as rustc or Cargo wrote them.
    pub(crate) fn run(&self, command: &mut Command) -> Result<String, String> {
        let output = command.output().unwrap();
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

pub(crate) fn workspace() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .ancestors()
        .find(|folder| folder.join("Cargo.lock").exists())
        .unwrap()
}

fn consumers() -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join("consumers")
}
