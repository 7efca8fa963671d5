//! The command line.

use std::path::{Path, PathBuf};
use std::str::FromStr;

use cargo_platform::CfgExpr;
use clap::{Args, Parser};
use java_enum_reader::simple_name;
use java_enum_syntax::{JsonLibrary, constants_pattern};

use crate::log::unquoted;

const EXAMPLES: &str = "\
Examples:
  java-enum list kafka-clients.jar
  java-enum port src/main/java --class Errors > src/errors.rs
  java-enum port lib --class 'org.apache.kafka.*' --out src/kafka
  java-enum update src --to lib/kafka-clients-4.0.0.jar

Exit status:
  1  An input can't be read, nothing matches, or `update` left something for you to fix
  2  The arguments are wrong";

/// Port Java enums to Rust, and keep them up to date. It needs no JVM, and runs no Java code.
#[derive(Parser)]
#[command(name = "java-enum", version, after_help = EXAMPLES)]
pub(crate) enum Command {
    /// List the Java enums, with their constants and fields, as tab-separated lines
    #[command(after_help = EXAMPLES)]
    List(InputOptions),
    /// Generate Rust enums from Java enums
    #[command(after_help = EXAMPLES)]
    Port(PortOptions),
    /// Update Rust enums to match the Java they mirror
    #[command(after_help = EXAMPLES)]
    Update(UpdateOptions),
}

#[derive(Args)]
pub(crate) struct InputOptions {
    /// Java source files, class files, jars, zips or directories. If two have the same enum, the
    /// first wins
    #[arg(value_name = "PATH", required = true)]
    pub paths: Vec<PathBuf>,

    /// Only include enums with this full or simple name; `*` matches any text [repeatable]
    #[arg(long = "class", value_name = "PATTERN")]
    pub patterns: Vec<String>,

    /// Exclude enums with this name, unless a ported field needs them [repeatable]
    #[arg(long = "exclude", value_name = "PATTERN")]
    pub excluded: Vec<String>,
}

#[derive(Args)]
pub(crate) struct PortOptions {
    #[command(flatten)]
    pub inputs: InputOptions,

    /// Port `static final` fields as an enum, as in 'KeyEvent.VK_*' [repeatable]
    #[arg(long, value_name = "CLASS.PATTERN")]
    pub constants: Vec<ConstantsOption>,

    /// Directory to write the port to, or to add to a port in [default: print one module]
    #[arg(long, value_name = "FOLDER")]
    pub out: Option<PathBuf>,

    /// Overwrite files in the output directory, including your edits to them
    #[arg(long, requires = "out")]
    pub force: bool,

    /// Don't generate the check against Java, so the port builds without the Java files
    #[arg(long)]
    pub no_mirrors: bool,

    /// Only check against Java under this cfg predicate, such as `test`
    #[arg(long, value_name = "CFG", conflicts_with = "no_mirrors", value_parser = predicate)]
    pub mirrors_if: Option<String>,

    /// Serialize enums as this library does: jackson2, jackson3, jackson (both) or gson
    #[arg(long, value_name = "LIBRARY", value_parser = JsonLibrary::parse)]
    pub json: Option<JsonLibrary>,

    /// Package prefix to strip from module paths [default: the longest common prefix]
    #[arg(long, value_name = "PACKAGE")]
    pub root: Option<String>,
}

#[derive(Args)]
pub(crate) struct UpdateOptions {
    /// Rust files or directories to update
    #[arg(value_name = "RUST", default_value = ".")]
    pub paths: Vec<PathBuf>,

    /// Switch to this Java file, jar or directory, and rewrite the `mirrors` paths [repeatable]
    #[arg(long, value_name = "JAVA")]
    pub to: Vec<PathBuf>,

    /// Also add missing methods and look-ups, as `port` would generate them
    #[arg(long)]
    pub adopt: bool,

    /// Don't write files; exit with status 1 if anything would change
    #[arg(long)]
    pub check: bool,
}

/// Some fields of a class, which are to be an enum.
#[derive(Clone)]
pub(crate) struct ConstantsOption {
    /// Its binary, canonical or simple name.
    pub class: String,
    pub pattern: String,
}

impl ConstantsOption {
    pub(crate) fn is_of(&self, binary_name: &str) -> bool {
        [binary_name, &binary_name.replace('$', "."), simple_name(binary_name)]
            .contains(&&*self.class)
    }
}

impl FromStr for ConstantsOption {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.rsplit_once('.') {
            Some((class, pattern)) if !class.contains('*') => {
                Ok(Self { class: class.to_owned(), pattern: constants_pattern(pattern)? })
            }
            _ => Err("name one class and a pattern, as in `KeyEvent.VK_*`".to_owned()),
        }
    }
}

impl UpdateOptions {
    /// The command that makes these changes, for a hint.
    pub(crate) fn command_line(&self) -> String {
        let mut line = "java-enum update".to_owned();
        if self.paths != [Path::new(".")] {
            for path in &self.paths {
                line += &format!(" {}", argument(path));
            }
        }
        for path in &self.to {
            line += &format!(" --to {}", argument(path));
        }
        if self.adopt {
            line += " --adopt";
        }
        line
    }
}

/// It is rebuilt from what was parsed, so that nothing but a predicate gets into the port.
fn predicate(text: &str) -> Result<String, &'static str> {
    // Cargo's parser knows no escapes.
    match CfgExpr::from_str(text) {
        Ok(predicate) if !text.contains('\\') => Ok(predicate.to_string()),
        _ => Err(r#"expected a `cfg` predicate, such as `test` or `feature = "java"`"#),
    }
}

fn argument(path: &Path) -> String {
    let text = unquoted(path);
    shlex::try_quote(&text).expect("a NUL has been escaped").into_owned()
}
