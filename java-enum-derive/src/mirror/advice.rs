//! Which attribute or feature to change when the reader found no enum.

use java_enum_reader::{ClassName, Failure, Listing};

use crate::model::MirrorTarget;

const ADD_THE_FEATURE: &str = r#"add `features = ["jar"]` to the java-enum dependency"#;

pub(super) fn for_failure(failure: &Failure, target: MirrorTarget) -> Option<String> {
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
        Failure::NoSuchEnum { present, .. } if present.total == 0 => return None,
        Failure::NoSuchEnum { .. } | Failure::Ambiguous { .. } if target == MirrorTarget::Class => {
            "set `class` to the one that is meant".to_owned()
        }
        Failure::NoSuchEnum { present: classes, .. }
        | Failure::Ambiguous { candidates: classes, .. }
        | Failure::ClassNeeded { candidates: classes } => class_lines(classes),
        _ => return None,
    })
}

fn class_lines(classes: &Listing) -> String {
    match &classes.first[..] {
        [] => format!("add the enum's binary name, as in `{}`", class_line("com.acme.Outer$Inner")),
        [only] => format!("add `{}`", class_line(only)),
        several => several.iter().fold("add one of these:".to_owned(), |help, class| {
            format!("{help}\n    {}", class_line(class))
        }),
    }
}

pub(super) fn class_line(binary_name: &str) -> String {
    format!(
        "#[java(class = {:?})]",
        ClassName::spell(binary_name).as_deref().unwrap_or(binary_name)
    )
}
