//! The `java-enum` command.
//!
//! `inputs` finds and reads the enums, and `catalog` picks those that are asked for. For a `port`,
//! `plan` decides their Rust names, modules, fields and look-ups, and `write` makes that text and
//! puts it in place. `update` edits Rust that is already there.

mod catalog;
mod environment;
mod existing;
mod inputs;
mod list;
mod log;
mod mirrors_key;
mod options;
mod plan;
mod port;
mod progress;
mod rust;
mod survey;
mod update;
mod walk;
mod write;

use std::io::ErrorKind;
use std::process::ExitCode;
use std::thread;

use clap::Parser;

use crate::log::Log;
use crate::options::Command;

fn main() -> ExitCode {
    let command = Command::parse();
    // syn needs more stack than a main thread is sure to have.
    let worker = thread::Builder::new().stack_size(rust::STACK_BYTES).spawn(|| run(command));
    match worker.expect("a thread can be started").join() {
        Ok(exit_code) => exit_code,
        Err(panic) => std::panic::resume_unwind(panic),
    }
}

fn run(command: Command) -> ExitCode {
    let mut log = Log::default();
    let result = match command {
        Command::List(options) => list::run(&options, &mut log),
        Command::Port(options) => port::run(&options, &mut log),
        Command::Update(options) => update::run(&options, &mut log),
    };

    match result {
        // A reader such as `head` may close the pipe early.
        Err(error) if error.kind() != ErrorKind::BrokenPipe => log.error(error),
        _ => {}
    }
    log.exit_code()
}
