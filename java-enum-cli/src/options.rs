//! The command line.

use std::path::PathBuf;

use clap::{Args, Parser};

const EXAMPLES: &str = "\
Examples:
  java-enum list kafka-clients.jar
  java-enum port src/main/java --class Errors > src/errors.rs
  java-enum port lib --class 'org.apache.kafka.*' --out src/kafka

The exit status is 1 if an input can't be read or nothing matches, and 2 for wrong usage.";

/// Ports Java enums to Rust. No JVM is needed, and nothing that is read is run.
#[derive(Parser)]
#[command(name = "java-enum", version, after_help = EXAMPLES)]
pub(crate) enum Command {
    /// Print a line for each enum: its binary name, constants and fields, with tabs between them
    #[command(after_help = EXAMPLES)]
    List(Inputs),
    /// Write the enums as Rust, with their values and a check against Java
    #[command(after_help = EXAMPLES)]
    Port(Port),
}

#[derive(Args)]
pub(crate) struct Inputs {
    /// Source files, class files, jars, zips or folders. Of two classes with one name, the first wins
    #[arg(value_name = "PATH", required = true)]
    pub(crate) paths: Vec<PathBuf>,

    /// Take only the enums with this binary or simple name, in which `*` is any text. Repeatable
    #[arg(long = "class", value_name = "PATTERN")]
    pub(crate) patterns: Vec<String>,
}

#[derive(Args)]
pub(crate) struct Port {
    #[command(flatten)]
    pub(crate) inputs: Inputs,

    /// Write `mod.rs` and a file for each package here, and not one module to standard output
    #[arg(long, value_name = "FOLDER")]
    pub(crate) out: Option<PathBuf>,

    /// Write into a folder that has files in it, replacing those of the same names
    #[arg(long, requires = "out")]
    pub(crate) force: bool,

    /// Leave out `mirrors`, so that the port builds without the Java files
    #[arg(long)]
    pub(crate) no_mirrors: bool,
}
