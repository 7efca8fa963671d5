//! Runs the JDK that is on the `PATH`.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

/// Compiles into a new folder of this name.
pub(crate) fn compile(name: &str, options: &[&str], sources: &[impl AsRef<OsStr>]) -> PathBuf {
    let classes = Path::new(env!("CARGO_TARGET_TMPDIR")).join("classes").join(name);
    _ = fs::remove_dir_all(&classes);
    output(
        Command::new("javac")
            .args(["-encoding", "UTF-8", "-d"])
            .arg(&classes)
            .args(options)
            .args(sources),
    );
    classes
}

pub(crate) fn run(class_path: impl AsRef<OsStr>, class: &str, arguments: &[String]) -> String {
    output(
        Command::new("java")
            .args(["-Xcheck:jni", "-cp"])
            .arg(class_path)
            .arg(class)
            .args(arguments),
    )
}

fn output(command: &mut Command) -> String {
    let output = command.output().expect("a JDK on the PATH");
    let [stdout, stderr] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert!(output.status.success(), "{stdout}{stderr}");
    stdout
}

pub(crate) fn assert_committed(file: &str, answers: &str) {
    let path = Path::new("tests/java").join(file);
    if env::var_os("JVM_ANSWERS").is_some_and(|mode| mode == "overwrite") {
        fs::write(&path, answers).unwrap();
    }
    assert!(
        answers == fs::read_to_string(path).unwrap(),
        "the JVM no longer says what {file} does"
    );
}
