//! The real binary, and its output in crates of their own.

#[allow(dead_code)]
#[path = "../../../tests/support/consumer.rs"]
mod consumer;

mod adding;
mod agreement;
mod class_path;
mod constants;
mod inputs;
mod methods;
mod names;
mod other_files;
mod ports;
mod update;
mod update_properties;
mod usage;

use std::fs;
use std::path::Path;
use std::process::Command;

use tempfile::TempDir;
use walkdir::WalkDir;

struct Outcome {
    status: i32,
    stdout: String,
    stderr: String,
}

fn command(folder: &Path, arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_java-enum"));
    command.current_dir(folder).args(arguments);
    command
}

fn outcome(command: &mut Command) -> Outcome {
    let output = command.output().unwrap();
    let [stdout, stderr] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Outcome { status: output.status.code().unwrap(), stdout, stderr }
}

fn run(folder: &Path, arguments: &[&str]) -> Outcome {
    outcome(&mut command(folder, arguments))
}

/// The absolute path of something in the workspace.
fn input(path: &str) -> String {
    consumer::workspace().join(path).to_str().unwrap().to_owned()
}

fn folder(files: &[(&str, &str)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

fn files_in(folder: &Path) -> Vec<String> {
    let files =
        WalkDir::new(folder).into_iter().flatten().filter(|entry| entry.file_type().is_file());
    let mut names: Vec<_> = files
        .map(|entry| {
            entry.path().strip_prefix(folder).unwrap().to_str().unwrap().replace('\\', "/")
        })
        .collect();
    names.sort();
    names
}
