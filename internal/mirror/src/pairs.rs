//! Finds the field, method or finder of Java's that each entry names.

use java_enum_reader::{Column, Description, Finder, Value, printable};
use java_enum_syntax::RustType;
use java_enum_syntax::attr::{Derive, FunctionName, Text};
use java_enum_syntax::errors::{Errors, code_list};
use java_enum_syntax::model::{Counterpart, Enum, Mirror, Pairing, Subject};

use syn::ext::IdentExt;

use crate::spelling::{Misfit, to_literal, type_for};

const MAX_LISTED: usize = 100;

/// An entry of `mirror_fields`, with what it is compared with.
pub struct Pair<'a> {
    pub pairing: &'a Pairing<'a>,
    pub column: &'a Column,
    /// The type of Rust's side.
    pub ty: RustType,
    /// Rust's name for it. The keys of a look-up may have only Java's.
    pub name: String,
}

pub(crate) fn is_of_method(pairing: &Pairing<'_>) -> bool {
    matches!(pairing.counterpart, Counterpart::Method(_))
}

/// `None` once it has been reported that Java has no fitting counterpart.
pub(crate) fn pair<'a>(
    pairing: &'a Pairing<'a>,
    model: &Enum<'_>,
    java: &'a Description,
    errors: &mut Errors,
) -> Option<Pair<'a>> {
    let column = source(pairing, java, errors)?;
    let ty = match pairing.subject {
        Subject::Field(position) => RustType::of(&model.fields[position].ty),
        Subject::Name | Subject::Shown => RustType::Str,
        Subject::Ordinal => RustType::USIZE,
        Subject::Function => type_of_function(pairing, column, model.derive, errors)?,
    };
    let name = match (model.derive, pairing.function) {
        (Derive::JavaMirror, None) => printable(&column.name),
        _ => pairing.name(),
    };
    let pair = Pair { pairing, column, ty, name };
    if pair.check_kind(model, errors) { Some(pair) } else { None }
}

/// The macro can't see what a function of the user's takes, so it must be told which overload.
pub(crate) fn finders<'a>(
    mirror: &Mirror<'a>,
    java: &'a Description,
    errors: &mut Errors,
) -> Vec<(&'a FunctionName, &'a Finder)> {
    let mut found = Vec::new();
    for (function, name) in mirror.user_finders {
        let mut matches = Vec::new();
        for finder in &java.finders {
            if is_named(finder, name) {
                matches.push(finder);
            }
        }

        match matches[..] {
            [] => report_missing_finder(name, "", java, errors),
            [first, ..] if matches.iter().all(|other| other.key_type == first.key_type) => {
                found.extend(matches.iter().map(|&finder| (function, finder)));
            }
            _ => {
                let all =
                    code_list(matches.iter().map(|finder| format!("{:?}", finder.signature())));
                errors.report(
                    name,
                    format!("Java has several finders of this name; write one of {all}"),
                );
            }
        }
    }
    found
}

/// By its name alone, or with the type of its key: `of(int)`.
pub(crate) fn is_named(finder: &Finder, name: &Text) -> bool {
    finder.name == name.value || finder.signature() == name.value
}

/// `detail` says what else the finder had to have.
pub(crate) fn report_missing_finder(
    name: &Text,
    detail: &str,
    java: &Description,
    errors: &mut Errors,
) {
    let others = if java.finders.is_empty() {
        "and has no finders at all".to_owned()
    } else {
        format!("only {}", listed(java.finders.iter().map(Finder::signature)))
    };
    let message = format!(
        "Java's `{}` has no finder `{}`{detail}, {others}\n\
         help: correct the name, or remove this entry from `mirror_lookups(...)`",
        printable(&java.class),
        printable(&name.value),
    );
    errors.report(name, message);
}

/// For each field, the first thing that it is compared with, or else Java's field of its name.
pub(crate) fn sources<'a>(
    model: &Enum<'_>,
    pairs: &[Pair<'a>],
    java: &'a Description,
) -> Vec<Option<&'a Column>> {
    let mut sources = Vec::new();
    for (position, field) in model.fields.iter().enumerate() {
        let pair = pairs.iter().find(|pair| pair.pairing.subject == Subject::Field(position));
        sources.push(match (pair, &alike(&field.ident, java)[..]) {
            (Some(pair), _) => Some(pair.column),
            (None, &[only]) => Some(only),
            (None, _) => None,
        });
    }
    sources
}

fn fields(java: &Description) -> impl Iterator<Item = &Column> {
    java.fields.iter().map(|field| &field.column)
}

fn alike<'a>(ident: &syn::Ident, java: &'a Description) -> Vec<&'a Column> {
    let name = ident.unraw().to_string();
    fields(java).filter(|field| field.resembles(&name)).collect()
}

