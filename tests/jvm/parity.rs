//! Source knows whatever the class file knows, but for the forms in one list.

use std::fs;

use java_enum_reader::{Column, Description, Location};

use crate::calls::{Enums, read};
use crate::classes::entries;

/// Code that only the class file settles.
struct Form {
    /// As the manual puts it, under "Only from class files".
    words: &'static str,
    /// The enums in `tests/java` that have it, or the classes around those.
    written: &'static str,
    /// Code by which a generated enum has it for all its members.
    in_enum: &'static [&'static str],
    /// Code by which one member has it.
    in_member: &'static [&'static str],
}

const NOWHERE: Form = Form { words: "", written: "", in_enum: &[], in_member: &[] };

const ONLY_FROM_CLASS_FILES: [Form; 8] = [
    Form {
        words: "A constructor's loops, `switch`, `try`, patterns, local classes and calls of the enum's methods",
        written: "AliasAfterColon AliasInUpdate ByAnonymous ByDefaultMethod ByLambda ByMethod ByOverride \
            CaughtDivision CaughtFromOwn CopiedAfterChange InLoop InSwitch InUnknownLoop Inner Level \
            LocalClass NotYet Pattern ReturnInLoop Shown Superinterfaces",
        in_enum: &["try { all[", "try { Integer.parseInt", " poke();", "String.valueOf(this)"],
        ..NOWHERE
    },
    Form {
        words: "A field that has a setter, or that changes after it is constructed",
        written: "AliasInStatic ByBody ByLater ByPrefix ByStaticBlock ByUnknownReceiver InParentheses \
            Setters Shadows Shared Stored ThroughGetter ThroughLambda ThroughSet",
        in_enum: &["all[0] += ", "alias[0] = "],
        ..NOWHERE
    },
    Form {
        words: "What other code could change, once the initialiser has run some that is not followed",
        written: "DefaultMethods Runnables",
        in_enum: &[
            "Arrays.sort",
            ".poke(",
            "::poke",
            ".HOOK",
            "ifPresent",
            ".remove(",
            "CASE_INSENSITIVE_ORDER",
        ],
        ..NOWHERE
    },
    Form {
        words: "Generic methods, and whatever else depends on a type that the source doesn't show",
        written: "CastSwitches Generic GenericConstructors PrivateNamesakes UnboxedNulls \
            UnknownBranch UnknownOverload",
        ..NOWHERE
    },
    Form {
        words: "`StringBuilder`, `finally`, `synchronized`, labels, `instanceof`, a cast that fails, and catching an exception whose arguments call or assign",
        written: "Casts ThrownArguments",
        in_member: &["StringBuilder", "finally"],
        ..NOWHERE
    },
    Form {
        words: "The methods of other classes, and their fields that are not constant",
        written: "Derived StaticNamesakes",
        ..NOWHERE
    },
    Form { words: "A map in a nested class", ..NOWHERE },
    Form { words: "Kotlin's `associateBy` and `mapOf`", ..NOWHERE },
];

/// Each member of this enum that only the class file settles, with the source's reason.
fn gaps(source: &Description, compiled: &Description) -> Vec<(String, String)> {
    let mut gaps = Vec::new();
    for (field, compiled) in source.fields.iter().zip(&compiled.fields) {
        assert_eq!(field.column.name, compiled.column.name);
        gaps.extend(gap(&field.column, &compiled.column, source.constants.len()));
    }
    for method in compiled.methods.iter().filter(|method| method.is_offered) {
        let ours = source.method(&method.column.name).unwrap();
        gaps.extend(gap(&ours.column, &method.column, source.constants.len()));
    }
    for finder in compiled.finders.iter().filter(|finder| finder.table.is_ok()) {
        let ours = source.finders.iter().find(|ours| ours.name == finder.name).unwrap();
        if let Err(reason) = &ours.table {
            gaps.push((finder.name.clone(), reason.to_string()));
        }
    }
    gaps
}

fn gap(source: &Column, compiled: &Column, constants: usize) -> Option<(String, String)> {
    for ordinal in 0..constants {
        let is_known = compiled.value(ordinal).is_ok_and(|value| value.unconfirmed().is_none());
        let reason =
            source.value(ordinal).map_or_else(|why| Some(why.clone()), |it| it.unconfirmed());
        if let (true, Some(reason)) = (is_known, reason) {
            return Some((source.name.clone(), reason.to_string()));
        }
    }
    None
}

#[test]
fn written_enums_differ_only_in_the_listed_forms() {
    let mut sources = Vec::new();
    for folder in ["cases", "compiled", "guava", "rules", "shop"] {
        for entry in fs::read_dir(format!("tests/java/{folder}")).unwrap() {
            let path = entry.unwrap().path();
            if path.extension().is_some_and(|extension| extension == "java") {
                sources.push(Location::File(path));
            }
        }
    }
    let from_classes = read(["javac-25", "guava", "rules", "shop"].into_iter().flat_map(entries));
    let from_source = read(sources);
    assert!(from_source.len() > 150);

    let listed = Vec::from_iter(
        ONLY_FROM_CLASS_FILES.iter().flat_map(|form| form.written.split_whitespace()),
    );
    let mut unneeded = listed.clone();
    let mut unlisted = Vec::new();
    for (class, source) in &from_source {
        for (member, reason) in gaps(source, &from_classes[class]) {
            let names_it = |name: &str| class.split('$').any(|part| part == name);
            unneeded.retain(|name| !names_it(name));
            if !listed.iter().any(|name| names_it(name)) {
                unlisted.push(format!("{class}.{member}: {reason}"));
            }
        }
    }
    assert!(unlisted.is_empty(), "only the class file knows:\n{}", unlisted.join("\n"));
    assert!(unneeded.is_empty(), "source knows as much of {unneeded:?}");
}

/// `text` has each member of an enum on a line of its own.
pub(crate) fn assert_for_generated(text: &str, from_source: &Enums, from_classes: &Enums) {
    let mut compared = 0;
    let mut unlisted = Vec::new();
    for declaration in text.split("\nenum ").skip(1) {
        let mut in_enum = ONLY_FROM_CLASS_FILES.iter().flat_map(|form| form.in_enum);
        if in_enum.any(|code| declaration.contains(code)) {
            continue;
        }
        compared += 1;

        let (class, _) = declaration.split_once(' ').unwrap();
        for (member, reason) in gaps(&from_source[class], &from_classes[class]) {
            let header = format!(" {member}(");
            let line = declaration.lines().find(|line| line.contains(&header)).unwrap_or_default();
            let mut in_member = ONLY_FROM_CLASS_FILES.iter().flat_map(|form| form.in_member);
            if !in_member.any(|code| line.contains(code)) {
                unlisted.push(format!("{class}.{member}: {reason}\n{line}"));
            }
        }
    }
    assert!(unlisted.is_empty(), "only the class file knows:\n{}", unlisted.join("\n"));
    assert!(3 * compared > from_source.len(), "only {compared} enums are compared");
}

#[test]
fn the_manual_has_the_same_list() {
    let manual = include_str!("../../docs/what-is-known.md");
    let (_, table) = manual.split_once("| Only from class files |\n").unwrap();
    let mut column = Vec::new();
    for row in table.lines().skip(1).take_while(|line| line.starts_with('|')) {
        let cell = row.rsplit('|').nth(1).unwrap().trim();
        column.extend(cell.split_terminator('.').map(str::trim));
    }
    assert_eq!(column, Vec::from_iter(ONLY_FROM_CLASS_FILES.iter().map(|form| form.words)));
}
