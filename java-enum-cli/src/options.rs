//! The command line.

use std::path::PathBuf;

use clap::{Args, Parser};
use java_enum_syntax::JsonLibrary;

use crate::predicate::Predicate;

const EXAMPLES: &str = "\
Examples:
  java-enum list kafka-clients.jar
  java-enum port src/main/java --class Errors > src/errors.rs
  java-enum port lib --class 'org.apache.kafka.*' --out src/kafka
  java-enum update src --to lib/kafka-clients-4.0.0.jar

The exit status is 1 if an input can't be read, nothing matches, or `update` leaves something to
mend, and 2 for wrong usage.";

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
    /// Mend the Rust enums that have `mirrors`, so that they are in step with Java again
    #[command(after_help = EXAMPLES)]
    Update(Update),
}

#[derive(Args)]
pub(crate) struct Inputs {
    /// Source files, class files, jars, zips or folders. Of two classes with one name, the first wins
    #[arg(value_name = "PATH", required = true)]
    pub(crate) paths: Vec<PathBuf>,

    /// Take only the enums with this binary or simple name, in which `*` is any text. Repeatable
    #[arg(long = "class", value_name = "PATTERN")]
    pub(crate) patterns: Vec<String>,

    /// Leave out the enums with such a name, unless a ported field holds them. Repeatable
    #[arg(long = "exclude", value_name = "PATTERN")]
    pub(crate) excluded: Vec<String>,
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

    /// Put `mirrors` inside `cfg_attr` with this predicate, such as `test`
    #[arg(long, value_name = "CFG", conflicts_with = "no_mirrors")]
    pub(crate) mirrors_if: Option<Predicate>,

    /// Give each enum the serde form of this library: jackson2, jackson3, jackson (both) or gson
    #[arg(long, value_name = "LIBRARY", value_parser = JsonLibrary::parse)]
    pub(crate) json: Option<JsonLibrary>,

    /// Modules follow packages less this prefix, and not less the one that they all share
    #[arg(long, value_name = "PACKAGE")]
    pub(crate) root: Option<String>,
}

#[derive(Args)]
pub(crate) struct Update {
    /// Rust files, or folders to search less `target` and hidden ones
    #[arg(value_name = "RUST", default_value = ".")]
    pub(crate) paths: Vec<PathBuf>,

    /// Read Java from this file, jar or folder, and point `mirrors` there. Repeatable
    #[arg(long, value_name = "JAVA")]
    pub(crate) to: Vec<PathBuf>,

    /// Also add the methods and finders that `port` would write, and an enum lacks
    #[arg(long)]
    pub(crate) adopt: bool,

    /// Write nothing, and exit with 1 if anything would change
    #[arg(long)]
    pub(crate) check: bool,
}