fn source<'a>(
    pairing: &Pairing<'_>,
    java: &'a Description,
    errors: &mut Errors,
) -> Option<&'a Column> {
    let matches = match pairing.counterpart {
        Counterpart::Alike | Counterpart::AlikeIfAny => alike(pairing.ident, java),
        Counterpart::Field(name) => fields(java).filter(|field| field.name == name.value).collect(),
        Counterpart::Method(name) => {
            let Some(method) = java.method(name.value.trim_end_matches("()")) else {
                errors.report(name, no_such_method(&name.value, java));
                return None;
            };
            vec![&method.column]
        }
    };
    match (&matches[..], pairing.counterpart) {
        (&[only], _) => return Some(only),
        ([], Counterpart::AlikeIfAny) => {}
        _ => report_unpaired(pairing, &matches, java, errors),
    }
    None
}

fn no_such_method(wanted: &str, java: &Description) -> String {
    format!(
        "Java's `{}` has no instance method `{}` that returns something, only {}\n\
         help: correct the name, or remove this entry from `mirror_fields(...)`",
        printable(&java.class),
        printable(wanted),
        listed(java.methods.iter().map(|method| format!("{}()", method.column.name))),
    )
}

fn report_unpaired(
    pairing: &Pairing<'_>,
    matches: &[&Column],
    java: &Description,
    errors: &mut Errors,
) {
    let ident = pairing.ident;
    let class = printable(&java.class);
    let written = pairing.counterpart.written();
    let inherited = ["name", "ordinal", "toString"];
    if let Some(name) = written.filter(|name| inherited.contains(&name.value.as_str())) {
        let method = printable(&name.value);
        let message = format!("`{method}` is a method of Java's `{class}`; write \"{method}()\"");
        return errors.report(name, message);
    }
    let wanted = match written {
        Some(name) => format!("`{}`", printable(&name.value)),
        None => format!("like `{ident}`"),
    };
    let problem = match (matches, &java.fields[..]) {
        (_, []) => format!("has no field {wanted}; it has no fields at all"),
        ([], all) => format!(
            "has no field {wanted}, only {}",
            listed(all.iter().map(|field| &field.column.name))
        ),
        _ => format!(
            "has several fields {wanted}: {}",
            listed(matches.iter().map(|field| &field.name))
        ),
    };

    let Some(name) = written else {
        let message = format!(
            "Java's `{class}` {problem}\nhelp: list the fields to compare, with Java's name where \
             it differs: `mirror_fields({ident} = \"javaName\")`"
        );
        return errors.report(ident, message);
    };
    let help = "help: correct the name; that of a method ends in `()`";
    errors.report(name, format!("Java's `{class}` {problem}\n{help}"));
}

fn listed(names: impl Iterator<Item = impl AsRef<str>>) -> String {
    code_list(names.take(MAX_LISTED).map(|name| printable(name.as_ref())))
}

/// The type that `port` would give it.
pub fn type_of(column: &Column) -> Option<RustType> {
    let values: Vec<&Value> = column.known_values().collect();
    type_for(&column.ty, &values, Some(&column.ty.to_string()))
}

fn type_of_function(
    pairing: &Pairing<'_>,
    column: &Column,
    derive: Derive,
    errors: &mut Errors,
) -> Option<RustType> {
    let ty = type_of(column);
    if derive == Derive::JavaMirror && !ty.as_ref().is_some_and(RustType::is_nullable_key) {
        let message = format!(
            "`JavaMirror` compares integers, `bool` and text, and Java's `{}` is `{}`; remove \
             this entry",
            printable(&column.name),
            column.ty
        );
        errors.report(pairing.ident, message);
        return None;
    }
    if ty.is_none() {
        let message = format!("no Rust type can be compared with Java's `{}`", column.ty);
        errors.report(pairing.ident, message);
    }
    ty
}

impl Pair<'_> {
    /// A type of the wrong kind is one mistake, and not one for each constant.
    fn check_kind(&self, model: &Enum<'_>, errors: &mut Errors) -> bool {
        let Self { column, ty, .. } = self;
        let misfit = column.known_values().find(|value| {
            value.unconfirmed().is_none() && to_literal(ty, value) == Err(Misfit::Kind)
        });
        let Some(misfit) = misfit else { return true };

        let name = printable(&column.name);
        let subject = if is_of_method(self.pairing) {
            format!("`{name}()` returns")
        } else {
            format!("`{name}` is")
        };
        let mut message =
            format!("{subject} `{}` in Java, which can't be compared with `{ty}`", column.ty);

        match self.pairing.subject {
            Subject::Field(position) if model.discriminant != Some(position) => {
                let leaf = column.ty.to_string().replace("[]", "");
                if let Some(ty) = type_for(&column.ty, &[misfit], Some(&leaf)) {
                    message += &format!(
                        "\nhelp: declare it as `{ty}`, without an alias, or leave it out of \
                         `mirror_fields(...)`"
                    );
                }
                errors.report(&model.fields[position].ty, message);
            }
            _ => errors.report(self.pairing.ident, message),
        }
        false
    }
}
