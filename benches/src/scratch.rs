//! Crates to build, and what a command costs.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

/// The root of the checkout.
pub fn workspace() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

/// The checkout of another version to compare with, if `BASELINE` names one.
pub fn baseline() -> Option<PathBuf> {
    std::env::var_os("BASELINE").map(|path| std::path::absolute(path).unwrap())
}

/// A crate under `target/`.
pub struct Scratch {
    /// Where its manifest is.
    pub folder: PathBuf,
    name: &'static str,
}

/// What a command took.
#[derive(Clone, Copy)]
pub struct Usage {
    /// By the wall clock.
    pub seconds: f64,
    /// The peak of its largest process, if GNU time is there to tell.
    pub megabytes: f64,
}

impl Scratch {
    /// `dependency` is a line of its manifest.
    pub fn new(name: &'static str, dependency: &str) -> Self {
        let scratch = Self { folder: workspace().join("target/scratch").join(name), name };
        let profile = "[profile.release]\nstrip = true";
        scratch.write("Cargo.toml", &format!("[package]\nname = {name:?}\nedition = \"2024\"\n[workspace]\n{profile}\n[dependencies]\n{dependency}\n"));
        fs::copy(workspace().join("Cargo.lock"), scratch.folder.join("Cargo.lock")).unwrap();
        scratch
    }

    /// It depends on java-enum.
    pub fn with_features(name: &'static str, features: &[&str]) -> Self {
        Self::new(
            name,
            &format!(
                "java-enum = {{ path = {:?}, features = {features:?} }}",
                workspace().join("java-enum")
            ),
        )
    }

    /// Writes one of its files.
    pub fn write(&self, file: &str, text: &str) {
        let path = self.folder.join(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    /// Forgets every build.
    pub fn clean(&self) {
        _ = fs::remove_dir_all(self.folder.join("target"));
    }

    /// Runs Cargo, without incremental compilation.
    pub fn cargo(&self, arguments: &[&str]) -> Usage {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(arguments).arg("--quiet").current_dir(&self.folder);
        measure(
            cargo.env("CARGO_INCREMENTAL", "0").env("CARGO_TARGET_DIR", self.folder.join("target")),
        )
    }

    /// The program that this profile built.
    pub fn binary(&self, profile: &str) -> PathBuf {
        self.folder
            .join("target")
            .join(profile)
            .join(self.name)
            .with_extension(std::env::consts::EXE_EXTENSION)
    }
}

/// Runs a command, which must succeed, and discards its output.
pub fn measure(command: &mut Command) -> Usage {
    let mut timed = Command::new("/usr/bin/time");
    timed.arg("--format=%M").arg(command.get_program()).args(command.get_args());
    timed.envs(command.get_envs().filter_map(|(name, value)| Some((name, value?))));
    timed.current_dir(command.get_current_dir().unwrap_or(Path::new(".")));
    let command = if cfg!(target_os = "linux") && Path::new(timed.get_program()).exists() {
        &mut timed
    } else {
        command
    };
    let start = Instant::now();
    let output = command.stdout(Stdio::null()).output().unwrap();
    let (seconds, stderr) =
        (start.elapsed().as_secs_f64(), String::from_utf8_lossy(&output.stderr));
    assert!(output.status.success(), "{stderr}");
    let kilobytes = stderr.lines().last().and_then(|line| line.parse().ok());
    Usage { seconds, megabytes: kilobytes.unwrap_or(f64::NAN) / 1024.0 }
}
