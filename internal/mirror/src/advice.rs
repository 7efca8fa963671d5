//! Which attribute or feature to change when the reader found no enum, or no value.

use java_enum_reader::{ConstantsFailure, Description, Failure, Listing};
use java_enum_syntax::model::MirrorTarget;

use crate::spelling::class_key;

const ADD_THE_FEATURE: &str = r#"add `features = ["jar"]` to the java-enum dependency"#;

const FOR_CONSTANTS: &str = r#"to mirror `static final` fields, add `constants = "PREFIX_*"`"#;

/// It is someone's public API, and more often a spelling or an extension than a removal.
pub const FOR_A_SPARE_VARIANT: &str = "give it Java's name with `#[java(name = \"...\")]`, mark \
    it as yours with `#[java(mirrors = false)]`, or delete it";

pub fn for_failure(failure: &Failure, target: MirrorTarget) -> Option<String> {
    Some(match failure.innermost() {
        Failure::Missing { .. } => {
            "a relative path starts at the folder of this crate's Cargo.toml".to_owned()
        }
        Failure::Module | Failure::NotARegularFile => {
            "name the file that declares the enum".to_owned()
        }
        Failure::OtherPackage { .. } | Failure::NoSuchClass { .. } => {
            "correct `class` or the path".to_owned()
        }
        Failure::Kotlin => format!("mirror its class file or its jar, and {ADD_THE_FEATURE}"),
        Failure::Unsupported { .. } => {
            format!("reading it needs the Cargo feature `jar`; {ADD_THE_FEATURE}")
        }
        Failure::NotAnEnum { .. } => FOR_CONSTANTS.to_owned(),
        Failure::NoSuchEnum { present, .. } if present.total == 0 => {
            format!("{FOR_CONSTANTS}, and name their class with `class`")
        }
        Failure::Constants(ConstantsFailure::NoMatch { .. }) => "correct `constants`".to_owned(),
        Failure::NoSuchEnum { .. } | Failure::Ambiguous { .. } if target == MirrorTarget::Class => {
            "set `class` to the one that you mean".to_owned()
        }
        Failure::NoSuchEnum { present: classes, .. }
        | Failure::Ambiguous { candidates: classes, .. }
        | Failure::ClassNeeded { candidates: classes } => class_lines(classes),
        _ => return None,
    })
}

/// Each piece of advice once, as a line of help.
pub fn for_unknown(mut helps: Vec<&str>, java: &Description) -> Vec<String> {
    helps.sort_unstable();
    helps.dedup();
    if !helps.is_empty() && !java.origin.is_compiled {
        helps.push(
            "or mirror the class file or its jar, with the Cargo feature `jar`: more can \
                    be read from compiled code",
        );
    }
    helps.iter().map(|help| format!("help: {help}")).collect()
}

fn class_lines(classes: &Listing) -> String {
    match &classes.first[..] {
        [] => format!("add the enum's binary name, as in `{}`", class_line("com.acme.Outer$Inner")),
        [only] => format!("add `{}`", class_line(only)),
        several => {
            let mut help = "add one of these:".to_owned();
            for class in several {
                help += &format!("\n    {}", class_line(class));
            }
            help
        }
    }
}

pub fn class_line(binary_name: &str) -> String {
    format!("#[java(class = {:?})]", class_key(binary_name).as_deref().unwrap_or(binary_name))
}
